//! When every mark is sound, the fault shows in how far the search has come.

use super::trail::{Trail, Visit};
use crate::modes::run::diagnosis::ALLOW_MORE_TIME;
use crate::modes::run::diagnosis::marks::{Kind, Mark, spell};
use crate::modes::run::fault::bad_ending;
use crate::modes::run::printed::Printed;
use crate::process::{Ending, Run};
use crate::puzzle::{Board, Case, Slide, search};

/// More than a right search makes, even one that tells the three `*` cards apart.
const MAX_NEEDLESS_TRIES_PER_BOARD: usize = 3;

const COUNT_IS_WRONG: &str = "The search is right. The fault is in the count that it keeps, returns or prints: \
    follow that number from the goal test to stdout.";
const MISSES_THE_GOAL: &str = "If the goal mark is in place, the goal test misses that board. \
    Look at the test, and at the cells that it noted for A and B at the start.";
const FOLLOW_THE_MOVE: &str = "Follow that move through your loop, to see where it is left out, refused or taken for visited.";
const GOES_NO_DEEPER: &str =
    "No try has so high a count, so look for a limit or an early return too.";
const IS_NOT_BREADTH_FIRST: &str = "The counts go down at times, so the search is not breadth-first. \
    Either take the oldest waiting board first, or try a board again when it is reached in fewer moves.";
const MAY_NOT_BE_BREADTH_FIRST: &str =
    "If the move is made, see that the oldest waiting board is taken first.";
const AFTER_THE_GOAL: &str =
    "Look at what runs after the goal test succeeds, up to the end of the program.";
const SKIP_VISITED: &str = "So many tries of so few boards mean that visited boards are not skipped. \
    Skip a board that was already tried with the same count or a lower one.";
const MAKE_ROOM: &str =
    "Remove other prints to stderr, end each mark with a newline, flush it, and retry this board.";
const AFTER_THE_LAST_MARK: &str = "Look at what runs after the last mark. \
    If the search had no board left to try, follow that move through your loop, to see where it is refused.";

enum Progress<'a> {
    /// It has a goal mark in the fewest moves.
    Solved(Visit<'a>),
    /// This try has A and B exchanged, and no goal mark.
    MissedGoal(Mark<'a>),
    Gap(Gap),
}

/// The first move of the shortest solution whose board was not tried in that many `moves`.
struct Gap {
    from: Board,
    slide: Slide,
    moves: usize,
}

/// For a run that crashed or was stopped, or whose marks are cut. A missing mark proves nothing.
pub fn how_far_it_got(run: &Run, case: Case, trail: &Trail, last: Mark) -> String {
    // Half a mark at the end is no fault of the prints if the run itself was cut off.
    let is_cut = run.stderr.is_cut || bad_ending(run).is_none();
    let boards = trail.different_boards();
    let repeats = trail.needless_tries > MAX_NEEDLESS_TRIES_PER_BOARD * boards;
    let has_finished = last.kind == Kind::Goal || Printed::by(run, case) != Printed::NoAnswer;
    let progress = progress(trail);
    let advice = match &progress {
        Progress::Solved(_) if has_finished => AFTER_THE_GOAL.into(),
        Progress::MissedGoal(_) => MISSES_THE_GOAL.into(),
        _ if repeats => SKIP_VISITED.into(),
        _ if is_cut => MAKE_ROOM.into(),
        Progress::Solved(_) => AFTER_THE_GOAL.into(),
        Progress::Gap(_) if matches!(run.ending, Ending::TimedOut(_)) => {
            format!("{AFTER_THE_LAST_MARK} {ALLOW_MORE_TIME}")
        }
        Progress::Gap(_) => AFTER_THE_LAST_MARK.into(),
    };
    let why = if is_cut {
        "stderr was cut short"
    } else {
        "the run did not end normally"
    };
    format!(
        "{why}, and the last mark is {last}. Tries: {}. Different boards: {boards}.\n\
         Up to there, {}\n{advice}",
        trail.tries,
        describe(&progress, trail)
    )
}

/// For a run whose marks are all there.
pub fn what_is_missing(trail: &Trail) -> String {
    let progress = progress(trail);
    let advice = match &progress {
        Progress::Solved(_) => COUNT_IS_WRONG.into(),
        Progress::MissedGoal(_) => MISSES_THE_GOAL.into(),
        Progress::Gap(gap) => format!("{FOLLOW_THE_MOVE} {}", what_the_counts_add(gap, trail)),
    };
    format!("{}\n{advice}", describe(&progress, trail))
}

fn what_the_counts_add(gap: &Gap, trail: &Trail) -> &'static str {
    if trail.most_moves() < Some(gap.moves) {
        GOES_NO_DEEPER
    } else if trail.has_gone_back {
        IS_NOT_BREADTH_FIRST
    } else {
        // Counts that only rise prove no order: a search with a stack can dive straight to a goal.
        MAY_NOT_BE_BREADTH_FIRST
    }
}

fn progress<'a>(trail: &Trail<'a>) -> Progress<'a> {
    let solution = search(trail.start);
    if let Some(goal) = trail.best_goal() {
        if goal.moves == solution.moves() {
            return Progress::Solved(goal);
        }
    }
    if let Some(missed) = trail.missed_goal() {
        return Progress::MissedGoal(missed.mark);
    }
    let mut from = trail.start;
    for (moves, slide) in (1..).zip(solution.slides) {
        if !trail.has_tried(slide.result, moves) {
            return Progress::Gap(Gap { from, slide, moves });
        }
        from = slide.result;
    }
    unreachable!("a try at the end of the solution has a goal mark, or else is a missed goal")
}

fn describe(progress: &Progress, trail: &Trail) -> String {
    match progress {
        Progress::Solved(goal) => format!(
            "the tries lead to {} in {} moves, which is the fewest.",
            goal.mark, goal.moves
        ),
        Progress::MissedGoal(mark) => {
            format!("{mark} has A and B exchanged, but there is no goal mark for it.")
        }
        Progress::Gap(gap) => describe_gap(gap, trail),
    }
}

fn describe_gap(gap: &Gap, trail: &Trail) -> String {
    let board = gap.slide.result;
    let mut text = format!(
        "move {} of the shortest solution, {} (the blank goes {}), leads from {} to {}, but that board was not tried with count {}.",
        gap.moves,
        gap.slide,
        gap.slide.direction.opposite().name(),
        spell(gap.from),
        spell(board),
        trail.count(gap.moves)
    );
    if let Some(moves) = trail.fewest_moves_to(board) {
        text += &format!(" Its lowest count was {}.", trail.count(moves));
    }
    if let Some(goal) = trail.best_goal() {
        text += &format!(" A goal was reached in {} moves.", goal.moves);
    } else if board.has_exchanged(trail.start) {
        // A search that tests the goal on entering the queue never tries it.
        text += " It is a goal, so first see that the goal mark is in place.";
    }
    text
}
