//! For tests that wait for a real timeout, while their other runs must end in time. A short limit
//! is quick, but a busy machine can reach it. So a run is made again with a longer limit if its
//! report shows a timeout that the test did not plan, or if the program was stopped before it came
//! to the place where it waits. The test then asserts once.
//!
//! At that place, the program adds a line to the file `waits`.

use std::fs;

use assert_cmd::assert::Assert;

use super::run::{retry_in, run_in};
use super::{Folder, stdout};

const LIMITS: [&str; 3] = ["0.5", "3", "20"];

/// How the line starts that gives the verdict on a run that the report shows.
pub const VERDICT: &str = "verdict: ";

pub const STILL_RUNNING: &str = "a process that the program started is still running";

pub struct Timed {
    pub run: Assert,
    pub folder: Folder,
    pub limit: &'static str,
}

impl Timed {
    /// How the report names a timeout.
    pub fn timed_out(&self) -> String {
        format!("timed out: over {} s", self.limit)
    }
}

/// `planned` has the start of a line of the report for each run that is to time out.
pub fn with_timeouts(planned: &[&str], run: impl Fn(&Folder, &str) -> Assert) -> Timed {
    until_as_planned(planned, planned.len(), run)
}

/// `lines` has the start of each line that may show a timeout. Two may be of the same run.
fn until_as_planned(
    lines: &[&str],
    timeouts: usize,
    run: impl Fn(&Folder, &str) -> Assert,
) -> Timed {
    let run_with = |limit| {
        let folder = Folder::new();
        let run = run(&folder, limit);
        Timed { run, folder, limit }
    };
    let mut timed = run_with(LIMITS[0]);
    for limit in &LIMITS[1..] {
        if has_unplanned_timeout(&timed, lines) || was_stopped_on_the_way(&timed, timeouts) {
            timed = run_with(limit);
        }
    }
    timed
}

fn was_stopped_on_the_way(timed: &Timed, timeouts: usize) -> bool {
    // The first timeout is run twice, unless it leaves a process behind.
    let is_repeated = timeouts > 0 && !stdout(&timed.run).contains(STILL_RUNNING);
    let waits = fs::read_to_string(timed.folder.0.join("waits")).unwrap_or_default();
    waits.lines().count() < timeouts + usize::from(is_repeated)
}

fn has_unplanned_timeout(timed: &Timed, planned: &[&str]) -> bool {
    let mut planned = planned.to_vec();
    for line in stdout(&timed.run).lines() {
        if line.contains(&timed.timed_out()) {
            let Some(index) = planned.iter().position(|start| line.starts_with(start)) else {
                return true;
            };
            planned.remove(index);
        }
    }
    false
}

/// A full test, in which the cases with these numbers are to time out.
pub fn timing_out_on(cases: &[usize], run: impl Fn(&Folder, &str) -> Assert) -> Timed {
    let listed = Vec::from_iter(cases.iter().map(|number| format!("case {number}: ")));
    let mut planned = Vec::from_iter(listed.iter().map(String::as_str));
    if !cases.is_empty() {
        planned.push(VERDICT);
    }
    until_as_planned(&planned, cases.len(), run)
}

/// The same, on the stand-in with these rules.
pub fn run_timing_out(cases: &[usize], rules: &[&str]) -> Timed {
    timing_out_on(cases, |folder, limit| run_in(folder, limit, rules))
}

/// As `retry`, for a run that is to time out.
pub fn retry_timing_out(input: &str, rules: &[&str]) -> Assert {
    with_timeouts(&[VERDICT], |folder, limit| {
        retry_in(folder, input, limit, rules)
    })
    .run
}
