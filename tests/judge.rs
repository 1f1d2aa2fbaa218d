//! The program as a judge sees it: clean input in, exact output out.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use predicates::str::contains;
use support::forms::judge_format;
use support::oracle::{CASES, answers};
use support::{Folder, SAMPLE, cardswap, stderr};

#[test]
fn every_case_file_has_a_partner_and_gives_its_output_exactly() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let files = Vec::from_iter(
        fs::read_dir(folder)
            .unwrap()
            .map(Result::unwrap)
            // macOS leaves a .DS_Store in each folder that it shows.
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
            .map(|entry| entry.path()),
    );
    assert!(!files.is_empty());
    for file in &files {
        let input = file.with_extension("in");
        let output = file.with_extension("out");
        let is_half_of_a_case =
            [&input, &output].contains(&file) && input.exists() && output.exists();
        assert!(is_half_of_a_case, "{} has no partner", file.display());
        if *file == input {
            let run = cardswap(&[], fs::read(&input).unwrap());
            let run = run.append_context("case", input.display().to_string());
            let expected = fs::read(&output).unwrap();
            if let Some(difference) = first_difference(&expected, &run.get_output().stdout) {
                panic!("{}:{difference}\n{}", output.display(), stderr(&run));
            }
            run.success().stderr("");
        }
    }
}

/// The number of the first line that differs, and both versions of it with their line ends.
fn first_difference(expected: &[u8], printed: &[u8]) -> Option<String> {
    let mut expected_lines = expected.split_inclusive(|&byte| byte == b'\n');
    let mut printed_lines = printed.split_inclusive(|&byte| byte == b'\n');
    let show = |line: Option<&[u8]>| match line {
        Some(line) => format!("{:?}", String::from_utf8_lossy(line)),
        None => "nothing".into(),
    };
    let mut number = 1;
    loop {
        let expected = expected_lines.next();
        let printed = printed_lines.next();
        if expected != printed {
            let expected = show(expected);
            let printed = show(printed);
            return Some(format!(
                "{number}: the file has {expected}, but cardswap printed {printed}"
            ));
        }
        if expected.is_none() {
            break;
        }
        number += 1;
    }
    None
}

#[test]
fn a_wrong_case_file_is_shown_as_text_at_its_first_wrong_line() {
    for (file, difference) in [
        (
            "17\n13\n9\n",
            r#"2: the file has "13\n", but cardswap printed "12\n""#,
        ),
        (
            "17\r\n",
            r#"1: the file has "17\r\n", but cardswap printed "17\n""#,
        ),
        (
            "17\n",
            r#"2: the file has nothing, but cardswap printed "12\n""#,
        ),
        (
            "17\n12\n\n",
            r#"3: the file has "\n", but cardswap printed nothing"#,
        ),
    ] {
        assert_eq!(
            first_difference(file.as_bytes(), b"17\n12\n").unwrap(),
            difference
        );
    }
}

#[test]
fn the_oracle_gives_the_known_spread_of_answers() {
    let mut spread = BTreeMap::new();
    for case in CASES.iter() {
        *spread.entry(case.moves).or_insert(0) += 1;
    }
    let known = [
        (6, 16),
        (7, 8),
        (8, 8),
        (10, 8),
        (12, 28),
        (13, 36),
        (17, 8),
        (18, 8),
    ];
    assert_eq!(spread, BTreeMap::from(known));
}

#[test]
fn the_oracle_gives_the_known_figures_for_the_first_sample() {
    let case = CASES.iter().find(|case| &case.grid == b"* A**B").unwrap();
    assert_eq!((case.moves, case.nearer), (17, 114));
}

#[test]
fn every_board_agrees_with_the_oracle_also_in_a_file_of_many_buffers() {
    let cases = CASES.repeat(500);
    cardswap(&[], judge_format(&cases))
        .success()
        .stdout(answers(&cases))
        .stderr("");
}

#[test]
fn empty_input_prints_nothing() {
    for input in ["", "\n", " \t\r\n", "\u{feff}", "\x1a", "0\n"] {
        cardswap(&[], input).success().stdout("").stderr("");
    }
}

#[test]
fn files_are_read_in_order_and_a_dash_is_stdin() {
    let folder = Folder::new()
        .with("1.in", "* A\n**B")
        .with("样例.in", "A B\n***\n");
    let run = folder.cardswap(&["样例.in", "-", "1.in"], "A**\n B*\n");
    run.success().stdout("12\n6\n17\n").stderr("");
}

#[test]
fn all_lists_every_board_in_the_promised_order_and_passes_strict() {
    assert_eq!(
        BTreeSet::from_iter(CASES.iter().map(|case| case.grid)).len(),
        120
    );
    let listed = cardswap(&["--all"], "not read")
        .success()
        .stdout(judge_format(&CASES));
    let run = cardswap(&["--strict"], &listed.get_output().stdout);
    run.success().stdout(answers(&CASES)).stderr("");
}

#[test]
fn help_gives_rules_example_and_exit_codes() {
    let mut help = cardswap(&["--help"], "").success();
    for part in [
        "A move slides",
        "17 and 12",
        "**B",
        "--run ./mine",
        "likely cause",
        r#""A**/_B*" --run ./mine"#,
        "alone on its line",
        "Answers that pass only without --strict get exit code 2",
        "leave out --strict",
        "Exit codes",
    ] {
        help = help.stdout(contains(part));
    }
    let version = concat!("cardswap ", env!("CARGO_PKG_VERSION"), "\n");
    cardswap(&["--version"], "").success().stdout(version);
}

#[test]
fn usage_errors_exit_2() {
    let usages: &[&[&str]] = &[
        &["--nonsense"],
        &["--check"],
        &["--all", "1.in"],
        &["--all", "-"],
        &["--all", "--strict"],
        &["--all", "--explain"],
        &["--all", "--check", "1.in"],
        &["--explain", "--check", "1.in"],
        &["--write-cases"],
        &["--write-cases", ""],
        &["--write-cases", "data", "1.in"],
        &["--write-cases", "data", "--strict"],
        &["--write-cases", "data", "--all"],
        &["--run"],
        &["--strict", "--run", "mine"],
        &["--all", "--run", "mine"],
        &["--explain", "--run", "mine"],
        &["--check", "1.in", "--run", "mine"],
        &["--time-limit", "1"],
        &["--time-limit", "1", "1.in"],
        &["--time-limit", "1", "--strict", "1.in"],
        &["--time-limit", "1", "--all"],
        &["--time-limit", "0", "--run", "mine"],
        &["--time-limit", "-1", "--run", "mine"],
        &["--time-limit", "soon", "--run", "mine"],
        &["--time-limit", "nan", "--run", "mine"],
        &["--time-limit", "inf", "--run", "mine"],
    ];
    let folder = Folder::new().with("1.in", SAMPLE);
    for args in usages {
        folder
            .cardswap(args, SAMPLE)
            .code(2)
            .stdout("")
            .stderr(contains("--help"));
    }
}
