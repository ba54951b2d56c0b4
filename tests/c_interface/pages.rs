//! The snippets of the manual.

use crate::toolchain::{Program, scratch, shared_library};
use std::fs;

/// Each fenced block of a page: the words after its opening fence, and its text.
pub fn blocks(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(page).unwrap();
    let fenced = text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    fenced.map(|(kind, body)| (kind.to_owned(), body.to_owned())).collect()
}

/// What a C program prints, when it is linked to the shared library and given this input.
pub fn output_of(name: &str, program: &str, input: &str) -> String {
    let source = scratch(&format!("{name}.c"));
    fs::write(&source, program).unwrap();
    Program::build(name, source, Some(shared_library())).output(&[], input)
}
