//! `--run`: the next step after a run on one board, when no cause is proven.

mod support;

use support::run::{
    AMPLE, advice_in, assert_starts, on, retry, run, step_of_retry, with_growing_limit,
};
use support::stdout;

/// Case 15, which takes 6 moves.
const SHORT: &str = "A**/_B*";
/// Case 11, which takes 17.
const LONG: &str = "A**/B_*";

const SIX_CELLS: &str = "print the six cells to stderr just after reading them";
const THREE_MARKS: &str = "print three marks to stderr, flush each";
const START_FROM_STDERR: &str = "start from the text on stderr";

fn step_for(bugs: &str) -> String {
    step_of_retry(&retry(SHORT, AMPLE, &[&format!("always={bugs}")]))
}

fn step_of_full_test(rules: &[&str]) -> String {
    advice_in(&run(rules), "next step")
}

/// Asserts one line for each of these, in this order, that holds it.
#[track_caller]
fn assert_lines(step: &str, parts: &[&str]) {
    assert_eq!(step.lines().count(), parts.len(), "{step}");
    for (line, part) in step.lines().zip(parts) {
        assert!(line.contains(part), "no {part:?} in {line:?}");
    }
}

#[test]
fn a_number_too_high_or_negative_is_compared_with_the_drawing() {
    for (board, mistake, verdict) in [
        (SHORT, "depth-first", "too high"),
        (LONG, "depth-limit", "expected 17, got -1"),
    ] {
        let run = retry(board, AMPLE, &[&format!("always=search:{mistake}")]);
        assert!(stdout(&run).contains(verdict), "{}", stdout(&run));
        assert_lines(
            &step_of_retry(&run),
            &[
                SIX_CELLS,
                "the fault is in the reading",
                "If they match, take the step below",
                "its count of moves and the board it came from. Compare with the drawing",
                "the fault is in the goal test or in what is printed",
                "the first drawn board that is missing or has a higher count",
            ],
        );
    }
}

#[test]
fn a_number_too_low_is_followed_back_to_the_start() {
    for bug in ["search:only-a", "print:0"] {
        assert_lines(
            &step_for(bug),
            &[
                SIX_CELLS,
                "the fault is in the reading",
                "If they match, take the step below",
                "back to the start",
                "illegal or miscounted",
                "the fault is in the goal test",
                "takes no board for the goal",
                "the fault is in what is printed",
            ],
        );
    }
}

#[test]
fn other_text_is_a_matter_of_printing_and_never_of_the_search() {
    for text in ["{}.0", "0{}", "ans={}", "  {}", "{} moves", "{}\n{}"] {
        let step = step_for(&format!("print:{text}"));
        assert!(!step.contains("search"), "{step}");
        assert_lines(
            &step,
            &[
                "print the whole number alone",
                "the fault was in the printing",
                "goes round once too often",
            ],
        );
    }
}

#[test]
fn no_answer_is_traced_with_three_marks() {
    assert_lines(
        &step_for("unflushed"),
        &[
            THREE_MARKS,
            "never started, as happens with a huge local array",
            "again and again, the fault is in the reading",
            "the fault is in the search",
            "the fault is in the printing (not flushed, or sent to a file) or in what follows it",
        ],
    );
    for bugs in ["print:None", "abort", "add:0,abort", "flood", "miss-eof"] {
        assert_starts(&step_for(bugs), THREE_MARKS);
    }
    for bugs in ["hang", "add:0,hang", "count:100,hang", "stderr:mark,hang"] {
        with_growing_limit(|limit| {
            let run = retry(SHORT, limit, &[&format!("always={bugs}")]);
            let step = step_of_retry(&run);
            assert!(step.contains("\n- If it passes this time, it is slow."));
            assert_starts(&step, THREE_MARKS);
        });
    }
}

#[test]
fn a_crash_with_text_on_stderr_starts_from_that_text_and_falls_back_on_the_marks() {
    let marks = step_for("abort");
    for bugs in [
        "open:input.txt",
        "stderr:mine.cpp:9: Assertion failed,abort",
    ] {
        let step = step_for(bugs);
        let (first, second) = step.split_once("\nthen: ").unwrap();
        let parts = [
            START_FROM_STDERR,
            "wrong cells put the fault in the reading",
            "names none",
        ];
        assert_lines(first, &parts);
        assert_eq!(second, marks);
    }
}

