//! Samples pasted with the text around them, and boards given on one line.

use crate::support::oracle::{CASES, answers, one_line, rows};
use crate::support::{Folder, SAMPLE, assert_refused, cardswap, stderr};
use predicates::str::{contains, starts_with};

#[test]
fn the_text_around_a_sample_is_skipped_with_one_warning() {
    for (input, answers, line) in [
        ("* A\n**B\n17\n", "17\n", 3),
        ("* A\n**B\nA B\n***\n17\n12\n", "17\n12\n", 5),
        ("示例\n输入\n* A\n**B\n输出\n17\n", "17\n", 1),
        (
            "样例1输入：\n* A\n**B\n样例1输出：\n17\n样例2输入：\nA B\n***\n样例2输出：\n12\n",
            "17\n12\n",
            1,
        ),
        ("**Input**\n```\nA B\n***\n```\n", "12\n", 1),
        ("1\nInput\nA B\n***\n99999999999999999999999\n", "12\n", 2),
        ("*Input*\nA B\n***\n*Output*:\n12\n", "12\n", 1),
        ("A B\n***\n## ***样例输入 1：***\n* A\n**B\n", "12\n17\n", 3),
        ("A B\n***\n~~~\n12\n~~~\n", "12\n", 3),
        ("A B\n***\n12\n---\n", "12\n", 3),
        ("A B\n***\n~~~/xyz\n", "12\n", 3),
        (
            "A B\n***\n————————————————\n版权声明：本文为博主原创文章，转载请附上链接。\n原文链接：https://example.com/a/1\n",
            "12\n",
            3,
        ),
        ("tab/bar\nA B\n***\n", "12\n", 1),
        ("第&nbsp;1\nA B\n***\n", "12\n", 1),
        ("第 1/11 页\nA B\n***\n", "12\n", 1),
        ("A B\n***\n第 1/11 页\n", "12\n", 3),
        ("A B\n***\n点赞 1\n11\n", "12\n", 3),
    ] {
        let run = cardswap(&[], input).success().stdout(answers);
        assert_eq!(stderr(&run).lines().count(), 1, "{input}");
        run.stderr(starts_with(format!(
            "cardswap: <stdin>:{line}: warning: skipped"
        )));
    }
}

#[test]
fn the_rule_of_a_table_is_skipped_as_any_ruled_line_is() {
    for rule in [
        "---|---|---|",
        "|---|---|",
        "| --- | :---: | ---: |",
        "|:-|-:|",
        "-|-",
        "  --- |\t---",
        "|---+---|",
        "+===+===+",
        "=== ===",
        "- - -",
        "├───┼───┤",
        "————————————————",
    ] {
        let quoted = format!("{:?}", rule.trim());
        let warning = format!("warning: skipped 2 lines: {quoted} (line 1)");
        cardswap(&[], format!("{rule}\n* A\n**B\n{rule}\nA B\n***\n"))
            .success()
            .stdout("17\n12\n")
            .stderr(format!("cardswap: <stdin>:1: {warning}\n"));

        let run = cardswap(&[], format!("* A\n{rule}\n**B\n"));
        assert_refused(run, "", "<stdin>:2", "between the rows");
        let run = cardswap(&["--strict"], format!("* A\n**B\n{rule}\n"));
        assert_refused(run, "17\n", "<stdin>:3", "ruled line");
    }
}

