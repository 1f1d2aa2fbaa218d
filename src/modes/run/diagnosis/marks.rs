//! Reads the marks that a student's program prints to stderr. Other lines are ignored.
//!
//! ```text
//! read [A **B*]
//! try [A **B*] 0
//! goal [B **A*]
//! ```

use std::fmt;

use crate::modes::run::fault::{trim, trim_end};
use crate::process::Stream;
use crate::puzzle::{Board, CELLS, Tile};
use crate::quote::{is_utf8, show_line};

const OPENINGS: [&[u8]; 3] = [b"read [", b"try [", b"goal ["];
const MAX_SHOWN_CHARACTERS: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Read,
    Try {
        count: i64,
    },
    Goal,
    /// Meant as a mark, but with no count or with more text. Ignored, it would leave a gap in the
    /// search, and a move would get the blame.
    Malformed,
}

#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub kind: Kind,
    pub cells: &'a [u8],
    text: &'a [u8],
}

impl Mark<'_> {
    /// None if its cells are no board.
    pub fn board(&self) -> Option<Board> {
        let cells: [u8; CELLS] = self.cells.try_into().ok()?;
        let mut tiles = [Tile::Blank; CELLS];
        for (tile, cell) in tiles.iter_mut().zip(cells) {
            *tile = match cell {
                b'A' => Tile::A,
                b'B' => Tile::B,
                b'*' => Tile::Star,
                b' ' | b'_' => Tile::Blank,
                _ => return None,
            };
        }
        Board::from_tiles(tiles).ok()
    }
}

impl fmt::Display for Mark<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_utf8 = is_utf8(self.text, false);
        let shown = show_line(self.text, is_utf8, MAX_SHOWN_CHARACTERS);
        write!(f, "\"{shown}\"")
    }
}

/// A board as a mark shows it: `[A **B*]`.
pub fn spell(board: Board) -> String {
    format!("[{}]", board.judge_format().replace('\n', ""))
}

pub fn all(stderr: &Stream) -> impl Iterator<Item = Mark<'_>> {
    let mut line_start = 0;
    lines(stderr).filter_map(move |line| {
        let mark = parse(&stderr.bytes[line_start..]);
        line_start += line.len();
        mark
    })
}

pub fn reads(stderr: &Stream) -> impl Iterator<Item = Mark<'_>> {
    all(stderr).filter(|mark| mark.kind == Kind::Read)
}

pub fn is_only_marks(stderr: &Stream) -> bool {
    all(stderr).count() == lines(stderr).count()
}

/// Whether stderr went over its limit, or ends inside a mark, as a buffer that is not flushed does.
pub fn are_cut(stderr: &Stream) -> bool {
    let Some(last) = lines(stderr).last() else {
        return false;
    };
    let is_started = |opening: &&[u8]| opening.starts_with(last) || last.starts_with(opening);
    let is_unfinished = !last.ends_with(b"\n") && parse(last).is_none();
    stderr.is_cut || (is_unfinished && OPENINGS.iter().any(is_started))
}

fn lines(stderr: &Stream) -> impl Iterator<Item = &[u8]> {
    stderr.bytes.split_inclusive(|&byte| byte == b'\n')
}

/// The mark that `text` starts with, if any.
fn parse(text: &[u8]) -> Option<Mark<'_>> {
    let opening = *OPENINGS.iter().find(|opening| text.starts_with(opening))?;
    let cells = cells_at(&text[opening.len()..])?;
    let after_bracket = opening.len() + cells.len() + 1;
    let end = after_bracket + line_length(&text[after_bracket..]);
    let rest = trim_end(&text[after_bracket..end]);

    let kind = match (opening, rest) {
        (b"read [", b"") => Kind::Read,
        (b"goal [", b"") => Kind::Goal,
        // With no line end, the count may have lost some digits.
        (b"try [", _) if end == text.len() => return None,
        (b"try [", _) => as_count(rest).map_or(Kind::Malformed, |count| Kind::Try { count }),
        _ => Kind::Malformed,
    };
    if kind == Kind::Malformed && !cells.iter().any(|cell| b"AB*".contains(cell)) {
        return None;
    }
    let text = &text[..after_bracket + rest.len()];
    Some(Mark { kind, cells, text })
}

/// All up to the closing bracket. A line end that was misread as a cell puts that bracket on a
/// later line, and takes two bytes on Windows.
fn cells_at(text: &[u8]) -> Option<&[u8]> {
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
