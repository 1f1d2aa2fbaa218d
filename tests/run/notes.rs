//! `--run` on a program that is right: what else it is given, and the notes that it earns.

use crate::support::Folder;
use crate::support::advice::{READ_ROW, assert_within_limits, last_paragraph};
use crate::support::run::{
    AMPLE, inputs_of_run, log, log_without_timing, on, report_without_timing, run, run_in,
};
use crate::support::stdout;
use crate::support::timeouts::with_timeouts;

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
    let report = report_without_timing(run_in(&folder, AMPLE, &arguments));
    assert_eq!(report, "all 120 correct\n");

    let inputs = inputs_of_run();
    assert_eq!(inputs.len(), 120 + 1 + 120 + 40);
    let runs = inputs
        .iter()
        .map(|input| format!("{arguments:?} {input:?}"));
    assert_eq!(log_without_timing(&folder), Vec::from_iter(runs));
}

#[test]
fn each_failed_style_gets_one_note_and_stops_there() {
    let folder = Folder::new();
    let rules = [
        "many=exit:0",
        "crlf&AB*/_**,AB*/*_*=print:99",
        "stripped=fail",
    ];
    assert_eq!(
        report_without_timing(run_in(&folder, AMPLE, &rules)),
        r#"note: with all the boards in one run, only one answer came
  That is fine if your judge gives one board per run, as the contest does.
  If the sample on your judge has two boards, read and answer the boards in one loop, until a read fails.
  If you already loop, reset the visited set and the queue before each board, and do not exit at the goal.
note: with CRLF line ends: case 2, input "AB*\r\n **\r\n": expected 13, got 99
  Read whole lines, and drop the \r at their end, as the README's read_row does.
note: with the trailing blank stripped: case 1, input "AB\n***\n": crashed: exit code 1
  Read whole lines, and pad each with spaces to three characters, as the README's read_row does.
all 120 correct
"#,
    );
    assert_eq!(log_without_timing(&folder).len(), 120 + 1 + 2 + 1);
}

#[test]
fn a_program_that_reads_its_rows_rightly_is_not_pointed_to_read_row() {
    for (rule, remark) in [
        ("many=exit:0", "only one answer came"),
        ("many=keep-visited", "warning: "),
    ] {
        let report = report_without_timing(run(&[rule]));
        assert!(report.contains(remark), "{report}");
        assert!(!report.contains(READ_ROW), "{report}");
    }
}

/// The first note, when case 15 is slow. Failing the other styles at once saves their runs.
fn first_note(folder: &Folder, slowness: &str) -> String {
    let rules = [
        "crlf=fail",
        "stripped=fail",
        "many=exit:0",
        &on(&[15], slowness),
    ];
    let run = run_in(folder, AMPLE, &rules).success();
    assert!(stdout(&run).ends_with("\nall 120 correct\n"));
    assert_within_limits(stdout(&run));
    stdout(&run).split("\nnote: ").next().unwrap().into()
}

#[test]
fn a_run_over_1_s_gets_a_note_only_if_it_is_slow_again() {
    // Long enough to be the slowest, even if the machine holds up another run for a while.
    let sleep = "sleep:1900";
    let note = first_note(&Folder::new(), sleep);
    let start = "note: the slowest run, case 15: A**/_B*, took ";
    assert!(note.starts_with(start), "{note}");
    for clock in [" s of wall time", "The contest allows 1 s of CPU time"] {
        assert!(note.contains(clock), "{note}");
    }

    let folder = Folder::new();
    let note = first_note(&folder, &format!("once:{sleep}"));
    assert!(note.starts_with("note: with all the boards"), "{note}");
    assert_eq!(log(&folder)[120], log(&folder)[14]);
}

#[test]
fn a_program_that_answers_only_the_last_board_is_not_said_to_answer_the_first() {
    // The first and last answers are the same, so the output cannot tell which one came.
    let rules = [
        "crlf=fail",
        "stripped=fail",
        &on(&[120], "none"),
        "many=print:",
    ];
    let report = report_without_timing(run(&rules));
    let start = "note: with all the boards in one run, only one answer came\n";
    assert!(report.starts_with(start), "{report}");
}

#[test]
fn the_first_line_written_to_stderr_is_quoted() {
    let rules = [
        &*on(&[15], "stderr:\x0b\nruntime error: \x07\nmore\n"),
        &on(&[16], "stderr:later"),
    ];
    let note = r#"note: it wrote to stderr, first on case 15: A**/_B*: "runtime error: \u{7}"
  Mend what that reports, or remove the print."#;
    let report = report_without_timing(run(&rules));
    assert_eq!(report, format!("{note}\nall 120 correct\n"));
}

#[test]
fn a_process_left_running_ends_the_notes() {
    let rule = format!("many&{}", on(&[1], "child-holds-both"));
    let timed = with_timeouts(&["warning: "], |folder, limit| {
        run_in(folder, limit, &[&rule])
    });
    let report = report_without_timing(timed.run);
    let lines = Vec::from_iter(report.lines());
    assert!(lines[0].contains("is still running"), "{report}");
    assert!(
        lines[1].starts_with("warning: ") && lines[1].contains("timed out"),
        "{report}"
    );
    assert!(last_paragraph(&report).contains("\nMake the program wait"));
    assert!(report.ends_with("\nall 120 correct, but wrong on many boards at once\n"));
    assert_eq!(log_without_timing(&timed.folder).len(), 120 + 1);
}
