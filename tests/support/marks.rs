//! What the tests of the marks share.

use assert_cmd::assert::Assert;

use super::run::{AMPLE, retry};

/// Case 13, which takes 6 moves: B up, * right, A down, B left, * up, A right.
pub const SHORT: &str = "A_*/*B*";
/// The first sample, which takes 17.
pub const LONG: &str = "*_A/**B";
/// Where the stand-in tests for the goal.
pub const STYLES: [&str; 3] = ["leaving", "entering", "depth-first"];

/// A run of a search in this style, with its prints in the right places.
pub fn marked(board: &str, style: &str, bugs: &str) -> Assert {
    retry(board, AMPLE, &[&format!("always=marks:{style},{bugs}")])
}

/// A run on `SHORT` that writes this to stderr, and answers 7.
pub fn writing(stderr: &str) -> Assert {
    retry(SHORT, AMPLE, &[&format!("always=stderr:{stderr},add:1")])
}

/// The marks of a search that goes straight to the goal of `SHORT`, from this count.
pub fn straight_marks(first_count: i128) -> String {
    let boards = ["A **B*", "AB** *", "AB* **", " B*A**", "B *A**", "B**A *"];
    let mut marks = String::from("read [A **B*]\n");
    for (count, board) in (first_count..).zip(boards) {
        marks += &format!("try [{board}] {count}\n");
    }
    marks + "goal [B** A*]\n"
}
