//! `--run`: marks that a misplaced print would give too. Each is tested from both sides, as a slip
//! beside a right search and as a real fault.

mod support;

use assert_cmd::assert::Assert;
use support::marks::{SHORT, STYLES, assert_holds, marked, straight_marks, writing};
use support::oracle::{CASES, one_line};
use support::run::{AMPLE, cause_of_retry, retry, step_of_retry};

const IF_RIGHT: &str = "\nIf the print is right, ";
const READ_SHOULD: &str = "\nIt should show the six cells as characters, once for each board, just after both rows are read.";
const TRY_SHOULD: &str =
    "\nIt should show the board whose moves come next, and its count, just before the loop";
const GOAL_SHOULD: &str =
    "\nIt should show the board that passed the goal test, inside the if of that test";

/// The search is right, and 1 is added to its count as it is printed.
fn with_slips(board: &str, style: &str, slips: &str) -> Assert {
    let rule = format!("always=slips:{slips},marks:{style},search:none:1");
    retry(board, AMPLE, &[&rule])
}

#[track_caller]
fn assert_slip(slips: &str, styles: &[&str], parts: &[&str]) {
    for style in styles {
        assert_holds(&step_of_retry(&with_slips(SHORT, style, slips)), parts);
    }
}

#[track_caller]
fn assert_fault(mistakes: &str, styles: &[&str], parts: &[&str]) {
    for style in styles {
        let run = marked(SHORT, style, &format!("search:{mistakes}"));
        assert_holds(&step_of_retry(&run), parts);
    }
}

#[track_caller]
fn assert_misreading(reading: &str, parts: &[&str]) {
    let rules = [
        &format!("reads={reading}"),
        "always=marks:leaving,search:none",
    ];
    assert_holds(&step_of_retry(&retry(SHORT, AMPLE, &rules)), parts);
}

#[test]
fn tries_that_never_show_another_board() {
    let parts = [
        "check the try print. It gave \"try [A **B*] ",
        "never another board. That happens if it prints the board that was read.",
        TRY_SHOULD,
        IF_RIGHT,
        "The move to it is illegal.",
    ];
    assert_slip("try-shows-input", &STYLES, &parts);
    assert_fault(
        "loses-the-move+no-visited+depth-limit+gives-up",
        &["leaving"],
        &parts,
    );
}

#[test]
fn tries_that_never_show_another_count() {
    let parts = ["never another count", TRY_SHOULD, IF_RIGHT, "miscounted"];
    assert_slip("try-shows-0", &STYLES, &parts);
    assert_fault("adds-nothing", &STYLES, &parts);
}

#[test]
fn counts_that_number_the_tries() {
    let parts = [
        "each count is one above the last",
        TRY_SHOULD,
        IF_RIGHT,
        "miscounted",
    ];
    assert_slip("try-shows-index", &STYLES, &parts);
    assert_fault("counts-the-tries", &["leaving", "entering"], &parts);
}

#[test]
fn a_single_try() {
    let start = "It gave \"try [A **B*] 0\", and no other try";
    let parts = [start, TRY_SHOULD, IF_RIGHT, "The move to it is illegal."];
    assert_slip("try-outside-the-loop", &STYLES, &parts);
    assert_fault("cards-trade-places", &["leaving", "entering"], &parts);

    let step = step_of_retry(&writing("read [A **B*]\ntry [A **B*] 0\n"));
    assert_holds(&step, &[start, IF_RIGHT, "move 1 of the shortest solution"]);
}

#[test]
fn a_first_try_that_is_one_move_from_the_start() {
    let parts = [
        "It first gave \"try [ A**B*] ",
        "That happens if it stands where a board enters the queue.",
        TRY_SHOULD,
        IF_RIGHT,
        "Look at how it finds A, B and the blank",
    ];
    assert_slip("try-on-entering", &["leaving", "entering"], &parts);
    assert_fault("blank-one-cell-early", &STYLES, &parts);
}

#[test]
fn a_first_try_that_is_deep_in_the_search() {
    let parts = [
        "That happens if it stands after the loop over the moves.",
        IF_RIGHT,
        "how it finds A",
    ];
    assert_slip("no-goal+try-after-the-loop", &["depth-first"], &parts);
}

#[test]
fn no_try() {
    let parts = ["No try mark comes before \"goal [", TRY_SHOULD, IF_RIGHT];
    assert_slip("no-try", &STYLES, &parts);
    let parts = [
        "No try mark comes after \"read [A **B*]\".",
        TRY_SHOULD,
        IF_RIGHT,
        "the search never reaches its first move",
    ];
    assert_slip("no-try+no-goal", &STYLES, &parts);
    assert_fault("start-is-visited", &STYLES, &parts);
}

const ACCEPTS_TOO_MUCH: &str = "Look at the goal test, which accepts too much";

#[test]
fn a_goal_that_shows_the_start() {
    let parts = [
        "check the goal print. It gave \"goal [A **B*]\", which is the start",
        GOAL_SHOULD,
        IF_RIGHT,
        ACCEPTS_TOO_MUCH,
    ];
    assert_slip("goal-shows-input", &STYLES, &parts);
    assert_fault("goal-is-start+no-visited", &["leaving", "entering"], &parts);

    // With no other board tried, the goal test did accept the start.
    let cause = cause_of_retry(&writing("try [A **B*] 0\ngoal [A **B*]\n"));
    assert_holds(&cause, &[ACCEPTS_TOO_MUCH]);
}

