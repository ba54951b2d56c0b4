//! A file or a pipe, read in pieces.

use crate::console::{Console, Status, printable};
use boardray_core::text::games::{Item, Reader, Record, RecordError};
use boardray_core::text::{Notation, TextError};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

pub struct Input<'a> {
    path: &'a Path,
    game: Notation,
    /// What messages call it.
    pub name: String,
}

impl<'a> Input<'a> {
    pub fn new(path: &'a Path, game: Notation) -> Self {
        let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
        Self { path, game, name: printable(&name) }
    }

    /// Hands over each record until `take` returns false or the output closes. The result is
    /// whether the input could be read; if not, that has been reported.
    pub fn each_record(
        &self,
        console: &mut Console,
        take: impl FnMut(&mut Console, Result<Record<Item>, RecordError>) -> bool,
    ) -> bool {
        let outcome = self.read(console, take);
        if let Err(error) = &outcome {
            console.complain(Status::Bad, &format!("{}: {error}", self.name));
        }
        outcome.is_ok()
    }

    fn read(
        &self,
        console: &mut Console,
        mut take: impl FnMut(&mut Console, Result<Record<Item>, RecordError>) -> bool,
    ) -> io::Result<()> {
        let (mut source, size, is_typed): (Box<dyn Read>, _, _) = if self.path == "-" {
            (Box::new(io::stdin()), 0, io::stdin().is_terminal())
        } else {
            let file = File::open(self.path)?;
            let (size, is_typed) = (file.metadata()?.len(), file.is_terminal());
            (Box::new(file), size, is_typed)
        };
        if !is_typed {
            console.progress.start();
        }
        let (mut reader, mut buffer) = (Box::new(Reader::any(self.game)), vec![0; 64 * 1024]);
        let (mut records, mut bytes) = (0_u64, 0_u64);
        loop {
            console.progress.set(match (100 * bytes).checked_div(size) {
                _ if records == 0 => "Working".into(),
                Some(share) => format!("{records} records, {}%", share.min(100)),
                None => format!("{records} records, {} MB", bytes / 1_000_000),
            });
            // The next read may wait for a program that is waiting for these answers.
            console.flush();
            let length = match source.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                length => length?,
            };
            let mut piece = &buffer[..length];
            while let Some(record) = reader.read(&mut piece, length == 0) {
                records += 1;
                if console.is_closed() || !take(console, record) {
                    return Ok(());
                }
            }
            if length == 0 || console.is_closed() {
                return Ok(());
            }
            bytes += length as u64;
        }
    }

    /// Reports a bad record. A binary file has only one line, so there the number tells which.
    pub fn report(&self, console: &mut Console, status: Status, refused: &RecordError) {
        let TextError { line, column, message, .. } = refused.error;
        self.report_at(console, status, (line, column), refused.number, &message);
    }

    pub fn report_at(
        &self,
        console: &mut Console,
        status: Status,
        (line, column): (usize, usize),
        number: u64,
        cause: &str,
    ) {
        let record = if number > 1 { format!(" (record {number})") } else { String::new() };
        console.complain(status, &format!("{}:{line}:{column}: {cause}{record}", self.name));
    }
}
