//! Numbered lines go in, one at a time, and boards come out. This is the one grammar.
//! Whitespace-only lines may stand anywhere in it.
//!
//! ```text
//! file  = text* [count] text* (board (text | answer)*)* [Ctrl-Z]
//! board = row row | row "/" row
//! text  = label | rule
//! ```
//!
//! The first fault ends the reading: past a lost line, rows pair up into legal but wrong boards.

mod cells;
mod ctrl_z;
mod line_kind;
mod other_symbols;
mod rows;
mod skipped;
pub mod strict;

use super::text::{Line, Message, Place};
use crate::puzzle::Board;
use crate::quote::quote;
use cells::unescape;
use ctrl_z::ClosingCtrlZ;
pub use line_kind::is_board_argument;
use line_kind::{LineKind, is_answers_but_no_count};
use other_symbols::PossibleRow;
use rows::{Row, pair};
use skipped::Skipped;

const ASSUMED_BLANK: &str = "warning: found a row of two cards; assumed that it, and any later \
    one, lost a trailing blank, though the blank may have been at the start or in the middle; \
    to be safe, write _ for the blank";

/// For numbers with no board, as when the two files of `--check` are swapped.
const IS_IT_ANSWERS: &str = "is this a file of answers?";

#[derive(Default)]
pub struct Grammar {
    count: Option<(Place, u64)>,
    pub skipped: Skipped,
    possible_row: PossibleRow,
    has_row: bool,
    top_row: Option<Row>,
    ctrl_z: ClosingCtrlZ,
    warned_of_blank: bool,
}

impl Grammar {
    /// Whether the next line may start a board, with nothing before it left to settle. Only then
    /// may the cache read boards in the grammar's place.
    pub fn is_between_boards(&self) -> bool {
        self.has_row && self.top_row.is_none() && !self.ctrl_z.was_seen()
    }

    /// The cache has read some boards, so the next line does not follow the last one that was fed.
    pub fn note_cached_boards(&mut self) {
        self.possible_row.forget();
    }

    /// The board that `line` completes, if any, with the line of its top row.
    pub fn feed(
        &mut self,
        line: Line,
        warn: impl FnOnce(Message),
    ) -> Result<Option<(Board, u64)>, Message> {
        let line = self.ctrl_z.strip(line)?;
        let Some(rows) = self.take_in(line)? else {
            return Ok(None);
        };
        let top_line = rows[0].line;
        let (board, assumed_blank) = pair(rows)?;
        if let Some(place) = assumed_blank {
            if !self.warned_of_blank {
                self.warned_of_blank = true;
                warn(place.says(ASSUMED_BLANK));
            }
        }
        Ok(Some((board, top_line)))
    }

    /// Decides what part of the file the line is. Gives both rows of a board once they are there.
    fn take_in(&mut self, line: Line) -> Result<Option<[Row; 2]>, Message> {
        let place = Place::line(line.number);
        let quoted = || quote(line.text.trim());
        let unescaped = unescape(line.text);
        let text = unescaped.trim();
        if !self.has_row && is_answers_but_no_count(text) {
            let found = quoted();
            return Err(place.says(format!("found {found}, expected a board; {IS_IT_ANSWERS}")));
        }
        let is_first = !self.has_row && self.count.is_none() && self.skipped.first().is_none();
        let kind = if is_first {
            LineKind::of_first(line.text)
        } else {
            LineKind::of(text)
        };
        self.has_row |= matches!(kind, LineKind::Row | LineKind::OneLineBoard);
        match kind {
            LineKind::Empty | LineKind::Rule => {}
            // A number before the first row is the count of boards. It is checked against the
            // file, so it need not be suspected of being a row in other symbols.
            LineKind::Number if !self.has_row => self.possible_row.forget(),
            LineKind::Label | LineKind::Number => {
                self.possible_row.refuse_if_board(line.number, text)?
            }
            _ => self.possible_row.forget(),
        }

        match (kind, self.top_row.take()) {
            (LineKind::Empty, top) => self.top_row = top,
            (LineKind::Row, None) => self.top_row = Some(Row::parse(line)?),
            (LineKind::Row, Some(top)) => return Ok(Some([top, Row::parse(line)?])),
            (_, Some(top)) => {
                return Err(place.says(format!(
                    "found {} between the rows of a board, expected a row of A, B, * and space to go with line {}",
                    quoted(),
                    top.line
                )));
            }
            (LineKind::OneLineBoard, None) => return Row::parse_both(line).map(Some),
            (LineKind::OtherSymbols, None) => {
                return Err(other_symbols::refusal(line.number, &quoted()));
            }
            (LineKind::Number, None) if !self.has_row => self.set_count(place, text)?,
            (LineKind::Number | LineKind::Label | LineKind::Rule, None) => {
                self.skipped.add(line.number, text)
            }
        }
        Ok(None)
    }

    fn set_count(&mut self, place: Place, text: &str) -> Result<(), Message> {
        let quoted = quote(text);
        if self.count.is_some() {
            return Err(place.says(format!(
                "found a second number, {quoted}, expected a board; {IS_IT_ANSWERS}"
            )));
        }
        let too_large = |_| place.says(format!("the count {quoted} is too large"));
        self.count = Some((place, text.parse().map_err(too_large)?));
        Ok(())
    }

    /// Checks that a file of `found` boards may end here.
    pub fn finish(&self, found: u64) -> Result<(), Message> {
        if let Some(row) = &self.top_row {
            let text = "found a last row with no partner, expected a second row";
            return Err(Place::line(row.line).says(text));
        }
        if found == 0 {
            return self.finish_with_no_board();
        }
        match self.count {
            Some((place, count)) if count != found => Err(place.says(format!(
                "the count of boards is {count}, but the file holds {found}"
            ))),
            _ => Ok(()),
        }
    }

    /// Only an empty file, or one with nothing but a count of 0, may hold no board.
    fn finish_with_no_board(&self) -> Result<(), Message> {
        if let Some(line) = self.skipped.first() {
            let mut text = format!("found {}, expected a board after it", quote(&line.text));
            if self.count.is_some() {
                text += &format!("; {IS_IT_ANSWERS}");
            }
            return Err(Place::line(line.number).says(text));
        }
        match self.count {
            None | Some((_, 0)) => Ok(()),
            Some((place, number)) => Err(place.says(format!(
                "found the number {number}, but no board; {IS_IT_ANSWERS}"
            ))),
        }
    }
}
