//! From files to boards: bytes, then UTF-8 text, lines, rows and pairs of rows.

mod boards;
mod cache;
mod encoding;
mod end_mark;
mod grammar;
mod kind;
mod lines;
mod marks;
mod message;
pub mod reader;
mod rows;
mod source;
mod strict;
mod tokens;

pub use boards::Boards;
pub use message::{quote, quote_unless_number, quote_up_to, show_path};
pub use reader::Format;
pub use source::Source;
pub use tokens::{MAX_STRETCH_MIB, Token, Tokens, is_space};
