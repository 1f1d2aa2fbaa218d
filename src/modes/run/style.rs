//! Other ways to spell a board. Which of them a program can read is evidence about its reading.

use anyhow::Result;

use super::fault::{Fault, judge};
use super::program::Program;
use crate::console::Console;
use crate::puzzle::Case;

pub struct Style {
    pub name: &'static str,
    /// Rewrites a board that is in the judge format.
    pub respell: fn(&str) -> String,
    pub advice: &'static [&'static str],
}

/// A case that the program got wrong in some style.
pub struct Miss {
    pub case: Case,
    pub input: String,
    pub fault: Fault,
}

impl Style {
    /// Runs the program on each case that this style changes, for as long as it is right and may
    /// run again.
    pub fn first_miss(
        &self,
        program: &mut Program,
        cases: &[Case],
        console: &mut Console,
    ) -> Result<Option<Miss>> {
        for &case in cases {
            let plain = case.board.judge_format();
            let input = (self.respell)(&plain);
            if input != plain && program.may_run_again(console) {
                console.show_progress(format_args!("{}: case {}", self.name, case.number));
                if let Some(fault) = judge(&program.run(&input)?, case) {
                    return Ok(Some(Miss { case, input, fault }));
                }
            }
        }
        Ok(None)
    }
}
