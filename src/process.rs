//! One run of another program, which ends by its time limit and in bounded memory whatever
//! the program does. The program stays in our process group, so Ctrl-C reaches it too.
//!
//! A thread drains each output stream, or a program that fills one would block. Neither is
//! ever joined: a process that the program started can hold a pipe open for ever.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

pub const MAX_OUTPUT_MIB: usize = 1;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
const STDERR_TAIL: usize = 2048;

pub enum Outcome {
    Succeeded {
        stdout: Vec<u8>,
    },
    Crashed {
        status: ExitStatus,
        stdout: Vec<u8>,
        stderr_tail: Vec<u8>,
    },
    /// If it `had_exited`, some process that it started was still holding its stdout open.
    TimedOut {
        limit: Duration,
        had_exited: bool,
    },
    Flooded {
        stdout: Vec<u8>,
    },
}

/// Gives `input` to a new process. It must be small enough to fit a pipe: 4 KiB always does.
pub fn run(command: &mut Command, input: &[u8], limit: Duration) -> io::Result<Outcome> {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn()?;
    let outcome = watch(&mut child, input, limit);
    // Both do nothing if the program has exited and been reaped.
    child.kill()?;
    child.wait()?;
    outcome
}

fn watch(child: &mut Child, input: &[u8], limit: Duration) -> io::Result<Outcome> {
    let start = Instant::now();
    let time_left = || limit.saturating_sub(start.elapsed());
    let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
        return Err(io::Error::other("its streams are not connected"));
    };
    // A program may exit without reading, which breaks this pipe. Its output speaks for it.
    let _ = stdin.write_all(input);
    drop(stdin);

    let tail = Arc::new(Mutex::new(Vec::new()));
    let shared_tail = Arc::downgrade(&tail);
    let stdout_end = in_background(move || read_start(stdout))?;
    let stderr_end = in_background(move || keep_tail(stderr, &shared_tail))?;

    let timed_out = |had_exited| Ok(Outcome::TimedOut { limit, had_exited });
    let Ok(stdout) = stdout_end.recv_timeout(time_left()) else {
        return timed_out(child.try_wait()?.is_some());
    };
    let stdout = stdout?;
    if stdout.len() > MAX_OUTPUT {
        return Ok(Outcome::Flooded { stdout });
    }
    // The end of its output is not the end of the program.
    match wait_for_exit(child, time_left())? {
        None => timed_out(false),
        Some(status) if status.success() => Ok(Outcome::Succeeded { stdout }),
        Some(status) => {
            let _ = stderr_end.recv_timeout(time_left());
            let stderr_tail = tail.lock().map(|tail| tail.clone()).unwrap_or_default();
            Ok(Outcome::Crashed {
                status,
                stdout,
                stderr_tail,
            })
        }
    }
}

fn in_background<T: Send + 'static>(
    job: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || drop(sender.send(job())))?;
    Ok(receiver)
}

/// All of the stream, or as much as shows that it is too long.
fn read_start(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    stream.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut start)?;
    Ok(start)
}

/// Keeps the last bytes of the stream, until it ends or nobody wants them any more.
fn keep_tail(mut stream: impl Read, tail: &Weak<Mutex<Vec<u8>>>) {
    let mut chunk = [0; 4096];
    loop {
        let length = match stream.read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(length) => length,
        };
        let Some(tail) = tail.upgrade() else { return };
        let Ok(mut tail) = tail.lock() else { return };
        tail.extend_from_slice(&chunk[..length]);
        let excess = tail.len().saturating_sub(STDERR_TAIL);
        tail.drain(..excess);
    }
}

/// The standard library has no wait with a deadline, so this polls. The exit usually follows
/// the end of the output by microseconds, less than the shortest sleep, so it yields at first.
fn wait_for_exit(child: &mut Child, patience: Duration) -> io::Result<Option<ExitStatus>> {
    const YIELDING: Duration = Duration::from_millis(1);
    const LONGEST_PAUSE: Duration = Duration::from_millis(10);
    let start = Instant::now();
    loop {
        let (waited, status) = (start.elapsed(), child.try_wait()?);
        if status.is_some() || waited >= patience {
            return Ok(status);
        } else if waited < YIELDING {
            thread::yield_now();
        } else {
            thread::sleep((waited / 8).min(LONGEST_PAUSE));
        }
    }
}
