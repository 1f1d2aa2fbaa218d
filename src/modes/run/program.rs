//! The program under test: finding it, starting it, and saying why it would not start.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow};

use crate::cli::{DEFAULT_TIME_LIMIT, Invocation};
use crate::console::Console;
use crate::process::{self, Ending, Run};
use crate::quote::show_path;

pub const STILL_RUNNING: &str = "a process that the program started is still running, and could slow other runs; end it yourself";

pub struct Program {
    invocation: Invocation,
    command: Command,
    has_timed_out: bool,
    /// Some process has outlived a run that was stopped.
    pub has_survivor: bool,
}

impl Program {
    pub fn new(invocation: Invocation) -> Self {
        let mut command = Command::new(locate(&invocation.name));
        command.args(&invocation.arguments);
        Self {
            invocation,
            command,
            has_timed_out: false,
            has_survivor: false,
        }
    }

    pub fn run(&mut self, input: &str) -> Result<Run> {
        let Invocation {
            name, time_limit, ..
        } = &self.invocation;
        let run =
            process::run(&mut self.command, input.as_bytes(), *time_limit).map_err(|error| {
                let advice = way_out(name).map(|advice| format!("; {advice}"));
                let (name, advice) = (show_path(name), advice.unwrap_or_default());
                anyhow!("{name}: cannot start: {error}{advice}")
            })?;
        self.has_survivor |= run.has_survivor;
        // The very first timeout may be a virus scanner holding up a new program.
        if matches!(run.ending, Ending::TimedOut(_)) && !self.has_timed_out && !self.has_survivor {
            self.has_timed_out = true;
            return self.run(input);
        }
        Ok(run)
    }

    /// Whether another run would be fair, and have a reader.
    pub fn may_run_again(&self, console: &Console) -> bool {
        !self.has_survivor && console.is_open()
    }

    /// What to type to run the program on `source`, unless a word would need quotes: every
    /// shell has its own rules for those.
    pub fn command_on(&self, source: &str) -> Option<String> {
        let invocation = &self.invocation;
        let mut command = format!("cardswap {source}");
        if invocation.time_limit != DEFAULT_TIME_LIMIT {
            command += &format!(" --time-limit {}", invocation.time_limit.as_secs_f64());
        }
        command += &format!(" --run {}", plain_word(invocation.name.as_os_str())?);
        for argument in &invocation.arguments {
            command += &format!(" {}", plain_word(argument)?);
        }
        Some(command)
    }
}

fn plain_word(word: &OsStr) -> Option<&str> {
    let is_plain = |c: char| c.is_alphanumeric() || "_-+./:".contains(c) || c == MAIN_SEPARATOR;
    let word = word.to_str()?;
    (!word.is_empty() && word.chars().all(is_plain)).then_some(word)
}

fn is_bare(name: &Path) -> bool {
    name.file_name() == Some(name.as_os_str())
}

/// A bare name of a file in the current folder means that file. Other names go to the system,
/// which searches PATH.
fn locate(name: &Path) -> PathBuf {
    let mut with_suffix = name.as_os_str().to_owned();
    with_suffix.push(EXE_SUFFIX);
    let local = [Path::new(&with_suffix), name]
        .into_iter()
        .find(|file| is_bare(name) && file.is_file());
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
    } else if is_bare(name) {
        Some(
            "check the name: python may be python3 or py, and on Windows a .bat or .cmd needs its extension",
        )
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
