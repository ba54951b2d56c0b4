//! The entry points that `games` calls.

use super::super::games::position_of_record;
use super::super::lex::{Lexed, Scan};
use super::super::{Notation, TextError};
use crate::board::{Board, Error, Square};
use crate::othello::Color;

fn run<'a, T>(text: &'a [u8], read: impl Fn(Scan<'a>) -> Lexed<T>) -> Result<T, TextError> {
    Scan::open(text).and_then(read).map_err(|fault| fault.report(text))
}

/// Reads an Othello board, and the side to move if the text names it.
///
/// # Errors
/// The text does not hold exactly one whole 8x8 board, or it has two readings.
pub fn parse_othello(text: &[u8]) -> Result<(Board, Option<Color>), TextError> {
    let at =
        text.windows(5).position(|it| matches!(it, b"(;GM[" | b"(; GM" | b"[FEN ")).unwrap_or(0);
    let (notes, record) = text.split_at_checked(at).unwrap_or_default();
    if let Some(outcome) = position_of_record(text)
        .filter(|_| at == 0 || text.starts_with(b"["))
        .or_else(|| position_of_record(record))
    {
        let (line, column) = super::super::lex::advanced((1, 1), notes);
        return outcome.map_err(|it| {
            if at > 0 && it.line == 1 { TextError { line, column, ..it } } else { it }
        });
    }
    let read = |text| match super::read(Notation::Othello, text)? {
        super::Found { moves: Some(moves), .. }
            if text.rest().windows(4).any(|it| it == b"BO[8") =>
        {
            Err(moves.fault(Error::Ambiguous, "this is a game; replay it"))
        }
        found => Ok((found.board, found.side)),
    };
    run(text, read)
}

/// Reads a chess board.
///
/// # Errors
/// As [`parse_othello`].
pub fn parse_chess(text: &[u8]) -> Result<Board, TextError> {
    run(text, |text| super::read(Notation::Chess, text)).map(|found| found.board)
}

/// Reads the move that a LeetCode input asks about.
///
/// # Errors
/// One of its two numbers is missing, is not from 0 to 7, or has two values.
pub fn parse_othello_move(text: &[u8]) -> Result<Option<Square>, TextError> {
    run(text, super::asked)
}

pub fn after_chess(text: &[u8]) -> Option<&[u8]> {
    let text = Scan::open(text).ok()?;
    let mut r = super::Reader::new(Notation::Chess, text);
    r.find().ok()?;
    let end = r.span[1];
    Some(super::from(text, end).rest())
}

pub struct Leading {
    pub board: Board,
    pub side: Option<Color>,
    pub end: usize,
}

pub fn leading_position(text: &[u8]) -> Result<Option<Leading>, TextError> {
    match run(text, |text| super::read(Notation::Othello, text)) {
        Err(error) if matches!(error.error, Error::NoBoard | Error::Digits) => Ok(None),
        found => found.map(|found| {
            let end = found.moves.map_or(text.len(), Scan::at);
            Some(Leading { board: found.board, side: found.side, end })
        }),
    }
}
