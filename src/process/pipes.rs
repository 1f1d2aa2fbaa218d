//! The three pipes of a running program. Whatever may block has a thread of its own, and none
//! is ever joined: a process that the program started can hold a pipe open for ever.

use std::io::{self, ErrorKind, Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::stream::Stream;

/// So much input fits a pipe on every system, and is written without waiting.
const PIPE_ROOM: usize = 4096;
const MAX_WAITING_CHUNKS: usize = 16;

#[derive(Clone, Copy)]
enum Output {
    Stdout,
    Stderr,
}

/// What one read brought. No bytes mean the end.
type Chunk = (Output, io::Result<Vec<u8>>);

pub struct Pipes {
    pub stdout: Stream,
    pub stderr: Stream,
    chunks: Receiver<Chunk>,
}

impl Pipes {
    /// Sends `input` and closes stdin, and starts to drain both outputs.
    pub fn connect(child: &mut Child, input: &[u8]) -> io::Result<Self> {
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::Error::other("its streams are not connected"));
        };
        let (fits, input) = (input.len() <= PIPE_ROOM, input.to_owned());
        // A program may exit without reading, which breaks this pipe. Its output speaks for it.
        let mut send = move || drop(stdin.write_all(&input));
        if fits {
            send();
            drop(send);
        } else {
            thread::Builder::new().spawn(send)?;
        }

        let (sender, chunks) = mpsc::sync_channel(MAX_WAITING_CHUNKS);
        let other_sender = sender.clone();
        thread::Builder::new().spawn(move || drain(stdout, Output::Stdout, sender))?;
        thread::Builder::new().spawn(move || drain(stderr, Output::Stderr, other_sender))?;
        Ok(Self {
            stdout: Stream::default(),
            stderr: Stream::default(),
            chunks,
        })
    }

    pub fn have_ended(&self) -> bool {
        self.stdout.has_ended && self.stderr.has_ended
    }

    /// Takes in output until `is_done`, or for as long as `patience`.
    pub fn read_until(&mut self, patience: Duration, is_done: fn(&Self) -> bool) -> io::Result<()> {
        let start = Instant::now();
        while !is_done(self) && start.elapsed() < patience {
            self.receive(patience.saturating_sub(start.elapsed()))?;
        }
        Ok(())
    }

    /// Takes in what a program wrote before it ended. A process that it left behind may hold a
    /// pipe open, so this gives up too, but by turns: a clock would run out on a busy machine.
    pub fn read_the_rest(&mut self) -> io::Result<()> {
        /// Each takes a chunk or a pause. The queue and a full pipe hold about 20 chunks.
        const TURNS: usize = 128;
        for _ in 0..TURNS {
            if !self.have_ended() {
                self.receive(Duration::from_millis(1))?;
            }
        }
        Ok(())
    }

    fn receive(&mut self, patience: Duration) -> io::Result<()> {
        match self.chunks.recv_timeout(patience) {
            Ok((Output::Stdout, bytes)) => self.stdout.take_in(&bytes?),
            Ok((Output::Stderr, bytes)) => self.stderr.take_in(&bytes?),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(patience),
        }
        Ok(())
    }
}

/// Passes on what comes through the pipe, until it ends or the run is over.
fn drain(mut pipe: impl Read, output: Output, chunks: SyncSender<Chunk>) {
    let mut buffer = [0; 16 * 1024];
    loop {
        let bytes = match pipe.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.map(|length| buffer[..length].to_vec()),
        };
        let has_more = bytes.as_ref().is_ok_and(|bytes| !bytes.is_empty());
        if chunks.send((output, bytes)).is_err() || !has_more {
            return;
        }
    }
}
