//! Checks the marks of a failed run like a proof. If each try is one move from an earlier one and
//! the goal is a real one, the count cannot be too low. If each board of a shortest solution is
//! tried at its count, it cannot be too high. So one of these breaks, or the search is right.
//!
//! Each cause says what the marks show, and on its last line what to look at.

mod progress;
mod trail;

use super::marks::{self, Kind, Mark, spell};
use super::{Diagnosis, step};
use crate::modes::run::fault::bad_ending;
use crate::process::{Ending, Run};
use crate::puzzle::{Board, Case};
use trail::{Trail, distance};

const OR_THE_PRINT: &str = "unless the print shows other cells than the search uses";

/// For a failed run on one board. None if it has no marks.
pub fn check(run: &Run, case: Case) -> Option<Diagnosis> {
    // A process that stays behind fails the run, whatever the search did.
    if matches!(run.ending, Ending::ChildHeldOutput(_)) {
        return None;
    }
    let last = marks::all(&run.stderr).last()?;
    if let Some(cause) = wrong_read(run, &[case]) {
        return Some(Diagnosis::Cause(cause));
    }
    let mut trail = Trail::new(case.board);
    for mark in marks::all(&run.stderr) {
        if mark.kind == Kind::Malformed {
            return Some(Diagnosis::Step(step::mend_the_mark(mark, case)));
        }
        if let Some(cause) = wrong_mark(mark, &mut trail) {
            return Some(Diagnosis::Cause(cause));
        }
    }

    let is_cut = marks::are_cut(&run.stderr);
    let cause = if trail.tries == 0 && !is_cut {
        no_try(last)
    } else if is_cut || bad_ending(run).is_some() {
        progress::how_far_it_got(run, case, &trail, last)
    } else {
        progress::what_is_missing(&trail)
    };
    Some(Diagnosis::Cause(cause))
}

/// The first read mark that differs from the input, or is one too many.
pub fn wrong_read(run: &Run, cases: &[Case]) -> Option<String> {
    for (index, read) in marks::reads(&run.stderr).enumerate() {
        let Some(case) = cases.get(index) else {
            return Some(format!(
                "the input has no more boards, yet one more mark says {read}.\n\
                 Look at the reading loop: test the read itself, and leave as soon as it fails. \
                 The mark must come after that test."
            ));
        };
        if read.board() != Some(case.board) {
            return Some(format!(
                "the input of case {} is {}, but its mark says {read}.\n\
                 The fault is in the reading, {OR_THE_PRINT}. \
                 Read each row as a whole line, and skip no spaces before or after it.",
                case.number,
                spell(case.board)
            ));
        }
    }
    None
}

/// Adds the mark to the trail, unless it shows a fault.
fn wrong_mark<'a>(mark: Mark<'a>, trail: &mut Trail<'a>) -> Option<String> {
    let start = trail.start;
    match (mark.kind, mark.board()) {
        (Kind::Read | Kind::Malformed, _) => None,
        (Kind::Try { .. }, board) if trail.tries == 0 && board != Some(start) => Some(format!(
            "the first try must be the start, {}, but it is {mark}.\n\
             Look at how it finds A, B and the blank in the cells that it read, {OR_THE_PRINT}.",
            spell(start)
        )),
        (Kind::Goal, _) if !shows_exchange(mark, start) => Some(format!(
            "{mark} does not have A and B exchanged: the start is {}.\n\
             Look at the goal test, which accepts too much, and at the cells that it noted for A and B at the start.",
            spell(start)
        )),
        (Kind::Goal, _) if trail.tries == 0 => Some(no_try(mark)),
        (_, None) => Some(format!(
            "{mark} is no board, which has one A, one B, three * and one blank.\n\
             The move to it is illegal. Look at the bounds of a move, and at how it is made and undone."
        )),
        (kind, Some(board)) => {
            let follows = match kind {
                Kind::Try { count } => trail.add_try(mark, board, count),
                _ => trail.add_goal(mark, board),
            };
            if follows {
                return None;
            }
            Some(wrong_move(mark, board, trail))
        }
    }
}

fn shows_exchange(mark: Mark, start: Board) -> bool {
    let start = start.triple();
    mark.cells.get(start.b) == Some(&b'A') && mark.cells.get(start.a) == Some(&b'B')
}

fn wrong_move(mark: Mark, board: Board, trail: &Trail) -> String {
    let really = format!(
        "The fewest moves from the start to that board: {}",
        distance(trail.start, board)
    );
    match trail.fewest_moves_next_to(board) {
        None => format!(
            "{mark} is not one move from any earlier try. {really}.\n\
             The move to it is illegal. Look at which cells a move exchanges, and at how it is undone."
        ),
        Some(moves) => format!(
            "{mark} is one move from a try with count {}, but from none with a count one below its own. {really}.\n\
             The move to it is miscounted or illegal. Look at how it gets that count: each move adds 1 to that of the board before.",
            trail.count(moves)
        ),
    }
}

fn no_try(last: Mark) -> String {
    if last.kind == Kind::Goal {
        return format!(
            "no try mark comes before {last}.\n\
             If the try mark is in place, the search starts from the goal: look at how it finds A and B."
        );
    }
    format!(
        "{last} matches the input, so the reading is right, but no try mark follows.\n\
         If the try mark is in place, the search never reaches its first move: look at what runs between the two marks."
    )
}
