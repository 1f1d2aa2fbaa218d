//! A student's own search, with one real mistake in it.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Write};
use std::process;

use super::oracle::{Grid, cell_of};

const NOT_FOUND: i64 = -1;

/// The lowest count with which each board was reached.
pub type Visited = BTreeMap<Grid, i64>;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Breadth-first, with the goal test on leaving the queue.
    Leaving,
    /// Breadth-first, with the goal test on entering it.
    Entering,
    DepthFirst,
}

struct Search<'a> {
    start: Grid,
    mistake: &'a str,
    prints_marks: bool,
    visited: &'a mut Visited,
    tries: usize,
}

/// The answer, or -1 if the goal is never met. With a style, it prints the marks `try` and `goal`.
/// `visited` is the caller's, to clear or to keep.
pub fn search(cells: Grid, mistake: &str, marked: Option<Style>, visited: &mut Visited) -> i64 {
    if !b"AB ".iter().all(|card| cells.contains(card)) {
        return NOT_FOUND;
    }
    if mistake == "blank-in-five-cells" && !cells[..5].contains(&b' ') {
        return NOT_FOUND;
    }
    let start = match mistake {
        "width-two" => with_width_two(cells),
        _ => cells,
    };
    let mut search = Search {
        start,
        mistake,
        prints_marks: marked.is_some(),
        visited,
        tries: 0,
    };
    let count = if mistake == "from-one" { 1 } else { 0 };
    search.visited.insert(start, count);
    if mistake == "start-is-visited" && search.visited.contains_key(&start) {
        return NOT_FOUND;
    }
    let found = match marked.unwrap_or(Style::Leaving) {
        Style::DepthFirst => search.depth_first(start, count),
        style => search.breadth_first(style, count),
    };
    found.unwrap_or(NOT_FOUND)
}

pub fn print_mark(word: &str, cells: Grid, rest: &str) {
    let line = [word.as_bytes(), b" [", &cells, b"]", rest.as_bytes(), b"\n"];
    io::stderr().write_all(&line.concat()).unwrap();
}

/// Puts each card where `row * 2 + column` says.
fn with_width_two(cells: Grid) -> Grid {
    let mut start = [b'*'; 6];
    for card in *b"AB " {
        let cell = cell_of(cells, card);
        start[cell / 3 * 2 + cell % 3] = card;
    }
    start
}

impl Search<'_> {
    fn breadth_first(&mut self, style: Style, count: i64) -> Option<i64> {
        let mut queue = VecDeque::from([(self.start, count)]);
        while let Some((grid, count)) = queue.pop_front() {
            if style == Style::Leaving && self.is_goal(grid) {
                return Some(count);
            }
            for (next, count) in self.moves(grid, count) {
                if self.visited.contains_key(&next) {
                    continue;
                }
                self.visit(next, count);
                if style == Style::Entering && self.is_goal(next) {
                    return Some(count);
                } else if self.mistake == "depth-first" {
                    queue.push_front((next, count));
                } else {
                    queue.push_back((next, count));
                }
            }
        }
        None
    }

    fn depth_first(&mut self, grid: Grid, count: i64) -> Option<i64> {
        if self.is_goal(grid) {
            return Some(count);
        }
        let mut found = Vec::new();
        for (next, count) in self.moves(grid, count) {
            let is_visited = match self.visited.get(&next) {
                Some(&lowest) => lowest <= count || self.mistake == "depth-first",
                None => false,
            };
            if !is_visited {
                self.visit(next, count);
                found.extend(self.depth_first(next, count));
            }
        }
        found.into_iter().min()
    }

    fn visit(&mut self, grid: Grid, count: i64) {
        if self.mistake != "no-visited" {
            self.visited.insert(grid, count);
        }
    }

    fn is_goal(&self, grid: Grid) -> bool {
        let a_arrived = grid[cell_of(self.start, b'B')] == b'A';
        let b_arrived = grid[cell_of(self.start, b'A')] == b'B';
        let blank_is_back = grid[cell_of(self.start, b' ')] == b' ';
        let is_goal = match self.mistake {
            "blank-returns" => a_arrived && b_arrived && blank_is_back,
            "only-a" => a_arrived,
            "only-b" => b_arrived,
            "a-or-b" => a_arrived || b_arrived,
            "no-goal" => false,
            _ => a_arrived && b_arrived,
        };
        if is_goal && self.prints_marks {
            print_mark("goal", grid, "");
        }
        is_goal
    }

    /// Each board that follows this one, with its count.
    fn moves(&mut self, grid: Grid, count: i64) -> Vec<(Grid, i64)> {
        if self.mistake == "depth-limit" && count == 15 {
            return Vec::new();
        }
        if self.prints_marks {
            print_mark("try", grid, &format!(" {count}"));
        }
        self.tries += 1;
        let room = match self.mistake {
            "small-array" => 3,
            "no-visited" => 1000,
            _ => usize::MAX,
        };
        if self.tries >= room {
            process::abort();
        }

        let mut moves = Vec::new();
        for [one, other] in self.swaps(grid) {
            let mut next = grid;
            next.swap(one, other);
            if self.mistake == "leaves-a-copy" {
                next[other] = next[one];
            }
            let step = if self.mistake == "adds-two" { 2 } else { 1 };
            moves.push((next, count + step));
        }
        moves
    }

    fn swaps(&self, grid: Grid) -> Vec<[usize; 2]> {
        let Some(hole) = grid.iter().position(|&cell| cell == b' ') else {
            return Vec::new();
        };
        let wraps = self.mistake == "wraps";
        let mut swaps = Vec::new();
        if self.mistake == "cards-trade-places" {
            swaps.push([cell_of(grid, b'A'), cell_of(grid, b'B')]);
        }
        if hole > 0 && (wraps || hole != 3) {
            swaps.push([hole, hole - 1]);
        }
        if hole < 5 && (wraps || hole != 2) {
            swaps.push([hole, hole + 1]);
        }
        if hole < 3 || self.mistake != "never-down" {
            swaps.push([hole, (hole + 3) % 6]);
        }
        swaps
    }
}
