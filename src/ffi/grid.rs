//! Othello on a board of any size
//!
//! The cell at (row, col) is cells[row * stride + col]. The bytes between rows are never touched,
//! so an array of strings, or a part of a bigger array, works in place. A bad cell is
//! refused wherever it is, but by a question about one move only if it is on that move's lines or
//! the grid is 8x8.

use super::library::boardray_status;
use super::pointers::{self as c, out, slots, status};
use super::raw_grid::{raw_grid, raw_grid_mut, start_raw_grid};
use crate::othello::{Color, grid};
use crate::{Result, Shape};
use core::ffi::{c_char, c_int};

/// The most rows, and the most columns, that a grid may have.
pub const BOARDRAY_MAX_GRID_SIZE: usize = 4096;
const _: () = assert!(BOARDRAY_MAX_GRID_SIZE == Shape::MAX_SIZE);

/// The layout of a grid. For char b[10][11] holding ten strings, it is {10, 10, 11}.
#[repr(C)]
pub struct boardray_shape {
    /// From 1 to BOARDRAY_MAX_GRID_SIZE.
    pub rows: usize,
    /// From 1 to BOARDRAY_MAX_GRID_SIZE.
    pub cols: usize,
    /// The distance in bytes from one row to the next: at least cols.
    pub stride: usize,
}

#[inline(always)]
pub(super) unsafe fn read_shape(shape: *const boardray_shape) -> Result<Shape> {
    // SAFETY: the contract in pointers.rs.
    let boardray_shape { rows, cols, stride } = unsafe { c::read(shape)? };
    Shape::new(rows, cols, stride)
}

/// Sets up a new game, with the centre of an 8x8 start. rows and cols must be even.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_start(
    cells: *mut c_char,
    shape: *const boardray_shape,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe { start_raw_grid(cells, read_shape(shape)?) })
}

/// Whether color may play at (row, col).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_check_move(
    cells: *const c_char,
    shape: *const boardray_shape,
    row: c_int,
    col: c_int,
    color: c_char,
    legal: *mut bool,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        out(legal)?.write(grid::check_move(
            &raw_grid(cells, read_shape(shape)?)?,
            row,
            col,
            c::color(color)?,
        )?)
    })
}

/// Sets legal[row * cols + col] for each of the rows * cols cells, and *count to the number of
/// legal moves. The time is proportional to the number of cells, whatever they hold.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_legal_moves(
    cells: *const c_char,
    shape: *const boardray_shape,
    color: c_char,
    legal: *mut bool,
    count: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (grid, count) = (raw_grid(cells, read_shape(shape)?)?, out(count)?);
        let flags = slots::<_, bool>(legal, grid.shape().rows() * grid.shape().cols())?;
        count.write(grid::legal_moves_into(&grid, c::color(color)?, || c::cleared(flags))?)
    })
}

/// Plays a move, and puts the number of flipped discs in *flipped, which may be NULL. An illegal
/// move gives BOARDRAY_ERROR_OCCUPIED or BOARDRAY_ERROR_NO_FLIPS, and changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_play(
    cells: *mut c_char,
    shape: *const boardray_shape,
    row: c_int,
    col: c_int,
    color: c_char,
    flipped: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        c::write_if_wanted(
            flipped,
            grid::play(&mut raw_grid_mut(cells, read_shape(shape)?)?, row, col, c::color(color)?)?,
        );
        Ok(())
    })
}

/// The number of discs that a move would flip in each direction, clockwise from up. They are the
/// nearest ones. All are 0 if the move is not legal.
/// cbindgen:ptrs-as-arrays=[[flips;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_flips(
    cells: *const c_char,
    shape: *const boardray_shape,
    row: c_int,
    col: c_int,
    color: c_char,
    flips: *mut u16,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (grid, flips) = (raw_grid(cells, read_shape(shape)?)?, out(flips.cast())?);
        flips.write(grid::flips(&grid, row, col, c::color(color)?)?)
    })
}

/// As boardray_othello_undo, with the flips that boardray_othello_grid_flips gave before the move.
/// cbindgen:ptrs-as-arrays=[[flips;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_undo(
    cells: *mut c_char,
    shape: *const boardray_shape,
    row: c_int,
    col: c_int,
    flips: *const u16,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        grid::undo(&mut raw_grid_mut(cells, read_shape(shape)?)?, row, col, c::read(flips.cast())?)
    })
}

/// As boardray_othello_next_turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_next_turn(
    cells: *const c_char,
    shape: *const boardray_shape,
    last_mover: c_char,
    next: *mut c_char,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        out(next.cast())?.write(Color::turn_letter(grid::next_turn(
            &raw_grid(cells, read_shape(shape)?)?,
            c::color(last_mover)?,
        )?))
    })
}

/// As boardray_othello_score. In a draw, an odd free cell goes to nobody.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_score(
    cells: *const c_char,
    shape: *const boardray_shape,
    black: *mut c_int,
    white: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (black, white) = (out(black)?, out(white)?);
        let score = grid::score(&raw_grid(cells, read_shape(shape)?)?)?;
        black.write(score.black as c_int)?;
        white.write(score.white as c_int)
    })
}
