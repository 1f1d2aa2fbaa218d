//! When every mark is sound and the run ended normally, the fault shows in how far the search came.

use super::visits::Visits;
use crate::modes::run::diagnosis::Diagnosis;
use crate::modes::run::diagnosis::places::{
    BOTH_PRINTS, DIRECTIONS, FINAL_COUNT, FIND_CARDS, FIRST_PUSH, GOAL_TEST, LIMIT, NOTED_CELLS,
    NUMBER_ALONE, QUEUE, READING_LOOP, START_IS_VISITED, STORED_BOARD, TRY_PRINT, VISITED_SET,
    try_print_with_its_form,
};
use crate::modes::run::marks::{Mark, spell};
use crate::puzzle::{Board, Slide, search};

pub fn what_is_missing(visits: &Visits, last: Mark) -> Diagnosis {
    if visits.tries == 0 {
        return no_try("after", last);
    }
    let solution = search(visits.start);
    let fewest = solution.moves();
    if let Some(goal) = visits.best_goal().filter(|goal| goal.moves == fewest) {
        let goal = goal.mark;
        let finding = format!("the tries lead to {goal} in {fewest} moves, which is the fewest.");
        return Diagnosis::cause(finding, &[FINAL_COUNT, NUMBER_ALONE, READING_LOOP]);
    }
    if let Some(missed) = visits.missed_goal() {
        let missed = missed.mark;
        let finding = format!("{missed} has A and B exchanged, but there is no goal mark for it.");
        return Diagnosis::step(
            finding,
            &[BOTH_PRINTS, GOAL_TEST, NOTED_CELLS, STORED_BOARD],
        );
    }
    let mut from = visits.start;
    for (moves, slide) in (1..).zip(solution.slides) {
        if !visits.has_tried(slide.result, moves) {
            return missing_move(from, slide, moves, visits);
        }
        from = slide.result;
    }
    unreachable!("a try at the end of the solution has a goal mark, or else is a missed goal")
}

pub fn no_try(side: &str, mark: Mark) -> Diagnosis {
    let finding = format!("no try mark comes {side} {mark}.");
    let print = try_print_with_its_form();
    let places = [&print, FIND_CARDS, FIRST_PUSH, START_IS_VISITED];
    Diagnosis::step(finding, &places)
}

/// For the first slide of the shortest solution whose board was not tried in that many `moves`.
fn missing_move(from: Board, slide: Slide, moves: usize, visits: &Visits) -> Diagnosis {
    let finding = format!(
        "move {moves} of the shortest solution, {slide} (the blank goes {}), leads from {} to {}.",
        slide.direction.opposite().name(),
        spell(from),
        spell(slide.result)
    );
    let count = visits.count(moves);
    let mut facts = vec![format!("That board was not tried with count {count}.")];
    if let Some(lowest) = visits.fewest_moves_to(slide.result) {
        facts.push(format!("Its lowest count was {}.", visits.count(lowest)));
    }
    let mut places = [TRY_PRINT, DIRECTIONS, VISITED_SET, QUEUE, LIMIT];
    if visits.most_moves() < Some(moves) {
        facts.push("No try has so high a count.".into());
        places = [TRY_PRINT, LIMIT, QUEUE, DIRECTIONS, VISITED_SET];
    } else if visits.has_gone_back {
        facts.push("The counts go down at times.".into());
    }

    if let Some(goal) = visits.best_goal() {
        facts.push(format!("A goal was reached in {} moves.", goal.moves));
    } else {
        facts.push("No goal mark came.".into());
        places[0] = BOTH_PRINTS;
    }
    Diagnosis::step(finding, &places).with(facts)
}
