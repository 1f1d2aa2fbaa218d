//! Checks the marks of a failed run like a proof. If each try is one move from an earlier one and
//! the goal is a real one, the count cannot be too low. If each board of a shortest solution is
//! tried at its count, it cannot be too high. So one of these rules breaks, or the marks reach a
//! goal in the fewest moves.
//!
//! The marks show which rule broke, but not which code broke it: a misplaced print, a wrong index
//! and an overflow can all look the same. So each rule has one list of places, with the print first.

mod bad_mark;
mod progress;
mod visits;

use super::Diagnosis;
use super::ending::sign_of_a_crash;
use super::places::{
    AFTER_THE_LAST_MARK, FEWER_MARKS, GET_THE_LINE, MORE_TIME, REPEATS, UNSEEN_READING,
};
use crate::modes::run::marks::{Mark, Marks};
use crate::modes::run::program::Run;
use crate::process::MAX_OUTPUT_MIB;
use crate::puzzle::{Board, Case};
use visits::Visits;

/// More than a right breadth-first search makes, even one that tells the three `*` cards apart.
/// A right search that backtracks or deepens round by round can make far more.
const MAX_NEEDLESS_TRIES_PER_BOARD: usize = 3;

/// For a failed run on one board, whose marks end with `last`.
pub fn check(run: &Run, case: Case, last: Mark) -> Diagnosis {
    let marks = &run.marks;
    let is_whole = run.ending.is_normal() && !marks.over_the_limit;
    let mut diagnosis = match bad_mark::follow(marks, case.board) {
        Err(diagnosis) => diagnosis,
        Ok(visits) if is_whole => progress::what_is_missing(&visits, last),
        Ok(visits) => where_the_marks_stop(run, &visits, last),
    };
    if !is_reading_shown(marks, case.board) {
        diagnosis.places.push(UNSEEN_READING.into());
    }
    diagnosis
}

fn is_reading_shown(marks: &Marks, start: Board) -> bool {
    let first_try = marks.tries().next().and_then(|mark| mark.board());
    marks.reads().next().is_some() || first_try == Some(start)
}

/// A missing mark proves nothing here, so no move and no goal test is blamed.
fn where_the_marks_stop(run: &Run, visits: &Visits, last: Mark) -> Diagnosis {
    let boards = visits.different_boards();
    let mut places = Vec::from_iter(sign_of_a_crash(run));
    if visits.needless_tries > MAX_NEEDLESS_TRIES_PER_BOARD * boards {
        places.push(REPEATS);
    }
    places.push(AFTER_THE_LAST_MARK);
    if run.ending.crash().is_some() {
        places.push(GET_THE_LINE);
    } else if run.ending.is_timeout() {
        places.push(MORE_TIME);
    }

    let mut finding = "the run did not end normally, so some marks may be missing.".into();
    if run.marks.over_the_limit {
        finding = format!(
            "the marks pass {MAX_OUTPUT_MIB} MiB, so the later ones are not checked or counted."
        );
        places.push(FEWER_MARKS);
    }
    Diagnosis::step(finding, &places).with([
        format!("The last mark is {last}."),
        format!("Tries: {}. Different boards: {boards}.", visits.tries),
    ])
}
