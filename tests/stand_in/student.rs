//! A student's program, with the bugs that a test asks for.
//!
//! `stand-in [WHEN=BUGS]...` solves each board on stdin, but follows the first rule that applies.
//! WHEN is `always`, `many`, `crlf`, `stripped` or a list of boards such as `A**/_B*,*_A/**B`,
//! or several of those joined by `&`. BUGS are the names in `Student::act`, joined by commas.
//! `search:MISTAKES` takes names from mistakes.rs, and `slips:SLIPS` from prints.rs, joined by `+`.
//! `takes=HABIT` and `reads=MISTAKE` choose how reading.rs gets the input and its rows.
//! The arguments and input of each run are added to the file `log`.
//! `stand-in relay`, `say TEXT`, `linger` and `leave-child` do nothing but that, and `wrap ARGS`
//! runs a second stand-in, as a launcher would.
//! `keep-visited` is that bug in a word that needs no quotes.

mod mistakes;
#[allow(dead_code)]
#[path = "../support/oracle.rs"]
mod oracle;
mod prints;
mod reading;
mod waits;

use std::fs::{self, File};
use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use mistakes::{Style, Visited};
use oracle::Grid;
use prints::Prints;
use waits::note_arrival;

fn main() {
    let arguments = Vec::from_iter(env::args().skip(1));
    match arguments.first().map(String::as_str) {
        Some("relay") => drop(io::copy(&mut io::stdin(), &mut io::stdout())),
        Some("say") => print!("{}", arguments[1]),
        Some("linger") => linger(),
        Some("leave-child") => leave_child(Stdio::inherit()),
        Some("wrap") => drop(myself().args(&arguments[1..]).status().unwrap()),
        Some("keep-visited") => solve_all(&["always=keep-visited".into()]),
        _ => solve_all(&arguments),
    }
}

fn solve_all(rules: &[String]) {
    let habit = rules.iter().find_map(|rule| rule.strip_prefix("takes="));
    let input = reading::input(habit.unwrap_or("none"));
    let mut log = File::options()
        .create(true)
        .append(true)
        .open("log")
        .unwrap();
    writeln!(log, "{rules:?} {input:?}").unwrap();
    drop(log);

    let mut student = Student::default();
    let mistake = rules.iter().find_map(|rule| rule.strip_prefix("reads="));
    let rows = reading::rows(&input, mistake.unwrap_or("none"));
    for pair in rows.chunks_exact(2) {
        let board = format!("{:3}/{:3}", pair[0], pair[1]).replace(' ', "_");
        let applies = |when: &str| match when {
            "always" => true,
            "many" => rows.len() > 2,
            "crlf" => input.contains('\r'),
            "stripped" => pair.iter().any(|row| row.len() < 3),
            boards => boards.split(',').any(|listed| listed == board),
        };
        let mut rules = rules.iter().filter_map(|rule| rule.split_once('='));
        let rule = rules.find(|(when, _)| when.split('&').all(applies));

        let pair = [&*pair[0], &*pair[1]];
        let moves = right_answer(pair);
        student.has_answered = false;
        for bug in rule.map_or("none", |(_, bugs)| bugs).split(',') {
            student.act(bug, pair, moves);
        }
        student.answer(moves);
    }
    if student.has_left_a_child {
        note_arrival();
    }
}

fn grid([top, bottom]: [&str; 2]) -> Grid {
    format!("{top:3}{bottom:3}")
        .into_bytes()
        .try_into()
        .unwrap()
}

fn right_answer(rows: [&str; 2]) -> i64 {
    Student::default().search(rows, "none")
}

#[derive(Default)]
struct Student {
    has_answered: bool,
    has_left_a_child: bool,
    /// Flushed when it is full, or when the program returns from main.
    buffer: Option<BufWriter<Stdout>>,
    visited: Visited,
    style: Style,
    prints: Prints,
}

impl Student {
    fn search(&mut self, rows: [&str; 2], mistakes: &str) -> i64 {
        mistakes::search(
            grid(rows),
            mistakes,
            self.style,
            &self.prints,
            &mut self.visited,
        )
    }

    /// Only the first answer to a board is printed.
    fn answer(&mut self, moves: i64) {
        if !self.has_answered {
            self.print(format!("{moves}\n").as_bytes());
        }
    }

    fn print(&mut self, text: &[u8]) {
        self.has_answered = true;
        if let Some(buffer) = &mut self.buffer {
            buffer.write_all(text).unwrap();
        } else {
            io::stdout().write_all(text).unwrap();
            io::stdout().flush().unwrap();
        }
    }

