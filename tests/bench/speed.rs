//! `cargo bench [-- OTHER_SOLVER]`: times the release binary against `cat`, and against another
//! solver if one is named. Fails if an answer is wrong or a limit is missed.

#[path = "../support/mod.rs"]
mod support;

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use support::forms::{FORMS, Form, save};
use support::oracle::{CASES, Case, answers};
use support::random::Random;
use support::{BINARY, Folder};

const MILLION: usize = 1_000_000;
const ROUNDS: usize = 30;

enum Limit {
    AtMost(f64),
    AtLeast(f64),
}
use Limit::*;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let rival = env::args().skip(1).find(|argument| argument != "--bench");
    let folder = Folder::new();
    let random = &mut Random(2016);
    let many: Vec<Case> = (0..10 * MILLION).map(|_| random.pick(&CASES)).collect();
    let few = &many[..MILLION];

    let mut all_met = true;
    let mut report = |measure: &str, figure: f64, limit| {
        let (met, limit) = match limit {
            AtMost(limit) => (figure <= limit, format!("at most {limit}")),
            AtLeast(limit) => (figure >= limit, format!("at least {limit}")),
        };
        println!(
            "{measure:54}{figure:6.1}   {limit}{}",
            if met { "" } else { "   MISSED" }
        );
        all_met &= met;
    };
    let mut race = |measure: &str, first: (&str, &Path), second: (&str, &Path), limit| {
        let [first, second] = best_times([first, second]);
        let times = format!("{measure} ({:.1} ms / {:.1} ms)", first * 1e3, second * 1e3);
        report(&times, first / second, limit);
    };

    let small = checked_file(&folder, few, &[]);
    for (name, forms, limit) in [
        ("LF", &[][..], 8.0),
        ("CRLF", &[Form::Crlf], 8.0),
        ("Blanks stripped", &[Form::Stripped], 20.0),
    ] {
        let file = checked_file(&folder, &many, forms);
        race(
            &format!("{name} / cat"),
            (BINARY, &file),
            ("cat", &file),
            AtMost(limit),
        );
        if forms.is_empty() {
            race(
                "Ten times the input",
                (BINARY, &file),
                (BINARY, &small),
                AtMost(12.0),
            );
        }
    }
    if let Some(rival) = &rival {
        assert_answers(rival, &small, few);
        race(
            "Other solver / cardswap",
            (rival, &small),
            (BINARY, &small),
            AtLeast(150.0),
        );
    }

    if cfg!(target_os = "linux") {
        let peaks = FORMS.map(|(form, _)| peak_mib(&[], &save(few, &[form], random).bytes));
        let highest = peaks.into_iter().fold(0.0, f64::max);
        report("Peak MiB, worst input form", highest, AtMost(8.0));
        let input = fs::read(&small).unwrap();
        report(
            "Peak MiB, --explain",
            peak_mib(&["--explain"], &input),
            AtMost(8.0),
        );
    }
    if all_met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn checked_file(folder: &Folder, cases: &[Case], forms: &[Form]) -> PathBuf {
    let path = folder.0.join(format!("{}{forms:?}.in", cases.len()));
    let mut file = File::create(&path).unwrap();
    file.write_all(&save(cases, forms, &mut Random(0)).bytes)
        .unwrap();
    // Otherwise the disk is still being written while the clock runs.
    file.sync_all().unwrap();
    assert_answers(BINARY, &path, cases);
    path
}

fn command(program: &str, input: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .stdin(File::open(input).unwrap())
        .stderr(Stdio::null());
    // Cargo's library folders would slow the start of every program.
    command.env_remove("LD_LIBRARY_PATH");
    command
}

fn assert_answers(program: &str, input: &Path, cases: &[Case]) {
    let output = command(program, input).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    assert!(
        output.stdout == answers(cases).as_bytes(),
        "{program} is wrong on {input:?}"
    );
}

/// Runs the two in turn, so that a busy spell slows both, and keeps each one's best seconds.
fn best_times(runs: [(&str, &Path); 2]) -> [f64; 2] {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        for (best, (program, input)) in best.iter_mut().zip(runs) {
            let mut command = command(program, input);
            let start = Instant::now();
            assert!(command.stdout(Stdio::null()).status().unwrap().success());
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

/// Asks Linux for the peak resident size while the open pipe keeps the program alive.
fn peak_mib(args: &[&str], input: &[u8]) -> f64 {
    let mut command = Command::new(BINARY);
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input).unwrap();
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    assert!(child.wait().unwrap().success());
    let kib = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:")
        .nth(1);
    kib.unwrap().parse::<f64>().unwrap() / 1024.0
}
