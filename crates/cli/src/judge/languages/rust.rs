//! Rust.

use super::{Language, PROSE_OF_C};
use crate::judge::Unable;
use crate::judge::site::{Built, Site};
use crate::judge::tool::{Tool, Words};
use serde_json::Value;

pub const RUST: Language = Language {
    extensions: &["rs"],
    prose: PROSE_OF_C,
    functions: ["check_move", "num_rook_captures"],
    signatures: [
        "impl Solution { pub fn check_move(board: Vec<Vec<char>>, r_move: i32, c_move: i32, color: char) -> bool }",
        "impl Solution { pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 }",
    ],
    harness: include_str!("harness.rs"),
    build,
};

const COMPILER: Tool =
    Tool { variable: "RUSTC", names: &["rustc"], advice: "Install Rust (https://rustup.rs)" };

fn build<'a>(site: &'a Site) -> Result<Built<'a>, Unable> {
    let Site { source, workshop, .. } = site;
    let mut text = source.text.clone();
    if let Some(at) = source.declaration("fn", "main") {
        text.insert(at, '_');
    }
    let supplied = source.declaration("struct", "Solution").map_or("pub struct Solution;", |_| "");
    if source.unclosed_brace().is_none() {
        // A quote here would close a string that the solution has left open.
        text += &format!("\n{supplied} include!(stringify!({}));", site.harness_name());
    }
    let [solution, _] = site.write(&text)?;
    // As on LeetCode, optimised code lets a number overflow, as in `row + usize::MAX`.
    let rustc =
        COMPILER.find()?.flags("-Copt-level=1 -Cdebuginfo=1 -Awarnings --error-format=json -o");
    let rustc = rustc.and([workshop.path("program"), solution]);
    let editions = ["--edition=2024", "--edition=2021"].into_iter();
    let compiled =
        site.compile_in_turn(editions.map(|flag| rustc.clone().flags(flag).command()))?;
    compiled.map_err(|errors| {
        site.refusal(&errors.lines().map(|line| message(site, line)).collect::<String>())
    })?;
    Ok(site.built(Words::new(workshop.path("program"))))
}

/// An error in full, or in one line if its notes would quote the harness.
fn message(site: &Site, line: &str) -> String {
    let Ok(error) = serde_json::from_str::<Value>(line) else { return format!("{line}\n") };
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let full = text(&error["rendered"]);
    let mut spans = error["spans"].as_array().into_iter().flatten();
    match spans.find(|span| span["is_primary"] == true) {
        Some(span) if full.contains(&site.harness_name()) => {
            let (file, row) = (text(&span["file_name"]), &span["line_start"]);
            format!("{file}:{row}:{}: error: {}\n", span["column_start"], text(&error["message"]))
        }
        _ if error["level"] == "error" => full,
        _ => String::new(),
    }
}
