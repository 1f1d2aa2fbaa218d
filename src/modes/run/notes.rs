//! A program that is right on all 120 boards may still be judged wrong. Each risk that its
//! runs show gets one note, which ends with what to change.

use std::time::Duration;

use anyhow::Result;

use super::fault::{FaultKind, bad_ending, first_wrong_line, judge};
use super::findings::Findings;
use super::program::{Program, STILL_RUNNING};
use crate::console::Console;
use crate::modes::case::Case;
use crate::process::Run;
use crate::quote::quote;

const CONTEST_LIMIT: Duration = Duration::from_secs(1);

/// Another way in which judges spell a board.
struct Style {
    name: &'static str,
    from: &'static str,
    to: &'static str,
    advice: &'static str,
}

const STYLES: [Style; 2] = [
    Style {
        name: "CRLF line ends",
        from: "\n",
        to: "\r\n",
        advice: "read whole lines, and drop the \\r at their end",
    },
    Style {
        name: "the trailing blank stripped",
        from: " \n",
        to: "\n",
        advice: "read whole lines, and pad each with spaces to three characters",
    },
];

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
    if let Some((case, time)) = findings.slowest {
        time_again(program, case, time, console)?;
    }
    try_many(program, cases, console)?;
    for style in &STYLES {
        try_style(program, style, cases, console)?;
    }
    if program.has_survivor {
        console.report(format_args!(
            "note: nothing more was tried: {STILL_RUNNING}"
        ));
    }
    Ok(())
}

/// One slow run may be the machine's doing.
fn time_again(
    program: &mut Program,
    case: Case,
    time: Duration,
    console: &mut Console,
) -> Result<()> {
    if time <= CONTEST_LIMIT || !program.may_run_again(console) {
        return Ok(());
    }
    console.show_progress(format_args!("timing case {} again", case.number));
    let second_time = program.run(&case.board.judge_format())?.time;
    if second_time > CONTEST_LIMIT {
        let [time, second_time, limit] =
            [time, second_time, CONTEST_LIMIT].map(|time| time.as_secs_f64());
        console.report(format_args!(
            "note: the slowest run, {case}, took {time:.2} s and then {second_time:.2} s, but the contest allows {limit} s; \
             search breadth-first, and visit each position once"
        ));
    }
    Ok(())
}

fn try_many(program: &mut Program, cases: &[Case], console: &mut Console) -> Result<()> {
    let style = "all the boards in one run";
    if program.may_run_again(console) {
        console.show_progress(style);
        if let Some(note) = note_on_many(&program.run(&Case::input_of(cases))?, cases) {
            console.report(format_args!("note: with {style}: {note}"));
        }
    }
    Ok(())
}

fn note_on_many(run: &Run, cases: &[Case]) -> Option<String> {
    const KEEPS_STATE: &str = "state is probably kept between boards, so clear the visited set, \
        the queue and the best answer for each";
    const TOO_SLOW: &str =
        "stop at the end of the input, and make the search quick enough for many";
    const OTHERWISE: &str =
        "start each board afresh, print one answer a line, and stop at the end of the input";

    if judge(run, *cases.first()?).is_none() {
        let note = "only case 1 was answered; that is fine for the contest; \
            for a judge that gives many, read boards until the end of the input, and start each afresh";
        return Some(note.into());
    }
    let (what, advice) = match (first_wrong_line(run, cases), bad_ending(run)) {
        (Some((case, fault)), _) if case.number > 1 && fault.is_wrong_number() => {
            (format!("{case}: {fault}"), KEEPS_STATE)
        }
        (_, Some(fault)) if fault.kind == FaultKind::TimedOut => (fault.to_string(), TOO_SLOW),
        (_, Some(fault)) => (fault.to_string(), OTHERWISE),
        (Some((case, fault)), None) => (format!("{case}: {fault}"), OTHERWISE),
        (None, None) => return None,
    };
    Some(format!(
        "{what}; this will fail on a judge that gives many; {advice}"
    ))
}

fn try_style(
    program: &mut Program,
    style: &Style,
    cases: &[Case],
    console: &mut Console,
) -> Result<()> {
    let Style {
        name,
        from,
        to,
        advice,
    } = style;
    for &case in cases {
        let plain = case.board.judge_format();
        if !plain.contains(from) || !program.may_run_again(console) {
            continue;
        }
        console.show_progress(format_args!("{name}: case {}", case.number));
        let input = plain.replace(from, to);
        if let Some(fault) = judge(&program.run(&input)?, case) {
            let (number, input) = (case.number, quote(input));
            console.report(format_args!(
                "note: with {name}: case {number}, input {input}: {fault}; {advice}"
            ));
            break;
        }
    }
    Ok(())
}
