//! The plain solver: boards in, the search, one number a line out.

use anyhow::Result;

use super::number_lines::{NumberLine, Page};
use crate::console::Console;
use crate::input::Boards;
use crate::puzzle::{Memo, search};

pub fn solve(mut boards: Boards, console: &mut Console) -> Result<()> {
    let mut answers = Memo::new(|board| NumberLine::new(search(board).moves()));
    let mut page = Page::default();
    while let Some(batch) = boards.next(console)? {
        console.print(page.fill(batch.boards, &mut answers));
    }
    Ok(())
}
