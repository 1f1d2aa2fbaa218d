//! `--strict` is a gate before the grammar: it lets a line through only if there is nothing
//! in it to forgive, and otherwise names a departure from the judge format.

use super::encoding::CTRL_Z;
use super::grammar::{is_count, is_heading};
use super::lines::{Line, LineEnding};
use super::message::{Message, Place, quote_character};
use super::rows::{Mark, stray};
use crate::puzzle::{Tile, WIDTH};

pub fn check(line: Line) -> Result<(), Message> {
    let refuse = |place: Place, found: &str| {
        Err(place.says(format!(
            "found {found}; --strict expects 3 of A, B, * and space, then LF"
        )))
    };
    let whole_line = Place::line(line.number);
    if let Some(found) = departure_of_whole_line(line) {
        return refuse(whole_line, found);
    }

    for (index, c) in line.text.chars().enumerate() {
        let place = Place::character(line.number, index);
        let kind = match Mark::of(c) {
            _ if index < WIDTH && matches!(c, 'A' | 'B' | '*' | ' ') => continue,
            None if c == CTRL_Z => "Ctrl-Z",
            None => return Err(stray(place, c)),
            Some(Mark::Space | Mark::Tab) if index >= WIDTH => "trailing whitespace",
            Some(_) if index >= WIDTH => "a row too long",
            Some(Mark::Tab) => "a tab",
            Some(Mark::Space) => "a non-ASCII space",
            Some(Mark::Visible(Tile::Blank)) => "a visible blank",
            Some(_) if c.is_ascii() => "a lower-case card",
            Some(_) => "a full-width card",
        };
        return refuse(place, &format!("{kind}: {}", quote_character(c)));
    }

    let row_end = Place::character(line.number, line.text.len());
    match (line.text.len(), line.ending) {
        (WIDTH, LineEnding::Lf) => Ok(()),
        (WIDTH, LineEnding::Cr) => refuse(row_end, "a CRLF or CR line end"),
        (WIDTH, LineEnding::EndOfFile) => refuse(row_end, "no final newline"),
        (2, _) if !line.text.contains(' ') => refuse(row_end, "a row with its blank stripped"),
        _ => refuse(whole_line, "a row too short"),
    }
}

fn departure_of_whole_line(line: Line) -> Option<&'static str> {
    let trimmed = line.text.trim();
    let unpadded = line
        .text
        .trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z);
    if line.is_utf16 {
        Some("UTF-16 with a BOM")
    } else if line.has_bom {
        Some("a UTF-8 BOM (byte order mark)")
    } else if trimmed.is_empty() {
        Some("an empty or whitespace-only line")
    } else if line.number == 1 && is_count(trimmed) {
        Some("a count of boards")
    } else if line.number == 1 && is_heading(trimmed) {
        Some("a heading")
    } else if unpadded.starts_with(char::is_whitespace) && unpadded.chars().count() > WIDTH {
        Some("an indent")
    } else {
        None
    }
}
