//! With only 120 boards, a program's results are a fingerprint. Each rule here knows one, and
//! gives its diagnosis.

use super::Diagnosis;
use super::clue::{Clue, RunsOn};
use super::ending::sign_of_a_crash;
use super::misread::MISREADINGS;
use super::places::{
    CRASH_TEXT, EXIT_CODE, FINAL_COUNT, FIND_CARDS, JOIN_ROWS, MORE_TIME, NUMBER_ALONE,
    READING_LOOP, WHOLE_LINES,
};
use crate::modes::run::crash;
use crate::modes::run::failed_run::FailedRun;
use crate::puzzle::{CELLS, WIDTH};

const MID_ROW: [usize; 2] = [1, WIDTH + 1];
const ENDS_OF_THE_BOARD: [usize; 2] = [0, CELLS - 1];
const LOST_SPACES: [&str; 3] = [WHOLE_LINES, FIND_CARDS, JOIN_ROWS];

/// From the clues of all 120 runs, of which some failed. The first rule that fits is taken.
pub fn of_every_board(clues: &[Clue], shown: &FailedRun) -> Option<Diagnosis> {
    miscounts(clues)
        .or_else(|| misreads_a_rule(clues))
        .or_else(|| exits_with_a_code(clues, shown))
        .or_else(|| prints_a_second_number(clues))
        .or_else(|| prints_other_text(clues))
}

/// From the clues of all 120 runs. These fit a fault in the reading, but do not prove one: a search
/// that looks for the blank in too few cells also leaves the fingerprints of lost spaces.
pub fn of_the_reading(clues: &[Clue]) -> Option<Diagnosis> {
    loses_spaces(clues).or_else(|| skips_spaces(clues))
}

/// A trim of the whole input can spoil only the boards that start or end with the blank.
pub fn may_be_a_trim(clues: &[Clue]) -> bool {
    let mut failures = clues.iter().filter(|clue| !clue.is_right);
    failures.all(|clue| ENDS_OF_THE_BOARD.contains(&clue.blank()))
}

fn miscounts(clues: &[Clue]) -> Option<Diagnosis> {
    let offset = shared_offset(clues, |clue| clue.case.moves).filter(|&offset| offset != 0)?;
    let finding = format!(
        "every answer is off by {}: it is the right one{}.",
        offset.unsigned_abs(),
        plus_or_minus(offset)
    );
    Some(Diagnosis::cause(finding, &[FINAL_COUNT]))
}

fn misreads_a_rule(clues: &[Clue]) -> Option<Diagnosis> {
    MISREADINGS.iter().find_map(|misreading| {
        let offset = shared_offset(clues, |clue| misreading.fewest_moves(clue.case.board))?;
        let rule = misreading.rule;
        let finding = format!(
            "every answer is the fewest moves if {rule}{}.",
            plus_or_minus(offset)
        );
        let mut places = vec![misreading.advice];
        if offset != 0 {
            places.push(FINAL_COUNT);
        }
        Some(Diagnosis::cause(finding, &places))
    })
}

fn loses_spaces(clues: &[Clue]) -> Option<Diagnosis> {
    const CORNERS: [(usize, &str); 4] = [
        (0, "top left"),
        (WIDTH - 1, "top right"),
        (WIDTH, "bottom left"),
        (CELLS - 1, "bottom right"),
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
    let finding = format!(
        "every board with the blank mid-row is right, but {failures} of the {boards} with it at the {corner} fail."
    );
    Some(Diagnosis::step(finding, &LOST_SPACES))
}

fn exits_with_a_code(clues: &[Clue], shown: &FailedRun) -> Option<Diagnosis> {
    let fits =
        |clue: &Clue| clue.is_answer(clue.answer) && clue.status.is_some_and(crash::is_chosen_code);
    if !clues.iter().all(fits) {
        return None;
    }
    let finding = "every run prints the right answer, then ends with an exit code other than 0.";
    if sign_of_a_crash(&shown.run) == Some(EXIT_CODE) {
        let place = "End main with return 0. Any call of exit, as at the goal, must give 0 too.";
        return Some(Diagnosis::cause(finding, &[place, READING_LOOP]));
    }
    Some(Diagnosis::cause(
        finding,
        &[READING_LOOP, CRASH_TEXT, EXIT_CODE],
    ))
}

fn prints_other_text(clues: &[Clue]) -> Option<Diagnosis> {
    let is_first = clues.iter().all(|clue| clue.is_answer(clue.first_number));
    let is_last = clues.iter().all(|clue| clue.is_answer(clue.last_number));
    if !is_first && !is_last {
        return None;
    }
    let failures = Vec::from_iter(clues.iter().filter(|clue| !clue.is_right));
    // A run that failed with the number alone has some other fault.
    if failures.iter().any(|clue| clue.answer.is_some()) {
        return None;
    }

    if failures.iter().all(|clue| clue.bare_numbers == Some(1)) {
        let finding =
            "the number printed is always the right answer, but whitespace comes before it.";
        let place = "Start the output with the number: use %d, not %3d, and print no space or empty line first.";
        return Some(Diagnosis::cause(finding, &[place]));
    }
    let which = if is_first { "first" } else { "last" };
    let finding = format!(
        "the {which} number printed is always the right answer, but other text comes with it."
    );
    let place = "Other text on stdout: remove prompts, debug prints and system(\"pause\").";
    Some(Diagnosis::cause(
        finding,
        &[place, NUMBER_ALONE, READING_LOOP],
    ))
}

fn prints_a_second_number(clues: &[Clue]) -> Option<Diagnosis> {
    for clue in clues.iter().filter(|clue| !clue.is_right) {
        if !clue.is_answer(clue.first_number) || clue.bare_numbers != Some(2) {
            return None;
        }
    }
    let finding =
        "the first number printed is always the right answer, but a second number follows it.";
    Some(Diagnosis::cause(finding, &[READING_LOOP, NUMBER_ALONE]))
}

/// From the clues of however many runs there were.
pub fn never_stops(clues: &[Clue]) -> Option<Diagnosis> {
    let runs = match clues.len() {
        1 => "the one run that was made".into(),
        count => format!("each of the {count} runs"),
    };
    Some(match shared(clues, |clue| clue.runs_on)? {
        RunsOn::Repeating => Diagnosis::step(
            format!("{runs} prints the right answer again and again, and does not stop."),
            &[
                READING_LOOP,
                "Any other loop around the print of the answer. The search must stop at the first goal.",
            ],
        ),
        RunsOn::Silently => Diagnosis::step(
            format!("{runs} prints the right answer and nothing more, and then does not stop."),
            &[
                "A call that waits, such as getch() or a sleep. Remove it.",
                "A loop that runs on after the answer, such as the reading loop, or a search that does not stop at the first goal.\n\
                 To see which one, print a word to stderr in each, and flush it.",
                MORE_TIME,
            ],
        ),
    })
}

/// A reading that skips spaces cannot tell twins apart.
fn skips_spaces(clues: &[Clue]) -> Option<Diagnosis> {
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
    let finding = "boards that differ only in which end of a row holds the blank always give the same result.";
    let example = format!(
        "Yet {} takes {} moves, and {} takes {}.",
        one.board, one.moves, other.board, other.moves
    );
    Some(Diagnosis::step(finding, &LOST_SPACES).with([example]))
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
        return Some("Every run gave the same output.".into());
    }
    let crash = crash::describe(status);
    Some(format!("Every run crashed with {crash}."))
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
