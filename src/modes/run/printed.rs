//! What a run on one board printed, however it ended.

use super::fault::{FaultKind, compare};
use super::program::Run;
use crate::process::Ending;
use crate::puzzle::Case;

/// A run that printed more by its time limit is taken to print without end.
const MAX_LINES_BEFORE_A_TIMEOUT: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Printed {
    RightAnswer,
    WrongNumber,
    /// Text with a digit in it, such as `6.0` or `ans=6`.
    OtherText,
    /// Nothing, text such as `None`, or output with no end.
    NoAnswer,
}

impl Printed {
    pub fn by(run: &Run, case: Case) -> Self {
        if is_endless(run) {
            return Self::NoAnswer;
        }
        let stdout = &run.stdout.bytes;
        let Some(fault) = compare(stdout, case) else {
            return Self::RightAnswer;
        };
        match fault.kind {
            FaultKind::TooHigh | FaultKind::TooLow => Self::WrongNumber,
            _ if stdout.iter().any(u8::is_ascii_digit) => Self::OtherText,
            _ => Self::NoAnswer,
        }
    }
}

/// A slow program that prints without end meets the time limit before the limit on output.
fn is_endless(run: &Run) -> bool {
    let lines = run.stdout.bytes.split_inclusive(|&byte| byte == b'\n');
    match run.ending {
        Ending::Flooded => true,
        Ending::TimedOut(_) => lines.count() > MAX_LINES_BEFORE_A_TIMEOUT,
        Ending::Exited(_) | Ending::ChildHeldOutput(_) => false,
    }
}
