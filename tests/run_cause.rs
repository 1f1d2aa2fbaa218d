//! `--run`: each likely cause on a program that makes the mistake, beside a near miss.

mod support;

use assert_cmd::assert::Assert;
use support::oracle::{CASES, cell_of};
use support::run::{on, run, run_in};
use support::{Folder, stdout};

/// The paragraph that stands last before the tally, if it is a cause.
#[track_caller]
fn cause_in(run: Assert) -> Option<String> {
    let run = run.code(1);
    let (_, rest) = stdout(&run).split_once("\nlikely cause: ")?;
    let (cause, tally) = rest.split_once("\n\n").unwrap();
    assert!(
        tally.lines().count() == 1 && tally.contains(" of 120 wrong: "),
        "{rest}"
    );
    Some(cause.into())
}

#[track_caller]
fn assert_cause(rules: &[&str], evidence: &str, advice: &str) -> String {
    let cause = cause_in(run(rules)).expect("a cause");
    let (first, second) = cause.split_once('\n').unwrap();
    assert!(
        first.contains(evidence) && second.contains(advice),
        "{rules:?}: {cause}"
    );
    cause
}

#[track_caller]
fn assert_no_cause(rules: &[&str]) {
    assert_eq!(cause_in(run(rules)), None, "{rules:?}");
}

/// The numbers of the cases with the blank in this cell.
fn with_blank_at(cell: usize) -> Vec<usize> {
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
        (
            "wraps",
            "end of one row to the start of the next.",
            "column",
        ),
        ("only-a", "only A must arrive.", "both at once"),
        ("only-b", "only B must arrive.", "both at once"),
        ("a-or-b", "A or B arrives.", "both at once"),
    ] {
        let rule_for_all = format!("always=search:{mistake}");
        let cause = assert_cause(&[&rule_for_all], rule, advice);
        assert!(!cause.contains("counting"), "{cause}");
        assert_no_cause(&[&on(&[60], "print:99"), &rule_for_all]);
    }
}

#[test]
fn a_misread_rule_and_a_miscount_are_both_named() {
    let rule = "always=search:blank-returns:-1";
    assert_cause(
        &[rule],
        "must return to its cell, minus 1.",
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
    let advice = "trims or skips spaces";
    assert_cause(&["always=trim"], "mid-row is right", advice);
    for (cell, corner) in [
        (0, "top left"),
        (2, "top right"),
        (3, "bottom left"),
        (5, "bottom right"),
    ] {
        let evidence = format!("11 of the 20 with it at the {corner} fail");
        assert_cause(
            &[&on(&with_blank_at(cell)[..11], "exit:1")],
            &evidence,
            advice,
        );
    }
    let half_of_each = [0, 2, 3, 5].map(|cell| with_blank_at(cell)[..10].to_vec());
    assert_no_cause(&[&on(&half_of_each.concat(), "print:99")]);
    for mid_row in [1, 4] {
        assert_no_cause(&[&on(&with_blank_at(mid_row)[..1], "print:99"), "always=trim"]);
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
    assert_cause(&["always=add:0,abort"], "crashes the same way", "start-up");
}

#[test]
fn the_right_number_first_or_last_among_other_text_is_named() {
    let advice = "remove prompts, debug prints and system(\"pause\")";
    let (first, last) = (
        "print:{}\nsearched 99 states...",
        "print:depth 1\ndepth 2\nans={}.\n",
    );
    assert_cause(&[&format!("always={first}")], "the first number", advice);
    assert_cause(&[&on(&[3, 77], last)], "the last number", advice);
    assert_no_cause(&[&on(&[3], first), &on(&[77], last)]);
    assert_no_cause(&[&on(&[3], first), &on(&[77], "exit:1")]);
    for not_the_number in ["1 {} 1", "ans=-{}", "{}.5", "0{}"] {
        assert_no_cause(&[&format!("always=print:{not_the_number}")]);
    }
}

#[test]
fn the_same_output_from_every_run_ignores_the_board() {
    // 17 is right on some boards.
    for rules in [&["say", "17"][..], &["say", ""], &["always=search:no-goal"]] {
        assert_cause(rules, "same output", "reads a file instead of stdin");
    }
    assert_no_cause(&[&on(&[120], "print:98"), "always=print:99"]);
    assert_no_cause(&[&on(&[120], "print:99,fail"), "always=print:99"]);
}

#[test]
fn the_same_crash_in_every_run_does_not_depend_on_the_board() {
    let advice = "a missing class or DLL, endless recursion";
    assert_cause(&["always=open:input.txt"], "crashes the same way", advice);
    // On Windows a real fault may open a crash dialog.
    if cfg!(unix) {
        assert_cause(&["always=recurse"], "crashes the same way", advice);
    }
    assert_cause(
        &["always=stderr:error {} at start-up,fail"],
        "with exit code 1,",
        advice,
    );
    assert_no_cause(&[&on(&[9], "abort"), "always=fail"]);
    assert_no_cause(&[
        &on(&[9], "stderr:IndexError,fail"),
        "always=stderr:KeyError,fail",
    ]);
}

#[test]
fn no_cause_is_named_unless_every_board_was_tried() {
    // Without the boards that were not tried, this has the fingerprint of lost spaces.
    let rules = [&*on(&with_blank_at(0)[..3], "hang")];
    assert_eq!(cause_in(run_in(&Folder::new(), "1.5", &rules)), None);
}
