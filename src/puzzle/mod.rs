//! The puzzle and its solution, with no input or output.

mod board;
mod case;
mod memo;
mod search;

pub use board::{Board, CELLS, Flaw, Slide, Tile, Triple, WIDTH};
pub use case::Case;
pub use memo::Memo;
pub use search::{Solution, distance, search};
