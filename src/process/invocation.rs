//! A program as it was typed: finding it, typing it again, and saying why it would not start.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Error, anyhow};

use crate::quote::show_path;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

pub struct Invocation {
    pub name: PathBuf,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
}

impl Invocation {
    pub fn command(&self) -> Command {
        let mut command = Command::new(locate(&self.name));
        command.args(&self.arguments);
        command
    }

    pub fn cannot_start(&self, error: io::Error) -> Error {
        let advice = advice_on_starting(&self.name).map(|advice| format!("; {advice}"));
        let (name, advice) = (show_path(&self.name), advice.unwrap_or_default());
        anyhow!("{name}: cannot start: {error}{advice}")
    }

    /// What to type to run the program on `source`, unless a word would need quotes: every
    /// shell has its own rules for those.
    pub fn retyped_for(&self, source: &str) -> Option<String> {
        let mut text = format!("cardswap {source}");
        if self.time_limit != DEFAULT_TIME_LIMIT {
            text += &format!(" --time-limit {}", self.time_limit.as_secs_f64());
        }
        text += &format!(" --run {}", plain_word(self.name.as_os_str())?);
        for argument in &self.arguments {
            text += &format!(" {}", plain_word(argument)?);
        }
        Some(text)
    }
}

fn plain_word(word: &OsStr) -> Option<&str> {
    let word = word.to_str().filter(|word| !word.is_empty())?;
    // PowerShell splits an option at a dot or a colon.
    let is_split = word.starts_with('-') && word.contains(['.', ':']);
    let is_plain = |c: char| c.is_alphanumeric() || "_-+./:".contains(c) || c == MAIN_SEPARATOR;
    (word.chars().all(is_plain) && !is_split).then_some(word)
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

fn advice_on_starting(name: &Path) -> Option<&'static str> {
    let text = name.to_string_lossy();
    if name.is_dir() {
        Some("this is a folder, not a program")
    } else if name.is_file() {
        advice_on_source_file(&name.extension()?.to_string_lossy().to_lowercase())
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
