//! Starting the program, and surviving whatever it does.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::{Command, Stdio};

use crate::support::advice::assert_within_limits;
use crate::support::run::{AMPLE, assert_report, log, on, run_in};
use crate::support::timeouts::{STILL_RUNNING, run_timing_out};
use crate::support::{Folder, STAND_IN, assert_refused, finish, stdout};
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

#[test]
fn a_bare_name_is_a_file_in_this_folder_or_else_on_the_path() {
    let here = Folder::new().with_program("mine", STAND_IN);
    let elsewhere = Folder::new()
        .with_program("mine", crate::support::BINARY)
        .with_program("other", STAND_IN);
    fs::create_dir(here.0.join("other")).unwrap();

    for name in ["mine", "./mine", &format!("mine{EXE_SUFFIX}"), "other"] {
        let mut command = here.command(&["--time-limit", AMPLE, "--run", name, "say", "99"]);
        let child = command
            .env("PATH", &elsewhere.0)
            .stdout(Stdio::piped())
            .spawn();
        finish(child.unwrap())
            .code(1)
            .stdout(ends_with(": 120 too high\n"));
    }
}

#[test]
fn a_program_that_cannot_start_is_named_with_the_way_out() {
    let folder = Folder::new()
        .with("mine.cpp", "int main() {}")
        .with("my file.py", "print(17)")
        .with("Main.java", "class Main {}");
    for (name, cause) in [
        ("./absent", "cannot start"),
        (
            "absent",
            "python may be python3 or py, and on Windows a .bat or .cmd needs",
        ),
        ("mine.cpp", "compile it"),
        ("./my file.py", "interpreter"),
        ("Main.java", "javac"),
        ("python mine.py", "one pair of quotes"),
        ("--time-limit", "before --run"),
        (".", "folder"),
    ] {
        assert_refused(folder.cardswap(&["--run", name], ""), "", name, cause);
    }
}

#[cfg(all(unix, target_pointer_width = "64"))]
#[test]
fn a_failure_after_the_start_is_not_called_a_failure_to_start() {
    // No thread can have a stack of this size, so the program's output cannot be read.
    let folder = Folder::new();
    let mut command = folder.command(&["--run", "cat"]);
    command.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    let run = assert_cmd::Command::from_std(command).assert();
    assert_refused(run, "", "cat", "it started, but");
}

#[test]
fn the_address_sanitizer_gets_our_options_unless_the_user_has_set_some() {
    let rule = "always=say-variable:ASAN_OPTIONS";
    let folder = Folder::new();
    let command = folder.command(&["A**/_B*", "--time-limit", AMPLE, "--run", STAND_IN, rule]);
    let mut command = assert_cmd::Command::from_std(command);
    let ours = "\n    handle_abort=1:handle_sigill=1:detect_leaks=0\n";
    command
        .env_remove("ASAN_OPTIONS")
        .assert()
        .stdout(contains(ours));
    let theirs = "\n    verbosity=1\n";
    command
        .env("ASAN_OPTIONS", theirs.trim())
        .assert()
        .stdout(contains(theirs));
}

#[test]
fn the_time_limit_is_two_seconds_unless_another_is_given() {
    let args = ["A**/_B*", "--run", STAND_IN, "always=hang"];
    Folder::new()
        .cardswap(&args, "")
        .stdout(contains("\nverdict: timed out: over 2 s\n"));
}

#[test]
fn a_loop_on_one_board_is_one_timeout() {
    let timed = run_timing_out(&[15], &[&on(&[15], "hang")]);
    let faults = [(15, &*timed.timed_out())];
    assert_report(timed.run, &faults, "1 of 120 wrong: 1 timed out");
}

#[test]
fn the_very_first_timeout_is_forgiven_if_the_second_try_passes() {
    let rules = [&*on(&[2], "once:hang"), &on(&[3], "exit:1")];
    assert_report(
        run_timing_out(&[], &rules).run,
        &[(3, "crashed: exit code 1")],
        "1 of 120 wrong: 1 crashed",
    );
}

