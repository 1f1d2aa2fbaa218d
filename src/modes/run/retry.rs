//! Boards or files before `--run`: each is one run, as one test is on a judge.

use anyhow::{Result, ensure};

use super::command_line;
use super::diagnosis::{Diagnosis, hidden_error, many_boards, one_board};
use super::failed_run::drawing;
use super::fault::{FaultKind, bad_ending, count_answers, first_wrong_line, judge};
use super::program::{Program, Run, STILL_RUNNING};
use super::tally::{Tally, with_untried};
use super::transcript::{self, Length};
use crate::console::Console;
use crate::input::{Boards, Format, Input, Source};
use crate::modes::PassOrFail;
use crate::process::Invocation;
use crate::puzzle::{Board, Case};
use crate::quote::quote;

/// Their answers stay well within the limit on output.
const MAX_BOARDS: usize = 100_000;

/// The boards of one source.
struct Test {
    source: Source,
    boards: Vec<Board>,
}

/// What is said of one run.
struct RunSummary {
    /// None if the run was correct.
    fault_kind: Option<FaultKind>,
    text: String,
}

pub fn retry(input: Input, invocation: Invocation, console: &mut Console) -> Result<PassOrFail> {
    // All are read first, so that a bad file is found before the program starts.
    let mut tests = Vec::new();
    for source in input.sources {
        tests.push(read(source, input.format, console)?);
    }

    let mut program = Program::new(invocation);
    let mut tally = Tally::default();
    let mut first_diagnosis = None;
    let mut untried = tests.len();
    for (number, test) in (1..).zip(&tests) {
        console.show_progress(format_args!("run {number} of {}", tests.len()));
        let cases = Case::numbered(test.boards.iter().copied());
        let run = program.run(&Case::input_of(&cases))?;
        untried -= 1;
        let summary = match cases[..] {
            [case] => judge_one(&run, case),
            _ => judge_several(&run, &cases),
        };
        if let Some(kind) = summary.fault_kind {
            tally.add(kind);
        }
        show_verdict(test, &run, &summary, console);
        if summary.fault_kind.is_some() && first_diagnosis.is_none() {
            let diagnosis = show_and_diagnose(&run, &cases, &mut program, console)?;
            first_diagnosis = Some((&test.source, diagnosis));
        } else {
            show_output(&run, length_for(&cases), console);
        }
        // Until a run fails, the exit code depends on the rest, even if nobody reads the report.
        if tally.failures() > 0 && !program.may_run_again(console) {
            break;
        }
    }

    if program.has_survivor {
        let left = with_untried(untried, "runs");
        console.report(format_args!("Stopped{left}: {STILL_RUNNING}.\n"));
    }
    if let Some((source, diagnosis)) = first_diagnosis {
        let command = command_line::for_the_full_test(&program.invocation);
        let why = if diagnosis.is_proven {
            ""
        } else {
            ", which can prove a cause"
        };
        console.report(format_args!("To test all 120 boards{why}: {command}\n"));
        if tests.len() > 1 {
            console.report(format_args!("The first run that failed was on {source}."));
        }
        console.report(format_args!("{diagnosis}\n"));
    }
    Ok(tally.conclude(tests.len(), untried, console))
}

/// Shows now what the diagnosis refers to, so that no run's output has to stay in memory until
/// the report ends.
fn show_and_diagnose(
    run: &Run,
    cases: &[Case],
    program: &mut Program,
    console: &mut Console,
) -> Result<Diagnosis> {
    if let [case] = *cases {
        show_output(run, length_for(cases), console);
        console.print(drawing(run, case));
        console.flush();
        return Ok(one_board::diagnose(run, case).with(hidden_error(run)));
    }
    let found = many_boards::diagnose(run, cases, program, console)?;
    if let Some(failure_alone) = found.failure_alone {
        console.report("");
        failure_alone.show(&program.invocation, console);
        return Ok(found.diagnosis.with(hidden_error(&failure_alone.run)));
    }
    show_output(run, length_for(cases), console);
    Ok(found.diagnosis.with(hidden_error(run)))
}

fn read(source: Source, format: Format, console: &mut Console) -> Result<Test> {
    let sources = vec![source.clone()];
    let mut batches = Boards::new(Input { sources, format });
    let mut boards = Vec::new();
    while let Some(batch) = batches.next(console)? {
        boards.extend(batch.boards);
        ensure!(
            boards.len() <= MAX_BOARDS,
            "{source}: found over {MAX_BOARDS} boards, too many for one run; split the file, or use --check"
        );
    }
    ensure!(
        !boards.is_empty(),
        "{source}: found no boards, expected at least one to give to the program"
    );
    Ok(Test { source, boards })
}

fn judge_one(run: &Run, case: Case) -> RunSummary {
    match judge(run, case) {
        Some(fault) => RunSummary::failed(fault.kind, fault.to_string()),
        None => RunSummary::correct(),
    }
}

fn judge_several(run: &Run, cases: &[Case]) -> RunSummary {
    let wrong_line = first_wrong_line(run, cases);
    let mut summary = if let Some(fault) = bad_ending(run) {
        RunSummary::failed(fault.kind, fault.to_string())
    } else if let Some(wrong) = &wrong_line {
        RunSummary::failed(wrong.fault.kind, wrong.fault.kind.name().into())
    } else {
        return RunSummary::correct();
    };

    if let Some(answers) = count_answers(run) {
        let answered = format!("answered {answers} of {} boards", cases.len());
        if summary.fault_kind == Some(FaultKind::NoOutput) {
            // "no output" would be untrue of a run that gave some of the answers.
            summary.text = answered;
        } else if answers < cases.len() {
            summary.text += &format!("\n{answered}");
        }
    }
    if let Some(wrong) = wrong_line {
        summary.text += &format!("\nfirst wrong answer: {}: {}", wrong.case, wrong.fault);
    }
    summary
}

impl RunSummary {
    fn correct() -> Self {
        Self {
            fault_kind: None,
            text: "correct".into(),
        }
    }

    fn failed(kind: FaultKind, text: String) -> Self {
        Self {
            fault_kind: Some(kind),
            text,
        }
    }
}

fn show_verdict(test: &Test, run: &Run, summary: &RunSummary, console: &mut Console) {
    let given = match &test.boards[..] {
        [board] => format!("input {}", quote(board.judge_format())),
        boards => format!("{} boards", boards.len()),
    };
    // The program got a cleaned copy, so a pass says nothing of the file's own bytes.
    console.report(format_args!(
        "{}: {given}, given in the judge format",
        test.source
    ));
    console.report(format_args!("verdict: {}", summary.text));
    console.report(format_args!("time: {:.3} s", run.time.as_secs_f64()));
}

fn length_for(cases: &[Case]) -> Length {
    match cases {
        [_] => Length::Whole,
        _ => Length::Shortened,
    }
}

fn show_output(run: &Run, length: Length, console: &mut Console) {
    transcript::print(run, length, console);
    console.report("");
}
