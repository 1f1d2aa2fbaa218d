//! Questions the print before the program. Where a right program with a misplaced print would show
//! the same marks, a cause becomes a step. The step still ends with that cause, so a student whose
//! print is right loses no run.

use super::visits::Visits;
use crate::modes::run::bytes::trim;
use crate::modes::run::diagnosis::Diagnosis;
use crate::modes::run::marks::{Mark, Marks, spell};
use crate::modes::run::program::Run;
use crate::puzzle::{Board, CELLS, Case, distance};

#[derive(Clone, Copy)]
enum Print {
    Read,
    Try,
    Goal,
}

pub struct Doubt {
    print: Print,
    /// What the marks show, and the misplaced print that would show it too.
    sign: String,
}

impl Print {
    fn doubt(self, sign: String) -> Doubt {
        Doubt { print: self, sign }
    }
}

impl Doubt {
    /// The step that questions the print, and then gives the cause.
    pub fn before(self, cause: &str) -> Diagnosis {
        let (word, what, place) = match self.print {
            Print::Read => (
                "read",
                "the six cells as characters",
                "once for each board, just after both rows are read",
            ),
            Print::Try => (
                "try",
                "the board whose moves come next, and its count",
                "just before the loop over that board's moves",
            ),
            Print::Goal => (
                "goal",
                "the board that passed the goal test",
                "inside the if of that test, before any return or break",
            ),
        };
        Diagnosis::Step(format!(
            "check the {word} print. {}\nIt should show {what}, {place}.\nIf the print is right, {cause}",
            self.sign
        ))
    }
}

/// The cause stands only if there is no doubt.
pub fn weigh(doubt: Option<Doubt>, cause: String) -> Diagnosis {
    match doubt {
        Some(doubt) => doubt.before(&cause),
        None => Diagnosis::Cause(cause),
    }
}

/// For a first read that is not the input.
pub fn of_the_first_read(read: Mark, start: Board, marks: &Marks) -> Option<Doubt> {
    let shows_start = |mark: Mark| mark.board() == Some(start);
    let rows = start.judge_format().replace('\n', "");
    // As from a string with a space put in front, so that its cells start at 1.
    let is_shifted = read.cells.get(1..) == rows.as_bytes().get(..CELLS - 1);
    // The loop over the rows, or over the cells, ends with a right one.
    let sign = if marks.reads().take(CELLS).any(shows_start) {
        "and then a right one. That happens if it stands inside the loop over the rows."
    } else if is_misspelt(read) || is_shifted {
        NOT_THE_CELLS
    } else if marks.tries().next().is_some_and(shows_start) {
        "yet the first try is the right start."
    } else {
        return None;
    };
    Some(Print::Read.doubt(format!("It gave {read}, {sign}")))
}

/// For a read after the last board. A loop that really goes round again answers again.
pub fn of_a_spare_read(read: Mark, run: &Run, cases: &[Case]) -> Option<Doubt> {
    let lines = run.stdout.bytes.split(|&byte| byte == b'\n');
    if lines.filter(|line| !trim(line).is_empty()).count() > cases.len() {
        return None;
    }
    Some(Print::Read.doubt(format!(
        "It gave one mark too many, {read}. That happens if it stands in another loop, or before the test for the end of the input."
    )))
}

pub fn of_too_few_reads(last: Mark) -> Doubt {
    Print::Read.doubt(format!(
        "More answers came than read marks, which end with {last}. That happens if it stands outside the loop over the boards."
    ))
}

/// For a first try that is not the start.
pub fn of_the_first_try(first: Mark, count: i64, start: Board) -> Option<Doubt> {
    let moves = first.board().map(|board| distance(start, board) as i64);
    let sign = match moves {
        None if is_misspelt(first) => NOT_THE_CELLS,
        // Counts may start at 1.
        Some(1) if count <= 2 => {
            "one move from the start. That happens if it stands where a board enters the queue."
        }
        Some(moves) if moves <= count => {
            "deep in the search. That happens if it stands after the loop over the moves."
        }
        _ => return None,
    };
    Some(Print::Try.doubt(format!("It first gave {first}, {sign}")))
}

