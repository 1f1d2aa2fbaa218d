//! A program that is right on all 120 boards may still be judged wrong. Each risk that its
//! runs show gets one note. Going wrong on many boards in one run gets a warning.

use std::time::Duration;

use anyhow::Result;

use super::fault::{bad_ending, first_wrong_line, judge};
use super::findings::Findings;
use super::program::{Program, STILL_RUNNING};
use super::style::Style;
use crate::console::Console;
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

const ONLY_THE_FIRST: &str = "note: with all the boards in one run: only case 1 was answered; \
    a judge that gives one board per run, as the contest does, accepts that; \
    a judge that gives many, and so has two boards in its sample, does not; \
    for that one, read boards until the end of the input, and start each afresh";

pub fn report(
    program: &mut Program,
    cases: &[Case],
    findings: &Findings,
    console: &mut Console,
) -> Result<()> {
    if let Some((case, line)) = &findings.first_stderr {
        console.report(format_args!(
            "note: it wrote to stderr, first on {case}: {line}; mend what that reports, or remove the print"
        ));
    }
    if let Some(slowest) = findings.slowest.filter(|&(_, time)| time > CONTEST_LIMIT) {
        time_again(program, slowest, console)?;
    }
    let fault_on_many = try_many(program, cases, console)?;
    for style @ Style { name, advice, .. } in &STYLES_OF_OTHER_JUDGES {
        if let Some((case, input, fault)) = style.first_miss(program, cases, console)? {
            let (number, input) = (case.number, quote(input));
            console.report(format_args!(
                "note: with {name}: case {number}, input {input}: {fault}; {advice}"
            ));
        }
    }
    if program.has_survivor {
        console.report(format_args!(
            "note: nothing more was tried: {STILL_RUNNING}"
        ));
    }
    if let Some(fault) = fault_on_many {
        let command = match program.invocation.retyped_for("-") {
            Some(command) => format!("cardswap --all | {command}"),
            None => "put - before --run, and pipe cardswap --all into that command".into(),
        };
        console.report(format_args!(
            "warning: with all the boards in one run: {fault}; a judge that gives many can reject this; \
             start each board afresh, and stop at the end of the input; to see the failure: {command}"
        ));
    }
    Ok(())
}

/// One slow run may be the machine's doing.
fn time_again(program: &mut Program, run: (Case, Duration), console: &mut Console) -> Result<()> {
    let (case, time) = run;
    if !program.may_run_again(console) {
        return Ok(());
    }
    console.show_progress(format_args!("timing case {} again", case.number));
    let second_time = program.run(&case.board.judge_format())?.time;
    if second_time > CONTEST_LIMIT {
        let [time, second_time, limit] =
            [time, second_time, CONTEST_LIMIT].map(|time| time.as_secs_f64());
        console.report(format_args!(
            "note: the slowest run, {case}, took {time:.2} s and then {second_time:.2} s of wall time, \
             which includes any waiting; the contest allows {limit} s of CPU time, so have the program print its CPU time to compare"
        ));
    }
    Ok(())
}

/// What went wrong with all the boards in one run. Answering only the first is just a note.
fn try_many(
    program: &mut Program,
    cases: &[Case],
    console: &mut Console,
) -> Result<Option<String>> {
    if !program.may_run_again(console) {
        return Ok(None);
    }
    console.show_progress("all the boards in one run");
    let run = program.run(&Case::input_of(cases))?;
    if judge(&run, cases[0]).is_none() {
        console.report(ONLY_THE_FIRST);
        return Ok(None);
    }
    Ok(match first_wrong_line(&run, cases) {
        Some((case, fault)) => Some(format!("{case}: {fault}")),
        None => bad_ending(&run).map(|fault| fault.to_string()),
    })
}
