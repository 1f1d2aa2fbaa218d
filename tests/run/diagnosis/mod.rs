//! The likely cause or next step at the end of a report.

mod cause;
mod hidden_error;
mod many_boards;
mod marks;
mod misread;
mod places;
mod reading_loop;
mod step;
mod trial;
mod unfinished;
