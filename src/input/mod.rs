//! Files go in, and batches of boards come out.
//!
//! ```text
//! source -> text -> grammar -> reader -> boards
//!            \------ cache ------/
//! ```

mod boards;
mod cache;
mod grammar;
pub mod reader;
mod source;
pub mod text;

pub use boards::{Boards, Input};
pub use reader::Format;
pub use source::Source;
