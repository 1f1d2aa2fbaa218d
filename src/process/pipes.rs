//! The stdout and stderr of a running program. Each is read by a thread of its own, which is
//! never joined: a process that the program started can hold a pipe open for ever.

use std::io::{self, ErrorKind, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::stream::Stream;

const MAX_WAITING_CHUNKS: usize = 16;

#[derive(Clone, Copy)]
enum Output {
    Stdout,
    Stderr,
}

/// What one read brought. No bytes mean the end.
type Chunk = (Output, io::Result<Vec<u8>>);

/// Takes in stderr, a chunk at a time.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]);

pub struct Pipes<'a> {
    pub stdout: Stream,
    stderr: Sink<'a>,
    pub stdout_has_ended: bool,
    stderr_has_ended: bool,
    chunks: Receiver<Chunk>,
}

impl<'a> Pipes<'a> {
    /// Starts to drain both outputs.
    pub fn connect(child: &mut Child, sink: Sink<'a>) -> io::Result<Self> {
        let not_connected = || io::Error::other("its streams are not connected");
        let stdout = child.stdout.take().ok_or_else(not_connected)?;
        let stderr = child.stderr.take().ok_or_else(not_connected)?;

        let (sender, chunks) = mpsc::sync_channel(MAX_WAITING_CHUNKS);
        let other_sender = sender.clone();
        thread::Builder::new().spawn(move || drain(stdout, Output::Stdout, sender))?;
        thread::Builder::new().spawn(move || drain(stderr, Output::Stderr, other_sender))?;
        Ok(Self {
            stdout: Stream::default(),
            stderr: sink,
            stdout_has_ended: false,
            stderr_has_ended: false,
            chunks,
        })
    }

    pub fn have_ended(&self) -> bool {
        self.stdout_has_ended && self.stderr_has_ended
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
    /// pipe open, so this must give up at some point. It counts turns rather than time, since on
    /// a busy machine a time limit would cut off real output.
    pub fn read_the_rest(&mut self) -> io::Result<()> {
        /// A turn takes in one chunk, or pauses. The queue and a full pipe hold about 20 chunks.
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
            Ok((output, bytes)) => self.take_in(output, &bytes?),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(patience),
        }
        Ok(())
    }

    fn take_in(&mut self, output: Output, bytes: &[u8]) {
        match (output, bytes) {
            (Output::Stdout, []) => self.stdout_has_ended = true,
            (Output::Stderr, []) => self.stderr_has_ended = true,
            (Output::Stdout, _) => self.stdout.take_in(bytes),
            (Output::Stderr, _) => (self.stderr)(bytes),
        }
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
