//! One failed run on one board, as a report shows it.

use super::command_line;
use super::fault::Fault;
use super::printed::Printed;
use super::program::Run;
use super::transcript::{self, Length};
use crate::console::Console;
use crate::output::frames;
use crate::process::Invocation;
use crate::puzzle::{Case, search};
use crate::quote::quote;

/// A report on the full test fits on one screen.
const MAX_REPORT_LINES: usize = 60;
const TALLY_LINES: usize = 1;

pub struct FailedRun {
    pub case: Case,
    pub fault: Fault,
    pub run: Run,
}

impl FailedRun {
    pub fn show(&self, invocation: &Invocation, console: &mut Console) {
        self.show_within(usize::MAX, invocation, console);
    }

    /// For a report that has `other_lines` above its tally.
    pub fn show_on_one_screen(
        &self,
        other_lines: usize,
        invocation: &Invocation,
        console: &mut Console,
    ) {
        let room = MAX_REPORT_LINES.saturating_sub(other_lines + TALLY_LINES);
        self.show_within(room, invocation, console);
    }

    /// To stay within `max_lines`, it shows less of what the run wrote.
    fn show_within(&self, max_lines: usize, invocation: &Invocation, console: &mut Console) {
        let number = self.case.number;
        let input = quote(self.case.board.judge_format());
        let fault = &self.fault;
        let above = format!("Start with case {number}. Its input is {input}.\nverdict: {fault}\n");

        let drawing = drawing(&self.run, self.case);
        let command = command_line::for_one_board(invocation, self.case.board);
        let below = format!("\n{drawing}To run this board alone: {command}\n\n");

        let room = max_lines.saturating_sub(above.lines().count() + below.lines().count());
        console.print(above);
        transcript::print(&self.run, Length::Within(room), console);
        console.print(below);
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
