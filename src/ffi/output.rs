//! Writing text
//!
//! As with snprintf, at most capacity bytes are written, the last of them a NUL, and a buffer that
//! is too small is not an error: *length is the length of the whole text without its NUL, so the
//! text was cut short if *length >= capacity. length may be NULL, and so may buffer if capacity
//! is 0. The readers above take back whatever is written here.

use super::library::boardray_status;
use super::pointers as c;
use super::sink;
use crate::othello::Color;
use crate::text::{self, Notation, Text};
use crate::{Bitboard, Result, Square};
use core::ffi::{c_char, c_int};

/// A buffer of this size holds any text that is written here.
pub const BOARDRAY_TEXT_CAPACITY: usize = 256;
const _: () = assert!(BOARDRAY_TEXT_CAPACITY == text::CAPACITY);

unsafe fn write(
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    writer: impl FnOnce() -> Result<Text>,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            sink.put(writer()?.as_bytes());
            Ok(())
        })
    }
}

/// Writes a labelled diagram of nine lines, with the squares of the mask marks in brackets.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_draw(
    board: *const [c_char; 8],
    marks: u64,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        write(buffer, capacity, length, || {
            text::draw(Notation::Othello, c::board(board)?, Bitboard(marks))
        })
    }
}

/// As boardray_othello_draw, with rank 8 at the top.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_draw(
    board: *const [c_char; 8],
    marks: u64,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        write(buffer, capacity, length, || {
            text::draw(Notation::Chess, c::board(board)?, Bitboard(marks))
        })
    }
}

/// Writes the one-line form: 64 cells of X, O and -, then a space and the side to move, unless
/// color is '.'.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_format(
    board: *const [c_char; 8],
    color: c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        write(buffer, capacity, length, || {
            text::format_othello(c::board(board)?, Color::from_turn_letter(c::byte(color))?)
        })
    }
}

/// Writes the placement of the pieces: the first field of a FEN.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_format(
    board: *const [c_char; 8],
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { write(buffer, capacity, length, || text::format_chess(c::board(board)?)) }
}

/// Writes the name of an Othello square, which takes 3 bytes: row 0, col 0 is "a1".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_format_square(
    row: c_int,
    col: c_int,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        write(buffer, capacity, length, || {
            Ok(text::format_square(Notation::Othello, Square::new(row, col)?))
        })
    }
}

/// Writes the name of a chess square, which takes 3 bytes: row 0, col 0 is "a8".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_format_square(
    row: c_int,
    col: c_int,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        write(buffer, capacity, length, || {
            Ok(text::format_square(Notation::Chess, Square::new(row, col)?))
        })
    }
}
