//! The first mark that no right search would print. It counts however the run ended.

use super::doubt;
use super::visits::Visits;
use crate::modes::run::diagnosis::Diagnosis;
use crate::modes::run::marks::{Kind, Mark, Marks, spell};
use crate::modes::run::program::Run;
use crate::puzzle::{Board, Case, distance};

const SAME_VARIABLE: &str = "Make sure, too, that you print the variable that the search uses.";
const BEFORE_THE_BOUNDS_CHECK: &str = " A try at the top of a recursive function, before its bounds check, \
    also shows moves that are then refused, so put it below that check.";

/// Where the search has been, unless a mark is bad.
pub fn follow(run: &Run, case: Case) -> Result<Visits<'_>, Diagnosis> {
    if let Some(diagnosis) = wrong_read(run, &[case]) {
        return Err(diagnosis);
    }
    let mut visits = Visits::new(case.board);
    for mark in run.marks.all() {
        match mark.kind {
            Kind::Read => {}
            Kind::Try { count } => follow_try(mark, count, &mut visits, &run.marks)?,
            Kind::Goal => follow_goal(mark, &mut visits, &run.marks)?,
            Kind::Malformed => return Err(doubt::of_a_malformed(mark, case)),
        }
    }
    Ok(visits)
}

/// The first read mark that differs from the input, or is one too many.
pub fn wrong_read(run: &Run, cases: &[Case]) -> Option<Diagnosis> {
    for (index, read) in run.marks.reads().enumerate() {
        let Some(&case) = cases.get(index) else {
            let cause = format!(
                "the input has no more boards, yet one more mark says {read}.\n\
                 Look at the reading loop: test the read itself, and leave as soon as it fails. \
                 The mark must come after that test."
            );
            return Some(doubt::weigh(
                doubt::of_a_spare_read(read, run, cases),
                cause,
            ));
        };
        if read.board() != Some(case.board) {
            let cause = format!(
                "the input of case {} is {}, but its mark says {read}.{}\n\
                 The fault is in the reading. \
                 Read each row as a whole line, and skip no spaces before or after it. {SAME_VARIABLE}",
                case.number,
                spell(case.board),
                read.flaw()
            );
            // A misplaced print would have shown on the first board.
            if index > 0 {
                return Some(Diagnosis::Cause(cause));
            }
            let doubt = doubt::of_the_first_read(read, case.board, &run.marks);
            return Some(doubt::weigh(doubt, cause));
        }
    }
    None
}

fn follow_try<'a>(
    mark: Mark<'a>,
    count: i64,
    visits: &mut Visits<'a>,
    marks: &Marks,
) -> Result<(), Diagnosis> {
    let start = visits.start;
    let board = mark.board();
    if visits.tries == 0 && board != Some(start) {
        let cause = format!(
            "the first try must be the start, {}, but it is {mark}.{}\n\
             Look at how it finds A, B and the blank in the cells that it read. {SAME_VARIABLE}",
            spell(start),
            mark.flaw()
        );
        let doubt = doubt::of_the_first_try(mark, count, start);
        return Err(doubt::weigh(doubt, cause));
    }
    if board.is_some_and(|board| visits.add_try(mark, board, count)) {
        return Ok(());
    }
    let cause = wrong_move(mark, visits) + BEFORE_THE_BOUNDS_CHECK;
    let mut doubt = doubt::of_all_tries(marks);
    let is_a_legal_move = board.is_some_and(|board| visits.best_try_next_to(board).is_some());
    if doubt.is_none() && is_a_legal_move {
        doubt = doubt::of_a_wrong_count(mark, marks);
    }
    Err(doubt::weigh(doubt, cause))
}

fn follow_goal<'a>(
    mark: Mark<'a>,
    visits: &mut Visits<'a>,
    marks: &Marks,
) -> Result<(), Diagnosis> {
    if !shows_exchange(mark, visits.start) {
        let cause = format!(
            "the start is {}, so {mark} does not have A and B exchanged.{}\n\
             Look at the goal test, which accepts too much, and at the cells that it noted for A and B at the start.",
            spell(visits.start),
            mark.flaw()
        );
        let doubt = doubt::of_a_wrong_goal(mark, visits, marks);
        return Err(doubt::weigh(doubt, cause));
    }
    if visits.tries == 0 {
        let cause = "the search starts from the goal: look at how it finds A and B.";
        return Err(doubt::of_no_try("before", mark).before(cause));
    }
    let board = mark.board();
    if board.is_some_and(|board| visits.add_goal(mark, board)) {
        return Ok(());
    }
    let cause = wrong_move(mark, visits);
    Err(doubt::weigh(doubt::of_all_tries(marks), cause))
}

fn shows_exchange(mark: Mark, start: Board) -> bool {
    let start = start.triple();
    mark.cells.get(start.b) == Some(&b'A') && mark.cells.get(start.a) == Some(&b'B')
}

fn wrong_move(mark: Mark, visits: &Visits) -> String {
    let Some(board) = mark.board() else {
        return format!(
            "a move leads to {mark}.{}\n\
             The move to it is illegal. Look at the bounds of a move, and at how it is made and undone.",
            mark.flaw()
        );
    };
    let really = format!(
        "The fewest moves from the start to that board: {}",
        distance(visits.start, board)
    );
    match visits.best_try_next_to(board) {
        None => format!(
            "{mark} is not one move from any earlier try. {really}.\n\
             The move to it is illegal. Look at which cells a move exchanges, and at how it is undone."
        ),
        Some(before) => format!(
            "{mark} has the wrong count: one move from {} gives it count {}. {really}.\n\
             The move to it is miscounted or illegal. Look at how it gets that count: each move adds 1 to that of the board before.",
            before.mark,
            visits.count(before.moves + 1)
        ),
    }
}
