//! The diagnosis of one failed run on one board. Nearly always, that is what its marks show, or a
//! step that asks for them.

use super::places::{CRASH_TEXT, EXIT_CODE, NUMBER_ALONE, READING_LOOP};
use super::{Diagnosis, proof};
use crate::modes::run::bytes::trim_end;
use crate::modes::run::crash;
use crate::modes::run::marks::spell;
use crate::modes::run::printed::Printed;
use crate::modes::run::program::Run;
use crate::process::Ending;
use crate::puzzle::Case;

pub fn diagnose(run: &Run, case: Case) -> Diagnosis {
    if let Some(step) = outside_the_code(run) {
        return step;
    }
    if let Some(last) = run.marks.last() {
        return proof::check(run, case, last);
    }

    let mut step = if run.ending.is_normal() && Printed::by(run, case) == Printed::OtherText {
        let finding = "the output is not a number alone.";
        Diagnosis::step(finding, &[NUMBER_ALONE, READING_LOOP])
    } else {
        let finding = "the run has no marks to show where it goes wrong.";
        Diagnosis::step(finding, sign_of_a_crash(run).as_slice())
    };
    step.places.push(ask_for_marks(case));
    step
}

/// Faults that no reading or search has a part in.
pub fn outside_the_code(run: &Run) -> Option<Diagnosis> {
    match run.ending {
        Ending::ChildHeldOutput(_) => Some(Diagnosis::step(
            "the program exited, but a process that it started did not.",
            &["Make the program wait for that process, and retry."],
        )),
        Ending::Exited(status) if crash::is_dll_fault(status) => Some(Diagnosis::step(
            "Windows could not load a DLL that the program needs.",
            &["Rebuild with -static, so that it needs none of the compiler's DLLs, and retry."],
        )),
        _ => None,
    }
}

/// What a crash has left to start from, if anything.
pub fn sign_of_a_crash(run: &Run) -> Option<&'static str> {
    let status = run.ending.crash()?;
    if !trim_end(&run.stderr.bytes).is_empty() {
        Some(CRASH_TEXT)
    } else if crash::is_chosen_code(status) {
        Some(EXIT_CODE)
    } else {
        None
    }
}

pub fn ask_for_marks(case: Case) -> String {
    let start = spell(case.board);
    let goal = String::from_iter(start.chars().map(|cell| match cell {
        'A' => 'B',
        'B' => 'A',
        other => other,
    }));
    format!(
        "\
Print these three marks to stderr, flush each, and retry this board. cardswap will check them.
    read {start}     the six cells, just after reading them
    try {start} 0    a board and its count of moves, just before the loop over its moves
    goal {goal}     the board, where the goal test succeeds
Each mark starts its own line, and has nothing after it. If none appears, see that stderr is not sent to a file,
as with freopen, and look at what runs before the read print, such as a huge local array."
    )
}
