//! The error for a program that the system would not start, with advice if its name shows why.

use std::io;

use anyhow::{Error, anyhow};

use crate::process::Invocation;
use crate::quote::show_path;

pub fn explain(invocation: &Invocation, error: io::Error) -> Error {
    let name = show_path(&invocation.name);
    match advice(invocation) {
        Some(advice) => anyhow!("{name}: cannot start: {error}; {advice}"),
        None => anyhow!("{name}: cannot start: {error}"),
    }
}

fn advice(invocation: &Invocation) -> Option<&'static str> {
    let name = &invocation.name;
    let text = name.to_string_lossy();
    if name.is_dir() {
        Some("this is a folder, not a program")
    } else if name.is_file() {
        advice_on_source_file(&name.extension()?.to_string_lossy().to_lowercase())
    } else if text.starts_with('-') {
        Some("options such as --time-limit go before --run")
    } else if text.contains(' ') {
        Some("a command with arguments must not be put in one pair of quotes")
    } else if invocation.has_bare_name() {
        Some(
            "check the name: python may be python3 or py, and on Windows a .bat or .cmd needs its extension",
        )
    } else {
        None
    }
}

fn advice_on_source_file(extension: &str) -> Option<&'static str> {
    Some(match extension {
        "c" | "cc" | "cpp" | "cxx" | "cs" | "go" | "kt" | "pas" | "rs" => {
            "this is source code: compile it, and name the program that you get"
        }
        "java" | "class" => "compile with javac, then name the class, as in --run java Main",
        "jar" => "give it to java, as in --run java -jar mine.jar",
        "py" | "js" | "lua" | "php" | "pl" | "ps1" | "rb" | "sh" => {
            "give a script to its interpreter, as in --run python mine.py"
        }
        _ => return None,
    })
}
