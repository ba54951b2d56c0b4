//! The vocabulary that both games share.

mod batch;
mod bitboard;
mod error;
mod grid;
mod mask;
pub(crate) mod names;
pub(crate) mod random;
pub(crate) mod rays;
mod square;
mod symmetry;

pub use batch::{BatchError, Slot};
pub(crate) use batch::{SHORT, leading_squares, length_or, same_lengths};
pub use bitboard::Bitboard;
pub(crate) use bitboard::draw_rows;
pub use error::Error;
pub use grid::{Bytes, BytesMut, Grid, Shape};
pub use mask::Mask;
pub(crate) use names::listed;
pub use random::{NO_SQUARE, random_square_batch};
pub use square::{Direction, Square};
pub use symmetry::Symmetry;

/// An 8x8 board: one character for each [`Square`], row by row from the top.
pub type Board = [u8; 64];

/// The character of a free cell, in both games.
pub const FREE: u8 = b'.';

/// The outcome of a call that may be refused.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// Fails with `error` unless `holds`.
#[doc(hidden)]
#[inline(always)]
pub fn require(holds: bool, error: Error) -> Result<()> {
    or_fail(holds.then_some(()), error)
}

/// As [`Option::ok_or`], and tells the optimiser to lay the failure out of the way.
#[doc(hidden)]
#[inline(always)]
pub fn or_fail<T>(value: Option<T>, error: Error) -> Result<T> {
    match value {
        Some(value) => Ok(value),
        None => refuse(error),
    }
}

#[inline(always)]
const fn refuse<T>(error: Error) -> Result<T> {
    #[cold]
    const fn rarely() {}

    rarely();
    Err(error)
}
