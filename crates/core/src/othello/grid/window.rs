//! One move on a grid, as a move on the 8x8 board that lies round it. No branch depends on a disc.
//!
//! Each function gives `None` unless the move is on a free cell, the window holds no bad cell, and
//! every run ends inside it. Walking the lines then gives the answer, or the cause of the refusal.

use crate::board::{Bitboard, Board, Bytes, BytesMut, FREE, Grid, Square};
use crate::othello::{Color, Discs};
use crate::simd::{Simd, dispatch};

/// Whether the move is legal.
#[inline(always)]
pub fn check_move(grid: &Grid<impl Bytes>, at: (i32, i32), color: Color) -> Option<bool> {
    let (corner, square) = place(grid, at)?;
    dispatch!(check_move_with(grid, corner, square, color))
}

#[inline(always)]
fn check_move_with(
    simd: impl Simd,
    grid: &Grid<impl Bytes>,
    corner: Corner,
    square: Square,
    color: Color,
) -> Option<bool> {
    let size = (grid.shape().rows(), grid.shape().cols());
    Some(!read(simd, grid, size, corner, square, color)?.1.is_empty())
}

/// Plays the move if it is legal, and returns the number of discs that it flipped.
#[inline(always)]
pub fn play(grid: &mut Grid<impl BytesMut>, at: (i32, i32), color: Color) -> Option<u32> {
    let (corner, square) = place(grid, at)?;
    dispatch!(play_with(grid, corner, square, color))
}

#[inline(always)]
fn play_with(
    simd: impl Simd,
    grid: &mut Grid<impl BytesMut>,
    corner: Corner,
    square: Square,
    color: Color,
) -> Option<u32> {
    // The usual boards that fit the window get code of their own, with no test of a side in it.
    match (grid.shape().rows(), grid.shape().cols()) {
        (6, 6) => play_sized(simd, grid, (6, 6), (0, 0), square, color),
        (8, 8) => play_sized(simd, grid, (8, 8), (0, 0), square, color),
        size => play_sized(simd, grid, size, corner, square, color),
    }
}

#[inline(always)]
fn play_sized(
    simd: impl Simd,
    grid: &mut Grid<impl BytesMut>,
    (rows, cols): (usize, usize),
    corner: Corner,
    square: Square,
    color: Color,
) -> Option<u32> {
    let (mut cells, flips) = read(simd, grid, (rows, cols), corner, square, color)?;
    let (top, left) = (usize::from(corner.0), usize::from(corner.1));
    if flips.is_empty() {
        return Some(0);
    }
    simd.paint(&mut cells, flips | square.bit(), color.letter());
    for (number, &cells) in cells.as_chunks::<8>().0.iter().enumerate().take(rows) {
        let row = grid.row_mut(top + number);
        if cols >= 8 {
            *row.get_mut(left..)?.first_chunk_mut()? = cells;
        } else {
            let word = u64::from_le_bytes(cells);
            *row.first_chunk_mut()? = (word as u32).to_le_bytes();
            *row.get_mut(..cols)?.last_chunk_mut()? =
                ((word >> last_four(cols)) as u32).to_le_bytes();
        }
    }
    Some(flips.len())
}

/// The row and column of the window's first cell.
type Corner = (u16, u16);

/// The window of a move on a free cell, and the move's square in it. The move has at least three
/// cells of the window on each side where the grid goes on.
#[inline(always)]
fn place(grid: &Grid<impl Bytes>, (row, col): (i32, i32)) -> Option<(Corner, Square)> {
    grid.cell((row, col)).filter(|&cell| cell == FREE)?;
    let start = |at: i32, side: usize| (at - 3).min(side as i32 - 8).max(0);
    let (top, left) = (start(row, grid.shape().rows()), start(col, grid.shape().cols()));
    Some(((top as u16, left as u16), Square::wrapping(((row - top) * 8 + col - left) as u8)))
}

/// The window's cells, with free ones where the grid has none, and what the move flips.
#[inline(always)]
fn read(
    simd: impl Simd,
    grid: &Grid<impl Bytes>,
    (rows, cols): (usize, usize),
    corner: Corner,
    square: Square,
    color: Color,
) -> Option<(Board, Bitboard)> {
    let (top, left) = (usize::from(corner.0), usize::from(corner.1));
    // The rows go together in registers: a board that was stored in pieces is slow to load.
    let mut words = [FREE_ROW; 8];
    for (number, word) in words.iter_mut().enumerate() {
        if number < rows {
            let row = grid.checked_row(top + number)?;
            *word = match cols {
                ..8 => padded(row.get(..cols)?)?,
                _ => u64::from_le_bytes(*row.get(left..)?.first_chunk()?),
            };
        }
    }
    let cells = *words.map(u64::to_le_bytes).as_flattened().first_chunk()?;
    let discs = Discs::read(simd, &cells, color).ok()?;
    let flips = discs.flipped(simd, square);

    if rows > 8 || cols > 8 {
        let side = |goes_on, cells| Bitboard(cells).only_if(goes_on);
        let across = side(top > 0, 0xff) | side(top + 8 < rows, 0xff << 56);
        let down = side(left > 0, LEFT_COLUMN) | side(left + 8 < cols, LEFT_COLUMN << 7);
        // A run that leaves the window would flip if its last disc there were the player's.
        let closed = discs.after(discs.opponent & (across | down)).passed();
        if closed.flipped(simd, square) != flips {
            return None;
        }
    }
    Some((cells, flips))
}

const FREE_ROW: u64 = u64::from_ne_bytes([FREE; 8]);
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

/// A row of 4 to 7 cells, which its first four and its last four cover, and then free cells.
#[inline(always)]
fn padded(row: &[u8]) -> Option<u64> {
    let first = u64::from(u32::from_le_bytes(*row.first_chunk()?));
    let last = u64::from(u32::from_le_bytes(*row.last_chunk()?));
    Some(first | last << last_four(row.len()) | FREE_ROW << (row.len() % 8 * 8))
}

/// The bit at which the last four cells of such a row start.
#[inline(always)]
fn last_four(cols: usize) -> usize {
    cols % 4 * 8
}
