//! Puts a crash into words.

use std::ops::Range;
use std::process::ExitStatus;

/// On Windows a fault is an exit code, which is known by its hexadecimal form.
const WINDOWS_FAULTS: Range<u32> = 0x8000_0000..0xF000_0000;
const MISSING_DLL: u32 = 0xC000_0135;
const WRONG_DLL: u32 = 0xC000_0139;
const WRONG_KIND_OF_DLL: u32 = 0xC000_007B;

pub fn is_dll_fault(status: ExitStatus) -> bool {
    matches!(
        status.code().map(|code| code as u32),
        Some(MISSING_DLL | WRONG_DLL | WRONG_KIND_OF_DLL)
    )
}

/// Whether the program chose an exit code other than 0, and was not ended by a fault.
pub fn is_chosen_code(status: ExitStatus) -> bool {
    matches!(status.code(), Some(code) if code != 0 && !WINDOWS_FAULTS.contains(&(code as u32)))
}

#[cfg(unix)]
pub fn describe(status: ExitStatus) -> String {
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

#[cfg(not(unix))]
pub fn describe(status: ExitStatus) -> String {
    let code = status.code().unwrap_or_default();
    let name = match code as u32 {
        0xC000_0005 => " (access violation)",
        0xC000_001D => " (illegal instruction)",
        0xC000_0094 => " (division by zero)",
        0xC000_00FD => " (stack overflow)",
        MISSING_DLL => " (a DLL was not found)",
        WRONG_DLL => " (a wrong DLL on the PATH, often libstdc++-6.dll)",
        WRONG_KIND_OF_DLL => " (a wrong DLL on the PATH, often 32-bit for 64-bit)",
        0xC000_0374 => " (heap corruption)",
        0xC000_0409 => " (aborted, or stack buffer overrun)",
        code if WINDOWS_FAULTS.contains(&code) => "",
        3 => return "exit code 3 (often abort)".into(),
        _ => return format!("exit code {code}"),
    };
    format!("exit code {code:#010X}{name}")
}
