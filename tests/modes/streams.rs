//! Pipes that stay open or close early, and devices that fail.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::support::forms::utf16;
use crate::support::{Folder, OwnedPipe, PATIENCE, SAMPLE, assert_refused, finish, stdout};
use assert_cmd::assert::{Assert, OutputAssertExt};

fn send(child: &mut Child, bytes: &[u8]) {
    child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
}

fn output_lines(child: &mut Child) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    receiver
}

/// Sends each request in turn, and expects its reply while the pipe is still open.
fn converse(args: &[&str], exchanges: &[(&[u8], &str)]) -> Assert {
    let folder = Folder::new()
        .with("sample.in", SAMPLE)
        .with("one.in", "A B\n***");
    let mut child = folder.spawn(args);
    let replies = output_lines(&mut child);
    for (request, reply) in exchanges {
        send(&mut child, request);
        assert_eq!(replies.recv_timeout(PATIENCE).as_deref(), Ok(*reply));
    }
    finish(child)
}

#[test]
fn each_answer_is_out_before_the_next_wait() {
    let exchanges: [(&[u8], _); 4] = [
        (b"* A\n**B\n", "17"),
        (b"A B\r***\r", "12"),
        (b"\n* A\r\n**B\r\nA ", "17"),
        (b"B\n***\n", "12"),
    ];
    converse(&[], &exchanges).success().stderr("");
    let wide = utf16("\u{feff}* A\r\n**B\r\n", u16::to_le_bytes);
    converse(&[], &[(&wide, "17"), (&wide, "17")]).success();
    converse(&["one.in", "-"], &[(b"", "12")]).success();
    converse(&["--explain"], &[(b"* A\n**B\n", "case 1: 17 moves")]).success();
    let report = "sample.in:1: case 1: *_A/**B: expected 17, got 5";
    converse(&["--check", "-", "sample.in"], &[(b"5\n", report)]).code(1);
}

#[test]
fn an_endless_line_is_refused_without_waiting_for_its_end() {
    let folder = Folder::new();
    let mut child = folder.spawn(&[]);
    let replies = output_lines(&mut child);
    send(&mut child, &[b' '; 65_537]);
    assert_eq!(
        replies.recv_timeout(PATIENCE),
        Err(mpsc::RecvTimeoutError::Disconnected)
    );
    assert_refused(finish(child), "", "<stdin>:1", "64 KiB");
}

fn with_closed_stdout(args: &[&str], stdin: &str) -> Assert {
    let folder = Folder::new().with("sample.in", SAMPLE);
    let mut child = folder.spawn_with_closed_stdout(args);
    send(&mut child, stdin.as_bytes());
    finish(child)
}

#[test]
fn a_closed_stdout_ends_the_run_quietly_though_the_input_is_endless() {
    let folder = Folder::new().with("wrong.out", "5\n".repeat(100_000));
    for (args, code) in [
        (&[][..], 0),
        (&["--explain"], 0),
        (&["--check", "wrong.out"], 1),
    ] {
        let mut child = folder.spawn_with_closed_stdout(args);
        let mut stdin = child.stdin.take().unwrap();
        thread::spawn(move || while stdin.write_all(SAMPLE.as_bytes()).is_ok() {});
        finish(child).code(code).stderr("");
    }
}

#[test]
fn a_closed_stdout_ends_the_run_before_it_waits_or_opens_another_file() {
    let folder = Folder::new();
    // The count and the lone row would be faults at the end of the input, but that has not come.
    for input_so_far in [SAMPLE, "2\n* A\n**B\n", "* A\n**B\nA B\n"] {
        let mut child = folder.spawn_with_closed_stdout(&["-", "absent.in"]);
        send(&mut child, input_so_far.as_bytes());
        let _kept_open = child.stdin.take();
        finish(child).success().stderr("");
    }
}

#[test]
fn a_closed_stdout_hides_no_bad_board_that_was_found() {
    let run = with_closed_stdout(&[], "A B\n***\n* X\n");
    assert_refused(run, "", "<stdin>:3:3", "'X'");
}

#[test]
fn answers_and_messages_keep_their_order_in_one_pipe() {
    let folder = Folder::new().with("1.in", "A B\n***\n*A\n**B\n* X\n");
    // The stdin of a second program is the only pipe that both streams can be given.
    let mut relay = folder
        .stand_in(&["relay"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let pipe = OwnedPipe::from(relay.stdin.take().unwrap());
    let run = folder
        .command(&["1.in"])
        .stdout(pipe.try_clone().unwrap())
        .stderr(pipe)
        .assert();
    run.code(2);

    let merged = finish(relay);
    let lines = Vec::from_iter(stdout(&merged).lines());
    let starts = [
        "12",
        "cardswap: 1.in:3:3: warning",
        "6",
        "cardswap: 1.in:5:3: found",
    ];
    assert_eq!(lines.len(), starts.len(), "{lines:?}");
    assert!(
        lines
            .iter()
            .zip(starts)
            .all(|(line, start)| line.starts_with(start)),
        "{lines:?}"
    );
}

#[test]
fn a_closed_stdout_changes_no_verdict() {
    for (answers, code) in [("17 12", 0), ("17 13", 1), ("17", 1), ("17 12 6", 1)] {
        with_closed_stdout(&["--check", "-", "sample.in"], answers)
            .code(code)
            .stderr("");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_in_every_mode() {
    let folder = Folder::new().with("1.in", SAMPLE).with("1.out", "17 12");
    for args in [
        "1.in",
        "--explain 1.in",
        "--check 1.out 1.in",
        "--check 1.in 1.in",
        "--all",
        "--help",
    ] {
        assert_full_disk_is_named(&folder, &Vec::from_iter(args.split(' ')));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_ahead_of_a_bad_board_or_a_warning() {
    for rest in ["* X\n", "*A\n**B\n"] {
        let folder = Folder::new().with("1.in", format!("{SAMPLE}{rest}"));
        assert_full_disk_is_named(&folder, &["1.in"]);
    }
}

#[cfg(target_os = "linux")]
fn assert_full_disk_is_named(folder: &Folder, args: &[&str]) {
    let full = std::fs::File::options().write(true).open("/dev/full");
    let run = folder.command(args).stdout(full.unwrap()).assert();
    assert_refused(run, "", "<stdout>", "No space left");
}

#[cfg(unix)]
#[test]
fn a_read_error_is_named() {
    let folder = Folder::new().with("1.in", SAMPLE);
    for (args, place) in [
        (&[][..], "<stdin>:1"),
        (&["--check", "-", "1.in"], "<stdin>"),
    ] {
        let unreadable = std::fs::File::open(&folder.0).unwrap();
        assert_refused(
            folder.command(args).stdin(unreadable).assert(),
            "",
            place,
            "cannot read",
        );
    }
}
