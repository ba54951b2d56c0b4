//! The two sides.

use crate::board::{Error, FREE, Result, require};

/// The color of a disc, or of the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// `B`, who moves first.
    Black,
    /// `W`.
    White,
}

impl Color {
    /// The color of the letter `B` or `W`.
    #[inline(always)]
    pub fn from_letter(letter: u8) -> Result<Self> {
        // A branch on each letter would be mispredicted half the time. `B` is even and `W` odd.
        let color = if letter.is_multiple_of(2) { Self::Black } else { Self::White };
        require(color.letter() == letter, Error::Color)?;
        Ok(color)
    }

    /// `B` or `W`.
    #[inline(always)]
    pub const fn letter(self) -> u8 {
        b'B' + self as u8 * (b'W' - b'B')
    }

    /// The other color.
    #[inline(always)]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// Reads whose turn it is, where `.` stands for nobody's.
    #[inline(always)]
    pub(crate) fn from_turn_letter(letter: u8) -> Result<Option<Self>> {
        if letter == FREE { Ok(None) } else { Self::from_letter(letter).map(Some) }
    }

    /// Writes whose turn it is, with `.` for nobody's.
    #[inline(always)]
    pub(crate) fn turn_letter(turn: Option<Self>) -> u8 {
        turn.map_or(FREE, Self::letter)
    }
}
