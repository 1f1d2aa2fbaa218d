//! One mark, and the board that it shows.

use std::fmt;

use crate::puzzle::{Board, CELLS, Flaw, Tile};
use crate::quote::{is_utf8, quote, show_line};

const MAX_SHOWN_CHARACTERS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Read,
    Try {
        count: i64,
    },
    Goal,
    /// Meant as a mark, but with no count or with more text after it. Ignored, it would leave a
    /// gap in the search, and a move would get the blame.
    Malformed,
}

#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub kind: Kind,
    pub cells: &'a [u8],
    pub has_text_before: bool,
    pub(super) text: &'a [u8],
}

impl Mark<'_> {
    /// None if its cells are no board.
    pub fn board(&self) -> Option<Board> {
        self.board_or_flaw().ok()
    }

    /// A sentence with a space before it if the cells are no board, and otherwise nothing.
    pub fn flaw(&self) -> String {
        match self.board_or_flaw() {
            Ok(_) => String::new(),
            Err(flaw) => format!(" That is no board: it has {flaw}."),
        }
    }

    /// Whether each cell is a character of the input. A line end is one too.
    pub fn has_only_input_characters(&self) -> bool {
        let is_input = |&cell: &u8| tile(cell).is_some() || matches!(cell, b'\r' | b'\n');
        self.cells.iter().all(is_input)
    }

    pub fn has_a_card(&self) -> bool {
        self.cells.iter().any(|cell| b"AB*".contains(cell))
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
        let is_utf8 = is_utf8(self.text, false);
        let shown = show_line(self.text, is_utf8, MAX_SHOWN_CHARACTERS);
        write!(f, "\"{shown}\"")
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
