//! Input with no reading: the earlier answers, one located message, and exit code 2.

use crate::support::forms::utf16;
use crate::support::{Folder, SAMPLE, assert_refused, cardswap, stderr};

#[test]
fn a_bad_board_stops_the_run_with_its_place_and_cause() {
    let bad_boards: &[(&[u8], &str, &str)] = &[
        (
            b"* X\n**B\n",
            "5:3",
            "found 'X', expected A, B, * or a space",
        ),
        (b"* A\n*\x1bB\n", "6:2", r"'\u{1b}'"),
        ("＊　×\n**B\n".as_bytes(), "5:3", "'×' (U+00D7)"),
        (
            "*\u{200b}A\n**B\n".as_bytes(),
            "5:2",
            r"'\u{200b}' (U+200B)",
        ),
        ("* A\n**B\u{feff}A B\n".as_bytes(), "6:4", "U+FEFF"),
        ("• A\n  **B\n".as_bytes(), "5:1", "Markdown"),
        (b"*\tA\n**B\n", "5:2", "tab"),
        (b"\t*A\n**B\n", "5:1", "tab"),
        (b"*A\t\n**B\n", "5:3", "tab"),
        (b"\t* A\n **B\n", "5:1", "tab"),
        (b"* A*\n**B\n", "5:4", "too long: found \"* A*\""),
        (b" * A\n**B\n", "5:4", "indented alike"),
        (b" *A\n  **B\n", "5", "indented alike"),
        (b"* A\nB\n", "6", "too short"),
        (b" A\n**B\n", "5", "too short"),
        (b"_A\n**B\n", "5", "too short"),
        (b"*A\n* B\n", "5", "too short"),
        (b"*A\n*B\n", "5", "too short"),
        (b"* *\n**B\n", "5", "no A"),
        (b"* A\n***\n", "5", "no B"),
        (b"**A\n**B\n", "5", "no blank"),
        (b"* A\nA*B\n", "6:1", "second A"),
        (b"  B A\n  **b\n", "6:5", "second B"),
        (b"* A\n*_B\n", "6:2", "second blank"),
        (b" *A\n *B\n", "6:1", "second blank"),
        (b"\xa3\xaa A\n**B\n", "5:1", "save the file as UTF-8"),
        (b"\xef\xbb\xbf* \xff\n**B\n", "5:3", "0xFF"),
        (b"*\0A\n**B\n", "5:2", "0x00"),
        (b"*&nbsp;X\n**B\n", "5:8", "'X'"),
        (b"&nbsp;AA\n**B\n", "5:8", "second A"),
        (b"*&nbsp;A/*&nbsp;B\n", "5:11", "second blank"),
        (b"*&nbspA\n**B\n", "5:2", "'&'"),
        (b"  A**/_X*\n", "5:8", "'X'"),
        (
            b"*A/**B\n",
            "5",
            "2 of the 3 cells expected before the slash",
        ),
        (b"* A\nA**/_B*\n", "6", "between the rows"),
        (
            b"????\n",
            "5:1",
            "PowerShell turns non-ASCII text into ? in a pipe",
        ),
        (b"\x1a\n", "5:1", "Ctrl-Z"),
        (b"\x1a", "5:1", "Ctrl-Z"),
    ];
    for (board, place, cause) in bad_boards {
        let run = cardswap(&[], [SAMPLE.as_bytes(), board, SAMPLE.as_bytes()].concat());
        assert_refused(run, "17\n12\n", &format!("<stdin>:{place}"), cause);
    }
}

