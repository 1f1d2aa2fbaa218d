//! `--run`: the next step after a run on several boards, in a retry and in the warning.

mod support;

use predicates::str::{contains, ends_with};
use support::marks::assert_holds;
use support::oracle::{CASES, answers};
use support::run::{
    AMPLE, assert_starts, cause_of_retry, inputs_of_run, last_paragraph, log, on,
    report_without_timing, retry, run, step_of_retry,
};
use support::timeouts::retry_timing_out;
use support::{Folder, SAMPLE, STAND_IN, stdout};

/// Failing the other styles at once saves their runs.
const NO_OTHER_STYLES: [&str; 2] = ["crlf=fail", "stripped=fail"];

fn step_on_sample(rules: &[&str]) -> String {
    step_of_retry(&retry(SAMPLE, AMPLE, rules))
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
        let step_alone = step_of_retry(&retry("A_B/***", AMPLE, &[&rule]));
        let run = retry(SAMPLE, AMPLE, &[&rule]);
        assert_eq!(
            step_of_retry(&run),
            format!("case 2 fails alone too; {step_alone}")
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
        let advice =
            " is right alone; the answers are not one to a line; end each answer with a newline";
        assert!(step.contains(advice), "{rules:?}: {step}");
    }
}

#[test]
fn a_program_that_gives_only_one_answer_needs_a_loop() {
    let start = "case 2 is right alone; only one answer came, \
        so read and answer the boards in one loop, until a read fails.";
    assert_starts(&step_on_sample(&["reads=one-board"]), start);
    let last_only = step_on_sample(&["many&*_A/**B=print:"]);
    assert_starts(&last_only, &start.replace("case 2", "case 1"));
    // Its missing newline does no harm yet.
    assert_starts(
        &step_on_sample(&["reads=one-board", "always=print:{}"]),
        start,
    );
}

#[test]
fn a_program_that_is_right_but_slow_needs_more_time() {
    let boards = SAMPLE.repeat(5000);
    let step = step_of_retry(&retry_timing_out(&boards, &["always=sleep:10"]));
    let advice =
        " is right alone; time ran out with no wrong answer. To allow more time, put --time-limit";
    assert!(step.contains(advice), "{step}");
    assert!(step.contains("much more time too: print this mark"));

    let step = step_of_retry(&retry_timing_out(SAMPLE, &["many=marks,hang"]));
    assert!(step.contains(advice), "{step}");
    assert!(step.contains("too: the read marks match the input up to case 1"));

    let run = retry_timing_out(SAMPLE, &["many&A_B/***=add:1,hang"]);
    assert_starts(
        &step_of_retry(&run),
        "case 2 is right alone; print this mark",
    );
}

#[test]
fn anything_else_gets_the_read_mark_alone() {
    let expected = "\
case 2 is right alone; print this mark to stderr for every board, flush it, and retry. cardswap will check each.
    read [* A**B]     the six cells, just after reading them";
    for rule in [
        "always=keep-visited",
        "reads=out-of-step",
        "many&A_B/***=abort",
    ] {
        assert_eq!(step_on_sample(&[rule]), expected);
    }
}

fn cause_on(boards: &str, rules: &[&str]) -> String {
    cause_of_retry(&retry(boards, AMPLE, rules))
}

