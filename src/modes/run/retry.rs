//! Boards or files before `--run`: each is one run, as one test is on a judge.

use anyhow::{Result, ensure};

use super::fault::{FaultKind, bad_ending, count_answers, first_wrong_line, judge};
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
/// So a pass says nothing of the very bytes of the file.
const CLEANED: &str = "given in the judge format";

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
        let (fault, length) = match cases[..] {
            [case] => (report_on_one(source, case, &run, console), Length::Whole),
            _ => (
                report_on_several(source, &cases, &run, console),
                Length::Shortened,
            ),
        };
        if let Some(kind) = fault {
            tally.add(kind);
            first_failure.get_or_insert((source, next_step::after(&run)));
        }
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

fn report_on_one(
    source: &Source,
    case: Case,
    run: &Run,
    console: &mut Console,
) -> Option<FaultKind> {
    let input = quote(case.board.judge_format());
    console.report(format_args!("{source}: input {input}, {CLEANED}"));
    let fault = judge(run, case);
    match &fault {
        Some(fault) => console.report(format_args!("verdict: {fault}")),
        None => console.report("verdict: correct"),
    }
    fault.map(|fault| fault.kind)
}

fn report_on_several(
    source: &Source,
    cases: &[Case],
    run: &Run,
    console: &mut Console,
) -> Option<FaultKind> {
    let wrong_line = first_wrong_line(run, cases);
    let (mut verdict, kind) = match (bad_ending(run), &wrong_line) {
        (Some(fault), _) => (fault.to_string(), Some(fault.kind)),
        (None, Some((_, fault))) => (fault.kind.name().into(), Some(fault.kind)),
        (None, None) => ("correct".into(), None),
    };
    let boards = cases.len();
    if let Some(answers) = count_answers(run).filter(|&answers| answers < boards) {
        let answered = format!("answered {answers} of {boards} boards");
        verdict = match kind {
            Some(FaultKind::NoOutput) => answered,
            _ => format!("{verdict}\n{answered}"),
        };
    }
    console.report(format_args!(
        "{source}: {boards} boards, {CLEANED}\nverdict: {verdict}"
    ));
    if let Some((case, fault)) = wrong_line {
        console.report(format_args!("first wrong answer: {case}: {fault}"));
    }
    kind
}
