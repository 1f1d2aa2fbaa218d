//! Works out what went wrong. A wrong guess is worse than none, so a cause is named only if the
//! runs prove it. Otherwise the user gets a step that will find out more.
//!
//! To add a cause, write a rule in `fingerprint.rs`, a misread rule in `misread.rs` or another
//! spelling of the board in `trial.rs`. What a rule may know of each run is in `clue.rs`.

mod clue;
mod fingerprint;
mod misread;
mod printed;
pub mod step;
mod trial;

use std::fmt;

use anyhow::Result;

use super::failure::Failure;
use super::program::Program;
use crate::console::Console;
pub use clue::Clue;
pub use printed::Printed;

pub const ALLOW_MORE_TIME: &str = "To allow more time, put --time-limit SECONDS before --run.";

pub enum Diagnosis {
    Cause(String),
    Step(String),
}

/// For a full test that failed. There is a clue for each board that was tried, and `shown` is the
/// failure that the report shows.
pub fn diagnose(
    clues: &[Clue],
    tried_every_board: bool,
    shown: &Failure,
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
    // This fingerprint says less than a trial does, so it waits for them.
    if tried_every_board {
        if let Some(cause) = fingerprint::skips_spaces(clues) {
            return Ok(Diagnosis::Cause(cause));
        }
    }

    // Nothing is proven: a step.
    let step = step::for_one_board(&shown.run, shown.case);
    Ok(match fingerprint::shared_symptom(clues) {
        Some(symptom) => Diagnosis::Step(format!("{symptom}; {step}")),
        None => Diagnosis::Step(step),
    })
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cause(cause) => write!(f, "likely cause: {cause}"),
            Self::Step(step) => write!(f, "next step: {step}"),
        }
    }
}
