//! The list for each wrong stand-in names its fault, and holds just the places that can
//! cause its finding. A misplaced print gets the same list as a fault that looks like it.

use assert_cmd::assert::Assert;

use crate::support::advice::*;
use crate::support::marks::{LONG, SHORT, STYLES, marked, writing};
use crate::support::run::{AMPLE, retry, run};

const WRONG_READ: &[&str] = &[READ_PRINT, WHOLE_LINES, JOIN_ROWS, FIND_CARDS, STDIN];
const SPARE_READ: &[&str] = &[READ_PRINT, READING_LOOP];
const WRONG_FIRST_TRY: &[&str] = &[TRY_PRINT, JOIN_ROWS, FIND_CARDS, FIRST_PUSH];
const NO_TRY: &[&str] = &[TRY_PRINT, FIND_CARDS, FIRST_PUSH, START_IS_VISITED];
const STRAY_TRY: &[&str] = &[TRY_PRINT, MOVE, COUNT, STORED_BOARD, QUEUE];
const STRAY_GOAL: &[&str] = &[BOTH_PRINTS, MOVE, COUNT, STORED_BOARD, QUEUE];
const WRONG_GOAL: &[&str] = &[GOAL_PRINT, NOTED_CELLS, GOAL_TEST, STORED_BOARD];
const MISSED_GOAL: &[&str] = &[BOTH_PRINTS, GOAL_TEST, NOTED_CELLS, STORED_BOARD];
const LONG_WAY: &[&str] = &[TRY_PRINT, DIRECTIONS, VISITED_SET, QUEUE, LIMIT];
const NO_WAY: &[&str] = &[BOTH_PRINTS, DIRECTIONS, VISITED_SET, QUEUE, LIMIT];
const ENDS_EARLY: &[&str] = &[BOTH_PRINTS, LIMIT, QUEUE, DIRECTIONS, VISITED_SET];

/// Asserts a step with exactly these places, whose words name the `fault`.
#[track_caller]
fn assert_list(run: &Assert, places: &[&str], fault: &str) {
    let step = step_in(run);
    assert_places(&step, places);
    assert_holds(&step, &["Check these, in order:\n", fault]);
}

#[track_caller]
fn assert_mistake(board: &str, styles: &[&str], mistake: &str, places: &[&str], fault: &str) {
    for style in styles {
        let run = marked(board, style, &format!("search:{mistake}"));
        assert_list(&run, places, fault);
    }
}

/// The search is right, and 1 is added to its count as it is printed.
#[track_caller]
fn assert_slip(styles: &[&str], slip: &str, places: &[&str], words: &str) {
    for style in styles {
        let rule = format!("always=slips:{slip},marks:{style},search:none:1");
        assert_list(&retry(SHORT, AMPLE, &[&rule]), places, words);
    }
}

