//! Shows what a run wrote. Its lines are indented, so none can pass for a line of the report.

use super::bytes::trim;
use super::marks::Marks;
use super::program::Run;
use crate::console::Console;
use crate::process::{Ending, FIRST_LINES, LAST_LINES, Stream};
use crate::quote::show_line;

/// Room for a sanitizer's message, with its path.
const MAX_CHARACTERS: usize = 200;
const SEE_ALL: &str = "; run this board alone to see all";

#[derive(Clone, Copy)]
pub enum Length {
    /// Unless the run was stopped, or the end of the stream would be lost.
    Whole,
    /// The first and last lines of each stream.
    Shortened,
    /// The same, for a run on one board, which a retry would show `Whole`.
    Preview { first_lines: usize },
}

pub fn print(run: &Run, length: Length, console: &mut Console) {
    let has_exited = matches!(run.ending, Ending::Exited(_));
    for (name, stream) in [("stdout", &run.stdout), ("stderr", &run.stderr)] {
        if stream.bytes.is_empty() {
            console.report(format_args!("{name}: empty"));
            continue;
        }
        let is_utf8 = stream.is_utf8();
        let remark = remark_on_encoding(is_utf8);
        console.report(format_args!("{name}{remark}:"));
        let can_be_whole = has_exited && !stream.is_cut;
        match length {
            Length::Whole if can_be_whole => print_whole(stream, is_utf8, console),
            Length::Preview { first_lines } => {
                let hint = if can_be_whole { SEE_ALL } else { "" };
                print_shortened(stream, is_utf8, first_lines, hint, console);
            }
            _ => print_shortened(stream, is_utf8, FIRST_LINES, "", console),
        }
    }
    if let Some(marks) = summary(&run.marks) {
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

fn print_whole(stream: &Stream, is_utf8: bool, console: &mut Console) {
    for line in stream.bytes.split_inclusive(|&byte| byte == b'\n') {
        print_indented(show_line(line, is_utf8, usize::MAX), console);
    }
}

fn print_shortened(
    stream: &Stream,
    is_utf8: bool,
    first_lines: usize,
    hint: &str,
    console: &mut Console,
) {
    let skipped = first_lines..stream.outer_lines.len().saturating_sub(LAST_LINES);
    let left_out = stream.inner_lines + skipped.len() as u64;
    for (index, line) in stream.outer_lines.iter().enumerate() {
        if index == first_lines && left_out > 0 {
            let plural = if left_out == 1 { "" } else { "s" };
            console.report(format_args!("  ({left_out} line{plural} left out{hint})"));
        }
        if !skipped.contains(&index) {
            print_indented(show_line(line, is_utf8, MAX_CHARACTERS), console);
        }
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
