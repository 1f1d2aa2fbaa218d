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
    Labels,
    PrintedAnswers,
    Fences,
    OneLine,
    NbspEntity,
    FullWidthUnderscore,
    IdeographicStop,
}
use Form::*;

/// Every form, with the words in which `--strict` names it.
pub const FORMS: [(Form, &str); 27] = [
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
    (Labels, "label"),
    (PrintedAnswers, "a number"),
    (Fences, "fence or ruled line"),
    (OneLine, "on one line"),
    (NbspEntity, "&nbsp;"),
    (FullWidthUnderscore, "U+FF3F"),
    (IdeographicStop, "U+3002"),
];

pub struct Saved {
    pub bytes: Vec<u8>,
    /// The line of each board's top row.
    pub top_lines: Vec<u64>,
    /// The lines that deserve a warning, in the order of the warnings.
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
        first_skipped: None,
        first_stripped: None,
    };
    page.write_skipped(Heading, &["Sample Input", "样例输入", "Input 1: 🂡"]);
    if page.has(Count) {
        page.write(&cases.len().to_string());
    }
    let mut top_lines = Vec::new();
    for case in cases {
        page.write_skipped(
            Labels,
            &[
                "输入",
                "样例1输入：",
                "**Input**",
                "## **输入**：",
                "Case #2:",
            ],
        );
        page.write_skipped(Fences, &["```", "```text", "~~~~ c++", "---", " ====="]);
        top_lines.push(page.write_board(case));
        page.write_skipped(Fences, &["```", "~~~"]);
        page.write_skipped(Labels, &["输出", "**Sample Output:**", "Output: 17"]);
        if page.has(PrintedAnswers) {
            page.write_skipped(PrintedAnswers, &[&case.moves.to_string()]);
        }
    }
    let warning_lines = Vec::from_iter(page.first_stripped.into_iter().chain(page.first_skipped));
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
    first_skipped: Option<u64>,
    first_stripped: Option<u64>,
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

    fn write_skipped(&mut self, form: Form, choices: &[&str]) {
        if self.has(form) {
            let text = self.random.pick(choices);
            let line = self.write(text);
            self.first_skipped.get_or_insert(line);
        }
    }

    /// Gives the line of the top row.
    fn write_board(&mut self, case: &Case) -> u64 {
        let indent = self.whitespace_if(Indent);
        let [top, bottom] = rows(case.grid).map(|row| self.spell(&row));
        // In a mix, boards on one line stand among boards on two.
        if self.has(OneLine) && (self.forms.len() == 1 || self.random.below(2) == 0) {
            return self.write_cells(format!("{indent}{top}/{bottom}"));
        }
        [top, bottom].map(|row| self.write_cells(format!("{indent}{row}")))[0]
    }

    fn write_cells(&mut self, cells: String) -> u64 {
        if self.has(Stripped) && cells.ends_with(' ') {
            let line = self.write(cells.trim_end());
            self.first_stripped.get_or_insert(line);
            return line;
        }
        let padding = self.whitespace_if(Padding);
        self.write(&(cells + padding))
    }

    fn spell(&self, row: &str) -> String {
        let mut row = row.to_owned();
        for (form, from, to) in [
            (Underscore, " ", "_"),
            (Dot, " ", "."),
            (FullWidthUnderscore, " ", "＿"),
            (IdeographicStop, " ", "。"),
            (LowerCase, "AB", "ab"),
            (FullWidth, "ABab*", "ＡＢａｂ＊"),
        ] {
            if self.has(form) {
                for (from, to) in from.chars().zip(to.chars()) {
                    row = row.replace(from, &to.to_string());
                }
            }
        }
        row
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
        for (form, space) in [
            (NbspEntity, "&nbsp;"),
            (NoBreakSpace, "\u{a0}"),
            (IdeographicSpace, "\u{3000}"),
        ] {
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
