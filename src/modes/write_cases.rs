//! `--write-cases`: judge data, with one board to a file as the contest gives it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use crate::console::Console;
use crate::puzzle::Case;
use crate::quote::show_path;

pub fn write_cases(folder: &Path, console: &mut Console) -> Result<()> {
    let mut files: Vec<(PathBuf, String)> = Vec::new();
    for case in Case::all() {
        let path = |extension| folder.join(format!("{}.{extension}", case.number));
        files.push((path("in"), case.board.judge_format()));
        files.push((path("out"), format!("{}\n", case.moves)));
    }

    let shown = show_path(folder);
    fs::create_dir_all(folder)
        .map_err(|error| anyhow!("{shown}: cannot create the folder: {error}"))?;
    // A link to nowhere takes up its name too, though `exists` denies it.
    let is_taken = |path: &&PathBuf| path.symlink_metadata().is_ok();
    if let Some(path) = files.iter().map(|(path, _)| path).find(is_taken) {
        bail!(
            "{}: already exists, so nothing was written; name another folder",
            show_path(path)
        );
    }

    for (written, (path, text)) in files.iter().enumerate() {
        if let Err(error) = write_new(path, text) {
            // Part of a set is no use, and its names would block the next try.
            for (path, _) in &files[..written] {
                let _ = fs::remove_file(path);
            }
            bail!("{}: cannot write: {error}", show_path(path));
        }
    }
    let cases = files.len() / 2;
    console.report(format_args!(
        "wrote {cases} cases in {shown}: 1.in and 1.out to {cases}.in and {cases}.out"
    ));
    Ok(())
}

/// Writes all of a new file, or leaves none.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
