//! A student's own search, with real mistakes in it.

use std::collections::{BTreeMap, VecDeque};
use std::process;

use super::oracle::{Grid, cell_of, is_exchanged};
use super::prints::{Prints, lists};

const NOT_FOUND: i64 = -1;

/// The lowest count with which each board was reached.
pub type Visited = BTreeMap<Grid, i64>;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    /// Breadth-first, with the goal test on leaving the queue.
    #[default]
    Leaving,
    /// Breadth-first, with the goal test on entering it.
    Entering,
    DepthFirst,
    /// Depth-first with no visited set, one move deeper each round.
    Deepening,
}

struct Search<'a> {
    start: Grid,
    mistakes: &'a str,
    prints: &'a Prints,
    visited: &'a mut Visited,
    tries: usize,
}

/// The answer, or -1 if the goal is never met. `visited` is the caller's, to clear or to keep.
pub fn search(
    cells: Grid,
    mistakes: &str,
    style: Style,
    prints: &Prints,
    visited: &mut Visited,
) -> i64 {
    if !b"AB ".iter().all(|card| cells.contains(card)) {
        return NOT_FOUND;
    }
    if mistakes == "blank-in-five-cells" && !cells[..5].contains(&b' ') {
        return NOT_FOUND;
    }
    let start = match mistakes {
        "width-two" => with_width_two(cells),
        "blank-one-cell-early" => with_the_blank_one_cell_early(cells),
        _ => cells,
    };
    let mut search = Search {
        start,
        mistakes,
        prints,
        visited,
        tries: 0,
    };
    let count = if search.has("from-one") { 1 } else { 0 };
    search.visit(start, count);
    if search.has("start-is-visited") && search.visited.contains_key(&start) {
        return NOT_FOUND;
    }
    let found = match style {
        Style::DepthFirst => search.depth_first(start, start, count),
        Style::Deepening => (0..).find(|&limit| search.reaches_goal(start, 0, limit)),
        _ if search.has("levels-from-the-back") => search.levels_from_the_back(),
        Style::Leaving | Style::Entering => search.breadth_first(style, count),
    };
    found.unwrap_or(NOT_FOUND)
}

fn with_the_blank_one_cell_early(mut cells: Grid) -> Grid {
    let blank = cell_of(cells, b' ');
    cells.swap(blank, blank - 1);
    cells
}

/// The cells of A, B and the blank as the digits of a number. The base must be at least 6.
fn pack(grid: Grid, base: usize) -> usize {
    let [a, b, blank] = b"AB ".map(|card| cell_of(grid, card));
    (a * base + b) * base + blank
}

