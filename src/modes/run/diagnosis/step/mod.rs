//! What to do when no cause is proven. The full test, a retry and the warning about many boards
//! all take their step from here.
//!
//! A program has three parts: reading, search and printing. A step first finds the part that is
//! at fault, and only then looks inside it. It is one action, and then a line for each thing that
//! the student may see. One of those lines may lead on to a second step, after `then:`.

mod many_boards;
mod one_board;

pub use many_boards::{READ_IN_A_LOOP, Step, answers_only_the_first, for_many_boards};
pub use one_board::for_one_board;

fn then(first: &str, second: &str) -> String {
    format!("{first}\nthen: {second}")
}
