//! `--run`: starts another program as a judge does. With nothing named, it tests the 120 boards,
//! one per run, and the report leads to the bug. `retry` runs named boards and files.

mod bytes;
mod cannot_start;
mod command_line;
mod crash;
mod diagnosis;
mod failed_run;
mod fault;
mod full_test;
mod marks;
mod notes;
mod printed;
mod program;
mod retry;
mod style;
mod tally;
mod transcript;

use anyhow::Result;

use super::PassOrFail;
use crate::console::Console;
use crate::process::Invocation;
use crate::puzzle::Case;
use full_test::FullTest;
use program::Program;
pub use retry::retry;

pub fn run(invocation: Invocation, console: &mut Console) -> Result<PassOrFail> {
    let mut program = Program::new(invocation);
    let cases = Case::all();
    let mut full_test = FullTest::default();
    for &case in &cases {
        console.show_progress(format_args!("case {} of {}", case.number, cases.len()));
        let run = program.run(&case.board.judge_format())?;
        full_test.record(case, run, console);
        if full_test.has_timed_out_too_often() || !program.may_run_again(console) {
            break;
        }
    }

    let untried = cases.len() - full_test.cases_tried();
    if let Some(simplest) = &full_test.simplest {
        full_test.report_failures(simplest, &mut program, untried, console)?;
    } else {
        let has_warned = notes::report(&mut program, &cases, &full_test, console)?;
        full_test.tally.is_wrong_on_many_boards = has_warned;
    }
    Ok(full_test.tally.conclude(cases.len(), untried, console))
}
