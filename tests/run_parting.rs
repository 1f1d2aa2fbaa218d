//! `--run`: the marks are kept apart from the rest of stderr, so adding them makes no report worse.

mod support;

use assert_cmd::assert::Assert;
use support::marks::{SHORT, STYLES, assert_holds, marked, straight_marks, writing};
use support::oracle::{CASES, one_line};
use support::run::{
    AMPLE, advice_in, assert_starts, cause_of_retry, inputs_of_run, last_paragraph, on,
    report_without_timing, retry, run, step_of_retry,
};
use support::stdout;

const SUMMARY: &str = "\nmarks, taken out of stderr: ";

/// What the report shows of stderr, up to the marks.
fn stderr_shown(run: &Assert) -> &str {
    let (_, rest) = stdout(run).split_once("\nstderr").unwrap();
    let (shown, _) = rest.split_once("\n\n").unwrap();
    shown.split(SUMMARY).next().unwrap()
}

#[test]
fn the_marks_are_shown_as_their_number_the_first_and_the_last() {
    let run = writing(&format!("mine\n{}yours\n", straight_marks(0)));
    let expected = format!(
        "\nstderr:\n    mine\n    yours{SUMMARY}8, from \"read [A **B*]\" to \"goal [B** A*]\"\n\n"
    );
    assert_holds(stdout(&run), &[&expected]);
    let expected = format!("\nstderr: empty{SUMMARY}only \"read [A **B*]\"\n\n");
    assert_holds(stdout(&writing("read [A **B*]\n")), &[&expected]);

    let run = marked(SHORT, "leaving", "many-marks,stderr:goal [B** A*]\n,add:1");
    let expected = "100002, from \"read [A **B*]\" to \"goal [B** A*]\"\n";
    assert_holds(stdout(&run), &[SUMMARY, expected]);
}

#[test]
fn the_rest_is_shown_as_it_is_without_marks() {
    let trace = format!("ERROR: AddressSanitizer\n{}", "#1 in main\n".repeat(40));
    for bugs in [
        "search:no-goal,stderr:mine\n",
        "search:raises",
        &format!("search:none,stderr:{trace},fail"),
    ] {
        let plain = on(&[13], bugs);
        for marks in ["marks:depth-first", "marks:leaving,many-marks"] {
            let rule = on(&[13], &format!("{marks},{bugs}"));
            assert_eq!(
                stderr_shown(&retry(SHORT, AMPLE, &[&rule])),
                stderr_shown(&retry(SHORT, AMPLE, &[&plain]))
            );
            assert_eq!(stderr_shown(&run(&[&rule])), stderr_shown(&run(&[&plain])));
        }
    }
}

#[test]
fn other_text_however_long_cuts_no_mark() {
    let run = marked(SHORT, "leaving", "chatter,search:from-one");
    assert_holds(&cause_of_retry(&run), &["The search is right."]);
}

#[test]
fn a_retry_with_marks_and_two_other_lines_stays_within_60_lines() {
    let longest = CASES.iter().max_by_key(|case| case.moves).unwrap();
    let longest = one_line(longest.grid);
    let all_boards = &inputs_of_run()[120];
    let two_lines = "stderr:one\ntwo\n";
    // The slips give the longest advice, and the wrong number gives a drawing.
    for slips in ["none", "logger+try-on-entering"] {
        let bugs = format!("slips:{slips},marks:leaving,{two_lines},search:none:1");
        let rules = [
            &*format!("{longest}={bugs}"),
            &format!("always=marks:leaving,{two_lines},search:none"),
        ];
        for boards in [&longest, all_boards] {
            let run = retry(boards, AMPLE, &rules).code(1);
            assert_holds(stdout(&run), &["    one\n    two\n", "It takes"]);
            assert!(stdout(&run).lines().count() <= 60, "{}", stdout(&run));
        }
    }
    // A line end among the cells breaks each mark over two lines.
    let broken = "try [A *\n*B] 0\n".repeat(100);
    assert_eq!(stderr_shown(&writing(&broken)), ": empty");
}

#[test]
fn the_right_number_and_then_an_exit_code_still_lacks_return_0() {
    let run = run(&["always=marks:leaving,search:none,exit:3"]);
    assert_holds(
        &advice_in(&run, "likely cause"),
        &["End main with return 0."],
    );
}

#[test]
fn the_right_number_among_other_text_is_not_a_wrong_count() {
    for style in STYLES {
        let rule = format!("always=marks:{style},print:ans = {{}},search:none");
        assert_eq!(
            step_of_retry(&retry(SHORT, AMPLE, &[&rule])),
            "print the number alone, with nothing before or after it, and retry this board."
        );
    }
}

