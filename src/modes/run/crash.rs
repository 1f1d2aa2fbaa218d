//! Puts a crash into words: how the program ended, and the last thing that it said.

use std::process::ExitStatus;

use crate::quote::quote_up_to;

/// Room for a typical exception with its message.
const MAX_QUOTED_CHARACTERS: usize = 100;

pub fn describe(status: ExitStatus, stderr_tail: &[u8]) -> String {
    let lines = stderr_tail.split(|byte| matches!(byte, b'\n' | b'\r'));
    match lines.map(<[u8]>::trim_ascii).rfind(|line| !line.is_empty()) {
        Some(line) => format!(
            "{}: {}",
            ending(status),
            quote_up_to(MAX_QUOTED_CHARACTERS, line)
        ),
        None => ending(status),
    }
}

#[cfg(unix)]
fn ending(status: ExitStatus) -> String {
    use std::os::unix::process::ExitStatusExt;

    let Some(signal) = status.signal() else {
        return format!("exit code {}", status.code().unwrap_or_default());
    };
    // Only the numbers that every Unix agrees on.
    let name = match signal {
        2 => " (interrupted)",
        4 => " (illegal instruction)",
        5 => " (trap)",
        6 => " (aborted)",
        8 => " (arithmetic error, such as division by zero)",
        9 => " (killed)",
        11 => " (segmentation fault)",
        13 => " (broken pipe)",
        15 => " (terminated)",
        _ => "",
    };
    format!("signal {signal}{name}")
}

/// On Windows a fault is an exit code, which is known by its hexadecimal form.
#[cfg(not(unix))]
fn ending(status: ExitStatus) -> String {
    let code = status.code().unwrap_or_default();
    let name = match code as u32 {
        0xC000_0005 => " (access violation)",
        0xC000_001D => " (illegal instruction)",
        0xC000_0094 => " (division by zero)",
        0xC000_00FD => " (stack overflow)",
        0xC000_0135 => " (a DLL was not found)",
        0xC000_0374 => " (heap corruption)",
        0xC000_0409 => " (aborted, or stack buffer overrun)",
        0x8000_0000..0xF000_0000 => "",
        _ => return format!("exit code {code}"),
    };
    format!("exit code {code:#010X}{name}")
}