/// For tries that lead nowhere.
pub fn of_all_tries(marks: &Marks) -> Option<Doubt> {
    let first = marks.tries().next()?;
    let last = marks.tries().last()?;
    let sign = if marks.tries().count() == 1 {
        "and no other try. That happens if it stands outside the search's loop."
    } else if marks.tries().all(|mark| mark.cells == first.cells) {
        "and never another board. That happens if it prints the board that was read."
    } else if marks.tries().all(|mark| mark.kind == first.kind) {
        "and never another count. That happens if it prints the wrong variable."
    } else {
        return None;
    };
    Some(Print::Try.doubt(format!("It gave {last}, {sign}")))
}

/// For a try whose move is legal, but whose count is not.
pub fn of_a_wrong_count(mark: Mark, marks: &Marks) -> Option<Doubt> {
    let mut pairs = marks.counts().zip(marks.counts().skip(1));
    if !pairs.all(|(one, next)| next.checked_sub(one) == Some(1)) {
        return None;
    }
    Some(Print::Try.doubt(format!(
        "It gave {mark}, and each count is one above the last. That happens if it prints the place in the queue."
    )))
}

pub fn of_no_try(side: &str, mark: Mark) -> Doubt {
    Print::Try.doubt(format!("No try mark comes {side} {mark}."))
}

/// For a goal without A and B exchanged.
pub fn of_a_wrong_goal(goal: Mark, visits: &Visits, marks: &Marks) -> Option<Doubt> {
    let tries = marks.tries().count();
    let is_before_the_move = |board: Board| {
        visits.fewest_moves_to(board).is_some() && board.is_next_to_a_goal(visits.start)
    };
    let sign = if is_misspelt(goal) {
        NOT_THE_CELLS
    } else if tries > 2 && marks.goals().count() >= tries {
        "and as many goals as tries. That happens if it stands outside the if."
    } else if tries > 1 && goal.board() == Some(visits.start) {
        "which is the start. That happens if it prints the board that was read."
    } else if goal.board().is_some_and(is_before_the_move) {
        "a try that is one move from a goal. That happens if it prints the board before the move."
    } else {
        return None;
    };
    Some(Print::Goal.doubt(format!("It gave {goal}, {sign}")))
}

pub fn of_no_goal(last: Mark) -> Doubt {
    Print::Goal.doubt(format!("It gave no mark, and the marks end with {last}."))
}

const NOT_THE_CELLS: &str = "which does not show the six cells. \
    If your array starts at 1, print from index 1. If its cells are numbers, print the card that each stands for.";

/// Whether it shows something else than cells that were read, rightly or not.
fn is_misspelt(mark: Mark) -> bool {
    // Windows prints a line end as two bytes.
    let cells = mark.cells.iter().filter(|&&cell| cell != b'\r').count();
    cells > CELLS || !mark.has_a_card() || !mark.has_only_input_characters()
}

/// Text before a mark does not hide it, so the `diagnosis` was made all the same.
pub fn of_text_before(marks: &Marks, diagnosis: Diagnosis) -> Diagnosis {
    let Some(mark) = marks.all().find(|mark| mark.has_text_before) else {
        return diagnosis;
    };
    Diagnosis::Step(format!(
        "check the print that gave {mark}. A mark should start its line: \
         print it with no debug macro or logger, and end other prints with a newline.\n\
         If the print is right, apart from that text: {}",
        diagnosis.into_text()
    ))
}

pub fn of_a_malformed(mark: Mark, case: Case) -> Diagnosis {
    let cells = spell(case.board);
    Diagnosis::Step(format!(
        "mend the print that gave {mark}, and retry. \
         A try ends with its count of moves, as in \"try {cells} 0\". A read or a goal ends with its bracket. \
         Then comes a newline."
    ))
}
