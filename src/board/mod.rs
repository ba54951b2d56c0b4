//! The vocabulary that both games share.

mod batch;
mod bitboard;
mod error;
mod grid;
pub(crate) mod rays;
mod square;

pub use batch::{BatchError, Slot};
pub(crate) use batch::{by_fours, one_by_one, same_lengths};
pub use bitboard::Bitboard;
pub use error::Error;
pub use grid::{Grid, Shape};
pub use square::{Direction, Square};

/// An 8x8 board: one character for each [`Square`], row by row from the top.
pub type Board = [u8; 64];

/// The character of a free cell, in both games.
pub const FREE: u8 = b'.';

pub(crate) type Result<T, E = Error> = core::result::Result<T, E>;

/// Fails with `error` unless `holds`.
#[inline(always)]
pub(crate) const fn require(holds: bool, error: Error) -> Result<()> {
    if holds {
        Ok(())
    } else {
        cold();
        Err(error)
    }
}

/// Tells the optimiser to lay the calling branch out of the way.
#[cold]
#[inline(always)]
const fn cold() {}
