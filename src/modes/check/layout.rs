//! The rule of `--strict` for answers: each stands alone on its line, which ends in LF or CRLF.
//! The last line end may be missing, and empty lines may follow the last answer. Most judges
//! forgive that much in an expected file by default, though Lemon's default comparer does not.

use crate::input::text::{BOM, CTRL_Z, Message, Place};
use crate::modes::PassOrFail;
use crate::quote::quote;

/// More of a line than a message shows.
const KEPT_BYTES: usize = 256;
const MEND: &str = "save the answers one to a line as plain ASCII";

/// Watches the bytes of the answers go by. Only the check can tell a right answer in a wrong form
/// from a wrong one, so what is found here waits for its verdict.
#[derive(Default)]
pub struct Layout {
    ended_lines: u64,
    line: Vec<u8>,
    first_empty_line: Option<Place>,
    first_departure: Option<(Place, String)>,
    first_bom: Option<Place>,
}

impl Layout {
    pub fn take_in(&mut self, byte: u8) {
        if byte == b'\n' {
            if self.line.ends_with(b"\r") {
                self.line.pop();
            }
            self.end_line();
        } else if self.line.len() < KEPT_BYTES {
            self.line.push(byte);
            if self.line.ends_with(BOM.encode_utf8(&mut [0; 4]).as_bytes()) {
                self.first_bom.get_or_insert(self.place());
            }
        }
    }

    /// `verdict` is that of a check without `--strict`. A byte order mark is refused even among
    /// wrong answers, as an editor does not show it.
    pub fn refusal(&mut self, verdict: PassOrFail, is_utf16: bool) -> Option<Message> {
        let way_out = match verdict {
            PassOrFail::Passed => ", or leave out --strict",
            PassOrFail::Failed => "",
        };
        if let Some(place) = self.first_bom {
            let found = if is_utf16 {
                "UTF-16"
            } else {
                "a byte order mark (BOM)"
            };
            return Some(place.says(format!(
                "found {found}, which no right output would match on a judge; {MEND}{way_out}"
            )));
        }
        if verdict == PassOrFail::Failed {
            return None;
        }
        self.end_line();
        let (place, found) = self.first_departure.take()?;
        Some(place.says(format!("found {found}; {MEND}{way_out}")))
    }

    fn end_line(&mut self) {
        if self.first_departure.is_none() {
            self.first_departure = self.departure_of_line();
        }
        if self.line.is_empty() {
            self.first_empty_line.get_or_insert(self.place());
        }
        self.line.clear();
        self.ended_lines += 1;
    }

    fn departure_of_line(&self) -> Option<(Place, String)> {
        if let Some(place) = self.first_empty_line {
            if self.line.iter().any(u8::is_ascii_digit) {
                return Some((place, "an empty line before an answer".into()));
            }
        }
        let stray = self.line.iter().find(|byte| !byte.is_ascii_digit())?;
        let name = match char::from(*stray) {
            ' ' => "a space",
            '\t' => "a tab",
            '\r' => "a CR with no LF",
            CTRL_Z => "Ctrl-Z",
            _ => "whitespace",
        };
        Some((self.place(), format!("{name} in {}", quote(&self.line))))
    }

    fn place(&self) -> Place {
        Place::line(self.ended_lines + 1)
    }
}
