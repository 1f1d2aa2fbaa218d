//! Every rule about stdout and stderr.
//!
//! Printing returns no error. The first failed write closes the console, and later output is
//! dropped. A caller with more work to do asks `is_open` first, and `finish` reports the failure.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};

use anyhow::{Result, bail};

enum State {
    Open,
    /// Whoever reads stdout has had enough, as `head` does. That is no fault.
    PipeClosed,
    Failed(io::Error),
}

pub struct Console {
    stdout: BufWriter<StdoutLock<'static>>,
    state: State,
    /// The width of the progress line that stands on stderr, or 0.
    progress_width: usize,
}

impl Console {
    pub fn new() -> Self {
        Self {
            stdout: BufWriter::new(io::stdout().lock()),
            state: State::Open,
            progress_width: 0,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open)
    }

    /// Buffers `text` for stdout. Call `flush` before anything that may wait.
    pub fn print(&mut self, text: impl AsRef<[u8]>) {
        self.write(|stdout| stdout.write_all(text.as_ref()));
    }

    /// Prints a line of a report at once, as the next one may be slow to come.
    pub fn report(&mut self, line: impl Display) {
        self.write(|stdout| writeln!(stdout, "{line}"));
        self.flush();
    }

    /// Lets clap print, since it knows whether the terminal takes colours.
    pub fn print_help(&mut self, help: &clap::Error) {
        self.write(|_| help.print());
    }

    pub fn flush(&mut self) {
        self.write(Write::flush);
    }

    /// Appears after the answers printed so far. It is dropped if they could not be written.
    pub fn warn(&mut self, warning: impl Display) {
        self.flush();
        if self.is_open() {
            say(warning);
        }
    }

    pub fn error(&mut self, error: impl Display) {
        self.flush();
        say(error);
    }

    /// Tells a person at a terminal why the program is about to wait for stdin.
    pub fn prompt(&mut self, request: &str) {
        let end_key = if cfg!(windows) {
            "Ctrl-Z, Enter"
        } else {
            "Ctrl-D"
        };
        if io::stdin().is_terminal() {
            self.warn(format_args!("{request}; finish with {end_key}"));
        }
    }

    /// Keeps one line on stderr up to date, if that is a terminal. Any other output clears it.
    pub fn show_progress(&mut self, progress: impl Display) {
        if io::stderr().is_terminal() {
            // Padding wipes out what is left of a longer line.
            let width = self.progress_width;
            let progress = progress.to_string();
            let line = format!("{progress:width$}");
            to_stderr(&format!("\r{line}"));
            self.progress_width = line.len();
        }
    }

    /// Sends the last output, and fails if any that was wanted has been lost.
    pub fn finish(&mut self) -> Result<()> {
        self.flush();
        match &self.state {
            State::Open | State::PipeClosed => Ok(()),
            State::Failed(cause) => bail!("<stdout>: cannot write: {cause}"),
        }
    }

    fn write(
        &mut self,
        action: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
    ) {
        if self.progress_width > 0 {
            // Spaces, since older Windows consoles know no escape sequences.
            to_stderr(&format!("\r{}\r", " ".repeat(self.progress_width)));
            self.progress_width = 0;
        }
        if self.is_open() {
            match action(&mut self.stdout) {
                Ok(()) => {}
                Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                    self.state = State::PipeClosed
                }
                Err(error) => self.state = State::Failed(error),
            }
        }
    }
}

fn say(message: impl Display) {
    to_stderr(&format!("cardswap: {message}\n"));
}

fn to_stderr(text: &str) {
    // `eprint!` would panic if stderr is gone, and then there is nobody left to tell.
    let _ = io::stderr().write_all(text.as_bytes());
}
