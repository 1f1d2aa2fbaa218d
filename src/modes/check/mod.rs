//! `--check`: walks the boards and another program's answers side by side.

mod layout;
mod tokens;

use anyhow::{Result, ensure};

use super::PassOrFail;
use crate::console::Console;
use crate::input::{Boards, Input, Source};
use crate::puzzle::{Memo, search};
use crate::quote::quote_unless_number;
use tokens::{MAX_STRETCH_MIB, Token, Tokens};

/// Extra answers are counted up to here: a program that misses the end of its input may
/// print for ever.
const MAX_EXTRA: u64 = 1_000_000;

const ONLY_ONE: &str = "; only one came, so the program may read one board per run: try --run";
const SHIFTED: &str = "the answers may have shifted, so the boards named may be innocent; --run tests each board on its own";

#[derive(Default)]
struct AnswerCounts {
    cases: u64,
    mismatched: u64,
    missing: u64,
    /// How the report names the first case that had no answer.
    first_missing: Option<String>,
}

pub fn check(output: Source, input: Input, console: &mut Console) -> Result<PassOrFail> {
    if output == Source::Stdin {
        console.prompt("type one answer for each board");
    }
    let mut answers = Tokens::open(output, input.format)?;
    let names = Vec::from_iter(input.sources.iter().map(Source::to_string));
    let mut boards = Boards::new(input);
    let mut expected = Memo::new(|board| search(board).moves().to_string());
    let mut counts = AnswerCounts::default();

    while let Some(batch) = boards.next(console)? {
        for (board, line) in batch.with_lines() {
            counts.cases += 1;
            let case = || format!("{}:{line}: case {}: {board}", batch.source, counts.cases);
            let answer = match answers.next()? {
                Token::Answer(answer) => answer,
                Token::End => {
                    counts.missing += 1;
                    counts.first_missing.get_or_insert_with(case);
                    continue;
                }
                Token::Endless(what) => return Ok(give_up(&case(), what, console)),
            };
            let expected = expected.get(board);
            if answer != expected.as_bytes() {
                counts.mismatched += 1;
                let got = quote_unless_number(answer);
                answers.refuse_bad_layout(PassOrFail::Failed)?;
                console.report(format_args!("{}: expected {expected}, got {got}", case()));
                if !console.is_open() {
                    return Ok(PassOrFail::Failed);
                }
            }
        }
    }
    ensure!(
        counts.cases > 0,
        "{}: found no boards, expected at least one to check",
        names.join(", ")
    );
    conclude(&counts, &mut answers, console)
}

/// Counts the answers after the last board, and ends the report.
fn conclude(
    counts: &AnswerCounts,
    answers: &mut Tokens,
    console: &mut Console,
) -> Result<PassOrFail> {
    let cases = counts.cases;
    let missing = counts.missing;
    let mut extra = 0;
    while extra < MAX_EXTRA {
        match answers.next()? {
            Token::Answer(answer) if extra == 0 => console.report(format_args!(
                "extra answers after the last board, starting with {}",
                quote_unless_number(answer)
            )),
            Token::Answer(_) => {}
            Token::End => break,
            Token::Endless(what) => return Ok(give_up("after the last board", what, console)),
        }
        extra += 1;
    }

    let wrong = counts.mismatched + missing;
    if wrong + extra == 0 {
        answers.refuse_bad_layout(PassOrFail::Passed)?;
        console.report(format_args!("all {cases} correct"));
        return Ok(PassOrFail::Passed);
    }
    answers.refuse_bad_layout(PassOrFail::Failed)?;
    if let Some(case) = &counts.first_missing {
        let hint = if cases - missing == 1 { ONLY_ONE } else { "" };
        console.report(format_args!(
            "{case}: answers missing from here on: {missing}{hint}"
        ));
    }
    if counts.mismatched > 0 && missing + extra > 0 {
        console.report(SHIFTED);
    }
    console.report(match extra {
        0 => format!("{wrong} of {cases} wrong"),
        MAX_EXTRA => format!("{wrong} of {cases} wrong, at least {extra} extra"),
        _ => format!("{wrong} of {cases} wrong, {extra} extra"),
    });
    Ok(PassOrFail::Failed)
}

fn give_up(place: &str, what: &str, console: &mut Console) -> PassOrFail {
    console.report(format_args!(
        "{place}: found {what} over {MAX_STRETCH_MIB} MiB, so the check ends here"
    ));
    PassOrFail::Failed
}
