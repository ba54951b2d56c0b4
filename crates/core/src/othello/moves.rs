//! Questions about the moves on one 8x8 board.

use super::Color;
use super::discs::{CELLS, Discs};
use crate::board::rays::{NEAREST, RAYS_AS_ROWS};
use crate::board::{Bitboard, Board, Error, Result, Square, require};
use crate::simd::{LETTER_BIT, Simd, dispatch};

/// Whether `color` may play on `square`. An occupied square is not legal, and not an error.
///
/// ```
/// # use boardray_core::{Square, othello::{Color, check_move}};
/// let board = b"\
///     ...B....\
///     ...W....\
///     ...W....\
///     ...W....\
///     WBB.WWWB\
///     ...B....\
///     ...B....\
///     ...W....";
/// assert!(check_move(board, Square::new(4, 3)?, Color::Black)?);
/// assert!(!check_move(board, Square::new(0, 0)?, Color::Black)?);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn check_move(board: &Board, square: Square, color: Color) -> Result<bool> {
    dispatch!(check_move_with(board, square, color))
}

/// [`check_move`] on a given backend.
#[doc(hidden)]
#[inline(always)]
pub fn check_move_with<S: Simd>(
    simd: S,
    board: &Board,
    square: Square,
    color: Color,
) -> Result<bool> {
    if !S::PERMUTES {
        return Ok(Discs::read(simd, board, color)?.is_legal(simd, square));
    }
    require(simd.all_in(board, &CELLS), Error::Cell)?;
    let rays = simd.permute(board, &RAYS_AS_ROWS[square.index()].0);
    let own = simd.find(&rays, color.letter()).0;
    let discs = simd.find_bit::<LETTER_BIT>(&rays).0;
    let closers = (discs ^ own).wrapping_add(NEAREST) & own & !NEAREST;
    // The last cell of each row is the move's own.
    Ok((closers != 0) & (discs >> 63 == 0))
}

/// Every square on which `color` may play.
///
/// ```
/// # use boardray_core::{othello::{self, Color, START}};
/// let moves = othello::legal_moves(&START, Color::Black)?;
/// assert!(moves.map(|square| square.to_string()).eq(["d3", "c4", "f5", "e6"]));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn legal_moves(board: &Board, color: Color) -> Result<Bitboard> {
    dispatch!(legal_moves_with(board, color))
}

/// [`legal_moves`] on a given backend.
#[doc(hidden)]
#[inline(always)]
pub fn legal_moves_with(simd: impl Simd, board: &Board, color: Color) -> Result<Bitboard> {
    Ok(Discs::read(simd, board, color)?.legal_moves(simd))
}

/// The discs that a move would flip; none if it is not legal.
///
/// ```
/// # use boardray_core::{Square, othello::{self, Color, START}};
/// let flips = othello::flips(&START, Square::new(2, 3)?, Color::Black)?;
/// assert_eq!(flips, Square::new(3, 3)?.bit());
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn flips(board: &Board, square: Square, color: Color) -> Result<Bitboard> {
    dispatch!(flips_with(board, square, color))
}

/// [`flips`] on a given backend.
#[doc(hidden)]
#[inline(always)]
pub fn flips_with(
    simd: impl Simd,
    board: &Board,
    square: Square,
    color: Color,
) -> Result<Bitboard> {
    Ok(Discs::read(simd, board, color)?.flips(simd, square))
}
