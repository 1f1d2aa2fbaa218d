//! The next step after a run on several boards, in a retry and in the warning.

use crate::support::advice::*;
use crate::support::oracle::{CASES, answers};
use crate::support::run::{AMPLE, log, on, report_without_timing, retry, run};
use crate::support::timeouts::{STILL_RUNNING, retry_timing_out};
use crate::support::{Folder, SAMPLE, STAND_IN, stdout};
use predicates::str::{contains, ends_with};

/// Failing the other styles at once saves their runs.
const NO_OTHER_STYLES: [&str; 2] = ["crlf=fail", "stripped=fail"];
const BETWEEN: [&str; 3] = [READING_LOOP, BETWEEN_BOARDS, RESET];

fn step_on_sample(rules: &[&str]) -> String {
    step_in(&retry(SAMPLE, AMPLE, rules))
}

#[test]
fn the_first_wrong_board_is_run_alone_once() {
    let boards = "* A\n**B\nA B\n***\nA**\n B*\n";
    // With no wrong answer, it is the first board that has no answer, or else the last.
    for (rule, alone) in [
        ("A_B/***,A**/_B*=add:1", "A B\n***\n"),
        ("A_B/***=abort", "A B\n***\n"),
        ("many&A**/_B*=exit:1", "A**\n B*\n"),
    ] {
        let folder = Folder::new();
        let args = ["-", "--time-limit", AMPLE, "--run", STAND_IN, rule];
        folder.cardswap(&args, boards).code(1);
        let runs = [boards, alone].map(|input| format!("[{rule:?}] {input:?}"));
        assert_eq!(log(&folder), runs);
    }
}

#[test]
fn a_board_that_fails_alone_too_is_shown_and_gets_the_step_of_that_run() {
    for (bugs, shown) in [
        ("add:1", "    13\nstderr: empty\n\nIt takes 12 moves:"),
        (
            "stderr:IndexError,fail",
            "stdout: empty\nstderr:\n    Index",
        ),
    ] {
        let rule = format!("A_B/***={bugs}");
        let step_alone = step_in(&retry("A_B/***", AMPLE, &[&rule]));
        let run = retry(SAMPLE, AMPLE, &[&rule]);
        let (finding, _) = step_alone.split_once('.').unwrap();
        assert_holds(
            &step_in(&run),
            &[finding, "Case 2 fails alone too.", ASK_FOR_MARKS],
        );
        let (_, alone) = stdout(&run).split_once("\nStart with case 2.").unwrap();
        assert!(alone.contains(shown), "{alone}");
    }
}

#[test]
fn answers_that_are_not_one_to_a_line_need_a_newline() {
    for rules in [
        &["always=print:{}"][..],
        &["always=print:{} "],
        &["always=print:{}\n\x0b"],
        &["always=print:{}\n\n"],
        &["A_B/***=print:-1", "always=print:{}"],
    ] {
        let step = step_on_sample(rules);
        let finding = "the answers are not one to a line.";
        assert_holds(
            &step,
            &[finding, "is right alone.\nEnd each answer with a newline"],
        );
    }
}

#[test]
fn a_wrong_number_that_starts_with_the_answer_is_no_proof_of_a_missing_newline() {
    let or_newline = [&BETWEEN[..], &[NEWLINE]].concat();
    // The answers are 6, 17 and 12.
    let boards = format!("A *\n*B*\n{SAMPLE}");
    for (rules, places) in [
        (&["many=print:65535\n"][..], &BETWEEN[..]),
        (&["many=print:6.5\n"], &BETWEEN),
        // The digits are right, but not the numbers.
        (
            &["many&A_*/*B*=print:61\n", "many&*_A/**B=print:7\n"],
            &BETWEEN,
        ),
        // With too few lines, one may hold two answers.
        (&["many&A_B/***=print:13", "always=print:{}"], &or_newline),
        (&["many&A_B/***=print:-1", "always=print:{}"], &or_newline),
        (&["*_A/**B=print:{}", "many&A_B/***=add:1"], &or_newline),
    ] {
        let step = step_in(&retry(&boards, AMPLE, rules));
        assert_starts(&step, "it goes wrong on many boards in one run.");
        assert_places(&step, places);
    }
}

#[test]
fn the_warning_also_lists_a_newline_that_may_be_missing() {
    let wrong_among_many = format!("many&{}", on(&[2], "print:99"));
    let rules = [&*wrong_among_many, "always=print:{}"];
    let report = report_without_timing(run(&[&NO_OTHER_STYLES[..], &rules].concat()));
    let or_newline = [&BETWEEN[..], &[NEWLINE]].concat();
    assert_places(last_paragraph(&report), &or_newline);
}

#[test]
fn an_answer_too_many_is_not_told_to_add_a_newline() {
    let step = step_on_sample(&["many&A_B/***=print:{}\n-1\n"]);
    assert_places(&step, &BETWEEN);
}

#[test]
fn right_answers_before_a_crash_are_not_told_to_add_a_newline() {
    let step = step_on_sample(&["many&A_B/***=exit:9"]);
    assert_places(&step, &[&[EXIT_CODE], &BETWEEN[..]].concat());
}

