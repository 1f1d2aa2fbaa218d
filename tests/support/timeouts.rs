//! For tests that wait for a real timeout, while their other runs must end in time. A short limit
//! is quick, but a busy machine can reach it. So a run is made again with a longer limit if its
//! report shows a timeout that the test did not plan. The test then asserts once.

use assert_cmd::assert::Assert;

use super::run::{retry, run_in};
use super::{Folder, stdout};

const LIMITS: [&str; 3] = ["0.5", "3", "20"];

/// How the line starts that gives the verdict on a run that the report shows.
pub const VERDICT: &str = "verdict: ";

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

/// `planned` has the start of each line of the report that may show a timeout.
pub fn with_timeouts(planned: &[&str], run: impl Fn(&Folder, &str) -> Assert) -> Timed {
    let run_with = |limit| {
        let folder = Folder::new();
        let run = run(&folder, limit);
        Timed { run, folder, limit }
    };
    let mut timed = run_with(LIMITS[0]);
    for limit in &LIMITS[1..] {
        if has_unplanned_timeout(&timed, planned) {
            timed = run_with(limit);
        }
    }
    timed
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
    with_timeouts(&planned, run)
}

/// The same, on the stand-in with these rules.
pub fn run_timing_out(cases: &[usize], rules: &[&str]) -> Timed {
    timing_out_on(cases, |folder, limit| run_in(folder, limit, rules))
}

/// As `retry`, for a run that is to time out.
pub fn retry_timing_out(input: &str, rules: &[&str]) -> Assert {
    with_timeouts(&[VERDICT], |_, limit| retry(input, limit, rules)).run
}
