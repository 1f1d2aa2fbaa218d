//! Draws a solution as strips of labelled frames, for `--explain` and `--run`.
//!
//! ```text
//! start       1 A down    2 * left
//! A * *       _ * *       * _ *
//! _ B *       A B *       A B *
//! ```

use crate::puzzle::{Board, Solution};

const FRAME_WIDTH: usize = 12;
/// As many as fit in 80 columns.
const FRAMES_PER_STRIP: usize = 6;

pub fn draw(start: Board, solution: &Solution) -> String {
    let mut frames = vec![frame("start".into(), start)];
    for (number, slide) in (1..).zip(&solution.slides) {
        frames.push(frame(format!("{number} {slide}"), slide.result));
    }
    let strips: Vec<_> = frames.chunks(FRAMES_PER_STRIP).map(side_by_side).collect();
    strips.join("\n\n")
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
