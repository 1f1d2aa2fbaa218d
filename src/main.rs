//! Connects the reader to the chosen output, and turns the outcome into an exit code.

mod cli;
mod input;
mod output;
mod puzzle;

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;

use cli::Cli;
use input::{Event, Run, Source, Tokens, read_boards};
use output::{Check, Counts, Explain, Verdict, is_closed_pipe, print_all, write_error};

const CHECK_FAILED: u8 = 1;
const FAULT: u8 = 2;

type Out = BufWriter<StdoutLock<'static>>;

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            match write_error(&error) {
                Some(cause) => say(&format!("<stdout>: cannot write: {cause}")),
                None => say(&error.to_string()),
            }
            ExitCode::from(FAULT)
        }
    }
}

fn run() -> Result<ExitCode> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage_error) if usage_error.use_stderr() => usage_error.exit(),
        Err(help_or_version) => {
            help_or_version.print()?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    let out = &mut BufWriter::new(io::stdout().lock());

    if cli.all {
        print_all(out)?;
    } else if cli.explain {
        let mut explain = Explain::new();
        read_sources(&cli, out, |_, run, out| Ok(explain.print(run.boards, out)?))?;
    } else if let Some(answers) = &cli.check {
        ensure!(
            *answers != Source::Stdin || !cli.sources.contains(&Source::Stdin),
            "stdin cannot hold both the answers and the boards; name a file for one of them"
        );
        prompt(answers, "type one answer for each board");
        let mut check = Check::new(Tokens::open(answers)?);
        let reading = read_sources(&cli, out, |file, run, out| check.compare(file, run, out));
        return Ok(match check.finish(reading, out)? {
            Verdict::Passed => ExitCode::SUCCESS,
            Verdict::Failed => ExitCode::from(CHECK_FAILED),
        });
    } else {
        let mut counts = Counts::new();
        read_sources(&cli, out, |_, run, out| Ok(counts.print(run.boards, out)?))?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Hands every board to `print`, whose output is flushed before any wait or message.
fn read_sources(
    cli: &Cli,
    out: &mut Out,
    mut print: impl FnMut(&Source, Run, &mut Out) -> Result<()>,
) -> Result<()> {
    let reading = cli.sources.iter().try_for_each(|source| {
        prompt(
            source,
            r#"type each board as two rows, like "* A" and "**B""#,
        );
        read_boards(source, source.open()?, cli.format(), |event| match event {
            Event::Boards(run) => print(source, run, out),
            Event::CaughtUp => Ok(out.flush()?),
            Event::Warning(warning) => {
                out.flush()?;
                say(&format!("{source}:{warning}"));
                Ok(())
            }
        })
    });
    // Answers lost to a full disk matter more than a bad board, and a closed pipe less.
    match out.flush().map_err(Into::into) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        flushed => reading.and(flushed),
    }
}

/// Tells a person at a terminal why the program is waiting.
fn prompt(source: &Source, request: &str) {
    if *source == Source::Stdin && io::stdin().is_terminal() {
        let end_key = if cfg!(windows) {
            "Ctrl-Z, Enter"
        } else {
            "Ctrl-D"
        };
        say(&format!("{request}; finish with {end_key}"));
    }
}

fn say(message: &str) {
    // `eprintln!` would panic if stderr is gone, and then there is nobody left to tell.
    let _ = io::stderr().write_all(format!("cardswap: {message}\n").as_bytes());
}
