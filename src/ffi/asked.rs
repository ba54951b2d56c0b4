//! The move of a pasted LeetCode input

// An error holds its message, since nothing may be allocated.
#![allow(clippy::result_large_err)]

use super::library::boardray_status;
use super::pointers::out;
use super::text::{boardray_text_error, read};
use crate::text::parse_othello_move;
use core::ffi::{c_char, c_int};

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
    unsafe {
        read(
            text,
            length,
            error,
            |text| Ok((out(row)?, out(col)?, parse_othello_move(text)?)),
            |(row, col, square)| {
                row.write(square.map_or(-1, |square| square.row()))?;
                col.write(square.map_or(-1, |square| square.col()))
            },
        )
    }
}
