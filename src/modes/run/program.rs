//! The program under test, from one run to the next.

use std::env;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::cannot_start;
use super::marks::{Marks, Parting};
use crate::console::Console;
use crate::process::{self, Ending, Invocation, Stream};
use crate::quote::show_path;

pub const STILL_RUNNING: &str =
    "a process that the program started is still running; end it yourself";
/// With these, `-fsanitize=address` gives the line of an abort too, and a leak fails no program.
const SANITIZER_OPTIONS: &str = "handle_abort=1:handle_sigill=1:detect_leaks=0";

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Stream,
    /// Without the marks.
    pub stderr: Stream,
    pub marks: Marks,
}

pub struct Program {
    pub invocation: Invocation,
    command: Command,
    has_timed_out: bool,
    /// Some process has outlived a run that was stopped.
    pub has_survivor: bool,
}

impl Program {
    pub fn new(invocation: Invocation) -> Self {
        let mut command = invocation.command();
        if env::var_os("ASAN_OPTIONS").is_none() {
            command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        }
        Self {
            command,
            invocation,
            has_timed_out: false,
            has_survivor: false,
        }
    }

    pub fn run(&mut self, input: &str) -> Result<Run> {
        let limit = self.invocation.time_limit;
        let mut parting = Parting::default();
        let sink = &mut |chunk: &[u8]| parting.take_in(chunk);
        let stdin = process::input_file(input.as_bytes())?;
        let child = process::start(&mut self.command, stdin)
            .map_err(|error| cannot_start::explain(&self.invocation, error))?;
        let outcome = process::finish(child, limit, sink).map_err(|error| {
            let name = show_path(&self.invocation.name);
            anyhow!("{name}: it started, but its run could not be followed to the end: {error}")
        })?;
        let ending = outcome.ending;
        self.has_survivor |= outcome.has_survivor;
        // The very first timeout may be a virus scanner holding up a new program.
        if ending.is_timeout() && !self.has_timed_out && !self.has_survivor {
            self.has_timed_out = true;
            // Megabytes of output need not stay in memory during the second run.
            drop((outcome, parting));
            return self.run(input);
        }
        let (marks, stderr) = parting.finish();
        Ok(Run {
            ending,
            time: outcome.time,
            stdout: outcome.stdout,
            stderr,
            marks,
        })
    }

    /// Not while a process from an earlier run is left, as it could slow the next one. And not
    /// once stdout has closed, as nobody would see the result.
    pub fn may_run_again(&self, console: &Console) -> bool {
        !self.has_survivor && console.is_open()
    }
}
