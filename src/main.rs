//! Runs the mode that was asked for, and turns its outcome into an exit code.

mod cli;
mod console;
mod input;
mod modes;
mod process;
mod puzzle;

use std::process::ExitCode;

use anyhow::Result;

use cli::Mode;
use console::Console;
use modes::Verdict;

const FAILED: u8 = 1;
const FAULT: u8 = 2;

fn main() -> ExitCode {
    let console = &mut Console::new();
    let outcome = dispatch(console);
    // Answers lost to a full disk matter more than a bad board.
    match console.finish().and(outcome) {
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::Failed) => ExitCode::from(FAILED),
        Err(error) => {
            console.error(error);
            ExitCode::from(FAULT)
        }
    }
}

fn dispatch(console: &mut Console) -> Result<Verdict> {
    match cli::parse()? {
        Mode::Solve(boards) => modes::solve(boards, console)?,
        Mode::Explain(boards) => modes::explain(boards, console)?,
        Mode::Check(answers, boards) => return modes::check(answers, boards, console),
        Mode::Run(program) => return modes::run(*program, console),
        Mode::All => modes::all(console),
        Mode::WriteCases(folder) => modes::write_cases(&folder, console)?,
        Mode::Help(text) => console.print_help(&text),
    }
    Ok(Verdict::Passed)
}
