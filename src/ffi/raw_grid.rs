//! A grid in C's memory. The bytes between its rows may be uninitialised or another thread's, so
//! it lends nothing but the cells of one row.

use super::pointers as c;
use crate::othello::grid;
use crate::{Bytes, BytesMut, Grid, Result, Shape};
use core::ffi::c_char;
use core::ops::Range;
use core::slice;

pub struct RawCells<const WRITABLE: bool> {
    start: *mut u8,
    shape: Shape,
}

/// While the grid lives, the cells that `shape` describes must be initialised and not change.
#[inline(always)]
pub unsafe fn raw_grid(cells: *const c_char, shape: Shape) -> Result<Grid<RawCells<false>>> {
    Grid::new(RawCells { start: c::array(cells, shape.span())?, shape }, shape)
}

/// While the grid lives, those cells must be initialised, writable and used by nothing else.
#[inline(always)]
pub unsafe fn raw_grid_mut(cells: *mut c_char, shape: Shape) -> Result<Grid<RawCells<true>>> {
    Grid::new(RawCells { start: c::array(cells, shape.span())?, shape }, shape)
}

/// Sets up a new game. The cells must be writable, but may be uninitialised, so they never become
/// a reference.
pub unsafe fn start_raw_grid(cells: *mut c_char, shape: Shape) -> Result<()> {
    let cells = RawCells::<true> { start: c::array(cells, shape.span())?, shape };
    grid::start_by(shape, |run, letter| {
        if let Some((row, cols)) = cells.locate(run.clone())
            && row < shape.rows()
            && cols.end <= shape.cols()
        {
            // SAFETY: the run lies within one row, which the caller promised to be writable.
            unsafe { cells.start.add(run.start).write_bytes(letter, run.len()) };
        }
    })
}

impl<const WRITABLE: bool> RawCells<WRITABLE> {
    /// The row that `range` starts in, and the range counted from the start of that row.
    fn locate(&self, range: Range<usize>) -> Option<(usize, Range<usize>)> {
        let row = range.start.checked_div(self.shape.stride())?;
        let before = row * self.shape.stride();
        Some((row, range.start - before..range.end.checked_sub(before)?))
    }
}

impl<const WRITABLE: bool> Bytes for RawCells<WRITABLE> {
    fn part(&self, range: Range<usize>) -> Option<&[u8]> {
        let (row, cols) = self.locate(range)?;
        self.grid_row(self.shape, row)?.get(cols)
    }

    #[inline(always)]
    fn grid_row(&self, _: Shape, row: usize) -> Option<&[u8]> {
        let first = self.shape.row_range(row)?.start;
        // SAFETY: this is one row of the shape that `raw_grid` or `raw_grid_mut` was promised.
        Some(unsafe { slice::from_raw_parts(self.start.add(first), self.shape.cols()) })
    }
}

impl BytesMut for RawCells<true> {
    fn part_mut(&mut self, range: Range<usize>) -> Option<&mut [u8]> {
        let (row, cols) = self.locate(range)?;
        self.grid_row_mut(self.shape, row)?.get_mut(cols)
    }

    #[inline(always)]
    fn grid_row_mut(&mut self, _: Shape, row: usize) -> Option<&mut [u8]> {
        let first = self.shape.row_range(row)?.start;
        // SAFETY: as in `grid_row`; only `raw_grid_mut` gives out writable cells.
        Some(unsafe { slice::from_raw_parts_mut(self.start.add(first), self.shape.cols()) })
    }
}

#[test]
fn only_the_cells_of_one_row_are_lent() {
    let mut bytes = *b"abc--def--";
    let mut cells =
        RawCells::<true> { start: bytes.as_mut_ptr(), shape: Shape::new(2, 3, 5).unwrap() };
    assert_eq!(cells.part(1..3), Some(&b"bc"[..]));
    assert_eq!(cells.part_mut(5..8), Some(&mut { *b"def" }[..]));
    for outside in [2..4, 3..4, 0..8, 7..9, 10..11, usize::MAX - 1..usize::MAX] {
        assert_eq!(cells.part(outside.clone()), None);
        assert_eq!(cells.part_mut(outside), None);
    }
}
