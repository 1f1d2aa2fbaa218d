//! A program whose only fault is one round too many is told of its reading loop first.

use predicates::str::ends_with;

use crate::support::SAMPLE;
use crate::support::advice::*;
use crate::support::marks::SHORT;
use crate::support::run::{AMPLE, on, retry, run};
use crate::support::timeouts::run_timing_out;

const UNTIL_EOF: &str = "reads=until-eof";
/// No spelling of one board in two rows ends this loop in time.
const UNTIL_FAILED: &str = "reads=until-a-read-failed";

// What the extra round does with its empty board, if it does not print -1.
const ABORTS: &str = "___/___=abort";
const RAISES: &str = "___/___=stderr:ValueError,fail";

#[track_caller]
fn assert_loop_first(rules: &[&str], finding: &str, other_places: &[&str]) {
    let cause = cause_in(&run(rules));
    assert_starts(&cause, finding);
    assert_places(&cause, &[&[READING_LOOP], other_places].concat());
}

#[test]
fn a_loop_that_tests_for_the_end_is_right_without_the_last_line_end() {
    for rules in [
        &[UNTIL_EOF][..],
        &["reads=once-too-often"],
        &["reads=once-too-often", "always=keep-visited"],
        &[UNTIL_EOF, "___/___=print:None"],
        &[UNTIL_EOF, "___/___=fail"],
        &[UNTIL_EOF, ABORTS],
        &[UNTIL_EOF, ABORTS, "always=buffered"],
        &[UNTIL_EOF, "always=print:{}"],
        // Its loop is right, so it needs the second place.
        &["reads=keeps-the-last-line-end"],
    ] {
        let finding = "with no line end after the second row, it is right on all 120.";
        assert_loop_first(rules, finding, &[LAST_LINE_END]);
    }
}

#[test]
fn a_loop_that_hangs_on_every_board_is_tried_without_the_last_line_end() {
    let run = run_timing_out(&[1, 2, 3], &[UNTIL_EOF, "___/___=hang"]).run;
    assert_starts(&cause_in(&run), "with no line end after the second row");
}

#[test]
fn a_second_number_on_only_some_boards_is_named_too() {
    let finding = "the first number printed is always the right answer, but a second";
    assert_loop_first(&[&on(&[3, 77], "print:{}\n-1")], finding, &[NUMBER_ALONE]);
}

#[test]
fn a_loop_that_tests_its_read_too_late_is_not_told_to_join_its_rows() {
    let finding = "the first number printed is always the right answer, but a second";
    assert_loop_first(&[UNTIL_FAILED], finding, &[NUMBER_ALONE]);
    let finding = "every run prints the right answer, then ends with an exit code";
    assert_loop_first(&[UNTIL_FAILED, RAISES], finding, &[CRASH_TEXT, EXIT_CODE]);
}

#[test]
fn a_crash_that_more_boards_put_off_is_at_the_end_though_it_lost_the_answer() {
    for rules in [
        &[UNTIL_FAILED, ABORTS][..],
        &[UNTIL_FAILED, ABORTS, "always=buffered"],
        &[UNTIL_FAILED, RAISES, "always=buffered"],
    ] {
        let finding = "with many more boards before the input ends, it is right on all 120.";
        assert_loop_first(rules, finding, &[AFTER_THE_ANSWER, WHOLE_LINES]);
    }
}

#[test]
fn an_extra_round_that_crashes_on_only_some_boards_is_put_off_too() {
    let run = run(&["reads=keeps-the-last-row", ABORTS]);
    let cause = cause_in(&run);
    assert_starts(&cause, "with many more boards before the input ends");
    assert_places(&cause, &[READING_LOOP, AFTER_THE_ANSWER, WHOLE_LINES]);
    run.stdout(ends_with("\n24 of 120 wrong: 24 crashed\n"));
}

#[test]
fn a_retry_that_goes_wrong_after_the_right_answer_starts_from_the_loop() {
    for (rules, second_place) in [
        (&[UNTIL_EOF][..], NUMBER_ALONE),
        (&[UNTIL_EOF, ABORTS], AFTER_THE_ANSWER),
        (&[UNTIL_EOF, RAISES], CRASH_TEXT),
        (&[UNTIL_EOF, "___/___=fail"], EXIT_CODE),
        (&["always=miss-eof"], AFTER_THE_ANSWER),
    ] {
        for input in [SHORT, SAMPLE] {
            let step = step_in(&retry(input, AMPLE, rules));
            assert_starts(&step, "the first line is the right answer");
            assert_places(
                &step,
                &[READING_LOOP, second_place, WHOLE_LINES, ASK_FOR_MARKS],
            );
        }
    }
}
