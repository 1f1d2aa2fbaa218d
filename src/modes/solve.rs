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
        console.print(write_answers(batch.boards, &mut answers, &mut room));
    }
    Ok(())
}

#[inline(never)] // Inside its caller it would run out of registers.
fn write_answers<'a>(boards: &[Board], answers: &mut Memo<Answer>, room: &'a mut [u8]) -> &'a [u8] {
    let mut end = 0;
    for &board in boards {
        let answer = answers.get(board);
        // The next answer overwrites this one's padding.
        room[end..][..MAX_ANSWER].copy_from_slice(&answer.padded);
        end += usize::from(answer.length);
    }
    &room[..end]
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
