//! The likely cause or next step at the end of a report.

mod cause;
mod many_boards;
mod marks;
mod misread;
mod places;
mod step;
mod unfinished;
