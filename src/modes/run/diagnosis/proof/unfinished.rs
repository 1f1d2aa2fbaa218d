//! After a crash, a timeout or a cut stderr, a missing mark proves nothing. So no move and no goal
//! test is blamed, and the step is to make the run end normally.

use super::visits::Visits;
use crate::modes::run::crash;
use crate::modes::run::diagnosis::{ALLOW_MORE_TIME, step};
use crate::modes::run::marks::{Kind, Mark};
use crate::modes::run::printed::Printed;
use crate::modes::run::program::Run;
use crate::puzzle::Case;

/// More than a right search makes, even one that tells the three `*` cards apart.
const MAX_NEEDLESS_TRIES_PER_BOARD: usize = 3;

const AFTER_THE_GOAL: &str =
    "look at what runs after the goal test succeeds, up to the end of the program.";
const AFTER_THE_LAST_MARK: &str = "look at what runs after the last mark.";
const GET_THE_LINE: &str = "To get the line of a crash in C or C++, compile with -g -fsanitize=address and retry. \
    On Windows, compile with -g and run the program in a debugger, such as gdb.";
const TAKE_IT_OFF: &str =
    "one board is tried over and over, so see that each board is taken off the queue.";
const SKIP_VISITED: &str = "few boards are tried many times, so skip visited boards: \
    those that were already tried with the same count or a lower one.\n\
    If the search deepens round by round, or ended in time without the marks, the marks may be what slows it: \
    try a board with a shorter solution.";
const FLUSH_EACH_MARK: &str = "end each mark with a newline, flush it, and retry this board.";

pub fn step(run: &Run, case: Case, visits: &Visits, last: Mark) -> String {
    let mut advice = where_to_look(run, case, visits, last).to_owned();
    if run.ending.is_timeout() {
        advice += &format!(" {ALLOW_MORE_TIME}");
    }
    if let Some(status) = run.ending.crash() {
        // A language that explains a crash and then exits has given the line already.
        if !crash::is_chosen_code(status) || !step::has_crash_text(run) {
            advice += &format!(" {GET_THE_LINE}");
        }
    }

    let why = if run.ending.is_normal() {
        "Stderr was cut short"
    } else {
        "The run did not end normally"
    };
    let counted = if run.marks.over_the_limit {
        " before the cut in stderr"
    } else {
        ""
    };
    format!(
        "{}\n{why}; once that is mended, a retry checks the moves. \
         The last mark is {last}. Tries{counted}: {}. Different boards: {}.",
        step::first_and_then(step::first(run, case), advice),
        visits.tries,
        visits.different_boards()
    )
}

fn where_to_look(run: &Run, case: Case, visits: &Visits, last: Mark) -> &'static str {
    let boards = visits.different_boards();
    let has_answered = matches!(
        Printed::by(run, case),
        Printed::RightAnswer | Printed::WrongNumber
    );
    let has_crashed = run.ending.crash().is_some();
    // Repeats use up time and stderr. They say nothing about a crash.
    let has_run_out =
        !has_crashed && (run.marks.over_the_limit || run.ending.is_timeout() && !has_answered);
    if has_run_out && visits.needless_tries > MAX_NEEDLESS_TRIES_PER_BOARD * boards {
        if boards == 1 {
            TAKE_IT_OFF
        } else {
            SKIP_VISITED
        }
    } else if run.ending.is_normal() {
        FLUSH_EACH_MARK
    } else if last.kind == Kind::Goal || has_answered && visits.best_goal().is_some() {
        AFTER_THE_GOAL
    } else {
        AFTER_THE_LAST_MARK
    }
}
