//! The findings from the marks of a run on one board.

use crate::support::advice::*;
use crate::support::marks::{LONG, SHORT, STYLES, marked, straight_marks, writing};
use crate::support::oracle::{CASES, one_line};
use crate::support::run::{AMPLE, report_without_timing, retry, run};

/// Asserts that in each style, the step holds all these parts, in this order.
#[track_caller]
fn assert_finding(board: &str, mistake: &str, parts: &[&str]) {
    for style in STYLES {
        let run = marked(board, style, &format!("search:{mistake}"));
        assert_holds(&step_in(&run), parts);
    }
}

#[test]
fn a_diagnosis_is_a_finding_and_then_its_numbered_places() {
    let expected = r#"the input has only one board, but a second mark says "read [A **B*]". Check these, in order:
  1. The read print. It runs once for each board, just after both rows are read, and not if the reading has failed.
     It shows the six cells that the search uses, as characters. If your array starts at 1, print from index 1.
  2. The reading loop. For each board, read two rows, stop if that failed, then answer. while (scanf(...)) can miss EOF.
     while (!cin.eof()), while (cin), while (!feof(stdin)) and Python's split("\n") can go round once too often."#;
    assert_eq!(step_in(&writing(&"read [A **B*]\n".repeat(2))), expected);
}

#[test]
fn a_read_that_differs_is_quoted_beside_the_input_and_comes_before_any_other_bad_mark() {
    for (cells, shown) in [
        ("A**B* ", "A**B* "),
        ("A *\n*B", r"A *\n*B"),
        ("A *\r\n*B", r"A *\r\n*B"),
        ("A{gbk}\x1b", r"A\xD6\xBB\xD3\xD0\u{1b}"),
    ] {
        let step = step_in(&writing(&format!("try [******] 0\nread [{cells}]\n")));
        let finding = format!("the input is [A **B*], but the mark says \"read [{shown}]\".");
        assert_starts(&step, &finding);
    }
}

#[test]
fn a_long_mark_is_cut_short_wherever_it_is_quoted() {
    let cells = "\x01".repeat(200);
    for marks in [
        format!("read [{cells}]\n"),
        format!("read [A **B*]\nread [{cells}]\n"),
        format!("try [{cells}] 0\n"),
        format!("try [A **B*] 0\ntry [{cells}] 1\n"),
        format!("goal [{cells}]\n"),
        format!("goal [B** A*{cells}]\n"),
    ] {
        assert_holds(&step_in(&writing(&marks)), &[r"\u{1}", "...\""]);
    }
}

#[test]
fn a_first_try_or_a_goal_that_is_wrong_is_quoted_beside_the_start() {
    let finding = "the first try must be the start, [A **B*], but it is \"try [A *B**] 0\".";
    assert_finding(SHORT, "width-two", &[finding]);
    let finding = "]\" does not have A and B exchanged: the start is [A **B*].";
    assert_finding(SHORT, "only-a", &["\"goal [", finding]);
}

#[test]
fn a_mark_that_no_try_leads_to_is_given_its_real_distance() {
    // By legal moves, the blank passes the three * cards.
    let finding = "\"try [AB ***] 1\" does not follow from any earlier try.";
    assert_finding("AB*/_**", "wraps", &[finding, "to that board: 3."]);
    let marks = straight_marks(0).replace("goal [B** A*]", "goal [B **A*]");
    let finding = "\"goal [B **A*]\" does not follow from any earlier try.";
    assert_starts(&step_in(&writing(&marks)), finding);
}

#[test]
fn a_legal_move_with_another_count_is_given_its_right_count() {
    for count in [-1, 0, 2, i64::MIN, i64::MAX] {
        let marks = format!("try [A **B*] 0\ntry [ A**B*] {count}\n");
        let parts = [
            &format!("\"try [ A**B*] {count}\" does not follow from any earlier try."),
            "One move from \"try [A **B*] 0\" gives it count 1.",
            "to that board: 1.",
        ];
        assert_holds(&step_in(&writing(&marks)), &parts);
    }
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
        let step = step_in(&writing(&format!("try [A **B*] 0\ntry [{cells}] 1\n")));
        assert_holds(&step, &[&format!("That is no board: it has {flaw}.")]);
    }
    for marks in ["read [A ****]\n", "try [A ****] 0\n", "goal [A ****]\n"] {
        assert_holds(&step_in(&writing(marks)), &["it has no B."]);
    }
}

#[test]
fn the_first_bad_mark_is_the_one_that_is_named() {
    let goal = "goal [AB** *]\n";
    let illegal = "try [BA ***] 1\n";
    for (first, second) in [(goal, illegal), (illegal, goal)] {
        let step = step_in(&writing(&format!("try [A **B*] 0\n{first}{second}")));
        assert_holds(&step, &[first.trim()]);
        assert!(!step.contains(second.trim()), "{step}");
    }
}

