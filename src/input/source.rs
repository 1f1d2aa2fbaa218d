//! A file or stdin, as named on the command line. A board may stand in place of a file.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use super::grammar::is_board_argument;
use crate::quote::show_path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
}

impl Source {
    /// As `open`, but a name like `A**/_B*` that no file has is its own content.
    pub fn open_boards(&self) -> Result<Box<dyn Read>> {
        if let Self::File(path) = self {
            let text = path.to_string_lossy();
            if is_board_argument(&text) && !path.exists() {
                return Ok(Box::new(Cursor::new(text.into_owned())));
            }
        }
        self.open()
    }

    pub fn open(&self) -> Result<Box<dyn Read>> {
        let Self::File(path) = self else {
            return Ok(Box::new(io::stdin()));
        };
        // Windows would only say "Access is denied".
        ensure!(
            !path.is_dir(),
            "{self}: found a folder (directory), expected a file"
        );
        let file = File::open(path).map_err(|error| anyhow!("{self}: cannot open: {error}"))?;
        Ok(Box::new(file))
    }
}

impl From<OsString> for Source {
    fn from(argument: OsString) -> Self {
        if argument == "-" {
            Self::Stdin
        } else {
            Self::File(argument.into())
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("<stdin>"),
            Self::File(path) => f.write_str(&show_path(path)),
        }
    }
}
