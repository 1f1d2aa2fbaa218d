//! The next step after a run on one board, when no cause is proven.

use crate::support::advice::*;
use crate::support::run::{AMPLE, on, retry, run};
use crate::support::timeouts::retry_timing_out;
use crate::support::{SAMPLE, stdout};

/// Case 15, which takes 6 moves.
const SHORT: &str = "A**/_B*";
/// Case 11, which takes 17.
const LONG: &str = "A**/B_*";

fn step_for(bugs: &str) -> String {
    step_in(&retry(SHORT, AMPLE, &[&format!("always={bugs}")]))
}

fn step_of_full_test(rules: &[&str]) -> String {
    step_in(&run(rules))
}

#[test]
fn the_marks_are_shown_with_the_cells_of_the_board() {
    let expected = "\
the run has no marks to show where it goes wrong. Check these, in order:
  1. How a row is read. Read whole lines. Do not trim a row or the input. cin >>, %s, scanf(\" %c\"), next() and split()
     can skip the blank. A bare %c or getchar can take a line end for a cell. To be safe, use the README's read_row.
  2. Print these three marks to stderr, flush each, and retry this board. cardswap will check them.
         read [A** B*]     the six cells, just after reading them
         try [A** B*] 0    a board and its count of moves, just before the loop over its moves
         goal [B** A*]     the board, where the goal test succeeds
     The README has prints to paste. Each mark needs its own line. If no mark appears, save and rebuild. Remove every
     freopen, and any read of a count before the board. Then check what runs before the read print: the call of main,
     any return, the reading loop, how a row is stored, how A, B and the blank are found, and any huge local array.";
    assert_eq!(step_for("add:1"), expected);
    let step = step_in(&retry(LONG, AMPLE, &["always=search:depth-limit"]));
    assert!(step.contains("\n         try [A**B *] 0 "), "{step}");
}

#[test]
fn a_wrong_number_no_answer_a_crash_and_a_timeout_all_get_the_marks() {
    let marks = step_for("add:1");
    for bugs in [
        "search:only-a",
        "print:-1",
        "print:None",
        "abort",
        "print:Case 1: ,abort",
        "flood",
        "slips:logger,marks:leaving,search:none:1",
    ] {
        assert_eq!(step_for(bugs), marks, "{bugs}");
    }
    let run = retry_timing_out(SHORT, &["always=print:Enter 2 rows:,stderr:mine,hang"]);
    assert_eq!(step_in(&run), marks);

    let hint = "\nWith no output, remove any freopen. An except or catch may be hiding an error, so make it print the error to stderr.\nCheck";
    assert_eq!(
        step_for("buffered,exit:0"),
        marks.replacen(" Check", hint, 1)
    );
}

#[test]
fn a_read_that_skips_the_blank_is_named_before_the_marks_though_it_leaves_no_fingerprint() {
    let reading = "reads=skips-spaces-into-zeros";
    for rules in [&[reading][..], &[reading, "always=abort"]] {
        for run in [
            run(rules),
            retry(SHORT, AMPLE, rules),
            retry(SAMPLE, AMPLE, rules),
        ] {
            let step = step_in(&run);
            assert_holds(&step, &["has no marks", "cin >>", READ_ROW, ASK_FOR_MARKS]);
        }
    }
}

#[test]
fn other_text_after_a_normal_end_is_a_matter_of_printing() {
    for text in ["{}.0", "0{}", "ans={}", "  {}", "{} moves", "0\n{}"] {
        let step = step_for(&format!("print:{text}"));
        assert_places(
            &step,
            &[NUMBER_ALONE, READING_LOOP, WHOLE_LINES, ASK_FOR_MARKS],
        );
    }
}

#[test]
fn a_crash_with_text_on_stderr_starts_from_that_text() {
    for bugs in [
        "open:input.txt",
        "stderr:mine.cpp:9: Assertion failed,abort",
        "print:Case 1: ,stderr:IndexError,fail",
    ] {
        let step = step_for(bugs);
        assert_places(&step, &[CRASH_TEXT, WHOLE_LINES, ASK_FOR_MARKS]);
        assert_holds(&step, &["SyntaxError or a missing Java class"]);
    }
}

#[test]
fn a_chosen_exit_code_points_to_each_exit() {
    for bugs in ["fail", "print:,exit:9", "stderr:\n\x0b,fail"] {
        assert_places(&step_for(bugs), &[EXIT_CODE, WHOLE_LINES, ASK_FOR_MARKS]);
    }
}

#[cfg(windows)]
#[test]
fn a_missing_or_wrong_dll_is_mended_by_linking_statically() {
    let exit_with = |code: u32| format!("print:,exit:{}", code as i32);
    for (code, name) in [
        (0xC000_0135, "was not found"),
        (0xC000_0139, "libstdc++-6.dll"),
        (0xC000_007B, "32-bit"),
    ] {
        let run = retry(SHORT, AMPLE, &[&format!("always={}", exit_with(code))]);
        assert!(stdout(&run).contains(name), "{}", stdout(&run));
        assert_holds(&step_in(&run), &["\nRebuild with -static"]);
    }
    for fault in [0xC000_0005, 0xC000_00FD] {
        assert_eq!(step_for(&exit_with(fault)), step_for("add:1"));
    }
}

#[test]
fn the_drawing_is_shown_just_for_a_wrong_number() {
    for (bugs, is_drawn) in [
        ("add:1", true),
        ("add:-1", true),
        ("add:1,abort", true),
        ("print:{}.0", false),
        ("add:0,abort", false),
        ("flood", false),
    ] {
        let run = retry(SHORT, AMPLE, &[&on(&[15], bugs)]);
        let report = stdout(&run);
        let drawing = "\n\nIt takes 6 moves:\n\nstart       1 A down";
        assert_eq!(report.contains(drawing), is_drawn, "{report}");
    }
}

#[test]
fn over_ten_lines_before_a_timeout_are_endless_output_and_no_wrong_number() {
    for (lines, is_drawn) in [(10, true), (11, false)] {
        let rule = format!("always=print:7{},hang", "\n".repeat(lines));
        let run = retry_timing_out(SHORT, &[&rule]);
        let report = stdout(&run);
        assert_eq!(report.contains("It takes 6 moves"), is_drawn, "{report}");
    }
}

#[test]
fn the_full_test_gives_the_step_of_a_retry_of_the_board_that_it_shows() {
    for bugs in [
        "add:1",
        "print:{}.0",
        "buffered,exit:0",
        "stderr:IndexError,fail",
    ] {
        // Case 1 fails first, but case 15 is simpler.
        let rules = [&*on(&[1], "exit:9"), &on(&[15], bugs)];
        assert_eq!(step_of_full_test(&rules), step_for(bugs));
    }
}

#[test]
fn the_same_output_from_every_run_is_stated_as_a_fact() {
    let fact = "Every run gave the same output.";
    // 17 is right on some boards.
    for rules in [&["say", "17"][..], &["say", ""], &["always=search:no-goal"]] {
        assert_holds(&step_of_full_test(rules), &[fact, ASK_FOR_MARKS]);
    }
    for bug in ["print:98", "print:99,fail"] {
        let step = step_of_full_test(&[&on(&[120], bug), "always=print:99"]);
        assert!(!step.contains("Every run"), "{step}");
    }
}

#[test]
fn the_same_exit_code_or_signal_in_every_run_is_stated_as_a_fact() {
    let fact = "Every run crashed with ";
    // These crashes are at different lines, and nothing more is claimed of them.
    let step = step_of_full_test(&["always=stderr:ERROR\nmine.c:{}\nABORTING,fail"]);
    assert_holds(&step, &[fact, "exit code 1.", CRASH_TEXT]);
    assert!(!step.contains("same"), "{step}");
    if cfg!(unix) {
        let step = step_of_full_test(&["always=stderr:Assertion failed,abort"]);
        assert_holds(&step, &[fact, "signal 6 (aborted).", CRASH_TEXT]);
    }
    let step = step_of_full_test(&[&on(&[9], "abort"), "always=fail"]);
    assert!(!step.contains("Every run"), "{step}");
}