#[test]
fn a_goal_in_the_fewest_moves_leaves_only_the_answer_to_blame() {
    for case in CASES.iter().step_by(7) {
        for style in STYLES {
            let cause = cause_in(&marked(&one_line(case.grid), style, "search:from-one"));
            let fewest = format!("in {} moves, which is the fewest.", case.moves);
            assert_holds(&cause, &[&fewest]);
            assert_places(&cause, &[FINAL_COUNT, NUMBER_ALONE, READING_LOOP]);
        }
    }
}

#[test]
fn an_exchange_that_is_tried_with_no_goal_mark_is_named() {
    let finding = "\"try [B** A*] 6\" has A and B exchanged, but there is no goal mark for it.";
    assert_finding(SHORT, "blank-returns", &[finding]);
}

#[test]
fn a_goal_mark_by_a_long_way_does_not_stand_for_a_shorter_try_of_that_board() {
    let detour = "try [A **B*] 0\ntry [ A**B*] 1\n";
    let long_way = straight_marks(2).replace("read [A **B*]\n", detour);
    let short_way = straight_marks(0).replace("goal [B** A*]", "try [B** A*] 6");
    let step = step_in(&writing(&(long_way + &short_way)));
    assert_starts(&step, "\"try [B** A*] 6\" has A and B exchanged, but");
}

#[test]
fn the_first_move_of_the_solution_that_was_not_tried_is_named() {
    let parts = [
        "move 3 of the shortest solution, A down (the blank goes up), leads from [AB* **] to [ B*A**].",
        "That board was not tried with count 3.",
        "No goal mark came.",
    ];
    assert_finding(SHORT, "never-down", &parts);
    let parts = ["move 15 of", "count 15.", "No try has so high a count."];
    assert_finding(LONG, "depth-limit", &parts);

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
        assert_holds(&step_in(&writing(&start)), &parts);
    }
}

#[test]
fn a_board_that_is_reached_only_by_a_long_way_is_given_its_lowest_count() {
    let marks = "try [A **B*] 0\ntry [ A**B*] 1\ntry [A **B*] 2\ntry [AB** *] 3\n";
    let parts = ["not tried with count 1.", "Its lowest count was 3."];
    assert_holds(&step_in(&writing(marks)), &parts);
}

#[test]
fn a_search_that_is_not_breadth_first_is_never_cleared() {
    for style in STYLES {
        let mut failures = 0;
        for case in CASES.iter().step_by(7) {
            let run = marked(&one_line(case.grid), style, "search:depth-first");
            if !run.get_output().status.success() {
                failures += 1;
                let parts = ["was not tried with count", "A goal was reached in"];
                assert_holds(&step_in(&run), &parts);
            }
        }
        assert!(failures > 0, "{style}");
    }
}

#[test]
fn the_counts_are_said_to_go_down_only_if_they_do() {
    for (style, goes_down) in STYLES.into_iter().zip([false, false, true]) {
        let step = step_in(&marked(SHORT, style, "search:never-down"));
        assert_eq!(step.contains("counts go down"), goes_down, "{step}");
    }
}

#[test]
fn marks_may_be_written_in_other_ways_and_among_other_lines() {
    let marks = straight_marks(0);
    let noise = "{gbk}\ntry [again] later\nretry [3] 1\nentry [A] visited\ntry [\n\n";
    for marks in [
        marks.replace('\n', "\r\n"),
        marks.replace(" *", "_*").replace(" A", "_A"),
        marks.replace('\n', &format!("\n{noise}")) + "took 3 ms",
        straight_marks(-3),
        straight_marks(i128::from(i64::MAX) - 5),
        // A search that goes deeper each time begins again at the start.
        marks.replace(
            "try [A **B*] 0\n",
            "try [A **B*] 0\ntry [ A**B*] 1\ntry [A **B*] 0\n",
        ),
    ] {
        assert_holds(&cause_in(&writing(&marks)), &["which is the fewest."]);
    }
}

#[test]
fn marks_never_fail_a_right_program() {
    let report = report_without_timing(run(&["always=marks:leaving,search:none"]));
    let note = "note: it still prints marks\n  Remove them, as they slow it.\n";
    assert_eq!(report, format!("{note}all 120 correct\n"));
    retry(SHORT, AMPLE, &["always=stderr:read [BA]\ngoal [A **B*]\n"]).success();
}

#[test]
fn the_full_test_gives_the_step_of_a_retry_of_the_board_that_it_shows() {
    let rule = format!("{SHORT}=marks:leaving,search:never-down");
    let alone = retry(SHORT, AMPLE, &[&rule]);
    assert_eq!(step_in(&run(&[&rule])), step_in(&alone));
}

#[test]
fn marks_overrule_a_fingerprint_that_only_fits_but_not_one_that_is_sure() {
    let step = step_in(&run(&["always=marks:leaving,search:blank-in-five-cells"]));
    assert_starts(&step, "no try mark comes after \"read [");
    let cause = cause_in(&run(&["always=marks:leaving,search:blank-returns"]));
    assert_holds(&cause, &["the blank must return to its cell"]);
}
