//! One function for each thing that a user can ask for. No mode uses another.

mod all;
mod check;
mod explain;
mod run;
mod solve;
mod write_cases;

pub use all::all;
pub use check::check;
pub use explain::explain;
pub use run::{retry, run};
pub use solve::solve;
pub use write_cases::write_cases;

/// What a mode that judges another program has found.
#[derive(PartialEq, Eq)]
pub enum PassOrFail {
    Passed,
    Failed,
}
