//! Pictures
//!
//! These write SVG as the functions under "Writing text" write theirs. A picture has no script,
//! style sheet or id, so any number of them can stand in one page.

use super::library::boardray_status;
use super::pointers as c;
use super::sink;
use crate::text::{Notation, svg};
use crate::{Bitboard, Square};
use core::ffi::{c_char, c_int};

/// A buffer of this size holds any picture.
pub const BOARDRAY_SVG_CAPACITY: usize = 32768;
const _: () = assert!(BOARDRAY_SVG_CAPACITY == svg::CAPACITY);

unsafe fn draw(
    game: Notation,
    board: *const [c_char; 8],
    marks: u64,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            let board = *c::board(board)?;
            svg::draw(game, &board, Bitboard(marks), |piece| sink.put(piece.as_bytes()))
        })
    }
}

/// Draws a board, with a dot on each free square of the mask marks, and a ring round each other one.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_draw_svg(
    board: *const [c_char; 8],
    marks: u64,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { draw(Notation::Othello, board, marks, buffer, capacity, length) }
}

/// As boardray_othello_draw_svg, with rank 8 at the top.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_draw_svg(
    board: *const [c_char; 8],
    marks: u64,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { draw(Notation::Chess, board, marks, buffer, capacity, length) }
}

/// Draws what boardray_othello_explain_move finds: the move as a small disc, a ring round each disc
/// that it flips, a solid stroke along each good line, and a dotted one along each spoilt line.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_explain_svg(
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    color: c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            let board = *c::board(board)?;
            let (square, color) = (Square::new(row, col)?, c::color(color)?);
            svg::explain(&board, square, color, |piece| sink.put(piece.as_bytes()))
        })
    }
}
