//! `--all`: every board, in the exact judge format.

use crate::console::Console;
use crate::puzzle::Board;

pub fn all(console: &mut Console) {
    for board in Board::all() {
        console.print(board.judge_format());
    }
}
