//! The record of a game. Its start must not pass for a one-line board.

use super::{Result, find, is_move, rows};
use crate::board::{Board, Error};
use crate::othello::Color;
use crate::text::cursor::Cursor;
use crate::text::games::position_of_record;
use crate::text::{Notation, TextError};

type Outcome = Option<Result<(Board, Option<Color>)>>;

/// The position of a record that has notes before it, as in NBoard's `set game (;GM[Othello]...`.
pub fn after_notes(text: &[u8]) -> Outcome {
    let opens = |bytes: &[u8]| matches!(bytes, [b'(', b';', b'A'..=b'Z', b'A'..=b'Z', b'[']);
    let Some(at) = text.windows(5).position(opens) else { return moves_after_start(text).map(Err) };
    let (notes, record) = text.split_at_checked(at)?;
    let place = end_of(notes)?;
    if find(Notation::Othello, Cursor::open(notes).ok()?).is_ok() {
        return Some(Err(rows::extra_row_error(place)));
    }
    Some(position_of_record(record)?.map_err(|error| {
        let column = if error.line == 1 { place.column + error.column - 1 } else { error.column };
        TextError { line: place.line + error.line - 1, column, ..error }
    }))
}

/// Refuses a `FEN` tag or a `BO` property that has a move after it, whatever stands before it.
fn moves_after_start(text: &[u8]) -> Option<TextError> {
    let at = text.windows(4).position(|bytes| matches!(bytes, b"[FEN" | b"BO[8"))?;
    let (notes, record) = text.split_at_checked(at)?;
    // What stands in quotes is a tag's value.
    let mut unquoted =
        record.split(|&byte| byte == b'"').enumerate().filter(|part| part.0 % 2 == 0);
    unquoted.any(|(_, part)| part.windows(3).any(is_move)).then_some(())?;
    let error = TextError::at(end_of(notes)?, Error::Ambiguous).say("this is a game, and its ");
    Some(error.say("first or its last position may be meant; replay it"))
}

fn end_of(notes: &[u8]) -> Option<Cursor<'_>> {
    let mut place = Cursor::open(notes).ok()?;
    place.by_ref().for_each(drop);
    Some(place)
}
