//! Squares, and the directions that lead from one to the next.

use super::{Bitboard, Error, Result, require};

/// A square of an 8x8 board. Its number is `row * 8 + col`, and row 0 is the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// The square at `row` and `col`, each from 0 to 7.
    #[inline(always)]
    pub fn new(row: i32, col: i32) -> Result<Self> {
        require((0..8).contains(&(row | col)), Error::OffBoard)?;
        Ok(Self((row * 8 + col) as u8))
    }

    /// The square with this number, from 0 to 63.
    #[inline(always)]
    pub fn from_number(number: i32) -> Result<Self> {
        require((0..64).contains(&number), Error::OffBoard)?;
        Ok(Self(number as u8))
    }

    /// The square's number, which is also its index in a [`Board`](super::Board).
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but lets the compiler drop bounds checks.
        self.0 as usize % 64
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> i32 {
        self.index() as i32 / 8
    }

    /// The column, from 0 at the left.
    pub const fn col(self) -> i32 {
        self.index() as i32 % 8
    }

    /// The set of this square alone.
    #[inline(always)]
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }
}

/// One step along a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Direction {
    /// What the step adds to the row.
    pub row_step: i32,
    /// What the step adds to the column.
    pub col_step: i32,
}

impl Direction {
    /// The eight directions, clockwise from up.
    pub const ALL: [Self; 8] = [
        Self::new(-1, 0),
        Self::new(-1, 1),
        Self::new(0, 1),
        Self::new(1, 1),
        Self::new(1, 0),
        Self::new(1, -1),
        Self::new(0, -1),
        Self::new(-1, -1),
    ];

    pub(crate) const fn new(row_step: i32, col_step: i32) -> Self {
        Self { row_step, col_step }
    }

    /// The row and column that lie `steps` steps from `from`.
    pub const fn advance(self, from: (i32, i32), steps: i32) -> (i32, i32) {
        (
            from.0.wrapping_add(self.row_step.wrapping_mul(steps)),
            from.1.wrapping_add(self.col_step.wrapping_mul(steps)),
        )
    }
}
