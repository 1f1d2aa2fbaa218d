//! `--run`: what the marks of a run on one board prove.

mod support;

use assert_cmd::assert::Assert;
use support::oracle::{CASES, one_line};
use support::run::{
    AMPLE, advice_in, assert_starts, cause_of_retry, on, report_without_timing, retry, run,
    step_of_retry,
};
use support::stdout;
use support::timeouts::retry_timing_out;

/// Case 13, which takes 6 moves: B up, * right, A down, B left, * up, A right.
const SHORT: &str = "A_*/*B*";
/// The first sample, which takes 17.
const LONG: &str = "*_A/**B";
/// Where the stand-in tests for the goal.
const STYLES: [&str; 3] = ["leaving", "entering", "depth-first"];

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

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let found = rest.split_once(part);
        rest = found.unwrap_or_else(|| panic!("no {part:?} in {text}")).1;
    }
}

/// A run on `SHORT` that writes this to stderr, and answers 7.
fn writing(stderr: &str) -> Assert {
    retry(SHORT, AMPLE, &[&format!("always=stderr:{stderr},add:1")])
}

/// The marks of a search that goes straight to the goal of `SHORT`, from this count.
fn straight_marks(first_count: i128) -> String {
    let boards = ["A **B*", "AB** *", "AB* **", " B*A**", "B *A**", "B**A *"];
    let mut marks = String::from("read [A **B*]\n");
    for (count, board) in (first_count..).zip(boards) {
        marks += &format!("try [{board}] {count}\n");
    }
    marks + "goal [B** A*]\n"
}

#[test]
fn a_read_that_differs_is_quoted_beside_the_input() {
    for (reading, cells) in [("skips-spaces", "A**B* "), ("six-characters", r"A *\n*B")] {
        let parts = [
            "the input of case 1 is [A **B*]",
            &format!("\"read [{cells}]\""),
            "\nThe fault is in the reading, unless the print shows other cells",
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
        "unless the print shows other cells",
    ];
    assert_mistake(SHORT, "width-two", &parts);
}

#[test]
fn a_goal_without_the_exchange_is_a_goal_test_that_accepts_too_much() {
    let parts = [
        "\"goal [",
        "does not have A and B exchanged: the start is [A **B*]",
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
        &["\"try [AA**B*] 1\" is no board", illegal],
    );
    // By legal moves, the blank passes the three * cards.
    let parts = [
        "\"try [AB ***] 1\" is not one move from any earlier try",
        "to that board: 3.",
        illegal,
    ];
    assert_mistake("AB*/_**", "wraps", &parts);
    let parts = [
        "\"goal [B **A*]\" is not one move from any earlier try",
        illegal,
    ];
    assert_mistake(SHORT, "cards-trade-places", &parts);
}

#[test]
fn a_legal_move_with_another_count_is_miscounted() {
    let parts = [
        "\"try [ A**B*] 2\" is one move from a try with count 0",
        "to that board: 1.",
        "\nThe move to it is miscounted",
    ];
    assert_mistake(SHORT, "adds-two", &parts);
    for count in [0, -1, i64::MIN, i64::MAX] {
        let marks = format!("try [A **B*] 0\ntry [ A**B*] {count}\n");
        assert_holds(&cause_of_retry(&writing(&marks)), &parts[1..]);
    }
}

#[test]
fn the_first_bad_mark_is_the_one_that_is_named() {
    let goal = "goal [A **B*]\n";
    let illegal = "try [BA ***] 1\n";
    for (first, second) in [(goal, illegal), (illegal, goal)] {
        let cause = cause_of_retry(&writing(&format!("try [A **B*] 0\n{first}{second}")));
        assert_starts(&cause, &format!("\"{}\"", first.trim()));
    }
}

#[test]
fn no_try_clears_the_reading_and_blames_no_move() {
    let parts = [
        "\"read [A **B*]\" matches the input, so the reading is right",
        "\nIf the try mark is in place, the search never reaches its first move",
    ];
    assert_mistake(SHORT, "start-is-visited", &parts);
    assert_cause(SHORT, "none", "abort", &parts);

    let cause = cause_of_retry(&writing("read [A **B*]\ngoal [B** A*]\n"));
    assert_holds(
        &cause,
        &["no try mark comes before", "If the try mark is in place"],
    );
}

#[test]
fn a_crash_in_the_search_is_placed_after_the_last_mark() {
    let parts = [
        "the run did not end normally, and the last mark is \"try [",
        "Tries: 3. Different boards: 3.",
        NOT_TRIED,
        "\nLook at what runs after the last mark",
    ];
    assert_mistake(SHORT, "small-array", &parts);

    // The print itself can crash, as on the front of an empty queue.
    let rule = "always=stderr:try [A **B*] 0\ntry [,abort";
    let cause = cause_of_retry(&retry(SHORT, AMPLE, &[rule]));
    assert_holds(&cause, &[parts[0], parts[3]]);
}

#[test]
fn many_tries_of_few_boards_are_visited_boards_not_skipped() {
    let not_skipped = "mean that visited boards are not skipped";
    assert_mistake(
        LONG,
        "no-visited",
        &["Tries: 1000.", NOT_TRIED, not_skipped],
    );

    let marks = "try [A **B*] 0\n".repeat(4);
    let run = retry(SHORT, AMPLE, &[&format!("always=stderr:{marks},abort")]);
    assert!(!cause_of_retry(&run).contains(not_skipped));
}

#[test]
fn a_crash_or_a_hang_after_the_search_says_whether_the_goal_was_reached() {
    let reached = [
        "in 6 moves, which is the fewest",
        "\nLook at what runs after the goal test succeeds",
    ];
    assert_cause(SHORT, "none", "search:none,abort", &reached);
    let missed = [
        "did not end normally",
        "no goal mark for it",
        "the goal test misses",
    ];
    assert_cause(SHORT, "none", "search:no-goal,abort", &missed);

    let run = retry_timing_out(SHORT, &["always=marks:leaving,search:never-down,hang"]);
    let parts = ["did not end normally", "A down", "--time-limit"];
    assert_holds(&cause_of_retry(&run), &parts);
}

#[test]
fn a_mark_that_is_missing_from_a_cut_stderr_proves_nothing() {
    for bugs in [
        "marks:leaving,chatter,search:from-one",
        "stderr:read [A **B*]\ntry [A **B*] 0\ntry [AB** *] 1,add:1",
        "stderr:read [A **B*]\ntry [A **B*] 0\ngoal [B*,add:1",
        "stderr:read [A **B*]\ntr,add:1",
    ] {
        let cause = cause_of_retry(&retry(SHORT, AMPLE, &[&format!("always={bugs}")]));
        let parts = ["stderr was cut short", "move 1 of", "\nRemove other prints"];
        assert_holds(&cause, &parts);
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
        "the goal test misses that board",
    ];
    assert_mistake(SHORT, "no-goal", &parts);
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
        (1, "B up (the blank goes down)"),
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
                    "the oldest waiting board",
                ];
                assert_holds(&cause_of_retry(&run), &parts);
            }
        }
        assert!(failures > 0, "{style}");
    }
}

