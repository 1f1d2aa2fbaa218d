//! The README's row readers, each pasted into a program that prints the cells of every board.
//! The programs stop at 200 boards, so a reader that misses the end of the input cannot flood us.

use crate::program::Program;
use crate::readme;
use crate::support::oracle::{CASES, Grid, rows};
use crate::support::stdout;

/// `signed` lets it stand below a macro for `int`.
const C_ROWS: &str = r#"
READER
signed main(void) {
    char s[9] = "";
    int board;
    for (board = 0; board < 200 && read_row(s) && read_row(s + 3); board++) puts(s);
    return 0;
}
"#;

/// `read_cell` cannot tell when the input ends.
const C_CELLS: &str = r#"
READER
int main(void) {
    int board, cell;
    for (board = 0; board < 120; board++) {
        for (cell = 0; cell < 6; cell++) putchar(read_cell());
        putchar('\n');
    }
    return 0;
}
"#;

const CPP: &str = r#"
READER
int main() {
    std::string top, bottom;
    for (int board = 0; board < 200 && read_row(top) && read_row(bottom); board++)
        std::cout << top << bottom << "\n";
}
"#;

/// `rows` is a name that students use themselves.
const JAVA: &str = r#"
public class Main {
    static int rows = 2;
READER
    public static void main(String[] args) {
        for (int board = 0; board < 200 && row_in.hasNext(); board++)
            System.out.println(read_row() + read_row());
    }
}
"#;

/// Students often rebind `input` like this, and it then gives empty lines for ever at the end of the
/// input. So the reader calls `builtins.input`. Reading `sys.stdin` would fail in Jupyter.
const PYTHON: &str = r#"
from sys import stdin
input = stdin.readline
READER
for board in range(200):
    try:
        print(read_row() + read_row())
    except EOFError:
        break
"#;

#[test]
#[cfg_attr(not(unix), ignore = "needs cc")]
fn the_c_reader_gives_every_board_by_rows_and_by_cells() {
    for program in [C_ROWS, C_CELLS] {
        assert_reads_every_file(&Program::c("-std=c89", &paste("c", program)));
    }
}

#[test]
#[ignore = "needs c++"]
fn both_readers_for_cpp_give_every_board() {
    for (language, program) in [("cpp", CPP), ("c", C_ROWS), ("c", C_CELLS)] {
        assert_reads_every_file(&Program::cpp("-std=c++98", &paste(language, program)));
    }
}

/// A header that `<iostream>` has not brought in can fail below this macro. With GCC on Linux,
/// `<string.h>` does, and so does `<stdio.h>` before C++11.
#[test]
#[ignore = "needs c++"]
fn the_c_reader_works_below_a_macro_that_widens_int() {
    let program = format!("#include <iostream>\n#define int long long\n{C_ROWS}");
    assert_reads_every_file(&Program::cpp("-std=c++11", &paste("c", &program)));
}

#[test]
#[ignore = "needs javac and java"]
fn the_java_reader_gives_every_board() {
    assert_reads_every_file(&Program::java(&paste("java", JAVA)));
}

#[test]
#[ignore = "needs python3"]
fn the_python_reader_gives_every_board() {
    assert_reads_every_file(&Program::python(&paste("python", PYTHON)));
}

/// The program, with the README's reader for this language in place of `READER`.
fn paste(language: &str, program: &str) -> String {
    program.replace("READER", readme::block(language, "read_row("))
}

fn assert_reads_every_file(program: &Program) {
    let mut grids = Vec::from_iter(CASES.iter().map(|case| case.grid));
    // The last cell of a file is the easiest to lose, so it is once a card and once the blank.
    for last_cell in [b'A', b' '] {
        grids.sort_by_key(|grid| grid[5] == last_cell);
        let expected = Vec::from_iter(grids.iter().map(|&grid| rows(grid).concat()));
        for file in every_file_of(&grids) {
            let run = program.run(&file);
            let printed = Vec::from_iter(stdout(&run).lines());
            assert_eq!(printed, expected, "from {file:?}");
        }
    }
}

/// With lines that are empty, only spaces or a tab around each row, rows exact, padded or stripped
/// of a trailing blank, LF or CRLF, and the last line end present or missing.
fn every_file_of(grids: &[Grid]) -> Vec<String> {
    let rows = Vec::from_iter(grids.iter().flat_map(|&grid| rows(grid)));
    let past_the_c_buffer = " ".repeat(100);
    let wide_gap = "\n\n \n   \n\t\n";
    let mut files = Vec::new();
    for (gap, padding) in [("", ""), ("\n", " "), (wide_gap, &past_the_c_buffer)] {
        let mut padded = String::from(gap);
        let mut stripped = String::from(gap);
        for row in &rows {
            padded += &format!("{row}{padding}\n{gap}");
            stripped += &format!("{}\n{gap}", row.trim_end());
        }
        for text in [padded, stripped] {
            for line_end in ["\n", "\r\n"] {
                let file = text.replace('\n', line_end);
                files.push(file.trim_end_matches(line_end).into());
                files.push(file);
            }
        }
    }
    files
}
