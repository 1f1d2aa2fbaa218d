//! The other program, for tests that need one. `stand-in relay` copies stdin to stdout.

use std::io;

fn main() {
    io::copy(&mut io::stdin(), &mut io::stdout()).unwrap();
}
