//! Causes that further runs prove. A program that is right on all 120 boards in another
//! spelling has a right search. That proves only that something which the spelling changed is at
//! fault, so its list names all of that.

use anyhow::Result;

use super::Diagnosis;
use super::places::{AFTER_THE_ANSWER, FIND_CARDS, JOIN_ROWS, READING_LOOP, WHOLE_LINES};
use crate::console::Console;
use crate::modes::run::fault::{compare, judge};
use crate::modes::run::program::Program;
use crate::modes::run::style::Style;
use crate::puzzle::Case;

/// The read of the second row now meets the end of the input, which ends `while (!cin.eof())`.
pub const NO_LAST_LINE_END: Style = Style {
    name: "no line end after the second row",
    respell: |board| board.trim_end_matches('\n').into(),
    advice: &[READING_LOOP, LAST_LINE_END],
};

/// A second read now fails, which also ends `while (cin)`.
pub const ONE_LINE: Style = Style {
    name: "the six cells on one line",
    respell: |board| board.replacen('\n', "", 1),
    advice: &[WHOLE_LINES, JOIN_ROWS, FIND_CARDS, READING_LOOP],
};

/// This also feeds anything else that uses up a line, and moves each row to the next index.
pub const COUNT_FIRST: Style = Style {
    name: "a line \"1\" before the board",
    respell: |board| format!("1\n{board}"),
    advice: &[NO_COUNT],
};

const LAST_LINE_END: &str = "\
The line end after the second row. Read it with that row, leave room for it, and keep it out of the board.";
const NO_COUNT: &str = "\
Do not read a count of boards, or skip a line, before the first row. The input holds only boards.
The test of the reading loop must not use up a line. In a list of all the lines, the first row has index 0.";

/// So many times 120 answers overflow a program's output buffer. Java's holds 16 KiB.
const ROUNDS_TO_FILL_A_BUFFER: usize = 60;

/// The trials of a program that failed some case.
pub struct Trials<'a> {
    /// The one that failed comes first, so a trial that makes no difference shows so at once.
    cases: Vec<Case>,
    program: &'a mut Program,
    console: &'a mut Console,
}

impl<'a> Trials<'a> {
    pub fn new(failed: Case, program: &'a mut Program, console: &'a mut Console) -> Self {
        let mut cases = Case::all();
        cases.swap(0, failed.number - 1);
        Self {
            cases,
            program,
            console,
        }
    }

    pub fn respell(&mut self, style: &Style) -> Result<Option<Diagnosis>> {
        let miss = style.first_miss(self.program, &self.cases, self.console)?;
        if miss.is_some() {
            return Ok(None);
        }
        self.conclude(style.name, style.advice)
    }

    /// A crash at the end of the input can lose the answer before it. With enough boards after
    /// them, all 120 answers are out by then. That also saves their rows from a trim of the input.
    pub fn put_off_the_end(&mut self) -> Result<Option<Diagnosis>> {
        const NAME: &str = "many more boards before the input ends";
        if !self.program.may_run_again(self.console) {
            return Ok(None);
        }
        self.console.show_progress(NAME);
        let long_input = self.cases.repeat(ROUNDS_TO_FILL_A_BUFFER);
        let run = self.program.run(&Case::input_of(&long_input))?;
        let mut lines = run.stdout.bytes.split(|&byte| byte == b'\n');
        for &case in &self.cases {
            if compare(lines.next().unwrap_or_default(), case).is_some() {
                return Ok(None);
            }
        }
        self.conclude(NAME, &[READING_LOOP, AFTER_THE_ANSWER, WHOLE_LINES])
    }

    /// For a trial that was passed. If the board now passes as usual too, that proves nothing.
    fn conclude(&mut self, change: &str, places: &[&str]) -> Result<Option<Diagnosis>> {
        if !self.program.may_run_again(self.console) {
            return Ok(None);
        }
        let failed = self.cases[0];
        let run = self.program.run(&failed.board.judge_format())?;
        if judge(&run, failed).is_none() {
            return Ok(None);
        }
        let finding = format!("with {change}, it is right on all 120.");
        Ok(Some(Diagnosis::cause(finding, places)))
    }
}
