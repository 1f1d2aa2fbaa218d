//! The diagnosis of a failed run on several boards. A suspect is first run alone, to tell a
//! fault on that board from a fault in going from one board to the next.

use anyhow::Result;

use super::proof::doubt;
use super::{ALLOW_MORE_TIME, Diagnosis, of_one_board, proof, step};
use crate::console::Console;
use crate::input::text::is_space;
use crate::modes::run::bytes::trim_end;
use crate::modes::run::command_line;
use crate::modes::run::failed_run::FailedRun;
use crate::modes::run::fault::{count_answers, first_wrong_line, judge};
use crate::modes::run::marks::{Kind, spell};
use crate::modes::run::program::{Program, Run};
use crate::process::Ending;
use crate::puzzle::Case;

pub const ANSWER_IN_A_LOOP: &str = "read and answer the boards in one loop, until a read fails";

const END_WITH_A_NEWLINE: &str = "the answers are not one to a line; \
    end each answer with a newline, and print nothing else between answers.";
const FEWER_MARKS: &str = "Print only the read mark, flush it, and retry with fewer boards.";
const LOOK_AT_THE_LOOP: &str =
    "Look at the test of the reading loop, and at any return or exit inside it";
const RESET_ALL: &str =
    "Before each board, reset all that the search uses, such as the visited set and the queue.";

pub struct DiagnosisWithLoneFailure {
    /// The run of one board alone, if that failed too. The report must show it.
    pub failure_alone: Option<FailedRun>,
    pub diagnosis: Diagnosis,
}

pub fn of_many_boards(
    run: &Run,
    cases: &[Case],
    program: &mut Program,
    console: &mut Console,
) -> Result<DiagnosisWithLoneFailure> {
    let reads = run.marks.reads().count();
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
            return Ok(DiagnosisWithLoneFailure {
                failure_alone: Some(FailedRun { case, fault, run }),
                diagnosis: diagnosis.after(format!("case {} fails alone too; ", case.number)),
            });
        }
        diagnosis = when_right_alone(run, cases, reads, case, &alone)
            .after(format!("case {} is right alone; ", case.number));
    }
    Ok(DiagnosisWithLoneFailure {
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
    if reads > first.number && !run.marks.over_the_limit {
        suspects.extend(cases.get(reads - 1));
    }
    suspects
}

fn without_another_run(run: &Run, case: Case, program: &Program) -> String {
    if matches!(run.ending, Ending::ChildHeldOutput(_)) {
        return step::WAIT_FOR_THE_CHILD.advice.into();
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
    let diagnosis = if let Some(mark) = run.marks.all().find(|mark| mark.kind == Kind::Malformed) {
        doubt::of_a_malformed(mark, suspect)
    } else if let Some(diagnosis) = proof::wrong_read(run, cases) {
        diagnosis
    } else if reads == 0 {
        Diagnosis::Step(without_reads(run, cases))
    } else {
        with_right_reads(run, cases, suspect, reads)
    };
    let diagnosis = doubt::of_text_before(&run.marks, diagnosis);
    if run.marks.are_cut() {
        return diagnosis.after("stderr was cut short; ".into());
    }
    diagnosis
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
        more_time_and_then(step)
    } else {
        step
    }
}

fn with_right_reads(run: &Run, cases: &[Case], suspect: Case, reads: usize) -> Diagnosis {
    let is_cut = run.marks.are_cut();
    let mut shown = format!("the read marks match the input up to case {reads}");
    let unread = cases.get(reads).filter(|_| !is_cut);
    if let Some(case) = unread {
        shown += &format!(
            ", and case {}, {}, has none",
            case.number,
            spell(case.board)
        );
    }
    let answers = count_answers(run);
    let stops_reading =
        format!("{shown}.\nThe reading stops too early. {LOOK_AT_THE_LOOP}: {ANSWER_IN_A_LOOP}.");
    if unread.is_some() && answers > Some(reads) {
        if let Some(last) = run.marks.reads().last() {
            return doubt::of_too_few_reads(last).before(&stops_reading);
        }
    }

    let has_misanswered = first_wrong_line(run, cases).is_some() && suspect.number <= reads;
    if !has_misanswered && (is_cut || !run.ending.is_normal()) {
        let advice = if is_cut {
            FEWER_MARKS.into()
        } else if unread.is_some() && answers == Some(reads) {
            format!("{LOOK_AT_THE_LOOP}.")
        } else {
            RESET_ALL.into()
        };
        Diagnosis::Step(when_unfinished(run, cases, format!("{shown}.\n{advice}")))
    } else if unread.is_some() && run.ending.is_normal() {
        Diagnosis::Cause(stops_reading)
    } else if has_one_answer(run) {
        Diagnosis::Cause(format!(
            "{shown}, but only one answer came.\nPrint inside the loop: {ANSWER_IN_A_LOOP}."
        ))
    } else {
        Diagnosis::Cause(format!(
            "{shown}.\nSomething is kept from the last board. {RESET_ALL}"
        ))
    }
}

/// A missing mark proves nothing here, so other advice may come before that of the marks.
fn when_unfinished(run: &Run, cases: &[Case], by_marks: String) -> String {
    if may_be_just_slow(run, cases) {
        more_time_and_then(by_marks)
    } else if step::has_crash_text(run) {
        format!(
            "start from the text on stderr of the run on all the boards.\nIf that does not show the fault: {by_marks}"
        )
    } else {
        by_marks
    }
}

fn more_time_and_then(next: String) -> String {
    format!(
        "time ran out with no wrong answer. {ALLOW_MORE_TIME}\nIf it runs out of much more time too: {next}"
    )
}

fn has_one_answer(run: &Run) -> bool {
    run.ending.is_normal() && count_answers(run) == Some(1)
}

fn may_be_just_slow(run: &Run, cases: &[Case]) -> bool {
    run.ending.is_timeout() && first_wrong_line(run, cases).is_none()
}

fn is_right_but_for_whitespace(run: &Run, cases: &[Case]) -> bool {
    let answers: String = cases.iter().map(|case| case.moves.to_string()).collect();
    let mut printed = run.stdout.bytes.clone();
    printed.retain(|byte| !is_space(byte));
    run.ending.is_normal() && printed == answers.as_bytes()
}

/// Shows a missing newline even when the later answers are wrong, as in `17-1`.
fn goes_on_in_the_same_line(run: &Run, alone: &Run) -> bool {
    let Some(first_line) = run.stdout.outer_lines.first() else {
        return false;
    };
    let rest = first_line.strip_prefix(alone.stdout.bytes.as_slice());
    rest.is_some_and(|rest| !trim_end(rest).is_empty())
}
