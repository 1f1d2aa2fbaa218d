//! What the runs on single boards have shown, and the report on those that failed.

use std::time::Duration;

use anyhow::Result;

use super::diagnosis::{self, Clue};
use super::failed_run::FailedRun;
use super::fault::{FaultKind, judge};
use super::program::{Program, Run, STILL_RUNNING};
use super::tally::{Tally, with_untried};
use super::transcript;
use crate::console::Console;
use crate::puzzle::Case;

const MAX_LISTED: usize = 10;
const MAX_TIMEOUTS: usize = 3;
const ALLOW_MORE_TIME: &str = "To allow more time, put --time-limit SECONDS before --run.";

#[derive(Clone, Copy)]
pub struct Timing {
    pub case: Case,
    pub time: Duration,
}

#[derive(Default)]
pub struct FullTest {
    pub tally: Tally,
    /// One for each case that was tried.
    clues: Vec<Clue>,
    /// The failure with the fewest moves, and the earliest among equals.
    pub simplest: Option<FailedRun>,
    pub slowest: Option<Timing>,
    /// The first case that wrote to stderr, and its first line there, quoted.
    pub first_stderr: Option<(Case, String)>,
    pub has_marks: bool,
}

impl FullTest {
    /// Judges a run, and lists it at once if it is among the first to fail.
    pub fn record(&mut self, case: Case, run: Run, console: &mut Console) {
        let fault = judge(&run, case);
        self.clues.push(Clue::new(case, &run, fault.is_none()));
        if self.slowest.is_none_or(|slowest| run.time > slowest.time) {
            let time = run.time;
            self.slowest = Some(Timing { case, time });
        }
        if self.first_stderr.is_none() && !run.stderr.bytes.is_empty() {
            self.first_stderr = Some((case, transcript::quote_first_line(&run.stderr)));
        }
        self.has_marks |= run.marks.count > 0;

        let Some(fault) = fault else { return };
        self.tally.add(fault.kind);
        if self.tally.failures() <= MAX_LISTED {
            console.report(format_args!("{case}: {fault}"));
        }
        let simplest = self.simplest.as_ref();
        if simplest.is_none_or(|simplest| case.moves < simplest.case.moves) {
            self.simplest = Some(FailedRun { case, fault, run });
        }
    }

    pub fn cases_tried(&self) -> usize {
        self.clues.len()
    }

    pub fn has_timed_out_too_often(&self) -> bool {
        self.tally.count(FaultKind::TimedOut) == MAX_TIMEOUTS
    }

    /// All that stands between the listed failures and the tally.
    pub fn report_failures(
        &self,
        simplest: &FailedRun,
        program: &mut Program,
        untried: usize,
        console: &mut Console,
    ) -> Result<()> {
        let unlisted = self.tally.failures().saturating_sub(MAX_LISTED);
        if unlisted > 0 {
            console.report(format_args!("and {unlisted} more"));
        }
        console.report("");
        simplest.show(&program.invocation, console);

        let diagnosis =
            diagnosis::of_the_full_test(&self.clues, untried == 0, simplest, program, console)?;
        let left = with_untried(untried, "boards");
        if program.has_survivor {
            console.report(format_args!("Stopped{left}: {STILL_RUNNING}.\n"));
        } else if self.has_timed_out_too_often() {
            console.report(format_args!(
                "Stopped after {MAX_TIMEOUTS} timeouts{left}. {ALLOW_MORE_TIME}\n"
            ));
        }
        console.report(format_args!("{diagnosis}\n"));
        Ok(())
    }
}
