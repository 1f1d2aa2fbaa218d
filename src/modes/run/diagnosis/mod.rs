//! Works out what went wrong. A wrong guess is worse than none, so a cause is named only if the
//! runs prove it. Any other finding is a next step, with a fixed list of places to check.
//!
//! To add a cause, write a rule in `fingerprint.rs` or a misread rule in `misread.rs`. Or write
//! another spelling of the board in `trial.rs`, and try it in `of_the_full_test` below. What a rule
//! may know of each run is in `clue.rs`. What the student's own debug prints show is in `proof`.

mod advice;
mod clue;
mod ending;
mod fingerprint;
pub mod many_boards;
mod misread;
pub mod one_board;
mod places;
mod proof;
mod trial;

use anyhow::Result;

use super::failed_run::FailedRun;
use super::program::Program;
use crate::console::Console;
pub use advice::Diagnosis;
pub use clue::Clue;
pub use ending::hidden_error;
use trial::Trials;

/// For a full test that failed. There is a clue for each board that was tried, and `shown` is the
/// failure that the report shows.
pub fn of_the_full_test(
    clues: &[Clue],
    tried_every_board: bool,
    shown: &FailedRun,
    program: &mut Program,
    console: &mut Console,
) -> Result<Diagnosis> {
    let mut trials = Trials::new(shown.case, program, console);
    // A round too many can leave almost any fingerprint, so its trial comes first. But a program
    // that is only near the time limit could pass that by luck.
    let may_be_slow = shown.run.ending.is_timeout() && clues.iter().any(|clue| clue.is_right);
    if !may_be_slow {
        if let Some(cause) = trials.respell(&trial::NO_LAST_LINE_END)? {
            return Ok(cause);
        }
    }

    // Fingerprints: patterns in the runs that were already made.
    if let Some(mut diagnosis) = fingerprint::never_stops(clues) {
        diagnosis.is_proven = tried_every_board;
        return Ok(diagnosis);
    }
    if tried_every_board {
        if let Some(cause) = fingerprint::of_every_board(clues, shown) {
            return Ok(cause);
        }
    }

    // The other trials: more runs, on other inputs. More boards would mend a trimmed input too.
    if shown.run.ending.crash().is_some() && !fingerprint::may_be_a_trim(clues) {
        if let Some(cause) = trials.put_off_the_end()? {
            return Ok(cause);
        }
    }
    for style in [trial::ONE_LINE, trial::COUNT_FIRST] {
        if let Some(cause) = trials.respell(&style)? {
            return Ok(cause);
        }
    }

    // Marks show what the remaining fingerprints only suggest.
    if tried_every_board && shown.run.marks.count == 0 {
        if let Some(mut step) = fingerprint::of_the_reading(clues) {
            step.places.push(one_board::ask_for_marks(shown.case));
            return Ok(step.with(hidden_error(&shown.run)));
        }
    }
    Ok(one_board::diagnose(&shown.run, shown.case)
        .with(fingerprint::shared_symptom(clues))
        .with(hidden_error(&shown.run)))
}
