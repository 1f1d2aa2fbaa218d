//! The one grammar, fed a line at a time. Whitespace-only lines may stand anywhere.
//!
//! ```text
//! file = [heading] [count] (row row)* [Ctrl-Z]
//! ```
//!
//! The first fault ends the reading: past a lost line, rows pair up into legal but wrong boards.

use super::end_mark::EndMark;
use super::lines::Line;
use super::message::{Message, Place, quote};
use super::rows::{Mark, Row, pair};
use crate::puzzle::{Board, Tile};

const ASSUMED_BLANK: &str = "warning: found a row of two cards; assumed that it, and any later \
    one, lost a trailing blank and not a leading one; write _ to mark the blank safely";

#[derive(Default)]
pub struct Grammar {
    /// Kept until a row follows it.
    heading: Option<(Place, String)>,
    count: Option<(Place, u64)>,
    past_preamble: bool,
    top_row: Option<Row>,
    end_mark: EndMark,
    warned_of_blank: bool,
}

impl Grammar {
    /// Whether two rows would now mean just what they meant at any earlier such moment.
    pub fn is_between_boards(&self) -> bool {
        self.past_preamble && self.top_row.is_none() && !self.end_mark.was_seen()
    }

    /// The board that `line` completes, if any, with the line of its top row.
    pub fn feed(
        &mut self,
        line: Line,
        warn: impl FnMut(Message),
    ) -> Result<Option<(Board, u64)>, Message> {
        let line = self.end_mark.strip(line)?;
        let (text, place) = (line.text.trim(), Place::line(line.number));
        let in_preamble = !self.past_preamble && self.count.is_none();

        if text.is_empty() {
            // Every row holds at least two cards, so this is never one.
        } else if in_preamble && self.heading.is_none() && is_heading(text) {
            self.heading = Some((place, quote(text)));
        } else if in_preamble && is_count(text) {
            let too_large = |_| place.says(format!("the count {} is too large", quote(text)));
            self.count = Some((place, text.parse().map_err(too_large)?));
        } else {
            self.past_preamble = true;
            return self.feed_row(Row::parse(line)?, warn);
        }
        Ok(None)
    }

    fn feed_row(
        &mut self,
        row: Row,
        mut warn: impl FnMut(Message),
    ) -> Result<Option<(Board, u64)>, Message> {
        if let Some((place, text)) = self.heading.take() {
            warn(place.says(format!("warning: skipped {text} as a heading")));
        }
        let Some(top) = self.top_row.take() else {
            self.top_row = Some(row);
            return Ok(None);
        };
        let top_line = top.line;
        let (board, assumed_blank) = pair([top, row])?;
        if let Some(place) = assumed_blank.filter(|_| !self.warned_of_blank) {
            self.warned_of_blank = true;
            warn(place.says(ASSUMED_BLANK));
        }
        Ok(Some((board, top_line)))
    }

    /// Checks that a file of `found` boards may end here.
    pub fn finish(&self, found: u64) -> Result<(), Message> {
        if let Some(row) = &self.top_row {
            let text = "found a last row with no partner, expected a second row";
            Err(Place::line(row.line).says(text))
        } else if let Some((place, text)) = &self.heading {
            Err(place.says(format!(
                "found the heading {text}, expected a board after it"
            )))
        } else if let Some((place, count)) = self.count.filter(|&(_, count)| count != found) {
            Err(place.says(format!(
                "the count of boards is {count}, but the file holds {found}"
            )))
        } else {
            Ok(())
        }
    }
}

/// One foreign letter is not enough: `A X` is more likely a mistyped row.
pub fn is_heading(text: &str) -> bool {
    let is_star = |c| Mark::of(c) == Some(Mark::Visible(Tile::Star));
    let is_foreign_letter = |c: char| c.is_alphabetic() && Mark::of(c).is_none();
    !text.contains(is_star) && text.matches(is_foreign_letter).count() >= 2
}

pub fn is_count(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
