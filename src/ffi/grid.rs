//! Othello on a board of any size
//!
//! The cell at (row, col) is cells[row * stride + col]. The bytes between rows are never touched,
//! so an array of strings, or a part of a bigger array, works in place. check_move and play check
//! only the cells that they read, unless the grid is 8x8; the other questions check every cell.

use super::library::boardray_status;
use super::pointers::{self as c, out, slots, status};
use crate::othello::{Color, grid};
use crate::{Bytes, BytesMut, Grid, Result, Shape};
use core::ops::Range;
use core::slice;
use libc::{c_char, c_int};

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

/// The caller's cells. A grid asks only for its rows, and the functions that take `const` cells
/// never ask to change them.
struct RawCells(*mut u8);

impl Bytes for RawCells {
    fn part(&self, range: Range<usize>) -> Option<&[u8]> {
        Some(unsafe { slice::from_raw_parts(self.0.add(range.start), range.len()) })
    }
}

impl BytesMut for RawCells {
    fn part_mut(&mut self, range: Range<usize>) -> Option<&mut [u8]> {
        Some(unsafe { slice::from_raw_parts_mut(self.0.add(range.start), range.len()) })
    }
}

unsafe fn grid(cells: *const c_char, shape: *const boardray_shape) -> Result<Grid<RawCells>> {
    let boardray_shape { rows, cols, stride } = unsafe { c::read(shape)? };
    let shape = Shape::new(rows, cols, stride)?;
    Grid::new(RawCells(c::array(cells, shape.span())?), shape)
}

/// Sets up a new game, with the centre of an 8x8 start. rows and cols must be even.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_grid_start(
    cells: *mut c_char,
    shape: *const boardray_shape,
) -> boardray_status {
    status(|| unsafe { grid::start(&mut grid(cells, shape)?) })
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
    status(|| unsafe {
        out(legal)?.write(grid::check_move(&grid(cells, shape)?, row, col, c::color(color)?)?)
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
    status(|| unsafe {
        let (grid, count) = (grid(cells, shape)?, out(count)?);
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
    status(|| unsafe {
        c::write_if_wanted(
            flipped,
            grid::play(&mut grid(cells, shape)?, row, col, c::color(color)?)?,
        );
        Ok(())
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
    status(|| unsafe {
        out(next.cast())?.write(Color::turn_letter(grid::next_turn(
            &grid(cells, shape)?,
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
    status(|| unsafe {
        let (black, white) = (out(black)?, out(white)?);
        let score = grid::score(&grid(cells, shape)?)?;
        black.write(score.black as c_int)?;
        white.write(score.white as c_int)
    })
}
