//! Errors that say where in a text they are.

use super::Text;
use super::cursor::Cursor;
use crate::board::Error;
use core::fmt;

/// Why a text was refused, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextError {
    /// The kind of error.
    pub error: Error,
    /// The line, from 1. An error that has no place in the text is at line 1, column 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The cause, in ASCII.
    pub message: Text<128>,
}

impl TextError {
    /// Starts an error at the cursor's next character. The methods below add to its message.
    #[inline(never)]
    pub(super) fn at(cursor: Cursor, error: Error) -> Self {
        Self { error, line: cursor.line, column: cursor.column, message: Text::EMPTY }
    }

    pub(super) fn say(self, words: impl AsRef<[u8]>) -> Self {
        self.say_bytes(words.as_ref())
    }

    /// Out of line, as the others are, or each of hundreds of messages would copy the error.
    #[inline(never)]
    fn say_bytes(mut self, words: &[u8]) -> Self {
        self.message.push(words);
        self
    }

    #[inline(never)]
    pub(super) fn number(mut self, number: usize) -> Self {
        self.message.push_number::<10>(number, 1);
        self
    }

    /// Adds a count with its noun, such as "1 row" or "7 rows".
    #[inline(never)]
    pub(super) fn count(self, count: usize, noun: &str) -> Self {
        self.number(count).say(" ").say(noun).say(if count == 1 { "" } else { "s" })
    }

    /// Shows the cursor's next character, in a way that is safe to print.
    #[inline(never)]
    pub(super) fn show(self, cursor: Cursor) -> Self {
        match cursor.peek() {
            None => self.say("the end of the text"),
            Some(letter) => self.letter(letter),
        }
    }

    /// Shows a character, in a way that is safe to print.
    #[inline(never)]
    pub(super) fn letter(mut self, letter: char) -> Self {
        match letter {
            char::REPLACEMENT_CHARACTER => self.say("a byte that is not UTF-8"),
            ' '..='~' => self.say([b'\'', letter as u8, b'\'']),
            _ => {
                self.message.push("U+");
                self.message.push_number::<16>(letter as usize, 4);
                self
            }
        }
    }
}

impl From<Error> for TextError {
    fn from(error: Error) -> Self {
        Self { error, line: 1, column: 1, message: Text::EMPTY }.say(error.message().to_bytes())
    }
}

impl From<TextError> for Error {
    fn from(failure: TextError) -> Self {
        failure.error
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl core::error::Error for TextError {}
