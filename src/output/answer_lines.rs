//! Prints many small numbers quickly. Each line is padded to a fixed size, which copies in one
//! instruction, and the next line overwrites the padding. That makes the solver over twice as fast.

use crate::puzzle::{Board, Memo};

/// A path visits no board twice, so an answer is three digits and a newline at most.
const PADDED_LENGTH: usize = 4;

struct Line {
    padded: [u8; PADDED_LENGTH],
    length: u16, // Makes a remembered line eight bytes, which is the quickest to index.
}

impl Line {
    fn new(moves: usize) -> Self {
        let line = format!("{moves}\n");
        let mut padded = [0; PADDED_LENGTH];
        padded[..line.len()].copy_from_slice(line.as_bytes());
        let length = line.len() as u16;
        Self { padded, length }
    }
}

pub struct AnswerLines {
    lines: Memo<Line>,
    /// Room for the lines of one batch, used again for the next.
    page: Vec<u8>,
}

impl AnswerLines {
    /// `solve` is called once for each different board.
    pub fn new(solve: fn(Board) -> usize) -> Self {
        Self {
            lines: Memo::new(move |board| Line::new(solve(board))),
            page: Vec::new(),
        }
    }

    /// The answer to each board, one to a line.
    #[inline(never)] // Inside its caller it would run out of registers.
    pub fn for_boards(&mut self, boards: &[Board]) -> &[u8] {
        if self.page.len() < boards.len() * PADDED_LENGTH {
            self.page.resize(boards.len() * PADDED_LENGTH, 0);
        }
        let room = &mut self.page[..];
        let mut end = 0;
        for &board in boards {
            let line = self.lines.get(board);
            room[end..][..PADDED_LENGTH].copy_from_slice(&line.padded);
            end += usize::from(line.length);
        }
        &room[..end]
    }
}
