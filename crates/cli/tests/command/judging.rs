//! What the judge's tests in every language share.

use crate::running::{Outcome, boardray, feed};
use serde_json::Value;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

/// A right solution from `solutions/`, with each first text changed into the second.
pub fn edited(file: &str, edits: &[(&str, &str)]) -> String {
    let text = fs::read_to_string(format!("tests/solutions/{file}")).unwrap();
    edits.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "{file} has no {old:?}");
        text.replacen(old, new, 1)
    })
}

/// A folder that holds only the solution, and is also the judge's place for temporary files.
pub fn prepare(name: &str, text: &str) -> (TempDir, Command) {
    let (folder, mut command) = (TempDir::new().unwrap(), boardray());
    fs::write(folder.path().join(name), text).unwrap();
    command.arg("judge").arg(format!("./{name}")).current_dir(&folder).env("TMPDIR", folder.path());
    (folder, command)
}

pub fn assert_nothing_is_left(folder: &TempDir) {
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1, "a file is left");
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    for place in processes.filter_map(|process| fs::read_link(process.path().join("cwd")).ok()) {
        assert!(!place.starts_with(folder), "a process is left");
    }
}

pub fn judge(name: &str, text: &str) -> Outcome {
    let (folder, mut command) = prepare(name, text);
    let outcome = feed(&mut command, "");
    assert_nothing_is_left(&folder);
    let said = format!("{}{}", outcome.out, outcome.err).to_lowercase();
    assert!(!said.contains("boardray"), "the harness shows in\n{said}");
    outcome
}

/// Checks that a mistake is found, on a board of so many pieces, and that the answer which the judge
/// expects there is the one that the rule gives.
#[track_caller]
pub fn assert_caught(file: &str, edits: &[(&str, &str)], pieces: usize, words: &[&str]) {
    let outcome = judge(file, &edited(file, edits));
    outcome.says(1, words);
    let input = outcome.out.lines().rfind(|line| line.starts_with("board = ")).unwrap();
    let fields =
        ["board", "rMove", "cMove", "color"].iter().fold(input.to_owned(), |text, name| {
            text.replace(&format!("{name} ="), &format!("\"{name}\":"))
        });
    let input: Value = serde_json::from_str(&format!("{{{fields}}}")).unwrap();
    let cell = |row: i64, col: i64| input["board"][row as usize][col as usize].as_str();
    let squares = || (0..64).map(|index| (index / 8, index % 8));
    let found = squares().filter(|&(row, col)| !matches!(cell(row, col), Some("." | "R")));
    assert_eq!(found.count(), pieces, "{}", outcome.out);

    let rook = squares().find(|&(row, col)| cell(row, col) == Some("R"));
    let (row, col) = rook.or(input["rMove"].as_i64().zip(input["cMove"].as_i64())).unwrap();
    let ray = |(down, right): (i64, i64)| -> String {
        (1..8).map_while(|step| cell(row + step * down, col + step * right)).collect()
    };
    let straight = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let expected = match input["color"].as_str() {
        None => {
            let captures = |ray: &String| ray.trim_start_matches('.').starts_with('p');
            straight.map(ray).into_iter().filter(captures).count().to_string()
        }
        Some(color) => {
            let other = if color == "B" { 'W' } else { 'B' };
            let is_good = |ray: String| {
                ray.starts_with(other) && ray.trim_start_matches(other).starts_with(color)
            };
            let diagonal = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
            straight.into_iter().chain(diagonal).map(ray).any(is_good).to_string()
        }
    };
    outcome.says(1, &[&format!("Expected: {expected}\n"), "   a  b  c  d  e  f  g  h\n"]);
}

/// Makes a test of each mistake: `name: file, [old => new, ...], pieces, [words of the report];`
#[macro_export]
macro_rules! mistakes {
    ($($name:ident: $file:literal, [$($old:literal => $new:literal),+], $pieces:literal, $words:expr;)+) => {
        $(#[test]
        fn $name() {
            $crate::judging::assert_caught($file, &[$(($old, $new)),+], $pieces, &$words);
        })+
    };
}