#[test]
fn a_bad_start_or_end_is_named() {
    for (input, answers, place, cause) in [
        ("A X\n***\n", "", "1:3", "'X'"),
        ("XY*\nA B\n***\n", "", "1:1", "'X'"),
        ("XY＊\nA B\n***\n", "", "1:1", "'X'"),
        ("\nSample Input\n\n", "", "2", "expected a board after it"),
        ("1\n1\nA B\n***\n", "", "2", "second number"),
        ("3\nA B\n***\n", "12\n", "1", "is 3, but the file holds 1"),
        (
            "1\nA B\n***\nA B\n***\n",
            "12\n12\n",
            "1",
            "is 1, but the file holds 2",
        ),
        (
            "18446744073709551616\nA B\n***\n",
            "",
            "1",
            "\"18446744073709551616\" is too large",
        ),
        ("A B\n***\r\r\n* A\n\n", "12\n", "4", "no partner"),
    ] {
        assert_refused(
            cardswap(&[], input),
            answers,
            &format!("<stdin>:{place}"),
            cause,
        );
    }
}

#[test]
fn a_layout_that_is_not_read_is_shown_how_to_write_a_board() {
    let ending = "write a board as two lines of three cells, such as \"* A\" over \"**B\"\n";
    for layout in [
        "* A **B",
        "A * *\n_ B *",
        "  A *\n* B *",
        "A\t*\t*\n_\tB\t*",
        "+---+---+---+\n| * |   | A |",
        "| * |   | A |",
        "┌─┬─┬─┐\n│*│ │A│",
        "* A / **B",
    ] {
        let run = cardswap(&[], layout).code(2).stdout("");
        assert!(stderr(&run).ends_with(ending), "{}", stderr(&run));
    }
}

#[test]
fn half_a_bom_is_not_an_empty_file() {
    assert_refused(cardswap(&[], [0xff]), "", "<stdin>:1:1", "0xFF");
    assert_refused(cardswap(&[], [0xfe]), "", "<stdin>:1:1", "0xFE");
}

#[test]
fn utf16_without_a_bom_is_named() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in [
            SAMPLE,
            "Sample Input\nA B\n***\n",
            "＊＊Ｂ\r\n＊　Ａ\r\n",
            "\n* A\n**B",
        ] {
            let run = cardswap(&[], utf16(text, to_bytes)).code(2).stdout("");
            assert!(
                stderr(&run).contains("UTF-16"),
                "{text:?}: {}",
                stderr(&run)
            );
        }
    }
}

#[test]
fn broken_utf16_is_named_after_the_answers_before_it() {
    let start = utf16(&format!("\u{feff}{SAMPLE}"), u16::to_le_bytes);
    let ends: [&[u8]; 5] = [
        b"*",
        b"\x3c\xd8",
        b"\x3c\xd8\xa1",
        b"\x3c\xd8*\0",
        b"\xa1\xdc*\0",
    ];
    for end in ends {
        assert_refused(
            cardswap(&[], [&start, end].concat()),
            "17\n12\n",
            "<stdin>:5",
            "UTF-16",
        );
    }
}

#[test]
fn a_line_may_hold_64_kib_and_no_more() {
    let padded = |length: usize| format!("{SAMPLE}* A{}\r\n**B\n", " ".repeat(length - 3));
    cardswap(&[], padded(65_536))
        .success()
        .stdout("17\n12\n17\n");
    assert_refused(
        cardswap(&[], padded(65_537)),
        "17\n12\n",
        "<stdin>:5",
        "64 KiB",
    );
}

#[test]
fn quoted_input_is_escaped_and_cut_short() {
    let heading = format!("\x1b[2J{}", "x".repeat(9000));
    let cause = format!(r#""\u{{1b}}[2J{}"..., expected"#, "x".repeat(20));
    assert_refused(cardswap(&[], heading), "", "<stdin>:1", &cause);
}

#[test]
fn a_board_never_spans_two_files() {
    let folder = Folder::new()
        .with("1.in", "A B\n***\n* A\n")
        .with("2.in", "**B\n");
    assert_refused(
        folder.cardswap(&["1.in", "2.in"], ""),
        "12\n",
        "1.in:3",
        "no partner",
    );
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    for (path, shown, cause) in [
        ("absent.in", "absent.in", "cannot open"),
        ("two\nlines", r"two\nlines", "cannot open"),
        (".", ".", "folder"),
    ] {
        assert_refused(cardswap(&["-", path], SAMPLE), "17\n12\n", shown, cause);
    }
}