#[test]
fn the_first_read_that_differs_is_named_even_before_the_first_wrong_answer() {
    // Misread as AB_/***, case 2 still gets its 12.
    let boards = "A B\n***\n AB\n***\n A*\n*B*\n";
    assert_starts(
        &cause_on(boards, &["reads=skips-between-boards", "always=marks"]),
        "case 3 is right alone; the input of case 2 is [ AB***], but its mark says \"read [AB ***]\".",
    );
    let cause = cause_on(SAMPLE, &["reads=out-of-step", "always=marks"]);
    assert!(cause.contains(r#"case 2 is [A B***], but its mark says "read [\nA \n**]""#));
}

#[test]
fn the_first_case_with_no_read_is_named() {
    let missing = "up to case 1, and case 2, [A B***], has none.\n";
    let cause = cause_on(SAMPLE, &["reads=one-board", "always=marks"]);
    assert_holds(&cause, &[missing, "The reading stops too early"]);

    // After a crash, that is no proof.
    for (bugs, advice) in [
        ("exit:1", "Look at the test of the reading loop"),
        ("abort", "Before each board, reset"),
    ] {
        let step = step_on_sample(&[&format!("many=marks,{bugs}"), "always=marks"]);
        assert_holds(&step, &[&format!("{missing}{advice}")]);
    }
    let step = step_on_sample(&["many=marks,search:raises", "always=marks"]);
    assert_holds(&step, &["start from the text on stderr", missing]);
}

#[test]
fn a_read_print_is_questioned_on_many_boards_too() {
    let step = step_on_sample(&["always=slips:read-in-row-loop,marks,keep-visited"]);
    assert_holds(&step, &["check the read print", "loop over the rows"]);
    let step = step_on_sample(&["always=slips:logger,marks,keep-visited"]);
    assert_holds(&step, &["should start its line", "Something is kept"]);

    // The print stands before the loop over the boards.
    let step = step_on_sample(&["*_A/**B=marks,keep-visited", "always=keep-visited"]);
    let parts = [
        "More answers came than read marks",
        "If the print is right, ",
        "stops too early",
    ];
    assert_holds(&step, &parts);
}

#[test]
fn reads_that_all_match_leave_something_kept_or_a_print_outside_the_loop() {
    let matching = "is right alone; the read marks match the input up to case 2";
    for rule in [
        "always=marks,keep-visited",
        "always=marks:leaving,keep-visited",
    ] {
        let cause = cause_on(SAMPLE, &[rule]);
        assert_starts(&cause, &format!("case 2 {matching}.\nSomething is kept"));
    }
    assert_starts(
        &cause_on(SAMPLE, &["many&*_A/**B=marks,print:", "always=marks"]),
        &format!("case 1 {matching}, but only one answer came.\nPrint inside the loop"),
    );
}

#[test]
fn reads_that_are_cut_short_or_malformed_prove_nothing() {
    let step = step_on_sample(&["always=marks,many-marks,keep-visited"]);
    assert_starts(
        &step,
        "case 2 is right alone; stderr was cut short; the read marks match the input up to case 1.\nPrint only the read mark",
    );
    let step = step_on_sample(&["always=stderr:read [* A**B] ok\n,keep-visited"]);
    assert!(step.contains("mend the print that gave"), "{step}");
}

#[test]
fn a_cut_stderr_is_named_before_what_the_marks_that_are_left_show() {
    let cut = "is right alone; stderr was cut short; ";
    let rules = [
        "A_B/***=marks,many-marks,keep-visited",
        "always=marks,keep-visited",
    ];
    assert_holds(&cause_on(SAMPLE, &rules), &[cut, "Something is kept"]);
    let rules = [
        "reads=out-of-step",
        "*_A/**B=marks",
        "many=marks,many-marks",
    ];
    assert_holds(&cause_on(SAMPLE, &rules), &[cut, "the input of case 2"]);

    let step = step_of_retry(&retry_timing_out(SAMPLE, &["many=marks,many-marks,hang"]));
    assert_holds(&step, &[cut, "--time-limit", "Print only the read mark"]);
    assert!(!step.contains("reset"), "{step}");
}

#[test]
fn after_a_crash_that_lost_the_answers_the_last_board_read_is_run_alone_too() {
    let rules = [
        "many&*_A/**B=marks,print:",
        "A_B/***=marks:leaving,search:small-array",
    ];
    assert_starts(
        &step_on_sample(&rules),
        "case 2 fails alone too; look at what runs after the last mark",
    );
}

#[test]
fn no_board_is_run_alone_while_a_process_is_left() {
    let run = retry_timing_out(SAMPLE, &["A_B/***=child-holds-both"]);
    assert_starts(&step_of_retry(&run), "make the program wait");
}

#[test]
fn going_wrong_on_many_boards_is_a_warning_with_the_step_of_a_retry() {
    let all_boards = &inputs_of_run()[120];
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
        let step = step_of_retry(&retry(all_boards, AMPLE, &[&rule]));
        // A rule is no plain word, so the command is described.
        let expected = format!(
            "with all the boards in one run: {what}; a judge that gives many can reject this\n\
             To see the failure: put - before --run, and pipe cardswap --all into that command\n\n\
             next step: {step}\n\n\
             all 120 correct\n"
        );
        assert_eq!(warning, expected);
    }
}

#[test]
fn a_warning_that_shows_a_failure_keeps_the_report_within_60_lines() {
    // Case 10 has a long drawing. It is right in its first run, and never again.
    let lines = "\n".repeat(50);
    let rule = on(
        &[10],
        &format!("later:stderr:{lines}LAST,later:print:99{lines}"),
    );
    let run = run(&[&NO_OTHER_STYLES[..], &[&rule]].concat()).success();
    let report = stdout(&run);
    assert!(report.contains("case 10 fails alone too"), "{report}");
    assert!(report.contains("\n    LAST\n"), "{report}");
    assert_eq!(report.lines().count(), 60, "{report}");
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
    let step = last_paragraph(stdout(&warned)).replace("next step: ", "");

    let boards = folder.cardswap(&["--all"], "");
    folder
        .cardswap(&[&["-"], &args[..]].concat(), stdout(&boards))
        .code(1)
        .stdout(contains("case 2: AB*/_**: expected 13, got -1"))
        .stdout(ends_with(format!(
            "<stdin>, {step}\n\n1 of 1 wrong: 1 too low\n"
        )));
}
