//! When no cause is proven: something to do whose result narrows the search for the bug.

use crate::modes::run::crash::is_chosen_code;
use crate::process::{Ending, Run};

/// For a run that failed.
pub fn after(run: &Run) -> &'static str {
    match run.ending {
        Ending::Exited(status) if status.success() => {
            "print the six cells to stderr just after reading them, and retry this input.\n\
             If they are missing or differ from the input, mend the reading (freopen, cin >>). \
             If they match, the fault is in the search."
        }
        Ending::Exited(status) if !is_chosen_code(status) => {
            "rebuild with -g -fsanitize=address, or with -D_GLIBCXX_ASSERTIONS where that is missing, \
             and retry this input.\nBoth make a C++ program check its indexes, and report a bad one on stderr."
        }
        Ending::Exited(_) if run.stderr.bytes.is_empty() => {
            "print a line to stderr before each exit and each return from main, and retry this input.\n\
             The line that appears shows where the exit code comes from."
        }
        Ending::Exited(_) => {
            "start from stderr above.\n\
             If it names a line of your program, print the values used there, and retry this input."
        }
        Ending::ChildHeldOutput(_) => {
            "make the program wait for the process that it starts, and retry this input."
        }
        Ending::TimedOut(_) | Ending::Flooded => {
            "print a line to stderr just after the reading, flush it, and retry this input.\n\
             If the line is missing, it waits for input. If it appears once, the search or the printing runs on. \
             If it repeats, the reading misses the end of the input."
        }
    }
}
