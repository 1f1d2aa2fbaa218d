//! What the way that a run ended shows, on one board or many, with marks or without.

use super::Diagnosis;
use super::places::{CRASH_TEXT, EXIT_CODE};
use crate::modes::run::bytes::trim_end;
use crate::modes::run::crash;
use crate::modes::run::program::Run;
use crate::process::Ending;

/// Faults that no reading or search has a part in.
pub fn outside_the_code(run: &Run) -> Option<Diagnosis> {
    match run.ending {
        Ending::ChildHeldOutput(_) => Some(Diagnosis::step(
            "the program exited, but a process that it started did not.",
            &["Make the program wait for that process, and retry."],
        )),
        Ending::Exited(status) if crash::is_dll_fault(status) => Some(Diagnosis::step(
            "Windows could not load a DLL that the program needs.",
            &["Rebuild with -static, so that it needs none of the compiler's DLLs, and retry."],
        )),
        _ => None,
    }
}

/// What a crash has left to start from, if anything.
pub fn sign_of_a_crash(run: &Run) -> Option<&'static str> {
    let status = run.ending.crash()?;
    if !trim_end(&run.stderr.bytes).is_empty() {
        Some(CRASH_TEXT)
    } else if crash::is_chosen_code(status) {
        Some(EXIT_CODE)
    } else {
        None
    }
}

/// Instructions that end the finding of a silent run. No mark rules out a `freopen` of stdout, or a
/// handler that swallows an error. The handler must stay, as it may be what ends the reading loop.
pub fn hidden_error(run: &Run) -> Option<String> {
    const HINT: &str = "\
With no output, remove any freopen. An except or catch may be hiding an error, so make it print the error to stderr.";
    let is_silent = run.ending.is_normal() && trim_end(&run.stdout.bytes).is_empty();
    is_silent.then(|| HINT.into())
}
