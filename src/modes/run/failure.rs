//! One failed run on one board, as a report shows it.

use super::command_line;
use super::fault::Fault;
use super::transcript::{self, Length};
use crate::console::Console;
use crate::output::frames;
use crate::process::{Invocation, Run};
use crate::puzzle::{Case, search};
use crate::quote::quote;

pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    pub run: Run,
}

impl Failure {
    pub fn show(&self, invocation: &Invocation, console: &mut Console) {
        let case = self.case;
        console.report(format_args!(
            "\nStart with case {}. Its input is {}.",
            case.number,
            quote(case.board.judge_format())
        ));
        console.report(format_args!("verdict: {}", self.fault));
        transcript::print(&self.run, Length::Shortened, console);
        if self.fault.is_wrong_number() {
            let frames = frames::draw(case.board, &search(case.board));
            console.report(format_args!("\nIt takes {} moves:\n\n{frames}", case.moves));
        }
        let command = command_line::for_one_board(invocation, case.board);
        console.report(format_args!("\nTo run this board alone: {command}\n"));
    }
}
