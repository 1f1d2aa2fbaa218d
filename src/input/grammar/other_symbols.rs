//! A board in symbols that we do not read can pass for labels or answers, and must not be
//! skipped with them. Its shape gives it away: one symbol three times, and three others once.
//!
//! The rows may stand one under the other or around a slash, and what is drawn around their cells
//! does not count: `| 关 | 空 | 张 |` over `| 兵 | 兵 | 兵 |` is refused as `102/333` is. One line
//! with no slash is never refused, since labels such as `### 输入：` have that shape too.

use super::cells::HOW_TO_WRITE;
use crate::input::text::{Message, Place};
use crate::puzzle::WIDTH;
use crate::quote::quote;

type Symbols = [char; WIDTH];

/// The label or number just read, with its line, if it is the size of a row.
#[derive(Default)]
pub struct PossibleRow(Option<(u64, Symbols)>);

impl PossibleRow {
    /// Fails if `text` makes a board with the row before it. Otherwise `text` is remembered instead.
    pub fn refuse_if_board(&mut self, line: u64, text: &str) -> Result<(), Message> {
        let row = as_row(text);
        if let (Some((top_line, top)), Some(bottom)) = (self.0, row) {
            if is_board(top, bottom) {
                let found = format!("{} over {}", quote_row(top), quote_row(bottom));
                return Err(refusal(top_line, &found));
            }
        }
        self.0 = row.map(|row| (line, row));
        Ok(())
    }

    pub fn forget(&mut self) {
        self.0 = None;
    }
}

pub fn have_board_shape(top: &str, bottom: &str) -> bool {
    match (as_row(top), as_row(bottom)) {
        (Some(top), Some(bottom)) => is_board(top, bottom),
        _ => false,
    }
}

pub fn refusal(line: u64, found: &str) -> Message {
    Place::line(line).says(format!(
        "found {found}, a board in other symbols, expected A, B, * and a space{HOW_TO_WRITE}"
    ))
}

/// Two symbols are a row whose blank was a space. Where it stood does not change the shape.
fn as_row(text: &str) -> Option<Symbols> {
    // In a bare row, even a comma is a symbol.
    let is_bare = text.chars().nth(WIDTH).is_none();
    let is_symbol = |c: char| is_bare || !is_around_cells(c);
    let mut symbols = text.chars().filter(|&c| is_symbol(c));
    let row = [
        symbols.next()?,
        symbols.next()?,
        symbols.next().unwrap_or(' '),
    ];
    if symbols.next().is_some() {
        return None;
    }
    // The symbols are one unbroken run, or each stands alone. A mix, as in `点赞 1`, is words.
    let runs = text.split(|c| !is_symbol(c)).filter(|run| !run.is_empty());
    let runs = runs.count();
    (runs == 1 || runs == text.matches(is_symbol).count()).then_some(row)
}

/// Spaces, and what a list, a table or a box is drawn with.
fn is_around_cells(c: char) -> bool {
    let is_of_a_list = matches!(c, ',' | '，' | '、' | '[' | ']' | '{' | '}' | '\'' | '"');
    let is_a_bar = matches!(c, '|' | '｜' | '─'..='╿');
    c.is_whitespace() || is_of_a_list || is_a_bar
}

fn quote_row(row: Symbols) -> String {
    quote(String::from_iter(row).trim())
}

/// Whether three symbols appear once each. A symbol that repeats takes at least two of the other
/// three cells, which leaves no room for a second, so it appears three times.
fn is_board(top: Symbols, bottom: Symbols) -> bool {
    let cells = [top, bottom];
    let cells = cells.as_flattened();
    let count = |symbol| cells.iter().filter(|&other| other == symbol).count();
    cells.iter().filter(|&symbol| count(symbol) == 1).count() == 3
}
