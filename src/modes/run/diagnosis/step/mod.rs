//! What to do when no cause is proven. The full test, a retry and the warning about many boards
//! all take their step from here.
//!
//! A program has three parts: reading, search and printing. A step first finds the part that is
//! at fault, and only then looks inside it. It is one action, and then a line for each thing that
//! the student may see. One of those lines may lead on to a second step, after `then:`.

mod many_boards;
mod one_board;

use anyhow::Result;

use crate::console::Console;
use crate::modes::run::failure::Failure;
use crate::modes::run::program::Program;
use crate::process::Run;
use crate::puzzle::Case;
pub use many_boards::{READ_IN_A_LOOP, answers_only_the_first};
pub use one_board::for_one_board;

pub struct Step {
    /// A further run, on one of many boards, that failed too. The report must show it.
    pub failure_alone: Option<Failure>,
    pub text: String,
}

/// For a run that failed on one case or more.
pub fn after(
    run: &Run,
    cases: &[Case],
    program: &mut Program,
    console: &mut Console,
) -> Result<Step> {
    match *cases {
        [case] => Ok(Step {
            failure_alone: None,
            text: for_one_board(run, case),
        }),
        _ => many_boards::for_many_boards(run, cases, program, console),
    }
}

fn then(first: &str, second: &str) -> String {
    format!("{first}\nthen: {second}")
}
