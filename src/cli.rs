//! The command line and its help text.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::input::{Format, Input, Source};
use crate::process::{DEFAULT_TIME_LIMIT, Invocation};

const RULES: &str = "\
Solves the Lanqiao Cup 2016 card swap puzzle (卡片换位).

A board is two lines of three cells: one A, one B, three * and one blank (a
space). A move slides a card into the blank from above, below, left or
right. For each board, prints the fewest moves after which A stands where B
began and B where A began. The other cards and the blank may end anywhere.";

const AFTER_THE_OPTIONS: &str = "\
Examples:
  These two boards give 17 and 12:
    * A
    **B
    A B
    ***
  Test your own program, and read the likely cause or next step near the end:
    cardswap --run ./mine
    cardswap --time-limit 5 --run python mine.py
  Then retry one board, or one file, as you mend it:
    cardswap \"A**/_B*\" --run ./mine
    cardswap sample.in --run ./mine

With --strict --check, each answer stands alone on its line, with no spaces,
and ends in LF or CRLF. The last line end may be missing, and empty lines may
follow. Answers that pass only without --strict get exit code 2: save them
one to a line in plain ASCII, or leave out --strict.

Exit codes:
  0  success, perhaps with warnings
  1  --run or --check found a fault in the other program
  2  bad input or usage, a failed read or write, or a program that cannot start";

pub enum Mode {
    Solve(Input),
    Explain(Input),
    Check(Source, Input),
    Run(Invocation),
    Retry(Input, Invocation),
    All,
    WriteCases(PathBuf),
    /// The text of `--help` or `--version`, which clap hands over as an error.
    Help(clap::Error),
}

#[derive(Parser)]
#[command(version, about = RULES, after_help = AFTER_THE_OPTIONS)]
struct Cli {
    /// Files of boards, or boards like "A**/_B*"; none, or -, is stdin
    #[arg(value_name = "FILE")]
    sources: Vec<Source>,

    /// Require the exact judge format for boards; with --check, also one answer to a line
    #[arg(long)]
    strict: bool,

    /// Draw one shortest solution for each board
    #[arg(long, group = "mode")]
    explain: bool,

    /// Test a program on each FILE, or else on all 120 boards; everything after --run is its command
    #[arg(
        long,
        group = "mode",
        num_args = 1..,
        allow_hyphen_values = true,
        value_names = ["PROGRAM", "ARG"]
    )]
    run: Vec<OsString>,

    /// Wall time for each run of the program; goes before --run [default: 2]
    #[arg(
        long,
        requires = "run",
        conflicts_with_all = ["explain", "check", "all", "write_cases"],
        value_name = "SECONDS",
        allow_negative_numbers = true,
        value_parser = seconds
    )]
    time_limit: Option<Duration>,

    /// Check saved answers in OUTPUT (a file, or -); without --strict, ignores spacing and line breaks
    #[arg(long, group = "mode", value_name = "OUTPUT")]
    check: Option<Source>,

    /// Print all 120 boards in the judge format
    #[arg(long, group = "mode", conflicts_with_all = ["sources", "strict"])]
    all: bool,

    /// Write judge data: 1.in and 1.out to 120.in and 120.out
    #[arg(long, group = "mode", conflicts_with_all = ["sources", "strict"], value_name = "DIR")]
    write_cases: Option<PathBuf>,
}

/// The mode that was asked for. On a usage error, clap explains it and exits with code 2.
pub fn parse() -> Result<Mode> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage_error) if usage_error.use_stderr() => usage_error.exit(),
        Err(text) => return Ok(Mode::Help(text)),
    };
    let names_sources = !cli.sources.is_empty();
    let sources = if names_sources {
        cli.sources
    } else {
        vec![Source::Stdin]
    };
    ensure!(
        cli.check != Some(Source::Stdin) || !sources.contains(&Source::Stdin),
        "stdin cannot hold both the answers and the boards; name a file for one of them"
    );
    let format = if cli.strict {
        Format::Strict
    } else {
        Format::Forgiving
    };
    let input = Input { sources, format };
    Ok(if cli.all {
        Mode::All
    } else if let Some(folder) = cli.write_cases {
        Mode::WriteCases(folder)
    } else if cli.explain {
        Mode::Explain(input)
    } else if let Some(output) = cli.check {
        Mode::Check(output, input)
    } else if let [name, arguments @ ..] = &cli.run[..] {
        let invocation = Invocation {
            name: name.into(),
            arguments: arguments.into(),
            time_limit: cli.time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
        };
        if names_sources {
            Mode::Retry(input, invocation)
        } else if cli.strict {
            let text = "--strict needs a file to read before --run";
            Cli::command()
                .error(ErrorKind::MissingRequiredArgument, text)
                .exit()
        } else {
            Mode::Run(invocation)
        }
    } else {
        Mode::Solve(input)
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a number of seconds above zero, such as 0.5")
}
