//! Writes boards as people save and paste them.

use super::oracle::{Case, rows};
use super::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Crlf,
    Cr,
    MixedLineEnds,
    NoFinalNewline,
    EmptyLines,
    Padding,
    Indent,
    Boms,
    Utf16Le,
    Utf16Be,
    NoBreakSpace,
    IdeographicSpace,
    FullWidth,
    LowerCase,
    Underscore,
    Dot,
    CtrlZ,
    Count,
    Stripped,
    Heading,
}
use Form::*;

/// Every form, with the words in which `--strict` names it.
pub const FORMS: [(Form, &str); 20] = [
    (Crlf, "CRLF"),
    (Cr, "CR line end"),
    (MixedLineEnds, "CR line end"),
    (NoFinalNewline, "no final newline"),
    (EmptyLines, "empty"),
    (Padding, "trailing whitespace"),
    (Indent, "indent"),
    (Boms, "UTF-8 BOM"),
    (Utf16Le, "UTF-16"),
    (Utf16Be, "UTF-16"),
    (NoBreakSpace, "U+00A0"),
    (IdeographicSpace, "U+3000"),
    (FullWidth, "full-width"),
    (LowerCase, "lower-case"),
    (Underscore, "visible blank"),
    (Dot, "visible blank"),
    (CtrlZ, "Ctrl-Z"),
    (Count, "count"),
    (Stripped, "blank stripped"),
    (Heading, "heading"),
];

pub struct Saved {
    pub bytes: Vec<u8>,
    /// The line of each board's top row.
    pub top_lines: Vec<u64>,
    /// The lines that deserve a warning.
    pub warning_lines: Vec<u64>,
}

pub fn random_mix(random: &mut Random) -> Vec<Form> {
    let odds = 2 + random.below(8);
    let forms = FORMS.iter().map(|&(form, _)| form);
    forms.filter(|_| random.below(odds) == 0).collect()
}

pub fn judge_format(cases: &[Case]) -> Vec<u8> {
    save(cases, &[], &mut Random(0)).bytes
}

pub fn save(cases: &[Case], forms: &[Form], random: &mut Random) -> Saved {
    let mut page = Page {
        forms,
        random,
        text: String::new(),
        lines: 0,
    };
    let (mut top_lines, mut warning_lines) = (Vec::new(), Vec::new());
    if page.has(Heading) {
        let heading = page
            .random
            .pick(&["Sample Input", "样例输入", "Input 1: 🂡"]);
        warning_lines.push(page.write(heading));
    }
    if page.has(Count) {
        page.write(&cases.len().to_string());
    }
    let mut first_stripped = None;
    for case in cases {
        let indent = page.whitespace_if(Indent);
        let [top, _] = rows(case.grid).map(|row| {
            let (cells, is_stripped) = page.spell(&row);
            let line = page.write(&format!("{indent}{cells}"));
            first_stripped = first_stripped.or(is_stripped.then_some(line));
            line
        });
        top_lines.push(top);
    }
    warning_lines.extend(first_stripped);
    Saved {
        bytes: page.close(),
        top_lines,
        warning_lines,
    }
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

struct Page<'a> {
    forms: &'a [Form],
    random: &'a mut Random,
    text: String,
    lines: u64,
}

impl Page<'_> {
    fn has(&self, form: Form) -> bool {
        self.forms.contains(&form)
    }

    fn whitespace_if(&mut self, form: Form) -> &'static str {
        if self.has(form) {
            self.random.pick(&[" ", "   ", "\t", " \t", "\t "])
        } else {
            ""
        }
    }

    /// The row after its indent, and whether it lost its blank.
    fn spell(&mut self, row: &str) -> (String, bool) {
        let mut row = row.to_owned();
        for (form, from, to) in [
            (Underscore, " ", "_"),
            (Dot, " ", "."),
            (LowerCase, "AB", "ab"),
            (FullWidth, "ABab*", "ＡＢａｂ＊"),
        ] {
            if self.has(form) {
                for (from, to) in from.chars().zip(to.chars()) {
                    row = row.replace(from, &to.to_string());
                }
            }
        }
        if self.has(Stripped) && row.ends_with(' ') {
            return (row.trim_end().into(), true);
        }
        (row + self.whitespace_if(Padding), false)
    }

    /// Adds a line, perhaps after empty ones, and gives its number.
    fn write(&mut self, line: &str) -> u64 {
        while self.has(EmptyLines) && self.random.below(3) == 0 {
            let empty = self.random.pick(&["", "", "   ", "\t"]);
            self.push_line(empty);
        }
        self.push_line(line);
        self.lines
    }

    fn push_line(&mut self, line: &str) {
        if self.has(Boms) && self.random.below(3) == 0 {
            self.text.push('\u{feff}');
        }
        self.text += line;
        self.text += if self.has(MixedLineEnds) && !self.text.ends_with('\r') {
            self.random.pick(&["\n", "\r\n", "\r"])
        } else if self.has(Cr) || self.has(MixedLineEnds) {
            "\r"
        } else if self.has(Crlf) {
            "\r\n"
        } else {
            "\n"
        };
        self.lines += 1;
    }

    fn close(self) -> Vec<u8> {
        let mut text = self.text.clone();
        if self.has(NoFinalNewline) {
            text.truncate(text.trim_end_matches(['\r', '\n']).len());
        }
        if self.has(CtrlZ) {
            text.push('\x1a');
        }
        for (form, space) in [(NoBreakSpace, "\u{a0}"), (IdeographicSpace, "\u{3000}")] {
            if self.has(form) {
                text = text.replace(' ', space);
            }
        }
        if self.has(Utf16Le) {
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)
        } else if self.has(Utf16Be) {
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)
        } else {
            text.into_bytes()
        }
    }
}
