//! The step after a failed run on several boards. One of them is first run alone, to tell a fault
//! on that board from a fault in going from one board to the next.

use anyhow::Result;

use super::one_board::{WAIT_FOR_THE_CHILD, for_one_board};
use super::then;
use crate::console::Console;
use crate::modes::run::command_line;
use crate::modes::run::failure::Failure;
use crate::modes::run::fault::{bad_ending, count_answers, first_wrong_line, judge};
use crate::modes::run::program::Program;
use crate::process::{Ending, Run};
use crate::puzzle::Case;

pub struct Step {
    /// The run of one board alone, if that failed too. The report must show it.
    pub failure_alone: Option<Failure>,
    pub text: String,
}

pub fn for_many_boards(
    run: &Run,
    cases: &[Case],
    program: &mut Program,
    console: &mut Console,
) -> Result<Step> {
    let case = first_suspect(run, cases);
    if !program.may_run_again(console) {
        return Ok(Step {
            failure_alone: None,
            text: without_another_run(run, case, program),
        });
    }

    console.show_progress(format_args!("case {} alone", case.number));
    let alone = program.run(&case.board.judge_format())?;
    let Some(fault) = judge(&alone, case) else {
        let step = when_right_alone(run, cases, &alone);
        return Ok(Step {
            failure_alone: None,
            text: format!("case {} is right alone{step}", case.number),
        });
    };
    let failure = Failure {
        case,
        fault,
        run: alone,
    };
    let step = for_one_board(&failure.run, case);
    Ok(Step {
        failure_alone: Some(failure),
        text: format!("case {} fails alone too; {step}", case.number),
    })
}

/// The first case with a wrong answer, or else the first with none, or else the last.
fn first_suspect(run: &Run, cases: &[Case]) -> Case {
    if let Some(wrong) = first_wrong_line(run, cases) {
        return wrong.case;
    }
    let answered = count_answers(run).unwrap_or(0);
    cases[answered.min(cases.len() - 1)]
}

fn without_another_run(run: &Run, case: Case, program: &Program) -> String {
    if matches!(run.ending, Ending::ChildHeldOutput(_)) {
        return WAIT_FOR_THE_CHILD.into();
    }
    let command = command_line::for_one_board(&program.invocation, case.board);
    format!("run case {} alone: {command}", case.number)
}

/// The evidence and the step, to follow the words "case N is right alone".
fn when_right_alone(run: &Run, cases: &[Case], alone: &Run) -> String {
    let has_timed_out = matches!(run.ending, Ending::TimedOut(_));
    if is_right_but_for_whitespace(run, cases) || goes_on_in_the_same_line(run, alone) {
        format!(", but the answers are not one to a line; {END_WITH_A_NEWLINE}")
    } else if answers_only_the_first(run, cases) {
        format!(", but only the first board was answered; {READ_IN_A_LOOP}.\n{HAS_A_LOOP}")
    } else if has_timed_out && first_wrong_line(run, cases).is_none() {
        let step = then(MORE_TIME, &cells_of_every_board(run));
        format!(", and time ran out with no wrong answer; {step}")
    } else {
        format!("; {}", cells_of_every_board(run))
    }
}

fn is_right_but_for_whitespace(run: &Run, cases: &[Case]) -> bool {
    let answers: String = cases.iter().map(|case| case.moves.to_string()).collect();
    let mut printed = run.stdout.bytes.clone();
    printed.retain(|byte| !byte.is_ascii_whitespace());
    bad_ending(run).is_none() && printed == answers.as_bytes()
}

/// Shows a missing newline even when the later answers are wrong, as in `17-1`.
fn goes_on_in_the_same_line(run: &Run, alone: &Run) -> bool {
    let Some(first_line) = run.stdout.outer_lines.first() else {
        return false;
    };
    let rest = first_line.strip_prefix(alone.stdout.bytes.as_slice());
    rest.is_some_and(|rest| !rest.trim_ascii().is_empty())
}

pub fn answers_only_the_first(run: &Run, cases: &[Case]) -> bool {
    judge(run, cases[0]).is_none()
}

/// After a bad ending, answers may be lost in a buffer, and the board that was run alone may come
/// before the one at fault.
fn cells_of_every_board(run: &Run) -> String {
    if bad_ending(run).is_some() {
        [CELLS_OF_EVERY_BOARD, CELLS_STOP_EARLY, CELLS_MATCH].join("\n")
    } else {
        [CELLS_OF_EVERY_BOARD, CELLS_MATCH].join("\n")
    }
}

const END_WITH_A_NEWLINE: &str = "\
end each answer with a newline, and print nothing else between answers.";

pub const READ_IN_A_LOOP: &str = "read boards in a loop, until a read fails";

const HAS_A_LOOP: &str = "\
- If it has that loop already, print to stderr what each read gets, to see where the loop ends.";

const MORE_TIME: &str = "\
allow more time: put --time-limit SECONDS before --run, and retry.
- If it then passes, the program is right but slow.
- If it runs out of much more time too, take the step below.";

const CELLS_OF_EVERY_BOARD: &str = "\
print the six cells of every board to stderr just after reading them, flush, and retry.
- If they differ from the input, the reading is out of step.";

const CELLS_STOP_EARLY: &str = "\
- If they stop early, retry the last of them alone. If that fails, follow its step.";

const CELLS_MATCH: &str = "\
- If they match, something is kept from the last board, such as the visited set.";
