//! The diagnosis of a failed run on several boards. A suspect is first run alone, to tell a
//! fault on that board from a fault in going from one board to the next.

use anyhow::Result;

use super::marks::{self, Kind, spell};
use super::{Diagnosis, of_one_board, proof, step};
use crate::console::Console;
use crate::input::text::is_space;
use crate::modes::run::command_line;
use crate::modes::run::failure::Failure;
use crate::modes::run::fault::{bad_ending, count_answers, first_wrong_line, judge, trim_end};
use crate::modes::run::program::Program;
use crate::process::{Ending, Run};
use crate::puzzle::Case;

pub const ANSWER_IN_A_LOOP: &str = "read and answer the boards in one loop, until a read fails";

const END_WITH_A_NEWLINE: &str = "the answers are not one to a line; \
    end each answer with a newline, and print nothing else between answers.";
const MORE_TIME: &str = "time ran out with no wrong answer; \
    allow more time: put --time-limit SECONDS before --run, and retry.";
const FEWER_MARKS: &str = "print only the read mark, flush it, and retry with fewer boards.";
const STOPS_READING: &str = "The reading stops too early. Look at the test of its loop, and at any return or exit inside it";
const SOMETHING_IS_KEPT: &str = "Something is kept from the last board, such as the visited set. \
    Reset all that the search uses before each board.";

pub struct OfManyBoards {
    /// The run of one board alone, if that failed too. The report must show it.
    pub failure_alone: Option<Failure>,
    pub diagnosis: Diagnosis,
}

pub fn of_many_boards(
    run: &Run,
    cases: &[Case],
    program: &mut Program,
    console: &mut Console,
) -> Result<OfManyBoards> {
    let reads = marks::reads(&run.stderr).count();
    let suspects = suspects(run, cases, reads);
    let mut diagnosis = Diagnosis::Step(without_another_run(run, suspects[0], program));
    for case in suspects {
        if !program.may_run_again(console) {
            break;
        }
        console.show_progress(format_args!("case {} alone", case.number));
        let alone = program.run(&case.board.judge_format())?;
        if let Some(fault) = judge(&alone, case) {
            let diagnosis = of_one_board(&alone, case);
            let run = alone;
            return Ok(OfManyBoards {
                failure_alone: Some(Failure { case, fault, run }),
                diagnosis: diagnosis.after(format!("case {} fails alone too; ", case.number)),
            });
        }
        diagnosis = when_right_alone(run, cases, reads, case, &alone)
            .after(format!("case {} is right alone; ", case.number));
    }
    Ok(OfManyBoards {
        failure_alone: None,
        diagnosis,
    })
}

/// The first case with a wrong answer, or else the first with none, or else the last. A crash loses
/// the answers in a buffer, so with no wrong answer, the last case that was read is a suspect too.
fn suspects(run: &Run, cases: &[Case], reads: usize) -> Vec<Case> {
    if let Some(wrong) = first_wrong_line(run, cases) {
        return vec![wrong.case];
    }
    let answered = count_answers(run).unwrap_or(0);
    let first = cases[answered.min(cases.len() - 1)];
    let mut suspects = vec![first];
    if reads > first.number {
        suspects.extend(cases.get(reads - 1));
    }
    suspects
}

fn without_another_run(run: &Run, case: Case, program: &Program) -> String {
    if matches!(run.ending, Ending::ChildHeldOutput(_)) {
        return step::WAIT_FOR_THE_CHILD.into();
    }
    let command = command_line::for_one_board(&program.invocation, case.board);
    format!("run case {} alone: {command}", case.number)
}

fn when_right_alone(
    run: &Run,
    cases: &[Case],
    reads: usize,
    suspect: Case,
    alone: &Run,
) -> Diagnosis {
    if is_right_but_for_whitespace(run, cases) || goes_on_in_the_same_line(run, alone) {
        return Diagnosis::Step(END_WITH_A_NEWLINE.into());
    }
    if let Some(mark) = marks::all(&run.stderr).find(|mark| mark.kind == Kind::Malformed) {
        return Diagnosis::Step(step::mend_the_mark(mark, suspect));
    }
    if let Some(cause) = proof::wrong_read(run, cases) {
        return Diagnosis::Cause(cause);
    }

    if reads == 0 {
        return Diagnosis::Step(without_reads(run, cases));
    }
    with_right_reads(run, cases, suspect, reads)
}

fn without_reads(run: &Run, cases: &[Case]) -> String {
    let step = format!(
        "print this mark to stderr for every board, flush it, and retry. cardswap will check each.
    read {}     the six cells, just after reading them",
        spell(cases[0].board)
    );
    if has_one_answer(run) {
        format!("only one answer came, so {ANSWER_IN_A_LOOP}.\nIf it has that loop already, {step}")
    } else if may_be_just_slow(run, cases) {
        format!("{MORE_TIME}\nIf it runs out of much more time too, {step}")
    } else {
        step
    }
}

fn with_right_reads(run: &Run, cases: &[Case], suspect: Case, reads: usize) -> Diagnosis {
    let is_cut = marks::are_cut(&run.stderr);
    let mut shown = format!("the read marks match the input up to case {reads}");
    let unread = cases.get(reads).filter(|_| !is_cut);
    if let Some(case) = unread {
        shown += &format!(
            ", and case {}, {}, has none",
            case.number,
            spell(case.board)
        );
    }
    // Otherwise a crash in the search kept it from reading on.
    let has_left_the_search = bad_ending(run).is_none() || count_answers(run) == Some(reads);

    if may_be_just_slow(run, cases) {
        let otherwise = format!("If it runs out of much more time too: {shown}.");
        Diagnosis::Step(format!("{MORE_TIME}\n{otherwise} {SOMETHING_IS_KEPT}"))
    } else if is_cut && (reads < suspect.number || bad_ending(run).is_some()) {
        Diagnosis::Step(format!(
            "{shown}, where stderr was cut short; {FEWER_MARKS}"
        ))
    } else if unread.is_some() && has_left_the_search {
        Diagnosis::Cause(format!("{shown}.\n{STOPS_READING}: {ANSWER_IN_A_LOOP}."))
    } else if has_one_answer(run) {
        Diagnosis::Cause(format!(
            "{shown}, but only one answer came.\nPrint inside the loop: {ANSWER_IN_A_LOOP}."
        ))
    } else {
        Diagnosis::Cause(format!("{shown}.\n{SOMETHING_IS_KEPT}"))
    }
}

fn has_one_answer(run: &Run) -> bool {
    bad_ending(run).is_none() && count_answers(run) == Some(1)
}

fn may_be_just_slow(run: &Run, cases: &[Case]) -> bool {
    matches!(run.ending, Ending::TimedOut(_)) && first_wrong_line(run, cases).is_none()
}

fn is_right_but_for_whitespace(run: &Run, cases: &[Case]) -> bool {
    let answers: String = cases.iter().map(|case| case.moves.to_string()).collect();
    let mut printed = run.stdout.bytes.clone();
    printed.retain(|byte| !is_space(byte));
    bad_ending(run).is_none() && printed == answers.as_bytes()
}

/// Shows a missing newline even when the later answers are wrong, as in `17-1`.
fn goes_on_in_the_same_line(run: &Run, alone: &Run) -> bool {
    let Some(first_line) = run.stdout.outer_lines.first() else {
        return false;
    };
    let rest = first_line.strip_prefix(alone.stdout.bytes.as_slice());
    rest.is_some_and(|rest| !trim_end(rest).is_empty())
}
