//! Other ways to spell a board. Which of them a program can read is evidence about its reading.

use anyhow::Result;

use super::fault::{Fault, judge};
use super::program::Program;
use crate::console::Console;
use crate::puzzle::Case;

pub struct Style {
    pub name: &'static str,
    /// From the judge format.
    pub respell: fn(&str) -> String,
    pub advice: &'static str,
}

impl Style {
    /// Runs the program on each case that this style changes, for as long as it is right and may
    /// run again. Gives the case that it missed, with the input.
    pub fn first_miss(
        &self,
        program: &mut Program,
        cases: &[Case],
        console: &mut Console,
    ) -> Result<Option<(Case, String, Fault)>> {
        for &case in cases {
            let plain = case.board.judge_format();
            let input = (self.respell)(&plain);
            if input != plain && program.may_run_again(console) {
                console.show_progress(format_args!("{}: case {}", self.name, case.number));
                if let Some(fault) = judge(&program.run(&input)?, case) {
                    return Ok(Some((case, input, fault)));
                }
            }
        }
        Ok(None)
    }
}
