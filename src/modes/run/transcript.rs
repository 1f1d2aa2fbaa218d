//! Shows what a run wrote. Its lines are indented, so none can pass for a line of the report.

use crate::console::Console;
use crate::process::{Ending, FIRST_LINES, Run, Stream};
use crate::quote::show_line;

/// Room for a sanitizer's message, with its path.
const MAX_CHARACTERS: usize = 200;

#[derive(Clone, Copy)]
pub enum Length {
    /// Unless the run was stopped, or the end of the stream would be lost.
    Whole,
    Shortened,
}

pub fn print(run: &Run, length: Length, console: &mut Console) {
    let length = match run.ending {
        Ending::Exited(_) => length,
        _ => Length::Shortened,
    };
    print_stream("stdout", &run.stdout, length, console);
    print_stream("stderr", &run.stderr, length, console);
}

fn print_stream(name: &str, stream: &Stream, length: Length, console: &mut Console) {
    if stream.bytes.is_empty() {
        return console.report(format_args!("{name}: empty"));
    }
    let is_utf8 = stream.is_utf8();
    console.report(format_args!("{name}{}:", remark_on_encoding(is_utf8)));
    let print_line = |line: &[u8], characters, console: &mut Console| {
        console.print("    ");
        console.print(show_line(line, is_utf8, characters));
        console.print("\n");
    };
    match length {
        Length::Whole if !stream.is_cut => {
            for line in stream.bytes.split_inclusive(|&byte| byte == b'\n') {
                print_line(line, usize::MAX, console);
            }
        }
        _ => {
            let left_out = stream.inner_lines;
            for (index, line) in stream.outer_lines.iter().enumerate() {
                if index == FIRST_LINES && left_out > 0 {
                    let plural = if left_out == 1 { "" } else { "s" };
                    console.report(format_args!("  ({left_out} line{plural} left out)"));
                }
                print_line(line, MAX_CHARACTERS, console);
            }
        }
    }
}

/// The first line that holds more than whitespace.
pub fn quote_first_line(stream: &Stream) -> String {
    let mut lines = stream.outer_lines.iter().map(|line| line.trim_ascii());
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
