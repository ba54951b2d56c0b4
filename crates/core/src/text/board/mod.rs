//! Reading a board. Each form has a reader of its own, and `docs/formats.md` a paragraph.

mod asked;
mod blanks;
mod damage;
mod dashes;
mod diagram;
mod frame;
mod labels;
mod legend;
mod link;
mod list;
mod one_word;
mod phrase;
mod quick;
mod record;
mod rows;
mod scan;
mod side;
mod size;
mod words;

pub use asked::parse_othello_move;

use super::cursor::Cursor;
use super::games::position_of_record;
use super::{Notation, TextError};
use crate::board::{Board, Error};
use crate::othello::Color;
use labels::Header;
use rows::Spelling;
use words::{COMMA, OPEN, SEMICOLON, Words};

type Result<T = ()> = core::result::Result<T, TextError>;

/// A board, and its place in a text.
#[derive(Clone, Copy)]
struct Found<'a> {
    board: Board,
    spelling: Spelling,
    start: Cursor<'a>,
    after: Words<'a>,
    /// The side that the field after a one-word board names.
    side: Option<Color>,
}

/// Reads an Othello board, and the side to move if the text names it.
///
/// ```
/// use boardray_core::othello::{Color, START};
/// use boardray_core::text::parse_othello;
///
/// let line = b"---------------------------OX------XO--------------------------- X";
/// assert_eq!(parse_othello(line), Ok((START, Some(Color::Black))));
/// ```
///
/// # Errors
///
/// The text does not hold exactly one whole 8x8 board, or it has two readings. The error gives
/// the line, column and cause.
pub fn parse_othello(text: &[u8]) -> Result<(Board, Option<Color>)> {
    if let Some(position) = quick::othello(text) {
        return Ok(position);
    }
    if let Some(outcome) = position_of_record(text) {
        return outcome;
    }
    let start = Cursor::open(text)?;
    if let Some(outcome) = record::after_notes(text) {
        return outcome;
    }
    let found = find(Notation::Othello, start)?;
    Ok((found.board, side::of(start, &found)?.map(|(side, _)| side)))
}

/// Reads a chess board.
///
/// ```
/// let board = boardray_core::text::parse_chess(b"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1")?;
/// assert_eq!(&board[56..], b"R...K...");
/// # Ok::<(), boardray_core::text::TextError>(())
/// ```
///
/// # Errors
///
/// As [`parse_othello`].
pub fn parse_chess(text: &[u8]) -> Result<Board> {
    if let Some(board) = quick::chess(text) {
        return Ok(board);
    }
    let found = Cursor::open(text).and_then(|start| find(Notation::Chess, start));
    found.map(|found| found.board).or_else(|error| match position_of_record(text) {
        Some(Err(named)) if named.error == Error::Format => Err(named),
        _ => link::chess(text).filter(|_| error.error == Error::NoBoard).ok_or(error),
    })
}

#[inline(never)]
fn find(game: Notation, start: Cursor<'_>) -> Result<Found<'_>> {
    blanks::find(game, start)
        .and_then(|drawn| scan::board(game, start, drawn.as_ref()))
        .and_then(|found| found.ok_or_else(|| damage::no_board(game, start)))
        .map_err(|error| {
            let is_vague =
                matches!(error.error, Error::RowLength | Error::NoBoard | Error::RowCount);
            size::error(game, start)
                .or_else(|| is_vague.then(|| damage::plus_for_cell(game, start))?)
                .or_else(|| is_vague.then(|| blanks::fault(game, start))?)
                .unwrap_or(error)
        })
        .and_then(|found| labels::check(game, start, &found).map(|()| found))
}

/// Whether three bytes are a gap and the name of a square.
fn is_move(bytes: &[u8]) -> bool {
    matches!(bytes, [gap, b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'] if !gap.is_ascii_alphanumeric())
}

/// What follows the chess board of a text, if it has one.
pub(super) fn after_chess(text: &[u8]) -> Option<&[u8]> {
    let start = Cursor::open(text).ok()?;
    let left = find(Notation::Chess, start).ok()?.after.cursor.remaining();
    text.get(text.len().checked_sub(left)?..)
}

/// An Othello position that stands before a game's moves.
pub(super) struct Leading {
    pub board: Board,
    pub side: Option<Color>,
    /// The offset in bytes at which the moves may begin.
    pub end: usize,
}

/// The position that a text starts with, if it starts with one.
pub(super) fn leading_position(text: &[u8]) -> Result<Option<Leading>> {
    let head = text.windows(3).position(is_move).and_then(|gap| text.get(..=gap)).unwrap_or(text);
    let start = Cursor::open(head)?;
    let found = match find(Notation::Othello, start) {
        Err(error) if matches!(error.error, Error::NoBoard | Error::Digits) => return Ok(None),
        found => found?,
    };
    let side = side::of(start, &found)?;

    // The bottom of a diagram, a list's brackets and the line that names the side are no moves.
    let mut words = found.after;
    let beside_moves = side.filter(|(_, place)| place.next_line().is_none());
    while let mut ahead = words
        && let Some(word) = ahead.next()
    {
        let names_side =
            side.is_some_and(|(_, place)| place.line == word.start.line) && found.side.is_none();
        // A square after a remark, as in `White to move, best e3`, is no move either.
        let is_remark = beside_moves
            .is_some_and(|(_, place)| word.start.remaining() < place.remaining())
            && (word.has(COMMA | SEMICOLON | OPEN) && word.length > 1
                || word.is(&["best", "last", "hint"]));
        match Header::read(word, ahead) {
            None if is_remark => break,
            Some(header) => words = header.after,
            None if word.is_dashes() && !word.is(&["--"]) || names_side && !word.is_label() => {
                words = ahead
            }
            None => break,
        }
    }
    let mut end = words.cursor;
    while words::separator(end).is_some_and(|kind| kind & (OPEN | SEMICOLON) == 0) {
        end.next();
    }
    // The cursor has left out the NULs at the end, which the moves must meet and refuse.
    let length = head.len() - head.iter().rev().take_while(|&&byte| byte == 0).count();
    Ok(Some(Leading {
        board: found.board,
        side: side.map(|(side, _)| side),
        end: length - end.remaining(),
    }))
}
