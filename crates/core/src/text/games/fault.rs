//! Errors whose line and column are worked out only if they are reported.

use super::bytes::{before, character, count_breaks, first, is_break};
use crate::board::{Error, Square};
use crate::othello::Color;
use crate::text::cursor::Cursor;
use crate::text::{Notation, Text, TextError};

/// An error, and the place from which its line and column count.
#[derive(Clone, Copy)]
pub struct Fault<'a> {
    pub error: TextError,
    pub place: &'a [u8],
}

pub type Checked<'a, T> = Result<T, Fault<'a>>;

/// Starts an error.
#[cold]
#[inline(never)]
pub fn refuse(error: Error, words: &str) -> TextError {
    TextError { error, line: 1, column: 1, message: Text::EMPTY }.say(words)
}

impl TextError {
    pub(in crate::text) fn on(self, place: &[u8]) -> Fault<'_> {
        Fault { error: self, place }
    }

    pub(super) fn say_square(self, square: Square) -> Self {
        self.say(Notation::Othello.square_name(square))
    }

    pub(super) fn say_color(self, color: Color) -> Self {
        self.say(if color == Color::Black { "Black" } else { "White" })
    }
}

/// Refuses the character at `place`, with the words that stand before and after it.
#[cold]
pub fn unexpected<'a>(start: TextError, place: &'a [u8], end: &str) -> Fault<'a> {
    let width = character(place).map_or(0, |(_, rest)| place.len() - rest.len());
    let error = match place {
        [0, ..] => refuse(Error::Encoding, NUL),
        _ => Cursor::open(first(place, width))
            .map_or_else(|error| error, |at| start.show(at).say(end)),
    };
    error.on(place)
}

pub const NUL: &str = "the text holds a NUL byte, as UTF-16 does; save it as UTF-8";

impl Fault<'_> {
    /// The error, with its line and column in `text`.
    #[cold]
    pub fn within(self, text: &[u8]) -> TextError {
        let (mut error, passed) = (self.error, before(text, self.place));
        if error.line == 1 {
            let line = passed.rsplit(|&byte| is_break(byte)).next().unwrap_or_default();
            error.column += width(line);
        }
        error.line += count_breaks(passed);
        error
    }
}

/// The number of characters, as a cursor counts them.
pub fn width(text: &[u8]) -> usize {
    text.utf8_chunks().map(|chunk| chunk.valid().chars().count() + chunk.invalid().len()).sum()
}

/// Refuses a board of another size.
pub fn other_size(side: usize) -> TextError {
    let error = refuse(Error::Format, "the game is on a ").number(side).say("x").number(side);
    error.say(" board; only 8x8 games are read")
}

pub fn anti_othello() -> TextError {
    refuse(Error::Format, "the game is anti-Othello, in which fewer discs win; it is not read")
}
