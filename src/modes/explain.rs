//! `--explain`: one shortest solution, drawn as a strip of labelled frames.
//!
//! ```text
//! start       1 A down    2 * left
//! A * *       _ * *       * _ *
//! _ B *       A B *       A B *
//! ```

use anyhow::Result;

use crate::console::Console;
use crate::input::Boards;
use crate::puzzle::{Board, Direction, Memo, Solution};

const FRAME_WIDTH: usize = 12;
/// As many as fit in 80 columns.
const FRAMES_PER_STRIP: usize = 6;

pub fn explain(mut boards: Boards, console: &mut Console) -> Result<()> {
    let mut drawings = Memo::new(draw);
    let mut cases = 0_u64;
    while let Some(batch) = boards.next(console)? {
        for &board in batch.boards {
            let separator = if cases > 0 { "\n" } else { "" };
            cases += 1;
            console.print(format!("{separator}case {cases}: "));
            console.print(drawings.get(board));
        }
    }
    Ok(())
}

fn draw(start: Board, solution: &Solution) -> String {
    let mut frames = vec![frame("start".into(), start)];
    for (number, slide) in (1..).zip(&solution.slides) {
        let direction = match slide.direction {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left => "left",
            Direction::Right => "right",
        };
        frames.push(frame(
            format!("{number} {} {direction}", slide.card.symbol()),
            slide.result,
        ));
    }
    let strips: Vec<_> = frames.chunks(FRAMES_PER_STRIP).map(side_by_side).collect();
    let moves = solution.slides.len();
    format!(
        "{moves} moves\n\n{}\n\nNone of the {} positions within {} moves has A and B exchanged.\n",
        strips.join("\n\n"),
        solution.nearer_boards,
        moves - 1,
    )
}

/// A label above the two rows of a board.
type Frame = [String; 3];

fn frame(label: String, board: Board) -> Frame {
    let [top, bottom] = board
        .rows()
        .map(|row| row.map(|tile| tile.symbol().to_string()).join(" "));
    [label, top, bottom]
}

fn side_by_side(frames: &[Frame]) -> String {
    let lines = [0, 1, 2].map(|line| {
        let padded = frames
            .iter()
            .map(|frame| format!("{:FRAME_WIDTH$}", frame[line]));
        padded.collect::<String>().trim_end().to_owned()
    });
    lines.join("\n")
}
