//! What to do after a failed run on one board, when no cause is proven. Nearly always, that is to
//! print the marks that `proof` checks.

use super::marks::{Mark, spell};
use crate::modes::run::crash;
use crate::modes::run::fault::trim_end;
use crate::modes::run::printed::Printed;
use crate::process::{Ending, Run};
use crate::puzzle::Case;

pub fn for_one_board(run: &Run, case: Case) -> String {
    let printed = Printed::by(run, case);
    let marks = print_the_marks(case);
    let status = match run.ending {
        Ending::Exited(status) => status,
        Ending::ChildHeldOutput(_) => return WAIT_FOR_THE_CHILD.into(),
        Ending::TimedOut(_) | Ending::Flooded => return marks,
    };
    if status.success() && printed == Printed::OtherText {
        format!("{NUMBER_ALONE}\nIf it has only that one print, {marks}")
    } else if status.success() || printed == Printed::WrongNumber {
        marks
    } else if crash::is_dll_fault(status) {
        LINK_STATICALLY.into()
    } else if !trim_end(&run.stderr.bytes).is_empty() {
        format!("{START_FROM_STDERR}\nOtherwise, {marks}")
    } else if crash::is_chosen_code(status) {
        format!("{MARK_EACH_EXIT}\nIf none appears, as after abort() on Windows, {marks}")
    } else {
        marks
    }
}

pub fn print_the_marks(case: Case) -> String {
    let start = spell(case.board);
    let goal = String::from_iter(start.chars().map(|cell| match cell {
        'A' => 'B',
        'B' => 'A',
        other => other,
    }));
    format!(
        "print these three marks to stderr, flush each, and retry this board. cardswap will check them.
    read {start}     the six cells, just after reading them
    try {start} 0    a board and its count of moves, just before the loop over its moves
    goal {goal}     the board, where the goal test succeeds
If no mark appears, the program did not get past its reading, as with a huge local array, \
or it sends stderr to a file, as with freopen."
    )
}

pub fn mend_the_mark(malformed: Mark, case: Case) -> String {
    let cells = spell(case.board);
    format!(
        "mend the print that gave {malformed}, and retry. \
         A try ends with its count of moves, as in \"try {cells} 0\". A read or a goal ends with its bracket."
    )
}

const NUMBER_ALONE: &str = "\
print the number alone, with nothing before or after it, and retry this board.";

const START_FROM_STDERR: &str = "\
start from the text on stderr above. \
If it says that the program cannot start, as a SyntaxError or a missing Java class does, mend that.";

const MARK_EACH_EXIT: &str = "\
print a line to stderr before each exit and each return from main, and retry this board. \
The line that appears shows where the exit code comes from.";

const LINK_STATICALLY: &str = "\
rebuild with -static, so that the program needs none of the compiler's DLLs, and retry this board.";

pub const WAIT_FOR_THE_CHILD: &str = "\
make the program wait for the process that it starts, and retry this input.";
