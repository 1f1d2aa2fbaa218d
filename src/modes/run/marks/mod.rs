//! The marks: debug prints that a report asks a student to add, and that the diagnosis checks.
//! They are not the program's own text, so they are kept apart from the rest of its stderr.
//!
//! ```text
//! read [A **B*]
//! try [A **B*] 0
//! goal [B **A*]
//! ```

mod mark;
mod parse;
mod parting;

use crate::process::MAX_OUTPUT;
pub use mark::{Kind, Mark, spell};
pub use parting::Parting;

/// The marks of one run.
#[derive(Default)]
pub struct Marks {
    /// The lines of all of them, unless they are `over_the_limit`.
    lines: Vec<u8>,
    last_line: Vec<u8>,
    pub count: usize,
    pub over_the_limit: bool,
}

impl Marks {
    fn add(&mut self, line: &[u8]) {
        self.count += 1;
        line.clone_into(&mut self.last_line);
        self.over_the_limit |= self.lines.len() + line.len() > MAX_OUTPUT;
        if !self.over_the_limit {
            self.lines.extend_from_slice(line);
        }
    }

    /// As many as the limit allows, from the first.
    pub fn all(&self) -> impl Iterator<Item = Mark<'_>> {
        let mut rest = &self.lines[..];
        std::iter::from_fn(move || {
            let mark = parse::mark_at(rest)?;
            rest = &rest[mark.line.len()..];
            Some(mark)
        })
    }

    pub fn reads(&self) -> impl Iterator<Item = Mark<'_>> {
        self.all().filter(|mark| mark.kind == Kind::Read)
    }

    pub fn tries(&self) -> impl Iterator<Item = Mark<'_>> {
        self.all()
            .filter(|mark| matches!(mark.kind, Kind::Try { .. }))
    }

    /// The very last, even past the limit.
    pub fn last(&self) -> Option<Mark<'_>> {
        parse::mark_at(&self.last_line)
    }
}
