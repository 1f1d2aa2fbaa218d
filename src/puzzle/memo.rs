//! However long the input, it holds at most 120 different boards. Each is worked out once.

use super::Board;

/// Remembers a function of the board. Modes keep the printed form, as formatting a number
/// costs more than reading a board.
pub struct Memo<T> {
    work_out: fn(Board) -> T,
    known: [Option<T>; Board::INDEXES],
}

impl<T> Memo<T> {
    pub fn new(work_out: fn(Board) -> T) -> Self {
        Self {
            work_out,
            known: std::array::from_fn(|_| None),
        }
    }

    pub fn get(&mut self, board: Board) -> &T {
        self.known[board.index()].get_or_insert_with(|| rarely(self.work_out, board))
    }
}

/// It runs 120 times at most. Saying so keeps it out of the loops that print.
#[cold]
#[inline(never)]
fn rarely<T>(work_out: fn(Board) -> T, board: Board) -> T {
    work_out(board)
}
