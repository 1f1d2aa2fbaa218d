//! Works out what went wrong. A wrong guess is worse than none, so a cause is named only if the
//! runs prove it. Otherwise the user gets a step that will find out more.
//!
//! To add a cause, write a rule in `fingerprint.rs`, a misread rule in `misread.rs` or another
//! spelling of the board in `trial.rs`. What a rule may know of each run is in `clue.rs`.
//! What the student's own debug prints prove is in `proof`.

mod clue;
mod fingerprint;
mod many_boards;
mod misread;
mod proof;
mod step;
mod trial;

use std::fmt;

use anyhow::Result;

use super::failed_run::FailedRun;
use super::program::{Program, Run};
use crate::console::Console;
use crate::puzzle::Case;
pub use clue::Clue;
pub use many_boards::{ANSWER_IN_A_LOOP, DiagnosisWithLoneFailure, of_many_boards};

pub const ALLOW_MORE_TIME: &str = "To allow more time, put --time-limit SECONDS before --run.";

pub enum Diagnosis {
    Cause(String),
    Step(String),
}

/// For a full test that failed. There is a clue for each board that was tried, and `shown` is the
/// failure that the report shows.
pub fn of_the_full_test(
    clues: &[Clue],
    tried_every_board: bool,
    shown: &FailedRun,
    program: &mut Program,
    console: &mut Console,
) -> Result<Diagnosis> {
    // Fingerprints: patterns in the runs that were already made.
    if let Some(cause) = fingerprint::never_stops(clues) {
        return Ok(Diagnosis::Cause(cause));
    }
    if tried_every_board {
        if let Some(cause) = fingerprint::of_every_board(clues, shown) {
            return Ok(Diagnosis::Cause(cause));
        }
    }

    // Trials: more runs, on other spellings of the boards.
    if let Some(cause) = trial::cause(program, shown.case, console)? {
        return Ok(Diagnosis::Cause(cause));
    }

    // Marks prove what the remaining fingerprints only suggest.
    let by_marks = match proof::check(&shown.run, shown.case) {
        Some(Diagnosis::Cause(cause)) => return Ok(Diagnosis::Cause(cause)),
        Some(Diagnosis::Step(step)) => Some(step),
        None => None,
    };
    if tried_every_board && !proof::clears_the_reading(&shown.run, shown.case) {
        if let Some(cause) = fingerprint::of_the_reading(clues) {
            let step = by_marks.unwrap_or_else(|| step::print_the_marks(shown.case));
            return Ok(Diagnosis::Cause(format!("{cause}\nTo be sure, {step}")));
        }
    }

    // Nothing is proven: a step.
    let step = by_marks.unwrap_or_else(|| step::without_marks(&shown.run, shown.case));
    Ok(Diagnosis::Step(match fingerprint::shared_symptom(clues) {
        Some(symptom) => format!("{symptom}; {step}"),
        None => step,
    }))
}

/// For one failed run on one board.
pub fn of_one_board(run: &Run, case: Case) -> Diagnosis {
    proof::check(run, case).unwrap_or_else(|| Diagnosis::Step(step::without_marks(run, case)))
}

impl Diagnosis {
    fn into_text(self) -> String {
        let (Self::Cause(text) | Self::Step(text)) = self;
        text
    }

    /// The same, with these words at its start.
    pub fn after(mut self, words: String) -> Self {
        let (Self::Cause(text) | Self::Step(text)) = &mut self;
        text.insert_str(0, &words);
        self
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cause(cause) => write!(f, "likely cause: {cause}"),
            Self::Step(step) => write!(f, "next step: {step}"),
        }
    }
}
