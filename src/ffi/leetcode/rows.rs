//! Boards as LeetCode passes them
//!
//! The functions of LeetCode 1958 and 999; boardray_leetcode.h has them under LeetCode's names.
//! board holds boardSize rows, and row i has boardColSize[i] cells. Any size will do, and so will
//! rows of unequal length, where a missing cell is off the board. Nothing is written to. They
//! return the answer and no status: to learn why input is invalid, use the functions above.

use crate::ffi::pointers::{self as c, items};
use crate::internal::{
    Simd, check_move_with, dispatch, is_legal, lines, require, rook_captures_in_rows,
    rook_captures_with,
};
use crate::{Board, Error, Result, Square};
use core::ffi::{c_char, c_int};
use core::sync::atomic::{Ordering, compiler_fence};

/// Rows as LeetCode passes them, each in an allocation of its own.
#[derive(Clone, Copy)]
struct Rows {
    starts: *const *const c_char,
    lengths: *const c_int,
    count: c_int,
}

impl Rows {
    #[inline(always)]
    fn new(board: *mut *mut c_char, count: c_int, lengths: *mut c_int) -> Self {
        Self { starts: board.cast_const().cast(), lengths, count }
    }

    /// A copy of the cells, if these are eight rows of eight.
    #[inline(always)]
    unsafe fn as_board(self) -> Option<Board> {
        if self.count != 8 || self.starts.is_null() || self.lengths.is_null() {
            return None;
        }
        // SAFETY: it is not NULL, and has a length for each of the eight rows.
        if unsafe { self.lengths.cast::<[c_int; 8]>().read_unaligned() } != [8; 8] {
            return None;
        }
        // One test of all eight pointers is a few vector instructions, and not eight branches.
        // SAFETY: likewise. These numbers are only compared, and never become pointers again.
        let addresses = unsafe { self.starts.cast::<[usize; 8]>().read_unaligned() };
        if addresses.iter().fold(false, |any, &address| any | (address == 0)) {
            return None;
        }
        // Reading them again is faster than taking them out of the vector.
        compiler_fence(Ordering::SeqCst);
        let mut board = [0; 64];
        for (index, row) in board.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            // SAFETY: each of the eight rows is not NULL, and has eight cells.
            *row = unsafe { *self.starts.add(index).read_unaligned().cast::<[u8; 8]>() };
        }
        Some(board)
    }

    /// Neither list may be NULL, nor the count negative.
    unsafe fn try_row<'a>(self, row: usize) -> Result<&'a [u8]> {
        require(row < self.count as usize, Error::OffBoard)?;
        // SAFETY: each list has an item for this row.
        match usize::try_from(unsafe { self.lengths.add(row).read_unaligned() }) {
            Ok(0) => Ok(&[]),
            // SAFETY: likewise, and by the contract the row has that many cells.
            Ok(length) => unsafe { items(self.starts.add(row).read_unaligned(), length) },
            Err(_) => Err(Error::GridSize),
        }
    }

    /// Checks the sizes and pointers, and gives each row's cells; none for a row that is not there.
    unsafe fn checked<'a>(self) -> Result<impl Fn(usize) -> &'a [u8]> {
        require(!self.starts.is_null() && !self.lengths.is_null(), Error::Null)?;
        require(self.count > 0, Error::GridSize)?;
        // SAFETY: the lists and the count have just been checked.
        (0..self.count as usize).try_for_each(|row| unsafe { self.try_row(row) }.map(drop))?;
        // SAFETY: likewise.
        Ok(move |row| unsafe { self.try_row(row) }.unwrap_or_default())
    }
}

