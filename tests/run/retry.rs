//! Boards and files before `--run`: one run for each.

use crate::support::advice::step_in;
use crate::support::run::{AMPLE, log, retry};
use crate::support::timeouts::{VERDICT, retry_timing_out, with_timeouts};
use crate::support::{BINARY, Folder, SAMPLE, STAND_IN, assert_refused, stdout};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

fn retry_sources(folder: &Folder, sources: &[&str], rules: &[&str]) -> Assert {
    let args = [sources, &["--time-limit", AMPLE, "--run", STAND_IN], rules].concat();
    folder.cardswap(&args, "A B\n***\n")
}

/// The report, with each time checked for its form and then hidden.
fn untimed(run: &Assert) -> String {
    let hide = |line: &str| match line.strip_prefix("time: ") {
        Some(time) => {
            time.strip_suffix(" s").unwrap().parse::<f64>().unwrap();
            "time\n".into()
        }
        None => format!("{line}\n"),
    };
    stdout(run).lines().map(hide).collect()
}

#[test]
fn each_board_or_file_is_one_run_in_the_judge_format() {
    let folder = Folder::new().with("pasted.in", "*_a\r\n**b\r\n\r\nA B/***");
    let run = retry_sources(&folder, &["A**/_B*", "pasted.in", "-"], &[])
        .success()
        .stderr("");
    let expected = r#"A**/_B*: input "A**\n B*\n", given in the judge format
verdict: correct
time
stdout:
    6
stderr: empty

pasted.in: 2 boards, given in the judge format
verdict: correct
time
stdout:
    17
    12
stderr: empty

<stdin>: input "A B\n***\n", given in the judge format
verdict: correct
time
stdout:
    12
stderr: empty

all 3 correct
"#;
    assert_eq!(untimed(&run), expected);
    let inputs = ["A**\n B*\n", SAMPLE, "A B\n***\n"];
    assert_eq!(log(&folder), inputs.map(|input| format!("[] {input:?}")));
}

#[test]
fn the_first_wrong_answer_is_named_and_the_tally_counts_runs() {
    let folder = Folder::new().with("1.in", SAMPLE.repeat(2));
    let rules = ["A**/_B*=stderr:oops,exit:1", "always=keep-visited"];
    let run = retry_sources(&folder, &["1.in", "A**/_B*", "*_A/**B"], &rules).code(1);
    let report = untimed(&run);
    let start = "1.in: 4 boards, given in the judge format\nverdict: too low\nfirst wrong answer: case 2: A_B/***: expected 12, got -1\n";
    assert!(report.starts_with(start), "{report}");
    let crash = "verdict: crashed: exit code 1\ntime\nstdout:\n    6\nstderr:\n    oops\n";
    assert!(report.contains(crash), "{report}");
    assert!(step_in(&run).contains("Case 2 is right alone."));
    run.stdout(contains(
        "\nThe first run that failed was on 1.in.\nnext step: ",
    ))
    .stdout(ends_with("\n\n2 of 3 wrong: 1 too low, 1 crashed\n"))
    .stdout(contains("note:").or(contains("likely cause")).not());
}

#[test]
fn a_failing_retry_gives_the_command_for_the_full_test() {
    let folder = Folder::new().with_program("mine", STAND_IN);
    let intro = "\nTo test all 120 boards, which can prove a cause: ";
    // Each fails, whether or not it ends in time.
    for (args, told) in [
        ("--run ./mine say 99", "cardswap --run ./mine say 99"),
        (
            "--time-limit 9 --run mine say 99",
            "cardswap --time-limit 9 --run mine say 99",
        ),
    ] {
        let words = [&["A**/_B*"][..], &Vec::from_iter(args.split(' '))].concat();
        folder
            .cardswap(&words, "")
            .stdout(contains(format!("{intro}{told}\n")));
    }
}

#[test]
fn a_command_is_described_if_one_of_its_words_needs_quotes() {
    let folder = Folder::new().with_program("mine", STAND_IN);
    for word in [
        "", "a b", "a\nb", "a\tb", "it's", "\"", "$x", "%x%", "*", "a;b", "-Da.b", "-std:c",
    ] {
        folder
            .cardswap(&["A**/_B*", "--run", "mine", "say", "99", word], "")
            .stdout(contains(": name no board or file before --run\n"));
    }
}

#[test]
fn only_the_first_failure_is_drawn() {
    let run = retry_sources(&Folder::new(), &["A**/_B*", "*_A/**B"], &["always=add:1"]);
    run.stdout(contains("It takes 6 moves").and(contains("It takes 17 moves").not()));
}

#[test]
fn after_a_crash_only_whole_lines_are_judged() {
    let folder = Folder::new().with("1.in", SAMPLE);
    for (bug, is_named) in [
        ("fail", false),
        ("print:1,fail", false),
        ("print:1\n,fail", true),
    ] {
        let run = retry_sources(&folder, &["1.in"], &[&format!("A_B/***={bug}")]).code(1);
        assert_eq!(
            stdout(&run).contains("first wrong answer: case 2"),
            is_named,
            "{bug}"
        );
        run.stdout(contains("verdict: crashed: exit code 1\n").and(ends_with(": 1 crashed\n")));
    }
}

