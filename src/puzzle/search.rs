//! Breadth-first search: look at every board one move away, then two, and so on. The first
//! layer with A and B exchanged gives the answer, and the layers before it are the proof.

use super::board::{Board, Slide};

pub struct Solution {
    /// One shortest way to exchange A and B.
    pub slides: Vec<Slide>,
    /// How many boards fewer moves can reach, the start included.
    pub nearer_boards: usize,
}

#[cold] // It runs 120 times at most; saying so keeps it out of the loops that print.
pub fn solve(start: Board) -> Solution {
    let mut came_from = [None; Board::INDEXES];
    let mut queue = vec![start];
    let mut layer = 0..1;

    // Every board reaches every other, so some layer holds the goal.
    let mut board = loop {
        let mut boards = queue[layer.clone()].iter();
        if let Some(&goal) = boards.find(|board| board.has_exchanged(start)) {
            break goal;
        }
        for position in layer.clone() {
            let board = queue[position];
            for next in board.slides().map(|slide| slide.result) {
                if next != start && came_from[next.index()].is_none() {
                    came_from[next.index()] = Some(board);
                    queue.push(next);
                }
            }
        }
        layer = layer.end..queue.len();
    };

    let mut slides = Vec::new();
    while let Some(previous) = came_from[board.index()] {
        slides.extend(previous.slides().find(|slide| slide.result == board));
        board = previous;
    }
    slides.reverse();
    Solution {
        slides,
        nearer_boards: layer.start,
    }
}
