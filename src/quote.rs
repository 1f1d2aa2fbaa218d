//! Any bytes, made safe to show in a message.

use std::path::Path;

const MAX_QUOTED_CHARACTERS: usize = 24;

/// Any bytes in double quotes, escaped and cut short.
pub fn quote(input: impl AsRef<[u8]>) -> String {
    quote_up_to(MAX_QUOTED_CHARACTERS, input)
}

pub fn quote_up_to(characters: usize, input: impl AsRef<[u8]>) -> String {
    let mut pieces = input.as_ref().utf8_chunks().flat_map(|chunk| {
        let characters = chunk.valid().chars().map(|c| c.escape_debug().to_string());
        characters.chain(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")))
    });
    let shown: String = pieces.by_ref().take(characters).collect();
    let ellipsis = if pieces.next().is_some() { "..." } else { "" };
    format!("\"{shown}\"{ellipsis}")
}

/// An answer as a report shows it: a number stands bare, and anything else in quotes.
pub fn quote_unless_number(answer: &[u8]) -> String {
    let text = String::from_utf8_lossy(answer);
    if text.len() <= MAX_QUOTED_CHARACTERS && text.parse::<i64>().is_ok() {
        text.into()
    } else {
        quote(answer)
    }
}

/// One character, with its code point if it could be mistaken for another.
pub fn quote_character(c: char) -> String {
    if c.is_ascii() {
        format!("{c:?}")
    } else {
        format!("{c:?} (U+{:04X})", u32::from(c))
    }
}

/// Only control characters are escaped, so that a Windows path stays readable.
pub fn show_path(path: &Path) -> String {
    let show = |c: char| match c.is_control() {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    path.to_string_lossy().chars().map(show).collect()
}
