//! Shows what a run wrote. Its lines are indented, so none can pass for a line of the report.

use super::bytes::trim;
use super::marks::Marks;
use super::program::Run;
use crate::console::Console;
use crate::process::{Ending, Stream};
use crate::quote::show_line;

/// Room for a sanitizer's message, with its path.
const MAX_CHARACTERS: usize = 200;

#[derive(Clone, Copy)]
pub enum Length {
    /// Unless the run was stopped, or the end of the stream would be lost.
    Whole,
    /// The first and last lines of each stream.
    Shortened,
    /// Shortened further if need be, to take this many lines in all.
    Within(usize),
}

pub fn print(run: &Run, length: Length, console: &mut Console) {
    const HEADINGS: usize = 2;
    let marks = summary(&run.marks);
    let fixed_lines = HEADINGS + usize::from(marks.is_some());
    let room = match length {
        Length::Within(lines) => lines.saturating_sub(fixed_lines),
        Length::Whole | Length::Shortened => usize::MAX,
    };
    // Each stream may have half of the room, and whatever the other does not need.
    let spared_by_stderr = room.saturating_sub(shortened_height(&run.stderr));
    let stdout_room = spared_by_stderr.max(room / 2);
    let stderr_room = room - shortened_height(&run.stdout).min(stdout_room);

    let has_exited = matches!(run.ending, Ending::Exited(_));
    let is_whole = matches!(length, Length::Whole);
    for (name, stream, room) in [
        ("stdout", &run.stdout, stdout_room),
        ("stderr", &run.stderr, stderr_room),
    ] {
        if stream.bytes.is_empty() {
            console.report(format_args!("{name}: empty"));
            continue;
        }
        let is_utf8 = stream.is_utf8();
        let remark = remark_on_encoding(is_utf8);
        console.report(format_args!("{name}{remark}:"));
        if is_whole && has_exited && !stream.is_cut {
            print_whole(stream, is_utf8, console);
        } else {
            print_shortened(stream, is_utf8, room, console);
        }
    }
    if let Some(marks) = marks {
        console.report(format_args!("marks, taken out of stderr: {marks}"));
    }
}

/// Marks can take thousands of lines, and the diagnosis quotes those that matter.
fn summary(marks: &Marks) -> Option<String> {
    let first = marks.all().next()?;
    let last = marks.last()?;
    Some(match marks.count {
        1 => format!("only {first}"),
        count => format!("{count}, from {first} to {last}"),
    })
}

/// Its first and last lines, and one more to count any that are left out.
fn shortened_height(stream: &Stream) -> usize {
    stream.outer_lines.len() + usize::from(stream.inner_lines > 0)
}

fn print_whole(stream: &Stream, is_utf8: bool, console: &mut Console) {
    for line in stream.bytes.split_inclusive(|&byte| byte == b'\n') {
        print_indented(show_line(line, is_utf8, usize::MAX), console);
    }
}

fn print_shortened(stream: &Stream, is_utf8: bool, room: usize, console: &mut Console) {
    let lines = &stream.outer_lines;
    let shown = if shortened_height(stream) <= room {
        lines.len()
    } else {
        room.saturating_sub(1)
    };
    let left_out = stream.inner_lines + (lines.len() - shown) as u64;
    // A stream keeps twice as many first lines as last ones, and so do we.
    let last = shown / 3;
    let first = shown - last;

    for line in &lines[..first] {
        print_indented(show_line(line, is_utf8, MAX_CHARACTERS), console);
    }
    if left_out > 0 {
        let plural = if left_out == 1 { "" } else { "s" };
        console.report(format_args!("  ({left_out} line{plural} left out)"));
    }
    for line in &lines[lines.len() - last..] {
        print_indented(show_line(line, is_utf8, MAX_CHARACTERS), console);
    }
}

fn print_indented(line: String, console: &mut Console) {
    console.print("    ");
    console.print(line);
    console.print("\n");
}

/// The first line that holds more than whitespace.
pub fn quote_first_line(stream: &Stream) -> String {
    let mut lines = stream.outer_lines.iter().map(|line| trim(line));
    let line = lines.find(|line| !line.is_empty()).unwrap_or_default();
    let is_utf8 = stream.is_utf8();
    let shown = show_line(line, is_utf8, MAX_CHARACTERS);
    format!("\"{shown}\"{}", remark_on_encoding(is_utf8))
}

fn remark_on_encoding(is_utf8: bool) -> &'static str {
    if is_utf8 {
        ""
    } else {
        " (not UTF-8; it may be GBK)"
    }
}
