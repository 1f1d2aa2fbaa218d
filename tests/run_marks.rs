//! `--run`: what the marks of a run on one board prove.

mod support;

use support::marks::{LONG, SHORT, STYLES, assert_holds, marked, straight_marks, writing};
use support::oracle::{CASES, one_line};
use support::run::{
    AMPLE, advice_in, assert_starts, cause_of_retry, report_without_timing, retry, run,
    step_of_retry,
};
use support::stdout;

const SEARCH_IS_RIGHT: &str = "\nThe search is right. The fault is in the count that it keeps";
const NOT_TRIED: &str = "but that board was not tried with count";

/// Asserts that in each style, the cause holds all these parts, in this order.
#[track_caller]
fn assert_cause(board: &str, reading: &str, bugs: &str, parts: &[&str]) {
    for style in STYLES {
        let rules = [
            &*format!("reads={reading}"),
            &format!("always=marks:{style},{bugs}"),
        ];
        assert_holds(&cause_of_retry(&retry(board, AMPLE, &rules)), parts);
    }
}

#[track_caller]
fn assert_mistake(board: &str, mistake: &str, parts: &[&str]) {
    assert_cause(board, "none", &format!("search:{mistake}"), parts);
}

#[test]
fn a_read_that_differs_is_quoted_beside_the_input() {
    for (reading, cells) in [("skips-spaces", "A**B* "), ("six-characters", r"A *\n*B")] {
        let parts = [
            "the input of case 1 is [A **B*]",
            &format!("\"read [{cells}]\""),
            "\nThe fault is in the reading.",
        ];
        assert_cause(SHORT, reading, "search:none", &parts);
    }
    // As Windows writes it.
    let cause = cause_of_retry(&writing("read [A *\r\n*B]\r\n"));
    assert_holds(&cause, &[r"read [A *\r\n*B]", "in the reading"]);
}

#[test]
fn a_read_too_many_is_the_reading_loop() {
    let parts = [
        "one more mark says \"read [A **B*]\"",
        "\nLook at the reading loop",
    ];
    assert_cause(SHORT, "once-too-often", "search:none", &parts);
}

#[test]
fn a_wrong_read_comes_before_any_other_bad_mark() {
    let cause = cause_of_retry(&writing("try [******] 0\ngoal [A **B*]\nread [A**B*]\n"));
    assert_holds(&cause, &["read [A**B*]", "in the reading"]);
}

#[test]
fn a_first_try_that_is_not_the_start_is_the_finding_of_the_cards() {
    let parts = [
        "must be the start, [A **B*], but it is \"try [A *B**] 0\"",
        "\nLook at how it finds A, B and the blank",
        "you print the variable that the search uses",
    ];
    assert_mistake(SHORT, "width-two", &parts);
}

#[test]
fn a_goal_without_the_exchange_is_a_goal_test_that_accepts_too_much() {
    let parts = [
        "the start is [A **B*], so \"goal [",
        "does not have A and B exchanged.",
        "\nLook at the goal test, which accepts too much",
    ];
    for mistake in ["only-a", "only-b", "a-or-b"] {
        assert_mistake(SHORT, mistake, &parts);
    }
}

#[test]
fn a_mark_that_no_try_leads_to_is_an_illegal_move() {
    let illegal = "\nThe move to it is illegal.";
    assert_mistake(
        SHORT,
        "leaves-a-copy",
        &[
            "\"try [AA**B*] 1\". That is no board: it has two A.",
            illegal,
        ],
    );
    // By legal moves, the blank passes the three * cards.
    let parts = [
        "\"try [AB ***] 1\" is not one move from any earlier try",
        "to that board: 3.",
        illegal,
    ];
    assert_mistake("AB*/_**", "wraps", &parts);
    let marks = straight_marks(0).replace("goal [B** A*]", "goal [B **A*]");
    let parts = [
        "\"goal [B **A*]\" is not one move from any earlier try",
        illegal,
    ];
    assert_holds(&cause_of_retry(&writing(&marks)), &parts);
}

