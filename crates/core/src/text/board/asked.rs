//! The move that a LeetCode input asks about.

use super::{Result, find, side};
use crate::board::{Error, Square};
use crate::text::cursor::{Cursor, is_blank, is_quote};
use crate::text::{Notation, TextError};

const NAMES: [&str; 2] = ["rMove", "cMove"];

/// Reads the move that a LeetCode input asks about: its `rMove` and `cMove`, or the two bare
/// numbers between its board and its color. `None` if it has no move.
/// [`parse_othello`](super::parse_othello) reads the board and the color of the same text.
///
/// ```
/// use boardray_core::{Square, text::parse_othello_move};
///
/// let asked = parse_othello_move(br#"rMove = 4, cMove = 3, color = "B""#)?;
/// assert_eq!(asked, Some(Square::at::<4, 3>()));
/// assert_eq!(parse_othello_move(b"f5 d6")?, None);
/// # Ok::<(), boardray_core::text::TextError>(())
/// ```
///
/// # Errors
///
/// One of the two is missing, is not from 0 to 7, or has two values.
pub fn parse_othello_move(text: &[u8]) -> Result<Option<Square>> {
    let start = Cursor::open(text)?;
    let [row_name, col_name] = NAMES;
    let (row, col) = match (named(start, "r", row_name)?, named(start, "c", col_name)?) {
        (Some((row, _)), Some((col, _))) => (row, col),
        (Some((_, place)), None) => return Err(missing(place, col_name)),
        (None, Some((_, place))) => return Err(missing(place, row_name)),
        (None, None) => match bare(start) {
            Some([row, col]) => (index(row, row_name)?, index(col, col_name)?),
            None => return Ok(None),
        },
    };
    Ok(Some(Square::new(row, col)?))
}

/// The value after `rMove =` or `"r_move":`, and its place.
fn named<'a>(
    mut cursor: Cursor<'a>,
    initial: &str,
    name: &str,
) -> Result<Option<(i32, Cursor<'a>)>> {
    let is_padding = |letter| is_blank(letter) || is_quote(letter) || letter == '\\';
    let mut found = None;
    loop {
        let mut ahead = cursor;
        if ahead.eat(initial) && (ahead.eat("move") || ahead.eat("_move")) {
            ahead.eat_while(is_padding);
            if ahead.eat("=") || ahead.eat(":") {
                ahead.eat_while(is_padding);
                let value = index(ahead, name)?;
                if found.is_some_and(|(earlier, _)| earlier != value) {
                    let error = TextError::at(ahead, Error::Ambiguous);
                    return Err(error.say(name).say(" is given twice, with different values"));
                }
                found = Some((value, ahead));
            }
        }
        cursor.eat_while(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        if cursor.next().is_none() {
            return Ok(found);
        }
    }
}

/// The places of the row and the column in a test case, which has no names.
fn bare(start: Cursor<'_>) -> Option<[Cursor<'_>; 2]> {
    let mut words = find(Notation::Othello, start).ok()?.after;
    let mut number = || {
        let word = words.next()?;
        word.all(|letter| letter.is_ascii_digit() || letter == '-').then_some(word.start)
    };
    let places = [number()?, number()?];
    side::color(words.next()?).map(|_| places)
}

fn index(place: Cursor, name: &str) -> Result<i32> {
    let mut cursor = place;
    let digit = cursor.next().and_then(|digit| digit.to_digit(8));
    let goes_on = match cursor.next() {
        Some('.') => cursor.next().is_some_and(|next| next.is_ascii_digit()),
        next => next.is_some_and(|next| next.is_ascii_alphanumeric()),
    };
    let error = || TextError::at(place, Error::OffBoard).say(name).say(" must be from 0 to 7");
    digit.filter(|_| !goes_on).map(|digit| digit as i32).ok_or_else(error)
}

fn missing(place: Cursor, name: &str) -> TextError {
    TextError::at(place, Error::Syntax).say("the move has no ").say(name)
}
