//! `--run`, on the stand-in for a student's program that is in tests/stand_in.

mod diagnosis;
mod input_file;
mod notes;
mod parting;
mod process;
mod report;
mod retry;
#[path = "../support/mod.rs"]
mod support;
mod timeout_helper;

// The test of the misread rules compiles them from src, and they look for this at the crate's root.
#[allow(dead_code, unused_imports)]
#[path = "../../src/puzzle/mod.rs"]
mod puzzle;
