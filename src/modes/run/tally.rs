//! Counts the faults, for the last line of a report.

use std::collections::BTreeMap;

use super::fault::FaultKind;
use crate::console::Console;
use crate::modes::PassOrFail;

/// To follow the word "Stopped". Nothing if the stop came at the very end.
pub fn with_untried(untried: usize, things: &str) -> String {
    match untried {
        0 => String::new(),
        _ => format!(" with {untried} of the {things} not tried"),
    }
}

#[derive(Default)]
pub struct Tally {
    counts: BTreeMap<FaultKind, usize>,
    /// That fails no test, but the last line says it.
    pub is_wrong_on_many_boards: bool,
}

impl Tally {
    pub fn add(&mut self, kind: FaultKind) {
        *self.counts.entry(kind).or_default() += 1;
    }

    pub fn count(&self, kind: FaultKind) -> usize {
        self.counts.get(&kind).copied().unwrap_or(0)
    }

    pub fn failures(&self) -> usize {
        self.counts.values().sum()
    }

    pub fn conclude(&self, total: usize, untried: usize, console: &mut Console) -> PassOrFail {
        if self.counts.is_empty() {
            let caveat = if self.is_wrong_on_many_boards {
                ", but wrong on many boards at once"
            } else {
                ""
            };
            console.report(format_args!("all {total} correct{caveat}"));
            return PassOrFail::Passed;
        }
        let mut counts = Vec::new();
        for (kind, count) in &self.counts {
            counts.push(format!("{count} {}", kind.name()));
        }
        if untried > 0 {
            counts.push(format!("{untried} not tried"));
        }
        let counts = counts.join(", ");
        let failures = self.failures();
        console.report(format_args!("{failures} of {total} wrong: {counts}"));
        PassOrFail::Failed
    }
}