#[test]
fn faults_in_the_reading() {
    for (reading, places, fault) in [
        ("skips-spaces", WRONG_READ, "cin >>"),
        ("skips-spaces-into-zeros", WRONG_READ, "cin >>"),
        ("skips-spaces", WRONG_READ, r#"%s, scanf(" %c")"#),
        ("skips-spaces", WRONG_READ, "next() and split()"),
        ("skips-spaces", WRONG_READ, "can skip the blank"),
        ("one-list-twice", WRONG_READ, "[[' '] * 3] * 2"),
        ("finds-in-the-text", WRONG_READ, FIND_CARDS),
        ("six-characters", WRONG_READ, "with no line end"),
        (
            "six-characters",
            WRONG_READ,
            "%c or getchar can take a line",
        ),
        ("solves-after-each-row", WRONG_READ, "after both rows"),
        ("fixed-board", WRONG_READ, "as with freopen"),
        ("loop-test-takes-a-row", WRONG_READ, "loop must not use up"),
        ("once-too-often", SPARE_READ, "while (!feof(stdin))"),
        ("until-a-read-failed", SPARE_READ, "while (cin)"),
        ("until-eof", SPARE_READ, r#"split("\n")"#),
    ] {
        let reads = format!("reads={reading}");
        let rules = [&reads, "always=marks:leaving,search:none"];
        assert_list(&retry(SHORT, AMPLE, &rules), places, fault);
    }
}

#[test]
fn faults_in_the_search() {
    for (mistake, places, fault) in [
        ("width-two", WRONG_FIRST_TRY, "row * 3 + column"),
        ("blank-one-cell-early", WRONG_FIRST_TRY, FIND_CARDS),
        ("start-is-visited", NO_TRY, START_IS_VISITED),
        ("leaves-a-copy", STRAY_TRY, "cells are exchanged"),
        ("overflows", STRAY_TRY, "too small"),
        ("adds-two", STRAY_TRY, COUNT),
        ("adds-nothing", STRAY_TRY, COUNT),
        ("only-a", WRONG_GOAL, "both at once"),
        ("only-b", WRONG_GOAL, "both at once"),
        ("a-or-b", WRONG_GOAL, "both at once"),
        ("no-goal", MISSED_GOAL, GOAL_TEST),
        ("blank-returns", MISSED_GOAL, "blank may be anywhere"),
        ("never-down", NO_WAY, DIRECTIONS),
    ] {
        assert_mistake(SHORT, &STYLES, mistake, places, fault);
    }
    for (board, mistake, places, fault) in [
        ("AB*/_**", "wraps", STRAY_TRY, "the bounds"),
        ("A**/*B_", "blank-in-five-cells", NO_TRY, "all six cells"),
        (LONG, "moves-with-width-two", STRAY_TRY, "row * 3 + column"),
        (LONG, "depth-limit", ENDS_EARLY, LIMIT),
        (
            "A*_/B**",
            "limit-one-too-low",
            ENDS_EARLY,
            "< written for <=",
        ),
        (
            LONG,
            "depth-first",
            LONG_WAY,
            "in the order they were added",
        ),
    ] {
        assert_mistake(board, &STYLES, mistake, places, fault);
    }
}

#[test]
fn faults_in_a_search_with_a_queue() {
    for (mistake, places, fault) in [
        (
            "loses-the-move+no-visited+depth-limit+gives-up",
            STRAY_TRY,
            MOVE,
        ),
        ("counts-the-tries", STRAY_TRY, "its own count"),
        ("cards-trade-places", STRAY_GOAL, "which two cells"),
        ("goal-is-start+no-visited", WRONG_GOAL, GOAL_TEST),
        ("looks-ahead", WRONG_GOAL, GOAL_TEST),
        ("starts-with-rubbish", LONG_WAY, "must start empty"),
    ] {
        assert_mistake(SHORT, &["leaving"], mistake, places, fault);
    }
    for (mistake, places, fault) in [
        ("never-pushes", ENDS_EARLY, "Push each new board"),
        (
            "looks-up-the-old",
            ENDS_EARLY,
            "Look up the new board, not the old one",
        ),
        ("pushes-the-old", STRAY_TRY, "not the old one"),
        ("levels-from-the-back", STRAY_TRY, "from the front"),
        ("shares-a-key", NO_WAY, "never share"),
        ("unpacks-wrongly", STRAY_TRY, "must come back the same"),
    ] {
        assert_mistake(LONG, &["leaving"], mistake, places, fault);
    }
}

#[test]
fn a_search_that_prints_at_the_goal_and_goes_on_is_told_to_stop() {
    let bug = "search:prints-and-goes-on";
    let rule = format!("always={bug}");
    for advice in [
        cause_in(&run(&[&rule])),
        step_in(&retry(SHORT, AMPLE, &[&rule])),
        cause_in(&marked(SHORT, "leaving", bug)),
    ] {
        assert_holds(&advice, &["Stop at the first goal."]);
    }
}

#[test]
fn a_search_that_tests_its_limit_before_the_goal_is_told_so() {
    let bug = "search:limit-before-goal";
    let miscount = run(&["always=add:1"]);
    for run in [miscount, marked(SHORT, "deepening", bug)] {
        assert_holds(&cause_in(&run), &["for the goal before it tests its limit"]);
    }
}

#[test]
fn a_crash_on_a_card_that_was_not_found_has_that_on_its_list() {
    let run = marked(SHORT, "leaving", "abort");
    let places = [AFTER_THE_LAST_MARK, GET_THE_LINE];
    assert_list(&run, &places, "A, B or the blank was not found");
}

#[test]
fn slips_in_the_read_print() {
    for (slip, places, words) in [
        ("read-in-row-loop", WRONG_READ, "after both rows are read"),
        (
            "read-before-reading",
            WRONG_READ,
            "after both rows are read",
        ),
        ("read-of-array-from-1", WRONG_READ, "from index 1"),
        ("read-of-string-from-1", WRONG_READ, "from index 1"),
        ("read-of-numbers", WRONG_READ, "as characters"),
        ("read-whole-lines", WRONG_READ, "the six cells"),
        ("read-by-columns", WRONG_READ, "the six cells"),
        ("read-in-cell-loop", SPARE_READ, "once for each board"),
    ] {
        assert_slip(&["leaving"], slip, places, words);
    }
}

#[test]
fn slips_in_the_try_print() {
    for (slip, places, words) in [
        ("try-shows-input", STRAY_TRY, "not the one that was read"),
        ("try-shows-0", STRAY_TRY, "that board's own count"),
        ("try-shows-index", STRAY_TRY, "that board's own count"),
        ("try-before-bounds-check", STRAY_TRY, "any bounds check"),
        ("try-outside-the-loop", STRAY_GOAL, "just before the loop"),
        ("try-of-numbers", WRONG_FIRST_TRY, "not numbers"),
        ("no-try", NO_TRY, "not to stdout"),
        ("no-try+no-goal", NO_TRY, "not to stdout"),
    ] {
        assert_slip(&STYLES, slip, places, words);
    }
    assert_slip(
        &["leaving"],
        "try-on-entering",
        WRONG_FIRST_TRY,
        "not at the push",
    );
    let too_late = "no-goal+try-after-the-loop";
    assert_slip(
        &["depth-first"],
        too_late,
        WRONG_FIRST_TRY,
        "just before the loop",
    );
}

#[test]
fn slips_in_the_goal_print() {
    for (slip, places, words) in [
        ("goal-shows-input", WRONG_GOAL, "not the one that was read"),
        ("goal-before-the-move", WRONG_GOAL, "before the move"),
        ("goal-outside-the-if", WRONG_GOAL, "inside the if"),
        ("goal-of-array-from-1", WRONG_GOAL, "six characters"),
        ("no-goal", NO_WAY, "before any return or break"),
    ] {
        assert_slip(&STYLES, slip, places, words);
    }
}

#[test]
fn the_reading_stays_a_place_until_a_read_or_the_first_try_shows_the_input() {
    for (marks, places) in [
        ("try [A**B* ] 0\n", WRONG_FIRST_TRY),
        ("goal [B** A*]\n", NO_TRY),
        ("goal [A**B* ]\n", WRONG_GOAL),
    ] {
        let step = step_in(&writing(marks));
        assert_places(&step, &[places, &[UNSEEN_READING]].concat());
    }
    assert_places(&step_in(&writing("try [A **B*] 0\n")), ENDS_EARLY);
}
