//! Reading records one after another, from input of any length.

use super::Notation;
use super::format::{Format, Want};
use super::game::value::{Game, Setup};
use super::record::{Item, Record, RecordError};
use super::stream::Stream;
use super::window::Buffer;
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
    /// A reader of Othello games, in any [`Format`].
    pub const fn games() -> Self {
        Self::new(Want::Games)
    }
}

impl Reader<Setup> {
    /// A reader of positions, one a line: OBF for Othello, FEN or EPD for chess.
    pub const fn positions(game: Notation) -> Self {
        Self::new(Want::Positions(game))
    }
}

impl Reader<Item> {
    /// A reader of whatever a person may hand over: a file of games or of positions, or one board
    /// or one game in any form, over any number of lines. A chess position with moves after it is
    /// refused.
    pub const fn any(game: Notation) -> Self {
        Self::new(Want::Any(game))
    }
}

impl<T: Value> Reader<T> {
    const fn new(want: Want) -> Self {
        Self { stream: Stream::NEW, want, buffer: [0; _], value: PhantomData }
    }

    /// Names the format of the files that it reads, which it otherwise tells from their first bytes.
    /// In the middle of a file it changes nothing.
    #[must_use]
    pub const fn with_format(mut self, format: Format) -> Self {
        self.stream.name(format);
        self
    }

    /// The lines of comments and titles that it has passed over between the records of its file.
    pub const fn comments(&self) -> u64 {
        self.stream.comments()
    }

    /// Takes bytes off the front of `piece`, and gives the next record. `None` means that the piece
    /// is used up: pass the next one. `is_last` says that none follows; a last piece may be empty.
    /// Once that is used up, the reader is ready for another file.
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
