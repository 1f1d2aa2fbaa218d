//! `--check`: walks the boards and another program's answers side by side.

use anyhow::{Result, ensure};

use super::Verdict;
use crate::console::Console;
use crate::input::{Boards, Source, Tokens, quote_unless_number};
use crate::puzzle::Memo;

/// A program that misses the end of its input may print for ever.
const MAX_EXTRA: u64 = 1_000_000;

#[derive(Default)]
struct Tally {
    cases: u64,
    mismatched: u64,
    missing: u64,
    /// How the report names the first case that had no answer.
    first_missing: Option<String>,
}

pub fn check(output: Source, mut boards: Boards, console: &mut Console) -> Result<Verdict> {
    if output == Source::Stdin {
        console.prompt("type one answer for each board");
    }
    let mut answers = Tokens::open(output)?;
    let mut expected = Memo::new(|_, solution| solution.slides.len().to_string());
    let mut tally = Tally::default();

    while let Some(batch) = boards.next(console)? {
        for (board, line) in batch.with_lines() {
            tally.cases += 1;
            let case = || format!("{}:{line}: case {}: {board}", batch.source, tally.cases);
            let Some(answer) = answers.next()? else {
                tally.missing += 1;
                tally.first_missing.get_or_insert_with(case);
                continue;
            };
            let expected = expected.get(board);
            if answer != expected.as_bytes() {
                tally.mismatched += 1;
                let got = quote_unless_number(answer);
                console.report(format_args!("{}: expected {expected}, got {got}", case()));
                if !console.is_open() {
                    return Ok(Verdict::Failed);
                }
            }
        }
    }
    ensure!(
        tally.cases > 0,
        "found no boards, expected at least one to check"
    );
    let (verdict, summary) = summarise(&tally, &mut answers)?;
    console.report(summary);
    Ok(verdict)
}

fn summarise(tally: &Tally, answers: &mut Tokens) -> Result<(Verdict, String)> {
    let (cases, missing) = (tally.cases, tally.missing);
    let wrong = format!("{} of {cases} wrong", tally.mismatched + missing);
    let summary = if let Some(case) = &tally.first_missing {
        let hint = match cases - missing {
            1 => "; only one came, so the program may read one board per run",
            _ => "",
        };
        format!("{case}: answers missing from here on: {missing}{hint}\n{wrong}")
    } else if let Some(first) = answers.next()?.map(quote_unless_number) {
        let mut extra = 1;
        while extra < MAX_EXTRA && answers.next()?.is_some() {
            extra += 1;
        }
        let at_least = if extra == MAX_EXTRA { "at least " } else { "" };
        format!(
            "extra answers after the last board, starting with {first}\n{wrong}, {at_least}{extra} extra"
        )
    } else if tally.mismatched > 0 {
        wrong
    } else {
        return Ok((Verdict::Passed, format!("all {cases} correct")));
    };
    Ok((Verdict::Failed, summary))
}
