//! Cuts text into numbered lines, as an editor would, in a buffer of fixed size.
//!
//! Only `fill` reads, so the caller knows exactly when the program may wait.

use std::io::Read;

use super::encoding::{BOM, Decoder};
use super::place::{Message, Place};

/// The longest line, in bytes of UTF-8 without its line end.
const MAX_LINE: usize = 64 * 1024;
const READ_SIZE: usize = 64 * 1024;
const PAGE: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineEnding {
    Lf,
    /// CR or CRLF. Telling them apart could mean waiting for more input.
    Cr,
    EndOfFile,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    /// Without the line end and any leading BOM.
    pub text: &'a str,
    pub ending: LineEnding,
    pub has_bom: bool,
    pub is_utf16: bool,
}

pub struct Lines<R> {
    decoder: Decoder<R>,
    buffer: Box<[u8]>,
    /// `buffer[start..end]` is unread, and its first `searched` bytes hold no line end.
    start: usize,
    end: usize,
    searched: usize,
    /// The buffer ran out right after a CR, whose LF may be still to come.
    lf_may_follow: bool,
    at_end_of_file: bool,
    next_number: u64,
    /// Where the last two lines start, unless `fill` has moved them out of the buffer since.
    recent_starts: [Option<usize>; 2],
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            buffer: vec![0; MAX_LINE + PAGE + READ_SIZE].into(),
            start: 0,
            end: 0,
            searched: 0,
            lf_may_follow: false,
            at_end_of_file: false,
            next_number: 1,
            recent_starts: [None; 2],
        }
    }

    pub fn next_number(&self) -> u64 {
        self.next_number
    }

    pub fn at_end_of_file(&self) -> bool {
        self.at_end_of_file
    }

    /// The buffered bytes from the start of the next line.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The bytes of the two lines just read, if the first is line `number` and both are still
    /// buffered.
    pub fn pair_from(&self, number: u64) -> Option<&[u8]> {
        if number + 2 != self.next_number {
            return None;
        }
        let start = self.recent_starts[0]?;
        Some(&self.buffer[start..self.start])
    }

    /// Moves past whole lines at the start of `unread`.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.searched = 0;
        self.next_number += lines;
    }

    /// Waits for more input. Call it only after `next_buffered` has run dry.
    pub fn fill(&mut self) -> Result<(), Message> {
        self.recent_starts = [None; 2];
        // Each read lands on a page boundary, with the unread tail just before it. A few bytes
        // past one, the kernel's copy is five times slower on AMD Zen 3.
        let landing = MAX_LINE + self.buffer[MAX_LINE..].as_ptr().align_offset(PAGE);
        let tail_start = landing - self.unread().len();
        self.buffer.copy_within(self.start..self.end, tail_start);
        self.start = tail_start;
        self.end = landing;

        let read = self.decoder.read(&mut self.buffer[landing..][..READ_SIZE]);
        let place = Place::line(self.next_number);
        let length = read.map_err(|error| place.says(format!("cannot read: {error}")))?;
        self.end += length;
        self.at_end_of_file = length == 0;
        if self.lf_may_follow {
            self.finish_crlf();
        }
        Ok(())
    }

    /// The next line, if all of it is in the buffer.
    pub fn next_buffered(&mut self) -> Result<Option<Line<'_>>, Message> {
        let start = self.start;
        let number = self.next_number;
        let unread = self.unread();
        let found = unread[self.searched..]
            .iter()
            .position(|byte| matches!(byte, b'\n' | b'\r'));
        let length = found.map_or(unread.len(), |offset| self.searched + offset);
        if length > MAX_LINE {
            let text = "line too long: found over 64 KiB, expected a row of 3 cells";
            return Err(Place::line(number).says(text));
        }
        let ending = match unread.get(length) {
            Some(b'\n') => LineEnding::Lf,
            Some(_) => LineEnding::Cr,
            None if self.at_end_of_file && length > 0 => LineEnding::EndOfFile,
            None => {
                self.searched = length;
                return Ok(None);
            }
        };
        self.skip(length + usize::from(ending != LineEnding::EndOfFile), 1);
        self.recent_starts = [self.recent_starts[1], Some(start)];
        if ending == LineEnding::Cr {
            self.finish_crlf();
        }

        let text = as_text(&self.buffer[start..][..length], number)?;
        Ok(Some(Line {
            number,
            text: text.trim_start_matches(BOM),
            ending,
            has_bom: text.starts_with(BOM),
            is_utf16: self.decoder.is_utf16(),
        }))
    }

    fn finish_crlf(&mut self) {
        self.lf_may_follow = self.unread().is_empty();
        self.start += usize::from(self.unread().starts_with(b"\n"));
    }
}

/// NUL is valid UTF-8, but in a file it means UTF-16 or no text at all.
fn as_text(bytes: &[u8], line: u64) -> Result<&str, Message> {
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let length = text
        .bytes()
        .position(|byte| byte == 0)
        .unwrap_or(text.len());
    let Some(byte) = bytes.get(length) else {
        return Ok(text);
    };
    let index = text[..length].trim_start_matches(BOM).chars().count();
    Err(Place::character(line, index).says(format!(
        "found byte 0x{byte:02X}, expected text; if this is GBK, or UTF-16 with no BOM, \
         save the file as UTF-8"
    )))
}
