//! The reader, compiled into this test because a pipe cannot promise where reads are split.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind, Read};

use crate::console::Console;
use crate::input::reader::Reader;
use crate::input::{Format, Source};
use crate::support::forms::{FORMS, Form, judge_format, random_mix, save};
use crate::support::oracle::{CASES, Case, Grid, every_grid, rows};
use crate::support::random::Random;

/// Gives out its bytes in reads of the sizes that `next_size` chooses. Size 0 is a signal
/// that interrupts the read.
struct Split<'a, F> {
    bytes: &'a [u8],
    next_size: F,
}

impl<F: FnMut() -> usize> Read for Split<'_, F> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match (self.next_size)().min(out.len()) {
            0 => Err(ErrorKind::Interrupted.into()),
            size => self.bytes.read(&mut out[..size]),
        }
    }
}

#[derive(Debug, Default, PartialEq)]
struct Reading {
    grids: Vec<Grid>,
    top_lines: Vec<u64>,
    warnings: Vec<String>,
    error: Option<String>,
}

/// What the reader made of `source`, and how many boards came in bulk, as only cached ones do.
fn read(source: impl Read, format: Format) -> (Reading, usize) {
    let mut reading = Reading::default();
    let mut cached = 0;
    let mut reader = Reader::new(source, Source::File("file".into()), format);
    let mut console = Console::default();
    reading.error = loop {
        match reader.advance(&mut console) {
            Ok(true) => {}
            end => break end.err().map(|error| error.to_string()),
        }
        cached += reader.batch().boards.len() - 1;
        for (board, line) in reader.batch().with_lines() {
            let cells = board.judge_format().replace('\n', "");
            reading.grids.push(cells.as_bytes().try_into().unwrap());
            reading.top_lines.push(line);
        }
    };
    reading.warnings = console.0;
    (reading, cached)
}

/// Reads whole, in random pieces and byte by byte. The last splits every character, BOM and
/// CRLF, and never buffers enough to use the cache.
fn read_every_way(bytes: &[u8], format: Format, random: &mut Random) -> Reading {
    let next_size = || 1;
    let (cold, _) = read(Split { bytes, next_size }, format);
    let next_size = || random.below(60);
    for (other, _) in [
        read(bytes, format),
        read(Split { bytes, next_size }, format),
    ] {
        assert_eq!(other, cold, "{}", bytes.escape_ascii());
    }
    cold
}

/// A few boards, repeated often enough to warm the cache.
fn repetitive_cases(random: &mut Random) -> Vec<Case> {
    let few = [(); 3].map(|()| random.pick(&CASES));
    (0..24).map(|_| random.pick(&few)).collect()
}

#[test]
fn exactly_120_of_the_4096_grids_are_boards() {
    for format in [Format::Forgiving, Format::Strict] {
        let mut accepted = Vec::new();
        for grid in every_grid() {
            let (reading, _) = read((rows(grid).join("\n") + "\n").as_bytes(), format);
            if reading.grids.is_empty() {
                // Six spaces are two empty lines: no board, but no fault.
                assert!(reading.error.is_some() || &grid == b"      ");
            } else {
                assert_eq!((reading.grids, reading.error), (vec![grid], None));
                accepted.push(grid);
            }
        }
        assert_eq!(accepted.len(), 120);
        assert!(CASES.iter().all(|case| accepted.contains(&case.grid)));
    }
}

