//! `--explain`, read back frame by frame.

use crate::support::forms::judge_format;
use crate::support::oracle::{CASES, Case, Grid, cell_of, is_exchanged};
use crate::support::{Folder, assert_refused, cardswap, stdout};

const SIX_MOVES: &str = "\
case 1: 6 moves

start       1 A down    2 * left    3 B up      4 A right   5 * down
A * *       _ * *       * _ *       * B *       * B *       _ B *
_ B *       A B *       A B *       A _ *       _ A *       * A *

6 B left
B _ *
* A *

None of the 18 positions within 5 moves has A and B exchanged.
";

/// The labels and boards of one strip.
fn frames(strip: &str) -> Vec<(&str, Grid)> {
    let lines = strip.lines().map(|line| {
        let columns = line.split("  ").map(str::trim);
        Vec::from_iter(columns.filter(|column| !column.is_empty()))
    });
    let [labels, tops, bottoms]: [_; 3] = Vec::from_iter(lines).try_into().unwrap();
    assert_eq!((tops.len(), bottoms.len()), (labels.len(), labels.len()));
    let grids = tops.iter().zip(bottoms).map(|(top, bottom)| {
        let cells = format!("{top}{bottom}").replace(' ', "").replace('_', " ");
        cells.as_bytes().try_into().unwrap()
    });
    labels.into_iter().zip(grids).collect()
}

/// The card and direction of the one legal slide between two boards.
fn slide_between(before: Grid, after: Grid) -> String {
    let from = cell_of(after, b' ');
    let to = cell_of(before, b' ');
    let mut slid = before;
    slid.swap(from, to);
    assert_eq!(slid, after);
    let direction = match (from, to) {
        (3, 0) | (4, 1) | (5, 2) => "up",
        (0, 3) | (1, 4) | (2, 5) => "down",
        (1, 0) | (2, 1) | (4, 3) | (5, 4) => "left",
        (0, 1) | (1, 2) | (3, 4) | (4, 5) => "right",
        _ => panic!("cells {from} and {to} are not neighbours"),
    };
    format!("{} {direction}", char::from(before[from]))
}

fn assert_solves(case: &Case, number: usize, drawing: &str) {
    let paragraphs: Vec<_> = drawing.trim_end().split("\n\n").collect();
    let [title, strips @ .., evidence] = &paragraphs[..] else {
        panic!("{drawing}")
    };
    let Case {
        grid,
        moves,
        nearer,
        ..
    } = *case;
    assert_eq!(*title, format!("{number}: {moves} moves"));
    let within = moves - 1;
    assert_eq!(
        *evidence,
        format!("None of the {nearer} positions within {within} moves has A and B exchanged.")
    );

    let frames: Vec<_> = strips.iter().flat_map(|strip| frames(strip)).collect();
    assert_eq!(frames.len(), moves + 1);
    assert_eq!(frames[0], ("start", grid));
    for step in 1..=moves {
        let (label, after) = frames[step];
        assert_eq!(
            label,
            format!("{step} {}", slide_between(frames[step - 1].1, after))
        );
    }
    assert!(is_exchanged(grid, frames[moves].1));
}

#[test]
fn every_drawing_is_a_legal_shortest_solution() {
    let run = cardswap(&["--explain", "--strict"], judge_format(&CASES))
        .success()
        .stderr("");
    let text = stdout(&run);
    assert!(
        text.lines()
            .all(|line| line.is_ascii() && line.len() <= 80 && !line.ends_with(' '))
    );
    let drawings: Vec<_> = text.split("case ").skip(1).collect();
    assert_eq!(drawings.len(), 120);
    for (index, case) in CASES.iter().enumerate() {
        assert_solves(case, index + 1, drawings[index]);
    }
}

#[test]
fn the_layout_is_fixed_and_cases_are_numbered_across_files() {
    let folder = Folder::new().with("1.in", "A**\n B*\n");
    let twice = format!("{SIX_MOVES}\n{}", SIX_MOVES.replace("case 1", "case 2"));
    folder
        .cardswap(&["--explain", "1.in", "1.in"], "")
        .success()
        .stdout(twice);
}

#[test]
fn drawings_before_a_fault_are_kept() {
    let run = cardswap(&["--explain", "--strict"], "A**\n B*\nA**\r\n");
    assert_refused(run, SIX_MOVES, "<stdin>:3:4", "CRLF");
}
