//! Judges one run. Only whitespace at the end of a line or of the output is ignored. Most common
//! judges forgive at least that, but QingdaoU refuses spaces at the end of a line before the last.

use std::fmt;
use std::time::Duration;

use super::bytes::{is_plain_integer, trim_end};
use super::crash;
use super::program::Run;
use crate::process::{Ending, MAX_OUTPUT_MIB};
use crate::puzzle::Case;
use crate::quote::{quote, quote_unless_number};

/// In the order of the tally.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKind {
    TooHigh,
    TooLow,
    NoOutput,
    ExtraOutput,
    WrongFormat,
    Crashed,
    TimedOut,
    TooMuchOutput,
}

impl FaultKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::NoOutput => "no output",
            Self::ExtraOutput => "extra output",
            Self::WrongFormat => "wrong format",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed out",
            Self::TooMuchOutput => "too much output",
        }
    }
}

pub struct Fault {
    pub kind: FaultKind,
    detail: String,
}

impl Fault {
    fn new(kind: FaultKind, detail: String) -> Self {
        Self { kind, detail }
    }

    fn no_output() -> Self {
        Self::new(FaultKind::NoOutput, String::new())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            FaultKind::TooHigh | FaultKind::TooLow => f.write_str(&self.detail),
            FaultKind::NoOutput => f.write_str(self.kind.name()),
            kind => write!(f, "{}: {}", kind.name(), self.detail),
        }
    }
}

/// What was wrong with a run on one board, if anything.
pub fn judge(run: &Run, case: Case) -> Option<Fault> {
    bad_ending(run).or_else(|| compare(&run.stdout.bytes, case))
}

/// The fault of a run that did not end with exit code 0.
pub fn bad_ending(run: &Run) -> Option<Fault> {
    const CHILD_HELD_OUTPUT: &str =
        "; it exited, but a process that it started kept its output open";
    let over = |limit: Duration| format!("over {} s", limit.as_secs_f64());
    Some(match run.ending {
        Ending::Exited(status) if status.success() => return None,
        Ending::Exited(status) => Fault::new(FaultKind::Crashed, crash::describe(status)),
        Ending::TimedOut(limit) => Fault::new(FaultKind::TimedOut, over(limit)),
        Ending::ChildHeldOutput(limit) => {
            Fault::new(FaultKind::TimedOut, over(limit) + CHILD_HELD_OUTPUT)
        }
        Ending::Flooded => {
            let start = quote(&run.stdout.bytes);
            let detail = format!("over {MAX_OUTPUT_MIB} MiB, starting {start}");
            Fault::new(FaultKind::TooMuchOutput, detail)
        }
    })
}

/// The output to judge. After a bad ending only whole lines count: the rest may have been lost
/// in a buffer, and would blame an innocent board.
fn finished_lines(run: &Run) -> &[u8] {
    let stdout = &run.stdout.bytes;
    if run.ending.is_normal() {
        return trim_end(stdout);
    }
    let last_end = stdout.iter().rposition(|&byte| byte == b'\n');
    trim_end(&stdout[..last_end.unwrap_or(0)])
}

/// How many boards were answered, rightly or not, if the output is nothing but numbers.
pub fn count_answers(run: &Run) -> Option<usize> {
    let mut answers = 0;
    for line in finished_lines(run).split_inclusive(|&byte| byte == b'\n') {
        if !is_plain_integer(trim_end(line)) {
            return None;
        }
        answers += 1;
    }
    Some(answers)
}

pub struct WrongLine {
    pub case: Case,
    pub fault: Fault,
}

/// In a run on several boards, the first case whose line of stdout is wrong or missing.
pub fn first_wrong_line(run: &Run, cases: &[Case]) -> Option<WrongLine> {
    let stdout = finished_lines(run);
    let mut lines = Vec::new();
    if !stdout.is_empty() {
        // The last case gets all that is left, so that extra output shows.
        lines.extend(stdout.splitn(cases.len(), |&byte| byte == b'\n'));
    }
    for (&case, line) in cases.iter().zip(&lines) {
        if let Some(fault) = compare_line(line, case) {
            return Some(WrongLine { case, fault });
        }
    }

    // After a bad ending, the missing answers may only have been lost in a buffer.
    if !run.ending.is_normal() {
        return None;
    }
    let case = *cases.get(lines.len())?;
    let fault = Fault::no_output();
    Some(WrongLine { case, fault })
}

fn compare_line(line: &[u8], case: Case) -> Option<Fault> {
    if trim_end(line).is_empty() {
        let detail = format!("expected {}, got an empty line", case.moves);
        return Some(Fault::new(FaultKind::WrongFormat, detail));
    }
    compare(line, case)
}

/// What is wrong with this output for one board, if anything.
pub fn compare(output: &[u8], case: Case) -> Option<Fault> {
    let output = trim_end(output);
    let expected = case.moves.to_string();
    if output == expected.as_bytes() {
        return None;
    }
    if output.is_empty() {
        return Some(Fault::no_output());
    }
    if is_plain_integer(output) {
        let kind = if is_above(output, &expected) {
            FaultKind::TooHigh
        } else {
            FaultKind::TooLow
        };
        let got = quote_unless_number(output);
        return Some(Fault::new(kind, format!("expected {expected}, got {got}")));
    }
    if let Some(rest) = after_number(output, &expected) {
        let detail = format!("{} after the right answer", quote(rest));
        return Some(Fault::new(FaultKind::ExtraOutput, detail));
    }
    let detail = format!("expected {expected}, got {}", quote(output));
    Some(Fault::new(FaultKind::WrongFormat, detail))
}

/// Compares as text, since the integer may have any number of digits.
fn is_above(integer: &[u8], expected: &str) -> bool {
    if integer.starts_with(b"-") {
        false
    } else if integer.len() == expected.len() {
        integer > expected.as_bytes()
    } else {
        integer.len() > expected.len()
    }
}

/// What follows `number` at the start of `text`, unless the number goes on, as in 170 or 17.5.
fn after_number<'a>(text: &'a [u8], number: &str) -> Option<&'a [u8]> {
    let rest = text.strip_prefix(number.as_bytes())?;
    match rest {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => None,
        _ => Some(rest),
    }
}
