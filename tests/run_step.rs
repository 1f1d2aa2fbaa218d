//! `--run`: the next step after a run on one board, when no cause is proven.

mod support;

use support::run::{AMPLE, advice_in, assert_starts, on, retry, run, step_of_retry};
use support::stdout;
use support::timeouts::retry_timing_out;

/// Case 15, which takes 6 moves.
const SHORT: &str = "A**/_B*";
/// Case 11, which takes 17.
const LONG: &str = "A**/B_*";

const THREE_MARKS: &str = "print these three marks to stderr, flush each";
const START_FROM_STDERR: &str = "start from the text on stderr";

fn step_for(bugs: &str) -> String {
    step_of_retry(&retry(SHORT, AMPLE, &[&format!("always={bugs}")]))
}

fn step_of_full_test(rules: &[&str]) -> String {
    advice_in(&run(rules), "next step")
}

#[test]
fn the_marks_are_shown_with_the_cells_of_the_board() {
    let expected = "\
print these three marks to stderr, flush each, and retry this board. cardswap will check them.
    read [A** B*]     the six cells, just after reading them
    try [A** B*] 0    a board and its count of moves, just before the loop over its moves
    goal [B** A*]     the board, where the goal test succeeds
If no mark appears, the program did not get past its reading, as with a huge local array, \
or it sends stderr to a file, as with freopen.";
    assert_eq!(step_for("add:1"), expected);
    let step = step_of_retry(&retry(LONG, AMPLE, &["always=search:depth-limit"]));
    assert!(step.contains("\n    try [A**B *] 0 "), "{step}");
}

#[test]
fn a_wrong_number_no_answer_a_crash_and_a_timeout_all_get_the_marks() {
    let marks = step_for("add:1");
    for bugs in [
        "search:only-a",
        "print:-1",
        "add:1,fail",
        "add:1,stderr:EOFError,fail",
        "unflushed",
        "print:None",
        "abort",
        "add:0,abort",
        "print:Case 1: ,abort",
        "flood",
        "miss-eof",
    ] {
        assert_eq!(step_for(bugs), marks, "{bugs}");
    }
    for bugs in ["hang", "add:0,hang", "print:Enter 2 rows:,stderr:mine,hang"] {
        let run = retry_timing_out(SHORT, &[&format!("always={bugs}")]);
        assert_eq!(step_of_retry(&run), marks, "{bugs}");
    }
}

/// Asserts one line with this start, and then a way on to the marks.
#[track_caller]
fn assert_before_the_marks(bugs: &str, start: &str) -> String {
    let step = step_for(bugs);
    let (first, rest) = step.split_once('\n').unwrap();
    assert_starts(first, start);
    assert!(rest.ends_with(&step_for("abort")), "{step}");
    first.into()
}

#[test]
fn other_text_after_a_normal_end_is_a_matter_of_printing() {
    for text in ["{}.0", "0{}", "ans={}", "  {}", "{} moves", "{}\n{}"] {
        assert_before_the_marks(&format!("print:{text}"), "print the number alone");
    }
}

#[test]
fn a_crash_with_text_on_stderr_starts_from_that_text() {
    for bugs in [
        "open:input.txt",
        "stderr:mine.cpp:9: Assertion failed,abort",
        "print:Case 1: ,stderr:IndexError,fail",
    ] {
        let first = assert_before_the_marks(bugs, START_FROM_STDERR);
        assert!(first.contains("cannot start, as a SyntaxError"), "{first}");
    }
}

#[test]
fn a_chosen_exit_code_and_a_child_that_holds_the_output_have_steps_of_their_own() {
    for bugs in ["fail", "exit:9", "stderr:\n\x0b,fail"] {
        assert_before_the_marks(bugs, "print a line to stderr before each exit");
    }
    let run = retry_timing_out(SHORT, &["always=marks,child-holds-both"]);
    assert_starts(&step_of_retry(&run), "make the program wait");
}

#[cfg(windows)]
#[test]
fn a_missing_or_wrong_dll_is_mended_by_linking_statically() {
    let exit_with = |code: u32| format!("print:,exit:{}", code as i32);
    for (code, name) in [
        (0xC000_0135, "was not found"),
        (0xC000_0139, "libstdc++-6.dll"),
    ] {
        let run = retry(SHORT, AMPLE, &[&format!("always={}", exit_with(code))]);
        assert!(stdout(&run).contains(name), "{}", stdout(&run));
        assert_starts(&step_of_retry(&run), "rebuild with -static");
    }
    for fault in [0xC000_0005, 0xC000_00FD] {
        assert_starts(&step_for(&exit_with(fault)), THREE_MARKS);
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
        let rule = on(&[15], bugs);
        for run in [retry(SHORT, AMPLE, &[&rule]), run(&[&rule])] {
            let report = stdout(&run);
            let drawing = "\n\nIt takes 6 moves:\n\nstart       1 A down";
            assert_eq!(report.contains(drawing), is_drawn, "{report}");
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
    for rules in [&["say", "17"][..], &["say", ""], &["always=search:no-goal"]] {
        assert_starts(&step_of_full_test(rules), &format!("{fact}{THREE_MARKS}"));
    }
    for bug in ["print:98", "print:99,fail"] {
        let rules = [&*on(&[120], bug), "always=print:99"];
        assert_starts(&step_of_full_test(&rules), THREE_MARKS);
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
