//! When every mark is sound and the run ended normally, the fault shows in how far the search came.

use super::doubt;
use super::visits::{Visit, Visits};
use crate::modes::run::diagnosis::Diagnosis;
use crate::modes::run::marks::{Mark, Marks, spell};
use crate::puzzle::{Board, Slide, search};

const NEVER_STARTS: &str = "the search never reaches its first move: \
    look at what runs between the reading and the try print.";
const COUNT_IS_WRONG: &str = "The search is right. The fault is in the count that it keeps, returns or prints: \
    follow that number from the goal test to stdout.";
const MISSES_THE_GOAL: &str = "The goal test misses that board. \
    Look at the test, and at the cells that it noted for A and B at the start.";
const FOLLOW_THE_MOVE: &str = "Follow that move through your loop, to see where it is left out, refused or taken for visited.";
const GOES_NO_DEEPER: &str =
    "No try has so high a count, so look for a limit or an early return too.";
const COUNTS_GO_DOWN: &str =
    "The counts go down at times, so a board can be reached by a long way first.";
const TWO_WAYS: &str = "If the move is made, there are two ways to get the lowest count: \
    take boards from a queue in the order that they were added, \
    or try a board again whenever it is reached in fewer moves.";

/// The first move of the shortest solution whose board was not tried in that many `moves`.
struct Gap {
    from: Board,
    slide: Slide,
    moves: usize,
}

pub fn what_is_missing(visits: &Visits, marks: &Marks, last: Mark) -> Diagnosis {
    if visits.tries == 0 {
        return doubt::of_no_try("after", last).before(NEVER_STARTS);
    }
    let solution = search(visits.start);
    if let Some(goal) = visits.solved_in(solution.moves()) {
        return Diagnosis::Cause(format!(
            "the tries lead to {} in {} moves, which is the fewest.\n{COUNT_IS_WRONG}",
            goal.mark, goal.moves
        ));
    }
    if let Some(missed) = visits.missed_goal() {
        return blame_the_goal_test(missed, visits, last);
    }
    let mut from = visits.start;
    for (moves, slide) in (1..).zip(solution.slides) {
        if !visits.has_tried(slide.result, moves) {
            return blame_the_move(&Gap { from, slide, moves }, visits, marks, last);
        }
        from = slide.result;
    }
    unreachable!("a try at the end of the solution has a goal mark, or else is a missed goal")
}

fn blame_the_goal_test(missed: Visit, visits: &Visits, last: Mark) -> Diagnosis {
    let cause = format!(
        "{} has A and B exchanged, but there is no goal mark for it.\n{MISSES_THE_GOAL}",
        missed.mark
    );
    // A breadth-first search would have stopped there. A depth-first one goes on in any case.
    let has_gone_past = !visits.has_gone_back && visits.most_moves() > Some(missed.moves);
    if has_gone_past || visits.best_goal().is_some() {
        return Diagnosis::Cause(cause);
    }
    doubt::of_no_goal(last).before(&cause)
}

fn blame_the_move(gap: &Gap, visits: &Visits, marks: &Marks, last: Mark) -> Diagnosis {
    let cause = format!(
        "{}\n{FOLLOW_THE_MOVE} {}",
        describe(gap, visits),
        what_the_counts_add(gap, visits)
    );
    // A search that tests the goal before the try print never tries a goal.
    let may_have_met_a_goal = gap.slide.result.has_exchanged(visits.start)
        || last
            .board()
            .is_some_and(|board| board.is_next_to_a_goal(visits.start));
    if may_have_met_a_goal && visits.best_goal().is_none() {
        return doubt::of_no_goal(last).before(&cause);
    }
    doubt::weigh(doubt::of_all_tries(marks), cause)
}

fn what_the_counts_add(gap: &Gap, visits: &Visits) -> String {
    if visits.most_moves() < Some(gap.moves) {
        GOES_NO_DEEPER.into()
    } else if visits.has_gone_back {
        format!("{COUNTS_GO_DOWN} {TWO_WAYS}")
    } else {
        // Counts that only rise prove no order: a search with a stack can dive straight to a goal.
        TWO_WAYS.into()
    }
}

fn describe(gap: &Gap, visits: &Visits) -> String {
    let board = gap.slide.result;
    let mut text = format!(
        "move {} of the shortest solution, {} (the blank goes {}), leads from {} to {}, but that board was not tried with count {}.",
        gap.moves,
        gap.slide,
        gap.slide.direction.opposite().name(),
        spell(gap.from),
        spell(board),
        visits.count(gap.moves)
    );
    if let Some(moves) = visits.fewest_moves_to(board) {
        text += &format!(" Its lowest count was {}.", visits.count(moves));
    }
    if let Some(goal) = visits.best_goal() {
        text += &format!(" A goal was reached in {} moves.", goal.moves);
    }
    text
}
