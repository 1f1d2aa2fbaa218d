//! Ends a program and the processes under it, with the tools that the system ships. A tool may
//! be missing or refuse; the caller sees that from a pipe that stays open.

use std::io;
use std::process::{Child, Command};

/// False if the program had already exited. Its children then have another parent, and its id
/// may be anyone's, so nothing is ended.
pub fn end(child: &mut Child) -> io::Result<bool> {
    let is_running = child.try_wait()?.is_none();
    if is_running {
        end_with_descendants(child.id());
        child.kill()?;
        child.wait()?;
    }
    Ok(is_running)
}

#[cfg(windows)]
fn end_with_descendants(root: u32) {
    let _ = Command::new("taskkill")
        .args(["/T", "/F", "/PID", &root.to_string()])
        .output();
}

#[cfg(not(windows))]
fn end_with_descendants(root: u32) {
    let listing = Command::new("ps")
        .args(["-A", "-o", "pid=", "-o", "ppid="])
        .output();
    let Ok(listing) = listing else { return };
    let family = family_of(root, &String::from_utf8_lossy(&listing.stdout));
    if family.len() > 1 {
        let _ = Command::new("sh")
            .args(["-c", r#"kill -KILL "$@""#, "sh"])
            .args(family.iter().map(u32::to_string))
            .output();
    }
}

/// Parents come first, so that a wrapper dies before it can report or replace a killed child.
#[cfg(not(windows))]
fn family_of(root: u32, listing: &str) -> Vec<u32> {
    let ids_and_parents = Vec::from_iter(listing.lines().filter_map(|line| {
        let (id, parent) = line.trim().split_once(' ')?;
        Some((id.parse().ok()?, parent.trim().parse::<u32>().ok()?))
    }));
    let (mut family, mut searched) = (vec![root], 0);
    while let Some(&member) = family.get(searched) {
        for &(id, parent) in &ids_and_parents {
            if parent == member && !family.contains(&id) {
                family.push(id);
            }
        }
        searched += 1;
    }
    family
}
