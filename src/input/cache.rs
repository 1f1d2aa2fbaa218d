//! The fast path is not a second parser. A long file repeats the same few line pairs, so the
//! bytes of a pair that the grammar has accepted are remembered with their board, and looked
//! up from then on. Whatever is not found goes to the grammar.

use crate::puzzle::Board;

/// The bytes at the start of a line pair, enough to hold any pair that is remembered.
pub type Window = [u8; 16];

const SLOT_BITS: u32 = 12;
const SLOTS: usize = 1 << SLOT_BITS;
/// A sparse table keeps probes short, and ensures that each one ends.
const MAX_PAIRS: usize = SLOTS / 4;

/// A pair's bytes, padded with zeros, and in the last byte their length. Without the length,
/// NUL bytes in the input would match the padding.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key(u128);

impl Key {
    const MAX_LENGTH: usize = size_of::<Window>() - 1;

    fn new(window: &Window, length: usize) -> Self {
        let bytes = u128::from_le_bytes(*window) & ((1 << (8 * length)) - 1);
        Self(bytes | (length as u128) << (8 * Self::MAX_LENGTH))
    }

    /// Fibonacci hashing, of the two halves added together.
    fn home_slot(self) -> usize {
        let folded = (self.0 as u64).wrapping_add((self.0 >> 64) as u64);
        (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS)) as usize
    }
}

pub struct Cache {
    slots: Box<[Option<(Key, Board)>; SLOTS]>,
    pairs: usize,
    /// Each length that some remembered pair has.
    lengths: Vec<usize>,
}

impl Cache {
    pub fn new() -> Self {
        Self {
            slots: Box::new([None; SLOTS]),
            pairs: 0,
            lengths: Vec::new(),
        }
    }

    /// Notes that the first `length` bytes of `window` are two lines that spell `board`.
    pub fn remember(&mut self, window: &Window, length: usize, board: Board) {
        // A pair that ends in CR may be complete here, yet have an LF to come elsewhere.
        if length > Key::MAX_LENGTH || !window[..length].ends_with(b"\n") || self.pairs == MAX_PAIRS
        {
            return;
        }
        let key = Key::new(window, length);
        if let Err(free_slot) = self.find(key) {
            self.slots[free_slot] = Some((key, board));
            self.pairs += 1;
        }
        if !self.lengths.contains(&length) {
            self.lengths.push(length);
        }
    }

    /// Appends the boards of the known pairs that `bytes` starts with, and gives their length.
    pub fn recall(&self, bytes: &[u8], boards: &mut Vec<Board>) -> usize {
        let mut rest = bytes;
        loop {
            let before = rest.len();
            // Most files keep to one length, so each is tried for as long as it hits.
            for &length in &self.lengths {
                while let Some(window) = rest.first_chunk() {
                    let Ok(board) = self.find(Key::new(window, length)) else {
                        break;
                    };
                    boards.push(board);
                    rest = &rest[length..];
                }
            }
            if rest.len() == before {
                return bytes.len() - rest.len();
            }
        }
    }

    /// The board for `key`, or else the free slot where it belongs.
    fn find(&self, key: Key) -> Result<Board, usize> {
        let mut slot = key.home_slot();
        loop {
            match self.slots[slot] {
                Some((known, board)) if known == key => return Ok(board),
                Some(_) => slot = (slot + 1) % SLOTS,
                None => return Err(slot),
            }
        }
    }
}
