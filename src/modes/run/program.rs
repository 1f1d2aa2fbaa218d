//! The program under test, from one run to the next.

use std::process::Command;

use anyhow::Result;

use super::cannot_start;
use crate::console::Console;
use crate::process::{self, Ending, Invocation, Run};

pub const STILL_RUNNING: &str = "a process that the program started is still running, and could slow other runs; end it yourself";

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
        let run = process::run(&mut self.command, input.as_bytes(), limit);
        let run = run.map_err(|error| cannot_start::explain(&self.invocation, error))?;
        self.has_survivor |= run.has_survivor;
        // The very first timeout may be a virus scanner holding up a new program.
        if matches!(run.ending, Ending::TimedOut(_)) && !self.has_timed_out && !self.has_survivor {
            self.has_timed_out = true;
            return self.run(input);
        }
        Ok(run)
    }

    /// Not while a process from an earlier run is left, as it could slow the next one. And not
    /// once stdout has closed, as nobody would see the result.
    pub fn may_run_again(&self, console: &Console) -> bool {
        !self.has_survivor && console.is_open()
    }
}
