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
    let processes = Vec::from_iter(listing.lines().filter_map(Process::parse));
    let mut family = vec![root];
    let mut searched = 0;
    while let Some(&member) = family.get(searched) {
        for process in &processes {
            if process.parent == member && !family.contains(&process.id) {
                family.push(process.id);
            }
        }
        searched += 1;
    }
    family
}

/// One line of the listing from `ps`.
#[cfg(not(windows))]
struct Process {
    id: u32,
    parent: u32,
}

#[cfg(not(windows))]
impl Process {
    fn parse(line: &str) -> Option<Self> {
        let mut numbers = line.split_whitespace();
        let id = numbers.next()?.parse().ok()?;
        let parent = numbers.next()?.parse().ok()?;
        Some(Self { id, parent })
    }
}
