//! Smaller games on an 8x8 bitboard.

use crate::board::{Bitboard, Error, Result, Square, require};

/// The board of a 4x4, 6x6 or 8x8 game. A smaller one is the middle of the 8x8 board, so all three
/// start with the discs of [`Position::START`](super::Position::START), and have the same
/// symmetries and canonical form. Its own *cells* are numbered `row * side + col`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// 4x4: c3 to f6.
    Four = 4,
    /// 6x6: b2 to g7.
    Six = 6,
    /// The whole board.
    Eight = 8,
}

impl Size {
    /// The size with this many rows and columns.
    ///
    /// ```
    /// # use boardray_core::othello::Size;
    /// assert_eq!(Size::new(6), Ok(Size::Six));
    /// ```
    ///
    /// # Errors
    /// [`Error::Size`] unless that is 4, 6 or 8.
    pub const fn new(side: i32) -> Result<Self> {
        match side {
            4 => Ok(Self::Four),
            6 => Ok(Self::Six),
            8 => Ok(Self::Eight),
            _ => Err(Error::Size),
        }
    }

    /// The number of rows, and of columns.
    ///
    /// ```
    /// assert_eq!(boardray_core::othello::Size::Six.side(), 6);
    /// ```
    #[inline(always)]
    pub const fn side(self) -> usize {
        self as usize
    }

    /// The number of rows above the game, and of columns to its left.
    #[inline(always)]
    pub(super) const fn margin(self) -> usize {
        (8 - self.side()) / 2
    }

    /// The squares that the game is played on.
    ///
    /// ```
    /// assert_eq!(boardray_core::othello::Size::Six.squares().len(), 36);
    /// ```
    #[inline(always)]
    pub const fn squares(self) -> Bitboard {
        Bitboard(match self {
            Self::Four => 0x0000_3c3c_3c3c_0000,
            Self::Six => 0x007e_7e7e_7e7e_7e00,
            Self::Eight => !0,
        })
    }

    /// The square of a cell.
    ///
    /// ```
    /// # use boardray_core::othello::Size;
    /// assert_eq!(Size::Six.square(7), "c3".parse());
    /// assert!(Size::Six.square(36).is_err());
    /// ```
    ///
    /// # Errors
    /// [`Error::OffBoard`] if the game has no such cell.
    #[inline]
    pub fn square(self, cell: usize) -> Result<Square> {
        require(cell < self.side() * self.side(), Error::OffBoard)?;
        let row = match self {
            Self::Four => cell / 4,
            Self::Six => cell / 6,
            Self::Eight => cell / 8,
        };
        Ok(Square::wrapping((cell + row * (8 - self.side()) + self.margin() * 9) as u8))
    }

    /// The cell of a square.
    ///
    /// ```
    /// # use boardray_core::othello::Size;
    /// assert_eq!(Size::Six.cell("c3".parse()?), Ok(7));
    /// assert!(Size::Six.cell("a3".parse()?).is_err());
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OffBoard`] if the square is outside the game.
    #[inline]
    pub fn cell(self, square: Square) -> Result<usize> {
        require(self.squares().contains(square), Error::OffBoard)?;
        let from_corner = square.index() - self.margin() * 9;
        Ok(from_corner / 8 * self.side() + from_corner % 8)
    }
}

#[test]
fn cells_are_the_squares_of_the_game_in_order() {
    for size in [Size::Four, Size::Six, Size::Eight] {
        for (cell, square) in size.squares().enumerate() {
            assert_eq!((size.square(cell), size.cell(square)), (Ok(square), Ok(cell)));
        }
    }
}
