//! `--run`: starts another program as a judge does. With nothing named, it runs once for each
//! of the 120 boards, and the report leads to the bug. `retry` runs named boards and files.

mod cannot_start;
mod command_line;
mod crash;
mod diagnosis;
mod failure;
mod fault;
mod findings;
mod marks;
mod notes;
mod printed;
mod program;
mod retry;
mod style;
mod tally;
mod transcript;

use anyhow::Result;

use super::Verdict;
use crate::console::Console;
use crate::process::Invocation;
use crate::puzzle::Case;
use findings::Findings;
use program::Program;
pub use retry::retry;

pub fn run(invocation: Invocation, console: &mut Console) -> Result<Verdict> {
    let mut program = Program::new(invocation);
    let cases = Case::all();
    let mut findings = Findings::default();
    for &case in &cases {
        console.show_progress(format_args!("case {} of {}", case.number, cases.len()));
        let run = program.run(&case.board.judge_format())?;
        findings.record(case, run, console);
        if findings.has_timed_out_too_often() || !program.may_run_again(console) {
            break;
        }
    }

    let untried = cases.len() - findings.cases_tried();
    if let Some(simplest) = &findings.simplest {
        findings.report_failures(simplest, &mut program, untried, console)?;
    } else {
        notes::report(&mut program, &cases, &findings, console)?;
    }
    Ok(findings.tally.conclude(cases.len(), untried, console))
}
