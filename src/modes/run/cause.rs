//! With only 120 boards, a program's results are a fingerprint. Each rule here knows one, and
//! gives the evidence and then the advice. A wrong guess is worse than none.

use super::clue::Clue;
use super::crash;
use super::misread::MISREADINGS;
use crate::puzzle::WIDTH;

type Rule = fn(&[Clue]) -> Option<String>;

/// The first that fits is taken.
const RULES: [Rule; 7] = [
    miscounts,
    misreads_a_rule,
    loses_spaces,
    exits_with_a_code,
    prints_other_text,
    ignores_the_board,
    always_crashes,
];

/// From the clues of all 120 runs, of which some failed.
pub fn likely_cause(clues: &[Clue]) -> Option<String> {
    RULES.iter().find_map(|rule| rule(clues))
}

fn miscounts(clues: &[Clue]) -> Option<String> {
    let offset = shared_offset(clues, |clue| clue.case.moves)?;
    if offset == 0 {
        return None;
    }
    Some(format!(
        "every answer is off by {}: it is the right one{}.\n\
         See where counting starts: the starting board is 0 moves, and each slide adds 1.",
        offset.unsigned_abs(),
        plus_or_minus(offset)
    ))
}

fn misreads_a_rule(clues: &[Clue]) -> Option<String> {
    MISREADINGS.iter().find_map(|misreading| {
        let offset = shared_offset(clues, |clue| misreading.fewest_moves(clue.case.board))?;
        let counting = match offset {
            0 => "",
            _ => " Also see where counting starts: the starting board is 0 moves.",
        };
        Some(format!(
            "every answer is the fewest moves if {}{}.\n{}{counting}",
            misreading.rule,
            plus_or_minus(offset),
            misreading.advice
        ))
    })
}

fn loses_spaces(clues: &[Clue]) -> Option<String> {
    const MID_ROW: [usize; 2] = [1, WIDTH + 1];
    const CORNERS: [(usize, &str); 4] = [
        (0, "top left"),
        (WIDTH - 1, "top right"),
        (WIDTH, "bottom left"),
        (2 * WIDTH - 1, "bottom right"),
    ];
    let with_blank_at = |cell| {
        clues
            .iter()
            .filter(move |clue| clue.case.board.triple().2 == cell)
    };
    let failures_at = |cell| with_blank_at(cell).filter(|clue| !clue.is_right).count();
    if MID_ROW.map(failures_at) != [0, 0] {
        return None;
    }
    let (cell, corner) = CORNERS
        .into_iter()
        .max_by_key(|&(cell, _)| failures_at(cell))?;
    let (failures, boards) = (failures_at(cell), with_blank_at(cell).count());
    (2 * failures > boards).then(|| {
        format!(
            "every board with the blank mid-row is right, but {failures} of the {boards} with it at the {corner} fail.\n\
             The reading trims or skips spaces. Read each row as a whole line, with no trim, strip or scanf(\"\\n\")."
        )
    })
}

fn exits_with_a_code(clues: &[Clue]) -> Option<String> {
    let fits =
        |clue: &Clue| clue.is_answer(clue.answer) && clue.status.is_some_and(crash::is_chosen_code);
    let cause = "every run prints the right answer, then ends with an exit code other than 0.\n\
        End main with return 0. If stderr above shows an error, mend that first.";
    clues.iter().all(fits).then(|| cause.into())
}

fn prints_other_text(clues: &[Clue]) -> Option<String> {
    let which = if clues.iter().all(|clue| clue.is_answer(clue.first_number)) {
        "first"
    } else if clues.iter().all(|clue| clue.is_answer(clue.last_number)) {
        "last"
    } else {
        return None;
    };
    let explains = |clue: &Clue| clue.is_right || clue.answer.is_none();
    clues.iter().all(explains).then(|| {
        format!(
            "the {which} number printed is always the right answer, but other text comes with it.\n\
             Print the number alone: remove prompts, debug prints and system(\"pause\")."
        )
    })
}

fn ignores_the_board(clues: &[Clue]) -> Option<String> {
    let (status, _) = shared(clues, |clue| Some((clue.status?, clue.stdout_hash)))?;
    let cause = "every run gives the same output, so the board makes no difference.\n\
        Perhaps the program reads a file instead of stdin (freopen, which many judges switch off by defining ONLINE_JUDGE), \
        or cin >> or %s drops the blank, or the search never reaches its goal.";
    status.success().then(|| cause.into())
}

fn always_crashes(clues: &[Clue]) -> Option<String> {
    let (status, _) = shared(clues, |clue| Some((clue.status?, clue.stderr_gist)))?;
    // A wrong program that also forgets `return 0` has none of the faults below.
    let runs_to_its_end =
        crash::is_chosen_code(status) && clues.iter().all(|clue| clue.answer.is_some());
    if status.success() || runs_to_its_end {
        return None;
    }
    Some(format!(
        "every run crashes the same way, with {}, so the fault does not depend on the board.\n\
         If stderr above names a line, start there. Otherwise suspect start-up, a missing class or DLL, \
         endless recursion, or a huge local array.",
        crash::describe(status)
    ))
}

/// The value that every clue has, if they all have the same.
fn shared<T: PartialEq>(clues: &[Clue], value: impl Fn(&Clue) -> Option<T>) -> Option<T> {
    let first = value(clues.first()?)?;
    let is_shared = clues
        .iter()
        .all(|clue| value(clue).as_ref() == Some(&first));
    is_shared.then_some(first)
}

/// What every answer adds to `moves`, if they all add the same.
fn shared_offset(clues: &[Clue], moves: impl Fn(&Clue) -> usize) -> Option<i64> {
    shared(clues, |clue| clue.answer?.checked_sub(moves(clue) as i64))
}

fn plus_or_minus(offset: i64) -> String {
    match offset {
        0 => String::new(),
        1.. => format!(", plus {offset}"),
        _ => format!(", minus {}", offset.unsigned_abs()),
    }
}
