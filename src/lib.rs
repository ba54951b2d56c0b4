//! Rule questions about straight lines on a game board, answered from the board's characters.
//!
//! ```
//! use boardray::othello::{self, Color};
//! use boardray::{Square, chess};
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
//! # Ok::<(), boardray::Error>(())
//! ```
//!
//! Nothing here allocates or panics. The same functions are exported to C; `include/boardray.h`
//! is their manual.

#![cfg_attr(all(feature = "standalone", panic = "abort"), no_std)]

#[allow(unsafe_code)]
mod ffi;
#[allow(unsafe_code)]
mod simd;

#[forbid(unsafe_code)]
mod board;
#[forbid(unsafe_code)]
pub mod chess;
#[forbid(unsafe_code)]
pub mod othello;
#[forbid(unsafe_code)]
pub mod text;

#[cfg(all(test, feature = "harness"))]
#[allow(unsafe_code)]
#[path = "../c_tests/runner.rs"]
mod c_tests;

pub use board::{
    BatchError, Bitboard, Board, Bytes, BytesMut, Direction, Error, FREE, Grid, Shape, Slot, Square,
};

/// The name of the code that runs on this CPU: `avx2`, `sse2`, `neon` or `portable`.
pub fn backend() -> &'static str {
    simd::Backend::chosen().name().to_str().unwrap_or_default()
}
