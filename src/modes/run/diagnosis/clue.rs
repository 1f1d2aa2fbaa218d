//! The little that is kept of each run, from which to tell the cause of a fault.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::ExitStatus;

use crate::modes::run::fault::{is_plain_integer, trim_end};
use crate::process::{Ending, Run, Stream};
use crate::puzzle::Case;

pub struct Clue {
    pub case: Case,
    pub is_right: bool,
    /// None if the run was stopped. Its output is then unfinished, and gives no numbers.
    pub status: Option<ExitStatus>,
    /// The output, if that is a number and nothing else.
    pub answer: Option<i64>,
    pub first_number: Option<i64>,
    pub last_number: Option<i64>,
    pub stdout_hash: u64,
    /// None if it wrote nothing there.
    pub stderr_gist: Option<u64>,
    /// It had to be stopped, after a first line with the right answer.
    pub answers_and_runs_on: bool,
}

impl Clue {
    pub fn new(case: Case, run: &Run, is_right: bool) -> Self {
        let status = match run.ending {
            Ending::Exited(status) => Some(status),
            _ => None,
        };
        let stdout: &[u8] = match status {
            Some(_) => &run.stdout.bytes,
            None => &[],
        };
        let was_stopped = matches!(run.ending, Ending::TimedOut(_) | Ending::Flooded);
        let first_line = run.stdout.outer_lines.first();
        let first_answer = first_line.and_then(|line| as_integer(trim_end(line)));
        Self {
            case,
            is_right,
            status,
            answer: as_integer(trim_end(stdout)),
            first_number: numbers(stdout).next().and_then(as_integer),
            last_number: numbers(stdout).next_back().and_then(as_integer),
            stdout_hash: hash(stdout),
            stderr_gist: (!run.stderr.bytes.is_empty()).then(|| gist(&run.stderr)),
            answers_and_runs_on: was_stopped && first_answer == Some(case.moves as i64),
        }
    }

    /// The cell that holds the blank.
    pub fn blank(&self) -> usize {
        self.case.board.triple().blank
    }

    pub fn has_same_result(&self, other: &Self) -> bool {
        self.status == other.status && self.stdout_hash == other.stdout_hash
    }

    /// Whether `number` is the answer to this case.
    pub fn is_answer(&self, number: Option<i64>) -> bool {
        number == Some(self.case.moves as i64)
    }
}

/// Each number in the text, whole: neither `-17` nor `17.5` holds 17.
fn numbers(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let words = text.split(|byte| !matches!(byte, b'0'..=b'9' | b'-' | b'.'));
    words.filter_map(|word| {
        let first = word.iter().position(u8::is_ascii_digit)?;
        let last = word.iter().rposition(u8::is_ascii_digit)?;
        let sign = usize::from(word[..first].ends_with(b"-"));
        Some(&word[first - sign..=last])
    })
}

fn as_integer(text: &[u8]) -> Option<i64> {
    if !is_plain_integer(text) {
        return None;
    }
    std::str::from_utf8(text).ok()?.parse().ok()
}

/// The first and last lines, without the digits: process ids and indexes vary between runs.
fn gist(stderr: &Stream) -> u64 {
    let lines = [stderr.outer_lines.first(), stderr.outer_lines.last()];
    let bytes = lines.into_iter().flatten().flatten();
    hash(Vec::from_iter(bytes.filter(|byte| !byte.is_ascii_digit())))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
