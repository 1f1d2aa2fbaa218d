//! From files to boards: bytes, then UTF-8 text, lines, rows and pairs of rows.

mod cache;
mod encoding;
mod grammar;
mod lines;
mod message;
mod reader;
mod rows;
mod source;
mod strict;
mod tokens;

pub use message::quote;
pub use reader::{Event, Format, Run, read_boards};
pub use source::Source;
pub use tokens::Tokens;
