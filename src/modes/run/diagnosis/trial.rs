//! Causes that further runs prove. A program that is right on all 120 boards in another
//! spelling has a right search.

use anyhow::Result;

use super::Diagnosis;
use super::places::{FIND_CARDS, JOIN_ROWS, WHOLE_LINES};
use crate::console::Console;
use crate::modes::run::fault::judge;
use crate::modes::run::program::Program;
use crate::modes::run::style::Style;
use crate::puzzle::Case;

const EXPECTED_BY_MISTAKE: [Style; 2] = [
    Style {
        name: "the six cells on one line",
        respell: |board| board.replacen('\n', "", 1),
        advice: &[WHOLE_LINES, JOIN_ROWS, FIND_CARDS],
    },
    Style {
        name: "a line \"1\" before the board",
        respell: |board| format!("1\n{board}"),
        advice: &[
            "Do not read a count of boards, or skip a line, before the first row. The input holds only boards.",
        ],
    },
];

pub fn cause(
    program: &mut Program,
    failed: Case,
    console: &mut Console,
) -> Result<Option<Diagnosis>> {
    // If the spelling makes no difference, the board that failed shows so in one run.
    let mut cases = Case::all();
    cases.swap(0, failed.number - 1);
    for style in &EXPECTED_BY_MISTAKE {
        let miss = style.first_miss(program, &cases, console)?;
        if miss.is_some() || !program.may_run_again(console) {
            continue;
        }
        // If the board now passes in its usual spelling too, the spelling was not at fault.
        let run = program.run(&failed.board.judge_format())?;
        if judge(&run, failed).is_none() {
            return Ok(None);
        }
        let finding = format!("with {}, it is right on all 120.", style.name);
        return Ok(Some(Diagnosis::cause(finding, style.advice)));
    }
    Ok(None)
}
