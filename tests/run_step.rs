//! `--run`: the next step that a report ends with when its runs prove no cause.

mod support;

use support::Folder;
use support::run::{advice_in, on, run, run_in};

fn step(rules: &[&str]) -> String {
    advice_in(&run(rules), "next step")
}

#[track_caller]
fn assert_starts(step: String, start: &str) {
    assert!(step.starts_with(start), "{step}");
}

#[test]
fn the_step_suits_the_run_that_is_shown() {
    for (bug, start) in [
        ("add:1", "print the six cells"),
        ("print:", "print the six cells"),
        ("abort", "rebuild with -g -fsanitize=address"),
        ("stderr:IndexError,fail", "start from stderr"),
        ("fail", "print a line to stderr before each exit"),
        (
            "hang",
            "print a line to stderr just after the reading, flush",
        ),
        (
            "flood",
            "print a line to stderr just after the reading, flush",
        ),
        ("child-holds-both", "make the program wait"),
    ] {
        // Case 1 fails first, but case 15 is simpler.
        let rules = [&*on(&[1], "exit:9"), &on(&[15], bug)];
        let run = run_in(&Folder::new(), "1.5", &rules);
        assert_starts(advice_in(&run, "next step"), start);
    }
}

#[test]
fn the_same_output_from_every_run_is_stated_as_a_fact() {
    // 17 is right on some boards.
    for rules in [&["say", "17"][..], &["say", ""], &["always=search:no-goal"]] {
        assert_starts(step(rules), "every run gave the same output; print the six");
    }
    for bug in ["print:98", "print:99,fail"] {
        assert_starts(
            step(&[&on(&[120], bug), "always=print:99"]),
            "print the six",
        );
    }
}

#[test]
fn the_same_crash_in_every_run_is_stated_as_a_fact() {
    let fact = "every run crashed the same way, with ";
    for rule in ["always=open:input.txt", "always=stderr:error {} here,fail"] {
        assert_starts(
            step(&[rule]),
            &format!("{fact}exit code 1; start from stderr"),
        );
    }
    // On Windows a real fault may open a crash dialog.
    if cfg!(unix) {
        assert_starts(
            step(&["always=recurse"]),
            &format!("{fact}signal 6 (aborted); rebuild"),
        );
    }
    for bug in ["stderr:KeyError,abort", "stderr:IndexError,fail"] {
        let rules = [&*on(&[9], bug), "always=stderr:KeyError,fail"];
        assert_starts(step(&rules), "start from stderr");
    }
}
