//! Tells a mark from any other line of stderr.

use super::mark::{Kind, Mark};
use crate::modes::run::bytes::{trim, trim_end};
use crate::puzzle::CELLS;

/// Room for cells that are printed as numbers or addresses.
pub const MAX_MARK_BYTES: usize = 256;

/// The mark that `text` starts with, if any. It is a whole line, with its line end.
pub fn mark_at(text: &[u8]) -> Option<Mark<'_>> {
    let text = &text[..text.len().min(MAX_MARK_BYTES)];
    let mut openings = ["read [", "try [", "goal ["].into_iter();
    let opening = openings.find(|opening| text.starts_with(opening.as_bytes()))?;
    let cells = cells_at(&text[opening.len()..])?;
    let after_bracket = opening.len() + cells.len() + 1;
    let line_end = after_bracket + find(b'\n', &text[after_bracket..])?;
    let kind = match (opening, trim_end(&text[after_bracket..line_end])) {
        ("read [", b"") => Kind::Read,
        ("goal [", b"") => Kind::Goal,
        ("try [", rest) => Kind::Try {
            count: as_count(rest)?,
        },
        _ => return None,
    };
    let line = &text[..=line_end];
    Some(Mark { kind, cells, line })
}

/// All up to the closing bracket. A line end that was misread as a cell puts that bracket on a
/// later line, and takes two bytes on Windows.
fn cells_at(text: &[u8]) -> Option<&[u8]> {
    let length = find(b']', text)?;
    let reach = find(b'\n', text)?.max(2 * CELLS);
    (length < reach).then_some(&text[..length])
}

pub fn find(wanted: u8, text: &[u8]) -> Option<usize> {
    text.iter().position(|&byte| byte == wanted)
}

fn as_count(text: &[u8]) -> Option<i64> {
    std::str::from_utf8(trim(text)).ok()?.parse().ok()
}
