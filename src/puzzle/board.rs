//! The three `*` cards are interchangeable, so a board is just the cells of A, B and the
//! blank. That leaves 6 * 5 * 4 = 120 boards, and each fits in a byte.
//!
//! ```text
//! 0 1 2      * _ A
//! 3 4 5      * * B      is (A, B, blank) = (2, 5, 1)
//! ```

use std::fmt;

pub const WIDTH: usize = 3;
pub const CELLS: usize = 2 * WIDTH;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    A,
    B,
    Star,
    Blank,
}

impl Tile {
    /// How the tile is drawn for people: the blank is a visible `_`.
    pub fn symbol(self) -> char {
        match self {
            Self::A => 'A',
            Self::B => 'B',
            Self::Star => '*',
            Self::Blank => '_',
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::Star => "*",
            Self::Blank => "blank",
        }
    }
}

/// The way that a card moves. The blank goes the other way.
#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// One move, and the board that it leaves.
#[derive(Clone, Copy)]
pub struct Slide {
    card: Tile,
    pub direction: Direction,
    pub result: Board,
}

/// As in `A down`.
impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.card.symbol(), self.direction.name())
    }
}

/// Why six tiles are not a board.
pub enum Flaw {
    Missing(Tile),
    Repeated { tile: Tile, cell: usize },
}

/// The cells that hold A, B and the blank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Triple {
    pub a: usize,
    pub b: usize,
    pub blank: usize,
}

/// Three different cells, packed as the digits of a base-6 number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board(u8);

impl Board {
    /// Every board's `index` is below this.
    pub const INDEXES: usize = 1 << u8::BITS;
    /// Something legal to fill an array with.
    pub const FIRST: Self = Self::pack(0, 1, 2);

    pub fn from_tiles(tiles: [Tile; CELLS]) -> Result<Self, Flaw> {
        let cells_of = |tile| (0..CELLS).filter(move |&cell| tiles[cell] == tile);
        // Repeats come first: they point at the very cell that was mistyped.
        for tile in [Tile::A, Tile::B, Tile::Blank] {
            if let Some(cell) = cells_of(tile).nth(1) {
                return Err(Flaw::Repeated { tile, cell });
            }
        }
        let find = |tile| cells_of(tile).next().ok_or(Flaw::Missing(tile));
        Ok(Self::pack(
            find(Tile::A)?,
            find(Tile::B)?,
            find(Tile::Blank)?,
        ))
    }

    /// Every board, ordered by the cell of A, then of B, then of the blank.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CELLS.pow(3) as u8).map(Self).filter(|board| {
            let Triple { a, b, blank } = board.triple();
            a != b && a != blank && b != blank
        })
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn rows(self) -> [[Tile; WIDTH]; 2] {
        [0, WIDTH].map(|first| std::array::from_fn(|column| self.tile(first + column)))
    }

    /// The two lines that a judge gives.
    pub fn judge_format(self) -> String {
        let spell = |tile| match tile {
            Tile::Blank => ' ',
            card => card.symbol(),
        };
        let lines = self
            .rows()
            .map(|row| String::from_iter(row.map(spell)) + "\n");
        lines.concat()
    }

    /// The goal. It says nothing of the blank, which may end anywhere.
    pub fn has_exchanged(self, start: Self) -> bool {
        let now = self.triple();
        let start = start.triple();
        now.a == start.b && now.b == start.a
    }

    /// The boards that are one move away.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        self.slides().map(|slide| slide.result)
    }

    /// The legal moves, always in the same order.
    pub fn slides(self) -> impl Iterator<Item = Slide> {
        let Triple { a, b, blank } = self.triple();
        let row = blank / WIDTH;
        let column = blank % WIDTH;
        let cards_beside = [
            (row == 0).then(|| (blank + WIDTH, Direction::Up)),
            (row == 1).then(|| (blank - WIDTH, Direction::Down)),
            (column < WIDTH - 1).then(|| (blank + 1, Direction::Left)),
            (column > 0).then(|| (blank - 1, Direction::Right)),
        ];
        cards_beside
            .into_iter()
            .flatten()
            .map(move |(from, direction)| {
                let moved = |cell| if cell == from { blank } else { cell };
                Slide {
                    card: self.tile(from),
                    direction,
                    result: Self::pack(moved(a), moved(b), from),
                }
            })
    }

    fn tile(self, cell: usize) -> Tile {
        match self.triple() {
            Triple { a, .. } if cell == a => Tile::A,
            Triple { b, .. } if cell == b => Tile::B,
            Triple { blank, .. } if cell == blank => Tile::Blank,
            _ => Tile::Star,
        }
    }

    const fn pack(a: usize, b: usize, blank: usize) -> Self {
        Self(((a * CELLS + b) * CELLS + blank) as u8)
    }

    pub fn triple(self) -> Triple {
        let digits = self.index();
        Triple {
            a: digits / CELLS / CELLS,
            b: digits / CELLS % CELLS,
            blank: digits % CELLS,
        }
    }
}

/// On one line, as in `*_A/**B`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [top, bottom] = self
            .rows()
            .map(|row| String::from_iter(row.map(Tile::symbol)));
        write!(f, "{top}/{bottom}")
    }
}
