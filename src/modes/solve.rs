//! The plain solver: boards in, the search, one number a line out.

use anyhow::Result;

use crate::console::Console;
use crate::input::Boards;
use crate::output::AnswerLines;
use crate::puzzle::search;

pub fn solve(mut boards: Boards, console: &mut Console) -> Result<()> {
    let mut answers = AnswerLines::new(|board| search(board).moves());
    while let Some(batch) = boards.next(console)? {
        console.print(answers.for_boards(batch.boards));
    }
    Ok(())
}
