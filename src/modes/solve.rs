//! The default output: the fewest moves, one number a line.

use anyhow::Result;

use crate::console::Console;
use crate::input::Boards;
use crate::puzzle::{Board, Memo, Solution};

/// A path visits no board twice, so an answer is three digits and a newline at most.
const MAX_ANSWER: usize = 4;

pub fn solve(mut boards: Boards, console: &mut Console) -> Result<()> {
    let mut answers = Memo::new(Answer::render);
    let mut room = Vec::new();
    while let Some(batch) = boards.next(console)? {
        room.resize(batch.boards.len() * MAX_ANSWER, 0);
        let (text, mut end) = (room.as_mut_slice(), 0);
        for &board in batch.boards {
            let answer = answers.get(board);
            // The next answer overwrites this one's padding.
            text[end..end + MAX_ANSWER].copy_from_slice(&answer.padded);
            end += usize::from(answer.length);
        }
        console.print(&text[..end]);
    }
    Ok(())
}

/// An answer line padded to a fixed size, which copies in one instruction.
struct Answer {
    padded: [u8; MAX_ANSWER],
    length: u8,
}

impl Answer {
    fn render(_: Board, solution: &Solution) -> Self {
        let line = format!("{}\n", solution.slides.len());
        let mut padded = [0; MAX_ANSWER];
        padded[..line.len()].copy_from_slice(line.as_bytes());
        Self {
            padded,
            length: line.len() as u8,
        }
    }
}