#[test]
fn a_mark_that_is_no_board_is_told_what_is_wrong_with_it() {
    for (cells, flaw) in [
        ("A ****", "no B"),
        ("* **B*", "no A"),
        ("A***B*", "no blank"),
        ("A B*B*", "two B"),
        ("A  *B*", "two blanks"),
        ("A AAB*", "more than two A"),
        ("A **B", "5 cells, not 6"),
        ("A", "1 cell, not 6"),
        ("A *#B*", "\"#\" in a cell"),
    ] {
        let cause = cause_of_retry(&writing(&format!("try [A **B*] 0\ntry [{cells}] 1\n")));
        assert_holds(&cause, &[&format!(" That is no board: it has {flaw}.\n")]);
    }
    for marks in ["read [A ****]\n", "try [A ****] 0\n", "goal [A ****]\n"] {
        assert_holds(&cause_of_retry(&writing(marks)), &["it has no B.\n"]);
    }
}

#[test]
fn a_legal_move_with_another_count_is_miscounted() {
    let parts = [
        "\"try [ A**B*] 2\" has the wrong count: one move from \"try [A **B*] 0\" gives it count 1.",
        "to that board: 1.",
        "\nThe move to it is miscounted",
    ];
    assert_mistake(SHORT, "adds-two", &parts);
    for count in [-1, i64::MIN, i64::MAX] {
        let marks = format!("try [A **B*] 0\ntry [ A**B*] {count}\n");
        assert_holds(&cause_of_retry(&writing(&marks)), &parts[1..]);
    }
}

#[test]
fn the_first_bad_mark_is_the_one_that_is_named() {
    let goal = "goal [AB** *]\n";
    let illegal = "try [BA ***] 1\n";
    for (first, second) in [(goal, illegal), (illegal, goal)] {
        let cause = cause_of_retry(&writing(&format!("try [A **B*] 0\n{first}{second}")));
        assert_holds(&cause, &[first.trim()]);
        assert!(!cause.contains(second.trim()), "{cause}");
    }
}

#[test]
fn a_right_search_is_cleared_on_every_board() {
    for case in CASES.iter() {
        let fewest = format!("in {} moves, which is the fewest.", case.moves);
        assert_mistake(
            &one_line(case.grid),
            "from-one",
            &[&fewest, SEARCH_IS_RIGHT],
        );
    }
}

#[test]
fn an_exchange_that_is_tried_with_no_goal_mark_is_missed_by_the_goal_test() {
    let parts = [
        "\"try [B** A*] 6\" has A and B exchanged, but there is no goal mark for it.",
        "The goal test misses that board",
    ];
    for style in ["leaving", "entering"] {
        let run = marked(SHORT, style, "search:no-goal");
        assert_holds(&cause_of_retry(&run), &parts);
    }
    assert_mistake(SHORT, "blank-returns", &parts);
}

#[test]
fn the_first_move_of_the_solution_that_was_not_tried_is_named() {
    let parts = [
        "move 3 of the shortest solution, A down (the blank goes up), leads from [AB* **] to [ B*A**]",
        "not tried with count 3.",
        "where it is left out, refused",
    ];
    assert_mistake(SHORT, "never-down", &parts);
    let parts = [
        "move 15 of",
        "count 15.\nFollow that move",
        "taken for visited. No try has so high a count",
        "a limit",
    ];
    assert_mistake(LONG, "depth-limit", &parts);

    // These marks count from 1, and end early.
    let marks = straight_marks(1);
    for (tries, slide) in [
        (3, "A down (the blank goes up)"),
        (2, "* right (the blank goes left)"),
        (4, "B left (the blank goes right)"),
    ] {
        let start = String::from_iter(marks.split_inclusive('\n').take(1 + tries));
        let count = format!("count {}.", tries + 1);
        let parts = [&format!("move {tries} of"), slide, &count];
        assert_holds(&cause_of_retry(&writing(&start)), &parts);
    }
}

#[test]
fn a_search_that_is_not_breadth_first_is_never_cleared() {
    for style in STYLES {
        let rule = format!("always=marks:{style},search:depth-first");
        let mut failures = 0;
        for case in CASES.iter() {
            let run = retry(&one_line(case.grid), AMPLE, &[&rule]);
            if !run.get_output().status.success() {
                failures += 1;
                let parts = [
                    NOT_TRIED,
                    "A goal was reached in",
                    "two ways",
                    "in the order that they were added, or try a board again",
                ];
                assert_holds(&cause_of_retry(&run), &parts);
            }
        }
        assert!(failures > 0, "{style}");
    }
}

