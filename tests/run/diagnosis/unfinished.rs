//! Marks of a run that crashed or was stopped, or that are over their limit.

use crate::support::advice::*;
use crate::support::marks::{LONG, SHORT, marked};
use crate::support::run::{AMPLE, retry, run};
use crate::support::timeouts::retry_timing_out;
use assert_cmd::assert::Assert;

const NO_NORMAL_END: &str = "the run did not end normally";
const OVER_THE_LIMIT: &str = "the marks pass 1 MiB";

#[track_caller]
fn assert_step(run: &Assert, finding: &[&str], places: &[&str]) {
    let step = step_in(run);
    assert_holds(&step, finding);
    assert_places(&step, places);
}

#[test]
fn a_crash_with_text_starts_from_that_text() {
    let places = [CRASH_TEXT, AFTER_THE_LAST_MARK, GET_THE_LINE];
    let finding = [
        NO_NORMAL_END,
        "is \"try [",
        "Tries: 3. Different boards: 3.",
    ];
    assert_step(
        &marked(SHORT, "leaving", "search:raises"),
        &finding,
        &places,
    );

    let rule = "always=slips:try-has-unknown-name,marks:leaving,search:none";
    let finding = ["The last mark is \"read [A **B*]\".", "Tries: 0."];
    assert_step(&retry(SHORT, AMPLE, &[rule]), &finding, &places);
}

#[test]
fn a_silent_crash_is_placed_after_the_last_mark() {
    for (bugs, last_mark) in [
        ("abort", "is \"read ["),
        ("search:small-array", "is \"try ["),
        ("search:no-goal,abort", "is \"try ["),
        ("search:none,abort", "is \"goal ["),
    ] {
        let run = marked(SHORT, "leaving", bugs);
        let places = [AFTER_THE_LAST_MARK, GET_THE_LINE];
        assert_step(&run, &[NO_NORMAL_END, last_mark], &places);
    }
    let run = marked(SHORT, "leaving", "search:none,exit:9");
    let places = [EXIT_CODE, AFTER_THE_LAST_MARK, GET_THE_LINE];
    assert_step(&run, &[NO_NORMAL_END], &places);
}

#[test]
fn a_bad_mark_counts_however_the_run_ended() {
    let run = marked(SHORT, "leaving", "search:leaves-a-copy+raises");
    assert_holds(&step_in(&run), &["it has two A"]);
    let run = retry_timing_out(SHORT, &["always=marks:leaving,search:adds-two,hang"]);
    assert_holds(&step_in(&run), &["gives it count 1."]);
}

#[test]
fn many_tries_of_few_boards_point_to_the_visited_test_however_the_run_ended() {
    let run = marked(LONG, "leaving", "search:no-visited+full-queue");
    let places = [REPEATS, AFTER_THE_LAST_MARK, GET_THE_LINE];
    assert_step(&run, &[NO_NORMAL_END, "Tries: 1000."], &places);

    let places = [REPEATS, AFTER_THE_LAST_MARK, MORE_TIME, FEWER_MARKS];
    let run = retry_timing_out(SHORT, &["always=marks,many-marks,hang"]);
    assert_step(&run, &[OVER_THE_LIMIT, "Different boards: 1."], &places);

    let places = [REPEATS, AFTER_THE_LAST_MARK, FEWER_MARKS];
    for (board, style, bugs) in [
        (SHORT, "leaving", "search:never-pops+gives-up"),
        (LONG, "leaving", "search:no-visited+gives-up"),
        // A right search, whose marks on this board take over 1 MiB.
        ("A*B/*_*", "deepening", "search:none:1"),
    ] {
        assert_step(&marked(board, style, bugs), &[OVER_THE_LIMIT], &places);
    }
}

#[test]
fn the_longest_list_of_all_stays_within_the_limits() {
    // A long last mark gives the finding a third line.
    let last_mark = format!("try [A **B*] {}\n", "0".repeat(30));
    let rule = format!("{SHORT}=many-marks,stderr:{last_mark}mine,fail");
    let places = [
        CRASH_TEXT,
        REPEATS,
        AFTER_THE_LAST_MARK,
        GET_THE_LINE,
        FEWER_MARKS,
    ];
    let finding = [OVER_THE_LIMIT, "Every run crashed"];
    assert_step(&run(&[&rule, "always=fail"]), &finding, &places);
}

#[test]
fn a_board_may_be_tried_four_times_before_the_visited_test_is_listed() {
    for (tries, places) in [
        (4, &[AFTER_THE_LAST_MARK, GET_THE_LINE][..]),
        (5, &[REPEATS, AFTER_THE_LAST_MARK, GET_THE_LINE]),
    ] {
        let marks = "try [A **B*] 0\n".repeat(tries);
        let run = retry(SHORT, AMPLE, &[&format!("always=stderr:{marks},abort")]);
        assert_step(&run, &[NO_NORMAL_END], places);
    }
}

#[test]
fn a_right_search_that_its_prints_slow_is_told_to_take_them_out() {
    retry(LONG, AMPLE, &["always=marks:depth-first,search:none"]).success();
    let run = retry_timing_out(LONG, &["always=slips:slow,marks:depth-first,search:none"]);
    let advice = "take the marks and other prints out, and test again";
    assert_holds(&step_in(&run), &[NO_NORMAL_END, advice]);
}

#[test]
fn a_search_that_deepens_is_told_to_skip_boards_only_within_a_round() {
    let run = marked(LONG, "deepening", "search:none,abort");
    assert_holds(&step_in(&run), &[REPEATS, "only within one round"]);
}

#[test]
fn a_hang_with_few_tries_blames_no_move() {
    let run = retry_timing_out(SHORT, &["always=marks:leaving,search:never-down,hang"]);
    assert_step(&run, &[NO_NORMAL_END], &[AFTER_THE_LAST_MARK, MORE_TIME]);
}

#[test]
fn the_full_test_keeps_what_its_runs_share() {
    let step = step_in(&run(&["always=marks:leaving,search:raises"]));
    let shared = "Every run crashed with exit code 1.";
    assert_holds(&step, &[NO_NORMAL_END, shared]);
}
