//! The marks as a student prints them: where the manual says, or with some slips.

use std::io::{self, Write};
use std::time::Duration;
use std::{process, thread};

use super::oracle::Grid;
use super::waits::note_arrival;

/// Whether `name` is among these names, which are joined by `+`.
pub fn lists(names: &str, name: &str) -> bool {
    names.split('+').any(|listed| listed == name)
}

/// By default, it prints nothing.
#[derive(Default)]
pub struct Prints {
    pub are_on: bool,
    pub slips: String,
}

impl Prints {
    pub fn has_slip(&self, slip: &str) -> bool {
        lists(&self.slips, slip)
    }

    pub fn read(&self, cells: Grid) {
        if self.has_slip("read-in-row-loop") {
            self.print("read", &[&cells[..3], &[0; 3]].concat(), "");
        }
        if self.has_slip("read-in-cell-loop") {
            self.print("read", &cells, "");
        }
        let shown = if self.has_slip("read-before-reading") {
            vec![b' '; 6]
        } else if self.has_slip("read-whole-lines") {
            [&cells[..3], b"\n", &cells[3..], b"\n"].concat()
        } else if self.has_slip("read-by-columns") {
            [0, 3, 1, 4, 2, 5].map(|cell| cells[cell]).into()
        } else {
            self.spell("read", cells)
        };
        self.print("read", &shown, "");
    }

    pub fn tried(&self, grid: Grid, count: i64, input: Grid) {
        if self.has_slip("try-has-unknown-name") {
            eprintln!("Traceback (most recent call last):");
            eprintln!(r#"    print("try [", *g[0][:3], *g[1][:3], "] ", moves, sep="")"#);
            eprintln!("NameError: name 'moves' is not defined");
            process::exit(1);
        }
        let shows_input = self.has_slip("try-shows-input");
        let grid = if shows_input { input } else { grid };
        let count = if self.has_slip("try-shows-0") {
            0
        } else {
            count
        };
        self.print("try", &self.spell("try", grid), &format!(" {count}"));
    }

    pub fn goal(&self, grid: Grid, before_the_move: Grid, input: Grid) {
        let shown = if self.has_slip("goal-shows-input") {
            input
        } else if self.has_slip("goal-before-the-move") {
            before_the_move
        } else {
            grid
        };
        self.print("goal", &self.spell("goal", shown), "");
    }

    fn spell(&self, word: &str, cells: Grid) -> Vec<u8> {
        if self.has_slip(&format!("{word}-of-array-from-1")) {
            [&[0; 4], &cells[..2]].concat()
        } else if self.has_slip(&format!("{word}-of-string-from-1")) {
            [b" ", &cells[..5]].concat()
        } else if self.has_slip(&format!("{word}-of-numbers")) {
            cells.map(|cell| cell.to_string()).concat().into()
        } else {
            cells.into()
        }
    }

    fn print(&self, word: &str, cells: &[u8], rest: &str) {
        if !self.are_on || self.has_slip(&format!("no-{word}")) {
            return;
        }
        let before = if self.has_slip("logger") {
            "[main:31] "
        } else {
            ""
        };
        let opening = format!("{before}{word} [");
        let line = [opening.as_bytes(), cells, b"]", rest.as_bytes(), b"\n"];
        io::stderr().write_all(&line.concat()).unwrap();
        // A print takes time, and here so much that a few hundred pass any limit of the tests.
        if self.has_slip("slow") {
            note_arrival();
            thread::sleep(Duration::from_millis(200));
        }
    }
}
