//! `--run` on a program that is right: what else it is given, and the notes that it earns.

mod support;

use predicates::str::{contains, ends_with};
use support::run::{AMPLE, inputs_of_run, log, on, run, run_in};
use support::{Folder, STAND_IN, stdout};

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

#[test]
fn each_failed_style_gets_one_note_and_stops_there() {
    let folder = Folder::new();
    let rules = [
        "many=exit:0",
        "crlf&AB*/_**,AB*/*_*=print:99",
        "stripped=fail",
    ];
    run_in(&folder, AMPLE, &rules).success().stdout(
        r#"note: with all the boards in one run: only case 1 was answered; a judge that gives one board per run, as the contest does, accepts that; a judge that gives many, and so has two boards in its sample, does not; for that one, read boards until the end of the input, and start each afresh
note: with CRLF line ends: case 2, input "AB*\r\n **\r\n": expected 13, got 99; read whole lines, and drop the \r at their end
note: with the trailing blank stripped: case 1, input "AB\n***\n": crashed: exit code 1; read whole lines, and pad each with spaces to three characters
all 120 correct
"#,
    );
    assert_eq!(log(&folder).len(), 120 + 1 + 2 + 1);
}

/// The first note. Failing the other styles at once saves their runs.
fn first_note(folder: &Folder, time_limit: &str, rules: &[&str]) -> String {
    let rules = [&["crlf=fail", "stripped=fail"], rules].concat();
    let run = run_in(folder, time_limit, &rules).success();
    assert!(stdout(&run).ends_with("\nall 120 correct\n"));
    stdout(&run).lines().next().unwrap().into()
}

#[test]
fn going_wrong_on_many_boards_is_a_warning_directly_above_the_last_line() {
    let among_many = |number, bug| format!("many&{}", on(&[number], bug));
    for (rule, what) in [
        (
            "always=keep-visited".into(),
            "case 2: AB*/_**: expected 13, got -1",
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
        let run = run(&["crlf=fail", "stripped=fail", &rule]).success();
        let [_crlf, _stripped, warning, "all 120 correct"] =
            Vec::from_iter(stdout(&run).lines())[..]
        else {
            panic!("{}", stdout(&run))
        };
        let start = format!("warning: with all the boards in one run: {what}; ");
        assert!(warning.starts_with(&start), "{warning}");
        // A rule is no plain word.
        let end = ": put - before --run, and pipe cardswap --all into that command";
        assert!(warning.ends_with(end), "{warning}");
    }
}

#[test]
fn the_warning_ends_with_a_command_that_shows_the_failure() {
    let folder = Folder::new().with_program("mine", STAND_IN);
    let args = ["--time-limit", AMPLE, "--run", "./mine", "keep-visited"];
    let command = format!(": cardswap --all | cardswap - {}", args.join(" "));
    folder
        .cardswap(&args, "")
        .success()
        .stdout(ends_with(format!("{command}\nall 120 correct\n")));

    let boards = folder.cardswap(&["--all"], "");
    folder
        .cardswap(&[&["-"], &args[..]].concat(), stdout(&boards))
        .code(1)
        .stdout(contains("case 2: AB*/_**: expected 13, got -1"));
}

#[test]
fn a_run_over_1_s_gets_a_note_only_if_it_is_slow_again() {
    let note = first_note(&Folder::new(), AMPLE, &[&on(&[15], "slow")]);
    assert!(
        note.starts_with("note: the slowest run, case 15: A**/_B*, took "),
        "{note}"
    );
    for clock in [" s of wall time", "the contest allows 1 s of CPU time"] {
        assert!(note.contains(clock), "{note}");
    }

    let folder = Folder::new();
    let note = first_note(&folder, AMPLE, &[&on(&[15], "once:slow")]);
    assert!(note.starts_with("note: with CRLF"), "{note}");
    assert_eq!(log(&folder)[120], log(&folder)[14]);
}

#[test]
fn the_first_line_written_to_stderr_is_quoted() {
    let rules = [
        &*on(&[15], "stderr:\nruntime error: \x07\nmore\n"),
        &on(&[16], "stderr:later"),
    ];
    let note = r#"note: it wrote to stderr, first on case 15: A**/_B*: "runtime error: \u{7}"; mend what that reports, or remove the print"#;
    run(&rules)
        .success()
        .stdout(format!("{note}\nall 120 correct\n"));
}

#[test]
fn a_process_left_running_ends_the_notes() {
    let folder = Folder::new();
    let rule = format!("many&{}", on(&[1], "child-holds-both"));
    let run = run_in(&folder, "3", &[&rule]).success();
    let lines = Vec::from_iter(stdout(&run).lines());
    assert!(lines[0].contains("is still running"), "{lines:?}");
    assert!(
        lines[1].starts_with("warning: ") && lines[1].contains("timed out"),
        "{lines:?}"
    );
    assert_eq!(lines[2..], ["all 120 correct"]);
    assert_eq!(log(&folder).len(), 120 + 1);
}
