//! Checks the marks of a failed run like a proof. If each try is one move from an earlier one and
//! the goal is a real one, the count cannot be too low. If each board of a shortest solution is
//! tried at its count, it cannot be too high. So one of these breaks, or the search is right.
//!
//! The proof has two premises, and without either there is a step in place of a cause. Each print
//! shows what it should (see `doubt`), and the run ended normally (see `unfinished`).
//!
//! Each cause says what the marks show, and then what to look at.

mod bad_mark;
pub mod doubt;
mod progress;
mod unfinished;
mod visits;

use super::Diagnosis;
use super::step::{self, FirstStep};
use crate::modes::run::marks::Mark;
use crate::modes::run::program::Run;
use crate::process::Ending;
use crate::puzzle::Case;
pub use bad_mark::wrong_read;

/// For a failed run on one board. None if it has no marks.
pub fn check(run: &Run, case: Case) -> Option<Diagnosis> {
    // A process that stays behind fails the run, whatever the search did.
    if matches!(run.ending, Ending::ChildHeldOutput(_)) {
        return None;
    }
    let diagnosis = diagnose(run, case, run.marks.last()?);
    Some(doubt::of_text_before(&run.marks, diagnosis))
}

pub fn clears_the_reading(run: &Run, case: Case) -> bool {
    run.marks.reads().next().is_some() && wrong_read(run, &[case]).is_none()
}

fn diagnose(run: &Run, case: Case, last: Mark) -> Diagnosis {
    let visits = match bad_mark::follow(run, case) {
        Ok(visits) => visits,
        Err(diagnosis) => return with_first_step(diagnosis, step::first(run, case)),
    };
    if !run.ending.is_normal() || run.marks.are_cut() {
        return Diagnosis::Step(unfinished::step(run, case, &visits, last));
    }
    match step::first(run, case) {
        // The count in `ans = 6` may well be right.
        Some(first) if visits.solved_in(case.moves).is_some() => {
            Diagnosis::Step(first.advice.into())
        }
        first => {
            let diagnosis = progress::what_is_missing(&visits, &run.marks, last);
            with_first_step(diagnosis, first)
        }
    }
}

/// Keeps the advice that the run would get without its marks.
fn with_first_step(diagnosis: Diagnosis, first: Option<FirstStep>) -> Diagnosis {
    match (diagnosis, first) {
        (Diagnosis::Step(next), first) => Diagnosis::Step(step::first_and_then(first, next)),
        (Diagnosis::Cause(cause), Some(first)) => {
            Diagnosis::Cause(format!("{cause}\nAlso, {}", first.advice))
        }
        (cause, None) => cause,
    }
}
