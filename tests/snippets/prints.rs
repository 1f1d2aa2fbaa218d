//! The README's prints for the marks, each run once. The board has 1, 2 and 3 for its `*` cards,
//! so that any wrong index shows.

use crate::program::Program;
use crate::readme;
use crate::support::stderr;

const TRY_MARK: &str = "try [1 A23B] 17\n";

const CPP: &str = r#"
#include <iostream>
int main() {
    char g[2][4] = {"1 A", "23B"};
    int moves = 17;
PRINT
}
"#;

/// A mark must outlive a crash, so stderr gets a buffer and the program ends without flushing it.
const C: &str = r#"
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    char g[2][4] = {"1 A", "23B"};
    int moves = 17;
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    PRINT
    _Exit(0);
}
"#;

const JAVA: &str = r#"
public class Main {
    public static void main(String[] args) {
        char[][] g = {"1 A".toCharArray(), "23B".toCharArray()};
        int moves = 17;
        PRINT
    }
}
"#;

/// It ends as the C program does. Its rows keep their line ends, as `readline` leaves them.
const PYTHON: &str = r#"
import os, sys
g = [list("1 A\n"), list("23B\n")]
moves = 17
sys.stderr = open(2, "w")
PRINT
os._exit(0)
"#;

#[test]
#[ignore = "needs c++"]
fn the_cpp_prints_give_the_three_marks() {
    let source = CPP.replace("PRINT", readme::block("cpp", "std::cerr"));
    let marks = format!("read [1 A23B]\n{TRY_MARK}goal [1 A23B]\n");
    assert_marks(&Program::cpp("-std=c++98", &source), &marks);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs cc")]
fn the_c_print_gives_the_try_mark_and_flushes_it() {
    let source = C.replace("PRINT", readme::table_entry("C"));
    assert_marks(&Program::c("-std=c99", &source), TRY_MARK);
}

#[test]
#[ignore = "needs javac and java"]
fn the_java_print_gives_the_try_mark() {
    let source = JAVA.replace("PRINT", readme::table_entry("Java"));
    assert_marks(&Program::java(&source), TRY_MARK);
}

#[test]
#[ignore = "needs python3"]
fn the_python_print_gives_the_try_mark_and_flushes_it() {
    let source = PYTHON.replace("PRINT", readme::table_entry("Python"));
    assert_marks(&Program::python(&source), TRY_MARK);
}

#[track_caller]
fn assert_marks(program: &Program, marks: &str) {
    let run = program.run("").stdout("");
    assert_eq!(stderr(&run).replace("\r\n", "\n"), marks);
}
