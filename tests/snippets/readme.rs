//! Takes code from the README itself, so that what is tested is what students paste.

const README: &str = include_str!("../../README.md");

/// The one fenced block in this language that holds `text`.
pub fn block(language: &str, text: &str) -> &'static str {
    let mut found = Vec::new();
    for block in README.split("```").skip(1).step_by(2) {
        let (label, code) = block.split_once('\n').unwrap();
        if label.trim_end() == language && code.contains(text) {
            found.push(code);
        }
    }
    assert_eq!(found.len(), 1, "the {language} blocks with {text}");
    found[0]
}

/// The code in the one row of a table that starts with this language.
pub fn table_entry(language: &str) -> &'static str {
    let start = format!("| {language} | `");
    let found = Vec::from_iter(README.lines().filter_map(|row| row.strip_prefix(&start)));
    assert_eq!(found.len(), 1, "the rows for {language}");
    found[0].strip_suffix("` |").unwrap()
}
