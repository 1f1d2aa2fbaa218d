//! `cargo bench [-- OTHER_SOLVER]`: times the release binary against `cat`, and against another
//! solver if one is named. Fails if an answer is wrong or a limit is missed.
//!
//! The files are seeded and random, and their answers are checked first. Each pair of commands
//! then runs in turn 30 times (5 for the other solver), with output discarded.

#[path = "../support/mod.rs"]
mod support;

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use support::forms::{FORMS, Form, judge_format, save};
use support::oracle::{CASES, Case, answers};
use support::random::Random;
use support::run::inputs_of_run;
use support::{BINARY, Folder};

const MILLION: usize = 1_000_000;
const ROUNDS: usize = 30;
/// For a race in which one side takes seconds.
const FEW_ROUNDS: usize = 5;

enum Limit {
    AtMost(f64),
    AtLeast(f64),
    Unlimited,
}
use Limit::*;

/// Prints the rows, and remembers a missed limit.
#[derive(Default)]
struct Table {
    has_miss: bool,
}

impl Table {
    fn row(&mut self, measure: &str, figure: f64, limit: Limit) {
        let met = match limit {
            AtMost(limit) => figure <= limit,
            AtLeast(limit) => figure >= limit,
            Unlimited => true,
        };
        let limit = match limit {
            AtMost(limit) => format!("at most {limit}"),
            AtLeast(limit) => format!("at least {limit}"),
            Unlimited => "no limit".into(),
        };
        let remark = if met { "" } else { "   MISSED" };
        println!("{measure:58}{figure:7.2}   {limit}{remark}");
        self.has_miss |= !met;
    }

    /// Runs the two in turn, so that a busy spell slows both, and divides their best times.
    fn race(&mut self, measure: &str, rounds: usize, jobs: [&dyn Fn(); 2], limit: Limit) {
        let mut best = [f64::INFINITY; 2];
        for _ in 0..rounds {
            for (best, job) in best.iter_mut().zip(jobs) {
                let start = Instant::now();
                job();
                *best = best.min(start.elapsed().as_secs_f64() * 1e3);
            }
        }
        let [first, second] = best;
        self.row(
            &format!("{measure} ({first:.1} ms / {second:.1} ms)"),
            first / second,
            limit,
        );
    }
}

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

    let mut table = Table::default();

    let large = checked_file(&folder, &many, &[]);
    let small = checked_file(&folder, few, &[]);
    let spaced = judge_format(few).chunks(8).collect::<Vec<_>>().join(&b'\n');
    for (name, file, limit) in [
        ("LF", large.clone(), AtMost(8.0)),
        (
            "CRLF",
            checked_file(&folder, &many, &[Form::Crlf]),
            AtMost(8.0),
        ),
        (
            "Blanks stripped",
            checked_file(&folder, &many, &[Form::Stripped]),
            AtMost(20.0),
        ),
        (
            "Empty line between boards",
            checked(folder.0.join("spaced.in"), &spaced, few),
            Unlimited,
        ),
        (
            "Full-width rows",
            checked_file(&folder, few, &[Form::FullWidth, Form::IdeographicSpace]),
            Unlimited,
        ),
    ] {
        table.race(
            &format!("{name} / cat"),
            ROUNDS,
            [&job(BINARY, &file), &job("cat", &file)],
            limit,
        );
    }
    table.race(
        "Ten times the input",
        ROUNDS,
        [&job(BINARY, &large), &job(BINARY, &small)],
        AtMost(12.0),
    );
    if let Some(rival) = &rival {
        assert_answers(rival, &small, few);
        table.race(
            "Other solver / cardswap",
            FEW_ROUNDS,
            [&job(rival, &large), &job(BINARY, &large)],
            AtLeast(150.0),
        );
    }

    let inputs = inputs_of_run();
    table.race(
        "--run / bare loop",
        ROUNDS,
        [&run_on_itself, &|| bare_loop(&inputs)],
        AtMost(1.5),
    );

    if cfg!(target_os = "linux") {
        let peaks = FORMS.map(|(form, _)| peak_mib(&[], &save(few, &[form], random).bytes));
        let highest = peaks.into_iter().fold(0.0, f64::max);
        table.row("Peak MiB, worst input form", highest, AtMost(8.0));
        let explaining = peak_mib(&["--explain"], &judge_format(few));
        table.row("Peak MiB, --explain", explaining, AtMost(8.0));
    }
    ExitCode::from(u8::from(table.has_miss))
}

fn checked_file(folder: &Folder, cases: &[Case], forms: &[Form]) -> PathBuf {
    let path = folder.0.join(format!("{}{forms:?}.in", cases.len()));
    checked(path, &save(cases, forms, &mut Random(0)).bytes, cases)
}

/// Writes a file, and makes sure that it gives the answers to `cases`.
fn checked(path: PathBuf, bytes: &[u8], cases: &[Case]) -> PathBuf {
    let mut file = File::create(&path).unwrap();
    file.write_all(bytes).unwrap();
    // Otherwise the disk is still being written while the clock runs.
    file.sync_all().unwrap();
    assert_answers(BINARY, &path, cases);
    path
}

/// Cargo's library folders would slow the start of every program.
fn quick_start(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_remove("LD_LIBRARY_PATH");
    command
}

fn command(program: &str, input: &Path) -> Command {
    let mut command = quick_start(program);
    command
        .stdin(File::open(input).unwrap())
        .stderr(Stdio::null());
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

/// One run on a file, with the output discarded.
fn job(program: &str, input: &Path) -> impl Fn() {
    move || {
        let status = command(program, input).stdout(Stdio::null()).status();
        assert!(status.unwrap().success());
    }
}

/// The solver is the program under test, as it starts quickly and passes every style.
fn run_on_itself() {
    let output = quick_start(BINARY).args(["--run", BINARY]).output();
    assert_eq!(output.unwrap().stdout, b"all 120 correct\n");
}

/// Starts the same program on the same inputs, with no deadline and no judging.
fn bare_loop(inputs: &[String]) {
    let mut command = quick_start(BINARY);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    for input in inputs {
        let mut child = command.spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        assert!(child.wait_with_output().unwrap().status.success());
    }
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
