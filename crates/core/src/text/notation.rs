//! How each game writes its cells and squares.

use crate::board::{Board, Result, Square};
use crate::{chess, othello};

/// The game whose notation a text is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Row 1 is at the top, so square 0 is a1.
    Othello,
    /// Rank 8 is at the top, so square 0 is a8.
    Chess,
}

impl Notation {
    /// The characters that stand for cells, for messages.
    pub(super) fn spelling(self) -> &'static str {
        match self {
            Self::Othello => "use B, X or * for Black, W or O for White, . or - for free",
            Self::Chess => "use PNBRQK for White, pnbrqk for Black, . for free",
        }
    }

    /// The digit that names a row.
    pub(super) fn row_digit(self, row: usize) -> u8 {
        match self {
            Self::Othello => b'1' + (row % 8) as u8,
            Self::Chess => b'8' - (row % 8) as u8,
        }
    }

    pub(super) fn square_name(self, square: Square) -> [u8; 2] {
        [b'a' + square.col() as u8, self.row_digit(square.row() as usize)]
    }

    /// Checks that every cell of a board is one of this game's.
    pub(super) fn check(self, board: &Board) -> Result<()> {
        match self {
            Self::Othello => othello::to_bits(board).map(drop),
            Self::Chess => chess::to_bits(board).map(drop),
        }
    }
}