#[test]
fn three_timeouts_of_any_kind_stop_the_test() {
    let rules = [&*on(&[2, 5, 9], "hang"), &on(&[3], "flood-stderr")];
    let timed = run_timing_out(&[2, 3, 5], &rules);
    let timed_out = timed.timed_out();
    assert_within_limits(stdout(&timed.run).split_once("\nStopped").unwrap().1);
    assert_report(
        timed.run,
        &[2, 3, 5].map(|number| (number, &*timed_out)),
        "3 of 120 wrong: 3 timed out, 115 not tried",
    )
    .stdout(contains("115 of the boards not tried"))
    .stdout(contains("--time-limit SECONDS before --run"));
    assert_eq!(
        log(&timed.folder).len(),
        5 + 1 + 2,
        "only the first timeout is tried again, and each trial takes one run"
    );
}

#[test]
fn a_stop_at_the_last_board_leaves_none_untried() {
    run_timing_out(&[120], &[&on(&[120], "child-holds-both")])
        .run
        .stdout(ends_with("\n1 of 120 wrong: 1 timed out\n"))
        .stdout(contains("\nStopped").and(contains("not tried").not()));
}

#[test]
fn a_process_that_outlives_the_program_and_holds_its_output_stops_the_test() {
    let timed = run_timing_out(&[5], &[&on(&[5], "child-holds-both")]);
    let held =
        timed.timed_out() + "; it exited, but a process that it started kept its output open";
    let tally = "1 of 120 wrong: 1 timed out, 115 not tried";
    assert_report(timed.run, &[(5, &held)], tally).stdout(contains(format!(
        "115 of the boards not tried: {STILL_RUNNING}"
    )));
    assert_eq!(
        log(&timed.folder).len(),
        5,
        "not even the first timeout is tried again"
    );
}

#[test]
fn stopping_a_wrapper_ends_the_processes_under_it() {
    // Slim images have no ps, and Wine's taskkill has no /T. Then the survivor must be reported.
    let can_end_trees = if cfg!(windows) {
        let help = Command::new("taskkill").arg("/?").output().unwrap();
        help.stdout.windows(2).any(|flag| flag == b"/T")
    } else {
        Command::new("ps").output().is_ok()
    };
    let untried = if can_end_trees { "" } else { ", 118 not tried" };
    for (bug, planned, tally) in [
        ("hang", &[2][..], "timed out"),
        ("flood", &[], "too much output"),
    ] {
        let timed = run_timing_out(planned, &["wrap", "wrap", &on(&[2], bug)]);
        let run = timed
            .run
            .stdout(ends_with(format!("\n1 of 120 wrong: 1 {tally}{untried}\n")));
        assert_eq!(stdout(&run).contains(STILL_RUNNING), !can_end_trees);
        assert_eq!(log(&timed.folder).len() >= 120, can_end_trees);
        assert!(!stdout(&run).contains("it exited"));
    }
}

#[test]
fn output_may_be_1_mib_and_more_is_stopped_at_once() {
    let rules = [
        &*on(&[1], "pad:1048576"),
        &on(&[3], "pad:1048577"),
        &on(&[4], "flood"),
    ];
    // With this limit, waiting for it would be a hang.
    let run = run_in(&Folder::new(), "1e18", &rules);
    let too_much = |start: String| format!("too much output: over 1 MiB, starting \"{start}\"...");
    let faults = [
        (3, &*too_much(format!("{:24}", "12"))),
        (4, &too_much("7".repeat(24))),
    ];
    assert_report(run, &faults, "2 of 120 wrong: 2 too much output");
}

