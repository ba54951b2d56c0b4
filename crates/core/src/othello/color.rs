//! The two sides.

use crate::board::{Error, FREE, Result, require};
use core::hint::select_unpredictable;

/// The color of a disc, or of the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Color {
    /// `B`, who moves first.
    Black = b'B',
    /// `W`.
    White = b'W',
}

impl Color {
    /// The color of the letter `B` or `W`.
    ///
    /// ```
    /// # use boardray_core::{othello::{Color}};
    /// assert_eq!(Color::from_letter(b'W'), Ok(Color::White));
    /// ```
    ///
    /// # Errors
    /// [`Error::Color`] for any other byte.
    #[inline(always)]
    pub fn from_letter(letter: u8) -> Result<Self> {
        // A branch on each letter would be mispredicted half the time.
        let color = select_unpredictable(letter & 1 == 0, Self::Black, Self::White);
        require(color.letter() == letter, Error::Color)?;
        Ok(color)
    }

    /// `B` or `W`.
    ///
    /// ```
    /// # use boardray_core::{othello::{Color}};
    /// assert_eq!(Color::Black.letter(), b'B');
    /// ```
    #[inline(always)]
    pub const fn letter(self) -> u8 {
        self as u8
    }

    /// The other color.
    ///
    /// ```
    /// # use boardray_core::{othello::{Color}};
    /// assert_eq!(Color::Black.opponent(), Color::White);
    /// ```
    #[inline(always)]
    pub fn opponent(self) -> Self {
        select_unpredictable(self == Self::Black, Self::White, Self::Black)
    }

    /// Reads whose turn it is, where `.` stands for nobody's.
    #[inline(always)]
    #[doc(hidden)]
    pub fn from_turn_letter(letter: u8) -> Result<Option<Self>> {
        if letter == FREE { Ok(None) } else { Self::from_letter(letter).map(Some) }
    }

    /// Writes whose turn it is, with `.` for nobody's.
    #[inline(always)]
    #[doc(hidden)]
    pub fn turn_letter(turn: Option<Self>) -> u8 {
        turn.map_or(FREE, Self::letter)
    }
}
