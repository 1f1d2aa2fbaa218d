//! The boards of every source on the command line, in order. This is what a mode pulls from.

use std::io::Read;
use std::vec;

use anyhow::Result;

use super::reader::{Batch, Format, Reader};
use super::source::Source;
use crate::console::Console;

/// Where the boards come from, and in what format they are accepted.
pub struct Input {
    pub sources: Vec<Source>,
    pub format: Format,
}

pub struct Boards {
    unopened: vec::IntoIter<Source>,
    format: Format,
    reader: Option<Reader<Box<dyn Read>>>,
}

impl Boards {
    pub fn new(Input { sources, format }: Input) -> Self {
        Self {
            unopened: sources.into_iter(),
            format,
            reader: None,
        }
    }

    /// The next boards. There are none after the last source, or once the console has closed.
    pub fn next(&mut self, console: &mut Console) -> Result<Option<Batch<'_>>> {
        while console.is_open() {
            if let Some(reader) = &mut self.reader {
                if reader.advance(console)? {
                    return Ok(self.reader.as_ref().map(Reader::batch));
                }
                self.reader = None;
            } else if let Some(source) = self.unopened.next() {
                if source == Source::Stdin {
                    console.prompt(r#"type each board as two rows, like "* A" and "**B""#);
                }
                self.reader = Some(Reader::new(source.open_boards()?, source, self.format));
            } else {
                break;
            }
        }
        Ok(None)
    }
}
