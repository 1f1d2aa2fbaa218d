//! Prints many small numbers quickly. Each line is padded to a fixed size, which copies in one
//! instruction, and the next line overwrites the padding. That makes the solver over twice as fast.

use crate::puzzle::{Board, Memo};

/// A path visits no board twice, so an answer is three digits and a newline at most.
const PADDED_LENGTH: usize = 4;

pub struct NumberLine {
    padded: [u8; PADDED_LENGTH],
    length: u8,
}

impl NumberLine {
    pub fn new(moves: usize) -> Self {
        let line = format!("{moves}\n");
        let mut padded = [0; PADDED_LENGTH];
        padded[..line.len()].copy_from_slice(line.as_bytes());
        Self {
            padded,
            length: line.len() as u8,
        }
    }
}

/// Room for the lines of one batch, used again for the next.
#[derive(Default)]
pub struct Page(Vec<u8>);

impl Page {
    /// The line of each board, end to end.
    #[inline(never)] // Inside its caller it would run out of registers.
    pub fn fill(&mut self, boards: &[Board], lines: &mut Memo<NumberLine>) -> &[u8] {
        if self.0.len() < boards.len() * PADDED_LENGTH {
            self.0.resize(boards.len() * PADDED_LENGTH, 0);
        }
        let (room, mut end) = (&mut self.0[..], 0);
        for &board in boards {
            let line = lines.get(board);
            room[end..][..PADDED_LENGTH].copy_from_slice(&line.padded);
            end += usize::from(line.length);
        }
        &room[..end]
    }
}
