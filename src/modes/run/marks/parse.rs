//! Finds the marks among the lines of stderr.

use super::mark::{Kind, Mark};
use crate::modes::run::bytes::{trim, trim_end};
use crate::puzzle::CELLS;

const OPENINGS: [&[u8]; 3] = [b"read [", b"try [", b"goal ["];
/// Room for cells that are printed as numbers or addresses.
const MAX_CELL_BYTES: usize = 128;

/// A line with its end. A mark with line ends among its cells is still one line.
pub struct Line<'a> {
    pub bytes: &'a [u8],
    pub mark: Option<Mark<'a>>,
}

pub fn lines(mut text: &[u8]) -> impl Iterator<Item = Line<'_>> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let mark = mark_in_first_line(text);
        let marked = mark.map_or(0, |mark| mark.text.len());
        let length = marked + line_length(&text[marked..]) + 1;
        let bytes = &text[..length.min(text.len())];
        text = &text[bytes.len()..];
        Some(Line { bytes, mark })
    })
}

impl Line<'_> {
    /// Whether it stops before a mark is complete. With no line end, a count may have lost digits.
    pub fn is_half_a_mark(&self) -> bool {
        let kind = self.mark.map(|mark| mark.kind);
        if self.bytes.ends_with(b"\n") || matches!(kind, Some(Kind::Read | Kind::Goal)) {
            return false;
        }
        let is_in_opening = |opening: &&[u8]| opening.starts_with(self.bytes);
        OPENINGS.iter().any(is_in_opening) || self.is_a_mark_with_no_words()
    }

    /// Whether it opens as a mark, and then has no letters but A and B.
    pub fn is_a_mark_with_no_words(&self) -> bool {
        let is_of_a_word = |byte: &u8| byte.is_ascii_alphabetic() && !b"AB".contains(byte);
        let mut openings = OPENINGS.iter();
        let rest = openings.find_map(|opening| self.bytes.strip_prefix(*opening));
        rest.is_some_and(|rest| !rest.iter().any(is_of_a_word))
    }
}

fn mark_in_first_line(text: &[u8]) -> Option<Mark<'_>> {
    let mut brackets = (0..line_length(text)).filter(|&index| text[index] == b'[');
    brackets.find_map(|bracket| mark_with_cells_at(bracket + 1, text))
}

fn mark_with_cells_at(start: usize, text: &[u8]) -> Option<Mark<'_>> {
    let before = &text[..start];
    let opening = *OPENINGS.iter().find(|opening| before.ends_with(opening))?;
    let cells = cells_at(&text[start..])?;
    let after_bracket = start + cells.len() + 1;
    let mut mark = Mark {
        kind: Kind::Malformed,
        cells,
        has_text_before: before != opening,
        text: &text[..after_bracket],
    };
    // A traceback quotes the source of a print, which has the opening but no cells.
    if mark.has_text_before && !(mark.has_a_card() && mark.has_only_input_characters()) {
        return None;
    }

    let end = after_bracket + line_length(&text[after_bracket..]);
    let rest = trim_end(&text[after_bracket..end]);
    mark.text = &text[..after_bracket + rest.len()];
    mark.kind = match (opening, rest, as_count(rest)) {
        (b"read [", b"", _) => Kind::Read,
        (b"goal [", b"", _) => Kind::Goal,
        (b"try [", _, Some(count)) => Kind::Try { count },
        _ if mark.has_a_card() => Kind::Malformed,
        _ => return None,
    };
    Some(mark)
}

/// All up to the closing bracket. A line end that was misread as a cell puts that bracket on a
/// later line, and takes two bytes on Windows.
fn cells_at(text: &[u8]) -> Option<&[u8]> {
    let text = &text[..text.len().min(MAX_CELL_BYTES)];
    let reach = line_length(text).max(2 * CELLS);
    let length = text.iter().take(reach).position(|&byte| byte == b']')?;
    Some(&text[..length])
}

fn line_length(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| byte != b'\n').count()
}

fn as_count(text: &[u8]) -> Option<i64> {
    std::str::from_utf8(trim(text)).ok()?.parse().ok()
}
