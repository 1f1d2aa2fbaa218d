//! However long the input, it holds at most 120 different boards. Each is worked out once.

use super::Board;

/// Remembers a function of the board. Modes keep the printed form, as formatting a number
/// costs more than reading a board.
pub struct Memo<T> {
    work_out: Box<dyn Fn(Board) -> T>,
    known: [Option<T>; Board::INDEXES],
}

impl<T> Memo<T> {
    pub fn new(work_out: impl Fn(Board) -> T + 'static) -> Self {
        Self {
            work_out: Box::new(work_out),
            known: std::array::from_fn(|_| None),
        }
    }

    pub fn get(&mut self, board: Board) -> &T {
        self.known[board.index()].get_or_insert_with(|| call_out_of_line(&self.work_out, board))
    }
}

/// This runs 120 times at most. Marked as cold, it stays out of the loops that print.
#[cold]
#[inline(never)]
fn call_out_of_line<T>(work_out: &dyn Fn(Board) -> T, board: Board) -> T {
    work_out(board)
}
