//! Breadth-first search. Boards leave the queue in order of their distance from the start, so
//! the first with A and B exchanged is a nearest one.

use std::collections::{BTreeSet, VecDeque};

use super::board::{Board, Slide};

pub struct Solution {
    /// One shortest way to exchange A and B.
    pub slides: Vec<Slide>,
    /// How many boards fewer moves can reach, the start included.
    pub nearer_boards: usize,
}

impl Solution {
    pub fn moves(&self) -> usize {
        self.slides.len()
    }
}

pub fn search(start: Board) -> Solution {
    let mut moves_to = [None; Board::INDEXES];
    let mut came_from = [None; Board::INDEXES];
    moves_to[start.index()] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((board, moves)) = queue.pop_front() {
        if board.has_exchanged(start) {
            return Solution {
                slides: path_to(board, &came_from),
                nearer_boards: moves_to.iter().flatten().filter(|&&d| d < moves).count(),
            };
        }
        for slide in board.slides() {
            let next = slide.result;
            if moves_to[next.index()].is_none() {
                moves_to[next.index()] = Some(moves + 1);
                came_from[next.index()] = Some((board, slide));
                queue.push_back((next, moves + 1));
            }
        }
    }
    unreachable!("every board reaches every other")
}

fn path_to(mut board: Board, came_from: &[Option<(Board, Slide)>]) -> Vec<Slide> {
    let mut slides = Vec::new();
    while let Some((previous, slide)) = came_from[board.index()] {
        slides.push(slide);
        board = previous;
    }
    slides.reverse();
    slides
}

/// The fewest moves from one board to another.
pub fn distance(start: Board, end: Board) -> usize {
    let mut reached = BTreeSet::from([start]);
    let mut moves = 0;
    while !reached.contains(&end) {
        reached = reached.into_iter().flat_map(Board::neighbours).collect();
        moves += 1;
    }
    moves
}
