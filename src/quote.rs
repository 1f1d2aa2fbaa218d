//! Any bytes, made safe to show in a message.

use std::path::Path;

const MAX_QUOTED_CHARACTERS: usize = 24;

/// Any bytes in double quotes, escaped and cut short.
pub fn quote(input: impl AsRef<[u8]>) -> String {
    let input = input.as_ref();
    let (shown, ellipsis) = escape(input, is_utf8(input, true), MAX_QUOTED_CHARACTERS, "");
    format!("\"{shown}\"{ellipsis}")
}

/// A line of a program's output, without its end. Quotes, Windows paths and indents stay readable.
pub fn show_line(line: &[u8], is_utf8: bool, characters: usize) -> String {
    let line = line
        .strip_suffix(b"\r\n")
        .or(line.strip_suffix(b"\n"))
        .unwrap_or(line);
    let (shown, ellipsis) = escape(line, is_utf8, characters, "\\\"'\t");
    shown + ellipsis
}

/// Text that `may_be_cut` may end in the middle of a character.
pub fn is_utf8(text: &[u8], may_be_cut: bool) -> bool {
    match std::str::from_utf8(text) {
        Ok(_) => true,
        Err(error) => may_be_cut && error.error_len().is_none(),
    }
}

/// The first `characters` of `text`, escaped unless they are `spared`, and an ellipsis if there
/// were more. Unless it `is_utf8`, only ASCII is shown: parts of GBK pass for other letters.
fn escape(text: &[u8], is_utf8: bool, characters: usize, spared: &str) -> (String, &'static str) {
    let hex = |bytes: &[u8]| String::from_iter(bytes.iter().map(|byte| format!("\\x{byte:02X}")));
    let show = |c: char| {
        if spared.contains(c) {
            c.to_string().replace('\t', "    ")
        } else if is_utf8 || c.is_ascii() {
            c.escape_debug().to_string()
        } else {
            hex(c.to_string().as_bytes())
        }
    };
    let mut pieces = text.utf8_chunks().flat_map(|chunk| {
        let invalid = chunk.invalid().chunks(1).map(hex);
        chunk.valid().chars().map(show).chain(invalid)
    });
    let shown = pieces.by_ref().take(characters).collect();
    (shown, if pieces.next().is_some() { "..." } else { "" })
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
