//! The languages. Each is a description here, beside its harness, which speaks the protocol in
//! `program.rs`.

mod c;
mod go;
mod java;
mod javascript;
mod python;
mod rust;

use super::Unable;
use super::problem::Problem;
use super::site::{Built, Site};

pub const ALL: [&Language; 8] = [
    &c::C,
    &c::CPP,
    &python::PYTHON,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &javascript::TYPESCRIPT,
    &go::GO,
    &rust::RUST,
];

pub struct Language {
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// What opens and closes each kind of comment and string, the longest first.
    pub prose: &'static [[&'static str; 2]],
    /// The names of the functions of problems 1958 and 999.
    pub functions: [&'static str; 2],
    /// How each is declared, to show to a user whose file lacks it.
    pub signatures: [&'static str; 2],
    pub harness: &'static str,
    /// Adds what LeetCode supplies unasked, compiles, and says what to run.
    pub build: for<'a> fn(&'a Site<'a>) -> Result<Built<'a>, Unable>,
}

impl Language {
    pub fn function(&self, problem: Problem) -> &'static str {
        self.functions[problem as usize]
    }
}

const USUAL_NAMES: [&str; 2] = ["checkMove", "numRookCaptures"];
const PROSE_OF_C: &[[&str; 2]] = &[["//", "\n"], ["/*", "*/"], ["\"", "\""]];
