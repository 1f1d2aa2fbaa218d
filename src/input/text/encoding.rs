//! Hands on UTF-8 whatever the file was saved as, so that later stages know one encoding.
//! A byte order mark announces UTF-16; anything else passes through untouched.

use std::io::{self, ErrorKind, Read};

/// The byte order mark. It is decoded like any character, since joined files have several.
pub const BOM: char = '\u{feff}';
/// What DOS and `copy` on Windows put at the end of a text file.
pub const CTRL_Z: char = '\x1a';

/// The whitespace of C's `isspace`.
pub fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[derive(Clone, Copy)]
enum Encoding {
    Undecided,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Repeats a read that a signal interrupted, and never reads again after the end of the input:
/// a terminal would wait for a second Ctrl-D.
struct UntilEnd<R>(Option<R>);

impl<R: Read> Read for UntilEnd<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some(source) = &mut self.0 {
            match source.read(out) {
                Ok(0) => self.0 = None,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                other => return other,
            }
        }
        Ok(0)
    }
}

pub struct Decoder<R> {
    source: UntilEnd<R>,
    encoding: Encoding,
    /// Bytes read from `source` and not yet handed on.
    held: Vec<u8>,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: UntilEnd(Some(source)),
            encoding: Encoding::Undecided,
            held: Vec::new(),
        }
    }

    pub fn is_utf16(&self) -> bool {
        matches!(self.encoding, Encoding::Utf16(_))
    }

    /// Reads once more into `held`. False at the end of the input.
    fn hold_more(&mut self) -> io::Result<bool> {
        let mut chunk = [0; 16 * 1024];
        let length = self.source.read(&mut chunk)?;
        self.held.extend_from_slice(&chunk[..length]);
        Ok(length > 0)
    }

    /// Decodes as many whole characters as are held and fit, and gives their length in `out`.
    fn decode_held(&mut self, unit: fn([u8; 2]) -> u16, out: &mut [u8]) -> usize {
        let units = self
            .held
            .chunks_exact(2)
            .map(|pair| unit([pair[0], pair[1]]));
        let mut used = 0;
        let mut written = 0;
        for c in char::decode_utf16(units).map_while(Result::ok) {
            let Some(room) = out.get_mut(written..written + c.len_utf8()) else {
                break;
            };
            written += c.encode_utf8(room).len();
            used += 2 * c.len_utf16();
        }
        self.held.drain(..used);
        written
    }

    fn read_utf16(&mut self, unit: fn([u8; 2]) -> u16, out: &mut [u8]) -> io::Result<usize> {
        let invalid = |message| Err(io::Error::new(ErrorKind::InvalidData, message));
        loop {
            let written = self.decode_held(unit, out);
            if written > 0 {
                return Ok(written);
            }
            // No character takes more than four bytes, so waiting would not help.
            if self.held.len() >= 4 {
                return invalid("found half of a UTF-16 surrogate pair, expected both halves");
            }
            if !self.hold_more()? {
                return match self.held[..] {
                    [] => Ok(0),
                    _ => invalid("the UTF-16 text is cut off in the middle of a character"),
                };
            }
        }
    }
}

/// `out` must have room for a character: four bytes.
impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.encoding {
                Encoding::Utf16(unit) => return self.read_utf16(unit, out),
                Encoding::Utf8 if self.held.is_empty() => return self.source.read(out),
                Encoding::Utf8 => {
                    let length = self.held.as_slice().read(out)?;
                    self.held.drain(..length);
                    return Ok(length);
                }
                Encoding::Undecided => {
                    let more = self.hold_more()?;
                    self.encoding = match self.held[..] {
                        [] => return Ok(0),
                        [0xff] | [0xfe] if more => Encoding::Undecided,
                        [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                        [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                        _ => Encoding::Utf8,
                    };
                }
            }
        }
    }
}