#[test]
fn the_text_of_a_crash_that_is_glued_to_half_a_mark_is_still_its_text() {
    let overflow = "Exception in thread \"main\" java.lang.StackOverflowError\n";
    for glued in [
        format!("try [A* *B*] 1{overflow}{}", "at Main.dfs\n".repeat(1024)),
        format!("try [A* *B*] 1{overflow}"),
        format!("try [A* {overflow}"),
        "try [A*mine.c:9: index 3 out of bounds for type 'char [3]'\n".into(),
        "try [A* *B*] =====\nERROR: AddressSanitizer\n".into(),
    ] {
        let rule = format!("always=stderr:try [A **B*] 0\n{glued},fail");
        let run = retry(SHORT, AMPLE, &[&rule]);
        let step = step_of_retry(&run);
        assert_starts(&step, "start from the text on stderr");
        assert!(!step.contains("mend the print"), "{step}");
        let first_line = glued.lines().next().unwrap();
        assert_starts(stderr_shown(&run), &format!(":\n    {first_line}"));
    }
    // These are faults of the print, whatever else happens.
    for marks in ["try [A **B*]\n", "try [A **B*] x\ntry [A* *B*] 1\n"] {
        let run = retry(SHORT, AMPLE, &[&format!("always=stderr:{marks},abort")]);
        assert_starts(&step_of_retry(&run), "mend the print");
    }
}

#[test]
fn marks_hide_no_other_text_from_the_note_on_a_right_program() {
    let rules = [&*on(&[15], "marks,stderr:runtime error\n"), "always=marks"];
    let parts = [
        "note: it wrote to stderr, first on case 15: A**/_B*: \"runtime error\"",
        "\nnote: it still prints marks",
    ];
    assert_holds(&report_without_timing(run(&rules)), &parts);
}

/// Asserts this advice without marks, with them, and with a misplaced print.
#[track_caller]
fn assert_advice_stays(test: impl Fn(&[&str]) -> Assert, reading: &str, bugs: &str, advice: &str) {
    for prints in [
        "none",
        "marks:leaving",
        "slips:try-shows-input,marks:leaving",
    ] {
        let rules = [
            &*format!("reads={reading}"),
            &format!("always={prints},{bugs}"),
        ];
        let run = test(&rules).code(1);
        let given = last_paragraph(stdout(&run));
        assert!(given.contains(advice), "{rules:?}: {given}");
    }
}

#[test]
fn advice_that_needs_no_marks_stays_when_they_are_added() {
    for (bugs, advice) in [
        ("print:ans = {},search:none", "print the number alone"),
        ("print:{}.0,search:never-down", "print the number alone"),
        ("search:raises", "start from the text on stderr"),
        (
            "search:none,open:input.txt",
            "start from the text on stderr",
        ),
        ("search:none,exit:9", "before each exit"),
        ("fail", "before each exit"),
    ] {
        assert_advice_stays(|rules| retry(SHORT, AMPLE, rules), "none", bugs, advice);
    }
    for (reading, bugs, advice) in [
        (
            "none",
            "print:{} ,search:none",
            "end each answer with a newline",
        ),
        (
            "one-board",
            "search:none",
            "in one loop, until a read fails",
        ),
    ] {
        assert_advice_stays(
            |rules| retry(support::SAMPLE, AMPLE, rules),
            reading,
            bugs,
            advice,
        );
    }
    for (reading, bugs, advice) in [
        ("none", "search:from-one", "where counting starts"),
        ("none", "search:wraps", "check the column"),
        ("none", "search:only-a", "both at once"),
        ("none", "search:none,exit:3", "return 0"),
        (
            "none",
            "search:none,stderr:EOFError,exit:1",
            "the error shown",
        ),
        (
            "none",
            "print:ans = {},search:none",
            "Print the number alone",
        ),
        ("none", "print: {},search:none", "not %3d"),
        ("none", "search:raises", "every run crashed the same way"),
        ("six-characters", "search:none", "reading the line ends"),
        ("counts", "search:none", "expects a count of boards"),
        (
            "skips-spaces",
            "search:none",
            "Read each row as a whole line",
        ),
        ("once-too-often", "search:none", "reading loop"),
    ] {
        assert_advice_stays(run, reading, bugs, advice);
    }
}

#[test]
fn a_read_print_in_doubt_overrules_no_fingerprint_of_the_reading() {
    let rules = [
        "reads=skips-spaces",
        "always=slips:read-of-numbers,marks,search:none",
    ];
    let parts = [
        "a reading that skips spaces",
        "\nTo be sure, check the read print.",
    ];
    assert_holds(&advice_in(&run(&rules), "likely cause"), &parts);
}
