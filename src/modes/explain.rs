//! `--explain`: one shortest solution for each board, and the evidence that none is shorter.

use anyhow::Result;

use crate::console::Console;
use crate::input::Boards;
use crate::output::frames;
use crate::puzzle::{Board, Memo, search};

pub fn explain(mut boards: Boards, console: &mut Console) -> Result<()> {
    let mut explanations = Memo::new(render);
    let mut cases = 0_u64;
    while let Some(batch) = boards.next(console)? {
        for &board in batch.boards {
            let separator = if cases > 0 { "\n" } else { "" };
            cases += 1;
            console.print(format!("{separator}case {cases}: "));
            console.print(explanations.get(board));
        }
    }
    Ok(())
}

fn render(start: Board) -> String {
    let solution = search(start);
    let moves = solution.moves();
    format!(
        "{moves} moves\n\n{}\n\nNone of the {} positions within {} moves has A and B exchanged.\n",
        frames::draw(start, &solution),
        solution.nearer_boards,
        moves - 1,
    )
}
