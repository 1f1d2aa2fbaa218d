//! The puzzle and its solution, with no input or output.

mod board;
mod memo;
mod search;

pub use board::{Board, Direction, Flaw, Tile, WIDTH};
pub use memo::Memo;
pub use search::{Solution, search};
