//! Answers and solutions as text, for any mode to print.

mod answer_lines;
pub mod frames;

pub use answer_lines::AnswerLines;
