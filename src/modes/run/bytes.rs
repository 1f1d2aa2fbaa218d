//! A program's output as text. It stays in bytes, as it may be in any encoding.

use crate::input::text::is_space;

pub fn trim(text: &[u8]) -> &[u8] {
    let indent = text.iter().take_while(|byte| is_space(byte)).count();
    trim_end(&text[indent..])
}

pub fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|byte| !is_space(byte));
    &text[..last.map_or(0, |last| last + 1)]
}

/// As a program would print it: with no plus sign and no leading zero.
pub fn is_plain_integer(text: &[u8]) -> bool {
    match text {
        [b'-', b'1'..=b'9', rest @ ..] | [b'1'..=b'9', rest @ ..] => {
            rest.iter().all(u8::is_ascii_digit)
        }
        _ => text == b"0",
    }
}
