//! Runs the mode that was asked for, and turns its outcome into an exit code.
//! To follow a board from stdin to its answer, start at `modes/solve.rs`.

mod cli;
mod console;
mod input;
mod modes;
mod output;
mod process;
mod puzzle;
mod quote;

use std::process::ExitCode;

use anyhow::Result;

use cli::Mode;
use console::Console;
use input::Boards;
use modes::PassOrFail;

/// The program under test has a fault.
const EXIT_FAILED: u8 = 1;
/// We could not do what was asked.
const EXIT_ERROR: u8 = 2;

pub fn main() -> ExitCode {
    let console = &mut Console::new();
    let outcome = dispatch(console);
    // Answers lost to a full disk matter more than a bad board.
    match console.finish().and(outcome) {
        Ok(PassOrFail::Passed) => ExitCode::SUCCESS,
        Ok(PassOrFail::Failed) => ExitCode::from(EXIT_FAILED),
        Err(error) => {
            console.error(error);
            ExitCode::from(EXIT_ERROR)
        }
    }
}

fn dispatch(console: &mut Console) -> Result<PassOrFail> {
    match cli::parse()? {
        Mode::Solve(input) => modes::solve(Boards::new(input), console)?,
        Mode::Explain(input) => modes::explain(Boards::new(input), console)?,
        Mode::Check(answers, input) => return modes::check(answers, input, console),
        Mode::Run(invocation) => return modes::run(invocation, console),
        Mode::Retry(input, invocation) => return modes::retry(input, invocation, console),
        Mode::All => modes::all(console),
        Mode::WriteCases(folder) => modes::write_cases(&folder, console)?,
        Mode::Help(text) => console.print_help(&text),
    }
    Ok(PassOrFail::Passed)
}
