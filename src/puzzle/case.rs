//! The numbered cases, which `--run` and `--write-cases` must agree on.

use std::fmt;

use super::{Board, Memo, search};

/// A board with its number and its answer.
#[derive(Clone, Copy)]
pub struct Case {
    pub number: usize,
    pub board: Board,
    pub moves: usize,
}

impl Case {
    /// Every board, in the order of `--all`.
    pub fn all() -> Vec<Self> {
        Self::numbered(Board::all())
    }

    pub fn numbered(boards: impl Iterator<Item = Board>) -> Vec<Self> {
        let mut answers = Memo::new(|board| search(board).moves());
        let case = |(number, board)| Self {
            number,
            board,
            moves: *answers.get(board),
        };
        (1..).zip(boards).map(case).collect()
    }

    /// What a judge gives for these cases in one run.
    pub fn input_of(cases: &[Self]) -> String {
        cases.iter().map(|case| case.board.judge_format()).collect()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "case {}: {}", self.number, self.board)
    }
}
