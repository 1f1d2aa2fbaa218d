//! The first mark that no right program would print. It counts however the run ended.

use super::progress::no_try;
use super::visits::Visits;
use crate::modes::run::diagnosis::Diagnosis;
use crate::modes::run::diagnosis::places::{
    BOTH_PRINTS, COUNT, FIND_CARDS, FIRST_PUSH, GOAL_PRINT, GOAL_TEST, JOIN_ROWS, MOVE,
    NOTED_CELLS, QUEUE, READ_PRINT, READING_LOOP, STDIN, STORED_BOARD, TRY_PRINT, WHOLE_LINES,
    try_print_with_its_form,
};
use crate::modes::run::marks::{Kind, Mark, Marks, spell};
use crate::puzzle::{Board, distance};

/// Where the search has been, unless a mark is bad.
pub fn follow(marks: &Marks, start: Board) -> Result<Visits<'_>, Diagnosis> {
    check_reads(marks, start)?;
    let mut visits = Visits::new(start);
    for mark in marks.all() {
        match mark.kind {
            Kind::Read => {}
            Kind::Try { count } => follow_try(mark, count, &mut visits)?,
            Kind::Goal => follow_goal(mark, &mut visits)?,
        }
    }
    Ok(visits)
}

fn check_reads(marks: &Marks, start: Board) -> Result<(), Diagnosis> {
    let mut reads = marks.reads();
    if let Some(read) = reads.next().filter(|read| read.board() != Some(start)) {
        let finding = format!("the input is {}, but the mark says {read}.", spell(start));
        let places = [READ_PRINT, WHOLE_LINES, JOIN_ROWS, FIND_CARDS, STDIN];
        return Err(Diagnosis::step(finding, &places).with(read.flaw()));
    }
    if let Some(read) = reads.next() {
        let finding = format!("the input has only one board, but a second mark says {read}.");
        return Err(Diagnosis::step(finding, &[READ_PRINT, READING_LOOP]));
    }
    Ok(())
}

fn follow_try<'a>(mark: Mark<'a>, count: i64, visits: &mut Visits<'a>) -> Result<(), Diagnosis> {
    let board = mark.board();
    if visits.tries == 0 && board != Some(visits.start) {
        let start = spell(visits.start);
        let finding = format!("the first try must be the start, {start}, but it is {mark}.");
        let print = try_print_with_its_form();
        let places = [&print, JOIN_ROWS, FIND_CARDS, FIRST_PUSH];
        return Err(Diagnosis::step(finding, &places).with(mark.flaw()));
    }
    if board.is_some_and(|board| visits.add_try(mark, board, count)) {
        return Ok(());
    }
    let places = [TRY_PRINT, MOVE, COUNT, STORED_BOARD, QUEUE];
    Err(follows_no_try(mark, visits, &places))
}

fn follow_goal<'a>(mark: Mark<'a>, visits: &mut Visits<'a>) -> Result<(), Diagnosis> {
    if !shows_exchange(mark, visits.start) {
        let start = spell(visits.start);
        let finding = format!("{mark} does not have A and B exchanged: the start is {start}.");
        let places = [GOAL_PRINT, NOTED_CELLS, GOAL_TEST, STORED_BOARD];
        return Err(Diagnosis::step(finding, &places).with(mark.flaw()));
    }
    if visits.tries == 0 {
        return Err(no_try("before", mark));
    }
    let board = mark.board();
    if board.is_some_and(|board| visits.add_goal(mark, board)) {
        return Ok(());
    }
    let places = [BOTH_PRINTS, MOVE, COUNT, STORED_BOARD, QUEUE];
    Err(follows_no_try(mark, visits, &places))
}

fn shows_exchange(mark: Mark, start: Board) -> bool {
    let start = start.triple();
    mark.cells.get(start.b) == Some(&b'A') && mark.cells.get(start.a) == Some(&b'B')
}

fn follows_no_try(mark: Mark, visits: &Visits, places: &[&str]) -> Diagnosis {
    let finding = format!("{mark} does not follow from any earlier try.");
    let mut facts = Vec::from_iter(mark.flaw());
    if let Some(board) = mark.board() {
        if let Some(before) = visits.best_try_next_to(board) {
            let count = visits.count(before.moves + 1);
            facts.push(format!(
                "One move from {} gives it count {count}.",
                before.mark
            ));
        }
        let moves = distance(visits.start, board);
        facts.push(format!(
            "The fewest moves from the start to that board: {moves}."
        ));
    }
    Diagnosis::step(finding, places).with(facts)
}