#[test]
fn the_counts_are_said_to_go_down_only_if_they_do() {
    for (style, goes_down) in STYLES.into_iter().zip([false, false, true]) {
        let rule = format!("always=marks:{style},search:never-down");
        let cause = cause_of_retry(&retry(SHORT, AMPLE, &[&rule]));
        assert_eq!(cause.contains("counts go down"), goes_down, "{cause}");
    }
}

#[test]
fn marks_may_be_written_in_other_ways_and_among_other_lines() {
    let marks = straight_marks(0);
    let noise = "{gbk}\ntry [again] later\nretry [3] 1\nin thread [main]\ntry [\n\n";
    for marks in [
        marks.replace('\n', "\r\n"),
        marks.replace(" *", "_*").replace(" A", "_A"),
        marks.replace('\n', &format!("\n{noise}")) + "took 3 ms",
        marks.trim_end().into(),
        straight_marks(-3),
        straight_marks(i128::from(i64::MAX) - 5),
        // A search that goes deeper each time begins again at the start.
        marks.replace(
            "try [A **B*] 0\n",
            "try [A **B*] 0\ntry [ A**B*] 1\ntry [A **B*] 0\n",
        ),
    ] {
        assert_holds(&cause_of_retry(&writing(&marks)), &[SEARCH_IS_RIGHT]);
    }
}

#[test]
fn a_mark_with_no_count_or_with_more_text_is_a_print_to_mend_and_no_cause() {
    let marks = straight_marks(0);
    let long = format!("] {}", "9".repeat(5000));
    for (right, wrong, shown) in [
        ("] 0", "]", "\"try [A **B*]\""),
        ("] 3", "] ", "\"try [ B*A**]\""),
        ("] 3", "] 3.0", "\"try [ B*A**] 3.0\""),
        ("] 3", "] {gbk}", r"] \xD6\xBB\xD3\xD0"),
        ("] 3", &long, "999...\""),
        ("[B** A*]", "[B** A*] 6", "\"goal [B** A*] 6\""),
    ] {
        let step = step_of_retry(&writing(&marks.replace(right, wrong)));
        assert_holds(&step, &["mend the print that gave ", shown]);
        assert!(step.len() < 300, "{step}");
    }
}

#[test]
fn cells_that_are_not_text_are_escaped() {
    let cause = step_of_retry(&writing("read [A{gbk}\x1b]\n"));
    assert_holds(
        &cause,
        &[r"read [A\xD6\xBB\xD3\xD0\u{1b}]", "in the reading"],
    );
}

#[test]
fn marks_never_fail_a_right_program() {
    for style in STYLES {
        let report = report_without_timing(run(&[&format!("always=marks:{style},search:none")]));
        let (note, rest) = report.split_once('\n').unwrap();
        assert_starts(note, "note: it still prints marks");
        assert_eq!(rest, "all 120 correct\n");
    }
    retry(SHORT, AMPLE, &["always=stderr:read [BA]\ngoal [A **B*]\n"]).success();
}

#[test]
fn the_full_test_gives_the_cause_of_a_retry_of_the_board_that_it_shows() {
    for style in STYLES {
        let rule = format!("always=marks:{style},search:never-down");
        let full = run(&[&rule]);
        assert!(stdout(&full).lines().count() <= 60);
        let alone = retry(SHORT, AMPLE, &[&rule]);
        assert_eq!(advice_in(&full, "likely cause"), cause_of_retry(&alone));
    }
}

#[test]
fn marks_overrule_a_fingerprint_that_only_fits_but_not_one_that_is_sure() {
    let cause_of = |rule: &str| advice_in(&run(&[rule]), "likely cause");
    let unread = run(&["always=marks:leaving,search:blank-in-five-cells"]);
    assert_holds(
        &advice_in(&unread, "next step"),
        &["never reaches its first move"],
    );
    let cause = cause_of("always=marks:leaving,search:blank-returns");
    assert_holds(&cause, &["the blank must return to its cell"]);
}
