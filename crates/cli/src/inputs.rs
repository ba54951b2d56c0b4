//! One input, read in pieces, and the files of names that go with it.

use crate::arguments::{Files, Games};
use crate::console::file_name;
use boardray_core::text::Notation;
use boardray_core::text::games::{Format, Item, Reader, Record, RecordError, WthorNames};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub enum Event<'a> {
    Record(&'a Result<Record<'a, Item>, RecordError>),
    /// The next read may have to wait.
    Pause,
    /// The file has ended, and had so many lines of comments and titles between its records.
    End {
        comments: u64,
    },
}

/// Hands over each record of a file, until `take` breaks off.
pub fn read(
    path: &Path,
    game: Notation,
    files: &Files,
    mut take: impl FnMut(Event) -> ControlFlow<()>,
) -> io::Result<ControlFlow<()>> {
    let bytes: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut source = DecodeReaderBytesBuilder::new()
        .encoding(files.encoding.filter(|_| !is_wthor(path, files)))
        .bom_override(true)
        .utf8_passthru(true)
        .build(bytes);
    let reader = files.from.into_iter().fold(Reader::any(game), Reader::with_format);
    let (mut reader, mut buffer) = (Box::new(reader), vec![0; 64 * 1024]);
    while take(Event::Pause).is_continue() {
        let length = match source.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            length => length?,
        };
        let mut piece = &buffer[..length];
        while let Some(record) = &reader.read(&mut piece, length == 0) {
            if take(Event::Record(record)).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        if length == 0 {
            return Ok(take(Event::End { comments: reader.comments() }));
        }
    }
    Ok(ControlFlow::Break(()))
}

pub fn is_wthor(path: &Path, files: &Files) -> bool {
    let is_named_so = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("wtb"));
    files.from.map_or(is_named_so, |format| format == Format::Wthor)
}

/// Whether someone types one of the inputs, so that a line of progress would be in the way.
pub fn is_typed(paths: &[PathBuf]) -> bool {
    paths.iter().any(|path| path == "-" || path == "/dev/stdin" || path == "/dev/tty")
        && io::stdin().is_terminal()
}

/// The bytes of all the inputs, if that is known.
pub fn size(paths: &[PathBuf]) -> Option<u64> {
    let size = |path| fs::metadata(path).ok().filter(|it| it.is_file()).map(|it| it.len());
    paths.iter().map(size).sum()
}

/// The bytes of `WTHOR.JOU` and `WTHOR.TRN`. Either may be empty.
#[derive(Clone, Default)]
pub struct Names([Vec<u8>; 2]);

const NAME_FILES: [&str; 2] = ["WTHOR.JOU", "WTHOR.TRN"];

impl Names {
    pub fn given(games: &Games) -> Result<Self, String> {
        let mut names = Self::default();
        for (index, path) in [&games.players, &games.tournaments].into_iter().enumerate() {
            path.as_ref().map_or(Ok(()), |path| names.load(index, path))?;
        }
        Ok(names)
    }

    /// These names, and for those that are missing, the files that lie beside a WTHOR file.
    pub fn beside(&self, games: &Path, mut warn: impl FnMut(String)) -> Self {
        let mut names = self.clone();
        for (index, name) in NAME_FILES.into_iter().enumerate() {
            if games != "-" && names.0[index].is_empty() {
                let paths = [name, &name.to_lowercase()].map(|name| games.with_file_name(name));
                if let Some(path) = paths.iter().find(|path| path.is_file()) {
                    names.load(index, path).unwrap_or_else(&mut warn);
                }
            }
        }
        names
    }

    pub fn lack_players(&self) -> bool {
        self.0[0].is_empty()
    }

    pub fn get(&self) -> WthorNames<'_> {
        WthorNames::new(&self.0[0], &self.0[1]).unwrap_or_default()
    }

    fn load(&mut self, index: usize, path: &Path) -> Result<(), String> {
        /// More than any list of names can be, since a game refers to one by a 16-bit number.
        const LIMIT: u64 = 4 << 20;
        let mut alone = Self::default();
        File::open(path)
            .and_then(|file| file.take(LIMIT).read_to_end(&mut alone.0[index]))
            .map_err(|error| format!("{}: {error}", file_name(path)))?;
        WthorNames::new(&alone.0[0], &alone.0[1]).map_err(|_| {
            format!("{}: this is not a whole {}", file_name(path), NAME_FILES[index])
        })?;
        self.0[index] = std::mem::take(&mut alone.0[index]);
        Ok(())
    }
}
