//! A student's program, with the bugs that a test asks for.
//!
//! `stand-in [WHEN=BUG]...` solves each board on stdin, but follows the first rule that applies.
//! WHEN is `always`, `many`, `crlf`, `stripped` or a list of boards such as `A**/_B*,*_A/**B`,
//! or several of those joined by `&`.
//! The arguments and input of each run are added to the file `log`.
//! `stand-in relay`, `say TEXT` and `linger` do nothing but that.

#[allow(dead_code)]
#[path = "../support/oracle.rs"]
mod oracle;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

fn main() {
    let arguments = Vec::from_iter(env::args().skip(1));
    match arguments.first().map(String::as_str) {
        Some("relay") => drop(io::copy(&mut io::stdin(), &mut io::stdout())),
        Some("say") => print!("{}", arguments[1]),
        Some("linger") => linger(),
        _ => solve_all(&arguments),
    }
}

fn solve_all(rules: &[String]) {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut log = File::options()
        .create(true)
        .append(true)
        .open("log")
        .unwrap();
    writeln!(log, "{rules:?} {input:?}").unwrap();

    let rows = Vec::from_iter(input.lines());
    for pair in rows.chunks(2) {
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
        let grid = format!("{:3}{:3}", pair[0], pair[1]).into_bytes();
        let moves = oracle::solve(grid.try_into().unwrap()).moves;
        answer(moves, rule.map_or("none", |(_, bug)| bug));
    }
}

fn answer(moves: usize, bug: &str) {
    let (name, value) = bug.split_once(':').unwrap_or((bug, ""));
    match name {
        "none" => {}
        "print" => return print!("{}", value.replace("{}", &moves.to_string())),
        "pad" => {
            return print!(
                "{moves}{}",
                " ".repeat(value.parse::<usize>().unwrap() - moves.to_string().len())
            );
        }
        "exit" => {
            println!("{moves}");
            process::exit(value.parse().unwrap());
        }
        "complain" => {
            eprintln!("{}{value}\n", "Traceback\n".repeat(50_000));
            process::exit(1);
        }
        "abort" => process::abort(),
        "hang" => linger(),
        "hang-once" if !Path::new("hung").exists() => {
            fs::write("hung", "").unwrap();
            linger();
        }
        "hang-once" => {}
        "flood" => loop {
            // It carries on past a broken pipe, so that it has to be killed.
            let _ = io::stdout().write_all(&[b'7'; 4096]);
        },
        "flood-stderr" => loop {
            let _ = io::stderr().write_all(&[b'7'; 4096]);
        },
        "chatter" => eprint!("{}", "debug\n".repeat(500_000)),
        "child-holds-both" => leave_child(Stdio::inherit()),
        "child-holds-stderr" => leave_child(Stdio::null()),
        _ => panic!("no such bug: {bug}"),
    }
    println!("{moves}");
}

#[allow(clippy::zombie_processes)] // Leaving it behind is the point.
fn leave_child(stdout: Stdio) {
    let mut child = Command::new(env::current_exe().unwrap());
    child.arg("linger").stdout(stdout).spawn().unwrap();
}

/// Stays until the test's folder is emptied, or for longer than a test waits.
fn linger() {
    for _ in 0..1200 {
        if !Path::new("log").exists() {
            process::exit(0);
        }
        thread::sleep(Duration::from_millis(100));
    }
}
