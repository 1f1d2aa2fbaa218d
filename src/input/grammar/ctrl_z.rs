//! A Ctrl-Z may close a file, and then only whitespace may follow it.

use super::cells::stray;
use crate::input::text::{CTRL_Z, Line, Message, Place};

/// Where a Ctrl-Z has ended a line, if one has.
#[derive(Default)]
pub struct ClosingCtrlZ(Option<Place>);

impl ClosingCtrlZ {
    pub fn was_seen(&self) -> bool {
        self.0.is_some()
    }

    /// The line without a closing Ctrl-Z.
    pub fn strip<'a>(&mut self, line: Line<'a>) -> Result<Line<'a>, Message> {
        let before_ctrl_z = line.text.trim_end().strip_suffix(CTRL_Z);
        let text = before_ctrl_z.unwrap_or(line.text);
        if let Some(earlier) = self.0 {
            if !text.trim().is_empty() {
                return Err(stray(earlier, CTRL_Z));
            }
        }
        if before_ctrl_z.is_some() {
            self.0 = Some(Place::character(line.number, text.chars().count()));
        }
        Ok(Line { text, ..line })
    }
}
