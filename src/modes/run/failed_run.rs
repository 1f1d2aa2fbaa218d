//! One failed run on one board, as a report shows it.

use super::command_line;
use super::fault::Fault;
use super::printed::Printed;
use super::program::Run;
use super::transcript::{self, Length};
use crate::console::Console;
use crate::output::frames;
use crate::process::{FIRST_LINES, Invocation};
use crate::puzzle::{Case, search};
use crate::quote::quote;

pub struct FailedRun {
    pub case: Case,
    pub fault: Fault,
    pub run: Run,
}

impl FailedRun {
    pub fn show(&self, invocation: &Invocation, console: &mut Console) {
        let number = self.case.number;
        let input = quote(self.case.board.judge_format());
        console.report(format_args!(
            "Start with case {number}. Its input is {input}."
        ));
        console.report(format_args!("verdict: {}", self.fault));

        let drawing = drawing(&self.run, self.case);
        // The report must stay within 80 lines, and a drawing takes up to 18.
        let first_lines = if drawing.is_empty() {
            FIRST_LINES
        } else {
            FIRST_LINES / 2
        };
        transcript::print(&self.run, Length::Preview { first_lines }, console);
        let command = command_line::for_one_board(invocation, self.case.board);
        console.report(format_args!(
            "\n{drawing}To run this board alone: {command}\n"
        ));
    }
}

/// A shortest solution if the run printed a wrong number. Otherwise nothing.
pub fn drawing(run: &Run, case: Case) -> String {
    if Printed::by(run, case) != Printed::WrongNumber {
        return String::new();
    }
    let frames = frames::draw(case.board, &search(case.board));
    format!("It takes {} moves:\n\n{frames}\n\n", case.moves)
}
