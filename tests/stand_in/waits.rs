//! A run that is planned to time out adds a line to the file `waits` when it has done all else.
//! A test can then tell it from a run that a busy machine held up on the way there.

use std::fs::File;
use std::io::Write;
use std::sync::Once;

pub fn note_arrival() {
    static NOTED: Once = Once::new();
    NOTED.call_once(|| {
        let file = File::options().create(true).append(true).open("waits");
        file.unwrap().write_all(b"\n").unwrap();
    });
}
