//! `--strict --check` passes only the answers that every common judge accepts as its own.

use crate::support::forms::utf16;
use crate::support::{Folder, SAMPLE, assert_refused, stderr};
use assert_cmd::assert::Assert;
use predicates::str::{contains, ends_with};

const WAY_OUT: &str = "one to a line as plain ASCII, or leave out --strict\n";
const BOM: &str = "found a byte order mark";

fn check(flags: &[&str], answers: impl AsRef<[u8]>) -> Assert {
    let folder = Folder::new().with("1.in", SAMPLE).with("1.out", answers);
    folder.cardswap(&[flags, &["--check", "1.out", "1.in"]].concat(), "")
}

fn strict(answers: impl AsRef<[u8]>) -> Assert {
    check(&["--strict"], answers)
}

#[track_caller]
fn assert_passed(run: Assert) {
    run.success().stdout("all 2 correct\n").stderr("");
}

/// Asserts too that the way out is offered, and works.
#[track_caller]
fn assert_only_strict_refuses(answers: impl AsRef<[u8]>, line: usize, found: &str) {
    let run = strict(&answers).stderr(ends_with(WAY_OUT));
    assert_refused(run, "", &format!("1.out:{line}"), found);
    assert_passed(check(&[], answers));
}

#[test]
fn crlf_no_last_line_end_and_empty_lines_at_the_end_pass() {
    for between in ["\n", "\r\n"] {
        for end in ["", "\n", "\r\n", "\n\n\n", "\r\n\r\n", "\n\r\n\n"] {
            let answers = format!("17{between}12{end}");
            assert_passed(strict(&answers));
            assert_passed(check(&[], &answers));
        }
    }
}

#[test]
fn a_closing_ctrl_z_is_refused() {
    for (answers, line) in [
        ("17\n12\n\x1a", 3),
        ("17\n12\x1a", 2),
        ("17\r\n12\r\n\r\n\x1a\r\n", 4),
    ] {
        assert_only_strict_refuses(answers, line, "found Ctrl-Z");
    }
}

#[test]
fn whitespace_before_an_answer_is_refused() {
    let empty_line = "found an empty line before an answer";
    for (answers, line, found) in [
        (" 17\n12\n", 1, r#"found a space in " 17""#),
        ("17\n\t12\n", 2, r#"found a tab in "\t12""#),
        ("17\n\x0c12\n", 2, "found whitespace"),
        ("\n17\n12\n", 1, empty_line),
        ("17\r\n\r\n\r\n12", 2, empty_line),
    ] {
        assert_only_strict_refuses(answers, line, found);
    }
}

#[test]
fn several_answers_on_a_line_are_refused() {
    assert_only_strict_refuses("17 12\n", 1, r#"found a space in "17 12""#);
    assert_only_strict_refuses("17\r12\r", 1, "found a CR with no LF");
    let far_apart = format!("17{}12", " ".repeat(1000));
    assert_only_strict_refuses(far_apart, 1, " \"...;");
}

#[test]
fn whitespace_after_an_answer_is_refused() {
    for (answers, line, found) in [
        ("17 \n12 \n", 1, r#"found a space in "17 ""#),
        ("17\r\n12 \r\n", 2, r#"found a space in "12 ""#),
        ("17\n12\n\n ", 4, r#"found a space in " ""#),
        ("17\r\r\n12\r\r\n", 1, "found a CR with no LF"),
        ("17\n12\r", 2, "found a CR with no LF"),
    ] {
        assert_only_strict_refuses(answers, line, found);
    }
}

#[test]
fn a_byte_order_mark_has_its_own_message() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_only_strict_refuses(utf16("\u{feff}17\r\n12\r\n", order), 1, "found UTF-16");
    }
    assert_only_strict_refuses("\u{feff}17\n12\n", 1, BOM);
    // Files that were joined keep their marks.
    assert_only_strict_refuses("17\n\u{feff}12\n", 2, BOM);
    assert_only_strict_refuses("17\n12\n\u{feff}", 3, BOM);
}

#[test]
fn the_way_out_is_not_offered_where_it_fails() {
    for answers in [
        "17\u{feff}12",
        "\u{feff}17\u{feff}12",
        "\u{feff}5\n12\n",
        "\u{feff}17\n",
    ] {
        let run = strict(answers);
        assert!(!stderr(&run).contains("--strict"), "{answers:?}");
        assert_refused(run, "", "1.out:1", BOM);
        check(&[], answers).code(1);
    }
}

#[test]
fn wrong_answers_are_wrong_in_any_layout() {
    for (answers, report) in [
        (&b"17\n5\n"[..], "expected 12, got 5\n"),
        (b"17 \n5\n", "expected 12, got 5\n"),
        (b"\n5 12", "expected 17, got 5\n"),
        (b"17\nans=12\n", r#"got "ans=12""#),
        (b"17\x1a\n12\n", r#"got "17\u{1a}""#),
        (b" 17\n", "answers missing"),
        (b"17 12 6\n", "extra answers"),
        // A zero byte is no proof of UTF-16.
        (b"6\0\n12\n", r#"got "6\0""#),
        (&utf16("17\n12\n", u16::to_le_bytes), r#"got "1\07\0""#),
        (&utf16("17\n12\n", u16::to_be_bytes), r#"got "\01\07\0""#),
    ] {
        for flags in [&["--strict"][..], &[]] {
            let run = check(flags, answers).code(1);
            run.stdout(contains(report)).stderr("");
        }
    }
}

#[test]
fn the_boards_must_still_be_in_the_judge_format() {
    let folder = Folder::new().with("1.out", "17\r\n");
    let run = folder.cardswap(&["--strict", "--check", "1.out"], "* A\r\n**B\r\n");
    assert_refused(run, "", "<stdin>:1:4", "CRLF");
}
