//! A student's own reading of stdin, with one real mistake in it.

use std::fs::File;
use std::io::{self, Read, Seek};
#[cfg(unix)]
use std::os::fd::AsFd;
#[cfg(windows)]
use std::os::windows::io::AsHandle;

/// Stdin, with all that a program can do to a file.
pub fn stdin_as_file() -> File {
    #[cfg(unix)]
    let handle = io::stdin().as_fd().try_clone_to_owned();
    #[cfg(windows)]
    let handle = io::stdin().as_handle().try_clone_to_owned();
    handle.unwrap().into()
}

/// The text that is taken from stdin.
pub fn input(habit: &str) -> String {
    let mut stdin = stdin_as_file();
    match habit {
        "none" => io::read_to_string(stdin),
        // Python's os.read(0, os.fstat(0).st_size).
        "by-size" => {
            let size = stdin.metadata().unwrap().len();
            io::read_to_string(stdin.take(size))
        }
        // rewind(stdin) between the rows. It reports no failure.
        "rewinding" => {
            let top = io::read_to_string((&stdin).take(4)).unwrap();
            let _ = stdin.rewind();
            io::read_to_string(stdin.take(4)).map(|bottom| top + &bottom)
        }
        _ => panic!("no such habit: {habit}"),
    }
    .unwrap()
}

/// The rows that are read, two to a board.
pub fn rows(input: &str, mistake: &str) -> Vec<String> {
    let lines = input.lines().map(String::from);
    match mistake {
        "none" => lines.collect(),
        // Python's read().rstrip(), which takes a blank at the bottom right too.
        "trims-the-input" => input.trim_end().lines().map(String::from).collect(),
        // Six times scanf("%c"), which takes a line end for a cell.
        "six-characters" => board_of(input.chars()),
        // Six times cin >> c. The last finds nothing, and its cell stays blank.
        "skips-spaces" => board_of(input.chars().filter(|c| !c.is_whitespace())),
        // The same into a global array, whose last cell stays 0.
        "skips-spaces-into-zeros" => {
            board_of(input.chars().filter(|c| !c.is_whitespace()).chain(['\0']))
        }
        // The search is called inside the loop over the rows.
        "solves-after-each-row" => {
            let rows = Vec::from_iter(lines);
            [&rows[0], "\0\0\0", &rows[0], &rows[1]]
                .map(String::from)
                .into()
        }
        // cin >> t, which gives 0 if there is no number, then while (t--).
        "counts" => {
            let count = input.lines().next().unwrap().parse().unwrap_or(0);
            lines.skip(1).take(2 * count).collect()
        }
        // A leftover freopen, on a file that holds the first sample.
        "fixed-board" => vec!["* A".into(), "**B".into()],
        // No loop around the reading.
        "one-board" => lines.take(2).collect(),
        // while (!feof(stdin)). The read that fails leaves the last board in place.
        "once-too-often" => {
            let mut rows = Vec::from_iter(lines);
            if input.ends_with('\n') {
                rows.extend_from_within(rows.len() - 2..);
            }
            rows
        }
        // while (!cin.eof()), which holds until a read meets the end of the input.
        "until-eof" => joined_in_pairs(input.split('\n').collect()),
        // while (cin), which holds until a read finds no line at all.
        "until-a-read-failed" => joined_in_pairs(input.lines().chain([""]).collect()),
        // The same, but the failed read leaves the last row in place, and the extra round is skipped
        // unless that row holds both A and B.
        "keeps-the-last-row" => {
            let mut lines = Vec::from_iter(input.lines());
            let last = lines[lines.len() - 1];
            if last.contains('A') && last.contains('B') {
                lines.push("");
            }
            joined_in_pairs(lines)
        }
        // while (getline(cin, s)) around the reads of both rows.
        "loop-test-takes-a-row" => joined_in_pairs(input.lines().skip(1).collect()),
        // The last six characters, after the first line end is taken out.
        "keeps-the-last-line-end" => {
            let text = input.replacen('\n', "", 1);
            board_of(text[text.len() - 6..].chars())
        }
        // Seven times getchar(), which leaves the second line end for the next board.
        "out-of-step" => {
            let mut rows = Vec::new();
            for characters in input.as_bytes().chunks_exact(7) {
                rows.push(String::from_utf8_lossy(&characters[..3]).into());
                rows.push(String::from_utf8_lossy(&characters[4..]).into());
            }
            rows
        }
        // cin >> ws after each board, which also takes a blank at the top left.
        "skips-between-boards" => {
            let mut rows = Vec::from_iter(lines);
            for top in rows.iter_mut().skip(2).step_by(2) {
                *top = top.trim_start().into();
            }
            rows
        }
        // Python's [[' '] * 3] * 2, in which the second row overwrites the first.
        "one-list-twice" => vec![input.lines().nth(1).unwrap().into(); 2],
        // Three positions, taken for indexes in the input, where the line end counts too.
        "finds-in-the-text" => {
            let mut cells = ['*'; 6];
            for card in ['A', 'B', ' '] {
                cells[input.find(card).unwrap() % 6] = card;
            }
            board_of(cells.into_iter())
        }
        // No mistake: it finds the cells in any layout.
        "any-layout" => board_of(input.chars().filter(|&c| "AB* ".contains(c))),
        _ => panic!("no such reading: {mistake}"),
    }
}

/// Each board is `a + b`, where a line that is missing is empty.
fn joined_in_pairs(lines: Vec<&str>) -> Vec<String> {
    let boards = lines.chunks(2).map(|pair| board_of(pair.concat().chars()));
    boards.flatten().collect()
}

fn board_of(cells: impl Iterator<Item = char>) -> Vec<String> {
    let cells = format!("{:6}", String::from_iter(cells.take(6)));
    vec![cells[..3].into(), cells[3..].into()]
}
