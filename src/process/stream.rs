//! What is kept of stdout or stderr, however much a program writes.

use crate::quote::is_utf8;

pub const MAX_OUTPUT_MIB: usize = 1;
pub const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
/// Java and the sanitizers put the cause of a crash first, and Python puts it last.
pub const FIRST_LINES: usize = 10;
pub const LAST_LINES: usize = 5;
/// More bytes than a report shows of one line.
const MAX_LINE: usize = 1024;

#[derive(Default)]
pub struct Stream {
    /// All of it, unless it `is_cut` at `MAX_OUTPUT_MIB`.
    pub bytes: Vec<u8>,
    pub is_cut: bool,
    /// The start of each of the first and last lines.
    pub outer_lines: Vec<Vec<u8>>,
    /// How many lines came between those.
    pub inner_lines: u64,
    pub is_mid_line: bool,
}

impl Stream {
    pub fn take_in(&mut self, chunk: &[u8]) {
        self.is_cut |= self.bytes.len() + chunk.len() > MAX_OUTPUT;
        extend_up_to(MAX_OUTPUT, &mut self.bytes, chunk);

        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            if !self.is_mid_line {
                self.outer_lines.push(Vec::new());
            }
            if self.outer_lines.len() > FIRST_LINES + LAST_LINES {
                self.outer_lines.remove(FIRST_LINES);
                self.inner_lines += 1;
            }
            if let Some(line) = self.outer_lines.last_mut() {
                extend_up_to(MAX_LINE, line, piece);
            }
            self.is_mid_line = !piece.ends_with(b"\n");
        }
    }

    /// Whether all that is kept is UTF-8.
    pub fn is_utf8(&self) -> bool {
        let mut lines = self.outer_lines.iter();
        is_utf8(&self.bytes, self.is_cut) && lines.all(|line| is_utf8(line, true))
    }
}

fn extend_up_to(limit: usize, kept: &mut Vec<u8>, more: &[u8]) {
    kept.extend_from_slice(&more[..more.len().min(limit - kept.len())]);
}
