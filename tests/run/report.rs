//! The verdicts of a report, and the run that it shows.

use crate::support::advice::assert_holds;
use crate::support::oracle::CASES;
use crate::support::run::{AMPLE, assert_report, inputs_of_run, on, retry, run};
use crate::support::timeouts::run_timing_out;
use crate::support::{Folder, STAND_IN, cardswap, stdout};
use predicates::prelude::*;
use predicates::str::contains;

/// Cases 1, 3, 5, 6 and 8 take 12 moves, 2, 4 and 7 take 13, 9 takes 17, and 10 takes 18.
fn run_printing(outputs: &[(usize, &str, &str)], tally: &str) {
    let rules = Vec::from_iter(
        outputs
            .iter()
            .map(|(number, output, _)| on(&[*number], &format!("print:{output}"))),
    );
    let faults = outputs.iter().map(|&(number, _, fault)| (number, fault));
    let faults = Vec::from_iter(faults.filter(|(_, fault)| !fault.is_empty()));
    let run = run(&Vec::from_iter(rules.iter().map(String::as_str)));
    assert_report(run, &faults, tally).stdout(contains(" more\n").not());
}

#[test]
fn a_wrong_number_is_too_high_or_too_low() {
    let huge = format!("expected 13, got \"{}\"...", "1".repeat(24));
    run_printing(
        &[
            (1, "13\n", "expected 12, got 13"),
            (2, "12", "expected 13, got 12"),
            (3, "9\n", "expected 12, got 9"),
            (4, &"1".repeat(99), &huge),
            (5, "-100\n", "expected 12, got -100"),
            (6, "0 \r\n", "expected 12, got 0"),
            (7, "2\n", "expected 13, got 2"),
            (9, "170\n", "expected 17, got 170"),
        ],
        "8 of 120 wrong: 3 too high, 5 too low",
    );
}

