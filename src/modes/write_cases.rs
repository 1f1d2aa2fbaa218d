//! `--write-cases`: judge data, with one board to a file as the contest gives it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use crate::console::Console;
use crate::puzzle::Case;
use crate::quote::show_path;

struct CaseFile {
    path: PathBuf,
    text: String,
}

pub fn write_cases(folder: &Path, console: &mut Console) -> Result<()> {
    let cases = Case::all();
    let mut files = Vec::new();
    for case in &cases {
        files.push(CaseFile {
            path: folder.join(format!("{}.in", case.number)),
            text: case.board.judge_format(),
        });
        files.push(CaseFile {
            path: folder.join(format!("{}.out", case.number)),
            text: format!("{}\n", case.moves),
        });
    }

    let shown = show_path(folder);
    fs::create_dir_all(folder)
        .map_err(|error| anyhow!("{shown}: cannot create the folder: {error}"))?;
    for file in &files {
        if is_taken(&file.path) {
            bail!(
                "{}: already exists, so nothing was written; name another folder",
                show_path(&file.path)
            );
        }
    }

    for (written, file) in files.iter().enumerate() {
        if let Err(error) = write_new(&file.path, &file.text) {
            // Part of a set is no use, and its names would block the next try.
            for earlier in &files[..written] {
                let _ = fs::remove_file(&earlier.path);
            }
            bail!("{}: cannot write: {error}", show_path(&file.path));
        }
    }
    let count = cases.len();
    console.report(format_args!(
        "wrote {count} cases in {shown}: 1.in and 1.out to {count}.in and {count}.out"
    ));
    Ok(())
}

/// A link to nowhere takes up its name too, though `Path::exists` says that it does not exist.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes all of a new file, or leaves none.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}
