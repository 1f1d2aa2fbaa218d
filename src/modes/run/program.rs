//! The program under test, from one run to the next.

use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::cannot_start;
use super::marks::{Marks, Parting};
use crate::console::Console;
use crate::process::{self, Ending, Invocation, Stream};

pub const STILL_RUNNING: &str = "a process that the program started is still running, and could slow other runs; end it yourself";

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
        Self {
            command: invocation.command(),
            invocation,
            has_timed_out: false,
            has_survivor: false,
        }
    }

    pub fn run(&mut self, input: &str) -> Result<Run> {
        let limit = self.invocation.time_limit;
        let mut parting = Parting::default();
        let sink = &mut |chunk: &[u8]| parting.take_in(chunk);
        let outcome = process::run(&mut self.command, input.as_bytes(), limit, sink);
        let outcome = outcome.map_err(|error| cannot_start::explain(&self.invocation, error))?;
        let ending = outcome.ending;
        self.has_survivor |= outcome.has_survivor;
        // The very first timeout may be a virus scanner holding up a new program.
        if ending.is_timeout() && !self.has_timed_out && !self.has_survivor {
            self.has_timed_out = true;
            // Megabytes of output need not stay in memory during the second run.
            drop((outcome, parting));
            return self.run(input);
        }
        let (marks, stderr) = parting.finish(ending);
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
