//! Any bytes, made safe to show in a message.

use std::path::Path;

const MAX_QUOTED_CHARACTERS: usize = 24;

/// Any bytes in double quotes, escaped and cut short.
pub fn quote(input: impl AsRef<[u8]>) -> String {
    let input = input.as_ref();
    let is_utf8 = is_utf8(input, true);
    let escaped = escape(input, MAX_QUOTED_CHARACTERS, |c| {
        escape_character(c, is_utf8)
    });
    format!("\"{}\"{}", escaped.text, escaped.ellipsis())
}

/// A line of a program's output, without its end. Quotes, Windows paths and indents stay readable.
pub fn show_line(line: &[u8], is_utf8: bool, max_characters: usize) -> String {
    let line = line
        .strip_suffix(b"\r\n")
        .or(line.strip_suffix(b"\n"))
        .unwrap_or(line);
    let escaped = escape(line, max_characters, |c| match c {
        '\\' | '"' | '\'' => c.to_string(),
        '\t' => "    ".into(),
        _ => escape_character(c, is_utf8),
    });
    // A line that is shown whole can take megabytes, so it is not copied.
    let ellipsis = escaped.ellipsis();
    escaped.text + ellipsis
}

/// Text that `may_be_cut` may end in the middle of a character.
pub fn is_utf8(text: &[u8], may_be_cut: bool) -> bool {
    match std::str::from_utf8(text) {
        Ok(_) => true,
        Err(error) => may_be_cut && error.error_len().is_none(),
    }
}

#[derive(Default)]
struct Escaped {
    text: String,
    is_cut: bool,
}

impl Escaped {
    fn ellipsis(&self) -> &'static str {
        if self.is_cut { "..." } else { "" }
    }
}

/// The start of `text`, with each character as `show` gives it. A byte that is not UTF-8 is shown
/// in hexadecimal, and counts as one character.
fn escape(text: &[u8], max_characters: usize, show: impl Fn(char) -> String) -> Escaped {
    let mut escaped = Escaped::default();
    let mut characters = 0;
    for chunk in text.utf8_chunks() {
        let valid = chunk.valid().chars().map(&show);
        let invalid = chunk.invalid().iter().copied().map(hexadecimal);
        for piece in valid.chain(invalid) {
            if characters == max_characters {
                escaped.is_cut = true;
                return escaped;
            }
            escaped.text += &piece;
            characters += 1;
        }
    }
    escaped
}

/// In a text that is not UTF-8, only ASCII is shown: parts of GBK would pass for other letters.
fn escape_character(c: char, is_utf8: bool) -> String {
    if is_utf8 || c.is_ascii() {
        c.escape_debug().to_string()
    } else {
        c.to_string().bytes().map(hexadecimal).collect()
    }
}

fn hexadecimal(byte: u8) -> String {
    format!("\\x{byte:02X}")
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
    let mut shown = String::new();
    for c in path.to_string_lossy().chars() {
        if c.is_control() {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
}
