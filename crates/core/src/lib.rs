//! Rule questions about straight lines on a game board, answered from the board's characters.
//!
//! ```
//! use boardray_core::othello::{self, Color};
//! use boardray_core::{Square, chess};
//!
//! assert!(othello::check_move(&othello::START, Square::new(2, 3)?, Color::Black)?);
//!
//! let board = b"\
//!     ........\
//!     ...p....\
//!     ...R...p\
//!     ........\
//!     ........\
//!     ...p....\
//!     ........\
//!     ........";
//! assert_eq!(chess::rook_captures(board)?, 3);
//! # Ok::<(), boardray_core::Error>(())
//! ```
//!
//! Nothing here allocates or panics, and nothing is exported to C: that is the `boardray` crate.

#![cfg_attr(not(test), no_std)]
#![warn(clippy::missing_errors_doc)]

#[allow(unsafe_code, missing_docs)]
mod simd;

#[forbid(unsafe_code)]
mod board;
#[forbid(unsafe_code)]
pub mod chess;
#[forbid(unsafe_code)]
pub mod othello;
#[forbid(unsafe_code)]
pub mod text;
#[forbid(unsafe_code)]
mod transform;

pub use board::{
    BatchError, Bitboard, Board, Bytes, BytesMut, Direction, Error, FREE, Grid, Mask, NO_SQUARE,
    Result, Shape, Slot, Square, Symmetry, random_square_batch,
};

/// The name of the code that runs on this CPU: `avx512`, `avx2`, `sse2`, `neon`, `simd128` or
/// `portable`. A later release may add names.
///
/// ```
/// assert!(!boardray_core::backend().is_empty());
/// ```
pub fn backend() -> &'static str {
    simd::Backend::chosen().name().to_str().unwrap_or_default()
}

/// For boardray's own interfaces, which dispatch a whole call, checks included. Any release may
/// change this module, and whatever else is hidden from the documentation.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::{or_fail, require};
    pub use crate::chess::attacks::captures_with;
    pub use crate::chess::rook::{rook_captures_in_rows, rook_captures_with};
    pub use crate::dispatch;
    pub use crate::othello::line::{is_legal, lines};
    pub use crate::othello::moves::{check_move_with, flips_with, legal_moves_with};
    pub use crate::simd::{Backend, Simd, run};
}
