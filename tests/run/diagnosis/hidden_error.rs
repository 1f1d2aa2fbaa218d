//! A run that prints nothing and exits with 0 may have sent its answer to a file, or swallowed an error.

use crate::support::advice::*;
use crate::support::marks::{SHORT, straight_marks};
use crate::support::run::{AMPLE, on, report_without_timing, retry, run};
use crate::support::{SAMPLE, stdout};

const HINT: &str = "remove any freopen. An except or catch may be hiding an error";
const SILENT: &str = "print:,exit:0";

#[track_caller]
fn assert_hint(advice: &str) {
    assert_eq!(advice.matches(HINT).count(), 1, "{advice}");
}

#[test]
fn it_is_named_wherever_the_marks_stop() {
    let marks = straight_marks(0);
    let lines = Vec::from_iter(marks.split_inclusive('\n'));
    for printed in 0..lines.len() {
        let rule = format!("always=stderr:{},{SILENT}", lines[..printed].concat());
        assert_hint(&step_in(&retry(SHORT, AMPLE, &[&rule])));
    }
    let rule = format!("always=stderr:{marks},{SILENT}");
    assert_hint(&cause_in(&retry(SHORT, AMPLE, &[&rule])));
}

#[test]
fn it_is_named_in_every_kind_of_report() {
    let always = format!("always={SILENT}");
    assert_hint(&step_in(&run(&[&always])));
    assert_hint(&step_in(&retry(SHORT, AMPLE, &["always=print:\n"])));
    // The first board is answered, and the second is silent alone too.
    let second = format!("A_B/***={SILENT}");
    assert_hint(&step_in(&retry(SAMPLE, AMPLE, &[&second])));

    let many = format!("many={SILENT}");
    assert_hint(&step_in(&retry(SAMPLE, AMPLE, &[&many])));
    let report = report_without_timing(run(&[&many, "crlf=fail", "stripped=fail"]));
    assert_hint(last_paragraph(&report));
}

#[test]
fn it_is_not_named_after_any_output_or_a_crash() {
    for bugs in ["add:1", "print:None", "fail", "abort"] {
        let run = retry(SHORT, AMPLE, &[&format!("always={bugs}")]).code(1);
        assert!(!stdout(&run).contains(HINT), "{}", stdout(&run));
    }
}

#[test]
fn it_is_not_named_beside_a_cause_that_a_trial_proved() {
    // With no count, it reads no board.
    let run = run(&["reads=counts"]);
    let cause = cause_in(&run);
    assert_holds(stdout(&run), &["verdict: no output"]);
    assert_starts(&cause, "with a line \"1\" before the board");
    assert!(!cause.contains(HINT), "{cause}");
}

#[test]
fn it_fits_beside_the_longest_lists() {
    // A count that was never set makes the finding long.
    let marks = "try [A **B*] 4198400\ntry [ A**B*] 4198401\ntry [A **B*] 4198402\n\
                 try [AB** *] 4198403\ntry [A **B*] 4198400\n";
    let rule = format!("{SHORT}=stderr:{marks},{SILENT}");
    let step = step_in(&run(&[&rule, &format!("always={SILENT}")]));
    assert_holds(&step, &["Its lowest count", "Every run", HINT, "  5. "]);

    // Case 13 is shown, and the twins of a reading that skips spaces give a second sentence.
    let rules = [&*on(&[13], SILENT), "always=trim"];
    assert_holds(&step_in(&run(&rules)), &["Yet ", HINT, ASK_FOR_MARKS]);
}
