//! A place in the text, and a message about it.

use std::fmt;

/// Lines and columns count from 1, and a column is a character.
#[derive(Clone, Copy)]
pub struct Place {
    line: u64,
    column: Option<usize>,
}

impl Place {
    pub fn line(line: u64) -> Self {
        Self { line, column: None }
    }

    /// The character of `line` that has `index` others before it.
    pub fn character(line: u64, index: usize) -> Self {
        let column = Some(index + 1);
        Self { line, column }
    }

    pub fn says(self, text: impl Into<String>) -> Message {
        let text = text.into();
        Message { place: self, text }
    }
}

/// An error or a warning. It prints as `LINE:COLUMN: text`, to follow a file's name.
pub struct Message {
    place: Place,
    text: String,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place.column {
            Some(column) => write!(f, "{}:{column}: {}", self.place.line, self.text),
            None => write!(f, "{}: {}", self.place.line, self.text),
        }
    }
}
