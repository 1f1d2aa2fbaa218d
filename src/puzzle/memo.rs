//! However long the input, it holds at most 120 different boards. Each is searched once.

use super::{Board, Solution, solve};

/// Keeps each solution in the form that is printed, as formatting costs more than reading.
pub struct Memo<T> {
    render: fn(Board, &Solution) -> T,
    rendered: [Option<T>; Board::INDEXES],
}

impl<T> Memo<T> {
    pub fn new(render: fn(Board, &Solution) -> T) -> Self {
        Self {
            render,
            rendered: std::array::from_fn(|_| None),
        }
    }

    pub fn get(&mut self, board: Board) -> &T {
        self.rendered[board.index()].get_or_insert_with(|| (self.render)(board, &solve(board)))
    }
}
