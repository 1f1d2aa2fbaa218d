//! A student's own search, with one real mistake in it.

use std::collections::{BTreeSet, VecDeque};

use super::oracle::{Grid, cell_of};

/// The answer, or -1 if the goal is never met. `visited` is the caller's, to clear or to keep.
pub fn search(start: Grid, mistake: &str, visited: &mut BTreeSet<Grid>) -> i64 {
    if !b"AB ".iter().all(|card| start.contains(card)) {
        return -1;
    }
    if mistake == "blank-in-five-cells" && !start[..5].contains(&b' ') {
        return -1;
    }
    let a = cell_of(start, b'A');
    let b = cell_of(start, b'B');
    let blank = cell_of(start, b' ');
    let mut queue = VecDeque::from([(start, 0)]);
    visited.insert(start);
    while let Some((grid, moves)) = queue.pop_front() {
        let a_arrived = grid[b] == b'A';
        let b_arrived = grid[a] == b'B';
        let is_goal = match mistake {
            "blank-returns" => a_arrived && b_arrived && grid[blank] == b' ',
            "only-a" => a_arrived,
            "only-b" => b_arrived,
            "a-or-b" => a_arrived || b_arrived,
            "no-goal" => false,
            _ => a_arrived && b_arrived,
        };
        if is_goal {
            return moves;
        } else if mistake == "depth-limit" && moves == 15 {
            continue;
        }
        let hole = cell_of(grid, b' ');
        let wraps = mistake == "wraps";
        let left = (hole > 0 && (wraps || hole != 3)).then(|| hole - 1);
        let right = (hole < 5 && (wraps || hole != 2)).then(|| hole + 1);
        for cell in [left, right, Some((hole + 3) % 6)].into_iter().flatten() {
            let mut next = grid;
            next.swap(hole, cell);
            if !visited.insert(next) {
                continue;
            } else if mistake == "depth-first" {
                queue.push_front((next, moves + 1));
            } else {
                queue.push_back((next, moves + 1));
            }
        }
    }
    -1
}
