//! Reading text
//!
//! A text is length bytes of UTF-8, and needs no NUL. Any bytes are safe to pass. On failure
//! *error, which may be NULL, is the one output that is written. docs/formats.md has the rules
//! for boards, and docs/games.md those for games.

// An error holds its message, since nothing may be allocated.
#![allow(clippy::result_large_err)]

use super::library::boardray_status;
use super::pointers::{self as c, items, out, status};
use crate::internal::require;
use crate::othello::Color;
use crate::text::{self, Notation, TextError};
use crate::{Board, Error, Result, Square};
use core::ffi::{c_char, c_int};

/// The longest text that is read, in bytes.
pub const BOARDRAY_MAX_TEXT_LENGTH: usize = 65536;
const _: () = assert!(BOARDRAY_MAX_TEXT_LENGTH == text::MAX_LENGTH);

/// Why a text was refused, and where.
#[repr(C)]
pub struct boardray_text_error {
    /// Counts from 1. An error that has no place in the text is at line 1, column 1.
    pub line: usize,
    /// Counts characters from 1.
    pub column: usize,
    /// The cause, in ASCII and ending in a NUL. It may quote a '%': print it with "%s".
    pub message: [c_char; 128],
}

/// Runs `reader` on the text, and reports its error or gives its answer to `write`. An output may
/// overlap the text, so nothing may be written before the text is given back.
pub(super) unsafe fn read<T>(
    text: *const c_char,
    length: usize,
    error: *mut boardray_text_error,
    reader: impl FnOnce(&[u8]) -> Result<T, TextError>,
    write: impl FnOnce(T) -> Result<()>,
) -> boardray_status {
    let outcome = require(length <= text::MAX_LENGTH, Error::TextTooLong)
        // SAFETY: the contract in pointers.rs.
        .and_then(|()| unsafe { items(text, length) })
        .map_err(TextError::from)
        .and_then(reader);
    // SAFETY: the contract in pointers.rs.
    status(|| write(outcome.map_err(|refusal| unsafe { report(refusal, error) })?))
}

/// Writes a refusal where C wants it, and returns its status.
pub(super) unsafe fn report(refusal: TextError, error: *mut boardray_text_error) -> Error {
    let TextError { error: cause, line, column, message } = refusal;
    let message = message.padded().map(|byte| byte as c_char);
    // SAFETY: the contract in pointers.rs.
    unsafe { c::write_if_wanted(error, boardray_text_error { line, column, message }) };
    cause
}

/// Reads an Othello board: 64 cells on one line, a list, a diagram, or a GGF position. Black is
/// B, X, * or a black circle, White is W, O or a white circle, each spelt in one way; free is . or
/// -, or a blank where labels or a box fix the columns. *color is the side to move that the text
/// names, as in "... X", "White to move" or color = "W", or '.' if it names none. A text with two
/// readings, or with moves after its board, is BOARDRAY_ERROR_AMBIGUOUS, and another size or form
/// BOARDRAY_ERROR_FORMAT.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_parse(
    text: *const c_char,
    length: usize,
    board: *mut [c_char; 8],
    color: *mut c_char,
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { read_position(text, length, board, color, error, text::parse_othello) }
}

/// As boardray_othello_parse, for one form alone: 64 cells and any side to move, with nothing round
/// them but white space. A program that links only this and boardray_chess_parse_fen stays small.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_parse_line(
    text: *const c_char,
    length: usize,
    board: *mut [c_char; 8],
    color: *mut c_char,
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { read_position(text, length, board, color, error, text::parse_line) }
}

unsafe fn read_position(
    text: *const c_char,
    length: usize,
    board: *mut [c_char; 8],
    color: *mut c_char,
    error: *mut boardray_text_error,
    reader: impl FnOnce(&[u8]) -> Result<(Board, Option<Color>), TextError>,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        let reader = |text: &[u8]| Ok((out(board.cast())?, out(color.cast())?, reader(text)?));
        read(text, length, error, reader, |(board, color, (cells, side))| {
            board.write(cells)?;
            color.write(Color::turn_letter(side))
        })
    }
}

