//! The rules of Othello.
//!
//! Cells are `.`, `B` and `W`. A move on a free cell is legal if, in at least one direction, it
//! is followed at once by one or more opposing discs and then by a disc of the mover: a *good
//! line*. Every function checks the cells that it is given.

mod batch;
pub mod bits;
mod color;
#[allow(missing_docs)]
pub(crate) mod discs;
mod game;
pub mod grid;
pub(crate) mod line;
mod perft;
mod position;
mod verdict;

pub use batch::{check_move_batch, check_moves, legal_moves_batch, play_batch};
pub use color::Color;
pub(crate) use discs::Discs;
pub use game::{START, Score, from_bits, next_turn, play, score, to_bits, undo};
pub use line::{Explanation, Line, explain_move};
pub use perft::{MAX_PERFT_DEPTH, perft};
pub use position::Position;
pub use verdict::Verdict;

#[cfg(doc)]
use crate::board::Error;
use crate::board::{Bitboard, Board, Result, Square};
use crate::simd::dispatch;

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
    dispatch!(|simd, board, square, color| {
        Ok(Discs::read(simd, board, color)?.is_legal(simd, square))
    })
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
    dispatch!(|simd, board, color| Ok(Discs::read(simd, board, color)?.legal_moves(simd)))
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
    dispatch!(|simd, board, square, color| {
        Ok(Discs::read(simd, board, color)?.flips(simd, square))
    })
}
