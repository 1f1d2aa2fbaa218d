//! The `cardswap` commands that a report tells the user to type next. Every shell has its own
//! rules for quotes, so if a word would need them, the command is described instead.

use std::ffi::OsStr;
use std::path::MAIN_SEPARATOR;

use crate::process::{DEFAULT_TIME_LIMIT, Invocation};
use crate::puzzle::Board;

pub fn for_one_board(invocation: &Invocation, board: Board) -> String {
    match options(invocation) {
        Some(options) => format!("cardswap \"{board}\" {options}"),
        None => format!("put \"{board}\" before --run"),
    }
}

pub fn for_the_full_test(invocation: &Invocation) -> String {
    match options(invocation) {
        Some(options) => format!("cardswap {options}"),
        None => "name no board or file before --run".into(),
    }
}

pub fn for_all_in_one_run(invocation: &Invocation) -> String {
    match options(invocation) {
        Some(options) => format!("cardswap --all | cardswap - {options}"),
        None => "put - before --run, and pipe cardswap --all into that command".into(),
    }
}

/// `--time-limit` and `--run` as the user gave them, unless a word needs quotes.
fn options(invocation: &Invocation) -> Option<String> {
    let mut text = String::new();
    if invocation.time_limit != DEFAULT_TIME_LIMIT {
        text += &format!("--time-limit {} ", invocation.time_limit.as_secs_f64());
    }
    text += &format!("--run {}", plain_word(invocation.name.as_os_str())?);
    for argument in &invocation.arguments {
        text += &format!(" {}", plain_word(argument)?);
    }
    Some(text)
}

/// The word, if no shell needs quotes around it.
fn plain_word(word: &OsStr) -> Option<&str> {
    let word = word.to_str()?;
    let is_plain = |c: char| c.is_alphanumeric() || "_-+./:".contains(c) || c == MAIN_SEPARATOR;
    // PowerShell splits an option at a dot or a colon.
    let is_split = word.starts_with('-') && word.contains(['.', ':']);
    if word.is_empty() || is_split || !word.chars().all(is_plain) {
        return None;
    }
    Some(word)
}
