//! Breadth-first search: look at every board one move away, then two, and so on. The first
//! layer with A and B exchanged gives the answer, and the layers before it are the proof.

use super::board::{Board, Slide};

pub struct Solution {
    /// One shortest way to exchange A and B.
    pub slides: Vec<Slide>,
    /// How many boards fewer moves can reach, the start included.
    pub nearer_boards: usize,
}

pub fn solve(start: Board) -> Solution {
    let mut came_from: [Option<(Board, Slide)>; Board::INDEXES] = [None; Board::INDEXES];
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
            for slide in board.slides() {
                let origin = &mut came_from[slide.result.index()];
                if origin.is_none() && slide.result != start {
                    *origin = Some((board, slide));
                    queue.push(slide.result);
                }
            }
        }
        layer = layer.end..queue.len();
    };

    let mut slides = Vec::new();
    while let Some((previous, slide)) = came_from[board.index()] {
        slides.push(slide);
        board = previous;
    }
    slides.reverse();
    Solution {
        slides,
        nearer_boards: layer.start,
    }
}
