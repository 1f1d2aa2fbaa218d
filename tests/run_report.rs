//! `--run`: its verdicts, its report and its notes.

mod support;

use predicates::prelude::*;
use predicates::str::contains;
use support::oracle::CASES;
use support::run::{AMPLE, assert_report, inputs_of_run, log, on, run, run_in};
use support::{Folder, cardswap, stdout};

const FILE_HINT: &str = "may be reading a file instead of stdin";
const FINE: &str = "that is fine for the contest, and matters only on a judge that gives many";

#[test]
fn a_right_program_gets_each_board_alone_then_each_style_and_no_note() {
    let folder = Folder::new();
    let arguments = [
        "--help",
        "--",
        "--time-limit",
        "two words",
        "",
        "*",
        "$HOME",
        "样例",
    ];
    run_in(&folder, AMPLE, &arguments)
        .success()
        .stdout("all 120 correct\n");

    let inputs = inputs_of_run();
    assert_eq!(inputs.len(), 120 + 1 + 120 + 40);
    let runs = inputs
        .iter()
        .map(|input| format!("{arguments:?} {input:?}"));
    assert_eq!(log(&folder), Vec::from_iter(runs));
}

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
    assert_report(run, &faults, tally).stdout(contains(" more\n").or(contains(FILE_HINT)).not());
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
fn any_exit_but_0_is_a_crash_with_the_last_line_of_stderr() {
    let long = format!("exit code 1: \"{}\"...", "e".repeat(100));
    let aborted = match cfg!(windows) {
        true => "crashed: exit code 0xC0000409 (aborted, or stack buffer overrun)",
        false => "crashed: signal 6 (aborted)",
    };
    let run = run(&[
        &on(&[7], "exit:3"),
        &on(&[30], "complain:IndexError: list index out of range\x07"),
        &on(&[31], &format!("complain:{}", "e".repeat(500))),
        &on(&[120], "abort"),
        &on(&[2], "chatter"),
    ]);
    let faults = [
        (7, "crashed: exit code 3"),
        (
            30,
            r#"crashed: exit code 1: "IndexError: list index out of range\u{7}""#,
        ),
        (31, &format!("crashed: {long}")),
        (120, aborted),
    ];
    assert_report(run, &faults, "4 of 120 wrong: 4 crashed");
}

#[test]
fn a_bad_access_is_named() {
    let (run, cause) = if cfg!(windows) {
        let run = run(&[&format!("always=exit:{}", 0xC000_0005_u32 as i32)]);
        (run, "exit code 0xC0000005 (access violation)")
    } else {
        let run = cardswap(&["--run", "sh", "-c", "kill -SEGV $$"], "");
        (run, "signal 11 (segmentation fault)")
    };
    let line = format!("case 1: AB_/***: crashed: {cause}\n");
    run.code(1)
        .stdout(contains(line).and(contains(FILE_HINT).not()));
}

#[test]
fn ten_failures_are_listed_and_the_simplest_of_all_is_drawn() {
    // Case 15 takes 6 moves, as does the last to fail, and the first ten take more.
    let as_simple = 1 + CASES.iter().rposition(|case| case.moves == 6).unwrap();
    let failing = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15];
    let run = run(&[&on(&failing, "print:99"), &on(&[as_simple], "exit:1")]).code(1);
    let (listed, rest) = stdout(&run).split_once("and 2 more\n").unwrap();
    assert_eq!(listed.lines().count(), 10);
    let expected = r#"
Start with case 15. Its input is "A**\n B*\n", and it takes 6 moves:

start       1 A down    2 * left    3 B up      4 A right   5 * down
A * *       _ * *       * _ *       * B *       * B *       _ B *
_ B *       A B *       A B *       A _ *       _ A *       * A *

6 B left
B _ *
* A *

12 of 120 wrong: 11 too high, 1 crashed
"#;
    assert_eq!(rest, expected);
}

#[test]
fn a_program_that_ignores_stdin_may_be_reading_a_file() {
    for (output, tally) in [
        ("17", "\n112 of 120 wrong: 104 too high, 8 too low\n"),
        ("", "\n120 of 120 wrong: 120 no output\n"),
    ] {
        run(&["say", output])
            .code(1)
            .stdout(contains(FILE_HINT).and(predicate::str::ends_with(tally)));
    }
}

#[test]
fn each_failed_style_gets_one_note_and_stops_there() {
    let folder = Folder::new();
    let rules = [
        "many=exit:0",
        "crlf&AB*/_**,AB*/*_*=print:99",
        "stripped=complain:short row",
    ];
    run_in(&folder, AMPLE, &rules).success().stdout(format!(
        r#"note: with all the boards in one run: only case 1 was answered; {FINE}
note: with CRLF line ends: case 2, input "AB*\r\n **\r\n": expected 13, got 99
note: with the trailing blank stripped: case 1, input "AB\n***\n": crashed: exit code 1: "short row"
all 120 correct
"#
    ));
    assert_eq!(log(&folder).len(), 120 + 1 + 2 + 1);
}

#[test]
fn the_note_on_many_boards_names_the_first_failure() {
    for (number, bug, what) in [
        (15, "print:18\n", "case 15: A**/_B*: expected 6, got 18"),
        (14, "exit:0", "case 15: A**/_B*: no output"),
        (
            1,
            "print:{}\n\n",
            "case 2: AB*/_**: wrong format: expected 13, got an empty line",
        ),
        (
            120,
            "print:{}\n0\n",
            r#"case 120: ***/_BA: extra output: "\n0" after the right answer"#,
        ),
        (15, "exit:3", "crashed: exit code 3"),
    ] {
        let rule = format!("many&{}", on(&[number], bug));
        // Failing the other styles at once saves their runs.
        let run = run(&[&rule, "crlf=exit:1", "stripped=exit:1"]).success();
        let note = format!("note: with all the boards in one run: {what}; {FINE}");
        assert_eq!(stdout(&run).lines().next(), Some(&*note));
    }
}
