//! A program that is right on all 120 boards may still be judged wrong. Each risk that its
//! runs show gets one note. Going wrong on many boards in one run gets a warning.

use std::fmt::Display;
use std::time::Duration;

use anyhow::Result;

use super::command_line;
use super::diagnosis::{Diagnosis, hidden_error, many_boards};
use super::fault::{bad_ending, first_wrong_line, judge};
use super::full_test::{FullTest, Timing};
use super::program::{Program, STILL_RUNNING};
use super::style::{Miss, Style};
use crate::console::Console;
use crate::puzzle::Case;
use crate::quote::quote;

const CONTEST_LIMIT: Duration = Duration::from_secs(1);

const STYLES_OF_OTHER_JUDGES: [Style; 2] = [
    Style {
        name: "CRLF line ends",
        respell: |board| board.replace('\n', "\r\n"),
        advice: &[
            "Read whole lines, and drop the \\r at their end, as the README's read_row does.",
        ],
    },
    Style {
        name: "the trailing blank stripped",
        respell: |board| board.replace(" \n", "\n"),
        advice: &[
            "Read whole lines, and pad each with spaces to three characters, as the README's read_row does.",
        ],
    },
];

/// A run on all the boards that went wrong.
struct FailureOnMany {
    fault: String,
    diagnosis: Diagnosis,
}

/// True if it gave the warning about many boards.
pub fn report(
    program: &mut Program,
    cases: &[Case],
    full_test: &FullTest,
    console: &mut Console,
) -> Result<bool> {
    if let Some((case, line)) = &full_test.first_stderr {
        let risk = format!("it wrote to stderr, first on {case}: {line}");
        note(
            risk,
            &["Mend what that reports, or remove the print."],
            console,
        );
    }
    if full_test.has_marks {
        note(
            "it still prints marks",
            &["Remove them, as they slow it."],
            console,
        );
    }
    if let Some(slowest) = full_test.slowest {
        note_if_slow_twice(program, slowest, console)?;
    }
    let failure_on_many = try_many(program, cases, console)?;
    for style in &STYLES_OF_OTHER_JUDGES {
        if let Some(Miss { case, input, fault }) = style.first_miss(program, cases, console)? {
            let input = quote(input);
            let risk = format!(
                "with {}: case {}, input {input}: {fault}",
                style.name, case.number
            );
            note(risk, style.advice, console);
        }
    }
    if program.has_survivor {
        note(
            format!("nothing more was tried: {STILL_RUNNING}"),
            &[],
            console,
        );
    }

    let Some(FailureOnMany { fault, diagnosis }) = failure_on_many else {
        return Ok(false);
    };
    let command = command_line::for_all_in_one_run(&program.invocation);
    console.report(format_args!(
        "warning: with all the boards in one run: {fault}\n\
         A judge that gives many can reject this.\n\
         To see the failure: {command}\n\n\
         {diagnosis}\n"
    ));
    Ok(true)
}

fn note(risk: impl Display, advice: &[&str], console: &mut Console) {
    console.report(format_args!("note: {risk}"));
    for line in advice {
        console.report(format_args!("  {line}"));
    }
}

/// One slow run may be the machine's doing, so its case is timed a second time.
fn note_if_slow_twice(program: &mut Program, slowest: Timing, console: &mut Console) -> Result<()> {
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
    let risk = format!(
        "the slowest run, {case}, took {first_time:.2} s and then {second_time:.2} s of wall time, which includes any waiting"
    );
    let advice = format!(
        "The contest allows {limit} s of CPU time, so have the program print its CPU time to compare."
    );
    note(risk, &[&advice], console);
    Ok(())
}

/// What went wrong with all the boards in one run. Giving only one answer is just a note.
fn try_many(
    program: &mut Program,
    cases: &[Case],
    console: &mut Console,
) -> Result<Option<FailureOnMany>> {
    if !program.may_run_again(console) {
        return Ok(None);
    }
    console.show_progress("all the boards in one run");
    let run = program.run(&Case::input_of(cases))?;
    if judge(&run, cases[0]).is_none() {
        let advice = [
            "That is fine if your judge gives one board per run, as the contest does.",
            "If the sample on your judge has two boards, read and answer the boards in one loop, until a read fails.",
            "If you already loop, reset the visited set and the queue before each board, and do not exit at the goal.",
        ];
        let risk = "with all the boards in one run, only one answer came";
        note(risk, &advice, console);
        return Ok(None);
    }
    let fault = match (first_wrong_line(&run, cases), bad_ending(&run)) {
        (Some(wrong), _) => format!("{}: {}", wrong.case, wrong.fault),
        (None, Some(fault)) => fault.to_string(),
        (None, None) => return Ok(None),
    };
    let diagnosis = many_boards::when_right_alone(&run, cases)
        .with(["Each board is right alone.".into()])
        .with(hidden_error(&run));
    Ok(Some(FailureOnMany { fault, diagnosis }))
}
