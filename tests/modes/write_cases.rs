//! `--write-cases`: all of the judge data, or none.

use std::fs;

use crate::support::forms::judge_format;
use crate::support::oracle::{CASES, answers};
use crate::support::{Folder, assert_refused};
use predicates::str::contains;

fn entries(folder: &Folder, path: &str) -> usize {
    fs::read_dir(folder.0.join(path)).unwrap().count()
}

#[test]
fn the_cases_match_the_oracle_and_pass_strict() {
    let folder = Folder::new();
    let run = folder.cardswap(&["--write-cases", "new/数据"], "not read");
    run.success()
        .stdout(contains("120 cases in new/数据"))
        .stderr("");
    assert_eq!(entries(&folder, "new/数据"), 240);

    let mut args = vec!["--strict".to_owned()];
    for (number, &case) in (1..).zip(CASES.iter()) {
        let input = format!("new/数据/{number}.in");
        let output = format!("new/数据/{number}.out");
        assert_eq!(
            fs::read(folder.0.join(&input)).unwrap(),
            judge_format(&[case])
        );
        assert_eq!(
            fs::read(folder.0.join(output)).unwrap(),
            answers(&[case]).as_bytes()
        );
        args.push(input);
    }
    let run = folder.cardswap(&Vec::from_iter(args.iter().map(String::as_str)), "");
    run.success().stdout(answers(&CASES));
}

#[test]
fn one_name_that_is_taken_stops_all_writing() {
    for name in ["1.in", "120.out"] {
        let folder = Folder::new().with(name, "mine");
        let run = folder
            .cardswap(&["--write-cases", "."], "")
            .code(2)
            .stdout("");
        run.stderr(contains(format!("{name}: already exists")));
        assert_eq!(entries(&folder, "."), 1);
        assert_eq!(fs::read(folder.0.join(name)).unwrap(), b"mine");
    }
}

#[test]
fn other_files_may_share_the_folder_but_a_file_is_no_folder() {
    let folder = Folder::new().with("121.in", "mine");
    folder.cardswap(&["--write-cases", "."], "").success();
    assert_eq!(entries(&folder, "."), 241);
    let run = folder.cardswap(&["--write-cases", "121.in"], "");
    assert_refused(run, "", "121.in", "cannot create the folder");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::Command;

    use assert_cmd::assert::OutputAssertExt;

    use super::*;

    #[test]
    fn a_link_to_nowhere_takes_up_its_name() {
        let folder = Folder::new();
        std::os::unix::fs::symlink("absent", folder.0.join("7.in")).unwrap();
        assert_refused(
            folder.cardswap(&["--write-cases", "."], ""),
            "",
            "./7.in",
            "already exists",
        );
        assert_eq!(entries(&folder, "."), 1);
    }

    #[test]
    fn a_failed_write_is_named_and_leaves_no_file() {
        let folder = Folder::new();
        let no_room = r#"trap "" XFSZ; ulimit -f 0; exec "$0" --write-cases data"#;
        let mut shell = Command::new("sh");
        shell
            .args(["-c", no_room, crate::support::BINARY])
            .current_dir(&folder.0);
        assert_refused(shell.assert(), "", "data/1.in", "cannot write");
        assert_eq!(entries(&folder, "data"), 0);
    }

    #[test]
    fn a_failure_midway_takes_back_the_earlier_files() {
        // A path may have 4,095 bytes, which leaves room for 99.out but not for 100.out.
        let path = "./".repeat(2042) + "data";
        let folder = Folder::new();
        let run = folder.cardswap(&["--write-cases", &path], "");
        assert_refused(run, "", &format!("{path}/100.out"), "cannot write");
        assert_eq!(entries(&folder, "data"), 0);
    }
}
