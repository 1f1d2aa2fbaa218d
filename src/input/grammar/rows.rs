//! Two rows become a board. The blank is a space, so no row can be trimmed on its own:
//! only the indent that both rows share is not data.
//!
//! ```text
//! ␣␣|␣*A|␣␣     shared indent | three cells | padding
//! ␣␣|**B|
//! ```

use super::cells::{Cell, HOW_TO_WRITE, characters, stray};
use crate::input::text::{Line, Message, Place};
use crate::puzzle::{Board, Flaw, Tile, WIDTH};
use crate::quote::quote;

pub struct Row {
    pub line: u64,
    /// Each cell with its index among the characters of the line.
    cells: Vec<(usize, Cell)>,
}

impl Row {
    pub fn parse(line: Line) -> Result<Self, Message> {
        Self::from_characters(line, characters(line.text))
    }

    /// The rows of a board on one line: the three cells on each side of the slash.
    pub fn parse_both(line: Line) -> Result<[Self; 2], Message> {
        let mut rest = characters(line.text);
        let mut top = Self::from_characters(line, rest.by_ref().take_while(|&(_, c)| c != '/'))?;
        // An editor strips a blank from the end of a line, never from before the slash.
        let Some(indent) = top.cells.len().checked_sub(WIDTH) else {
            return Err(top.too_short(top.cells.len(), " before the slash"));
        };
        top.cells.drain(..indent);
        Ok([top, Self::from_characters(line, rest)?])
    }

    /// Finds the faults that show without the other row.
    fn from_characters(
        line: Line,
        characters: impl Iterator<Item = (usize, char)>,
    ) -> Result<Self, Message> {
        let mut row = Self {
            line: line.number,
            cells: Vec::with_capacity(2 * WIDTH),
        };
        let mut first_visible = None;
        for (position, (index, c)) in characters.enumerate() {
            let place = Place::character(line.number, index);
            let cell = Cell::of(c).ok_or_else(|| stray(place, c))?;
            row.cells.push((index, cell));
            if cell.is_visible() {
                let first = *first_visible.get_or_insert(position);
                if let Some(tab) =
                    (first..position).find(|&earlier| row.cell(earlier) == Some(Cell::Tab))
                {
                    return Err(stray(row.place(tab), '\t'));
                } else if position >= first + WIDTH {
                    let found = quote(line.text.trim());
                    return Err(place.says(format!(
                        "row too long: found {found}, expected 3 cells{HOW_TO_WRITE}"
                    )));
                }
            }
        }
        Ok(row)
    }

    fn cell(&self, position: usize) -> Option<Cell> {
        self.cells.get(position).map(|&(_, cell)| cell)
    }

    fn place(&self, position: usize) -> Place {
        Place::character(self.line, self.cells[position].0)
    }

    fn leading_cards(&self, indent: usize) -> usize {
        let cells = self.cells[indent..].iter();
        cells.take_while(|(_, cell)| cell.is_card()).count()
    }

    /// Gives a trailing blank to a row of just two cards whose partner has three, and says where.
    fn restore_blank(&mut self, partner: &Self, indent: usize) -> Option<Place> {
        let is_two_cards = self.cells.len() == indent + 2 && self.leading_cards(indent) == 2;
        if !is_two_cards || partner.leading_cards(indent) != WIDTH {
            return None;
        }
        let (last_index, _) = self.cells[indent + 1];
        self.cells.push((last_index + 1, Cell::Space));
        Some(self.place(indent + 2))
    }

    fn tiles(&self, indent: usize) -> Result<[Tile; WIDTH], Message> {
        let mut tiles = [Tile::Blank; WIDTH];
        for (column, tile) in tiles.iter_mut().enumerate() {
            *tile = match self.cell(indent + column) {
                Some(Cell::Visible(tile)) => tile,
                Some(Cell::Space) => Tile::Blank,
                Some(Cell::Tab) => return Err(stray(self.place(indent + column), '\t')),
                None if indent == 0 => return Err(self.too_short(column, "")),
                None => {
                    return Err(self.too_short(
                        column,
                        " after the indent; both rows must be indented alike",
                    ));
                }
            };
        }
        let mut padding = indent + WIDTH..self.cells.len();
        if let Some(position) =
            padding.find(|&position| self.cell(position).is_some_and(Cell::is_visible))
        {
            let text = "row too long: found a fourth cell, expected both rows indented alike";
            return Err(self.place(position).says(text));
        }
        Ok(tiles)
    }

    fn too_short(&self, cells: usize, context: &str) -> Message {
        Place::line(self.line).says(format!(
            "row too short: found {cells} of the 3 cells expected{context}"
        ))
    }
}

/// The board of two rows, and the place of its blank if that had to be assumed.
pub fn pair(mut rows: [Row; 2]) -> Result<(Board, Option<Place>), Message> {
    let indent = shared_indent(&rows);
    let [top, bottom] = &mut rows;
    let assumed_blank = top
        .restore_blank(bottom, indent)
        .or_else(|| bottom.restore_blank(top, indent));

    let [a, b, c] = top.tiles(indent)?;
    let [d, e, f] = bottom.tiles(indent)?;
    match Board::from_tiles([a, b, c, d, e, f]) {
        Ok(board) => Ok((board, assumed_blank)),
        Err(Flaw::Missing(tile)) => Err(not_exactly_one(Place::line(top.line), "no", tile)),
        Err(Flaw::Repeated { tile, cell }) => {
            let place = rows[cell / WIDTH].place(indent + cell % WIDTH);
            Err(not_exactly_one(place, "a second", tile))
        }
    }
}

fn not_exactly_one(place: Place, amount: &str, tile: Tile) -> Message {
    let name = tile.name();
    place.says(format!(
        "found {amount} {name} in this board, expected exactly one"
    ))
}

/// One row of a board has no blank, so whitespace that starts both rows is never the blank.
fn shared_indent([top, bottom]: &[Row; 2]) -> usize {
    let columns = top.cells.iter().zip(&bottom.cells);
    let shared =
        columns.take_while(|((_, upper), (_, lower))| upper == lower && !upper.is_visible());
    // Leaving three cells lets `␣*A` over `␣*B` be named as two blanks, not as short rows.
    let longest = top.cells.len().max(bottom.cells.len());
    shared.count().min(longest.saturating_sub(WIDTH))
}