    fn act(&mut self, bug: &str, rows: [&str; 2], moves: i64) {
        let (name, value) = bug.split_once(':').unwrap_or((bug, ""));
        let number = || value.parse::<i64>().unwrap();
        match name {
            "none" => {}

            "slips" => self.prints.slips = value.into(),
            // With no style, only the read mark.
            "marks" => {
                self.prints.are_on = true;
                self.prints.read(grid(rows));
                self.prints.are_on = !value.is_empty();
                self.style = match value {
                    "entering" => Style::Entering,
                    "depth-first" => Style::DepthFirst,
                    "deepening" => Style::Deepening,
                    _ => Style::Leaving,
                };
            }

            "add" => self.answer(moves + number()),
            "search" => {
                let (mistake, added) = value.split_once(':').unwrap_or((value, "0"));
                self.visited.clear();
                let found = self.search(rows, mistake);
                self.answer(found + added.parse::<i64>().unwrap());
            }
            "keep-visited" => {
                let found = self.search(rows, "none");
                self.answer(found);
            }
            "trim" => self.answer(right_answer(rows.map(str::trim))),

            "print" => self.print(&fill_in(value, moves)),
            // As Java's PrintWriter is. A crash or an exit loses what it holds.
            "buffered" => {
                let new_buffer = || BufWriter::with_capacity(16 * 1024, io::stdout());
                self.buffer.get_or_insert_with(new_buffer);
            }
            "stderr" => io::stderr().write_all(&fill_in(value, moves)).unwrap(),
            "pad" => {
                let padding = " ".repeat(number() as usize - moves.to_string().len());
                self.print(format!("{moves}{padding}").as_bytes());
            }
            "count" => (1..=number()).for_each(|line| println!("line {line}")),
            "chatter" => eprint!("{}", "debug\n".repeat(500_000)),
            // while (scanf(...)) takes EOF for true, and answers the last board again.
            "miss-eof" => flood(io::stdout(), &format!("{moves}\n")),
            // The same in long lines, which are quicker to take in.
            "miss-eof-padded" => flood(io::stdout(), &format!("{moves:<1000}\n")),
            "many-marks" => eprint!("{}", "try [A **B*] 0\n".repeat(100_000)),
            "flood" => flood(io::stdout(), "7"),
            "flood-stderr" => {
                note_arrival();
                flood(io::stderr(), "7");
            }

            "exit" => {
                self.answer(moves);
                process::exit(number() as i32);
            }
            "fail" => process::exit(1),
            "abort" => process::abort(),
            "say-variable" => self.print(env::var(value).unwrap().as_bytes()),
            "list" => {
                for entry in fs::read_dir(value).unwrap() {
                    println!("{:?}", entry.unwrap().file_name());
                }
            }
            "write-to-stdin" => {
                if reading::stdin_as_file().write_all(b"?").is_err() {
                    self.print(b"refused\n");
                }
            }
            "open" => {
                if let Err(error) = File::open(value) {
                    eprintln!("{value}: {error}");
                    process::exit(1);
                }
            }

            "hang" => {
                note_arrival();
                linger();
            }
            "sleep" => {
                note_arrival();
                thread::sleep(Duration::from_millis(number() as u64));
            }
            "once" if !Path::new("done").exists() => {
                fs::write("done", "").unwrap();
                self.act(value, rows, moves);
            }
            "once" => {}
            // Not in the first run on this board.
            "later" if runs_with(rows) > 1 => self.act(value, rows, moves),
            "later" => {}
            "child-holds-both" => {
                leave_child(Stdio::inherit());
                self.has_left_a_child = true;
            }
            // The process in between exits, so nothing leads from this one to the one that stays.
            "orphan" => drop(myself().arg("leave-child").status().unwrap()),
            "child-holds-stderr" => leave_child(Stdio::null()),
            _ => panic!("no such bug: {bug}"),
        }
    }
}

/// How many runs so far had these rows in their input.
fn runs_with([top, bottom]: [&str; 2]) -> usize {
    let log = fs::read_to_string("log").unwrap();
    let rows = format!("{top}\\n{bottom}\\n");
    log.lines().filter(|run| run.contains(&rows)).count()
}

/// `{}` is the answer, and `{gbk}` is 只有 in GBK, whose first half is also valid UTF-8.
fn fill_in(text: &str, moves: i64) -> Vec<u8> {
    let text = text.replace("{}", &moves.to_string());
    Vec::from_iter(text.split("{gbk}").map(str::as_bytes)).join(&b"\xD6\xBB\xD3\xD0"[..])
}

/// It carries on past a broken pipe, so that it has to be killed.
fn flood(mut stream: impl Write, text: &str) {
    let text = text.repeat(16 * 1024 / text.len());
    while stream.write_all(text.as_bytes()).is_ok() || Path::new("log").exists() {}
    process::exit(0);
}

fn myself() -> Command {
    Command::new(env::current_exe().unwrap())
}

#[allow(clippy::zombie_processes)] // Leaving it behind is the point.
fn leave_child(stdout: Stdio) {
    myself().arg("linger").stdout(stdout).spawn().unwrap();
}

/// Stays until the test's folder is emptied, or for longer than a test waits.
fn linger() {
    for _ in 0..3600 {
        if !Path::new("log").exists() {
            process::exit(0);
        }
        thread::sleep(Duration::from_millis(100));
    }
}
