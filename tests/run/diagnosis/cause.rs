//! Each likely cause on a program that makes the mistake, beside a near miss that gets
//! only a next step.

use crate::support::advice::*;
use crate::support::oracle::{CASES, cell_of, one_line};
use crate::support::run::{on, run};
use crate::support::timeouts::run_timing_out;

#[track_caller]
pub fn assert_cause(rules: &[&str], evidence: &str, advice: &str) -> String {
    let cause = cause_in(&run(rules));
    assert_holds(&cause, &[evidence, "\n", advice]);
    cause
}

/// For a pattern that fits a fault in the reading, but does not prove one.
#[track_caller]
fn assert_pattern(rules: &[&str], evidence: &str, places: &[&str]) -> String {
    let step = step_in(&run(rules));
    assert_holds(&step, &[evidence]);
    assert_places(&step, &[places, &[ASK_FOR_MARKS]].concat());
    step
}

/// Asserts the step of the one run that is shown, so no pattern was found.
#[track_caller]
pub fn assert_no_cause(rules: &[&str]) {
    let step = step_in(&run(rules));
    let starts = [
        "the run has no marks",
        "the output is not a number alone",
        "the first line is the right answer",
    ];
    assert!(starts.iter().any(|start| step.starts_with(start)), "{step}");
}

/// The numbers of the cases with the blank in this cell.
pub fn with_blank_at(cell: usize) -> Vec<usize> {
    (1..=120)
        .filter(|number| cell_of(CASES[number - 1].grid, b' ') == cell)
        .collect()
}

#[test]
fn the_same_number_added_to_every_answer_is_a_miscount() {
    let advice = "where counting starts";
    assert_cause(
        &["always=add:1"],
        "off by 1: it is the right one, plus 1.",
        advice,
    );
    assert_cause(
        &["always=add:-7"],
        "off by 7: it is the right one, minus 7.",
        advice,
    );
    assert_no_cause(&[&on(&[120], "add:2"), "always=add:1"]);
    assert_no_cause(&[&on(&[1], &format!("print:{}", i64::MIN)), "always=add:1"]);
}

#[test]
fn each_misread_rule_is_named() {
    for (mistake, rule, advice) in [
        (
            "blank-returns",
            "the blank must return to its cell.",
            "end anywhere",
        ),
        ("wraps", "a row's end to the next row's start.", "column"),
        ("only-a", "only A must arrive.", "both at once"),
        ("only-b", "only B must arrive.", "both at once"),
        ("a-or-b", "A or B arrives.", "both at once"),
    ] {
        let rule_for_all = format!("always=search:{mistake}");
        let cause = assert_cause(&[&rule_for_all], rule, advice);
        assert!(!cause.contains("counting"), "{cause}");
    }
    assert_no_cause(&[&on(&[60], "print:99"), "always=search:only-a"]);
}

#[test]
fn a_misread_rule_and_a_miscount_are_both_named() {
    let rule = "always=search:wraps:-1";
    assert_cause(
        &[rule],
        "the next row's start, minus 1.",
        "where counting starts",
    );
}

#[test]
fn a_search_that_is_wrong_in_another_way_gets_no_cause() {
    assert_no_cause(&["always=search:depth-first"]);
    assert_no_cause(&["always=search:depth-limit"]);
}

#[test]
fn failing_in_a_corner_but_never_mid_row_is_lost_spaces() {
    let places = [WHOLE_LINES, FIND_CARDS, JOIN_ROWS];
    assert_pattern(&["always=trim"], "mid-row is right", &places);
    // This program reads well, and has the same fingerprint.
    let rules = ["always=search:blank-in-five-cells"];
    assert_pattern(&rules, "bottom right", &places);
    for (cell, corner) in [
        (0, "top left"),
        (2, "top right"),
        (3, "bottom left"),
        (5, "bottom right"),
    ] {
        let evidence = format!("11 of the 20 with it at the {corner} fail");
        let rule = on(&with_blank_at(cell)[..11], "exit:1");
        assert_pattern(&[&rule], &evidence, &places);
    }
    let half_of_each = [0, 2, 3, 5].map(|cell| with_blank_at(cell)[..10].to_vec());
    assert_no_cause(&[&on(&half_of_each.concat(), "print:99")]);
    for mid_row in [1, 4] {
        let failing = [&with_blank_at(mid_row)[..1], &with_blank_at(0)].concat();
        assert_no_cause(&[&on(&failing, "print:99")]);
    }
}

#[test]
fn the_right_answer_and_then_an_exit_code_lacks_return_0() {
    let rules = [&*on(&[5], "exit:-1"), "always=exit:1"];
    assert_cause(
        &rules,
        "right answer, then ends with an exit code",
        "return 0",
    );
    assert_no_cause(&[&on(&[5], "none"), "always=exit:1"]);
    assert_no_cause(&[&on(&[5], "add:1,exit:1"), "always=exit:1"]);
    assert_no_cause(&["always=add:0,abort"]);
}

