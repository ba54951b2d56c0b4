//! Text for grids of up to 26 rows and columns
//!
//! Squares are "a1" to "z26": the column's letter, then the row from 1 at the top. A larger grid
//! gives BOARDRAY_ERROR_FORMAT. Reading and writing are as above, but BOARDRAY_TEXT_CAPACITY does
//! not bound the length.

// An error holds its message, since nothing may be allocated.
#![allow(clippy::result_large_err)]

use super::grid::{boardray_shape, read_shape};
use super::library::boardray_status;
use super::pointers::{self as c, items, out};
use super::raw_grid::{raw_grid, raw_grid_mut};
use super::sink;
use super::text::{boardray_text_error, read, read_square};
use crate::othello::Color;
use crate::text::grid;
use core::ffi::{c_char, c_int};

/// Reads the name of a square of a grid, from "a1" to at most "z26", in either case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_parse_square(
    text: *const c_char,
    length: usize,
    shape: *const boardray_shape,
    row: *mut c_int,
    col: *mut c_int,
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        read_square(text, length, row, col, error, |text| {
            grid::parse_square(read_shape(shape)?, text)
        })
    }
}

/// As boardray_othello_replay, for a list of moves with no tags or variations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_replay(
    text: *const c_char,
    length: usize,
    cells: *mut c_char,
    shape: *const boardray_shape,
    color: *mut c_char,
    error: *mut boardray_text_error,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        let reader = |text: &[u8]| {
            let mut grid = raw_grid_mut(cells, read_shape(shape)?)?;
            grid::replay(text, &mut grid, c::color(c::read(color)?)?)
        };
        read(text, length, error, reader, |turn| out(color.cast())?.write(Color::turn_letter(turn)))
    }
}

/// Writes the name of a square of a grid, which takes at most 4 bytes: row 9, col 9 is "j10".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_format_square(
    shape: *const boardray_shape,
    row: c_int,
    col: c_int,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            sink.put(grid::format_square(read_shape(shape)?, row, col)?.as_bytes());
            Ok(())
        })
    }
}

/// Writes the transcript of count moves, each given as row * cols + col, in at most 3 * count + 1
/// bytes. They are not played. moves may be NULL if count is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_format_moves(
    shape: *const boardray_shape,
    moves: *const u16,
    count: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            let moves: &[[u8; 2]] = if count == 0 { &[] } else { items(moves, count)? };
            let moves = moves.iter().map(|&bytes| u16::from_ne_bytes(bytes));
            grid::format_moves(read_shape(shape)?, moves, |piece| sink.put(piece))
        })
    }
}

/// As boardray_othello_draw, in at most (rows + 1) * (3 * cols + 4) bytes. marks, which may be
/// NULL, has a flag for each cell, as boardray_othello_grid_legal_moves writes them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_draw(
    cells: *const c_char,
    shape: *const boardray_shape,
    marks: *const bool,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            let shape = read_shape(shape)?;
            let marks: &[u8] =
                if marks.is_null() { &[] } else { items(marks, shape.rows() * shape.cols())? };
            let is_marked = |cell| marks.get(cell).is_some_and(|&flag| flag != 0);
            grid::draw(&raw_grid(cells, shape)?, is_marked, |piece| sink.put(piece))
        })
    }
}
