//! The diagnosis of a failed run on several boards. A suspect is first run alone, to tell a
//! fault on that board from a fault in going from one board to the next.

use anyhow::Result;

use super::places::{MORE_TIME, READING_LOOP};
use super::{Diagnosis, ending, one_board};
use crate::console::Console;
use crate::modes::run::bytes::{trim, trim_end};
use crate::modes::run::command_line;
use crate::modes::run::failed_run::FailedRun;
use crate::modes::run::fault::{FaultKind, compare, count_answers, first_wrong_line, judge};
use crate::modes::run::program::{Program, Run};
use crate::puzzle::Case;

const NEWLINE: &str = "End each answer with a newline, and print nothing else between answers.";
const BETWEEN_BOARDS: &str = "\
The line ends between boards. Leave none unread: read each row as a whole line.
Do not skip spaces there, as cin >> ws and scanf(\"\\n\") do, since the next board may start with its blank.";
const RESET: &str = "\
What is kept from the last board. Before each board, reset the visited set, the queue and the best answer,
and also the count, the stored rows and the cells of A, B and the blank. At the goal, return rather than exit.";
const LATER_BOARD: &str = "\
A later board, since a run that is cut off can lose its last answers. Flush after each answer, and retry.";

pub struct Outcome {
    /// The run of one board alone, if that failed too. The report must show it.
    pub failure_alone: Option<FailedRun>,
    pub diagnosis: Diagnosis,
}

pub fn diagnose(
    run: &Run,
    cases: &[Case],
    program: &mut Program,
    console: &mut Console,
) -> Result<Outcome> {
    let wrong_case = first_wrong_line(run, cases).map(|wrong| wrong.case);
    let case = wrong_case.unwrap_or_else(|| first_unanswered(run, cases));
    let number = case.number;
    if !program.may_run_again(console) {
        let command = command_line::for_one_board(&program.invocation, case.board);
        let finding = format!("case {number} could not be run alone.");
        let step = Diagnosis::step(finding, &[&format!("Run it yourself: {command}")]);
        return Ok(Outcome {
            failure_alone: None,
            diagnosis: ending::outside_the_code(run).unwrap_or(step),
        });
    }

    console.show_progress(format_args!("case {number} alone"));
    let alone = program.run(&case.board.judge_format())?;
    if let Some(fault) = judge(&alone, case) {
        let diagnosis = one_board::diagnose(&alone, case);
        let run = alone;
        return Ok(Outcome {
            failure_alone: Some(FailedRun { case, fault, run }),
            diagnosis: diagnosis.with([format!("Case {number} fails alone too.")]),
        });
    }
    let mut step = when_right_alone(run, cases);
    if wrong_case.is_none() && number < cases.len() {
        step.places.push(LATER_BOARD.into());
    }
    Ok(Outcome {
        failure_alone: None,
        diagnosis: step.with([format!("Case {number} is right alone.")]),
    })
}

/// Or the last case, if all have an answer.
fn first_unanswered(run: &Run, cases: &[Case]) -> Case {
    let answered = count_answers(run).unwrap_or(0);
    cases[answered.min(cases.len() - 1)]
}

pub fn when_right_alone(run: &Run, cases: &[Case]) -> Diagnosis {
    if let Some(step) = ending::outside_the_code(run) {
        return step;
    }
    if is_right_but_for_whitespace(run, cases) || goes_on_in_the_same_line(run, cases[0]) {
        return Diagnosis::step("the answers are not one to a line.", &[NEWLINE]);
    }

    let wrong_case = first_wrong_line(run, cases).map(|wrong| wrong.case);
    let mut places = vec![READING_LOOP, BETWEEN_BOARDS, RESET];
    let mut finding = "it goes wrong on many boards in one run.";
    if wrong_case.is_some_and(|case| may_lack_a_newline(run, cases, case)) {
        places.push(NEWLINE);
    } else if run.ending.is_normal() && count_answers(run) == Some(1) {
        finding = "only one answer came.";
    } else if run.ending.is_timeout() && wrong_case.is_none() {
        finding = "time ran out with no wrong answer.";
        places.insert(0, MORE_TIME);
    }
    if let Some(sign) = ending::sign_of_a_crash(run) {
        places.insert(0, sign);
    }
    Diagnosis::step(finding, &places)
}

fn is_right_but_for_whitespace(run: &Run, cases: &[Case]) -> bool {
    let mut rest = &run.stdout.bytes[..];
    for &case in cases {
        let Some(after) = after_answer(trim(rest), case) else {
            return false;
        };
        rest = after;
    }
    run.ending.is_normal() && rest.is_empty()
}

/// Shows a missing newline even when the later answers are wrong, as in `17-1`.
fn goes_on_in_the_same_line(run: &Run, first: Case) -> bool {
    let first_line = run.stdout.outer_lines.first();
    let fault = first_line.and_then(|line| compare(line, first));
    fault.is_some_and(|fault| fault.kind == FaultKind::ExtraOutput)
}

/// Where 17 is due and the lines are too few, `1713` may be one wrong answer, or two answers.
fn may_lack_a_newline(run: &Run, cases: &[Case], wrong_case: Case) -> bool {
    let lines = Vec::from_iter(trim_end(&run.stdout.bytes).split(|&byte| byte == b'\n'));
    let line = lines.get(wrong_case.number - 1);
    lines.len() < cases.len() && line.is_some_and(|line| after_answer(line, wrong_case).is_some())
}

fn after_answer(text: &[u8], case: Case) -> Option<&[u8]> {
    text.strip_prefix(case.moves.to_string().as_bytes())
}