#[test]
fn no_board_in_other_symbols_passes_as_text_around_a_sample() {
    // The symbols for A, B and *, and for a blank that is not a space.
    let alphabets = ["ABx_", "AB-_", "AB0_", "ABxo", "关张兵空", "1230", "xyz_"];
    for (case, alphabet) in CASES.iter().flat_map(|case| alphabets.map(|a| (case, a))) {
        let symbols = Vec::from_iter(alphabet.chars());
        let respell = |c| "AB*".find(c).map_or(c, |card| symbols[card]);
        let [top, bottom] = rows(case.grid).map(|row| String::from_iter(row.chars().map(respell)));
        for board in [format!("{top}\n{bottom}\n"), format!("{top}/{bottom}\n")] {
            for board in [
                board.replace(' ', &symbols[3].to_string()),
                board.replace(" \n", "\n"),
                board,
            ] {
                for before in ["", "* A\n**B\n", "Input\n***\nAB \n12\n"] {
                    // A good board after it, so that skipping it would leave a good file.
                    let text = format!("{before}{board}* A\n**B\n");
                    let (reading, _) = read(text.as_bytes(), Format::Forgiving);
                    assert!(reading.error.is_some(), "{text}");
                    assert_eq!(
                        reading.grids.len(),
                        usize::from(!before.is_empty()),
                        "{text}"
                    );
                }
            }
        }
    }
}

/// Ways to draw a board, with its cells numbered from 1.
const DRAWINGS: [&str; 11] = [
    "1 2 3\n4 5 6",
    "1\t2\t3\n4\t5\t6",
    "1,2,3\n4,5,6",
    "1，2，3\n4、5、6",
    "[['1', '2', '3'],\n ['4', '5', '6']]",
    "1 2 3 / 4 5 6",
    "123\n---\n456",
    "| 1 | 2 | 3 |\n|---|---|---|\n| 4 | 5 | 6 |",
    "｜1｜2｜3｜\n\n｜4｜5｜6｜",
    "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 | 5 | 6 |\n+---+---+---+",
    "┌─┬─┬─┐\n│1│2│3│\n├─┼─┼─┤\n│4│5│6│\n└─┴─┴─┘",
];

/// `symbols` stand for A, B, * and the blank.
fn draw(grid: Grid, drawing: &str, symbols: &str) -> String {
    let mut text = String::new();
    for c in drawing.chars() {
        if let Some(cell) = c.to_digit(10) {
            let card = char::from(grid[cell as usize - 1]);
            text.extend(symbols.chars().nth("AB* ".find(card).unwrap()));
        } else {
            text.push(c);
        }
    }
    text
}

/// The error for a drawing that starts on line 3, between two good boards.
fn refusal_of(drawn: &str) -> String {
    let text = format!("* A\n**B\n{drawn}\nA B\n***\n");
    let (reading, _) = read(text.as_bytes(), Format::Forgiving);
    assert_eq!(reading.grids, [*b"* A**B"], "{text}");
    reading.error.unwrap_or_else(|| panic!("skipped: {drawn}"))
}

fn line_of_cell(number: char, drawing: &str) -> usize {
    let mut lines = drawing.lines();
    3 + lines.position(|line| line.contains(number)).unwrap()
}

#[test]
fn a_board_in_other_letters_is_refused_at_its_top_row_however_it_is_drawn() {
    for drawing in DRAWINGS {
        let start = format!("file:{}: found ", line_of_cell('1', drawing));
        for symbols in ["关张兵空", "关张兵 ", "关张兵\u{3000}", "xyzo", "XYZ_"] {
            for case in CASES.iter() {
                let error = refusal_of(&draw(case.grid, drawing, symbols));
                assert!(error.starts_with(&start), "{error}");
                assert!(error.contains("a board in other symbols"), "{error}");
                assert!(error.contains("write a board as"), "{error}");
            }
        }
    }
}

#[test]
fn a_drawn_board_with_a_row_that_is_no_label_is_refused_at_one_of_its_rows() {
    for drawing in DRAWINGS {
        let starts = ['1', '4'].map(|cell| format!("file:{}:", line_of_cell(cell, drawing)));
        for symbols in ["1230", "123 ", "ABxo", "★☆○□"] {
            for case in CASES.iter() {
                let error = refusal_of(&draw(case.grid, drawing, symbols));
                let is_placed = starts.iter().any(|start| error.starts_with(start));
                assert!(is_placed, "{drawing}: {error}");
                assert!(error.contains("write a board as"), "{error}");
            }
        }
    }
}

