//! Causes that more runs prove, on other inputs.

use super::cause::{assert_cause, assert_no_cause, with_blank_at};
use crate::support::advice::*;
use crate::support::run::{AMPLE, log, on, run, run_in};
use crate::support::timeouts::run_timing_out;
use crate::support::{Folder, stdout};

#[test]
fn being_right_in_another_spelling_proves_a_fault_in_the_reading() {
    for (reading, evidence, advice) in [
        (
            "reads=six-characters",
            "the six cells on one line, it is right on all 120",
            JOIN_ROWS,
        ),
        (
            "reads=finds-in-the-text",
            "the six cells on one line",
            FIND_CARDS,
        ),
        (
            "reads=counts",
            "a line \"1\" before the board, it is right on all 120",
            "Do not read a count of boards",
        ),
        (
            "reads=loop-test-takes-a-row",
            "a line \"1\" before the board",
            "The test of the reading loop must not use up a line",
        ),
    ] {
        assert_cause(&[reading], evidence, advice);
        assert_no_cause(&[reading, &on(&[120], "add:1")]);
    }
}

#[test]
fn a_trial_starts_on_the_board_that_failed_and_stops_at_its_first_miss() {
    let folder = Folder::new();
    let rules = ["reads=any-layout", &on(&[120], "add:1")];
    step_in(&run_in(&folder, AMPLE, &rules));
    let trials =
        ["***\n BA", "*** BA\n", "1\n***\n BA\n"].map(|input| format!("{rules:?} {input:?}"));
    assert_eq!(log(&folder)[120..], trials);
}

#[test]
fn a_failure_that_does_not_come_back_is_not_blamed_on_the_reading() {
    for bug in ["once:add:1", "once:abort"] {
        assert_no_cause(&["reads=any-layout", &on(&[15], bug)]);
    }
}

#[test]
fn a_trial_is_made_even_after_three_timeouts() {
    // With a line end among its cells, the search never meets its goal.
    let rules = ["reads=six-characters", "AB_/\n**,AB*/\n_*,AB*/\n*_=hang"];
    let run = run_timing_out(&[1, 2, 3], &rules).run;
    assert!(cause_in(&run).contains("on one line"));
    assert!(stdout(&run).contains("Stopped after 3 timeouts"));
}

#[test]
fn the_list_for_one_line_ends_with_the_loop_whose_read_that_makes_fail() {
    // With no newline, the second number runs into the first, and leaves no fingerprint.
    let rules = ["reads=until-a-read-failed", "always=print:{}"];
    let cause = assert_cause(&rules, "the six cells on one line", WHOLE_LINES);
    assert_places(&cause, &[WHOLE_LINES, JOIN_ROWS, FIND_CARDS, READING_LOOP]);
}

#[test]
fn a_crash_in_the_search_is_not_put_down_to_the_end_of_the_input() {
    assert_no_cause(&[&on(&[120], "abort"), "always=buffered"]);
    let wrong_at_last = on(&[120], "buffered,add:1");
    assert_no_cause(&[
        "reads=until-a-read-failed",
        "___/___=abort",
        &wrong_at_last,
        "always=buffered",
    ]);
}

#[test]
fn a_trim_of_the_whole_input_is_named_though_more_boards_would_mend_it() {
    const NO_TRIM: &str = "Do not trim a row or the input";
    for bug in ["stripped=abort", "stripped=stderr:IndexError,fail"] {
        let step = step_in(&run(&["reads=trims-the-input", bug]));
        assert_holds(&step, &["20 of the 20 with it at the bottom right fail"]);
        assert_places(&step, &[WHOLE_LINES, FIND_CARDS, JOIN_ROWS, ASK_FOR_MARKS]);
        assert_holds(&step, &[NO_TRIM]);
    }
    // A second fault spoils boards that no trim can, so the trial is made.
    let rules = ["reads=trims-the-input", "many=none", "always=abort"];
    assert_cause(&rules, "with many more boards", NO_TRIM);
}

#[test]
fn more_boards_are_tried_unless_each_wrong_board_starts_or_ends_with_the_blank() {
    let at_the_ends = [with_blank_at(0)[0], with_blank_at(5)[0]];
    assert_no_cause(&["many=none", &on(&at_the_ends, "abort")]);
    for cell in 1..=4 {
        let inside = on(&with_blank_at(cell)[..1], "abort");
        let rules = ["many=none", &inside, &on(&at_the_ends, "abort")];
        assert_cause(&rules, "with many more boards", READING_LOOP);
    }
}

#[test]
fn a_lone_timeout_is_not_tried_without_its_last_line_end() {
    let timed = run_timing_out(&[15], &[&on(&[15], "hang")]);
    let runs = log(&timed.folder);
    assert!(runs.iter().all(|run| run.ends_with("\\n\"")), "{runs:?}");
}
