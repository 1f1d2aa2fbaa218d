//! Parts stderr into the marks and the rest. This is done as it arrives, so that each has a limit
//! of its own, and no number of marks can push the text of a crash out.

use super::{Kind, Marks, parse};
use crate::process::{Ending, Stream};

/// This much of the end waits until it is known how the run ended. Java's longest traces fit.
const HELD_BACK: usize = 256 << 10;

#[derive(Default)]
pub struct Parting {
    unparted: Vec<u8>,
    marks: Marks,
    rest: Stream,
}

impl Parting {
    pub fn take_in(&mut self, chunk: &[u8]) {
        if self.unparted.len() + chunk.len() > 2 * HELD_BACK {
            self.part_up_to(self.unparted.len().saturating_sub(HELD_BACK));
        }
        self.unparted.extend_from_slice(chunk);
    }

    pub fn finish(mut self, ending: Ending) -> (Marks, Stream) {
        let last_line = parse::lines(&self.unparted).last();
        if let Some(half) = last_line.filter(|line| line.is_half_a_mark()) {
            // If the run itself was cut off, that is no fault of the prints.
            self.marks.end_in_half_a_mark = ending.is_normal();
            self.unparted
                .truncate(self.unparted.len() - half.bytes.len());
        }
        let crash_text = match ending.crash() {
            Some(_) => start_of_glued_text(&self.unparted),
            None => None,
        };
        self.part_up_to(crash_text.unwrap_or(self.unparted.len()));
        self.rest.take_in(&self.unparted);
        (self.marks, self.rest)
    }

    /// Parts each line that starts before `end`.
    fn part_up_to(&mut self, end: usize) {
        let mut parted = 0;
        for line in parse::lines(&self.unparted) {
            if parted >= end {
                break;
            }
            parted += line.bytes.len();
            match line.mark {
                Some(_) => self.marks.add(line.bytes),
                None => self.rest.take_in(line.bytes),
            }
        }
        self.unparted.drain(..parted);
    }
}

/// A crash in the middle of a print glues its text to the last mark, as in
/// `try [A* *B*] 1Exception in thread "main"`. Gives the start of that line.
fn start_of_glued_text(stderr: &[u8]) -> Option<usize> {
    let mut glued = None;
    let mut start = 0;
    for line in parse::lines(stderr) {
        let end = start + line.bytes.len();
        if let Some(mark) = line.mark {
            let has_text = end < stderr.len() || !line.is_a_mark_with_no_words();
            glued = (mark.kind == Kind::Malformed && has_text).then_some(start);
        }
        start = end;
    }
    glued
}