#[test]
fn any_two_ordinary_labels_headers_or_answers_are_skipped() {
    let labels = "输入;输出;输入：;输出：;输 入;样例 1;样例1;输出 1;示例 2：;# 样例;## 输入;### 输入：;\
        [输入];【输出】;**输入**;In;Out;Input;Case 1;No. 1;in, out;输入/输出;I / O;\
        | 输入 |;| 输出 |;| 输入 | 输出 |;| In | Out |;│ 样例 │ 1 │";
    let mut lines = BTreeSet::from_iter(labels.split(';').map(String::from));
    lines.extend(CASES.iter().map(|case| case.moves.to_string()));
    for top in &lines {
        for bottom in &lines {
            for between in ["", "|---|---|\n", "```\n"] {
                let text = format!("* A\n**B\n{top}\n{between}{bottom}\nA B\n***\n");
                let (reading, _) = read(text.as_bytes(), Format::Forgiving);
                assert_eq!((reading.grids.len(), reading.error), (2, None), "{text}");
            }
        }
    }
}

#[test]
fn a_row_is_one_run_of_symbols_or_each_stands_alone() {
    for gap in [" ", "\t", ", ", " | "] {
        for (row, is_refused) in [
            ("关空张".into(), true),
            (format!("关{gap}空{gap}张"), true),
            (format!("关空{gap}张"), false),
            (format!("关{gap}空张"), false),
        ] {
            for pair in [format!("{row}\n兵兵兵"), format!("兵兵兵/{row}")] {
                let text = format!("* A\n**B\n{pair}\n");
                let (reading, _) = read(text.as_bytes(), Format::Forgiving);
                assert_eq!(reading.error.is_some(), is_refused, "{text}");
            }
        }
    }
}

#[test]
fn two_printed_numbers_are_refused_only_in_the_shape_of_a_board() {
    // Four different digits can spell every shape.
    let numbers = (0..=333).chain([1110]).map(|number| number.to_string());
    let numbers = Vec::from_iter(numbers.filter(|number| number.bytes().all(|digit| digit < b'4')));
    for top in &numbers {
        for bottom in &numbers {
            let digits = format!("{top}{bottom}");
            let mut counts = ['0', '1', '2', '3'].map(|digit| digits.matches(digit).count());
            counts.sort();
            let is_board = top.len().max(bottom.len()) == 3 && matches!(counts, [0 | 1, 1, 1, 3]);
            let text = format!("* A\n**B\n{top}\n{bottom}\n");
            let (reading, _) = read(text.as_bytes(), Format::Forgiving);
            assert_eq!(reading.error.is_some(), is_board, "{text}");
        }
    }
}

#[test]
fn labels_with_a_board_between_them_are_no_board_though_the_cache_reads_it() {
    let text = "关空张\n* A\n**B\n兵兵兵\n* A\n**B\n".repeat(5);
    let reading = read_every_way(text.as_bytes(), Format::Forgiving, &mut Random(8));
    assert_eq!((reading.grids.len(), reading.error), (10, None));
}

#[test]
fn the_common_forms_do_reach_the_cache() {
    for forms in [
        &[][..],
        &[Form::Crlf],
        &[Form::Stripped],
        &[Form::Stripped, Form::Crlf],
        &[Form::Utf16Le, Form::Crlf],
    ] {
        let saved = save(&CASES.repeat(10), forms, &mut Random(0));
        let (_, cached) = read(&saved.bytes[..], Format::Forgiving);
        // Each of the 120 boards must go through the grammar once.
        assert!((1000..=1080).contains(&cached), "{forms:?}: {cached}");
    }
}

