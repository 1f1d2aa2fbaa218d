//! Reads the diagnosis in a report: its finding, and its list of places to check.

use assert_cmd::assert::Assert;

use super::stdout;

// How each place starts.
pub const READ_PRINT: &str = "The read print.";
pub const TRY_PRINT: &str = "The try print.";
pub const GOAL_PRINT: &str = "The goal print.";
pub const BOTH_PRINTS: &str = "The try and goal prints.";
pub const ASK_FOR_MARKS: &str = "Print these three marks";
pub const WHOLE_LINES: &str = "How a row is read.";
pub const STDIN: &str = "Where the board comes from.";
pub const READING_LOOP: &str = "The reading loop.";
pub const LAST_LINE_END: &str = "The line end after the second row.";
pub const UNSEEN_READING: &str = "The reading, which no mark shows.";
pub const JOIN_ROWS: &str = "How the rows are stored and joined.";
pub const FIND_CARDS: &str = "How A, B and the blank are found.";
pub const FIRST_PUSH: &str = "What runs before the first move";
pub const START_IS_VISITED: &str = "The visited set. It must start empty, and must not refuse";
pub const MOVE: &str = "How a move is made and undone";
pub const COUNT: &str = "How the count is kept.";
pub const QUEUE: &str = "The push, and the order of the queue.";
pub const STORED_BOARD: &str = "How a board is stored.";
pub const GOAL_TEST: &str = "The goal test.";
pub const NOTED_CELLS: &str = "The cells noted for A and B at the start.";
pub const DIRECTIONS: &str = "The directions and the bounds.";
pub const VISITED_SET: &str = "The visited set. Look up the new board";
pub const LIMIT: &str = "A limit on the count";
pub const REPEATS: &str = "The visited test, since few boards";
pub const FINAL_COUNT: &str = "The number that becomes the answer.";
pub const NUMBER_ALONE: &str = "What is written to stdout.";
pub const CRASH_TEXT: &str = "The text on stderr.";
pub const EXIT_CODE: &str = "Each exit, and each return from main";
pub const AFTER_THE_ANSWER: &str = "What else runs after the answer.";
pub const AFTER_THE_LAST_MARK: &str = "What runs after the last mark";
pub const GET_THE_LINE: &str = "The line of the crash.";
pub const MORE_TIME: &str = "The time limit.";
pub const FEWER_MARKS: &str = "The number of marks.";
pub const BETWEEN_BOARDS: &str = "The line ends between boards.";
pub const RESET: &str = "What is kept from the last board.";
pub const NEWLINE: &str = "End each answer with a newline";
pub const LATER_BOARD: &str = "A later board";

/// How the advice names the README's row readers.
pub const READ_ROW: &str = "the README's read_row";

const MAX_WIDTH: usize = 120;
const MAX_PLACES: usize = 5;
const MAX_LINES: usize = 16;

#[track_caller]
pub fn step_in(run: &Assert) -> String {
    advice_in(run, "next step: ")
}

#[track_caller]
pub fn cause_in(run: &Assert) -> String {
    advice_in(run, "likely cause: ")
}

/// Asserts a failing report with one diagnosis, which has this `label`, stands last before the
/// tally, and is within its limits. Of its places, just the read of a row names `read_row`, and a
/// list that asks for marks has that place. Gives its text.
#[track_caller]
fn advice_in(run: &Assert, label: &str) -> String {
    let report = stdout(run);
    assert_eq!(run.get_output().status.code(), Some(1), "{report}");
    let labels = ["\nlikely cause: ", "\nnext step: "].map(|label| report.matches(label).count());
    assert_eq!(labels.iter().sum::<usize>(), 1, "{report}");

    let paragraph = last_paragraph(report);
    assert_within_limits(paragraph);
    let on_rows = paragraph.matches(WHOLE_LINES).count();
    let pointers = report.matches(READ_ROW).count();
    assert_eq!(pointers, on_rows, "{report}");
    if paragraph.contains(ASK_FOR_MARKS) {
        assert_eq!(on_rows, 1, "{report}");
    }
    let Some((_, advice)) = paragraph.split_once(label) else {
        panic!("no {label:?} in {report}");
    };
    advice.into()
}

/// The last one before the tally.
pub fn last_paragraph(report: &str) -> &str {
    report.rsplit("\n\n").nth(1).unwrap()
}

#[track_caller]
pub fn assert_within_limits(advice: &str) {
    assert!(places_in(advice).len() <= MAX_PLACES, "{advice}");
    assert!(advice.lines().count() <= MAX_LINES, "{advice}");
    for line in advice.lines() {
        assert!(line.chars().count() <= MAX_WIDTH, "too long: {line}");
    }
}

/// The first line of each numbered place.
fn places_in(advice: &str) -> Vec<&str> {
    let mut places = Vec::new();
    for line in advice.lines() {
        places.extend(line.strip_prefix(&format!("  {}. ", places.len() + 1)));
    }
    places
}

/// Asserts a list of exactly these places, in this order.
#[track_caller]
pub fn assert_places(advice: &str, expected: &[&str]) {
    let places = places_in(advice);
    assert_eq!(places.len(), expected.len(), "{expected:?} in {advice}");
    for (place, start) in places.iter().zip(expected) {
        assert!(
            place.starts_with(start),
            "no {start:?} in its place in {advice}"
        );
    }
}

/// Asserts that the text holds all these parts, in this order.
#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let found = rest.split_once(part);
        rest = found.unwrap_or_else(|| panic!("no {part:?} in {text}")).1;
    }
}

#[track_caller]
pub fn assert_starts(text: &str, start: &str) {
    assert!(text.starts_with(start), "{text}");
}
