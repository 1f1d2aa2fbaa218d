//! Runs `--run` on the stand-in for a student's program, and reads the report.

use std::fs;

use assert_cmd::assert::Assert;

use super::forms::judge_format;
use super::oracle::{CASES, one_line};
use super::{Folder, STAND_IN, stdout};

/// For tests that want no timeout, even on a busy machine.
pub const AMPLE: &str = "50";

pub fn run_in(folder: &Folder, time_limit: &str, rules: &[&str]) -> Assert {
    let args = [&["--time-limit", time_limit, "--run", STAND_IN], rules].concat();
    folder
        .cardswap_with_files(&args, "not for the program")
        .stderr("")
}

pub fn run(rules: &[&str]) -> Assert {
    run_in(&Folder::new(), AMPLE, rules)
}

/// One run on this input, which is given as `<stdin>`.
pub fn retry(input: &str, time_limit: &str, rules: &[&str]) -> Assert {
    retry_in(&Folder::new(), input, time_limit, rules)
}

pub fn retry_in(folder: &Folder, input: &str, time_limit: &str, rules: &[&str]) -> Assert {
    let args = [&["-", "--time-limit", time_limit, "--run", STAND_IN], rules].concat();
    folder.cardswap_with_files(&args, input).stderr("")
}

/// The board of a case, numbered from 1.
pub fn board(number: usize) -> String {
    one_line(CASES[number - 1].grid)
}

/// A rule that gives the stand-in a bug on the cases with these numbers.
pub fn on(numbers: &[usize], bug: &str) -> String {
    let boards = Vec::from_iter(numbers.iter().map(|&number| board(number)));
    format!("{}={bug}", boards.join(","))
}

/// What a program that passes every style is given, run by run.
pub fn inputs_of_run() -> Vec<String> {
    let plain = Vec::from_iter(
        CASES
            .iter()
            .map(|&case| String::from_utf8(judge_format(&[case])).unwrap()),
    );
    let mut inputs = plain.clone();
    inputs.push(plain.concat());
    inputs.extend(plain.iter().map(|board| board.replace('\n', "\r\n")));
    let stripped = plain.iter().map(|board| board.replace(" \n", "\n"));
    inputs.extend(stripped.filter(|board| board.len() == 7));
    inputs
}

/// A line for each time that the stand-in was started.
pub fn log(folder: &Folder) -> Vec<String> {
    let log = fs::read_to_string(folder.0.join("log")).unwrap();
    log.lines().map(String::from).collect()
}

/// The log of a program that passed. Its slowest case is timed again after the first 120 runs,
/// but only if that took over a second. Such a run is left out here.
pub fn log_without_timing(folder: &Folder) -> Vec<String> {
    let mut log = log(folder);
    if log[..120].contains(&log[120]) {
        log.remove(120);
    }
    log
}

/// The report on a program that passed, without the note that a slow machine can earn it.
#[track_caller]
pub fn report_without_timing(run: Assert) -> String {
    let run = run.success();
    let is_on_timing = |line: &str| {
        line.starts_with("note: the slowest run") || line.starts_with("  The contest allows")
    };
    let lines = stdout(&run).split_inclusive('\n');
    lines.filter(|line| !is_on_timing(line)).collect()
}

/// Asserts exit code 1, that exactly these cases are listed with these faults, and the last line.
#[track_caller]
pub fn assert_report(run: Assert, faults: &[(usize, &str)], tally: &str) -> Assert {
    let run = run.code(1);
    let expected = faults
        .iter()
        .map(|&(number, fault)| format!("case {number}: {}: {fault}", board(number)));
    let listed = stdout(&run)
        .lines()
        .filter(|line| line.starts_with("case "));
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(expected));
    assert_eq!(stdout(&run).lines().last(), Some(tally));
    run
}
