//! An independent solution. A state is the whole board, with the `*` cards told apart, and
//! a move is a swap along an edge of the grid.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// Six cells, row by row, in the characters of the judge format.
pub type Grid = [u8; 6];

const EDGES: [(usize, usize); 7] = [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)];

#[derive(Clone, Copy)]
pub struct Case {
    pub grid: Grid,
    pub moves: usize,
    /// Positions fewer than `moves` away, counting `*` cards as alike.
    pub nearer: usize,
    /// What a solver says if it wrongly makes the blank return to its cell.
    pub moves_with_blank_back: usize,
}

/// All 120 boards, ordered by the cell of A, then of B, then of the blank.
pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let is_board = |grid: &Grid| {
        let mut sorted = *grid;
        sorted.sort();
        &sorted == b" ***AB"
    };
    let mut cases: Vec<_> = every_grid().filter(is_board).map(solve).collect();
    cases.sort_by_key(|case| b"AB ".map(|card| cell_of(case.grid, card)));
    cases
});

/// The 4,096 grids over A, B, * and space.
pub fn every_grid() -> impl Iterator<Item = Grid> {
    (0..4096).map(|n| std::array::from_fn(|cell| b"AB* "[(n >> (2 * cell)) & 3]))
}

pub fn cell_of(grid: Grid, card: u8) -> usize {
    grid.iter().position(|&other| other == card).unwrap()
}

pub fn is_exchanged(start: Grid, end: Grid) -> bool {
    end[cell_of(start, b'A')] == b'B' && end[cell_of(start, b'B')] == b'A'
}

pub fn rows(grid: Grid) -> [String; 2] {
    [&grid[..3], &grid[3..]].map(|row| String::from_utf8(row.to_vec()).unwrap())
}

/// As in `*_A/**B`.
pub fn one_line(grid: Grid) -> String {
    rows(grid).join("/").replace(' ', "_")
}

pub fn answers(cases: &[Case]) -> String {
    cases
        .iter()
        .map(|case| format!("{}\n", case.moves))
        .collect()
}

pub fn solve(grid: Grid) -> Case {
    let distances = distances_from(grid);
    let goals = || {
        distances
            .iter()
            .filter(|(end, _)| is_exchanged(grid, **end))
    };
    let moves = *goals().map(|(_, moves)| moves).min().unwrap();
    let blank_back = goals().filter(|(end, _)| end[cell_of(grid, b' ')] == b' ');
    let nearer: BTreeSet<Grid> = distances
        .iter()
        .filter(|&(_, &distance)| distance < moves)
        .map(|(state, _)| state.map(|card| if card.is_ascii_digit() { b'*' } else { card }))
        .collect();
    Case {
        grid,
        moves,
        nearer: nearer.len(),
        moves_with_blank_back: *blank_back.map(|(_, moves)| moves).min().unwrap(),
    }
}

fn distances_from(grid: Grid) -> BTreeMap<Grid, usize> {
    let mut numbers = b'1'..;
    let start = grid.map(|card| {
        if card == b'*' {
            numbers.next().unwrap()
        } else {
            card
        }
    });
    let mut distances = BTreeMap::from([(start, 0)]);
    let mut improved = vec![start];
    while !improved.is_empty() {
        for state in std::mem::take(&mut improved) {
            let distance = distances[&state] + 1;
            for (one, other) in EDGES {
                let mut next = state;
                next.swap(one, other);
                let is_slide = state[one] == b' ' || state[other] == b' ';
                if is_slide && distances.get(&next).is_none_or(|&known| distance < known) {
                    distances.insert(next, distance);
                    improved.push(next);
                }
            }
        }
    }
    distances
}
