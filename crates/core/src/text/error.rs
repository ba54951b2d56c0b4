//! Errors that say where in a text they are.

use super::Text;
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

impl From<Error> for TextError {
    fn from(error: Error) -> Self {
        Self { error, line: 1, column: 1, message: Text::of(error.message().to_bytes()) }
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
