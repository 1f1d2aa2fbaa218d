//! With only 120 boards, a program's results are a fingerprint. Each rule here knows one, and
//! gives the evidence and then the advice.

use super::clue::Clue;
use super::misread::MISREADINGS;
use crate::modes::run::crash;
use crate::puzzle::WIDTH;

const MID_ROW: [usize; 2] = [1, WIDTH + 1];

type Rule = fn(&[Clue]) -> Option<String>;

/// The first that fits is taken.
const RULES: [Rule; 5] = [
    miscounts,
    misreads_a_rule,
    loses_spaces,
    exits_with_a_code,
    prints_other_text,
];

/// From the clues of all 120 runs, of which some failed.
pub fn of_every_board(clues: &[Clue]) -> Option<String> {
    RULES.iter().find_map(|rule| rule(clues))
}

fn miscounts(clues: &[Clue]) -> Option<String> {
    let offset = shared_offset(clues, |clue| clue.case.moves).filter(|&offset| offset != 0)?;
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
    const CORNERS: [(usize, &str); 4] = [
        (0, "top left"),
        (WIDTH - 1, "top right"),
        (WIDTH, "bottom left"),
        (2 * WIDTH - 1, "bottom right"),
    ];
    let with_blank_at = |cell| clues.iter().filter(move |clue| clue.blank() == cell);
    let failures_at = |cell| with_blank_at(cell).filter(|clue| !clue.is_right).count();
    if MID_ROW.into_iter().any(|cell| failures_at(cell) > 0) {
        return None;
    }
    let (cell, corner) = CORNERS
        .into_iter()
        .max_by_key(|&(cell, _)| failures_at(cell))?;
    let failures = failures_at(cell);
    let boards = with_blank_at(cell).count();
    if 2 * failures <= boards {
        return None;
    }
    Some(format!(
        "every board with the blank mid-row is right, but {failures} of the {boards} with it at the {corner} fail.\n\
             The reading trims or skips spaces. Read each row as a whole line, with no trim, strip or scanf(\"\\n\")."
    ))
}

fn exits_with_a_code(clues: &[Clue]) -> Option<String> {
    let fits =
        |clue: &Clue| clue.is_answer(clue.answer) && clue.status.is_some_and(crash::is_chosen_code);
    let with_stderr = clues.iter().filter(|clue| clue.stderr_gist.is_some());
    let advice = match with_stderr.min_by_key(|clue| clue.case.moves) {
        Some(Clue { case, .. }) => format!("Start from the error shown in the stderr of {case}."),
        None => "End main with return 0.".into(),
    };
    clues.iter().all(fits).then(|| {
        format!(
            "every run prints the right answer, then ends with an exit code other than 0.\n{advice}"
        )
    })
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

/// From the clues of however many runs there were.
pub fn never_stops(clues: &[Clue]) -> Option<String> {
    let cause = "every run prints the right answer on its first line, and then does not stop.\n\
        Stop at the end of the input. There scanf gives EOF, which while (scanf(...)) takes for true.";
    let fits = |clue: &Clue| clue.answers_and_runs_on;
    clues.iter().all(fits).then(|| cause.into())
}

/// From the clues of all 120 runs. A reading that skips spaces cannot tell twins apart.
pub fn skips_spaces(clues: &[Clue]) -> Option<String> {
    let twins = twins(clues);
    if !twins.iter().all(|[one, other]| one.has_same_result(other)) {
        return None;
    }
    // One result for all the twins shows nothing: any reading could lie behind it.
    let [first, _] = twins.first()?;
    if twins.iter().all(|[one, _]| one.has_same_result(first)) {
        return None;
    }
    let example = twins
        .iter()
        .find(|[one, other]| one.case.moves != other.case.moves)?;
    let one = example[0].case;
    let other = example[1].case;
    Some(format!(
        "boards that differ only in which end of a row holds the blank always give the same result, \
         though {} takes {} moves and {} takes {}.\n\
         The reading skips spaces, as cin >>, %s, \" %c\", next() and split() do. Read each row as a whole line.",
        one.board, one.moves, other.board, other.moves
    ))
}

/// Each pair of boards that differ only in which end of a row holds the blank, as `AB_/***` and
/// `_AB/***` do.
fn twins(clues: &[Clue]) -> Vec<[&Clue; 2]> {
    let mut blank_at_an_end = Vec::new();
    for clue in clues {
        if !MID_ROW.contains(&clue.blank()) {
            blank_at_an_end.push(clue);
        }
    }
    let cards = |clue: &Clue| clue.case.board.judge_format().replace(' ', "");
    let mut twins = Vec::new();
    for (index, &one) in blank_at_an_end.iter().enumerate() {
        for &other in &blank_at_an_end[index + 1..] {
            if cards(one) == cards(other) {
                twins.push([one, other]);
            }
        }
    }
    twins
}

/// What all the runs had in common. This is no cause, since a fault in the reading and a fault
/// in the search can both give it.
pub fn shared_symptom(clues: &[Clue]) -> Option<String> {
    let status = shared(clues, |clue| clue.status)?;
    if status.success() {
        shared(clues, |clue| Some(clue.stdout_hash))?;
        return Some("every run gave the same output".into());
    }
    shared(clues, |clue| Some(clue.stderr_gist))?;
    let crash = crash::describe(status);
    Some(format!("every run crashed the same way, with {crash}"))
}

/// The value that every clue has, if they all have the same.
fn shared<T: PartialEq>(clues: &[Clue], value: impl Fn(&Clue) -> Option<T>) -> Option<T> {
    let first = value(clues.first()?)?;
    for clue in clues {
        if value(clue)? != first {
            return None;
        }
    }
    Some(first)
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
