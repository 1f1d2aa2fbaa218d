//! Reads one source: from the cache while it knows the bytes, and otherwise by the grammar.

use std::io::Read;

use anyhow::{Result, anyhow};

use super::cache::Cache;
use super::grammar::{Grammar, strict};
use super::source::Source;
use super::text::{Lines, Message, Place};
use crate::console::Console;
use crate::puzzle::Board;

/// More boards than one read can bring.
const MAX_BATCH: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Any text that can be read in only one way.
    Forgiving,
    /// Only the exact judge format.
    Strict,
}

/// Boards that follow each other two lines apart.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub boards: &'a [Board],
    pub source: &'a Source,
    first_line: u64,
}

impl Batch<'_> {
    /// Each board with the line of its top row.
    pub fn with_lines(self) -> impl Iterator<Item = (Board, u64)> {
        let lines = (self.first_line..).step_by(2);
        self.boards.iter().copied().zip(lines)
    }
}

pub struct Reader<R> {
    source: Source,
    format: Format,
    lines: Lines<R>,
    grammar: Grammar,
    cache: Cache,
    /// The current batch is `room[..batch_length]`, and starts on `batch_line`.
    room: Box<[Board]>,
    batch_length: usize,
    batch_line: u64,
    total: u64,
}

impl<R: Read> Reader<R> {
    pub fn new(bytes: R, source: Source, format: Format) -> Self {
        Self {
            source,
            format,
            lines: Lines::new(bytes),
            grammar: Grammar::default(),
            cache: Cache::new(),
            room: vec![Board::FIRST; MAX_BATCH].into(),
            batch_length: 0,
            batch_line: 0,
            total: 0,
        }
    }

    /// Moves on to the next batch. False at the end of the source, or if the console has closed.
    pub fn advance(&mut self, console: &mut Console) -> Result<bool> {
        let fault = match self.find_batch(console) {
            Ok(true) => return Ok(true),
            Ok(false) => None,
            Err(fault) => Some(fault),
        };
        if let Some(warning) = self.warning_of_skipped(fault.is_some()) {
            console.warn(format_args!("{}:{warning}", self.source));
        }
        let ending = match fault {
            Some(fault) => Err(fault),
            None if console.is_open() => self.check_whole_source(),
            None => Ok(()),
        };
        ending.map_err(|fault| anyhow!("{}:{fault}", self.source))?;
        Ok(false)
    }

    pub fn batch(&self) -> Batch<'_> {
        Batch {
            boards: &self.room[..self.batch_length],
            source: &self.source,
            first_line: self.batch_line,
        }
    }

    fn find_batch(&mut self, console: &mut Console) -> Result<bool, Message> {
        loop {
            if self.grammar.is_between_boards() && self.recall() {
                return Ok(true);
            }
            if let Some(line) = self.lines.next_buffered()? {
                if self.format == Format::Strict {
                    strict::check(line)?;
                }
                let warn = |warning| console.warn(format_args!("{}:{warning}", self.source));
                if let Some((board, top_line)) = self.grammar.feed(line, warn)? {
                    if let Some(pair) = self.lines.pair_from(top_line) {
                        self.cache.learn(pair, board);
                    }
                    self.room[0] = board;
                    self.set_batch(1, top_line);
                    return Ok(true);
                }
            } else if !self.refill(console)? {
                return Ok(false);
            }
        }
    }

    /// Makes a batch of the known pairs that come next, if any do.
    fn recall(&mut self) -> bool {
        let (boards, bytes) = self.cache.recall(self.lines.unread(), &mut self.room);
        if boards > 0 {
            self.set_batch(boards, self.lines.next_number());
            self.lines.skip(bytes, 2 * boards as u64);
            self.grammar.note_cached_boards();
        }
        boards > 0
    }

    fn set_batch(&mut self, length: usize, line: u64) {
        self.batch_length = length;
        self.batch_line = line;
        self.total += length as u64;
    }

    /// Sends the answers so far, then waits for more input. False if there is nothing to wait for.
    fn refill(&mut self, console: &mut Console) -> Result<bool, Message> {
        console.flush();
        if !console.is_open() || self.lines.at_end_of_file() {
            return Ok(false);
        }
        self.lines.fill()?;
        Ok(true)
    }

    /// The warning for the end of the reading. A skipped line may have been a board, whose answer
    /// would then be missing.
    fn warning_of_skipped(&self, has_fault: bool) -> Option<Message> {
        let skipped = &self.grammar.skipped;
        let first_line = skipped.first()?.number;
        let matters = if has_fault {
            // The error already says that the answers stop early, so only earlier gaps are news.
            first_line < self.batch_line
        } else {
            // In a source with no board, the skipped text is an error instead.
            self.total > 0
        };
        if matters { skipped.warning() } else { None }
    }

    fn check_whole_source(&self) -> Result<(), Message> {
        self.grammar.finish(self.total)?;
        if self.format == Format::Strict && self.total == 0 {
            return Err(Place::line(1).says("found no boards; --strict expects at least one"));
        }
        Ok(())
    }
}
