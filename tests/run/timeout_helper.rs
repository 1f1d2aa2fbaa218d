//! When the helper for planned timeouts makes a run again. No clock is involved here.

use std::fs;

use crate::support::STAND_IN;
use crate::support::timeouts::{STILL_RUNNING, timing_out_on};

/// The limit at which the helper stops, if the first run gives this report and number of waits.
/// One timeout is planned, on case 1.
fn final_limit(report: &str, waits: usize) -> &'static str {
    let timed = timing_out_on(&[1], |folder, limit| {
        let waits = if limit == "0.5" { waits } else { 2 };
        fs::write(folder.0.join("waits"), "\n".repeat(waits)).unwrap();
        assert_cmd::Command::new(STAND_IN)
            .args(["say", report])
            .assert()
    });
    timed.limit
}

#[test]
fn a_run_is_made_again_only_if_it_was_held_up() {
    let planned = "case 1: AB_/***: timed out: over 0.5 s\n";
    assert_eq!(final_limit(planned, 2), "0.5");
    assert_eq!(final_limit("a wrong report", 2), "0.5");
    assert_eq!(final_limit(STILL_RUNNING, 1), "0.5");

    assert_eq!(final_limit(planned, 1), "3");
    assert_eq!(final_limit(STILL_RUNNING, 0), "3");
    assert_eq!(final_limit(&planned.replace("case 1", "case 2"), 2), "3");
}
