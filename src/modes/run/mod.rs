//! `--run`: starts another program once for each board, as the contest does, and names the
//! board to debug.

mod crash;
mod fault;
mod findings;
mod program;
mod styles;

use anyhow::Result;

use super::Verdict;
use super::case::Case;
use crate::cli::Invocation;
use crate::console::Console;
use findings::Findings;
use program::Program;

const MAX_LISTED: usize = 10;
const MAX_TIMEOUTS: usize = 3;

pub fn run(invocation: Invocation, console: &mut Console) -> Result<Verdict> {
    let mut program = Program::new(invocation);
    let cases = Vec::from_iter(Case::all());
    let mut findings = Findings::default();
    for &case in &cases {
        console.show_progress(format_args!("case {} of {}", case.number, cases.len()));
        let outcome = program.run(&case.board.judge_format())?;
        let fault = fault::judge(&outcome, case);
        findings.record(case, outcome, fault.as_ref());
        if let (Some(fault), ..=MAX_LISTED) = (fault, findings.failures()) {
            console.report(format_args!("{case}: {fault}"));
        }
        if findings.timeouts() == MAX_TIMEOUTS || !console.is_open() {
            break;
        }
    }

    if let Some(summary) = findings.summary(cases.len()) {
        console.report(summary);
        return Ok(Verdict::Failed);
    }
    styles::try_all(&mut program, &cases, console)?;
    console.report(format_args!("all {} correct", cases.len()));
    Ok(Verdict::Passed)
}
