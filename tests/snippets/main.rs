//! The code that the README gives to students, pasted into whole programs and run.

mod prints;
mod program;
mod readers;
mod readme;
#[path = "../support/mod.rs"]
mod support;