#[test]
fn boards_and_line_numbers_do_not_depend_on_how_reads_are_split() {
    let random = &mut Random(4);
    let mut mixes = Vec::from(FORMS.map(|(form, _)| vec![form]));
    mixes.extend((0..60).map(|_| random_mix(random)));
    let cases = CASES.repeat(3);
    for forms in mixes {
        let saved = save(&cases, &forms, random);
        let reading = read_every_way(&saved.bytes, Format::Forgiving, random);
        assert_eq!(reading.error, None, "{forms:?}");
        assert_eq!(
            reading.grids,
            Vec::from_iter(cases.iter().map(|case| case.grid)),
            "{forms:?}"
        );
        assert_eq!(reading.top_lines, saved.top_lines, "{forms:?}");
        assert_eq!(
            reading.warnings.len(),
            saved.warning_lines.len(),
            "{forms:?}"
        );
    }
}

#[test]
fn one_damaged_byte_reads_the_same_every_way() {
    let random = &mut Random(5);
    let mut refused = 0;
    for round in 0..3000 {
        let forms = match round % 4 {
            0 => vec![],
            1 => vec![random.pick(&FORMS).0],
            _ => random_mix(random),
        };
        let format = match round % 4 {
            0 => Format::Strict,
            _ => Format::Forgiving,
        };
        let mut bytes = save(&repetitive_cases(random), &forms, random).bytes;
        let bytes_to_try = [random.pick(b"\0\t\n\r\x1a *AB_1"), random.below(256) as u8];
        let at = random.below(bytes.len());
        let byte = random.pick(&bytes_to_try);
        match random.below(3) {
            0 => bytes[at] = byte,
            1 => bytes.insert(at, byte),
            _ => drop(bytes.remove(at)),
        }
        refused += usize::from(read_every_way(&bytes, format, random).error.is_some());
    }
    assert!((1500..3000).contains(&refused), "{refused}");
}

#[test]
fn the_cache_is_not_fooled_by_what_follows_a_known_pair() {
    let known = "* A\n**B\n* A\r\n**B\r\n* A\r**B\r".repeat(3);
    let random = &mut Random(6);
    for trap in [
        "* A\n**B\n\0\0",
        "* A\r**B\r\n",
        "* A\n**B\x1a\n",
        "* A\n",
        "\x1a\n",
        "* A\n17\n**B\n",
    ] {
        let bytes = format!("{known}* A\r\n**B\r\n{trap}{known}");
        let reading = read_every_way(bytes.as_bytes(), Format::Forgiving, random);
        assert_eq!(reading.error.is_none(), trap.ends_with("\r\n"), "{trap:?}");
    }
}

#[test]
fn more_spellings_than_the_cache_holds_are_still_read() {
    let cases = CASES.repeat(200);
    let random = &mut Random(7);
    let saved = save(&cases, &[Form::Padding, Form::Indent], random);
    let reading = read_every_way(&saved.bytes, Format::Forgiving, random);
    assert_eq!(
        reading.grids,
        Vec::from_iter(cases.iter().map(|case| case.grid))
    );
}

#[test]
fn nothing_is_read_after_one_end_of_file() {
    /// A terminal would wait here for a second Ctrl-D.
    struct EndsOnce(bool);
    impl Read for EndsOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            assert!(!std::mem::replace(&mut self.0, true), "read past the end");
            Ok(0)
        }
    }
    let inputs: [&[u8]; 7] = [
        b"",
        b"\xff",
        b"\xfe",
        b"\xff\xfe",
        b"\xff\xfe*",
        b"A B\n***",
        b"A B\r***\r",
    ];
    for bytes in inputs {
        let mut end = EndsOnce(false);
        read(bytes.chain(&mut end), Format::Forgiving);
        assert!(end.0, "{} was not read to its end", bytes.escape_ascii());
    }
}

#[test]
fn a_read_error_keeps_the_boards_before_it() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("disk failed"))
        }
    }
    let (reading, _) = read(
        judge_format(&CASES).as_slice().chain(Failing),
        Format::Forgiving,
    );
    assert_eq!(reading.grids.len(), 120);
    assert_eq!(reading.error.unwrap(), "file:241: cannot read: disk failed");
}
