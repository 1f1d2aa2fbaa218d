//! `--check`, given right and wrong output.

use std::io::Write;
use std::thread;

use crate::support::forms::{judge_format, utf16};
use crate::support::oracle::{CASES, answers, one_line, rows};
use crate::support::{BINARY, Folder, SAMPLE, assert_refused, cardswap, finish};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

fn check(boards: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Assert {
    Folder::new()
        .with("1.in", boards)
        .cardswap(&["--check", "-", "1.in"], output)
}

#[test]
fn right_answers_pass_however_they_are_spaced_and_saved() {
    for output in [
        b"17\n12\n".to_vec(),
        b"17 12".to_vec(),
        b"\r\n\t17\r\x0b\x0c12 \r\n\r\n".to_vec(),
        b"17\n12\x1a".to_vec(),
        b"17\r\n12\r\n\x1a\r\n".to_vec(),
        "\u{feff}17\n\u{feff}\n\u{feff}12\n".into(),
        utf16("\u{feff}17\r\n12\r\n", u16::to_le_bytes),
        utf16("\u{feff}17\r\n12\r\n", u16::to_be_bytes),
    ] {
        check(SAMPLE, output)
            .success()
            .stdout("all 2 correct\n")
            .stderr("");
    }
}

#[test]
fn answers_may_share_a_line_longer_than_a_row_may_be() {
    let cases = CASES.repeat(500);
    let run = check(judge_format(&cases), answers(&cases).replace('\n', " "));
    run.success().stdout("all 60000 correct\n");
}

#[test]
fn a_solver_that_returns_the_blank_is_caught() {
    let mut output = String::new();
    let mut report = String::new();
    let mut wrong = 0;
    for (number, case) in (1..).zip(CASES.iter()) {
        let expected = case.moves;
        let got = case.moves_with_blank_back;
        output += &format!("{got}\n");
        if got != expected {
            let line = 2 * number - 1;
            let board = one_line(case.grid);
            report +=
                &format!("1.in:{line}: case {number}: {board}: expected {expected}, got {got}\n");
            wrong += 1;
        }
    }
    assert!(wrong > 0);
    let run = check(judge_format(&CASES), output).code(1).stderr("");
    run.stdout(format!("{report}{wrong} of 120 wrong\n"));
}

#[test]
fn a_solver_that_loses_a_leading_blank_is_caught_on_just_its_wrong_boards() {
    let misread = CASES.iter().map(|case| {
        let grid = rows(case.grid)
            .map(|row| format!("{:3}", row.trim_start()))
            .concat();
        *CASES
            .iter()
            .find(|other| other.grid == grid.as_bytes())
            .unwrap()
    });
    check(judge_format(&CASES), answers(&Vec::from_iter(misread)))
        .code(1)
        .stdout(contains("1.in:29: case 15: A**/_B*: expected 6, got 18\n"))
        .stdout(ends_with("\n24 of 120 wrong\n"));
}

#[test]
fn any_other_token_is_wrong_and_is_shown_safely() {
    let long = format!("\"{}\"...", "7".repeat(24));
    let tokens: [(&[u8], &str); 9] = [
        (b"-1", "-1"),
        (b"017", "017"),
        (b"17.0", r#""17.0""#),
        (b"\"17\"", r#""\"17\"""#),
        (b"17\x1a", r#""17\u{1a}""#),
        (b"\x1b[2J", r#""\u{1b}[2J""#),
        (b"\xb4\xf0:17", r#""\xB4\xF0:17""#),
        ("答案".as_bytes(), "\"答案\""),
        (&[b'7'; 100_000], &long),
    ];
    for (token, shown) in tokens {
        let report = format!("1.in:1: case 1: *_A/**B: expected 17, got {shown}\n1 of 2 wrong\n");
        check(SAMPLE, [token, b"\n12\n"].concat())
            .code(1)
            .stdout(report)
            .stderr("");
    }
}

#[test]
fn missing_answers_are_wrong_and_share_one_line() {
    let hint = "; only one came, so the program may read one board per run: try --run";
    for (output, case, missing, hint) in [
        ("", "1: case 1: *_A/**B", 4, ""),
        ("17", "3: case 2: A_B/***", 3, hint),
        ("17 12", "5: case 3: *_A/**B", 2, ""),
    ] {
        let report = format!(
            "1.in:{case}: answers missing from here on: {missing}{hint}\n{missing} of 4 wrong\n"
        );
        check(SAMPLE.repeat(2), output).code(1).stdout(report);
    }
    check(SAMPLE, "5")
        .code(1)
        .stdout(contains("got 5\n"))
        .stdout(ends_with("\n2 of 2 wrong\n"));
}

#[test]
fn extra_answers_fail_the_check() {
    let report = "extra answers after the last board, starting with 6\n0 of 2 wrong, 2 extra\n";
    check(SAMPLE, "17 12 6 7").code(1).stdout(report);
    let flood = check(SAMPLE, "12\n".repeat(1_100_000)).code(1);
    flood.stdout(ends_with("\n1 of 2 wrong, at least 1000000 extra\n"));
}

#[test]
fn wrong_answers_of_the_wrong_number_may_have_shifted() {
    let hint = || contains("may have shifted, so the boards named may be innocent; --run");
    for output in ["12 17 12", "17 17 12 17 12"] {
        check(SAMPLE.repeat(2), output).code(1).stdout(hint());
    }
    for output in ["12 17 12 17", "17 12 17", "17 12 17 12 6"] {
        check(SAMPLE.repeat(2), output).code(1).stdout(hint().not());
    }
}

#[test]
fn endless_output_ends_the_check_at_16_mib() {
    for (start, repeated, report) in [
        ("", "17", "1.in:1: case 1: *_A/**B: found a token"),
        (
            "17",
            " \n",
            "1.in:3: case 2: A_B/***: found a run of whitespace",
        ),
        (
            "17 12",
            "\u{feff} ",
            "after the last board: found a run of whitespace",
        ),
        (
            "17 12 \x1a",
            "\n",
            "after the last board: found a run of whitespace",
        ),
    ] {
        let folder = Folder::new().with("1.in", SAMPLE);
        let mut child = folder.spawn(&["--check", "-", "1.in"]);
        let mut stdin = child.stdin.take().unwrap();
        let flood = repeated.repeat(10_000);
        stdin.write_all(start.as_bytes()).unwrap();
        thread::spawn(move || while stdin.write_all(flood.as_bytes()).is_ok() {});
        finish(child).code(1).stdout(ends_with(format!(
            "{report} over 16 MiB, so the check ends here\n"
        )));
    }
}

#[test]
fn whitespace_of_exactly_16_mib_is_passed_over() {
    let spaced = |spaces| format!("17{}12\n", " ".repeat(spaces));
    check(SAMPLE, spaced(16 << 20)).success();
    check(SAMPLE, spaced((16 << 20) + 1)).code(1);
}

#[test]
fn an_executable_in_place_of_its_output_points_to_run() {
    assert_refused(cardswap(&["--check", BINARY], SAMPLE), "", BINARY, "--run");
    for start in [
        &b"\x7fELF\x02\x01\x01\0"[..],
        b"MZ\x90\0",
        b"\xcf\xfa\xed\xfe\x0c\0",
    ] {
        assert_refused(check(SAMPLE, start), "", "<stdin>", "executable");
    }
    for only_wrong in ["MZ 12", "17\0 12"] {
        check(SAMPLE, only_wrong)
            .code(1)
            .stdout(ends_with("1 of 2 wrong\n"));
    }
}

#[test]
fn cases_are_numbered_across_files_and_lines_within_them() {
    let folder = Folder::new()
        .with("1.in", SAMPLE)
        .with("mine.out", "17 12 18");
    let run = folder.cardswap(&["--check", "mine.out", "1.in", "-"], "1\n\nA**\n\n B*\n");
    run.code(1)
        .stdout("<stdin>:3: case 3: A**/_B*: expected 6, got 18\n1 of 3 wrong\n");
}

#[test]
fn swapped_files_are_met_with_a_question() {
    let question = "is this a file of answers?";
    for (answers, line) in [
        ("12\n", 1),
        ("\u{FEFF}\r\n12\r\n", 2),
        ("17\n12\n", 2),
        ("17 12\n", 1),
        ("-1\n", 1),
        ("Output\n12\n", 1),
    ] {
        let folder = Folder::new().with("1.in", SAMPLE).with("1.out", answers);
        let run = folder.cardswap(&["--check", "1.in", "1.out"], "");
        assert_refused(run, "", &format!("1.out:{line}"), question);
    }

    // These hold a board, or no number.
    for boards in ["12\nA B\n***\n", "A B\n***\n17 12\n", "Output\n"] {
        let run = check(boards, "12").code(2);
        assert!(!crate::support::stderr(&run).contains(question), "{boards}");
    }
}

#[test]
fn a_check_that_cannot_be_made_exits_2() {
    let report = "1.in:1: case 1: A_B/***: expected 12, got 5\n";
    assert_refused(check("A B\n***\n* X\n", "5 17"), report, "1.in:3:3", "'X'");
    assert_refused(check(SAMPLE, b"\xff\xfe1\x007"), "", "<stdin>", "UTF-16");
    assert_refused(check("", ""), "", "1.in", "no boards");

    let folder = Folder::new().with("1.in", SAMPLE);
    assert_refused(
        folder.cardswap(&["--check", "absent", "1.in"], ""),
        "",
        "absent",
        "cannot open",
    );
    for args in [&["--check", "-"][..], &["--check", "-", "1.in", "-"]] {
        folder
            .cardswap(args, SAMPLE)
            .code(2)
            .stdout("")
            .stderr(contains("both"));
    }
}
