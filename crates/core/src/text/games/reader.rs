//! Reading records one after another, from input of any length.

use super::fields::Header;
use super::item::{Item, Setup, Want};
use super::stream::Stream;
use super::window::Buffer;
use super::{Game, Tags, WthorNames};
use crate::text::{Notation, TextError};
use core::fmt;
use core::marker::PhantomData;

/// Reads the records of one file, which it tells the format of. It takes the file in pieces of any
/// size, and holds all that it needs in its own 76 KiB. A record has at most 65,536 bytes.
///
/// ```
/// use boardray_core::text::games::Reader;
/// use std::io::Read;
///
/// let mut file = &b"f5d6c3 33-31\nf5a1\nd3c3\n"[..];
/// let (mut reader, mut buffer, mut report) = (Reader::games(), [0; 4096], Vec::new());
/// loop {
///     let length = file.read(&mut buffer)?;
///     let mut piece = &buffer[..length];
///     while let Some(record) = reader.read(&mut piece, length == 0) {
///         report.push(match record {
///             Ok(record) => format!("{} moves", record.value.moves().len()),
///             Err(error) => error.to_string(),
///         });
///     }
///     if length == 0 {
///         break;
///     }
/// }
/// let refusal = "record 2, line 2, column 3: move 2, a1 by White, flips nothing";
/// assert_eq!(report, ["3 moves", refusal, "2 moves"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<T> {
    stream: Stream,
    want: Want,
    buffer: Buffer,
    value: PhantomData<T>,
}

/// A game or a position, and where it stood. It borrows from its reader.
#[derive(Clone, Copy)]
pub struct Record<'a, T> {
    /// The game or position.
    pub value: T,
    /// Counts from 1, bad records included.
    pub number: u64,
    /// The line on which it begins, from 1. A binary file has just one.
    pub line: usize,
    /// The bytes that it was read from, with what was passed over, such as EPD's operations.
    pub text: &'a [u8],
    pub(super) source: Source<'a>,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Text,
    Row(Header<'a>),
    Wthor { year: u16 },
}

/// A record that was refused. The reader goes on with the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// Counts from 1, good records included.
    pub number: u64,
    /// The cause, with its line and column in the whole input.
    pub error: TextError,
}

/// What a [`Reader`] gives: a [`Game`], a [`Setup`] or an [`Item`].
pub trait Value: Sized {
    #[doc(hidden)]
    fn of(item: Item) -> Option<Self>;
}

impl Value for Item {
    fn of(item: Item) -> Option<Self> {
        Some(item)
    }
}

impl Value for Game {
    fn of(item: Item) -> Option<Self> {
        if let Item::Game(game) = item { Some(game) } else { None }
    }
}

impl Value for Setup {
    fn of(item: Item) -> Option<Self> {
        if let Item::Position(setup) = item { Some(setup) } else { None }
    }
}

impl Reader<Game> {
    /// A reader of Othello games: PGN, GGF, WTHOR, one a line, or a table with a header.
    /// [`Reader`] has an example.
    pub const fn games() -> Self {
        Self::new(Want::Games)
    }
}

impl Reader<Setup> {
    /// A reader of positions, one a line: OBF for Othello, FEN or EPD for chess.
    ///
    /// ```
    /// # use boardray_core::text::{Notation, games::Reader};
    /// let mut text = &b"8/8/8/3R3p/8/8/8/8 w - - id \"one\";\n8/8/8/8/8/8/8/K7 b\n"[..];
    /// let mut reader = Reader::positions(Notation::Chess);
    /// assert_eq!(reader.read(&mut text, true).unwrap()?.value.board[27], b'R');
    /// assert_eq!(reader.read(&mut text, true).unwrap()?.line, 2);
    /// # Ok::<(), boardray_core::text::games::RecordError>(())
    /// ```
    pub const fn positions(game: Notation) -> Self {
        Self::new(Want::Positions(game))
    }
}

impl Reader<Item> {
    /// A reader of whatever a person may hand over: a file of games or of positions, or one board
    /// or one game in any form, over any number of lines. A chess position with moves after it is
    /// refused.
    ///
    /// ```
    /// # use boardray_core::text::{Notation, games::{Item, Reader}};
    /// let mut text = &b"1. f5 d6\n2. c3 d3\n"[..];
    /// let mut reader = Reader::any(Notation::Othello);
    /// let item = reader.read(&mut text, true).unwrap()?.value;
    /// assert!(matches!(item, Item::Game(game) if game.moves().len() == 4));
    /// # Ok::<(), boardray_core::text::games::RecordError>(())
    /// ```
    pub const fn any(game: Notation) -> Self {
        Self::new(Want::Any(game))
    }
}

impl<T: Value> Reader<T> {
    const fn new(want: Want) -> Self {
        Self { stream: Stream::NEW, want, buffer: [0; _], value: PhantomData }
    }

    /// Takes bytes off the front of `piece`, and gives the next record. `None` means that the piece
    /// is used up: pass the next one. `is_last` says that none follows; a last piece may be empty.
    /// Once that is used up, the reader is ready for another file.
    /// [`Reader`] has an example.
    ///
    /// # Errors
    /// A bad record, after which reading goes on. A file that cannot be read at all, or is cut
    /// short, gives one such error.
    pub fn read(
        &mut self,
        piece: &mut &[u8],
        is_last: bool,
    ) -> Option<Result<Record<'_, T>, RecordError>> {
        match self.stream.read(&mut self.buffer, piece, is_last, self.want)? {
            Ok(item) => Some(Ok(self.stream.record(&self.buffer, T::of(item)?))),
            Err(error) => Some(Err(error)),
        }
    }
}

impl<'a, T> Record<'a, T> {
    /// Its tags: those of PGN or GGF, the other fields of a table's row, or WTHOR's numbers.
    /// [`Tags::get`] has an example.
    pub fn tags(&self) -> Tags<'a> {
        self.tags_with(WthorNames::default())
    }

    /// As [`Self::tags`]. A WTHOR game also gets `Event`, `Black` and `White` from the names.
    ///
    /// ```
    /// # use boardray_core::text::games::{WthorNames, Reader};
    /// # let (mut games, mut players) = ([0; 84], [0; 36]);
    /// # (games[0], games[4], players[8]) = (20, 1, 1);
    /// # players[16..19].copy_from_slice(b"Ann");
    /// let (mut reader, names) = (Reader::games(), WthorNames::new(&players, b"")?);
    /// let record = reader.read(&mut &games[..], true).unwrap()?;
    /// assert_eq!(record.tags_with(names).get("Black").unwrap(), "Ann");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tags_with(&self, names: WthorNames<'a>) -> Tags<'a> {
        match self.source {
            Source::Text => Tags::of_text(self.text),
            Source::Row(header) => Tags::of_row(self.text, header),
            Source::Wthor { year } => Tags::of_wthor(self.text, year, names),
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Record<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut record = f.debug_struct("Record");
        record.field("number", &self.number).field("line", &self.line);
        record.field("value", &self.value).finish_non_exhaustive()
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "record {}, {}", self.number, self.error)
    }
}

impl core::error::Error for RecordError {}
