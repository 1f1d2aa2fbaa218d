//! One mark, and the board that it shows.

use std::fmt;

use crate::modes::run::bytes::trim_end;
use crate::puzzle::{Board, CELLS, Flaw, Tile};
use crate::quote::{is_utf8, quote, show_line};

/// Counted after escaping, so that a sentence with a mark in it fits one line.
const MAX_SHOWN_CHARACTERS: usize = 36;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Read,
    Try { count: i64 },
    Goal,
}

#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub kind: Kind,
    pub cells: &'a [u8],
    /// With its line end.
    pub(super) line: &'a [u8],
}

impl Mark<'_> {
    /// None if its cells are no board.
    pub fn board(&self) -> Option<Board> {
        self.board_or_flaw().ok()
    }

    /// A sentence, if its cells are no board.
    pub fn flaw(&self) -> Option<String> {
        let flaw = self.board_or_flaw().err()?;
        Some(format!("That is no board: it has {flaw}."))
    }

    fn board_or_flaw(&self) -> Result<Board, String> {
        let mut tiles = Vec::with_capacity(CELLS);
        for &cell in self.cells {
            tiles.push(tile(cell).ok_or_else(|| format!("{} in a cell", quote([cell])))?);
        }
        let Ok(tiles) = <[Tile; CELLS]>::try_from(&tiles[..]) else {
            let plural = if tiles.len() == 1 { "" } else { "s" };
            return Err(format!("{} cell{plural}, not {CELLS}", tiles.len()));
        };
        Board::from_tiles(tiles).map_err(|flaw| match flaw {
            Flaw::Missing(tile) => format!("no {}", tile.name()),
            Flaw::Repeated { tile, .. } => {
                let copies = tiles.iter().filter(|&&other| other == tile).count();
                let amount = if copies == 2 { "two" } else { "more than two" };
                let plural = if tile == Tile::Blank { "s" } else { "" };
                format!("{amount} {}{plural}", tile.name())
            }
        })
    }
}

impl fmt::Display for Mark<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = trim_end(self.line);
        let shown = show_line(text, is_utf8(text, false), usize::MAX);
        if shown.chars().count() > MAX_SHOWN_CHARACTERS {
            write!(f, "\"{shown:.MAX_SHOWN_CHARACTERS$}...\"")
        } else {
            write!(f, "\"{shown}\"")
        }
    }
}

/// Narrower than what the reader takes: in a mark, `a` or `.` would hide a misreading.
fn tile(cell: u8) -> Option<Tile> {
    match cell {
        b'A' => Some(Tile::A),
        b'B' => Some(Tile::B),
        b'*' => Some(Tile::Star),
        b' ' | b'_' => Some(Tile::Blank),
        _ => None,
    }
}

/// A board as a mark shows it: `[A **B*]`.
pub fn spell(board: Board) -> String {
    format!("[{}]", board.judge_format().replace('\n', ""))
}
