//! `--run`: starts another program once for each board, as the contest does, and names the
//! board to debug.

mod crash;
mod fault;
mod findings;
mod program;
mod styles;

use std::fmt;

use anyhow::Result;

use super::Verdict;
use crate::console::Console;
use crate::puzzle::{Board, solve};
use findings::Findings;
pub use program::Program;

const MAX_LISTED: usize = 10;
const MAX_TIMEOUTS: usize = 3;

/// A board with its number in the order of `--all`, and its answer.
#[derive(Clone, Copy)]
struct Case {
    number: usize,
    board: Board,
    moves: usize,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "case {}: {}", self.number, self.board)
    }
}

pub fn run(mut program: Program, console: &mut Console) -> Result<Verdict> {
    let cases = Vec::from_iter((1..).zip(Board::all()).map(|(number, board)| Case {
        number,
        board,
        moves: solve(board).slides.len(),
    }));

    let mut findings = Findings::default();
    for &case in &cases {
        console.show_progress(format_args!("case {} of {}", case.number, cases.len()));
        let outcome = program.run(&case.board.judge_format())?;
        let fault = fault::judge(&outcome, case);
        findings.record(case, outcome, fault.as_ref());
        if let Some(fault) = fault.filter(|_| findings.failures() <= MAX_LISTED) {
            console.report(format_args!("{case}: {fault}"));
        }
        if findings.timeouts() == MAX_TIMEOUTS || !console.is_open() {
            break;
        }
    }

    if let Some(summary) = findings.summary(cases.len()) {
        console.report(summary);
        return Ok(Verdict::Failed);
    }
    styles::try_all(&mut program, &cases, console)?;
    console.report(format_args!("all {} correct", cases.len()));
    Ok(Verdict::Passed)
}
