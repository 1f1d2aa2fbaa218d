//! A program as the user named it, and where to find it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

pub struct Invocation {
    pub name: PathBuf,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
}

impl Invocation {
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.locate());
        command.args(&self.arguments);
        command
    }

    /// Whether the name has no folder in it, as in `mine` but not `./mine`.
    pub fn has_bare_name(&self) -> bool {
        self.name.file_name() == Some(self.name.as_os_str())
    }

    /// A bare name of a file in the current folder means that file. Other names go to the system,
    /// which searches PATH.
    fn locate(&self) -> PathBuf {
        if self.has_bare_name() {
            let mut with_suffix = self.name.as_os_str().to_owned();
            with_suffix.push(EXE_SUFFIX);
            for file in [Path::new(&with_suffix), &self.name] {
                if file.is_file() {
                    return Path::new(".").join(file);
                }
            }
        }
        self.name.clone()
    }
}
