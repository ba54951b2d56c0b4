//! Squares, and the directions that lead from one to the next.

use super::{Bitboard, Error, Result, refuse};
use core::ffi::CStr;

/// A square of an 8x8 board. Its number is `row * 8 + col`, and row 0 is the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// All squares, in the order of their numbers.
    pub const ALL: [Self; 64] = {
        let (mut all, mut number) = ([Self(0); 64], 0);
        while number < 64 {
            all[number as usize] = Self(number);
            number += 1;
        }
        all
    };

    /// The square at a row and column that are known when compiling. One that is off the board
    /// does not compile.
    ///
    /// ```
    /// # use boardray_core::Square;
    /// const CORNER: Square = Square::at::<7, 7>();
    /// assert_eq!(CORNER.index(), 63);
    /// ```
    ///
    /// ```compile_fail,E0080
    /// const BEYOND: boardray_core::Square = boardray_core::Square::at::<0, 8>();
    /// ```
    pub const fn at<const ROW: u8, const COL: u8>() -> Self {
        const { assert!(ROW < 8 && COL < 8, "the square is off the board") };
        Self(ROW * 8 + COL)
    }

    /// The square at `row` and `col`, each from 0 to 7.
    ///
    /// ```
    /// # use boardray_core::{Square, Error};
    /// assert_eq!(Square::new(2, 3)?.index(), 19);
    /// assert_eq!(Square::new(2, 8), Err(Error::OffBoard));
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OffBoard`] for any other row or column.
    #[inline(always)]
    pub const fn new(row: i32, col: i32) -> Result<Self> {
        match row | col {
            0..8 => Ok(Self((row * 8 + col) as u8)),
            _ => refuse(Error::OffBoard),
        }
    }

    /// The square with this number, from 0 to 63.
    ///
    /// ```
    /// # use boardray_core::Square;
    /// assert_eq!(Square::from_number(19), Square::new(2, 3));
    /// ```
    ///
    /// # Errors
    /// [`Error::OffBoard`] for any other number.
    #[inline(always)]
    pub const fn from_number(number: i32) -> Result<Self> {
        match number {
            0..64 => Ok(Self(number as u8)),
            _ => refuse(Error::OffBoard),
        }
    }

    /// The square of a number's low six bits.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn wrapping(number: u8) -> Self {
        Self(number % 64)
    }

    /// The square's number, which is also its index in a [`Board`](super::Board).
    ///
    /// ```
    /// # use boardray_core::{Square, othello::{START}};
    /// assert_eq!(START[Square::new(3, 3)?.index()], b'W');
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but lets the compiler drop bounds checks.
        self.0 as usize % 64
    }

    /// The row, from 0 at the top.
    ///
    /// ```
    /// # use boardray_core::Square;
    /// assert_eq!(Square::from_number(19)?.row(), 2);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    pub const fn row(self) -> i32 {
        self.index() as i32 / 8
    }

    /// The column, from 0 at the left.
    ///
    /// ```
    /// # use boardray_core::Square;
    /// assert_eq!(Square::from_number(19)?.col(), 3);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    pub const fn col(self) -> i32 {
        self.index() as i32 % 8
    }

    /// The set of this square alone.
    ///
    /// ```
    /// # use boardray_core::{Square, Bitboard};
    /// assert_eq!(Square::new(1, 0)?.bit(), Bitboard(0x100));
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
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

    /// `up`, `up-right`, `right` and so on; empty for a step that goes nowhere.
    ///
    /// ```
    /// assert_eq!(boardray_core::Direction::ALL[5].name(), "down-left");
    /// ```
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    #[doc(hidden)]
    pub const fn c_name(self) -> &'static CStr {
        match (self.row_step, self.col_step) {
            (..0, 0) => c"up",
            (..0, 1..) => c"up-right",
            (0, 1..) => c"right",
            (1.., 1..) => c"down-right",
            (1.., 0) => c"down",
            (1.., ..0) => c"down-left",
            (0, ..0) => c"left",
            (..0, ..0) => c"up-left",
            (0, 0) => c"",
        }
    }

    /// The row and column that lie `steps` steps from `from`.
    ///
    /// ```
    /// # use boardray_core::Direction;
    /// let up_right = Direction::ALL[1];
    /// assert_eq!(up_right.advance((4, 3), 2), (2, 5));
    /// ```
    pub const fn advance(self, from: (i32, i32), steps: i32) -> (i32, i32) {
        (
            from.0.wrapping_add(self.row_step.wrapping_mul(steps)),
            from.1.wrapping_add(self.col_step.wrapping_mul(steps)),
        )
    }
}
