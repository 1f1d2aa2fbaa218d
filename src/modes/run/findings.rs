//! What the runs have shown so far, and the summary that ends a failed report.

use std::collections::BTreeMap;

use super::fault::{Fault, FaultKind};
use super::{Case, MAX_LISTED, MAX_TIMEOUTS};
use crate::modes::frames;
use crate::process::Outcome;
use crate::puzzle::search;
use crate::quote::quote;

#[derive(Default)]
pub struct Findings {
    tried: usize,
    faults: BTreeMap<FaultKind, usize>,
    /// The failing case with the fewest moves, and the earliest among equals.
    simplest: Option<Case>,
    /// The output of the first run, kept for as long as every later run has printed the same.
    sole_output: Option<Vec<u8>>,
}

impl Findings {
    pub fn record(&mut self, case: Case, outcome: Outcome, fault: Option<&Fault>) {
        let output = match outcome {
            Outcome::Succeeded { stdout } => Some(stdout),
            // A silent crash says nothing about where the program reads.
            Outcome::Crashed { stdout, .. } if !stdout.is_empty() => Some(stdout),
            _ => None,
        };
        self.sole_output =
            output.filter(|output| self.tried == 0 || self.sole_output.as_ref() == Some(output));
        self.tried += 1;

        if let Some(fault) = fault {
            *self.faults.entry(fault.kind).or_default() += 1;
            if self
                .simplest
                .is_none_or(|simplest| case.moves < simplest.moves)
            {
                self.simplest = Some(case);
            }
        }
    }

    pub fn failures(&self) -> usize {
        self.faults.values().sum()
    }

    pub fn timeouts(&self) -> usize {
        self.faults.get(&FaultKind::TimedOut).copied().unwrap_or(0)
    }

    /// All that follows the listed failures, if there were any.
    pub fn summary(&self, total: usize) -> Option<String> {
        let Case {
            number,
            board,
            moves,
        } = self.simplest?;
        let failures = self.failures();
        let mut paragraphs = vec![
            match failures.saturating_sub(MAX_LISTED) {
                0 => String::new(),
                unlisted => format!("and {unlisted} more\n"),
            },
            format!(
                "Start with case {number}. Its input is {}, and it takes {moves} moves:\n",
                quote(board.judge_format())
            ),
            frames::draw(board, &search(board)) + "\n",
        ];
        if self.sole_output.is_some() {
            let hint = "Every run gave the same output, so the program may be reading a file instead of stdin.\n";
            paragraphs.push(hint.into());
        }
        if self.timeouts() == MAX_TIMEOUTS {
            paragraphs.push(format!(
                "Stopped after {MAX_TIMEOUTS} timeouts, with {} of the boards not tried.\n\
                 To allow more time, put --time-limit SECONDS before --run.\n",
                total - self.tried
            ));
        }
        let kinds = self
            .faults
            .iter()
            .map(|(kind, count)| format!("{count} {}", kind.name()));
        paragraphs.push(format!(
            "{failures} of {total} wrong: {}",
            Vec::from_iter(kinds).join(", ")
        ));
        Some(paragraphs.join("\n"))
    }
}