#[test]
fn the_right_answer_and_then_an_error_is_pointed_to_that_error() {
    // Case 13 is the one shown, as the first of those with the fewest moves.
    let error = "stderr:EOFError,exit:1";
    let cause = assert_cause(&[&format!("always={error}")], "right answer", CRASH_TEXT);
    assert_places(&cause, &[READING_LOOP, CRASH_TEXT, EXIT_CODE]);

    let cause = assert_cause(
        &[&on(&[7], error), "always=exit:1"],
        "right answer",
        "return 0",
    );
    assert_places(&cause, &["End main with return 0", READING_LOOP]);
}

#[test]
fn the_right_number_first_or_last_among_other_text_is_named() {
    let advice = "remove prompts, debug prints and system(\"pause\")";
    let first = "print:{}\nsearched 99 states...";
    let last = "print:depth 1\ndepth 2\nans={}.\n";
    assert_cause(&[&format!("always={first}")], "the first number", advice);
    assert_cause(&[&on(&[3, 77], last)], "the last number", advice);
    assert_no_cause(&[&on(&[3], first), &on(&[77], last)]);
    assert_no_cause(&[&on(&[3], first), &on(&[77], "exit:1")]);
    for not_the_number in ["1 {} 1", "ans=-{}", "{}.5", "0{}"] {
        assert_no_cause(&[&format!("always=print:{not_the_number}")]);
    }
}

#[test]
fn a_number_before_the_answer_is_other_text() {
    let cause = assert_cause(&["always=print:99\n{}"], "the last number", "debug prints");
    assert_places(&cause, &["Other text", NUMBER_ALONE, READING_LOOP]);
}

#[test]
fn whitespace_before_the_number_is_named() {
    for text in ["  {}\n", "\n{}\n", "\x0b{}\n"] {
        let rule = on(&[13, 15], &format!("print:{text}"));
        let cause = assert_cause(&[&rule], "whitespace comes before it", "not %3d");
        assert!(!cause.contains("prompts"), "{cause}");
    }
    let rules = [&*on(&[13], "print: {}"), &on(&[15], "print:ans {}")];
    assert_cause(&rules, "other text", "prompts");
}

#[test]
fn one_result_for_both_ends_of_a_row_is_a_reading_that_skips_spaces() {
    let places = [WHOLE_LINES, FIND_CARDS, JOIN_ROWS];
    let step = assert_pattern(&["reads=skips-spaces"], "which end of a row", &places);
    let shown = CASES
        .iter()
        .filter(|case| step.contains(&format!("{} takes {}", one_line(case.grid), case.moves)));
    let [one, other] = Vec::from_iter(shown)[..] else {
        panic!("no pair in {step}")
    };
    let cards = |grid| one_line(grid).replace('_', "");
    assert_eq!(cards(one.grid), cards(other.grid));
    assert_ne!(one.moves, other.moves);

    // All the pairs are alike, or one pair differs in its output or only in its exit code.
    assert_no_cause(&["reads=skips-spaces", "always=search:no-goal"]);
    let mid_row = on(&with_blank_at(1)[..1], "print:99");
    assert_pattern(&[&mid_row, "always=trim"], "which end", &places);
    for bug in ["print:99", "trim,fail"] {
        assert_no_cause(&[&on(&with_blank_at(5)[..1], bug), &mid_row, "always=trim"]);
    }
}

#[test]
fn the_right_answer_and_then_silence_is_a_wait() {
    let run = run_timing_out(&[1, 2, 3], &["always=add:0,hang"]).run;
    let step = step_in(&run);
    assert_starts(
        &step,
        "each of the 3 runs prints the right answer and nothing more",
    );
    assert_places(
        &step,
        &["A call that waits", "A loop that runs on", MORE_TIME],
    );

    let run = run_timing_out(&[1], &["always=marks,add:0,child-holds-both"]).run;
    assert_starts(&step_in(&run), "the program exited, but a process");
}

#[test]
fn a_single_run_is_not_spoken_of_as_every_run() {
    // The child outlives the stop, so no second run is made.
    let run = run_timing_out(&[1], &["always=add:0,orphan,hang"]).run;
    assert_starts(&step_in(&run), "the one run that was made prints");
}

#[test]
fn the_right_answer_again_and_again_is_a_missed_end_of_input() {
    let rules = [&*on(&[2], "miss-eof"), "always=miss-eof-padded"];
    let cause = assert_cause(&rules, "each of the 120 runs prints", READING_LOOP);
    assert!(!cause.contains("--time-limit"), "{cause}");
    for other in ["add:1,miss-eof", "add:0,flood"] {
        assert_no_cause(&[&on(&[2], other), rules[1]]);
    }
}

#[test]
fn no_fingerprint_is_read_unless_every_board_was_tried() {
    // Without the boards that were not tried, this has the fingerprint of lost spaces.
    let cases = &with_blank_at(0)[..3];
    let run = run_timing_out(cases, &[&on(cases, "hang")]).run;
    assert_starts(&step_in(&run), "the run has no marks");
}
