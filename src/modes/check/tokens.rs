//! Reads another program's output as tokens, with any ASCII whitespace between.
//! Lines play no part, so all the answers may stand on one, however long.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Result, anyhow, bail, ensure};

use super::layout::Layout;
use crate::input::text::{BOM, CTRL_Z, Decoder, is_space};
use crate::input::{Format, Source};
use crate::modes::PassOrFail;

/// The longest token, or run of whitespace. Past it, the program is taken to print for ever.
pub const MAX_STRETCH_MIB: usize = 16;
const MAX_STRETCH: usize = MAX_STRETCH_MIB << 20;
/// More than any answer has, and more than a message shows.
const KEPT_BYTES: usize = 256;
/// How programs start on Linux, on Windows, and on macOS (64-bit, 32-bit and universal).
const EXECUTABLE_MAGIC: [&[u8]; 5] = [
    b"\x7fELF",
    b"MZ",
    b"\xcf\xfa\xed\xfe",
    b"\xce\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
];

pub enum Token<'a> {
    /// Only its start, if it is very long.
    Answer(&'a [u8]),
    End,
    /// What went past the limit: a token or whitespace.
    Endless(&'static str),
}

pub struct Tokens {
    source: Source,
    /// Only with `--strict`.
    layout: Option<Layout>,
    text: BufReader<Decoder<Box<dyn Read>>>,
    has_started: bool,
    token: Vec<u8>,
    /// The bytes passed over since the last token.
    gap: usize,
}

impl Tokens {
    pub fn open(source: Source, format: Format) -> Result<Self> {
        let text = BufReader::new(Decoder::new(source.open()?));
        Ok(Self {
            source,
            layout: (format == Format::Strict).then(Layout::default),
            text,
            has_started: false,
            token: Vec::new(),
            gap: 0,
        })
    }

    pub fn next(&mut self) -> Result<Token<'_>> {
        if !self.has_started {
            self.has_started = true;
            self.refuse_executable()?;
        }
        self.token.clear();
        while self.token.is_empty() {
            let has_more = self.skip_space()?;
            if self.gap > MAX_STRETCH {
                return Ok(Token::Endless("a run of whitespace"));
            } else if !has_more {
                return Ok(Token::End);
            } else if self.read_token()? > MAX_STRETCH {
                return Ok(Token::Endless("a token"));
            }
        }
        self.gap = 0;
        if self.token.ends_with(&[CTRL_Z as u8]) && !self.skip_space()? {
            self.token.pop();
        }
        Ok(if self.token.is_empty() {
            Token::End
        } else {
            Token::Answer(&self.token)
        })
    }

    /// What `--strict` makes of the answers so far, given the verdict on their values.
    pub fn refuse_bad_layout(&mut self, verdict: PassOrFail) -> Result<()> {
        if let Some(layout) = &mut self.layout {
            if let Some(message) = layout.refusal(verdict, self.text.get_ref().is_utf16()) {
                bail!("{}:{message}", self.source);
            }
        }
        Ok(())
    }

    fn refuse_executable(&mut self) -> Result<()> {
        let start = self.buffered()?;
        let has_magic = EXECUTABLE_MAGIC
            .iter()
            .any(|magic| start.starts_with(magic));
        ensure!(
            !(has_magic && start.contains(&0)),
            "{}: found an executable, expected its output; use --run to test a program",
            self.source
        );
        Ok(())
    }

    /// Passes over whitespace, but no further than the limit. False if the output ended there.
    fn skip_space(&mut self) -> Result<bool> {
        while let Some(byte) = self.peek()? {
            if !is_space(&byte) || self.gap > MAX_STRETCH {
                return Ok(true);
            }
            self.consume(byte);
            self.gap += 1;
        }
        Ok(self.gap > MAX_STRETCH)
    }

    /// Keeps the start of the token, without BOMs before it, and gives its length up to the limit.
    fn read_token(&mut self) -> Result<usize> {
        let room = &mut [0; 4];
        let bom = BOM.encode_utf8(room).as_bytes();
        let mut length = 0;
        while let Some(byte) = self.peek()? {
            if is_space(&byte) || length > MAX_STRETCH {
                break;
            }
            self.consume(byte);
            length += 1;
            if self.token.len() < KEPT_BYTES {
                self.token.push(byte);
            }
            if self.token == bom {
                self.gap += self.token.len();
                self.token.clear();
            }
        }
        Ok(length)
    }

    fn consume(&mut self, byte: u8) {
        self.text.consume(1);
        if let Some(layout) = &mut self.layout {
            layout.take_in(byte);
        }
    }

    fn peek(&mut self) -> Result<Option<u8>> {
        Ok(self.buffered()?.first().copied())
    }

    fn buffered(&mut self) -> Result<&[u8]> {
        let read = self.text.fill_buf();
        read.map_err(|error| anyhow!("{}: cannot read: {error}", self.source))
    }
}
