//! Two lines become a board. The blank is a space, so no row can be trimmed on its own:
//! only the indent that both rows share is not data.
//!
//! ```text
//! ␣␣|␣*A|␣␣     shared indent | three cells | padding
//! ␣␣|**B|
//! ```

use super::encoding::CTRL_Z;
use super::lines::Line;
use super::message::{Message, Place, quote, quote_character};
use crate::puzzle::{Board, Flaw, Tile, WIDTH};

/// What a character stands for, however it is spelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// A card, or a blank that was made visible.
    Visible(Tile),
    /// The blank in a cell, and indent or padding outside one.
    Space,
    Tab,
}

impl Mark {
    pub fn of(c: char) -> Option<Self> {
        Some(match c {
            'A' | 'a' | 'Ａ' | 'ａ' => Self::Visible(Tile::A),
            'B' | 'b' | 'Ｂ' | 'ｂ' => Self::Visible(Tile::B),
            '*' | '＊' => Self::Visible(Tile::Star),
            '_' | '.' => Self::Visible(Tile::Blank),
            ' ' | '\u{a0}' | '\u{3000}' => Self::Space,
            '\t' => Self::Tab,
            _ => return None,
        })
    }

    fn is_visible(&self) -> bool {
        matches!(self, Self::Visible(_))
    }

    fn is_card(&self) -> bool {
        matches!(self, Self::Visible(Tile::A | Tile::B | Tile::Star))
    }
}

pub struct Row {
    pub line: u64,
    /// One for each character of the line.
    marks: Vec<Mark>,
}

impl Row {
    /// Finds the faults that show without the other row.
    pub fn parse(line: Line) -> Result<Self, Message> {
        let place = |index| Place::character(line.number, index);
        let mut marks = Vec::new();
        let mut first_visible = None;
        for (index, c) in line.text.chars().enumerate() {
            let mark = Mark::of(c).ok_or_else(|| stray(place(index), c))?;
            marks.push(mark);
            if mark.is_visible() {
                let first = *first_visible.get_or_insert(index);
                if let Some(tab) = (first..index).find(|&cell| marks[cell] == Mark::Tab) {
                    return Err(stray(place(tab), '\t'));
                } else if index >= first + WIDTH {
                    let row = quote(line.text.trim());
                    let text = format!("row too long: found {row}, expected 3 cells");
                    return Err(place(index).says(text));
                }
            }
        }
        let line = line.number;
        Ok(Self { line, marks })
    }

    fn place(&self, index: usize) -> Place {
        Place::character(self.line, index)
    }

    fn leading_cards(&self, indent: usize) -> usize {
        let cells = self.marks[indent..].iter();
        cells.take_while(|mark| mark.is_card()).count()
    }

    /// Gives a trailing blank to a row of just two cards whose partner has three, and says where.
    fn restore_blank(&mut self, partner: &Self, indent: usize) -> Option<Place> {
        let is_two_cards = self.marks.len() == indent + 2 && self.leading_cards(indent) == 2;
        (is_two_cards && partner.leading_cards(indent) == WIDTH).then(|| {
            self.marks.push(Mark::Space);
            self.place(indent + 2)
        })
    }

    fn tiles(&self, indent: usize) -> Result<[Tile; WIDTH], Message> {
        let mut tiles = [Tile::Blank; WIDTH];
        for (cell, tile) in tiles.iter_mut().enumerate() {
            *tile = match self.marks.get(indent + cell) {
                Some(&Mark::Visible(tile)) => tile,
                Some(Mark::Space) => Tile::Blank,
                Some(Mark::Tab) => return Err(stray(self.place(indent + cell), '\t')),
                None => {
                    let mut text = format!("row too short: found {cell} of the 3 cells expected");
                    if indent > 0 {
                        text += " after the indent; both rows must be indented alike";
                    }
                    return Err(Place::line(self.line).says(text));
                }
            };
        }
        let mut padding = indent + WIDTH..self.marks.len();
        if let Some(index) = padding.find(|&index| self.marks[index].is_visible()) {
            let text = "row too long: found a fourth cell, expected both rows indented alike";
            return Err(self.place(index).says(text));
        }
        Ok(tiles)
    }
}

/// The board of two rows, and the place of its blank if that had to be assumed.
pub fn pair(mut rows: [Row; 2]) -> Result<(Board, Option<Place>), Message> {
    let indent = shared_indent(&rows);
    let [top, bottom] = &mut rows;
    let assumed_blank = top
        .restore_blank(bottom, indent)
        .or_else(|| bottom.restore_blank(top, indent));

    let ([a, b, c], [d, e, f]) = (rows[0].tiles(indent)?, rows[1].tiles(indent)?);
    let (place, amount, tile) = match Board::from_tiles([a, b, c, d, e, f]) {
        Ok(board) => return Ok((board, assumed_blank)),
        Err(Flaw::Missing(tile)) => (Place::line(rows[0].line), "no", tile),
        Err(Flaw::Repeated { tile, cell }) => (
            rows[cell / WIDTH].place(indent + cell % WIDTH),
            "a second",
            tile,
        ),
    };
    let name = tile.name();
    Err(place.says(format!(
        "found {amount} {name} in this board, expected exactly one"
    )))
}

/// One row of a board has no blank, so whitespace that starts both rows is never the blank.
fn shared_indent([top, bottom]: &[Row; 2]) -> usize {
    let columns = top.marks.iter().zip(&bottom.marks);
    let shared = columns.take_while(|(upper, lower)| upper == lower && !upper.is_visible());
    // Leaving three cells lets `␣*A` over `␣*B` be named as two blanks, not as short rows.
    let longest = top.marks.len().max(bottom.marks.len());
    shared.count().min(longest.saturating_sub(WIDTH))
}

/// The error for a character that cannot be a cell.
pub fn stray(place: Place, c: char) -> Message {
    let cause = match c {
        '\t' => "; a tab cannot be a cell",
        '•' | '◦' | '▪' | '●' => "; Markdown probably turned * into a bullet",
        CTRL_Z => "; Ctrl-Z (0x1A) may only close the file",
        _ => "",
    };
    let found = quote_character(c);
    place.says(format!("found {found}, expected A, B, * or a space{cause}"))
}
