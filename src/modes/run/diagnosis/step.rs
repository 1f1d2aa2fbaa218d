//! What to do after a failed run on one board, when no cause is proven. Nearly always, that is to
//! print the marks that `proof` checks. Some runs have a step that comes first, marks or not.

use crate::modes::run::bytes::trim_end;
use crate::modes::run::crash;
use crate::modes::run::marks::spell;
use crate::modes::run::printed::Printed;
use crate::modes::run::program::Run;
use crate::process::Ending;
use crate::puzzle::Case;

/// Advice that needs no marks.
pub struct FirstStep {
    pub advice: &'static str,
    /// When to go on to another step, if ever.
    otherwise: Option<&'static str>,
}

pub fn first(run: &Run, case: Case) -> Option<FirstStep> {
    if matches!(run.ending, Ending::ChildHeldOutput(_)) {
        return Some(WAIT_FOR_THE_CHILD);
    }
    if run.ending.is_normal() && Printed::by(run, case) == Printed::OtherText {
        return Some(NUMBER_ALONE);
    }
    let status = run.ending.crash()?;
    if crash::is_dll_fault(status) {
        Some(LINK_STATICALLY)
    } else if has_crash_text(run) && run.marks.count > 0 {
        Some(START_FROM_STDERR_AFTER_MARKS)
    } else if has_crash_text(run) {
        Some(START_FROM_STDERR)
    } else if crash::is_chosen_code(status) {
        Some(PRINT_AT_EACH_EXIT)
    } else {
        None
    }
}

pub fn has_crash_text(run: &Run) -> bool {
    run.ending.crash().is_some() && !trim_end(&run.stderr.bytes).is_empty()
}

/// The first step, if the run has one, and then `next`.
pub fn first_and_then(first: Option<FirstStep>, next: String) -> String {
    let Some(FirstStep { advice, otherwise }) = first else {
        return next;
    };
    match otherwise {
        Some(otherwise) => format!("{advice}\n{otherwise}, {next}"),
        None => advice.into(),
    }
}

pub fn without_marks(run: &Run, case: Case) -> String {
    let marks = print_the_marks(case);
    // The number was wrong before the crash came.
    if run.ending.crash().is_some() && Printed::by(run, case) == Printed::WrongNumber {
        return marks;
    }
    first_and_then(first(run, case), marks)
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

const NUMBER_ALONE: FirstStep = FirstStep {
    advice: "print the number alone, with nothing before or after it, and retry this board.",
    otherwise: Some("If it has only that one print"),
};

const START_FROM_STDERR: FirstStep = FirstStep {
    advice: "start from the text on stderr above. \
        If it says that the program cannot start, as a SyntaxError or a missing Java class does, \
        or is about a print that you added, mend that.",
    otherwise: Some("Otherwise"),
};

const START_FROM_STDERR_AFTER_MARKS: FirstStep = FirstStep {
    advice: "start from the text on stderr above. \
        It may be about a print that you added, as a NameError for moves is.",
    otherwise: Some("If that text does not show the fault"),
};

const PRINT_AT_EACH_EXIT: FirstStep = FirstStep {
    advice: "print a line to stderr before each exit and each return from main, and retry this board. \
        The line that appears shows where the exit code comes from.",
    otherwise: Some("If none appears, as after abort() on Windows"),
};

const LINK_STATICALLY: FirstStep = FirstStep {
    advice: "rebuild with -static, so that the program needs none of the compiler's DLLs, and retry this board.",
    otherwise: None,
};

pub const WAIT_FOR_THE_CHILD: FirstStep = FirstStep {
    advice: "make the program wait for the process that it starts, and retry this input.",
    otherwise: None,
};
