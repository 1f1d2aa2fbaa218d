//! The diagnosis of one failed run on one board. Nearly always, that is what its marks show, or a
//! step that asks for them.

use super::ending::{outside_the_code, sign_of_a_crash};
use super::places::{AFTER_THE_ANSWER, NUMBER_ALONE, READING_LOOP, WHOLE_LINES};
use super::{Diagnosis, proof};
use crate::modes::run::fault::compare;
use crate::modes::run::marks::spell;
use crate::modes::run::printed::Printed;
use crate::modes::run::program::Run;
use crate::puzzle::Case;

pub fn diagnose(run: &Run, case: Case) -> Diagnosis {
    if let Some(step) = outside_the_code(run) {
        return step;
    }
    if let Some(last) = run.marks.last() {
        return proof::check(run, case, last);
    }

    let has_other_text = run.ending.is_normal() && Printed::by(run, case) == Printed::OtherText;
    let first_line = run.stdout.outer_lines.first();
    let mut step = if first_line.is_some_and(|line| compare(line, case).is_none()) {
        let finding = "the first line is the right answer, and the run goes wrong after it.";
        let besides_the_loop = if has_other_text {
            NUMBER_ALONE
        } else {
            sign_of_a_crash(run).unwrap_or(AFTER_THE_ANSWER)
        };
        Diagnosis::step(finding, &[READING_LOOP, besides_the_loop])
    } else if has_other_text {
        let finding = "the output is not a number alone.";
        Diagnosis::step(finding, &[NUMBER_ALONE, READING_LOOP])
    } else {
        let finding = "the run has no marks to show where it goes wrong.";
        Diagnosis::step(finding, sign_of_a_crash(run).as_slice())
    };
    // A skipped blank often leaves no fingerprint, and a look at the read costs less than marks.
    step.places.push(WHOLE_LINES.into());
    step.places.push(ask_for_marks(case));
    step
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
The README has prints to paste. Each mark needs its own line. If no mark appears, save and rebuild. Remove every
freopen, and any read of a count before the board. Then check what runs before the read print: the call of main,
any return, the reading loop, how a row is stored, how A, B and the blank are found, and any huge local array."
    )
}
