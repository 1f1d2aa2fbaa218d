//! A program in another language, built in a folder of its own.

use std::ffi::OsStr;
use std::path::PathBuf;

use assert_cmd::Command;
use assert_cmd::assert::Assert;

use crate::support::{Folder, PATIENCE};

/// Java announces each of these on stderr, where the marks go.
const JAVA_SETTINGS: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

pub struct Program {
    folder: Folder,
    name: PathBuf,
    args: &'static [&'static str],
}

impl Program {
    pub fn c(standard: &str, source: &str) -> Self {
        Self::compiled("cc", standard, "main.c", source)
    }

    pub fn cpp(standard: &str, source: &str) -> Self {
        Self::compiled("c++", standard, "main.cpp", source)
    }

    pub fn java(source: &str) -> Self {
        let folder = Folder::new().with("Main.java", source);
        run_in(&folder, "javac", &["Main.java"], "");
        Self {
            folder,
            name: "java".into(),
            args: &["-cp", ".", "Main"],
        }
    }

    pub fn python(source: &str) -> Self {
        Self {
            folder: Folder::new().with("main.py", source),
            name: "python3".into(),
            args: &["main.py"],
        }
    }

    pub fn run(&self, stdin: &str) -> Assert {
        run_in(&self.folder, &self.name, self.args, stdin)
    }

    fn compiled(compiler: &str, standard: &str, file: &str, source: &str) -> Self {
        let folder = Folder::new().with(file, source);
        let args = [standard, "-pedantic-errors", file, "-o", "main"];
        run_in(&folder, compiler, &args, "");
        Self {
            name: folder.0.join("main"),
            folder,
            args: &[],
        }
    }
}

/// Fails if the program is missing, as well as if it fails.
fn run_in(folder: &Folder, name: impl AsRef<OsStr>, args: &[&str], stdin: &str) -> Assert {
    let mut command = Command::new(name);
    for setting in JAVA_SETTINGS {
        command.env_remove(setting);
    }
    command
        .args(args)
        .current_dir(&folder.0)
        .write_stdin(stdin)
        .timeout(PATIENCE)
        .assert()
        .success()
}
