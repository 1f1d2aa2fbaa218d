//! Causes that further runs prove. A program that is right on all 120 boards in another
//! spelling has a right search.

use anyhow::Result;

use super::fault::judge;
use super::program::Program;
use super::style::Style;
use crate::console::Console;
use crate::puzzle::Case;

const EXPECTED_BY_MISTAKE: [Style; 2] = [
    Style {
        name: "the six cells on one line",
        respell: |board| board.replacen('\n', "", 1),
        advice: "The search is right, and the fault is in reading the line ends. \
            Read whole lines, less their ends, until a read fails.",
    },
    Style {
        name: "a line \"1\" before the board",
        respell: |board| format!("1\n{board}"),
        advice: "It expects a count of boards, and there is none. \
            Read boards until the end of the input.",
    },
];

pub fn cause(program: &mut Program, failed: Case, console: &mut Console) -> Result<Option<String>> {
    // If the spelling makes no difference, the board that failed shows so in one run.
    let mut cases = Case::all();
    cases.swap(0, failed.number - 1);
    for style @ Style { name, advice, .. } in &EXPECTED_BY_MISTAKE {
        let miss = style.first_miss(program, &cases, console)?;
        if miss.is_none() && program.may_run_again(console) {
            // A failure that does not come back was not the spelling's doing.
            let fault = judge(&program.run(&failed.board.judge_format())?, failed);
            return Ok(fault.map(|_| format!("with {name}, it is right on all 120.\n{advice}")));
        }
    }
    Ok(None)
}