#[test]
fn a_search_is_said_not_to_be_breadth_first_only_if_its_counts_go_down() {
    for (style, goes_down) in STYLES.into_iter().zip([false, false, true]) {
        let rule = format!("always=marks:{style},search:never-down");
        let cause = cause_of_retry(&retry(SHORT, AMPLE, &[&rule]));
        assert_eq!(cause.contains("not breadth-first"), goes_down, "{cause}");
    }
}

#[test]
fn a_goal_mark_that_was_never_added_is_asked_for() {
    let marks = straight_marks(0).replace("goal [B** A*]\n", "");
    let parts = ["move 6 of", "first see that the goal mark is in place"];
    assert_holds(&cause_of_retry(&writing(&marks)), &parts);
}

#[test]
fn marks_may_be_written_in_other_ways_and_among_other_lines() {
    let marks = straight_marks(0);
    let noise = "{gbk}\ntry [again] later\nnow try [AAAAAA] 1\ntry [\n\n";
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
        assert!(step.len() < 250, "{step}");
    }
}

#[test]
fn cells_that_are_not_text_are_escaped() {
    let cause = cause_of_retry(&writing("read [A{gbk}\x1b]\n"));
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
        assert_starts(note, "note: it wrote to stderr");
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
    let cause = cause_of("always=marks:leaving,search:blank-in-five-cells");
    assert_holds(&cause, &["so the reading is right"]);
    let cause = cause_of("always=marks:leaving,search:blank-returns");
    assert_holds(&cause, &["the blank must return to its cell"]);
}

#[test]
fn a_retry_shortens_a_stderr_that_holds_only_marks() {
    let tries_shown = |bugs: &str| {
        let run = retry(SHORT, AMPLE, &[&on(&[13], bugs)]);
        stdout(&run).matches("\n    try [").count()
    };
    // A search with no goal tries all 120 boards.
    assert_eq!(tries_shown("marks:leaving,search:no-goal"), 14);
    assert_eq!(
        tries_shown("marks:leaving,search:no-goal,stderr:mine\n"),
        120
    );
}
