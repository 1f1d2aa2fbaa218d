//! Judges differ in how they give the boards, so a program that is right on all of them may
//! still be judged wrong. Each other style that it fails gets one note.

use anyhow::Result;

use super::fault::{first_wrong_line, judge};
use super::{Case, Program};
use crate::console::Console;
use crate::process::Outcome;
use crate::quote::quote;

/// A style that changes the text of a board: its name, and what it replaces with what.
const RESPELLINGS: [(&str, &str, &str); 2] = [
    ("CRLF line ends", "\n", "\r\n"),
    ("the trailing blank stripped", " \n", "\n"),
];

pub fn try_all(program: &mut Program, cases: &[Case], console: &mut Console) -> Result<()> {
    let style = "all the boards in one run";
    console.show_progress(style);
    let input = String::from_iter(cases.iter().map(|case| case.board.judge_format()));
    if let Some(what) = judge_many(&program.run(&input)?, cases) {
        console.report(format_args!(
            "note: with {style}: {what}; that is fine for the contest, and matters only on a judge that gives many"
        ));
    }

    for (style, from, to) in RESPELLINGS {
        for &case in cases {
            let plain = case.board.judge_format();
            if !plain.contains(from) || !console.is_open() {
                continue;
            }
            console.show_progress(format_args!("{style}: case {}", case.number));
            let input = plain.replace(from, to);
            if let Some(fault) = judge(&program.run(&input)?, case) {
                let (number, input) = (case.number, quote(input));
                console.report(format_args!(
                    "note: with {style}: case {number}, input {input}: {fault}"
                ));
                break;
            }
        }
    }
    Ok(())
}

fn judge_many(outcome: &Outcome, cases: &[Case]) -> Option<String> {
    let fault_as_first_answer = judge(outcome, *cases.first()?);
    match (outcome, fault_as_first_answer) {
        (_, None) => Some("only case 1 was answered".into()),
        (Outcome::Succeeded { stdout }, _) => {
            first_wrong_line(stdout, cases).map(|(case, fault)| format!("{case}: {fault}"))
        }
        (_, Some(fault)) => Some(fault.to_string()),
    }
}