#[test]
fn only_trailing_whitespace_is_ignored() {
    run_printing(
        &[
            (1, " 12\n", r#"wrong format: expected 12, got " 12""#),
            (2, "013\n", r#"wrong format: expected 13, got "013""#),
            (3, "ans=12\n", r#"wrong format: expected 12, got "ans=12""#),
            (4, "\n13\n", r#"wrong format: expected 13, got "\n13""#),
            (5, "12.0", r#"wrong format: expected 12, got "12.0""#),
            (
                6,
                "\x1b[2J+12",
                r#"wrong format: expected 12, got "\u{1b}[2J+12""#,
            ),
            (7, "", "no output"),
            (8, " \r\n\n", "no output"),
            (
                9,
                "17\n17\n",
                r#"extra output: "\n17" after the right answer"#,
            ),
            (
                10,
                "18请按任意键",
                r#"extra output: "请按任意键" after the right answer"#,
            ),
            (11, "{}", ""),
            (12, "{}\r\n", ""),
            (13, "{} \t\n\n \r\n", ""),
        ],
        "10 of 120 wrong: 2 no output, 2 extra output, 6 wrong format",
    );
}

#[test]
fn any_exit_but_0_is_a_crash() {
    let three = if cfg!(windows) {
        "crashed: exit code 3 (often abort)"
    } else {
        "crashed: exit code 3"
    };
    let aborted = if cfg!(windows) {
        "crashed: exit code 0xC0000409 (aborted, or stack buffer overrun)"
    } else {
        "crashed: signal 6 (aborted)"
    };
    let run = run(&[
        &on(&[7], "exit:3"),
        &on(&[30], "stderr:IndexError,fail"),
        &on(&[120], "abort"),
        &on(&[2], "chatter"),
    ]);
    let faults = [(7, three), (30, "crashed: exit code 1"), (120, aborted)];
    assert_report(run, &faults, "3 of 120 wrong: 3 crashed");
}

#[test]
fn a_bad_access_is_named() {
    let run = if cfg!(windows) {
        run(&[&format!("always=exit:{}", 0xC000_0005_u32 as i32)])
    } else {
        let script = "kill -SEGV $$";
        cardswap(&["--time-limit", AMPLE, "--run", "sh", "-c", script], "")
    };
    let cause = if cfg!(windows) {
        "exit code 0xC0000005 (access violation)"
    } else {
        "signal 11 (segmentation fault)"
    };
    let line = format!("case 1: AB_/***: crashed: {cause}\n");
    run.code(1).stdout(contains(line));
}

#[test]
fn ten_failures_are_listed_and_the_simplest_of_all_is_drawn() {
    // Case 15 takes 6 moves, as does the last to fail, and the first ten take more.
    let as_simple = 1 + CASES.iter().rposition(|case| case.moves == 6).unwrap();
    let failing = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15];
    let run = run(&[&on(&failing, "print:99"), &on(&[as_simple], "exit:1")]).code(1);
    let (listed, rest) = stdout(&run).split_once("and 2 more\n").unwrap();
    assert_eq!(listed.lines().count(), 10);
    let (shown, ending) = rest.split_once("To run this board alone: ").unwrap();
    let expected = r#"
Start with case 15. Its input is "A**\n B*\n".
verdict: expected 6, got 99
stdout:
    99
stderr: empty

It takes 6 moves:

start       1 A down    2 * left    3 B up      4 A right   5 * down
A * *       _ * *       * _ *       * B *       * B *       _ B *
_ B *       A B *       A B *       A _ *       _ A *       * A *

6 B left
B _ *
* A *

"#;
    assert_eq!(shown, expected);
    assert!(
        ending.starts_with("put \"A**/_B*\" before --run\n\nnext step: "),
        "{ending}"
    );
    assert!(
        ending.ends_with("\n\n12 of 120 wrong: 11 too high, 1 crashed\n"),
        "{ending}"
    );
}

#[test]
fn the_command_to_retry_a_board_is_printed() {
    let folder = Folder::new().with_program("mine", STAND_IN);
    let args = "--time-limit 49.5 --run ./mine say 99 -x 样例_1.py";
    let line = format!("\nTo run this board alone: cardswap \"A_*/*B*\" {args}\n");
    let words = Vec::from_iter(args.split(' '));
    folder.cardswap(&words, "").stdout(contains(line));
}

/// From the verdict on the one failing case to the advice on how to run it.
fn shown_for(bugs: &str) -> String {
    shown_in(run(&[&on(&[1], bugs)]))
}

fn shown_in(run: assert_cmd::assert::Assert) -> String {
    let (_, rest) = stdout(&run).split_once("\nverdict: ").unwrap();
    rest.split_once("\nTo run this").unwrap().0.into()
}

#[test]
fn a_crash_shows_what_came_before_it_and_no_moves() {
    let shown = shown_for("print:so far,stderr:Error:\r\n\tat \"C:\\mine\"\x1b[2J 越界\n,fail");
    let expected = r#"crashed: exit code 1
stdout:
    so far
stderr:
    Error:
        at "C:\mine"\u{1b}[2J 越界
"#;
    assert_eq!(shown, expected);
}

#[test]
fn a_timeout_shows_what_came_before_it() {
    let rule = on(&[1], "print:so far,stderr:stuck,hang");
    let timed = run_timing_out(&[1], &[&rule]);
    let expected = timed.timed_out() + "\nstdout:\n    so far\nstderr:\n    stuck\n";
    assert_eq!(shown_in(timed.run), expected);
}

#[test]
fn a_long_stream_shows_its_first_ten_lines_and_last_five() {
    let lines = |first, last| String::from_iter((first..=last).map(|n| format!("    line {n}\n")));
    let gap = |size| format!("  ({size} left out; run this board alone to see all)\n");
    for (count, expected) in [
        (15, lines(1, 15)),
        (16, lines(1, 10) + &gap("1 line") + &lines(12, 16)),
        (5000, lines(1, 10) + &gap("4985 lines") + &lines(4996, 5000)),
    ] {
        let expected = format!("crashed: exit code 1\nstdout:\n{expected}stderr: empty\n");
        assert_eq!(shown_for(&format!("count:{count},fail")), expected);
    }
}

#[test]
fn beside_a_drawing_a_stream_shows_only_its_first_five_lines() {
    for (count, left_out) in [(11, "1 line"), (15, "5 lines"), (40, "30 lines")] {
        let lines = String::from_iter((1..=count).map(|n| format!("{n}\n")));
        let shown = shown_for(&format!("stderr:{lines},add:1"));
        let gap = format!("    5\n  ({left_out} left out;");
        assert_holds(&shown, &[&gap, &format!(")\n    {}\n", count - 4)]);
    }
}

#[test]
fn lines_that_a_retry_would_leave_out_too_are_not_promised() {
    let timed = run_timing_out(&[1], &[&on(&[1], "count:20,hang")]);
    assert_holds(&shown_in(timed.run), &["(5 lines left out)"]);
}

#[test]
fn the_longest_reports_stay_within_80_lines() {
    let longest = CASES.iter().map(|case| case.moves).max().unwrap();
    let has_a_long_drawing = |number: &usize| CASES[number - 1].moves >= longest - 1;
    let failing = Vec::from_iter((1..=120).filter(has_a_long_drawing));
    assert!(failing.len() > 10);

    // Both streams are long, and these mistakes get the longest lists.
    let lines = "\n".repeat(50);
    for (answer, mistake, part) in [
        ("1", "never-down", "It takes"),
        ("1", "adds-two", "It takes"),
        ("none", "never-down", "next step"),
    ] {
        let bugs =
            format!("marks:depth-first,stderr:{lines},print:{answer}{lines},search:{mistake}");
        let rule = on(&failing, &bugs);
        for run in [run(&[&rule]), retry(&inputs_of_run()[120], AMPLE, &[&rule])] {
            let report = stdout(&run);
            assert_holds(report, &["left out", "left out", part, "  5. "]);
            // Two more lines can say that the runs were stopped.
            assert!(report.lines().count() + 2 <= 80, "{report}");
        }
    }
}

#[test]
fn the_end_of_stderr_is_kept_past_1_mib_and_a_long_line_is_cut() {
    let shown = shown_for(&format!("chatter,stderr:{},fail", "错".repeat(500)));
    let first = "    debug\n".repeat(10);
    let last = "    debug\n".repeat(4);
    let cut = "错".repeat(200);
    let expected = format!("stderr:\n{first}  (499986 lines left out)\n{last}    {cut}...\n");
    assert!(shown.ends_with(&expected), "{shown}");
}

#[test]
fn a_stream_that_is_not_utf8_shows_only_ascii() {
    let expected = r#"extra output: "\xD6\xBB\xD3\xD0" after the right answer
stdout (not UTF-8; it may be GBK):
    12\xD6\xBB\xD3\xD0
stderr (not UTF-8; it may be GBK):
    \xC3\xA9
    \xD6\xBB\xD3\xD0
"#;
    assert_eq!(shown_for("print:{}{gbk},stderr:é\n{gbk}"), expected);
    assert!(shown_for("chatter,stderr:{gbk},fail").contains("stderr (not UTF-8"));
}
