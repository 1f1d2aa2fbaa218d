//! `--run`: marks of a run that crashed or was stopped, or whose stderr was cut.

mod support;

use assert_cmd::assert::Assert;
use support::marks::{LONG, SHORT, STYLES, assert_holds, marked, writing};
use support::run::{AMPLE, advice_in, cause_of_retry, retry, run, step_of_retry};
use support::stdout;
use support::timeouts::{retry_timing_out, run_timing_out};

const AFTER_THE_LAST_MARK: &str = "look at what runs after the last mark.";
const AFTER_THE_GOAL: &str = "look at what runs after the goal test succeeds";
const GET_THE_LINE: &str =
    "To get the line of a crash in C or C++, compile with -g -fsanitize=address";
const SKIP_VISITED: &str = "skip visited boards";
const DID_NOT_END: &str =
    "\nThe run did not end normally; once that is mended, a retry checks the moves.";
const WAS_CUT: &str = "\nStderr was cut short;";

/// Asserts a step that holds these parts, and blames no move and no goal test.
#[track_caller]
fn assert_step(run: &Assert, parts: &[&str]) -> String {
    let step = step_of_retry(run);
    assert_holds(&step, parts);
    for blame in ["shortest solution", "that move", "misses"] {
        assert!(!step.contains(blame), "{step}");
    }
    step
}

#[test]
fn a_crash_with_text_starts_from_that_text() {
    let start = "start from the text on stderr above. It may be about a print that you added, as a NameError";
    for style in STYLES {
        let parts = [
            start,
            DID_NOT_END,
            "is \"try [",
            "Tries: 3. Different boards: 3.",
        ];
        let step = assert_step(&marked(SHORT, style, "search:raises"), &parts);
        assert!(!step.contains(GET_THE_LINE), "{step}");
    }
    let rule = "always=slips:try-has-unknown-name,marks:leaving,search:none";
    let parts = [start, "The last mark is \"read [A **B*]\". Tries: 0."];
    assert_step(&retry(SHORT, AMPLE, &[rule]), &parts);
}

#[test]
fn a_silent_crash_is_placed_after_the_last_mark_or_after_the_goal_test() {
    let parts = [AFTER_THE_LAST_MARK, GET_THE_LINE, DID_NOT_END];
    for style in STYLES {
        for bugs in ["abort", "search:small-array", "search:no-goal,abort"] {
            assert_step(&marked(SHORT, style, bugs), &parts);
        }
        let run = marked(SHORT, style, "search:none,abort");
        assert_step(&run, &[AFTER_THE_GOAL, GET_THE_LINE]);
    }
    // The print itself can crash, as on the front of an empty queue.
    for half in ["tr", "try [", "try [A* *B*] 1"] {
        let rule = format!("always=stderr:try [A **B*] 0\n{half},abort");
        let step = assert_step(&retry(SHORT, AMPLE, &[&rule]), &parts);
        assert!(step.starts_with(AFTER_THE_LAST_MARK), "{step}");
    }
}

#[test]
fn repeats_say_nothing_about_a_crash() {
    for run in [
        marked(LONG, "leaving", "search:no-visited+full-queue"),
        marked(LONG, "deepening", "search:full-queue"),
    ] {
        let step = assert_step(&run, &[AFTER_THE_LAST_MARK, "Tries: 1000."]);
        assert!(!step.contains("visited"), "{step}");
    }
}

#[test]
fn a_bad_mark_still_convicts_and_the_text_of_the_crash_is_not_lost() {
    let run = marked(SHORT, "leaving", "search:leaves-a-copy+raises");
    let parts = ["it has two A", "\nAlso, start from the text on stderr"];
    assert_holds(&cause_of_retry(&run), &parts);
    let run = retry_timing_out(SHORT, &["always=marks:leaving,search:adds-two,hang"]);
    assert_holds(&cause_of_retry(&run), &["miscounted"]);
}

#[test]
fn one_board_tried_over_and_over_is_never_taken_off_the_queue() {
    let advice = "see that each board is taken off the queue.";
    let run = retry_timing_out(SHORT, &["always=marks:leaving,search:never-pops"]);
    assert_step(&run, &[advice, DID_NOT_END, "Different boards: 1."]);
    let run = marked(SHORT, "leaving", "many-marks,add:1");
    assert_step(&run, &[advice, WAS_CUT]);
}

#[test]
fn many_tries_of_few_boards_lack_a_visited_set_or_are_slowed_by_the_marks() {
    let parts = [SKIP_VISITED, "deepens round by round", "a shorter solution"];
    // This one tries goals too, as it would look for them only when its table is full.
    let rule = "always=marks:leaving,search:no-visited+no-goal";
    assert_step(&retry_timing_out(SHORT, &[rule]), &parts);

    let run = marked(LONG, "leaving", "search:no-visited+gives-up");
    assert_step(
        &run,
        &[SKIP_VISITED, WAS_CUT, "Tries before the cut in stderr: "],
    );
    // A right search, whose marks on this board take over 1 MiB.
    assert_step(&marked("A*B/*_*", "deepening", "search:none:1"), &parts);
}

#[test]
fn a_hang_with_few_tries_is_placed_like_a_crash() {
    for (bugs, place) in [
        ("leaving,search:never-down", AFTER_THE_LAST_MARK),
        // It repeats boards, but has answered.
        ("deepening,search:none", AFTER_THE_GOAL),
    ] {
        let run = retry_timing_out(SHORT, &[&format!("always=marks:{bugs},hang")]);
        assert_step(&run, &[place, "--time-limit", DID_NOT_END]);
    }
}

#[test]
fn half_a_mark_after_a_normal_end_was_not_flushed() {
    for half in ["try [AB** *] 1", "goal [B*", "tr"] {
        let run = writing(&format!("read [A **B*]\ntry [A **B*] 0\n{half}"));
        assert_step(&run, &["end each mark with a newline, flush it", WAS_CUT]);
    }
}

#[test]
fn the_full_test_keeps_what_its_runs_share_and_says_once_how_to_allow_more_time() {
    let step = advice_in(&run(&["always=marks:leaving,search:raises"]), "next step");
    let start = "every run crashed the same way, with exit code 1; start from the text on stderr";
    assert!(step.starts_with(start), "{step}");

    let timed = run_timing_out(&[1, 2, 3], &["always=marks,hang"]);
    assert_eq!(
        stdout(&timed.run).matches("--time-limit SECONDS").count(),
        1
    );
}
