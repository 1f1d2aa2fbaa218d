//! The lines that were passed over. A board in other symbols may be among them, so the one
//! warning names them all, as far as one line can.

use crate::input::text::{Message, Place};
use crate::quote::quote;

const MAX_QUOTED: usize = 10;

#[derive(Default)]
pub struct Skipped {
    lines: u64,
    /// Each different text with its first line. One more than is quoted shows that there are others.
    texts: Vec<(u64, String)>,
}

impl Skipped {
    pub fn add(&mut self, line: u64, text: &str) {
        self.lines += 1;
        if self.texts.len() <= MAX_QUOTED && self.texts.iter().all(|(_, known)| known != text) {
            self.texts.push((line, text.into()));
        }
    }

    pub fn first(&self) -> Option<&(u64, String)> {
        self.texts.first()
    }

    pub fn warning(&self) -> Option<Message> {
        let show = |(line, text): &(u64, String)| format!("{} (line {line})", quote(text));
        let mut texts = Vec::from_iter(self.texts.iter().map(show));
        if let Some(one_too_many) = texts.get_mut(MAX_QUOTED) {
            *one_too_many = "and others".into();
        }
        let (lines, texts) = (self.lines, texts.join(", "));
        let plural = if lines == 1 { "" } else { "s" };
        let place = Place::line(self.first()?.0);
        Some(place.says(format!("warning: skipped {lines} line{plural}: {texts}")))
    }
}