#[test]
fn a_program_that_gives_only_one_answer_needs_a_loop() {
    for (rules, case) in [
        (&["reads=one-board"][..], 2),
        (&["many&*_A/**B=print:"], 1),
        // Its missing newline does no harm yet.
        (&["reads=one-board", "always=print:{}"], 2),
    ] {
        let step = step_on_sample(rules);
        assert_starts(
            &step,
            &format!("only one answer came. Case {case} is right alone."),
        );
        assert_places(&step, &BETWEEN);
    }
}

#[test]
fn a_program_that_is_right_but_slow_needs_more_time() {
    let boards = SAMPLE.repeat(5000);
    let step = step_in(&retry_timing_out(&boards, &["always=sleep:10"]));
    assert_starts(&step, "time ran out with no wrong answer.");
    assert_places(
        &step,
        &[&[MORE_TIME], &BETWEEN[..], &[LATER_BOARD]].concat(),
    );

    let run = retry_timing_out(SAMPLE, &["many&A_B/***=add:1,hang"]);
    assert_places(&step_in(&run), &BETWEEN);
}

#[test]
fn a_board_that_is_right_alone_points_between_the_boards_with_or_without_marks() {
    let boards = "A B\n***\n A*\n*B*\n";
    for (rule, fault) in [
        ("always=keep-visited", "reset the visited set"),
        ("always=marks:leaving,keep-visited", "reset the visited set"),
        ("reads=out-of-step", "Leave none unread"),
        ("reads=skips-between-boards", "as cin >> ws"),
        ("many&_A*/*B*=abort", "reset the visited set, the queue"),
    ] {
        let step = step_in(&retry(boards, AMPLE, &[rule]));
        let finding = "it goes wrong on many boards in one run. Case 2 is right alone.";
        assert_holds(&step, &[finding, fault]);
        assert_places(&step, &BETWEEN);
    }
}

#[test]
fn a_crash_that_lost_the_answers_may_come_from_a_later_board() {
    let step = step_on_sample(&["many&*_A/**B=print:", "A_B/***=search:raises"]);
    assert_holds(&step, &["Case 1 is right alone."]);
    assert_places(
        &step,
        &[&[CRASH_TEXT], &BETWEEN[..], &[LATER_BOARD]].concat(),
    );
}

#[test]
fn no_board_is_run_alone_while_a_process_is_left() {
    let run = retry_timing_out(SAMPLE, &["A_B/***=child-holds-both"]);
    assert_holds(&step_in(&run), &["\nMake the program wait"]);
    run.stdout(contains(format!("\nStopped: {STILL_RUNNING}")));
}

#[test]
fn going_wrong_on_many_boards_is_a_warning_that_the_last_line_repeats() {
    let run_together = answers(&CASES).replace('\n', "");
    let among_many = |number, bug| format!("many&{}", on(&[number], bug));
    for (rule, what) in [
        (
            "always=keep-visited".into(),
            "case 2: AB*/_**: expected 13, got -1",
        ),
        (
            "always=print:{}".into(),
            &*format!("case 1: AB_/***: expected 12, got \"{run_together:.24}\"..."),
        ),
        (
            among_many(15, "add:12,fail"),
            "case 15: A**/_B*: expected 6, got 18",
        ),
        (
            among_many(1, "add:1"),
            "case 1: AB_/***: expected 12, got 13",
        ),
        (among_many(14, "exit:0"), "case 15: A**/_B*: no output"),
        (
            among_many(1, "print:{}\n\n"),
            "case 2: AB*/_**: wrong format: expected 13, got an empty line",
        ),
        (
            among_many(120, "print:{}\n0\n"),
            r#"case 120: ***/_BA: extra output: "\n0" after the right answer"#,
        ),
        (among_many(15, "exit:4"), "crashed: exit code 4"),
    ] {
        let report = report_without_timing(run(&[&NO_OTHER_STYLES[..], &[&rule]].concat()));
        let (_notes, warning) = report.split_once("\nwarning: ").unwrap();
        // A rule is no plain word, so the command is described.
        let start = format!(
            "with all the boards in one run: {what}\n\
             A judge that gives many can reject this.\n\
             To see the failure: put - before --run, and pipe cardswap --all into that command\n\n\
             next step: "
        );
        assert_starts(warning, &start);
        assert_holds(last_paragraph(warning), &["Each board is right alone."]);
        assert_within_limits(last_paragraph(warning));
        let last_line = "all 120 correct, but wrong on many boards at once";
        assert_eq!(warning.lines().last(), Some(last_line));
    }
}

#[test]
fn the_warning_gives_a_command_that_shows_the_failure() {
    let folder = Folder::new().with_program("mine", STAND_IN);
    let args = ["--time-limit", AMPLE, "--run", "./mine", "keep-visited"];
    let command = format!(": cardswap --all | cardswap - {}\n", args.join(" "));
    let warned = folder
        .cardswap(&args, "")
        .success()
        .stdout(contains(command));
    assert_places(last_paragraph(stdout(&warned)), &BETWEEN);

    let boards = folder.cardswap(&["--all"], "");
    folder
        .cardswap(&[&["-"], &args[..]].concat(), stdout(&boards))
        .code(1)
        .stdout(contains("case 2: AB*/_**: expected 13, got -1"))
        .stdout(ends_with("\n1 of 1 wrong: 1 too low\n"));
}