/// Reads a chess board: FEN or EPD, a list, or a diagram, in letters or figurines. Free is ., or
/// a blank where labels or a box fix the columns. Of a FEN only the placement is kept, and one
/// that moves follow is refused.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_parse(
    text: *const c_char,
    length: usize,
    board: *mut [c_char; 8],
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    let reader = |text: &[u8]| Ok((unsafe { out(board.cast()) }?, text::parse_chess(text)?));
    // SAFETY: the contract in pointers.rs.
    unsafe { read(text, length, error, reader, |(board, cells)| board.write(cells)) }
}

/// As boardray_chess_parse, for one form alone: a FEN, with nothing round it but white space.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_parse_fen(
    text: *const c_char,
    length: usize,
    board: *mut [c_char; 8],
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    let reader = |text: &[u8]| Ok((unsafe { out(board.cast()) }?, text::parse_fen(text)?));
    // SAFETY: the contract in pointers.rs.
    unsafe { read(text, length, error, reader, |(board, cells)| board.write(cells)) }
}

/// As boardray_chess_parse, but a pasted input of LeetCode 999 may have a short row, as its second
/// example does. *short_row is that row, or -1. The board has the answer that numRookCaptures gives
/// for the rows as they are.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_parse_rook_input(
    text: *const c_char,
    length: usize,
    board: *mut [c_char; 8],
    short_row: *mut c_int,
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        let reader =
            |text: &[u8]| Ok((out(board.cast())?, out(short_row)?, text::parse_rook_input(text)?));
        read(text, length, error, reader, |(board, short_row, (cells, row))| {
            board.write(cells)?;
            short_row.write(row.map_or(-1, |row| row as c_int))
        })
    }
}

/// Plays a transcript such as "f5 d6 c3" on board, with *color to move, and leaves *color as
/// boardray_othello_next_turn does. Passes may be left out; one that is written must be forced.
/// PGN and GGF are read too, and a game that names its own start is played from that.
/// *color must start as 'B' or 'W'. If any move is refused, board and *color are unchanged.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_replay(
    text: *const c_char,
    length: usize,
    board: *mut [c_char; 8],
    color: *mut c_char,
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        read(
            text,
            length,
            error,
            |text| text::replay(text, c::board_mut(board)?, c::color(c::read(color)?)?),
            |next| out(color.cast())?.write(Color::turn_letter(next)),
        )
    }
}

/// As [`read`], for an answer that is a row and a column.
pub(super) unsafe fn read_square(
    text: *const c_char,
    length: usize,
    row: *mut c_int,
    col: *mut c_int,
    error: *mut boardray_text_error,
    reader: impl FnOnce(&[u8]) -> Result<(i32, i32), TextError>,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        read(
            text,
            length,
            error,
            |text| Ok((out(row)?, out(col)?, reader(text)?)),
            |(row, col, square)| row.write(square.0).and(col.write(square.1)),
        )
    }
}

fn place(square: Square) -> (i32, i32) {
    (square.row(), square.col())
}

/// Reads the name of an Othello square, in either case: "a1" is row 0, col 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_parse_square(
    text: *const c_char,
    length: usize,
    row: *mut c_int,
    col: *mut c_int,
    error: *mut boardray_text_error,
) -> boardray_status {
    let reader = |text: &[u8]| text::parse_square(Notation::Othello, text).map(place);
    // SAFETY: the contract in pointers.rs.
    unsafe { read_square(text, length, row, col, error, reader) }
}

/// Reads the name of a chess square, in either case: "a8" is row 0, col 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_parse_square(
    text: *const c_char,
    length: usize,
    row: *mut c_int,
    col: *mut c_int,
    error: *mut boardray_text_error,
) -> boardray_status {
    let reader = |text: &[u8]| text::parse_square(Notation::Chess, text).map(place);
    // SAFETY: the contract in pointers.rs.
    unsafe { read_square(text, length, row, col, error, reader) }
}

/// Reads the move of a pasted LeetCode input: its rMove and cMove, or the two bare numbers between
/// its board and its color. *row and *col are -1 if it has none. boardray_othello_parse reads the
/// board and the color of the same text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_parse_move(
    text: *const c_char,
    length: usize,
    row: *mut c_int,
    col: *mut c_int,
    error: *mut boardray_text_error,
) -> boardray_status {
    let reader = |text: &[u8]| Ok(text::parse_othello_move(text)?.map_or((-1, -1), place));
    // SAFETY: the contract in pointers.rs.
    unsafe { read_square(text, length, row, col, error, reader) }
}
