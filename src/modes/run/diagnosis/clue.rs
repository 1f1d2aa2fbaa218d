//! The little that is kept of each run, from which to tell the cause of a fault.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::ExitStatus;

use crate::input::text::is_space;
use crate::modes::run::bytes::{is_plain_integer, trim_end};
use crate::modes::run::fault::compare;
use crate::modes::run::printed::Printed;
use crate::modes::run::program::Run;
use crate::process::Ending;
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
    /// How many numbers the output holds, if it holds only whitespace besides.
    pub bare_numbers: Option<usize>,
    pub runs_on: Option<RunsOn>,
}

/// What a run did after the right answer, until it had to be stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunsOn {
    Repeating,
    Silently,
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
        Self {
            case,
            is_right,
            status,
            answer: as_integer(trim_end(stdout)),
            first_number: numbers(stdout).next().and_then(as_integer),
            last_number: numbers(stdout).next_back().and_then(as_integer),
            stdout_hash: hash(stdout),
            bare_numbers: count_bare_numbers(stdout),
            runs_on: runs_on(run, case),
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

fn runs_on(run: &Run, case: Case) -> Option<RunsOn> {
    if !matches!(run.ending, Ending::TimedOut(_) | Ending::Flooded) {
        return None;
    }
    if Printed::by(run, case) == Printed::RightAnswer {
        return Some(RunsOn::Silently);
    }
    // The last line may have been cut short by the stop.
    let (_, lines) = run.stdout.outer_lines.split_last()?;
    let is_answer = |line: &Vec<u8>| compare(line, case).is_none();
    if lines.len() >= 2 && lines.iter().all(is_answer) {
        return Some(RunsOn::Repeating);
    }
    None
}

fn count_bare_numbers(text: &[u8]) -> Option<usize> {
    let mut count = 0;
    for word in text.split(is_space) {
        if is_plain_integer(word) {
            count += 1;
        } else if !word.is_empty() {
            return None;
        }
    }
    Some(count)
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

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}
