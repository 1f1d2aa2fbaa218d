//! What the tests and the benchmark share. None of it uses code from src.

// Each test program uses its own part of this module.
#![allow(dead_code)]

pub mod advice;
pub mod forms;
pub mod marks;
pub mod oracle;
pub mod random;
pub mod run;
pub mod timeouts;

use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::io::Write;
#[cfg(unix)]
pub use std::os::fd::OwnedFd as OwnedPipe;
#[cfg(windows)]
pub use std::os::windows::io::OwnedHandle as OwnedPipe;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, process, thread};

use assert_cmd::Command;
use assert_cmd::assert::{Assert, OutputAssertExt};

pub const BINARY: &str = env!("CARGO_BIN_EXE_cardswap");
pub const STAND_IN: &str = env!("CARGO_BIN_EXE_stand-in");
pub const SAMPLE: &str = "* A\n**B\nA B\n***\n";
/// Turns a hang into a failure. It is no measure of speed.
pub const PATIENCE: Duration = Duration::from_secs(180);

pub fn cardswap(args: &[&str], stdin: impl AsRef<[u8]>) -> Assert {
    Folder::new().cardswap(args, stdin)
}

/// Closes the child's stdin, unless that was taken, and waits for its end.
pub fn finish(child: process::Child) -> Assert {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let output = receiver.recv_timeout(PATIENCE);
    output.expect("the program should end").assert()
}

/// Asserts exit code 2, exactly the earlier `answers`, and one message: `PLACE: ...CAUSE...`.
#[track_caller]
pub fn assert_refused(run: Assert, answers: &str, place: &str, cause: &str) {
    let run = run.code(2).stdout(answers.to_owned());
    let message = stderr(&run);
    assert_eq!(message.lines().count(), 1, "{message}");
    let text = message.strip_prefix(&format!("cardswap: {place}: "));
    assert!(
        text.is_some_and(|text| text.contains(cause)),
        "{message}is not {cause:?} at {place}"
    );
}

pub fn stdout(run: &Assert) -> &str {
    std::str::from_utf8(&run.get_output().stdout).unwrap()
}

pub fn stderr(run: &Assert) -> &str {
    std::str::from_utf8(&run.get_output().stderr).unwrap()
}

/// A scratch folder for the program to run in, removed on drop.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static CREATED: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "{}-{}",
            process::id(),
            CREATED.fetch_add(1, Ordering::Relaxed)
        );
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.join(name), content).unwrap();
        self
    }

    /// A link, as a file that was just written can be too busy to start.
    pub fn with_program(self, name: &str, program: &str) -> Self {
        fs::hard_link(program, self.0.join(format!("{name}{EXE_SUFFIX}"))).unwrap();
        self
    }

    pub fn command(&self, args: &[&str]) -> process::Command {
        let mut command = process::Command::new(BINARY);
        command.current_dir(&self.0).args(args);
        command
    }

    /// Starts the program with a pipe for each stream.
    pub fn spawn(&self, args: &[&str]) -> process::Child {
        let mut command = self.command(args);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command.spawn().unwrap()
    }

    /// As `spawn`, but nobody reads stdout. Dropping our end after the spawn would be a race,
    /// as another test's spawn can hold a copy for a moment. So the pipe is seen to break first.
    pub fn spawn_with_closed_stdout(&self, args: &[&str]) -> process::Child {
        let mut command = self.stand_in(&["say", ""]);
        let mut reader = command.stdin(Stdio::piped()).spawn().unwrap();
        let mut pipe = reader.stdin.take().unwrap();
        reader.wait().unwrap();
        while pipe.write_all(b"?").is_ok() {}

        let mut command = self.command(args);
        command.stdin(Stdio::piped()).stderr(Stdio::piped());
        command.stdout(OwnedPipe::from(pipe)).spawn().unwrap()
    }

    pub fn stand_in(&self, args: &[&str]) -> process::Command {
        let mut command = process::Command::new(STAND_IN);
        command.current_dir(&self.0).args(args);
        command
    }

    pub fn cardswap(&self, args: &[&str], stdin: impl AsRef<[u8]>) -> Assert {
        let mut command = Command::from_std(self.command(args));
        command
            .write_stdin(stdin.as_ref())
            .timeout(PATIENCE)
            .assert()
    }

    /// As `cardswap`, but with files for its streams. On Windows a process that a program leaves
    /// behind inherits them too, and would hold a pipe open.
    pub fn cardswap_with_files(&self, args: &[&str], stdin: &str) -> Assert {
        let input = self.0.join("stdin");
        let output = self.0.join("stdout");
        let errors = self.0.join("stderr");
        fs::write(&input, stdin).unwrap();
        let mut command = self.command(args);
        command
            .stdin(File::open(input).unwrap())
            .stdout(File::create(&output).unwrap())
            .stderr(File::create(&errors).unwrap());
        let status = finish(command.spawn().unwrap()).get_output().status;
        let stdout = fs::read(output).unwrap();
        let stderr = fs::read(errors).unwrap();
        process::Output {
            status,
            stdout,
            stderr,
        }
        .assert()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
