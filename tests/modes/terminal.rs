//! What only a person at a terminal sees. util-linux's `script` provides the terminal.

use std::process::Command;

use crate::support::{BINARY, Folder, PATIENCE, SAMPLE, cardswap, stdout};

/// All that the terminal shows for a shell command, when nothing but Ctrl-D is typed.
fn screen(shell_command: &str) -> String {
    let folder = Folder::new().with("1.in", SAMPLE).with("1.out", "17 12");
    // `script` waits two seconds for a Ctrl-D that nobody reads, so `cat` takes what is left.
    let shell_command = format!("{shell_command}; cat");
    let mut script = Command::new("script");
    script
        .args(["-qc", &shell_command, "/dev/null"])
        .current_dir(&folder.0)
        .envs([("SHELL", "/bin/sh"), ("CARDSWAP", BINARY)]);
    let mut script = assert_cmd::Command::from_std(script);
    let run = script.write_stdin("\x04").timeout(PATIENCE).assert();
    stdout(&run.success()).replace("\r\n", "\n")
}

#[test]
#[ignore = "needs util-linux's script"]
fn the_prompt_appears_when_a_terminal_is_read() {
    let prompt =
        r#"cardswap: type each board as two rows, like "* A" and "**B"; finish with Ctrl-D"#;
    assert_eq!(screen(r#""$CARDSWAP""#), format!("{prompt}\n"));
    assert_eq!(
        screen(r#""$CARDSWAP" 1.in -"#),
        format!("17\n12\n{prompt}\n")
    );
    let check = screen(r#""$CARDSWAP" --check - 1.in"#);
    assert!(check.starts_with("cardswap: type one answer"), "{check}");
}

#[test]
#[ignore = "needs util-linux's script"]
fn the_prompt_appears_for_nothing_else() {
    assert_eq!(screen(r#""$CARDSWAP" 1.in"#), "17\n12\n");
    assert_eq!(screen(r#"cat 1.in | "$CARDSWAP""#), "17\n12\n");
    assert_eq!(
        screen(r#""$CARDSWAP" --check 1.out 1.in"#),
        "all 2 correct\n"
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn progress_takes_one_line_and_is_cleared_before_any_output() {
    let screen = screen(r#""$CARDSWAP" --time-limit 50 --run echo 12"#);
    assert!(screen.contains("\rcase 120 of 120"), "{screen}");
    // A carriage return lets the rest of a line overwrite its start.
    let overwrite =
        |shown: String, text: &str| text.to_owned() + shown.get(text.len()..).unwrap_or("");
    let shown = screen
        .split('\n')
        .map(|line| line.split('\r').fold(String::new(), overwrite));
    let shown = Vec::from_iter(shown.map(|line| line.trim_end().to_owned()));
    assert_eq!(
        shown.join("\n"),
        stdout(&cardswap(
            &["--time-limit", "50", "--run", "echo", "12"],
            ""
        ))
    );
}
