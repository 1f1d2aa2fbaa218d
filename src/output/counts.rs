//! The default output: the fewest moves, one number a line.

use std::io::{Result, Write};

use crate::puzzle::{Board, Memo, Solution};

/// A path visits no board twice, so an answer is three digits and a newline at most.
const MAX_ANSWER: usize = 4;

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

pub struct Counts {
    answers: Memo<Answer>,
    text: Vec<u8>,
}

impl Counts {
    pub fn new() -> Self {
        Self {
            answers: Memo::new(Answer::render),
            text: Vec::new(),
        }
    }

    pub fn print(&mut self, boards: &[Board], out: &mut impl Write) -> Result<()> {
        self.text.resize(boards.len() * MAX_ANSWER, 0);
        let text = self.text.as_mut_slice();
        let mut end = 0;
        for &board in boards {
            let answer = self.answers.get(board);
            // The next answer overwrites this one's padding.
            text[end..end + MAX_ANSWER].copy_from_slice(&answer.padded);
            end += usize::from(answer.length);
        }
        out.write_all(&text[..end])
    }
}
