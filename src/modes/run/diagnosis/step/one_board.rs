//! The step after a failed run on one board. What it printed counts before how it ended.

use super::then;
use crate::modes::run::crash;
use crate::modes::run::diagnosis::Printed;
use crate::process::{Ending, Run};
use crate::puzzle::Case;

pub fn for_one_board(run: &Run, case: Case) -> String {
    match Printed::by(run, case) {
        Printed::TooHigh => for_a_wrong_number(COMPARE_WITH_THE_DRAWING),
        Printed::TooLow => for_a_wrong_number(FOLLOW_THE_WAY_BACK),
        Printed::OtherText => NUMBER_ALONE.into(),
        Printed::RightAnswer | Printed::NoAnswer => for_the_ending(run),
    }
}

fn for_a_wrong_number(how_to_read_the_boards: &str) -> String {
    then(SIX_CELLS, &format!("{EACH_BOARD} {how_to_read_the_boards}"))
}

fn for_the_ending(run: &Run) -> String {
    let has_stderr = !run.stderr.bytes.trim_ascii().is_empty();
    match run.ending {
        Ending::Exited(status) if status.success() => THREE_MARKS.into(),
        Ending::Exited(status) if crash::is_missing_dll(status) => LINK_STATICALLY.into(),
        Ending::Exited(_) if has_stderr => then(START_FROM_STDERR, THREE_MARKS),
        Ending::Exited(status) if crash::is_chosen_code(status) => {
            then(MARK_EACH_EXIT, THREE_MARKS)
        }
        Ending::Exited(_) | Ending::Flooded => THREE_MARKS.into(),
        Ending::TimedOut(_) => format!("{THREE_MARKS}\n{PASSES_THIS_TIME}"),
        Ending::ChildHeldOutput(_) => WAIT_FOR_THE_CHILD.into(),
    }
}

const SIX_CELLS: &str = "\
print the six cells to stderr just after reading them, and retry this board.
- If they are missing, differ from the input or come twice, the fault is in the reading.
- If they match, take the step below.";

const EACH_BOARD: &str = "\
print each board that the search reaches, before any goal test, with its count of moves and the board it came from.";

/// Each drawn board is exactly its number of moves from the start. A right search may still stop
/// before the last of them, at the end of another solution that is as short.
const COMPARE_WITH_THE_DRAWING: &str = "\
Compare with the drawing.
- If all the drawn boards are there with their counts, or another has A and B exchanged as early, \
the fault is in the goal test or in what is printed.
- If not, find the first drawn board that is missing or has a higher count. \
The move to it was refused, miscounted or taken for visited, or the search is not breadth-first.";

const FOLLOW_THE_WAY_BACK: &str = "\
Follow the last board, the one that it takes for the goal, back to the start.
- If a move on the way is illegal or miscounted, mend that move.
- If the last board does not have A and B exchanged, the fault is in the goal test.
- If it takes no board for the goal, look at the move to the first drawn board that is missing.
- If none of these holds, the fault is in what is printed.";

const NUMBER_ALONE: &str = "\
print the whole number alone, with nothing before or after it, and retry this board.
- If the verdict is then correct, the fault was in the printing.
- If your one print runs twice, print the six cells to stderr just after reading them. \
If they come twice too, the reading loop goes round once too often.";

const THREE_MARKS: &str = "\
print three marks to stderr, flush each, and retry this board: \
a word at the start of main, the six cells just after reading them, and the answer once it is known.
- If there is no mark, the program never started, as happens with a huge local array.
- If the cells are missing, wrong or come again and again, the fault is in the reading.
- If the cells are right but the answer is missing or wrong, the fault is in the search. \
Print each board that it reaches, to see where it stops or goes round.
- If all three are right and it still fails, the fault is in the printing (not flushed, or sent to a file) or in what follows it.";

/// A search that needs about as long as the limit will sometimes end within it.
const PASSES_THIS_TIME: &str = "\
- If it passes this time, it is slow. Print how many boards the search reaches: only 120 are different.";

/// A board that was misread often crashes the search, so the line that is named may be innocent.
const START_FROM_STDERR: &str = "\
start from the text on stderr above.
- If it names a line of your program, print the values used there, and the six cells just after reading them. \
Retry this board: wrong cells put the fault in the reading, whichever line is named.
- If it names none, take the step below.";

const MARK_EACH_EXIT: &str = "\
print a line to stderr before each exit and each return from main, and retry this board.
- If a line appears, it shows where the exit code comes from.
- If none does, as after abort() on Windows, take the step below.";

const LINK_STATICALLY: &str = "\
rebuild with -static, so that the program needs none of the compiler's DLLs, and retry this board.";

pub const WAIT_FOR_THE_CHILD: &str = "\
make the program wait for the process that it starts, and retry this input.";