#[test]
fn a_closed_stdout_pipe_ends_the_runs_and_changes_no_verdict() {
    let run_unread = |rule: &str, code: i32| {
        let folder = Folder::new();
        let args = ["--time-limit", AMPLE, "--run", STAND_IN, rule];
        finish(folder.spawn_with_closed_stdout(&args))
            .code(code)
            .stderr("");
        folder
    };
    // The first line of the report finds the pipe closed: a failure, or the note on stderr.
    assert_eq!(log(&run_unread("always=print:99", 1)).len(), 1);
    assert_eq!(log(&run_unread("always=stderr:mine", 0)).len(), 120);
}

#[test]
fn with_a_closed_stdout_a_retry_goes_on_until_its_verdict_is_known() {
    let boards = ["A_*/*B*", "A**/_B*", "*_A/**B"];
    for (rule, code, runs) in [
        ("always=none", 0, 3),
        ("*_A/**B=add:1", 1, 3),
        ("A**/_B*=add:1", 1, 2),
    ] {
        let folder = Folder::new();
        let args = [
            &boards[..],
            &["--time-limit", AMPLE, "--run", STAND_IN, rule],
        ]
        .concat();
        finish(folder.spawn_with_closed_stdout(&args))
            .code(code)
            .stderr("");
        assert_eq!(log(&folder).len(), runs, "{rule}");
    }
}

// On Windows a child inherits every pipe, whichever it is given.
#[cfg(unix)]
#[test]
fn a_child_that_holds_only_stderr_is_ignored() {
    let rules = [&*on(&[1], "child-holds-stderr"), &on(&[2], "exit:1")];
    let run = run_in(&Folder::new(), "1e18", &rules);
    assert_report(
        run,
        &[(2, "crashed: exit code 1")],
        "1 of 120 wrong: 1 crashed",
    );
}

