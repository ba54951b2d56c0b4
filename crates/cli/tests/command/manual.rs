//! Runs the snippets of the command's manual. A `console` block is commands and all that they
//! print. Any other block is a file, whose name follows the language.

use crate::running::Folder;
use std::fs;

fn follow(page: &str) {
    let text = fs::read_to_string(format!("../../docs/{page}")).unwrap();
    let folder = Folder::with(&[]);
    assert!(text.contains("```console"));
    for block in text.split("```").skip(1).step_by(2) {
        let (label, body) = block.split_once('\n').unwrap();
        if label != "console" {
            let (_, name) = label.split_once(' ').expect("a language and a file's name");
            fs::write(folder.path(name), body).unwrap();
            continue;
        }
        for step in format!("\n{body}").split("\n$ ").skip(1) {
            let (line, expected) = step.split_once('\n').unwrap_or((step, ""));
            let outcome = folder.run(&format!("exec 2>&1; {line}"));
            assert_eq!(outcome.out.trim_end(), expected.trim_end(), "{line}");
        }
    }
}

#[test]
fn command_md_shows_what_is_printed() {
    follow("command.md");
}

#[test]
fn judge_md_shows_what_is_printed() {
    follow("judge.md");
}