#[test]
fn a_goal_that_shows_the_board_before_the_last_move() {
    let parts = [
        "a try that is one move from a goal. That happens if it prints the board before the move.",
        GOAL_SHOULD,
        IF_RIGHT,
        ACCEPTS_TOO_MUCH,
    ];
    assert_slip("goal-before-the-move", &STYLES, &parts);
    assert_fault("looks-ahead", &["leaving"], &parts);
}

#[test]
fn a_goal_for_every_board() {
    let parts = [
        "That happens if it stands outside the if.",
        IF_RIGHT,
        ACCEPTS_TOO_MUCH,
    ];
    assert_slip("goal-outside-the-if", &STYLES, &parts);
}

#[test]
fn no_goal() {
    let parts = [
        "check the goal print. It gave no mark",
        GOAL_SHOULD,
        IF_RIGHT,
    ];
    assert_slip("no-goal", &STYLES, &parts);
    let parts = [parts[0], IF_RIGHT, "The goal test misses that board"];
    assert_fault("no-goal", &["depth-first"], &parts);

    // A try before the goal test shows the goal itself.
    let marks = straight_marks(0).replace("goal [B** A*]", "try [B** A*] 6");
    assert_holds(&step_of_retry(&writing(&marks)), &parts);
}

const IN_THE_READING: &str = "The fault is in the reading.";

#[test]
fn half_a_read_and_then_a_right_one() {
    let parts = [
        r#"check the read print. It gave "read [A *\0\0\0]", and then a right one"#,
        "inside the loop over the rows",
        READ_SHOULD,
        IF_RIGHT,
        IN_THE_READING,
    ];
    assert_slip("read-in-row-loop", &STYLES, &parts);
    assert_misreading("solves-after-each-row", &parts);
}

#[test]
fn a_read_that_shows_other_things_than_the_cells() {
    let hint = "If your array starts at 1, print from index 1. If its cells are numbers";
    let parts = |mark| [mark, hint, READ_SHOULD, IF_RIGHT, IN_THE_READING];
    for (slip, mark) in [
        ("read-of-array-from-1", r"read [\0\0\0\0A ]"),
        ("read-of-string-from-1", "read [ A **B]"),
        ("read-of-numbers", "read [653242426642]"),
        ("read-whole-lines", r"read [A *\n*B*\n]"),
        ("read-before-reading", "read [      ]"),
    ] {
        assert_slip(slip, &STYLES, &parts(mark));
    }
    assert_misreading("skips-spaces-into-zeros", &parts(r"read [A**B*\0]"));

    assert_slip("try-of-numbers", &STYLES, &[hint, TRY_SHOULD]);
    assert_slip("goal-of-array-from-1", &STYLES, &[hint, GOAL_SHOULD]);
}

#[test]
fn a_wrong_read_before_a_right_first_try() {
    let parts = [
        "yet the first try is the right start.",
        IF_RIGHT,
        IN_THE_READING,
    ];
    assert_slip("read-by-columns", &STYLES, &parts);
}

#[test]
fn a_read_too_many_with_no_answer_too_many() {
    let parts = ["one mark too many", IF_RIGHT, "Look at the reading loop"];
    assert_slip("read-in-cell-loop", &STYLES, &parts);
}

#[test]
fn text_before_the_marks() {
    let start =
        "check the print that gave \"[main:31] read [A **B*]\". A mark should start its line";
    assert_slip(
        "logger",
        &STYLES,
        &[start, IF_RIGHT, "The search is right."],
    );
    for (mistake, advice) in [("never-down", "move 3 of"), ("leaves-a-copy", "two A")] {
        let rule = format!("always=slips:logger,marks:leaving,search:{mistake}");
        let step = step_of_retry(&retry(SHORT, AMPLE, &[&rule]));
        assert_holds(&step, &[start, IF_RIGHT, advice]);
    }
    // Another print with no newline must leave no gap in the search.
    let marks = straight_marks(0).replace("try [AB* **]", "size=3try [AB* **]");
    let parts = ["\"size=3try [AB* **] 2\"", IF_RIGHT, "The search is right."];
    assert_holds(&step_of_retry(&writing(&marks)), &parts);
}

#[test]
fn an_illegal_move_mentions_a_try_before_the_bounds_check() {
    let parts = ["is illegal.", "recursive function, before its bounds check"];
    let slip = with_slips("AB*/_**", "depth-first", "try-before-bounds-check");
    assert_holds(&cause_of_retry(&slip), &parts);
    let fault = marked("AB*/_**", "depth-first", "search:wraps");
    assert_holds(&cause_of_retry(&fault), &parts);
}

#[test]
fn on_no_board_does_a_slip_in_the_search_get_right_code_blamed() {
    let slips = [
        "try-shows-input",
        "try-outside-the-loop",
        "goal-shows-input",
        "goal-before-the-move",
        "goal-outside-the-if",
        "no-goal",
    ];
    for style in STYLES {
        for slip in slips {
            for case in CASES.iter() {
                let step = step_of_retry(&with_slips(&one_line(case.grid), style, slip));
                assert_holds(&step, &["check the ", IF_RIGHT]);
            }
        }
    }
}
