//! A program's stdin is a regular file, as on most judges. A pipe would give other verdicts, since
//! a program cannot rewind it, ask its size or map it.

use std::env;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::quote::show_path;

/// A new file that holds `input`, open for reading only. It goes when its last handle closes.
pub fn input_file(input: &[u8]) -> Result<File> {
    let folder = env::temp_dir();
    let random = RandomState::new().hash_one(());
    let path = folder.join(format!("cardswap-{random:016x}.in"));
    write_nameless(&path, input).map_err(|error| {
        let folder = show_path(&folder);
        anyhow!(
            "{folder}: cannot write the program's input in this temporary folder: {error}; \
             to use another folder, set TMPDIR (on Windows, TMP)"
        )
    })
}

fn write_nameless(path: &Path, input: &[u8]) -> io::Result<File> {
    let mut writer = File::create_new(path)?;
    let reader = File::open(path);
    // At once, so that a later error or kill leaves nothing. A name that stays spoils no run.
    let _ = fs::remove_file(path);
    writer.write_all(input)?;
    reader
}
