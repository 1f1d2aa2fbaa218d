//! Bytes go in, and numbered lines of UTF-8 come out. Nothing here knows of boards.

mod encoding;
mod lines;
mod place;

pub use encoding::{BOM, CTRL_Z, Decoder, is_space};
pub use lines::{Line, LineEnding, Lines};
pub use place::{Message, Place};
