//! Boards as people save and paste them: forgiven by default, and named by `--strict`.

use crate::support::forms::{FORMS, Form, judge_format, random_mix, save};
use crate::support::oracle::{CASES, answers};
use crate::support::random::Random;
use crate::support::{Folder, SAMPLE, assert_refused, cardswap, stderr, stdout};

fn assert_all_boards_are_read(forms: &[Form], random: &mut Random) {
    let saved = save(&CASES, forms, random);
    let run = cardswap(&[], &saved.bytes).append_context("forms", format!("{forms:?}"));
    let run = run.success().stdout(answers(&CASES));
    let warnings: Vec<_> = stderr(&run).lines().collect();
    assert_eq!(
        warnings.len(),
        saved.warning_lines.len(),
        "{forms:?}: {warnings:?}"
    );
    for (warning, line) in warnings.iter().zip(saved.warning_lines) {
        assert!(
            warning.starts_with(&format!("cardswap: <stdin>:{line}:")),
            "{forms:?}: {warning}"
        );
    }
}

#[test]
fn each_form_gives_the_clean_answers_on_every_board() {
    for (form, _) in FORMS {
        assert_all_boards_are_read(&[form], &mut Random(1));
    }
}

#[test]
fn forms_combine_freely() {
    let random = &mut Random(2);
    for _ in 0..300 {
        assert_all_boards_are_read(&random_mix(random), random);
    }
}

#[test]
fn text_with_one_reading_is_answered_in_silence() {
    for (input, answer) in [
        ("* A\n\n**B\n   \n", "17\n"),
        ("* A  \n**B ", "17\n"),
        ("   *A\n  **B\n", "18\n"),
        ("\u{a0} *A\n\u{3000}**B\n", "18\n"),
        ("＊　Ａ\n＊＊Ｂ\n", "17\n"),
        ("*A_\n**B\n", "6\n"),
        ("*A \t\n**B\n", "6\n"),
        ("*&nbsp;A\n**B", "17\n"),
        ("* A/**B", "17\n"),
        ("   *A/**B  \nA**/_B*\n", "18\n6\n"),
        ("1\nA B\n***\n", "12\n"),
        ("\n 01 \nA B\n***\n", "12\n"),
        ("\u{feff}\u{feff}A B\n***\n", "12\n"),
        ("***\nAB \x1a", "12\n"),
        ("A B\r\n***\r\n\x1a\r\n", "12\n"),
    ] {
        let run = cardswap(&[], input).append_context("input", input);
        run.success().stdout(answer).stderr("");
    }
}

#[test]
fn each_assumption_is_stated_once_per_file() {
    let folder = Folder::new().with("1.in", "样例输入\n*A\n**B\n*A\n**B\n");
    let run = folder
        .cardswap(&["1.in", "1.in"], "")
        .success()
        .stdout("6\n6\n6\n6\n");
    let warnings: Vec<_> = stderr(&run).lines().collect();
    assert_eq!(warnings[..2], warnings[2..]);
    assert!(warnings[0].starts_with("cardswap: 1.in:2:3: warning:"));
    assert!(warnings[0].contains("trailing blank") && warnings[0].contains('_'));
    assert!(warnings[0].contains("in the middle"));
    assert_eq!(
        warnings[1],
        r#"cardswap: 1.in:1: warning: skipped 1 line: "样例输入" (line 1)"#
    );
}

#[test]
fn strict_names_each_form_and_keeps_the_answers_before_it() {
    for (form, name) in FORMS {
        // Clean boards go first, unless the form is one of a whole file.
        let of_whole_file = [Form::Utf16Le, Form::Utf16Be, Form::Count, Form::Heading];
        let clean = &CASES[..if of_whole_file.contains(&form) { 0 } else { 5 }];
        let mut bytes = judge_format(clean);
        bytes.extend(save(&CASES, &[form], &mut Random(3)).bytes);

        let unchanged = judge_format(&[clean, &CASES].concat());
        let same = bytes
            .iter()
            .zip(&unchanged)
            .take_while(|(a, b)| a == b)
            .count();
        let intact = same / "* A\n**B\n".len();
        let run = cardswap(&["--strict"], bytes).code(2);
        assert!(stderr(&run).contains(name), "{form:?}: {}", stderr(&run));
        assert_eq!(
            stdout(&run),
            answers(&[clean, &CASES].concat()[..intact]),
            "{form:?}"
        );
    }
}

#[test]
fn strict_places_the_first_departure() {
    for (rest, place, cause) in [
        ("* A\r\n**B \n", "5:4", "CRLF"),
        ("* a\r\n**B\n", "5:3", "lower-case"),
        ("* A\n**B", "6:4", "no final newline"),
        ("* A\n**B\x1a", "6:4", "Ctrl-Z"),
        (" *A \n**B\n", "5:4", "trailing whitespace"),
        ("*A\n**B\n", "5:3", "stripped"),
        ("*\n**B\n", "5", "too short"),
        ("* A*\n**B\n", "5:4", "too long"),
        ("*\tA\n**B\n", "5:2", "tab"),
        ("* X\n**B\n", "5:3", "'X'"),
        ("* A\n**A\n", "6:3", "second A"),
        ("\u{feff}* A\n**B\n", "5", "BOM"),
        ("\n", "5", "empty"),
    ] {
        let run = cardswap(&["--strict"], format!("{SAMPLE}{rest}"));
        assert_refused(run, "17\n12\n", &format!("<stdin>:{place}"), cause);
    }
}

#[test]
fn strict_wants_a_board_in_every_file() {
    let folder = Folder::new().with("empty.in", "");
    let run = folder.cardswap(&["--strict", "-", "empty.in"], SAMPLE);
    assert_refused(run, "17\n12\n", "empty.in:1", "no boards");
}
