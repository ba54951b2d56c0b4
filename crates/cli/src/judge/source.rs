//! A solution's file: its language, its text, and the problems that it solves.

use super::Unable;
use super::languages::{self, Language};
use super::problem::Problem;
use crate::console::printable;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

const MAX_LENGTH: usize = 4 << 20;

pub struct Source {
    /// The path as it was given, safe to print.
    pub name: String,
    /// Where the headers and modules that it names are looked for.
    pub folder: PathBuf,
    pub language: &'static Language,
    pub text: String,
    /// The text with a space for each byte of its comments and strings.
    pub code: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Unable> {
        let name = printable(&path.to_string_lossy());
        let unable = |cause: &dyn std::fmt::Display| Unable(format!("{name}: {cause}"));
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_named = |language: &&Language| language.extensions.contains(&&*extension);
        let language = languages::ALL.into_iter().find(is_named).ok_or_else(|| {
            let all = languages::ALL.map(|language| language.extensions[0]).join(", .");
            unable(&format!("a solution's name must end in one of .{all}"))
        })?;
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
        Ok(Self { name, folder, language, code: code(&text, language), text })
    }

    pub fn problems(&self) -> Result<Vec<Problem>, Unable> {
        let [check_move, rook] = self.language.functions;
        let has_rook = self.heads(Problem::Rook).next().is_some();
        // `checkMove` is also a likely name for a helper of `numRookCaptures`, which would call it.
        let may_be_helper = has_rook && self.uses(check_move).count() > 1;
        let has_move = self.heads(Problem::Move).any(|at| {
            let parameters = self.code[at..].split(')').next().unwrap_or_default();
            !may_be_helper || ["rMove", "r_move", "color"].iter().any(|p| parameters.contains(p))
        });
        match (has_move, has_rook) {
            (true, true) => Ok(vec![Problem::Move, Problem::Rook]),
            (true, false) => Ok(vec![Problem::Move]),
            (false, true) => Ok(vec![Problem::Rook]),
            (false, false) => Err(Unable(format!(
                "{}: it has no function called {check_move} (LeetCode 1958) or {rook} (999). \
                 It needs one of\n  {}",
                self.name,
                self.language.signatures.join("\n  ")
            ))),
        }
    }

    /// The places where a word stands whole in the code.
    pub fn uses<'a>(&'a self, word: &'a str) -> impl Iterator<Item = usize> {
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        self.code.match_indices(word).map(|(at, _)| at).filter(move |&at| {
            !self.code[..at].ends_with(is_in_name)
                && !self.code[at + word.len()..].starts_with(is_in_name)
        })
    }

    /// Those that are outside all braces.
    pub fn outer_uses(&self, word: &str) -> Vec<usize> {
        let (mut depth, mut from) = (0, 0);
        let outer = self.uses(word).filter(|&at| {
            let passed = &self.code[std::mem::replace(&mut from, at)..at];
            depth += passed.matches('{').count() as isize - passed.matches('}').count() as isize;
            depth == 0
        });
        outer.collect()
    }

    /// The place of the last `word` outside all braces that comes straight after `keyword`.
    pub fn declaration(&self, keyword: &str, word: &str) -> Option<usize> {
        self.outer_uses(word).into_iter().rfind(|&at| self.code[..at].trim_end().ends_with(keyword))
    }

    /// The text with spaces in place of these parts, so that all else keeps its line and column.
    pub fn without(&self, parts: impl IntoIterator<Item = Range<usize>>) -> String {
        let mut text = self.text.clone();
        for part in parts {
            text.replace_range(part.clone(), &blank(&self.text[part]));
        }
        text
    }

    /// From a place in the code up to the next of these letters, which is included.
    pub fn through(&self, at: usize, ends: &[char]) -> Range<usize> {
        at..self.code[at..].find(ends).map_or(self.code.len(), |length| at + length + 1)
    }

    /// The line on which the problem's function first stands.
    pub fn line_of(&self, problem: Problem) -> usize {
        self.line_at(self.heads(problem).next().unwrap_or(0))
    }

    /// The line of the innermost `{` that is open at the end.
    pub fn unclosed_brace(&self) -> Option<usize> {
        let mut open = Vec::new();
        for (at, brace) in self.code.match_indices(['{', '}']) {
            if brace == "{" { open.push(at) } else { _ = open.pop() }
        }
        open.pop().map(|at| self.line_at(at))
    }

    fn line_at(&self, at: usize) -> usize {
        1 + self.code[..at].matches('\n').count()
    }

    /// The places where the problem's function is defined or called.
    fn heads(&self, problem: Problem) -> impl Iterator<Item = usize> {
        let name = self.language.function(problem);
        let rest = move |at: usize| self.code[at + name.len()..].trim_start();
        self.uses(name).filter(move |&at| rest(at).starts_with(['(', '=', ':', '<']))
    }
}

fn blank(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

fn code(mut text: &str, language: &Language) -> String {
    let mut code = String::new();
    while let Some(letter) = text.chars().next() {
        let length = prose_length(text, language);
        let (head, rest) = text.split_at(length.unwrap_or(letter.len_utf8()));
        if length.is_some() {
            code += &blank(head)
        } else {
            code += head
        }
        text = rest;
    }
    code
}

/// The length of the comment, string or character that the text begins with.
fn prose_length(text: &str, language: &Language) -> Option<usize> {
    // Where ' begins no string, it may also be that of C++'s 1'000 or Rust's 'a.
    let is_character = || text.starts_with("'\\") || text.chars().nth(2) == Some('\'');
    let [open, close] = match language.prose.iter().find(|[open, _]| text.starts_with(open)) {
        Some(&marks) => marks,
        None if text.starts_with('\'') && is_character() => ["'", "'"],
        None => return None,
    };
    let is_string = open == close;
    // A line break ends it too, since the quote may be part of a regular expression.
    let is_short = matches!(close, "\"" | "'");
    let mut letters = text[open.len()..].char_indices();
    while let Some((at, letter)) = letters.next() {
        let at = open.len() + at;
        match letter {
            _ if text[at..].starts_with(close) => return Some(at + close.len()),
            '\n' if is_short => return Some(at),
            '\\' if is_string => _ = letters.next(),
            _ => {}
        }
    }
    Some(text.len())
}