/// These look at processes through /proc.
#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::thread;
    use std::time::{Duration, Instant};

    use super::*;
    use crate::support::PATIENCE;
    use crate::support::timeouts::{VERDICT, timing_out_on, with_timeouts};

    fn shell(folder: &Folder, time_limit: &str, script: &str) -> assert_cmd::assert::Assert {
        folder.cardswap(
            &["--time-limit", time_limit, "--run", "sh", "-c", script],
            "",
        )
    }

    fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = attempt() {
                return found;
            }
            assert!(start.elapsed() < PATIENCE);
            thread::sleep(Duration::from_millis(10));
        }
    }

    #[test]
    fn a_program_that_closes_stdout_and_runs_on_is_killed_and_reaped() {
        // Each run notes whether the one before it is still there, if only as a zombie.
        let script = "test -e /proc/$(cat last) && touch survivor; echo $$ > last; echo 12; echo >> waits; exec sleep 100 >&- 2>&-";
        let timed = timing_out_on(&[1, 2, 3], |folder, limit| {
            fs::write(folder.0.join("last"), "none").unwrap();
            shell(folder, limit, script)
        });
        let timed_out = timed.timed_out();
        assert_report(
            timed.run,
            &[1, 2, 3].map(|number| (number, &*timed_out)),
            "3 of 120 wrong: 3 timed out, 117 not tried",
        );
        assert!(!timed.folder.0.join("survivor").exists());
    }

    #[test]
    fn without_ps_a_surviving_process_is_reported() {
        let run_without_ps = |folder: &Folder, args: &[&str], limit: &str| {
            fs::write(folder.0.join("1.in"), crate::support::SAMPLE).unwrap();
            let run = [
                "--time-limit",
                limit,
                "--run",
                STAND_IN,
                "wrap",
                "always=hang",
            ];
            let mut command = folder.command(&[args, &run].concat());
            command.env("PATH", &folder.0).stdout(Stdio::piped());
            finish(command.spawn().unwrap())
        };
        let timed = timing_out_on(&[1], |folder, limit| run_without_ps(folder, &[], limit));
        let faults = [(1, &*timed.timed_out())];
        assert_report(
            timed.run,
            &faults,
            "1 of 120 wrong: 1 timed out, 119 not tried",
        )
        .stdout(contains(STILL_RUNNING));

        with_timeouts(&[VERDICT], |folder, limit| {
            run_without_ps(folder, &["1.in"], limit)
        })
        .run
        .stdout(contains(STILL_RUNNING).and(contains("case 1 could not be run alone.")));
    }

    #[test]
    fn an_exit_at_the_limit_is_not_blamed_on_a_child() {
        // The program freezes cardswap, answers and exits. Its helper thaws cardswap only after
        // the limit, so cardswap finds the time up, the program gone and the output still unread.
        let script = "read top; read bottom; kill -STOP $PPID; echo >> waits
            (until grep -q zombie /proc/$$/status; do sleep 0.01; done
             sleep $0; kill -CONT $PPID) >&- 2>&- &
            while grep State: /proc/$PPID/task/*/status | grep -q -v stopped; do sleep 0.01; done
            echo 6";
        let timed = with_timeouts(&[VERDICT], |folder, limit| {
            let args = [
                "A**/_B*",
                "--time-limit",
                limit,
                "--run",
                "sh",
                "-c",
                script,
                limit,
            ];
            folder.cardswap(&args, "")
        });
        // A timeout that shows the whole answer is the proof that the exit met the limit.
        let verdict = format!("\nverdict: {}\n", timed.timed_out());
        let run = timed.run.stderr("");
        assert!(!stdout(&run).contains("a process that"), "{}", stdout(&run));
        run.stdout(contains(verdict))
            .stdout(contains("\nstdout:\n    6\n"));
    }

    #[test]
    fn stderr_is_no_longer_drained_once_the_run_is_over() {
        // The first run leaves a writer behind. The second waits for its pipe to break.
        let script = "if mkdir first; then (yes >&2; touch broken) >/dev/null &
            else until test -e broken; do sleep 0.01; done; fi; echo 12";
        shell(&Folder::new(), "1e18", script)
            .stdout(ends_with("\n92 of 120 wrong: 40 too high, 52 too low\n"));
    }

    #[test]
    fn the_end_of_stderr_is_shown_on_a_busy_machine() {
        // The loop lets cardswap have the processor for only a moment at a time.
        let script =
            "while kill -STOP $PPID; do sleep 0.15; kill -CONT $PPID; sleep 0.005; done >&- 2>&- &
            exec >&-; yes '' | head -c 200000 >&2; echo CAUSE >&2; exit 1";
        let args = ["-", "--time-limit", AMPLE, "--run", "sh", "-c", script];
        let run = Folder::new().cardswap(&args, crate::support::SAMPLE);
        run.stdout(contains("\n    CAUSE\n"));
    }

    #[test]
    fn memory_stays_within_16_mib_under_floods() {
        let script = "grep VmHWM /proc/$PPID/status > peak
            test -e once || { touch once; head -c 40000000 /dev/zero >&2; }
            exec cat /dev/zero";
        let folder = Folder::new();
        shell(&folder, AMPLE, script).stdout(ends_with(": 120 too much output\n"));
        let peak = fs::read_to_string(folder.0.join("peak")).unwrap();
        let kib: usize = peak.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!(kib <= 16 * 1024, "{peak}");
    }

    #[test]
    fn ctrl_c_reaches_the_program() {
        let folder = Folder::new();
        let mut command = folder.command(&[
            "--time-limit",
            "100",
            "--run",
            "sh",
            "-c",
            "echo $$ > pid; exec sleep 100",
        ]);
        let child = command.process_group(0).spawn().unwrap();
        let pid: u32 = wait_for(|| {
            fs::read_to_string(folder.0.join("pid"))
                .ok()?
                .trim()
                .parse()
                .ok()
        });

        // A terminal signals the whole group. SIGINT itself is ignored in background jobs.
        let kill = format!("kill -TERM -{}", child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(finish(child).get_output().status.signal(), Some(15));
        wait_for(|| match fs::read_to_string(format!("/proc/{pid}/status")) {
            Ok(status) if !status.contains("zombie") => None,
            _ => Some(()),
        });
    }
}