fn unpack(key: usize, base: usize) -> Grid {
    let mut grid = [b'*'; 6];
    grid[key / base / base % 6] = b'A';
    grid[key / base % base] = b'B';
    grid[key % base] = b' ';
    grid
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
    fn has(&self, mistake: &str) -> bool {
        lists(self.mistakes, mistake)
    }

    fn has_given_up(&self) -> bool {
        self.has("gives-up") && self.tries == 100_000
    }

    fn breadth_first(&mut self, style: Style, count: i64) -> Option<i64> {
        let mut queue = VecDeque::from([(self.start, self.start, count)]);
        while let Some(&(before, grid, count)) = queue.front() {
            if !self.has("never-pops") || self.has_given_up() {
                queue.pop_front();
            }
            let count = if self.has("counts-the-tries") {
                self.tries as i64
            } else {
                count
            };
            if style == Style::Leaving && self.is_goal(before, grid, count) {
                if !self.has("prints-and-goes-on") {
                    return Some(count);
                }
                println!("{count}");
            }
            let moves = self.moves(grid, count);
            if self.has("looks-ahead")
                && moves
                    .iter()
                    .any(|&(next, _)| is_exchanged(self.start, next))
            {
                self.prints.goal(grid, before, self.start);
                return Some(count);
            }
            for (next, count) in moves {
                let looked_up = if self.has("looks-up-the-old") {
                    grid
                } else {
                    next
                };
                if self.is_visited(looked_up) {
                    continue;
                }
                self.visit(next, count);
                if self.prints.has_slip("try-on-entering") {
                    self.prints.tried(next, count, self.start);
                }
                if style == Style::Entering && self.is_goal(grid, next, count) {
                    return Some(count);
                } else if self.has("depth-first") {
                    queue.push_front((grid, next, count));
                } else if self.has("pushes-the-old") {
                    queue.push_back((grid, grid, count));
                } else if self.has("unpacks-wrongly") {
                    queue.push_back((grid, unpack(pack(next, 6), 5), count));
                } else if !self.has("never-pushes") {
                    queue.push_back((grid, next, count));
                }
            }
        }
        None
    }

    fn levels_from_the_back(&mut self) -> Option<i64> {
        let mut queue = vec![self.start];
        let mut count = 0;
        while !queue.is_empty() {
            for _ in 0..queue.len() {
                let grid = queue.pop()?;
                if self.is_goal(grid, grid, count) {
                    return Some(count);
                }
                for (next, _) in self.moves(grid, count) {
                    if !self.is_visited(next) {
                        self.visit(next, count + 1);
                        queue.push(next);
                    }
                }
            }
            count += 1;
        }
        None
    }

    fn depth_first(&mut self, before: Grid, grid: Grid, count: i64) -> Option<i64> {
        if self.is_goal(before, grid, count) {
            return Some(count);
        }
        let mut found = Vec::new();
        for (next, count) in self.moves(grid, count) {
            let is_visited = match self.visited.get(&next) {
                Some(&lowest) => lowest <= count || self.has("depth-first"),
                None => false,
            };
            if !is_visited {
                self.visit(next, count);
                found.extend(self.depth_first(grid, next, count));
            }
        }
        if self.prints.has_slip("try-after-the-loop") {
            self.prints.tried(grid, count, self.start);
        }
        found.into_iter().min()
    }

    fn reaches_goal(&mut self, grid: Grid, count: i64, limit: i64) -> bool {
        if self.has("limit-before-goal") {
            if count == limit {
                return false;
            } else if self.is_goal(grid, grid, count) {
                return true;
            }
        } else if count == limit {
            return self.is_goal(grid, grid, count);
        }
        let mut moves = self.moves(grid, count).into_iter();
        moves.any(|(next, count)| self.reaches_goal(next, count, limit))
    }

    fn is_visited(&self, grid: Grid) -> bool {
        if self.has("shares-a-key") {
            let mut seen = self.visited.keys();
            return seen.any(|&other| pack(other, 2) == pack(grid, 2));
        }
        // In a local array that is never set, some entries happen not to be zero.
        let is_rubbish = self.has("starts-with-rubbish") && pack(grid, 6) % 4 == 0;
        is_rubbish || self.visited.contains_key(&grid)
    }

    fn visit(&mut self, grid: Grid, count: i64) {
        if !self.has("no-visited") {
            self.visited.insert(grid, count);
        }
    }

    fn is_goal(&self, before: Grid, grid: Grid, count: i64) -> bool {
        let a_arrived = grid[cell_of(self.start, b'B')] == b'A';
        let b_arrived = grid[cell_of(self.start, b'A')] == b'B';
        let blank_is_back = grid[cell_of(self.start, b' ')] == b' ';
        let is_goal = match self.mistakes {
            "blank-returns" => a_arrived && b_arrived && blank_is_back,
            "only-a" => a_arrived,
            "only-b" => b_arrived,
            "a-or-b" => a_arrived || b_arrived,
            _ if self.has("no-goal") => false,
            _ if self.has("goal-is-start") => count > 0 && grid == self.start,
            _ => a_arrived && b_arrived,
        };
        if is_goal || self.prints.has_slip("goal-outside-the-if") {
            self.prints.goal(grid, before, self.start);
        }
        is_goal
    }

    /// Each board that follows this one, with its count.
    fn moves(&mut self, grid: Grid, count: i64) -> Vec<(Grid, i64)> {
        // The longest solution takes 18 moves, so `count + 1 < 18` is one too low.
        let limit = if self.has("limit-one-too-low") {
            17
        } else if self.has("depth-limit") {
            15
        } else {
            i64::MAX
        };
        if count == limit || self.has_given_up() {
            return Vec::new();
        }
        self.print_try(grid, count);
        self.tries += 1;
        self.crash_if_due();

        let step = match self.mistakes {
            "adds-two" => 2,
            "adds-nothing" => 0,
            _ => 1,
        };
        let mut moves = Vec::new();
        for [one, other] in self.swaps(grid) {
            let mut next = grid;
            if !self.has("loses-the-move") {
                next.swap(one, other);
            }
            if self.has("leaves-a-copy") {
                next[other] = next[one];
            }
            // The queue's array has run into the board.
            if self.has("overflows") && self.tries >= 3 {
                next[0] = 0;
            }
            moves.push((next, count + step));
        }
        moves
    }

    fn print_try(&self, grid: Grid, count: i64) {
        let has_slip = |slip| self.prints.has_slip(slip);
        let is_elsewhere = has_slip("try-on-entering") || has_slip("try-after-the-loop");
        if is_elsewhere || has_slip("try-outside-the-loop") && self.tries > 0 {
            return;
        }
        let shown = if has_slip("try-shows-index") {
            self.tries as i64
        } else {
            count
        };
        self.prints.tried(grid, shown, self.start);
        // The call for a move off the left edge prints its board, and only then refuses it.
        if has_slip("try-before-bounds-check") && grid[3] == b' ' {
            let mut refused = grid;
            refused.swap(3, 2);
            self.prints.tried(refused, count + 1, self.start);
        }
    }

    fn crash_if_due(&self) {
        if self.tries == 3 && self.has("raises") {
            eprintln!("Traceback (most recent call last):\nIndexError: list index out of range");
            process::exit(1);
        }
        if self.tries == 3 && self.has("small-array")
            || self.tries == 1000 && self.has("full-queue")
        {
            process::abort();
        }
    }

    fn swaps(&self, grid: Grid) -> Vec<[usize; 2]> {
        let Some(hole) = grid.iter().position(|&cell| cell == b' ') else {
            return Vec::new();
        };
        let wraps = self.has("wraps");
        let mut swaps = Vec::new();
        if self.has("cards-trade-places") {
            swaps.push([cell_of(grid, b'A'), cell_of(grid, b'B')]);
        }
        if hole > 0 && (wraps || hole != 3) {
            swaps.push([hole, hole - 1]);
        }
        if hole < 5 && (wraps || hole != 2) {
            swaps.push([hole, hole + 1]);
        }
        if hole < 3 || !self.has("never-down") {
            swaps.push([hole, (hole + 3) % 6]);
        }
        if self.has("moves-with-width-two") {
            for [_, other] in &mut swaps {
                *other = *other / 3 * 2 + *other % 3;
            }
        }
        swaps
    }
}