/// Whether color, 'B' or 'W', may play at (rMove, cMove) on an Othello board of '.', 'B' and 'W':
/// the cell is free and, in at least one of the eight directions, is followed at once by one or
/// more opposing discs and then by a disc of color. Gives false for invalid input. On a board that
/// is not 8x8, only the cells that are read are checked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_leetcode_check_move(
    board: *mut *mut c_char,
    boardSize: c_int,
    boardColSize: *mut c_int,
    rMove: c_int,
    cMove: c_int,
    color: c_char,
) -> bool {
    // SAFETY: the contract in pointers.rs.
    unsafe { check_move(board, boardSize, boardColSize, rMove, cMove, color) }
}

/// The body of both exports, so that neither name pays for a call to the other.
#[inline(always)]
pub(super) unsafe fn check_move(
    board: *mut *mut c_char,
    count: c_int,
    lengths: *mut c_int,
    row: c_int,
    col: c_int,
    color: c_char,
) -> bool {
    // SAFETY: the contract in pointers.rs.
    unsafe { dispatch!(check_move_on(board, count, lengths, row, col, color)) }
}

#[inline(always)]
unsafe fn check_move_on(
    simd: impl Simd,
    board: *mut *mut c_char,
    boardSize: c_int,
    boardColSize: *mut c_int,
    rMove: c_int,
    cMove: c_int,
    color: c_char,
) -> bool {
    // SAFETY: the contract in pointers.rs.
    let Some(cells) = (unsafe { Rows::new(board, boardSize, boardColSize).as_board() }) else {
        // SAFETY: the contract in pointers.rs.
        return unsafe { check_move_in_rows(board, boardSize, boardColSize, rMove, cMove, color) };
    };
    let Ok(square) = Square::new(rMove, cMove) else { return false };
    let Ok(color) = c::color(color) else { return false };
    check_move_with(simd, &cells, square, color).unwrap_or(false)
}

#[inline(never)]
unsafe fn check_move_in_rows(
    board: *mut *mut c_char,
    count: c_int,
    lengths: *mut c_int,
    row: c_int,
    col: c_int,
    color: c_char,
) -> bool {
    // SAFETY: the contract in pointers.rs.
    let lines = unsafe { Rows::new(board, count, lengths).checked() }.and_then(|cells| {
        let cell = |(row, col)| cells(row as usize).get(col as usize).copied();
        lines(cell, (row, col), c::color(color)?)
    });
    lines.is_ok_and(|lines| is_legal(&lines))
}

/// The number of straight directions, 0 to 4, in which the first piece that the rook meets is a
/// pawn. The cells must be '.', 'p', 'B' and exactly one 'R'. Gives -1 for invalid input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_leetcode_rook_captures(
    board: *mut *mut c_char,
    boardSize: c_int,
    boardColSize: *mut c_int,
) -> c_int {
    // SAFETY: the contract in pointers.rs.
    unsafe { rook_captures(board, boardSize, boardColSize) }
}

/// As [`check_move`].
#[inline(always)]
pub(super) unsafe fn rook_captures(
    board: *mut *mut c_char,
    count: c_int,
    lengths: *mut c_int,
) -> c_int {
    // SAFETY: the contract in pointers.rs.
    unsafe { dispatch!(rook_captures_on(board, count, lengths)) }
}

#[inline(always)]
unsafe fn rook_captures_on(
    simd: impl Simd,
    board: *mut *mut c_char,
    boardSize: c_int,
    boardColSize: *mut c_int,
) -> c_int {
    // SAFETY: the contract in pointers.rs.
    match unsafe { Rows::new(board, boardSize, boardColSize).as_board() } {
        Some(cells) => rook_captures_with(simd, &cells).map_or(-1, c_int::from),
        // SAFETY: the contract in pointers.rs.
        None => unsafe { count_in_rows(board, boardSize, boardColSize) },
    }
}

#[inline(never)]
unsafe fn count_in_rows(board: *mut *mut c_char, count: c_int, lengths: *mut c_int) -> c_int {
    // SAFETY: the contract in pointers.rs.
    let cells = unsafe { Rows::new(board, count, lengths).checked() };
    cells.and_then(|cells| rook_captures_in_rows(count as usize, cells)).map_or(-1, c_int::from)
}
