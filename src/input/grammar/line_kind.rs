//! What a line is, as far as the line alone can tell. Whatever is not clearly something else
//! counts as a row, so that a mistyped one is refused rather than skipped.

use super::cells::{Cell, halves, holds, unescape};
use super::other_symbols::have_board_shape;
use crate::puzzle::{Tile, WIDTH};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// Every row holds at least two cards, so whitespace is never one.
    Empty,
    Number,
    Label,
    /// A code fence, a ruled line or the rule of a table.
    Rule,
    OneLineBoard,
    /// A board on one line, in symbols that we do not read.
    OtherSymbols,
    Row,
}

impl LineKind {
    /// `text` is a line, unescaped and trimmed.
    pub fn of(text: &str) -> Self {
        match text {
            "" => Self::Empty,
            _ if is_all_cells(text) => Self::Row,
            _ if is_number(text) => Self::Number,
            _ if is_in_other_symbols(text) => Self::OtherSymbols,
            _ if is_one_line_board(text) => Self::OneLineBoard,
            _ if is_rule(text) => Self::Rule,
            _ if is_label(text) || is_emphasised_label(text) => Self::Label,
            _ => Self::Row,
        }
    }

    /// As `of`, for a file's first non-empty line. A doubtful heading, such as `tab/bar` or
    /// `第&nbsp;1`, counts as a label there, unless it has the shape of a board.
    pub fn of_first(line: &str) -> Self {
        let text = unescape(line);
        let kind = Self::of(text.trim());
        if kind != Self::OtherSymbols && is_label(line) && !is_all_cells(&text) {
            Self::Label
        } else {
            kind
        }
    }
}

fn is_all_cells(text: &str) -> bool {
    text.chars().all(|c| Cell::of(c).is_some())
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Such as `17 12` or `-1`: nothing but integers, yet not the one plain number that a count is.
pub fn is_answers_but_no_count(text: &str) -> bool {
    let is_integer = |word: &str| word.parse::<i64>().is_ok();
    !is_number(text) && text.split_whitespace().all(is_integer)
}

/// Whether an argument is meant as a board. One that reads as a label, such as `lab/in`, is a path.
pub fn is_board_argument(argument: &str) -> bool {
    let reads_as_label = LineKind::of_first(argument) == LineKind::Label;
    !reads_as_label && is_one_line_board(unescape(argument).trim())
}

/// Whether the text is meant as a board like `A**/_B*`, though it may be mistyped.
fn is_one_line_board(text: &str) -> bool {
    let is_row_sized = |half| (WIDTH - 1..=WIDTH).contains(&str::chars(half).count());
    let Some((top, bottom)) = halves(text) else {
        return false;
    };
    let has_cards = holds(text, Tile::Star) || holds(text, Tile::A) && holds(text, Tile::B);
    has_cards && is_row_sized(top) && is_row_sized(bottom)
}

fn is_in_other_symbols(text: &str) -> bool {
    halves(text).is_some_and(|(top, bottom)| {
        !holds(text, Tile::Star) && !is_rule(text) && have_board_shape(top.trim(), bottom.trim())
    })
}

fn is_rule(text: &str) -> bool {
    is_ruled_line(text) || is_fence(text)
}

fn is_fence(text: &str) -> bool {
    let has_fence = text.starts_with("```") || text.starts_with("~~~");
    has_fence && is_language(text.trim_start_matches(is_stroke).trim_start())
}

/// Such as `-----`, or a table's `|---|:-:|`. No card is drawn with these characters.
fn is_ruled_line(text: &str) -> bool {
    let mut strokes = 0;
    let mut has_columns = false;
    for c in text.chars() {
        match c {
            _ if is_stroke(c) => strokes += 1,
            '|' => has_columns = true,
            '+' | ':' => {}
            _ if c.is_whitespace() => {}
            _ => return false,
        }
    }
    // In a Markdown table, one stroke makes a column.
    let fewest_strokes = if has_columns { 1 } else { 3 };
    strokes >= fewest_strokes
}

fn is_stroke(c: char) -> bool {
    matches!(c, '`' | '~' | '-' | '=' | '—' | '─'..='╿')
}

/// Such as `text`, `c++` or `objective-c`, but not a row.
fn is_language(name: &str) -> bool {
    name.chars()
        .all(|c| c.is_alphanumeric() || "+#-_./".contains(c))
        && !is_all_cells(name)
}

/// One foreign letter is not enough: `A X` is more likely a mistyped row.
fn is_label(text: &str) -> bool {
    let is_foreign_letter = |c: char| c.is_alphabetic() && Cell::of(c).is_none();
    !holds(text, Tile::Star) && text.matches(is_foreign_letter).count() >= 2
}

/// In Markdown italics, bold or both, such as `*Input*`, `**Input**:` or `## ***Input***`.
fn is_emphasised_label(text: &str) -> bool {
    ["*", "**", "***"].into_iter().any(|stars| {
        let Some((before, rest)) = text.split_once(stars) else {
            return false;
        };
        let Some((words, after)) = rest.split_once(stars) else {
            return false;
        };
        is_label(words) && !holds(before, Tile::Star) && !holds(after, Tile::Star)
    })
}
