//! Where a student's search has been, going by its marks so far.

use std::collections::{BTreeMap, BTreeSet};

use crate::modes::run::marks::Mark;
use crate::puzzle::Board;

pub struct Visits<'a> {
    pub start: Board,
    /// The count of the first try, which stands for 0 moves. Many programs start at 1.
    first_count: i64,
    pub tries: usize,
    /// Tries of a board that had been tried in as few moves before.
    pub needless_tries: usize,
    /// Some try had a lower count than the one before it.
    pub has_gone_back: bool,
    last_moves: usize,
    /// Each board that was tried, with each number of moves that it was tried in.
    tried: BTreeSet<(Board, usize)>,
    /// For each board, its mark in the fewest moves.
    best_tries: BTreeMap<Board, Visit<'a>>,
    best_goals: BTreeMap<Board, Visit<'a>>,
}

#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub mark: Mark<'a>,
    pub moves: usize,
}

impl<'a> Visits<'a> {
    pub fn new(start: Board) -> Self {
        Self {
            start,
            first_count: 0,
            tries: 0,
            needless_tries: 0,
            has_gone_back: false,
            last_moves: 0,
            tried: BTreeSet::new(),
            best_tries: BTreeMap::new(),
            best_goals: BTreeMap::new(),
        }
    }

    /// False if no earlier try leads to this one. The start needs none, however often a search
    /// begins again.
    pub fn add_try(&mut self, mark: Mark<'a>, board: Board, count: i64) -> bool {
        if self.tries == 0 {
            self.first_count = count;
        }
        let Ok(moves) = usize::try_from(i128::from(count) - self.count(0)) else {
            return false;
        };
        let follows = match moves {
            0 => board == self.start,
            _ => board
                .neighbours()
                .any(|before| self.has_tried(before, moves - 1)),
        };
        if !follows {
            return false;
        }

        self.tries += 1;
        self.has_gone_back |= moves < self.last_moves;
        self.last_moves = moves;
        self.tried.insert((board, moves));
        if self.fewest_moves_to(board).is_none_or(|best| moves < best) {
            self.best_tries.insert(board, Visit { mark, moves });
        } else {
            self.needless_tries += 1;
        }
        true
    }

    /// False if no earlier try leads to this goal.
    pub fn add_goal(&mut self, mark: Mark<'a>, board: Board) -> bool {
        let Some(before) = self.best_try_next_to(board) else {
            return false;
        };
        let moves = before.moves + 1;
        self.best_goals.insert(board, Visit { mark, moves });
        true
    }

    /// What the student's program counts after this many moves.
    pub fn count(&self, moves: usize) -> i128 {
        i128::from(self.first_count) + moves as i128
    }

    pub fn has_tried(&self, board: Board, moves: usize) -> bool {
        self.tried.contains(&(board, moves))
    }

    pub fn different_boards(&self) -> usize {
        self.best_tries.len()
    }

    pub fn most_moves(&self) -> Option<usize> {
        self.tried.iter().map(|&(_, moves)| moves).max()
    }

    pub fn fewest_moves_to(&self, board: Board) -> Option<usize> {
        Some(self.best_tries.get(&board)?.moves)
    }

    /// Of the tries that are one move from this board, that in the fewest moves.
    pub fn best_try_next_to(&self, board: Board) -> Option<Visit<'a>> {
        let tries = board
            .neighbours()
            .filter_map(|before| self.best_tries.get(&before));
        tries.copied().min_by_key(|tried| tried.moves)
    }

    pub fn best_goal(&self) -> Option<Visit<'a>> {
        let goals = self.best_goals.values().copied();
        goals.min_by_key(|goal| goal.moves)
    }

    /// The try in the fewest moves that has A and B exchanged, and no goal mark.
    pub fn missed_goal(&self) -> Option<Visit<'a>> {
        let mut missed = Vec::new();
        for (board, &tried) in &self.best_tries {
            let goal = self.best_goals.get(board);
            let has_goal = goal.is_some_and(|goal| goal.moves <= tried.moves);
            if board.has_exchanged(self.start) && !has_goal {
                missed.push(tried);
            }
        }
        missed.into_iter().min_by_key(|tried| tried.moves)
    }
}
