//! A program that is right on all 120 boards may still be judged wrong. Each risk that its
//! runs show gets one note. Going wrong on many boards in one run gets a warning.

use std::fmt::Display;
use std::time::Duration;

use anyhow::Result;

use super::command_line;
use super::diagnosis::{self, ANSWER_IN_A_LOOP, DiagnosisWithLoneFailure};
use super::fault::{bad_ending, first_wrong_line, judge};
use super::full_test::{FullTest, Timing};
use super::program::{Program, STILL_RUNNING};
use super::style::Style;
use crate::console::Console;
use crate::process::Invocation;
use crate::puzzle::Case;
use crate::quote::quote;

const CONTEST_LIMIT: Duration = Duration::from_secs(1);

const STYLES_OF_OTHER_JUDGES: [Style; 2] = [
    Style {
        name: "CRLF line ends",
        respell: |board| board.replace('\n', "\r\n"),
        advice: "read whole lines, and drop the \\r at their end",
    },
    Style {
        name: "the trailing blank stripped",
        respell: |board| board.replace(" \n", "\n"),
        advice: "read whole lines, and pad each with spaces to three characters",
    },
];

/// A run on all the boards that went wrong.
struct FailureOnMany {
    fault: String,
    found: DiagnosisWithLoneFailure,
}

/// Prints the notes, one to a line, and counts them.
#[derive(Default)]
struct Notes {
    lines: usize,
}

impl Notes {
    fn add(&mut self, note: impl Display, console: &mut Console) {
        console.report(format_args!("note: {note}"));
        self.lines += 1;
    }
}

pub fn report(
    program: &mut Program,
    cases: &[Case],
    full_test: &FullTest,
    console: &mut Console,
) -> Result<()> {
    let notes = &mut Notes::default();
    if let Some((case, line)) = &full_test.first_stderr {
        let note = format!(
            "it wrote to stderr, first on {case}: {line}; mend what that reports, or remove the print"
        );
        notes.add(note, console);
    }
    if full_test.has_marks {
        notes.add(
            "it still prints marks; remove them, as they slow it",
            console,
        );
    }
    if let Some(slowest) = full_test.slowest {
        note_if_slow_twice(program, slowest, notes, console)?;
    }
    let failure_on_many = try_many(program, cases, notes, console)?;
    for style in &STYLES_OF_OTHER_JUDGES {
        if let Some(miss) = style.first_miss(program, cases, console)? {
            let note = format!(
                "with {}: case {}, input {}: {}; {}",
                style.name,
                miss.case.number,
                quote(miss.input),
                miss.fault,
                style.advice
            );
            notes.add(note, console);
        }
    }
    if program.has_survivor {
        let note = format!("nothing more was tried: {STILL_RUNNING}");
        notes.add(note, console);
    }
    if let Some(failure) = failure_on_many {
        warn(failure, notes, &program.invocation, console);
    }
    Ok(())
}

/// One slow run may be the machine's doing, so its case is timed a second time.
fn note_if_slow_twice(
    program: &mut Program,
    slowest: Timing,
    notes: &mut Notes,
    console: &mut Console,
) -> Result<()> {
    if slowest.time <= CONTEST_LIMIT || !program.may_run_again(console) {
        return Ok(());
    }
    let case = slowest.case;
    console.show_progress(format_args!("timing case {} again", case.number));
    let second_run = program.run(&case.board.judge_format())?;
    if second_run.time <= CONTEST_LIMIT {
        return Ok(());
    }
    let first_time = slowest.time.as_secs_f64();
    let second_time = second_run.time.as_secs_f64();
    let limit = CONTEST_LIMIT.as_secs_f64();
    let note = format!(
        "the slowest run, {case}, took {first_time:.2} s and then {second_time:.2} s of wall time, \
         which includes any waiting; the contest allows {limit} s of CPU time, so have the program print its CPU time to compare"
    );
    notes.add(note, console);
    Ok(())
}

/// What went wrong with all the boards in one run. Giving only one answer is just a note.
fn try_many(
    program: &mut Program,
    cases: &[Case],
    notes: &mut Notes,
    console: &mut Console,
) -> Result<Option<FailureOnMany>> {
    if !program.may_run_again(console) {
        return Ok(None);
    }
    console.show_progress("all the boards in one run");
    let run = program.run(&Case::input_of(cases))?;
    if judge(&run, cases[0]).is_none() {
        let note = format!(
            "with all the boards in one run, only one answer came, which is fine if your judge gives one board per run, \
             as the contest does. If the sample on your judge has two boards, {ANSWER_IN_A_LOOP}."
        );
        notes.add(note, console);
        return Ok(None);
    }
    let fault = match (first_wrong_line(&run, cases), bad_ending(&run)) {
        (Some(wrong), _) => format!("{}: {}", wrong.case, wrong.fault),
        (None, Some(fault)) => fault.to_string(),
        (None, None) => return Ok(None),
    };
    let found = diagnosis::of_many_boards(&run, cases, program, console)?;
    Ok(Some(FailureOnMany { fault, found }))
}

fn warn(failure: FailureOnMany, notes: &Notes, invocation: &Invocation, console: &mut Console) {
    let FailureOnMany { fault, found } = failure;
    let command = command_line::for_all_in_one_run(invocation);
    let above = format!(
        "warning: with all the boards in one run: {fault}; a judge that gives many can reject this\n\
         To see the failure: {command}\n\n"
    );
    let below = format!("{}\n\n", found.diagnosis);
    console.print(&above);
    if let Some(failure_alone) = found.failure_alone {
        let other_lines = notes.lines + above.lines().count() + below.lines().count();
        failure_alone.show_on_one_screen(other_lines, invocation, console);
    }
    console.print(below);
}
