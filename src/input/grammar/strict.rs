//! `--strict` is a gate before the grammar: it lets a line through only if there is nothing
//! in it to forgive, and otherwise names a departure from the judge format.

use super::cells::{Cell, NBSP_ENTITY, stray, unescape};
use super::line_kind::LineKind;
use crate::input::text::{CTRL_Z, Line, LineEnding, Message, Place};
use crate::puzzle::{Tile, WIDTH};
use crate::quote::quote_character;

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
        let kind = match Cell::of(c) {
            _ if index < WIDTH && matches!(c, 'A' | 'B' | '*' | ' ') => continue,
            None if c == CTRL_Z => "Ctrl-Z",
            None => return Err(stray(place, c)),
            Some(Cell::Space | Cell::Tab) if index >= WIDTH => "trailing whitespace",
            Some(_) if index >= WIDTH => "a row too long",
            Some(Cell::Tab) => "a tab",
            Some(Cell::Space) => "a non-ASCII space",
            Some(Cell::Visible(Tile::Blank)) => "a visible blank",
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
    let unpadded = line
        .text
        .trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z);
    let is_indented = unpadded.starts_with(char::is_whitespace) && unpadded.chars().count() > WIDTH;
    Some(match LineKind::of(unescape(line.text).trim()) {
        _ if line.is_utf16 => "UTF-16 with a BOM",
        _ if line.has_bom => "a UTF-8 BOM (byte order mark)",
        LineKind::Empty => "an empty or whitespace-only line",
        LineKind::Number if line.number == 1 => "a count of boards",
        LineKind::Number => "a number",
        LineKind::Label => "a heading or label",
        LineKind::Rule => "a code fence or ruled line",
        LineKind::OneLineBoard | LineKind::OtherSymbols => "a board on one line",
        LineKind::Row if is_indented => "an indent",
        LineKind::Row if line.text.contains(NBSP_ENTITY) => NBSP_ENTITY,
        LineKind::Row => return None,
    })
}
