//! One file for each thing that can be printed.

mod all;
mod check;
mod counts;
mod explain;

pub use all::print_all;
pub use check::{Check, Verdict};
pub use counts::Counts;
pub use explain::Explain;

use std::io::{self, ErrorKind};

/// The failure to write that `error` stands for, if any. The reader puts its own I/O errors
/// into words, so a bare `io::Error` always comes from stdout.
pub fn write_error(error: &anyhow::Error) -> Option<&io::Error> {
    error.downcast_ref()
}

/// Whether the reader of stdout has simply had enough, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    write_error(error).is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
