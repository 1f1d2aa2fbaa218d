//! Reads another program's output as a judge does: tokens with any ASCII whitespace between.
//! Lines play no part, so all the answers may stand on one, however long.

use std::io::{self, BufReader, Bytes, Read};
use std::iter::{Fuse, Peekable};

use anyhow::{Result, anyhow};

use super::encoding::{BOM, CTRL_Z, Decoder};
use super::source::Source;

/// More than any answer has, and more than a message shows.
const KEPT_BYTES: usize = 256;

type Text = BufReader<Decoder<Box<dyn Read>>>;

pub struct Tokens {
    source: Source,
    bytes: Peekable<Fuse<Bytes<Text>>>,
    token: Vec<u8>,
}

impl Tokens {
    pub fn open(source: Source) -> Result<Self> {
        let text = BufReader::new(Decoder::new(source.open()?));
        Ok(Self {
            source,
            bytes: text.bytes().fuse().peekable(),
            token: Vec::new(),
        })
    }

    /// The next token, or only its start if it is very long.
    pub fn next(&mut self) -> Result<Option<&[u8]>> {
        let read = self.read_token();
        read.map_err(|error| anyhow!("{}: cannot read: {error}", self.source))?;
        Ok((!self.token.is_empty()).then_some(&self.token))
    }

    fn read_token(&mut self) -> io::Result<()> {
        self.token.clear();
        while let Some(byte) = self.bytes.next().transpose()? {
            if is_space(&byte) && !self.token.is_empty() {
                break;
            } else if !is_space(&byte) && self.token.len() < KEPT_BYTES {
                self.token.push(byte);
            }
            if self.token == BOM.encode_utf8(&mut [0; 4]).as_bytes() {
                self.token.clear();
            }
        }
        if self.token.ends_with(&[CTRL_Z as u8]) && self.only_space_is_left() {
            self.token.pop();
        }
        Ok(())
    }

    fn only_space_is_left(&mut self) -> bool {
        let is_skipped = |read: &io::Result<u8>| read.as_ref().is_ok_and(is_space);
        while self.bytes.next_if(is_skipped).is_some() {}
        self.bytes.peek().is_none()
    }
}

/// The whitespace of C's `isspace`.
pub fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
