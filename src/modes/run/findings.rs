//! What the runs on single boards have shown, and the report on those that failed.

use std::time::Duration;

use anyhow::Result;

use super::clue::Clue;
use super::fault::{Fault, FaultKind, judge};
use super::program::{Program, STILL_RUNNING};
use super::tally::Tally;
use super::transcript::{self, Length};
use super::{cause, next_step, trial};
use crate::console::Console;
use crate::output::frames;
use crate::process::Run;
use crate::puzzle::{Case, search};
use crate::quote::quote;

const MAX_LISTED: usize = 10;
const MAX_TIMEOUTS: usize = 3;

pub struct Failure {
    case: Case,
    fault: Fault,
    run: Run,
}

#[derive(Default)]
pub struct Findings {
    pub tally: Tally,
    /// One for each case that was tried.
    clues: Vec<Clue>,
    /// The failure with the fewest moves, and the earliest among equals.
    pub simplest: Option<Failure>,
    pub slowest: Option<(Case, Duration)>,
    /// The first case that wrote to stderr, and its first line there, quoted.
    pub first_stderr: Option<(Case, String)>,
}

impl Findings {
    /// Judges a run, and lists it at once if it is among the first to fail.
    pub fn record(&mut self, case: Case, run: Run, console: &mut Console) {
        let fault = judge(&run, case);
        self.clues.push(Clue::new(case, &run, fault.is_none()));
        if self.slowest.is_none_or(|(_, time)| run.time > time) {
            self.slowest = Some((case, run.time));
        }
        if self.first_stderr.is_none() && !run.stderr.bytes.is_empty() {
            self.first_stderr = Some((case, transcript::quote_first_line(&run.stderr)));
        }

        let Some(fault) = fault else { return };
        self.tally.add(fault.kind);
        if self.tally.failures() <= MAX_LISTED {
            console.report(format_args!("{case}: {fault}"));
        }
        let simplest = self.simplest.as_ref();
        if simplest.is_none_or(|simplest| case.moves < simplest.case.moves) {
            self.simplest = Some(Failure { case, fault, run });
        }
    }

    pub fn has_timed_out_too_often(&self) -> bool {
        self.tally.count(FaultKind::TimedOut) == MAX_TIMEOUTS
    }

    /// All that stands between the listed failures and the tally.
    pub fn report_failures(
        &self,
        simplest: &Failure,
        program: &mut Program,
        total: usize,
        console: &mut Console,
    ) -> Result<()> {
        let unlisted = self.tally.failures().saturating_sub(MAX_LISTED);
        if unlisted > 0 {
            console.report(format_args!("and {unlisted} more"));
        }
        simplest.show(program, console);

        let (clues, untried) = (&self.clues[..], total - self.clues.len());
        let mut cause = cause::never_stops(clues);
        if cause.is_none() && untried == 0 {
            cause = cause::by_fingerprint(clues);
        }
        if cause.is_none() {
            cause = trial::cause(program, simplest.case, console)?;
        }
        if cause.is_none() && untried == 0 {
            cause = cause::skips_spaces(clues);
        }

        if program.has_survivor {
            console.report(format_args!(
                "Stopped with {untried} of the boards not tried: {STILL_RUNNING}.\n"
            ));
        } else if self.has_timed_out_too_often() {
            let advice = match cause {
                Some(_) => "",
                None => "To allow more time, put --time-limit SECONDS before --run.\n",
            };
            console.report(format_args!(
                "Stopped after {MAX_TIMEOUTS} timeouts, with {untried} of the boards not tried.\n{advice}"
            ));
        }
        let step = next_step::after(&simplest.run);
        console.report(match (cause, cause::shared_symptom(clues)) {
            (Some(cause), _) => format!("likely cause: {cause}\n"),
            (None, Some(symptom)) => format!("next step: {symptom}; {step}\n"),
            (None, None) => format!("next step: {step}\n"),
        });
        Ok(())
    }
}

impl Failure {
    fn show(&self, program: &Program, console: &mut Console) {
        let (number, board, moves) = (self.case.number, self.case.board, self.case.moves);
        let (input, fault) = (quote(board.judge_format()), &self.fault);
        console.report(format_args!(
            "\nStart with case {number}. Its input is {input}.\nverdict: {fault}"
        ));
        transcript::print(&self.run, Length::Shortened, console);
        if fault.is_wrong_number() {
            let frames = frames::draw(board, &search(board));
            console.report(format_args!("\nIt takes {moves} moves:\n\n{frames}"));
        }
        let command = program.invocation.retyped_for(&format!("\"{board}\""));
        let command = command.unwrap_or_else(|| format!("put \"{board}\" before --run"));
        console.report(format_args!("\nTo run this board alone: {command}\n"));
    }
}
