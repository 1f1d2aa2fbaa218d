//! `--check`: walks the boards and another program's answers side by side.

use std::io::Write;

use anyhow::{Result, ensure};

use super::is_closed_pipe;
use crate::input::{Run, Source, Tokens, quote};
use crate::puzzle::{Board, Memo, Tile};

/// A program that misses the end of its input may print for ever.
const MAX_EXTRA: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed,
}

pub struct Check {
    answers: Tokens,
    expected: Memo<String>,
    cases: u64,
    mismatched: u64,
    missing: u64,
    /// How the report names the first case that had no answer.
    first_missing: Option<String>,
}

impl Check {
    pub fn new(answers: Tokens) -> Self {
        let expected = Memo::new(|_, solution| solution.slides.len().to_string());
        Self {
            answers,
            expected,
            cases: 0,
            mismatched: 0,
            missing: 0,
            first_missing: None,
        }
    }

    pub fn compare(&mut self, source: &Source, run: Run, out: &mut impl Write) -> Result<()> {
        for (board, line) in run.with_lines() {
            self.cases += 1;
            let case = || format!("{source}:{line}: case {}: {}", self.cases, one_line(board));
            let Some(answer) = self.answers.next()? else {
                self.missing += 1;
                self.first_missing.get_or_insert_with(case);
                continue;
            };
            let expected = self.expected.get(board);
            if answer != expected.as_bytes() {
                self.mismatched += 1;
                writeln!(out, "{}: expected {expected}, got {}", case(), show(answer))?;
                // The next answer may be slow to come.
                out.flush()?;
            }
        }
        Ok(())
    }

    /// Ends the report, given how reading the boards went. A closed pipe changes no verdict.
    pub fn finish(mut self, reading: Result<()>, out: &mut impl Write) -> Result<Verdict> {
        match reading {
            // Before the summary only wrong answers are printed, so one has been found.
            Err(error) if is_closed_pipe(&error) => return Ok(Verdict::Failed),
            other => other?,
        }
        ensure!(
            self.cases > 0,
            "found no boards, expected at least one to check"
        );

        let (verdict, summary) = self.summary()?;
        let printed = writeln!(out, "{summary}").and_then(|()| out.flush());
        match printed.map_err(Into::into) {
            Err(error) if !is_closed_pipe(&error) => Err(error),
            _ => Ok(verdict),
        }
    }

    fn summary(&mut self) -> Result<(Verdict, String)> {
        let (cases, missing) = (self.cases, self.missing);
        let tally = format!("{} of {cases} wrong", self.mismatched + missing);
        let summary = if let Some(case) = &self.first_missing {
            let hint = match cases - missing {
                1 => "; only one came, so the program may read one board per run",
                _ => "",
            };
            format!("{case}: answers missing from here on: {missing}{hint}\n{tally}")
        } else if let Some(first) = self.answers.next()?.map(show) {
            let mut extra = 1;
            while extra < MAX_EXTRA && self.answers.next()?.is_some() {
                extra += 1;
            }
            let at_least = if extra == MAX_EXTRA { "at least " } else { "" };
            format!(
                "extra answers after the last board, starting with {first}\n{tally}, {at_least}{extra} extra"
            )
        } else if self.mismatched > 0 {
            tally
        } else {
            return Ok((Verdict::Passed, format!("all {cases} correct")));
        };
        Ok((Verdict::Failed, summary))
    }
}

fn one_line(board: Board) -> String {
    let rows = board.rows().map(|row| row.map(Tile::symbol));
    rows.map(String::from_iter).join("/")
}

/// A number stands bare, and anything else in quotes.
fn show(token: &[u8]) -> String {
    let quoted = quote(token);
    let bare = quoted.trim_matches('"');
    if bare.parse::<i64>().is_ok() {
        bare.into()
    } else {
        quoted
    }
}
