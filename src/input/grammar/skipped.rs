//! The lines that were passed over. A board in other symbols may be among them, so the one
//! warning names them all, as far as one line can.

use crate::input::text::{Message, Place};
use crate::quote::quote;

const MAX_QUOTED: usize = 10;

pub struct SkippedLine {
    pub number: u64,
    pub text: String,
}

#[derive(Default)]
pub struct Skipped {
    count: u64,
    /// The first line with each different text, up to `MAX_QUOTED` of them.
    quoted: Vec<SkippedLine>,
    has_other_texts: bool,
}

impl Skipped {
    pub fn add(&mut self, number: u64, text: &str) {
        self.count += 1;
        if self.has_other_texts || self.quoted.iter().any(|line| line.text == text) {
            return;
        }
        if self.quoted.len() < MAX_QUOTED {
            let text = text.into();
            self.quoted.push(SkippedLine { number, text });
        } else {
            self.has_other_texts = true;
        }
    }

    pub fn first(&self) -> Option<&SkippedLine> {
        self.quoted.first()
    }

    pub fn warning(&self) -> Option<Message> {
        let place = Place::line(self.first()?.number);
        let mut texts = Vec::new();
        for line in &self.quoted {
            texts.push(format!("{} (line {})", quote(&line.text), line.number));
        }
        if self.has_other_texts {
            texts.push("and others".into());
        }
        let texts = texts.join(", ");
        let count = self.count;
        let plural = if count == 1 { "" } else { "s" };
        Some(place.says(format!("warning: skipped {count} line{plural}: {texts}")))
    }
}
