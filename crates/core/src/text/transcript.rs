//! Square names, and Othello games written as a list of them.

use super::cursor::{Cursor, is_blank};
use super::games::{Start, parse_from};
use super::{Notation, TextError};
use crate::board::{Board, Error, Square};
use crate::othello::Color;

/// Reads the name of a square, such as `d3`, in either case and with any white space round it.
///
/// ```
/// # use boardray_core::{Square, text::{Notation, parse_square}};
/// assert_eq!(parse_square(Notation::Chess, b" A8\n"), Ok(Square::at::<0, 0>()));
/// ```
///
/// # Errors
/// [`Error::Syntax`] for any other text.
pub fn parse_square(game: Notation, text: &[u8]) -> Result<Square, TextError> {
    let mut cursor = Cursor::open(text)?;
    cursor.eat_while(is_blank);
    let start = cursor;
    let square = eat_square(game, &mut cursor);
    cursor.eat_while(is_blank);
    square.filter(|_| cursor.peek().is_none()).ok_or_else(|| {
        let error = TextError::at(start, Error::Syntax);
        error.say("expected a square: a letter from a to h, then a digit from 1 to 8")
    })
}

fn eat_square(game: Notation, cursor: &mut Cursor) -> Option<Square> {
    let mut ahead = *cursor;
    let col = ahead.next()?.to_ascii_lowercase() as i32 - 'a' as i32;
    let digit = ahead.next()?;
    let row = (0..8).position(|row| char::from(game.row_digit(row)) == digit)?;
    let square = Square::new(row as i32, col).ok()?;
    (!ahead.peek().is_some_and(|next| next.is_ascii_digit())).then(|| {
        *cursor = ahead;
        square
    })
}

/// Plays one game on `board` with `color` to move, and returns whose turn it is afterwards. A game
/// that names its own start is played from that. [`parse_game`](super::games::parse_game) reads
/// the same texts, and keeps the moves.
///
/// ```
/// # use boardray_core::{othello::{Color, START}, text::replay};
/// let mut board = START;
/// assert_eq!(replay(b"1. f5 d6 2. c3", &mut board, Color::Black), Ok(Some(Color::White)));
///
/// let error = replay(b"a1", &mut board, Color::White).unwrap_err();
/// assert_eq!(&*error.message, "move 1, a1 by White, flips nothing");
/// ```
///
/// # Errors
/// The place and cause, if the text is not one game of legal moves. The board is then unchanged.
pub fn replay(text: &[u8], board: &mut Board, color: Color) -> Result<Option<Color>, TextError> {
    Notation::Othello.check(board)?;
    let end = parse_from(text, Start { board: *board, color: Some(color), named: false })?.end();
    *board = end.board();
    Ok(end.turn())
}