#[test]
fn streams_are_whole_for_one_board_and_shortened_for_several() {
    let folder = Folder::new().with("1.in", SAMPLE);
    let long = "e".repeat(5000);
    let rule = format!("*_A/**B=count:100,stderr:{long}");
    let lines = String::from_iter((1..=100).map(|line| format!("    line {line}\n")));
    retry_sources(&folder, &["*_A/**B"], &[&rule]).stdout(contains(format!(
        "stdout:\n{lines}    17\nstderr:\n    {long}\n\n"
    )));
    retry_sources(&folder, &["1.in"], &[&format!("many&{rule}")])
        .stdout(contains(
            "    line 10\n  (87 lines left out)\n    line 98\n",
        ))
        .stdout(contains(format!("stderr:\n    {}...\n", &long[..200])));
}

#[test]
fn a_stopped_run_or_a_stream_over_1_mib_is_shortened_even_for_one_board() {
    let assert_shortened = |run: Assert, end: &str| {
        let (above_the_advice, _) = stdout(&run).split_once("To test all 120").unwrap();
        assert!(above_the_advice.lines().count() < 30, "{above_the_advice}");
        run.code(1)
            .stdout(contains(" lines left out)\n").and(contains(end)));
    };
    let board = "*_A/**B";
    assert_shortened(
        retry(board, AMPLE, &["always=miss-eof"]),
        "    17\n    17\n",
    );
    let run = retry(board, AMPLE, &["always=chatter,stderr:CAUSE,fail"]);
    assert_shortened(run, "    debug\n    CAUSE\n");
    let run = retry_timing_out(board, &["always=count:100,hang"]);
    assert_shortened(run, "    line 100\n");
}

#[test]
fn a_run_that_ends_early_says_how_many_boards_were_answered() {
    let folder = Folder::new().with("1.in", SAMPLE);
    for (rule, verdict, tally) in [
        ("always=exit:0", "answered 1 of 2 boards", "no output"),
        ("always=print:", "answered 0 of 2 boards", "no output"),
        (
            "always=add:1,exit:0",
            "too high\nanswered 1 of 2 boards",
            "too high",
        ),
        (
            "A_B/***=print:1,fail",
            "crashed: exit code 1\nanswered 1 of 2 boards",
            "crashed",
        ),
        ("A_B/***=exit:1", "crashed: exit code 1", "crashed"),
        ("always=print:{} ", "extra output", "extra output"),
    ] {
        let run = retry_sources(&folder, &["1.in"], &[rule]).code(1);
        assert_eq!(
            stdout(&run).contains(" of 2 boards"),
            verdict.contains("answered"),
            "{rule}"
        );
        run.stdout(contains(format!("\nverdict: {verdict}\n")))
            .stdout(ends_with(format!("\n1 of 1 wrong: 1 {tally}\n")));
    }
}

#[test]
fn a_bad_empty_or_huge_file_is_refused_before_the_program_starts() {
    let folder = Folder::new()
        .with("good.in", SAMPLE)
        .with("bad.in", "A B\n***\n* X\n")
        .with("empty.in", "\n")
        .with("crlf.in", "A B\r\n***\r\n")
        .with("huge.in", "A B\n***\n".repeat(100_001));
    for (args, place, cause) in [
        (&["bad.in"][..], "bad.in:3:3", "'X'"),
        (&["empty.in"], "empty.in", "no boards"),
        (&["absent.in"], "absent.in", "cannot open"),
        (&["huge.in"], "huge.in", "over 100000 boards"),
        (&["--strict", "crlf.in"], "crlf.in:1:4", "CRLF"),
    ] {
        assert_refused(
            retry_sources(&folder, &[&["good.in"], args].concat(), &[]),
            "",
            place,
            cause,
        );
    }
    assert!(!folder.0.join("log").exists());
}

#[test]
fn a_large_input_comes_whole_and_need_not_be_read() {
    let folder = Folder::new()
        .with("big.in", SAMPLE.repeat(50_000))
        .with("log", "");
    for (limit, program, tally) in [
        (AMPLE, &[BINARY][..], "all 1 correct\n"),
        (
            AMPLE,
            &[STAND_IN, "say", "17"],
            "1 of 1 wrong: 1 no output\n",
        ),
        ("0.2", &[STAND_IN, "linger"], "1 of 1 wrong: 1 timed out\n"),
    ] {
        let args = [&["big.in", "--time-limit", limit, "--run"], program].concat();
        folder.cardswap(&args, "").stdout(ends_with(tally));
    }
}

#[test]
fn a_process_left_running_ends_the_runs() {
    let rule = "always=child-holds-both";
    let timed = with_timeouts(&[VERDICT], |folder, limit| {
        let args = [
            "A**/_B*",
            "*_A/**B",
            "--time-limit",
            limit,
            "--run",
            STAND_IN,
            rule,
        ];
        folder.cardswap_with_files(&args, "")
    });
    timed
        .run
        .code(1)
        .stdout(contains(
            "1 of the runs not tried: a process that the program started is still running",
        ))
        .stdout(ends_with("\n1 of 2 wrong: 1 timed out, 1 not tried\n"));
    assert_eq!(log(&timed.folder).len(), 1);
}
