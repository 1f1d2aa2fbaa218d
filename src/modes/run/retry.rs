//! Boards or files before `--run`: each is one run, as one test is on a judge.

use anyhow::{Result, ensure};

use super::fault::{Fault, FaultKind, bad_ending, count_answers, first_wrong_line, judge};
use super::next_step;
use super::program::{Program, STILL_RUNNING};
use super::tally::Tally;
use super::transcript::{self, Length};
use crate::console::Console;
use crate::input::{Boards, Format, Input, Source};
use crate::modes::Verdict;
use crate::process::{Invocation, Run};
use crate::puzzle::{Board, Case};
use crate::quote::quote;

/// Their answers stay well within the limit on output.
const MAX_BOARDS: usize = 100_000;

pub fn retry(input: Input, invocation: Invocation, console: &mut Console) -> Result<Verdict> {
    // All are read first, so that a bad file is found before the program starts.
    let mut tests = Vec::new();
    for source in &input.sources {
        tests.push((source, read(source, input.format, console)?));
    }

    let mut program = Program::new(invocation);
    let mut tally = Tally::default();
    let mut first_failure = None;
    for (number, (source, boards)) in (1..).zip(&tests) {
        console.show_progress(format_args!("run {number} of {}", tests.len()));
        let cases = Case::numbered(boards.iter().copied());
        let run = program.run(&Case::input_of(&cases))?;
        let (given, (kind, verdict), length) = if let [case] = cases[..] {
            let input = format!("input {}", quote(case.board.judge_format()));
            (input, verdict_of(judge(&run, case)), Length::Whole)
        } else {
            let boards = format!("{} boards", cases.len());
            (boards, verdict_on_several(&run, &cases), Length::Shortened)
        };
        if let Some(kind) = kind {
            tally.add(kind);
            first_failure.get_or_insert((source, next_step::after(&run)));
        }
        // The file was cleaned, so a pass says nothing of its very bytes.
        console.report(format_args!("{source}: {given}, given in the judge format"));
        console.report(format_args!("verdict: {verdict}"));
        console.report(format_args!("time: {:.3} s", run.time.as_secs_f64()));
        transcript::print(&run, length, console);
        console.report("");

        if program.has_survivor {
            let untried = tests.len() - number;
            console.report(format_args!(
                "Stopped with {untried} of the runs not tried: {STILL_RUNNING}.\n"
            ));
        }
        if !program.may_run_again(console) {
            break;
        }
    }
    if let Some((source, step)) = first_failure {
        console.report(format_args!("next step: for {source}, {step}\n"));
    }
    Ok(tally.conclude(tests.len(), console))
}

fn read(source: &Source, format: Format, console: &mut Console) -> Result<Vec<Board>> {
    let sources = vec![source.clone()];
    let (mut boards, mut all) = (Boards::new(Input { sources, format }), Vec::new());
    while let Some(batch) = boards.next(console)? {
        all.extend(batch.boards);
        ensure!(
            all.len() <= MAX_BOARDS,
            "{source}: found over {MAX_BOARDS} boards, too many for one run; split the file, or use --check"
        );
    }
    ensure!(
        !all.is_empty(),
        "{source}: found no boards, expected at least one to give to the program"
    );
    Ok(all)
}

fn verdict_of(fault: Option<Fault>) -> (Option<FaultKind>, String) {
    match fault {
        Some(fault) => (Some(fault.kind), fault.to_string()),
        None => (None, "correct".into()),
    }
}

fn verdict_on_several(run: &Run, cases: &[Case]) -> (Option<FaultKind>, String) {
    let wrong_line = first_wrong_line(run, cases);
    let (kind, mut verdict) = match (bad_ending(run), &wrong_line) {
        (None, Some((_, fault))) => (Some(fault.kind), fault.kind.name().into()),
        (ending, _) => verdict_of(ending),
    };
    if let Some(answers) = count_answers(run).filter(|&answers| answers < cases.len()) {
        let answered = format!("answered {answers} of {} boards", cases.len());
        verdict = match kind {
            Some(FaultKind::NoOutput) => answered,
            _ => format!("{verdict}\n{answered}"),
        };
    }
    if let Some((case, fault)) = wrong_line {
        verdict += &format!("\nfirst wrong answer: {case}: {fault}");
    }
    (kind, verdict)
}
