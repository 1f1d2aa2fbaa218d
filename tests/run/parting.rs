//! The marks are kept apart from the rest of stderr, so adding them makes no report worse.

use crate::support::advice::*;
use crate::support::marks::{SHORT, marked, straight_marks, writing};
use crate::support::run::{AMPLE, on, report_without_timing, retry, run};
use crate::support::stdout;
use assert_cmd::assert::Assert;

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
        }
    }
}

#[test]
fn other_text_however_long_cuts_no_mark() {
    let run = marked(SHORT, "leaving", "chatter,search:from-one");
    assert_holds(&cause_in(&run), &["which is the fewest."]);
}

#[test]
fn a_line_end_among_the_cells_does_not_end_a_mark() {
    let broken = "try [A *\n*B] 0\n".repeat(100);
    assert_eq!(stderr_shown(&writing(&broken)), ": empty");
}

#[test]
fn all_but_a_whole_line_in_the_form_of_a_mark_is_shown_as_the_programs_own_text() {
    let too_long = format!("read [{}]\n", "*".repeat(300));
    for text in [
        "entry [A] visited\n",
        "[main:31] read [A **B*]\n",
        "try [A **B*]\n",
        "try [A **B*] 3.0\n",
        "goal [B** A*] 6\n",
        "try [A* *B*] 1Exception in thread \"main\"\n",
        "try [A **B*] 1",
        "goal [B*",
        &too_long,
    ] {
        let rule = format!("always=stderr:{text}");
        let run = retry(SHORT, AMPLE, &[&rule]).success();
        assert_eq!(stderr_shown(&run), format!(":\n    {}", text.trim_end()));
        assert!(!stdout(&run).contains(SUMMARY), "{text}");
    }
}

#[test]
fn a_mark_must_start_its_line_even_if_the_line_comes_in_pieces() {
    let start = "x".repeat(300);
    let rule = format!("always=stderr:{start},sleep:100,stderr:read [A **B*]\n");
    let run = retry(SHORT, AMPLE, &[&rule]);
    assert_eq!(stderr_shown(&run), format!(":\n    {start}read [A **B*]"));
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

#[test]
fn a_proven_cause_stays_when_marks_are_added_even_with_a_misplaced_print() {
    for (reading, bugs, advice) in [
        ("none", "search:wraps", "check the column"),
        ("none", "search:none,exit:3", "End main with return 0."),
        (
            "none",
            "print:ans = {},search:none",
            "Print the number alone",
        ),
        ("six-characters", "search:none", "on one line"),
    ] {
        let rules = [
            &*format!("reads={reading}"),
            &format!("always=slips:try-shows-input,marks:leaving,{bugs}"),
        ];
        assert_holds(&cause_in(&run(&rules)), &[advice]);
    }
}
