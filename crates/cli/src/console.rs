//! Standard output, standard error and the exit status.

use crate::progress::Progress;
use serde_json::Value;
use std::fmt::Write as _;
use std::io::{self, ErrorKind, IsTerminal, Write};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    /// Bad input, an illegal move under `--check`, or a wrong solution.
    Bad = 1,
    /// Wrong arguments, or a solution that could not be judged.
    Unable = 2,
}

/// All that the command says goes through this. It remembers the worst status, and the first write
/// that failed.
pub struct Console {
    waiting: Vec<u8>,
    is_terminal: bool,
    write_error: Option<io::Error>,
    status: Status,
    pub progress: Progress,
}

impl Console {
    pub fn new() -> Self {
        Self {
            waiting: Vec::new(),
            is_terminal: io::stdout().is_terminal(),
            write_error: None,
            status: Status::Fine,
            progress: Progress::default(),
        }
    }

    /// Prints text that is known to be safe.
    pub fn print(&mut self, text: impl AsRef<[u8]>) {
        self.waiting.extend(text.as_ref());
        if self.waiting.len() >= 64 * 1024 {
            self.flush();
        }
    }

    pub fn print_json(&mut self, value: &Value) {
        let mut line = serde_json::to_string(value).unwrap_or_default();
        // JSON lets DEL and the C1 controls stand as they are, and terminals obey them.
        if line.bytes().any(|byte| byte >= 0x7f) {
            line = escaped(&line, &[]);
        }
        self.print(line + "\n");
    }

    /// Says something on standard error, after all that was printed before it.
    pub fn complain(&mut self, status: Status, message: &str) {
        self.raise(status);
        self.flush();
        let lines = printable_lines(message) + "\n";
        // There is nowhere to report that standard error has failed.
        let _ = self.progress.hide_during(|| io::stderr().write_all(lines.as_bytes()));
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn flush(&mut self) {
        if !self.waiting.is_empty() && !self.is_closed() {
            let mut out = io::stdout();
            let mut write = || out.write_all(&self.waiting).and_then(|()| out.flush());
            let written = if self.is_terminal { self.progress.hide_during(write) } else { write() };
            self.write_error = written.err();
        }
        self.waiting.clear();
    }

    /// Whether nothing more can be written, so that work should stop.
    pub fn is_closed(&self) -> bool {
        self.write_error.is_some()
    }

    /// The exit status. A reader that has gone away is no error, but any other failed write is.
    pub fn finish(mut self, if_unwritten: Status) -> Status {
        self.progress.stop();
        self.flush();
        if let Some(error) = self.write_error.take_if(|error| error.kind() != ErrorKind::BrokenPipe)
        {
            self.complain(if_unwritten, &format!("standard output: {error}"));
        }
        self.status
    }
}

/// One line of someone else's text, with its control characters written out as `\u001b` is.
pub fn printable(text: &str) -> String {
    escaped(text, &[])
}

/// As [`printable`], but line breaks and tabs stay.
pub fn printable_lines(text: &str) -> String {
    escaped(&text.replace("\r\n", "\n"), &['\n', '\t'])
}

fn escaped(text: &str, kept: &[char]) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (letter.is_control() || reorders) && !kept.contains(&letter) {
            let _ = write!(safe, "\\u{:04x}", u32::from(letter));
        } else {
            safe.push(letter);
        }
    }
    safe
}
