//! The program under test: finding it, starting it, and saying why it would not start.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::cli::Invocation;
use crate::process::{self, Outcome};
use crate::quote::show_path;

pub struct Program {
    /// As it was typed.
    name: PathBuf,
    command: Command,
    time_limit: Duration,
    has_timed_out: bool,
}

impl Program {
    pub fn new(
        Invocation {
            name,
            arguments,
            time_limit,
        }: Invocation,
    ) -> Self {
        let mut command = Command::new(locate(&name));
        command.args(arguments);
        Self {
            name,
            command,
            time_limit,
            has_timed_out: false,
        }
    }

    pub fn run(&mut self, input: &str) -> Result<Outcome> {
        let outcome = process::run(&mut self.command, input.as_bytes(), self.time_limit);
        match outcome {
            // The very first may be a virus scanner holding up a new program.
            Ok(Outcome::TimedOut { .. }) if !self.has_timed_out => {
                self.has_timed_out = true;
                self.run(input)
            }
            Ok(outcome) => Ok(outcome),
            Err(error) => {
                let advice = way_out(&self.name).map(|advice| format!("; {advice}"));
                let (name, advice) = (show_path(&self.name), advice.unwrap_or_default());
                Err(anyhow!("{name}: cannot start: {error}{advice}"))
            }
        }
    }
}

/// A bare name of a file in the current folder means that file. Other names go to the system,
/// which searches PATH.
fn locate(name: &Path) -> PathBuf {
    let mut with_suffix = name.as_os_str().to_owned();
    with_suffix.push(EXE_SUFFIX);
    let is_bare = name.file_name() == Some(name.as_os_str());
    let local = [Path::new(&with_suffix), name]
        .into_iter()
        .find(|file| is_bare && file.is_file());
    local.map_or_else(|| name.into(), |file| Path::new(".").join(file))
}

fn way_out(name: &Path) -> Option<&'static str> {
    let text = name.to_string_lossy();
    if name.is_dir() {
        Some("this is a folder, not a program")
    } else if name.is_file() {
        way_to_run_source(&name.extension()?.to_string_lossy().to_lowercase())
    } else if text.starts_with('-') {
        Some("options such as --time-limit go before --run")
    } else if text.contains(' ') {
        Some("a command with arguments must not be put in one pair of quotes")
    } else {
        None
    }
}

fn way_to_run_source(extension: &str) -> Option<&'static str> {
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
