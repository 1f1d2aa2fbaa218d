//! The numbered cases, which `--run` and `--write-cases` must agree on.

use std::fmt;

use crate::puzzle::{Board, search};

/// A board with its number in the order of `--all`, and its answer.
#[derive(Clone, Copy)]
pub struct Case {
    pub number: usize,
    pub board: Board,
    pub moves: usize,
}

impl Case {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).zip(Board::all()).map(|(number, board)| Self {
            number,
            board,
            moves: search(board).moves(),
        })
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "case {}: {}", self.number, self.board)
    }
}
