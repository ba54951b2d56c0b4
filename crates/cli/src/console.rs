//! Standard output, standard error and the exit status.

use crate::progress::Progress;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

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
    /// What takes the place of standard output, and its name.
    file: Option<(File, String)>,
    is_terminal: bool,
    write_error: Option<io::Error>,
    status: Status,
    pub progress: Progress,
}

impl Console {
    pub fn new() -> Self {
        Self {
            waiting: Vec::new(),
            file: None,
            is_terminal: io::stdout().is_terminal(),
            write_error: None,
            status: Status::Fine,
            progress: Progress::default(),
        }
    }

    /// From now on, prints to `file`.
    pub fn redirect(&mut self, file: File, name: String) {
        self.is_terminal = file.is_terminal();
        self.file = Some((file, name));
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Prints text that is known to be safe.
    pub fn print(&mut self, text: impl AsRef<[u8]>) {
        self.print_with(|out| out.extend(text.as_ref()));
    }

    /// As [`Self::print`], for what `write` adds to the buffer.
    pub fn print_with(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.waiting);
        if self.waiting.len() >= 64 * 1024 {
            self.flush();
        }
    }

    #[cfg(unix)]
    pub fn print_json(&mut self, value: &serde_json::Value) {
        self.print_json_with(|out| out.extend(value.to_string().as_bytes()));
    }

    /// Prints the JSON that `write` adds to the buffer, as one line.
    pub fn print_json_with(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        self.print_with(|out| {
            let start = out.len();
            write(out);
            // JSON lets DEL and the C1 controls stand as they are, and terminals obey them.
            if out[start..].iter().fold(0, |most, &byte| byte.max(most)) >= 0x7f {
                let line = out.split_off(start);
                out.extend(printable(&String::from_utf8_lossy(&line)).as_bytes());
            }
            out.push(b'\n');
        });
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
            let out: &mut dyn Write = match &mut self.file {
                Some((file, _)) => file,
                None => &mut io::stdout(),
            };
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
    pub fn finish(&mut self, if_unwritten: Status) -> Status {
        self.progress.stop();
        self.flush();
        if let Some(error) = self.write_error.as_ref().filter(|e| e.kind() != ErrorKind::BrokenPipe)
        {
            let name = self.file.as_ref().map_or("standard output", |(_, name)| name);
            self.complain(if_unwritten, &format!("{name}: {error}"));
        }
        self.status
    }
}

/// What messages call a file.
pub fn file_name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { printable(&path.to_string_lossy()) }
}

/// Such as "1 game" or "2 games".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
