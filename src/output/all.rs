//! `--all`: every board, in the exact judge format.

use std::io::{Result, Write};

use crate::puzzle::{Board, Tile};

pub fn print_all(out: &mut impl Write) -> Result<()> {
    for row in Board::all().flat_map(Board::rows) {
        let cells = row.map(|tile| {
            if tile == Tile::Blank {
                ' '
            } else {
                tile.symbol()
            }
        });
        writeln!(out, "{}", String::from_iter(cells))?;
    }
    Ok(())
}