#[test]
fn a_chosen_exit_code_and_a_child_that_holds_the_output_have_steps_of_their_own() {
    for bugs in ["fail", "exit:9", "stderr:\n,fail"] {
        let step = step_for(bugs);
        assert!(step.contains(&format!("\nthen: {THREE_MARKS}")), "{step}");
        assert_starts(&step, "print a line to stderr before each exit");
    }
    with_growing_limit(|limit| {
        let run = retry(SHORT, limit, &["always=child-holds-both"]);
        assert_starts(&step_of_retry(&run), "make the program wait");
    });
}

#[cfg(windows)]
#[test]
fn a_missing_dll_is_mended_by_linking_statically() {
    let exit_with = |code: u32| format!("print:,exit:{}", code as i32);
    assert_starts(&step_for(&exit_with(0xC000_0135)), "rebuild with -static");
    for fault in [0xC000_0005, 0xC000_00FD] {
        assert_starts(&step_for(&exit_with(fault)), THREE_MARKS);
    }
}

#[test]
fn what_was_printed_counts_before_how_the_run_ended() {
    for printing in ["add:1", "add:-1", "print:{}.0"] {
        let step = step_for(printing);
        for ending in ["fail", "stderr:EOFError,fail", "abort"] {
            assert_eq!(step_for(&format!("{printing},{ending}")), step);
        }
        with_growing_limit(|limit| {
            let run = retry(SHORT, limit, &[&format!("always={printing},hang")]);
            assert_eq!(step_of_retry(&run), step);
        });
    }
}

#[test]
fn the_drawing_is_shown_just_when_the_step_refers_to_it() {
    for (bugs, is_drawn) in [
        ("add:1", true),
        ("add:-1", true),
        ("add:1,abort", true),
        ("print:{}.0", false),
        ("add:0,abort", false),
        ("flood", false),
    ] {
        let rule = on(&[15], bugs);
        for run in [retry(SHORT, AMPLE, &[&rule]), run(&[&rule])] {
            let report = stdout(&run);
            let drawing = "\n\nIt takes 6 moves:\n\nstart       1 A down";
            assert_eq!(report.contains(drawing), is_drawn, "{report}");
            assert_eq!(report.contains("drawn"), is_drawn, "{report}");
        }
    }
}

#[test]
fn the_full_test_gives_the_step_of_a_retry_of_the_board_that_it_shows() {
    for bugs in ["add:1", "print:{}.0", "unflushed", "stderr:IndexError,fail"] {
        // Case 1 fails first, but case 15 is simpler.
        let rules = [&*on(&[1], "exit:9"), &on(&[15], bugs)];
        assert_eq!(step_of_full_test(&rules), step_for(bugs));
    }
}

#[test]
fn the_same_output_from_every_run_is_stated_as_a_fact() {
    let fact = "every run gave the same output; ";
    // 17 is right on some boards.
    for (rules, step) in [
        (&["say", "17"][..], SIX_CELLS),
        (&["say", ""], THREE_MARKS),
        (&["always=search:no-goal"], SIX_CELLS),
    ] {
        assert_starts(&step_of_full_test(rules), &format!("{fact}{step}"));
    }
    for bug in ["print:98", "print:99,fail"] {
        let rules = [&*on(&[120], bug), "always=print:99"];
        assert_starts(&step_of_full_test(&rules), SIX_CELLS);
    }
}

#[test]
fn the_same_crash_in_every_run_is_stated_as_a_fact() {
    let fact = "every run crashed the same way, with ";
    for rule in ["always=open:input.txt", "always=stderr:error {} here,fail"] {
        assert_starts(
            &step_of_full_test(&[rule]),
            &format!("{fact}exit code 1; {START_FROM_STDERR}"),
        );
    }
    if cfg!(unix) {
        assert_starts(
            &step_of_full_test(&["always=stderr:Assertion failed,abort"]),
            &format!("{fact}signal 6 (aborted); {START_FROM_STDERR}"),
        );
    }
    for bug in ["stderr:KeyError,abort", "stderr:IndexError,fail"] {
        let rules = [&*on(&[9], bug), "always=stderr:KeyError,fail"];
        assert_starts(&step_of_full_test(&rules), START_FROM_STDERR);
    }
}