#[test]
fn the_warning_counts_the_skipped_lines_and_quotes_each_different_one() {
    for (rest, lines, quoted) in [
        ("关空张兵兵兵\n", 2, r#""关空张兵兵兵" (line 4)"#),
        ("xx A/xxB\n", 2, r#""xx A/xxB" (line 4)"#),
        ("\n102333", 2, r#""102333" (line 5)"#),
        ("17\n Input \n17\n", 4, r#""17" (line 4)"#),
        (
            "### 输入\n第111组\n",
            3,
            r####""### 输入" (line 4), "第111组" (line 5)"####,
        ),
        (
            "\x1b[2Jabcdefghijklmnopqrstuvwxyz\n",
            2,
            r#""\u{1b}[2Jabcdefghijklmnopqrst"... (line 4)"#,
        ),
    ] {
        let warning = format!("warning: skipped {lines} lines: \"Input\" (line 1), {quoted}");
        cardswap(&[], format!("Input\n* A\n**B\n{rest}"))
            .success()
            .stdout("17\n")
            .stderr(format!("cardswap: <stdin>:1: {warning}\n"));
    }
}

#[test]
fn the_warning_quotes_ten_different_lines_at_most() {
    // All but the first board come from the cache, which must keep the line numbers right.
    let quoted = Vec::from_iter((1..=10).map(|n| format!("\"Case {n}\" (line {})", 3 * n - 2)));
    for (labels, others) in [(10, ""), (11, ", and others"), (500, ", and others")] {
        let text = String::from_iter((1..=labels).map(|n| format!("Case {n}\n* A\n**B\n")));
        cardswap(&[], text.repeat(2)).success().stderr(format!(
            "cardswap: <stdin>:1: warning: skipped {} lines: {}{others}\n",
            2 * labels,
            quoted.join(", ")
        ));
    }
}

#[test]
fn an_error_does_not_hide_the_lines_that_were_skipped() {
    for (input, error) in [
        ("Input\n* A\n**B\n* X\n", "4:3: found 'X'"),
        ("Input\n* A\n**B\n* A\n", "4: found a last row"),
        ("2\n* A\n**B\nInput\n", "1: the count of boards is 2"),
    ] {
        let run = cardswap(&[], input).code(2).stdout("17\n");
        let [warning, message] = Vec::from_iter(stderr(&run).lines())[..] else {
            panic!("{}", stderr(&run))
        };
        assert!(warning.contains(r#"skipped 1 line: "Input""#), "{warning}");
        assert!(
            message.starts_with(&format!("cardswap: <stdin>:{error}")),
            "{message}"
        );
    }
}

#[test]
fn a_count_is_never_half_a_board_in_other_symbols() {
    for (start, count) in [
        ("输入\n111\n", 111),
        ("111\n输入：\n", 111),
        ("11\n样例1\n", 11),
        ("102\n兵兵兵\n", 102),
    ] {
        let file = |boards| format!("{start}{}", "* A\n**B\n".repeat(boards));
        cardswap(&[], file(count))
            .success()
            .stdout("17\n".repeat(count));
        cardswap(&[], file(1))
            .code(2)
            .stderr(contains(format!("the count of boards is {count},")));
    }
    let run = cardswap(&[], "102\n333\n* A\n**B\n");
    assert_refused(run, "", "<stdin>:2", "a second number");
}

#[test]
fn such_text_is_an_error_between_two_rows_or_with_no_board() {
    for text in ["Output", "**输出**", "17", "```", "```text", "---"] {
        let run = cardswap(&[], format!("{SAMPLE}* A\n{text}\n**B\n"));
        assert_refused(run, "17\n12\n", "<stdin>:6", "between the rows");
        cardswap(&[], text).code(2).stdout("");
    }
    assert_refused(
        cardswap(&[], "17\n12\n"),
        "",
        "<stdin>:2",
        "file of answers",
    );
    assert_refused(
        cardswap(&[], "Output\n0\n"),
        "",
        "<stdin>:1",
        "expected a board",
    );
}

#[test]
fn text_that_only_resembles_it_is_not_skipped() {
    for text in [
        "--",
        "-1",
        "17.0",
        "--- c",
        "|",
        "| | |",
        "+:+",
        "|---|A|",
        "|-b-|---|",
        "---|*|---",
        "|---|_|",
        "```* A",
        "```AB_",
        "~~~/AB_",
        "**B**",
        "**Input",
        "*Input",
        "*B*",
        "**Input*",
        "***Input**",
        "*Input* * A",
        "**Input** * A",
        "Input: A**/_B*",
    ] {
        let run = cardswap(&[], format!("{SAMPLE}{text}\n"))
            .code(2)
            .stdout("17\n12\n");
        assert!(stderr(&run).starts_with("cardswap: <stdin>:5:"), "{text}");
        assert!(!stderr(&run).contains("warning"), "{text}");
    }
}

#[test]
fn a_board_in_other_symbols_is_refused_and_shown_how_to_write_one() {
    let cause = "a board in other symbols, expected A, B, * and a space; write a board as";
    for (input, answers, line) in [
        ("* A\n**B\n关空张\n兵兵兵\n", "17\n", 3),
        ("* A\n**B\nxoA\nxxB\n", "17\n", 3),
        ("* A\n**B\n输出\n17\n  x&nbsp;o\n\n  xxy\n", "17\n", 5),
        ("* A\n**B\n102\n333\n", "17\n", 3),
        ("* A\n**B\n关空张 / 兵兵兵\n", "17\n", 3),
        ("* A\n**B\n关张,/,,空\n", "17\n", 3),
        (
            "* A\n**B\n| 关 | 空 | 张 |\n|---|---|---|\n| 兵 | 兵 | 兵 |\n",
            "17\n",
            3,
        ),
        ("关空张\n兵兵兵\n* A\n**B\n", "", 1),
        ("Axx/_Bx\nA B\n***\n", "", 1),
    ] {
        assert_refused(
            cardswap(&[], input),
            answers,
            &format!("<stdin>:{line}"),
            cause,
        );
    }
    cardswap(&[], "样例输入\n* A\n**B\n关空张\n兵兵兵\n")
        .code(2)
        .stdout("17\n")
        .stderr(contains(r#"<stdin>:4: found "关空张" over "兵兵兵""#));
}

#[test]
fn a_whole_statement_is_refused_at_its_box_and_told_what_to_keep() {
    let statement = "卡片换位\n看下面 3 x 2 的格子\n+---+---+---+\n| A | * | * |\n";
    cardswap(&[], statement)
        .code(2)
        .stdout("")
        .stderr(contains("<stdin>:4:1: found '|'"))
        .stderr(contains("keep only the sample"));
}

#[test]
fn every_board_may_be_an_argument() {
    let spellings: [fn(_) -> String; 4] = [
        one_line,
        |grid| rows(grid).join("/"),
        |grid| one_line(grid).replace('_', "&nbsp;"),
        |grid| format!(" {} ", one_line(grid)),
    ];
    for spell in spellings {
        let boards = Vec::from_iter(CASES.iter().map(|case| spell(case.grid)));
        let run = cardswap(&Vec::from_iter(boards.iter().map(String::as_str)), "");
        run.success().stdout(answers(&CASES)).stderr("");
    }
    cardswap(&["--explain", "A**/_B*"], "")
        .success()
        .stdout(starts_with("case 1: 6 moves"));
}

#[test]
fn an_argument_that_is_no_good_board_is_refused() {
    assert_refused(cardswap(&["A**/_X*"], ""), "", "A**/_X*:1:6", "'X'");
    assert_refused(
        cardswap(&["--strict", "A**/_B*"], ""),
        "",
        "A**/_B*:1",
        "on one line",
    );
    cardswap(&["--check", "A**/_B*"], SAMPLE)
        .code(2)
        .stderr(contains("cannot open"));
}

#[test]
fn a_mistyped_board_with_no_star_is_not_taken_for_a_path() {
    for (board, place, cause) in [
        ("A_B/___", "A_B/___:1:5", "a second blank"),
        ("AB_/_XA", "AB_/_XA:1:6", "'X'"),
        ("Axx/_Bx", "Axx/_Bx:1", "other symbols"),
    ] {
        assert_refused(cardswap(&[board], ""), "", place, cause);
    }
}

#[test]
fn a_missing_file_with_a_slash_is_not_taken_for_a_board() {
    let unlike_boards = ["a/b", "dir/1.in", "data/*.in", "in/out"];
    // Each has an A, a B and halves the size of rows, but two other letters make it a label.
    let labels = ["lab/in", "tab/bar", "ab/x.c", "LAB/1.T", "ab/输入"];
    for path in unlike_boards.into_iter().chain(labels) {
        for args in [&[path][..], &["--strict", path]] {
            assert_refused(cardswap(args, ""), "", path, "cannot open");
        }
    }
}

#[test]
fn a_file_outranks_the_board_that_its_name_spells() {
    // Windows allows no ASCII star in a name.
    let folder = Folder::new();
    std::fs::create_dir(folder.0.join("A＊＊")).unwrap();
    let folder = folder.with("A＊＊/_B＊", SAMPLE);
    let run = folder.cardswap(&["A＊＊/_B＊", "A＊＊/＊B_"], "");
    let other = CASES.iter().find(|case| &case.grid == b"A***B ").unwrap();
    run.success().stdout(format!("17\n12\n{}\n", other.moves));
}
