//! Drives one file through the cache and the grammar, a buffer at a time.

use std::fmt::Display;
use std::io::Read;

use anyhow::{Result, anyhow};

use super::cache::{Cache, Window};
use super::grammar::Grammar;
use super::lines::Lines;
use super::message::{Message, Place};
use super::strict;
use crate::puzzle::Board;

/// More boards than one read can bring.
const MAX_RUN: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Any text that has one reading.
    Forgiving,
    /// Only the exact judge format.
    Strict,
}

pub enum Event<'a> {
    Boards(Run<'a>),
    Warning(Message),
    /// Everything read so far has been delivered, and the next step may wait for input.
    CaughtUp,
}

/// Boards that follow each other two lines apart.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub boards: &'a [Board],
    first_line: u64,
}

impl Run<'_> {
    /// Each board with the line of its top row.
    pub fn with_lines(self) -> impl Iterator<Item = (Board, u64)> {
        self.boards
            .iter()
            .copied()
            .zip((self.first_line..).step_by(2))
    }
}

/// Passes the boards of `bytes` to `deliver`, up to the first fault. Messages begin with `name`.
pub fn read_boards(
    name: impl Display,
    bytes: impl Read,
    format: Format,
    mut deliver: impl FnMut(Event) -> Result<()>,
) -> Result<()> {
    let named = |fault: Message| anyhow!("{name}:{fault}");
    let (mut lines, mut grammar) = (Lines::new(bytes), Grammar::default());
    let (mut cache, mut room) = (Cache::new(), [Board::FIRST; MAX_RUN]);
    let mut pair_start = None;
    let mut total = 0;

    loop {
        if grammar.is_between_boards() {
            let first_line = lines.next_number();
            let (boards, length) = cache.recall(lines.unread(), &mut room);
            if length > 0 {
                total += boards.len() as u64;
                lines.skip(length, 2 * boards.len() as u64);
                deliver(Event::Boards(Run { boards, first_line }))?;
            }
            pair_start = PairStart::at(&lines);
        }

        let Some(line) = lines.next_buffered().map_err(named)? else {
            deliver(Event::CaughtUp)?;
            if lines.at_end_of_file() {
                break;
            }
            pair_start = None;
            lines.fill().map_err(named)?;
            continue;
        };
        if format == Format::Strict {
            strict::check(line).map_err(named)?;
        }
        let step = grammar.feed(line).map_err(named)?;
        if let Some(warning) = step.warning {
            deliver(Event::Warning(warning))?;
        }
        if let Some((board, first_line)) = step.board {
            total += 1;
            deliver(Event::Boards(Run {
                boards: &[board],
                first_line,
            }))?;
            if let Some(start) = pair_start
                .take()
                .filter(|start| start.line + 2 == lines.next_number())
            {
                cache.remember(&start.window, start.unread - lines.unread().len(), board);
            }
        }
    }

    grammar.finish(total).map_err(named)?;
    if format == Format::Strict && total == 0 {
        let text = "found no boards; --strict expects at least one";
        return Err(named(Place::line(1).says(text)));
    }
    Ok(())
}

/// Where the grammar took over from the cache. It holds until the buffer is refilled.
struct PairStart {
    window: Window,
    line: u64,
    unread: usize,
}

impl PairStart {
    fn at(lines: &Lines<impl Read>) -> Option<Self> {
        let window = *lines.unread().first_chunk()?;
        Some(Self {
            window,
            line: lines.next_number(),
            unread: lines.unread().len(),
        })
    }
}
