//! What the reader accepts, skips and refuses.

mod faults;
mod forms;
mod pasted;
mod reader;
#[path = "../support/mod.rs"]
mod support;

// The tests in reader.rs compile these from src, where they are found at the crate's root.
#[allow(dead_code, unused_imports)]
#[path = "../../src/input/mod.rs"]
mod input;
#[allow(dead_code, unused_imports)]
#[path = "../../src/puzzle/mod.rs"]
mod puzzle;
#[allow(dead_code)]
#[path = "../../src/quote.rs"]
mod quote;

/// Stands in for the real console, and keeps the warnings.
mod console {
    #[derive(Default)]
    pub struct Console(pub Vec<String>);

    impl Console {
        pub fn is_open(&self) -> bool {
            true
        }
        pub fn warn(&mut self, warning: impl ToString) {
            self.0.push(warning.to_string());
        }
        pub fn flush(&mut self) {}
        pub fn prompt(&mut self, _: &str) {}
    }
}
