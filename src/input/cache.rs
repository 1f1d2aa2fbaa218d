//! The fast path is not a second parser. A long file repeats the same few line pairs, so the
//! bytes of a pair that the grammar has accepted are remembered with their board, and looked
//! up from then on, if it ends in LF and takes at most 15 bytes. The rest goes to the grammar.

use crate::puzzle::Board;

/// The bytes at the start of a line pair, enough to hold any pair that is remembered.
type Window = [u8; 16];

const SLOT_BITS: u32 = 12;
const SLOTS: usize = 1 << SLOT_BITS;
/// A sparse table keeps probes short, and ensures that each one ends.
const MAX_PAIRS: usize = SLOTS / 4;

/// A pair's bytes, padded with zeros, and in the last byte their length. Without the length,
/// NUL bytes in the input would match the padding.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key(u128);

impl Key {
    const FREE: Self = Self(0);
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

/// A hash table with linear probing. Its arrays are boxed: held inline in the reader, they
/// make the pairs that miss several times slower.
pub struct Cache {
    keys: Box<[Key; SLOTS]>,
    boards: Box<[Board; SLOTS]>,
    pairs: usize,
    /// Each length that some remembered pair has.
    lengths: Vec<usize>,
}

impl Cache {
    pub fn new() -> Self {
        Self {
            keys: Box::new([Key::FREE; SLOTS]),
            boards: Box::new([Board::FIRST; SLOTS]),
            pairs: 0,
            lengths: Vec::new(),
        }
    }

    /// Notes that the two lines in `pair` spell `board`, if they are fit to be a key.
    pub fn learn(&mut self, pair: &[u8], board: Board) {
        let length = pair.len();
        // A pair that ends in CR may be complete here, yet have an LF to come elsewhere.
        if length > Key::MAX_LENGTH || !pair.ends_with(b"\n") || self.pairs == MAX_PAIRS {
            return;
        }
        let mut window = Window::default();
        window[..length].copy_from_slice(pair);
        let key = Key::new(&window, length);
        if let Err(slot) = self.find(key) {
            self.keys[slot] = key;
            self.boards[slot] = board;
            self.pairs += 1;
        }
        if !self.lengths.contains(&length) {
            self.lengths.push(length);
        }
    }

    /// Fills `room` with the boards of the known pairs that `bytes` starts with. Gives the number
    /// of those boards, and of the bytes that they take.
    pub fn recall(&self, bytes: &[u8], room: &mut [Board]) -> (usize, usize) {
        let mut found = 0;
        let mut used = 0;
        loop {
            let before = found;
            for &length in &self.lengths {
                let bytes = &bytes[used..];
                let room = &mut room[found..];
                let (hits, hit_bytes) = match length {
                    // A pair whose blank was stripped is a byte shorter than a whole one. The two
                    // kinds come in random order, so tell them apart without a branch.
                    7 => self.recall_while(bytes, room, |pair| 7 + usize::from(pair[6] != b'\n')),
                    9 => self.recall_while(bytes, room, |pair| 9 + usize::from(pair[8] != b'\n')),
                    // As constants, the lengths of LF and CRLF pairs get tighter copies of the loop.
                    8 => self.recall_while(bytes, room, |_| 8),
                    10 => self.recall_while(bytes, room, |_| 10),
                    _ => self.recall_while(bytes, room, |_| length),
                };
                found += hits;
                used += hit_bytes;
            }
            // Another round can only find pairs that waited behind one of another length.
            if found == before || self.lengths.len() == 1 {
                return (found, used);
            }
        }
    }

    /// The hot loop: recalls pairs for as long as `guess_length` is right about them.
    #[inline(never)] // Inside its caller it would run out of registers.
    fn recall_while(
        &self,
        bytes: &[u8],
        room: &mut [Board],
        guess_length: impl Fn(&Window) -> usize,
    ) -> (usize, usize) {
        let mut hits = 0;
        let mut rest = bytes;
        while let (Some(window), Some(place)) = (rest.first_chunk(), room.get_mut(hits)) {
            let length = guess_length(window);
            let Ok(slot) = self.find(Key::new(window, length)) else {
                break;
            };
            *place = self.boards[slot];
            rest = &rest[length..];
            hits += 1;
        }
        (hits, bytes.len() - rest.len())
    }

    /// The slot that holds `key`, or else the free one where it belongs.
    fn find(&self, key: Key) -> Result<usize, usize> {
        let slot = key.home_slot();
        if self.keys[slot] == key {
            return Ok(slot);
        }
        self.probe(key, slot)
    }

    /// Kept apart, so that a hit runs straight through the hot loop.
    #[cold]
    #[inline(never)]
    fn probe(&self, key: Key, mut slot: usize) -> Result<usize, usize> {
        while self.keys[slot] != key {
            if self.keys[slot] == Key::FREE {
                return Err(slot);
            }
            slot = (slot + 1) % SLOTS;
        }
        Ok(slot)
    }
}
