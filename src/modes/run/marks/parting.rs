//! Parts stderr into the marks and the rest. This is done as it arrives, so that each has a limit
//! of its own, and no number of marks can push the text of a crash out.

use super::Marks;
use super::parse::{MAX_MARK_BYTES, find, mark_at};
use crate::process::Stream;

#[derive(Default)]
pub struct Parting {
    unparted: Vec<u8>,
    marks: Marks,
    rest: Stream,
}

impl Parting {
    pub fn take_in(&mut self, chunk: &[u8]) {
        self.unparted.extend_from_slice(chunk);
        // The last bytes may be the start of a mark.
        self.part_all_but(MAX_MARK_BYTES);
    }

    pub fn finish(mut self) -> (Marks, Stream) {
        self.part_all_but(0);
        (self.marks, self.rest)
    }

    fn part_all_but(&mut self, held_back: usize) {
        let mut text = &self.unparted[..];
        while text.len() > held_back {
            if let Some(mark) = mark_at(text).filter(|_| !self.rest.is_mid_line) {
                self.marks.add(mark.line);
                text = &text[mark.line.len()..];
            } else {
                let length = find(b'\n', text).map_or(text.len(), |end| end + 1);
                self.rest.take_in(&text[..length]);
                text = &text[length..];
            }
        }
        self.unparted = text.to_vec();
    }
}
