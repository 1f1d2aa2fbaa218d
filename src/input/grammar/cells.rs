//! The spellings of a cell, and the error for a character that is none of them.

use std::borrow::Cow;

use crate::input::text::{CTRL_Z, Message, Place};
use crate::puzzle::Tile;
use crate::quote::quote_character;

/// A space, as scrapers leave it behind.
pub const NBSP_ENTITY: &str = "&nbsp;";
/// Ends the message for a board in a layout that is not read.
pub const HOW_TO_WRITE: &str =
    r#"; write a board as two lines of three cells, such as "* A" over "**B""#;

/// What a character stands for, however it is spelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    /// A card, or a blank that was made visible.
    Visible(Tile),
    /// The blank in a cell, and indent or padding outside one.
    Space,
    Tab,
}

impl Cell {
    pub fn of(c: char) -> Option<Self> {
        Some(match c {
            'A' | 'a' | 'Ａ' | 'ａ' => Self::Visible(Tile::A),
            'B' | 'b' | 'Ｂ' | 'ｂ' => Self::Visible(Tile::B),
            '*' | '＊' => Self::Visible(Tile::Star),
            '_' | '.' | '＿' | '。' => Self::Visible(Tile::Blank),
            ' ' | '\u{a0}' | '\u{3000}' => Self::Space,
            '\t' => Self::Tab,
            _ => return None,
        })
    }

    pub fn is_visible(self) -> bool {
        matches!(self, Self::Visible(_))
    }

    pub fn is_card(self) -> bool {
        matches!(self, Self::Visible(Tile::A | Tile::B | Tile::Star))
    }
}

pub fn holds(text: &str, tile: Tile) -> bool {
    text.contains(|c| Cell::of(c) == Some(Cell::Visible(tile)))
}

/// What stands on each side of the first slash.
pub fn halves(text: &str) -> Option<(&str, &str)> {
    // On lines this short, `split_once` costs several times as much.
    let slash = text.bytes().position(|byte| byte == b'/')?;
    Some((&text[..slash], &text[slash + 1..]))
}

/// The text with a space for each `&nbsp;`.
pub fn unescape(text: &str) -> Cow<'_, str> {
    if text.bytes().any(|byte| byte == b'&') {
        text.replace(NBSP_ENTITY, " ").into()
    } else {
        text.into()
    }
}

/// The characters of `unescape(text)`, each with its index among those of `text`.
pub fn characters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut rest = text.chars();
    let mut next_index = 0;
    std::iter::from_fn(move || {
        let index = next_index;
        if let Some(after) = rest.as_str().strip_prefix(NBSP_ENTITY) {
            rest = after.chars();
            next_index += NBSP_ENTITY.len();
            return Some((index, ' '));
        }
        next_index += 1;
        Some((index, rest.next()?))
    })
}

/// The error for a character that cannot be a cell.
pub fn stray(place: Place, c: char) -> Message {
    let cause = match c {
        '\t' => &format!("; a tab cannot be a cell{HOW_TO_WRITE}"),
        '•' | '◦' | '▪' | '●' => "; Markdown probably turned * into a bullet",
        '?' => {
            "; Windows PowerShell turns non-ASCII text into ? in a pipe, so name the file instead"
        }
        // A drawn box, in ASCII or in box-drawing characters.
        '+' | '|' | '─'..='╿' => {
            &format!("; if this is the whole statement, keep only the sample{HOW_TO_WRITE}")
        }
        CTRL_Z => "; Ctrl-Z (0x1A) may only close the file",
        _ => HOW_TO_WRITE,
    };
    let found = quote_character(c);
    place.says(format!("found {found}, expected A, B, * or a space{cause}"))
}
