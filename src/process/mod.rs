//! One run of another program, which ends by its time limit and in bounded memory whatever
//! the program does. The program stays in our process group, so Ctrl-C reaches it too.

mod input_file;
mod invocation;
mod pipes;
mod stream;
mod tree;

use std::fs::File;
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub use input_file::input_file;
pub use invocation::{DEFAULT_TIME_LIMIT, Invocation};
use pipes::{Pipes, Sink};
pub use stream::{FIRST_LINES, LAST_LINES, MAX_OUTPUT, MAX_OUTPUT_MIB, Stream};

/// How long the pipes may take to close after a stop, before we say that something survived it.
const STOP_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    /// It was still running at this time limit.
    TimedOut(Duration),
    /// It had exited by this time limit, but a process that it started held its stdout open.
    ChildHeldOutput(Duration),
    /// Its stdout went over `MAX_OUTPUT_MIB`.
    Flooded,
}

impl Ending {
    pub fn is_normal(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }

    pub fn is_timeout(self) -> bool {
        matches!(self, Self::TimedOut(_))
    }

    /// The status of a program that ended by itself, but not with exit code 0.
    pub fn crash(self) -> Option<ExitStatus> {
        match self {
            Self::Exited(status) if !status.success() => Some(status),
            _ => None,
        }
    }
}

pub struct Outcome {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Stream,
    /// It was stopped, yet some process still holds its output open.
    pub has_survivor: bool,
}

pub fn start(command: &mut Command, input: File) -> io::Result<Child> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command.stdin(input).spawn()
}

/// Sees the started program to its end.
pub fn finish(mut child: Child, limit: Duration, stderr: Sink) -> io::Result<Outcome> {
    let outcome = watch(&mut child, limit, stderr);
    if outcome.is_err() {
        tree::end(&mut child)?;
    }
    outcome
}

fn watch(child: &mut Child, limit: Duration, stderr: Sink) -> io::Result<Outcome> {
    let start = Instant::now();
    let time_left = || limit.saturating_sub(start.elapsed());
    let mut pipes = Pipes::connect(child, stderr)?;
    pipes.read_until(time_left(), |pipes| {
        pipes.stdout_has_ended || pipes.stdout.is_cut
    })?;
    let status = if pipes.stdout_has_ended {
        // The end of its output is not the end of the program.
        wait_for_exit(child, &mut pipes, time_left())?
    } else {
        None
    };
    let time = start.elapsed();

    let ending = match status {
        Some(status) => {
            pipes.read_the_rest()?;
            Ending::Exited(status)
        }
        None => stop(child, &mut pipes, limit)?,
    };
    let was_stopped = status.is_none();
    let has_survivor = was_stopped && !pipes.have_ended();
    Ok(Outcome {
        ending,
        time,
        stdout: pipes.stdout,
        has_survivor,
    })
}

fn stop(child: &mut Child, pipes: &mut Pipes, limit: Duration) -> io::Result<Ending> {
    let was_running = tree::end(child)?;
    pipes.read_until(STOP_PATIENCE, Pipes::have_ended)?;
    pipes.read_the_rest()?;
    // After an exit right at the limit, we see stdout close a moment later. Only a pipe that is
    // still open now can be blamed on a child.
    Ok(if pipes.stdout.is_cut {
        Ending::Flooded
    } else if was_running || pipes.stdout_has_ended {
        Ending::TimedOut(limit)
    } else {
        Ending::ChildHeldOutput(limit)
    })
}

/// The standard library has no wait with a deadline, so this polls. The exit usually follows
/// the end of the output by microseconds, less than the shortest sleep, so it yields at first.
fn wait_for_exit(
    child: &mut Child,
    pipes: &mut Pipes,
    patience: Duration,
) -> io::Result<Option<ExitStatus>> {
    const YIELDING: Duration = Duration::from_millis(1);
    const LONGEST_PAUSE: Duration = Duration::from_millis(10);
    let start = Instant::now();
    loop {
        let waited = start.elapsed();
        let status = child.try_wait()?;
        if status.is_some() || waited >= patience {
            return Ok(status);
        } else if waited < YIELDING {
            thread::yield_now();
        } else {
            pipes.read_until((waited / 8).min(LONGEST_PAUSE), |_| false)?;
        }
    }
}
