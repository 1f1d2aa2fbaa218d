//! The program's stdin: a regular file as on a judge, of which nothing is left.

use std::fs;
use std::path::{self, PathBuf};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::{contains, ends_with};

use crate::support::run::{AMPLE, log, report_without_timing, retry, run, run_in};
use crate::support::{Folder, PATIENCE, SAMPLE, STAND_IN, assert_refused, stdout};

/// Not yet created. It is spelled as Windows hands it back: in full, and with a last separator.
fn temporary_folder(folder: &Folder) -> PathBuf {
    path::absolute(folder.0.join("temp")).unwrap().join("")
}

fn with_temporary_folder(folder: &Folder, args: &[&str]) -> Assert {
    let mut command = Command::from_std(folder.command(args));
    for variable in ["TMPDIR", "TMP"] {
        command.env(variable, temporary_folder(folder));
    }
    command.timeout(PATIENCE).assert()
}

#[test]
fn a_program_that_rewinds_between_the_rows_is_wrong_on_every_board() {
    let run = run(&["takes=rewinding"]).code(1);
    let tally = stdout(&run).lines().last().unwrap();
    assert!(tally.starts_with("120 of 120 wrong: "), "{tally}");
}

#[test]
fn a_program_that_asks_the_size_of_its_input_is_right_with_no_note() {
    let report = report_without_timing(run(&["takes=by-size"]));
    assert_eq!(report, "all 120 correct\n");
    retry(SAMPLE, AMPLE, &["takes=by-size"])
        .success()
        .stdout(ends_with("\nall 1 correct\n"));
}

#[test]
fn a_trial_gets_a_file_too() {
    let folder = Folder::new();
    run_in(&folder, AMPLE, &["takes=by-size", "always=print:99"]).code(1);
    let trials = &log(&folder)[120..];
    assert!(!trials.is_empty());
    for trial in trials {
        assert!(trial.contains('A'), "no board came in {trial}");
    }
}

#[test]
fn the_program_cannot_write_to_its_input() {
    retry("A**/_B*", AMPLE, &["always=write-to-stdin"])
        .stdout(contains("\nstdout:\n    refused\n"));
}

#[test]
fn no_file_is_left_however_a_run_ends() {
    let folder = Folder::new();
    fs::create_dir(temporary_folder(&folder)).unwrap();
    for (limit, program, code) in [
        (AMPLE, &[STAND_IN][..], 0),
        (AMPLE, &[STAND_IN, "always=fail"], 1),
        ("0.2", &[STAND_IN, "always=hang"], 1),
        (AMPLE, &["./absent"], 2),
    ] {
        let args = [&["A**/_B*", "--time-limit", limit, "--run"], program].concat();
        with_temporary_folder(&folder, &args).code(code);
        let left = Vec::from_iter(fs::read_dir(temporary_folder(&folder)).unwrap());
        assert!(left.is_empty(), "{program:?} left {left:?}");
    }
}

// Windows can list a removed file until its last handle closes.
#[cfg(unix)]
#[test]
fn the_file_has_no_name_while_the_program_runs_so_a_kill_leaves_none() {
    let folder = Folder::new();
    fs::create_dir(temporary_folder(&folder)).unwrap();
    let rule = "always=list:temp";
    let args = ["A**/_B*", "--time-limit", AMPLE, "--run", STAND_IN, rule];
    with_temporary_folder(&folder, &args).stdout(contains("\nstdout:\n    6\n"));
}

#[test]
fn a_missing_temporary_folder_is_named_and_the_program_is_not_started() {
    let folder = Folder::new();
    let missing = temporary_folder(&folder);
    let cause = fs::write(missing.join("file"), "").unwrap_err();
    let cause = format!("in this temporary folder: {cause}");
    for args in [&["--run", STAND_IN][..], &["A**/_B*", "--run", STAND_IN]] {
        let run = with_temporary_folder(&folder, args);
        assert_refused(run, "", missing.to_str().unwrap(), &cause);
    }
    assert!(!folder.0.join("log").exists());
}

#[test]
fn the_other_modes_need_no_temporary_folder() {
    let folder = Folder::new().with("in", SAMPLE).with("out", "17\n12\n");
    for args in [
        &["in"][..],
        &["--explain", "in"],
        &["--check", "out", "in"],
        &["--all"],
        &["--write-cases", "data"],
    ] {
        with_temporary_folder(&folder, args).success().stderr("");
    }
}
