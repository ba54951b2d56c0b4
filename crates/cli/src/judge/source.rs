//! A solution's file: its language, its text, and the problems that it solves.

use super::Unable;
use super::problem::Problem;
use crate::console::printable;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

const MAX_LENGTH: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Python,
}

pub struct Source {
    /// The path as it was given, safe to print.
    pub name: String,
    /// Where the headers and modules that it names are looked for.
    pub folder: PathBuf,
    pub language: Language,
    pub text: String,
    /// The text without its comments and strings.
    code: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Unable> {
        let name = printable(&path.to_string_lossy());
        let unable = |cause: &dyn std::fmt::Display| Unable(format!("{name}: {cause}"));
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = match &*extension {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "py" => Language::Python,
            _ => return Err(unable(&"a solution's name must end in .c, .cpp or .py")),
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_LENGTH as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| unable(&error))?;
        if bytes.len() > MAX_LENGTH {
            return Err(unable(&"the file is longer than 4 MiB"));
        }
        if bytes.contains(&0) {
            return Err(unable(&"the file holds a NUL byte, as UTF-16 does; save it as UTF-8"));
        }
        // Code that is copied from a web page comes with spaces that no compiler takes.
        let text = String::from_utf8_lossy(&bytes)
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\u{a0}', " ")
            .replace(['\u{feff}', '\u{200b}'], "");
        let folder = std::path::absolute(path)?.parent().unwrap_or(path).to_owned();
        let source =
            Self { name: name.clone(), folder, language, code: code(&text, language), text };
        if language == Language::C && source.code.contains("class Solution") {
            return Err(unable(&"this is not C; give the file a name that ends in .cpp or .py"));
        }
        Ok(source)
    }

    pub fn has_class(&self) -> bool {
        self.after("Solution").next().is_some()
    }

    pub fn problems(&self) -> Result<Vec<Problem>, Unable> {
        let uses = |problem: Problem| {
            self.after(problem.function()).filter(|rest| rest.starts_with(['(', '=']))
        };
        let has_rook = uses(Problem::Rook).next().is_some();
        // `checkMove` is also a likely name for a helper of `numRookCaptures`, which would call it.
        let may_be_helper = has_rook && self.after("checkMove").count() > 1;
        let has_move = uses(Problem::Move).any(|rest| {
            let parameters = rest.split(')').next().unwrap_or_default();
            !may_be_helper || parameters.contains("rMove") || parameters.contains("color")
        });
        match (has_move, has_rook) {
            (true, true) => Ok(vec![Problem::Move, Problem::Rook]),
            (true, false) => Ok(vec![Problem::Move]),
            (false, true) => Ok(vec![Problem::Rook]),
            (false, false) => Err(Unable(format!(
                "{}: it has no function called checkMove (LeetCode 1958) or numRookCaptures (999)",
                self.name
            ))),
        }
    }

    /// The code that follows each use of a name.
    fn after(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        self.code.match_indices(name).filter_map(move |(at, _)| {
            let (before, rest) = (&self.code[..at], &self.code[at + name.len()..]);
            (!before.ends_with(is_in_name) && !rest.starts_with(is_in_name))
                .then(|| rest.trim_start())
        })
    }
}

fn code(mut text: &str, language: Language) -> String {
    let brackets: &[_] = match language {
        Language::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        Language::C | Language::Cpp => &[("//", "\n"), ("/*", "*/")],
    };
    let mut code = String::new();
    while let Some(letter) = text.chars().next() {
        let rest = &text[letter.len_utf8()..];
        if let Some((open, close)) = brackets.iter().find(|(open, _)| text.starts_with(open)) {
            text = text[open.len()..].split_once(close).unwrap_or_default().1;
            code.push(' ');
        } else if letter == '"' || letter == '\'' {
            // A line break ends it too, since the quote may be the one in C++'s 1'000.
            let mut is_escaped = false;
            let ends = |next: char| {
                let was_escaped = std::mem::take(&mut is_escaped);
                is_escaped = next == '\\' && !was_escaped;
                !was_escaped && (next == letter || next == '\n')
            };
            text = rest.split_once(ends).unwrap_or_default().1;
            code.push(' ');
        } else {
            text = rest;
            code.push(letter);
        }
    }
    code
}
