//! `--check`, `--explain` and `--write-cases`, and what every mode does with pipes and terminals.

mod check;
mod explain;
mod streams;
mod strict_answers;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod write_cases;
