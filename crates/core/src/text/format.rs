//! The formats of files, and what a reader takes their records for.

use super::Notation;
use super::game::wthor;
use crate::board::Error;
use core::str::FromStr;

/// The format of a file. Games are written in the first three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One game a line: the start unless it is the usual one, the moves, and the result.
    Lines,
    /// PGN, with or without tags.
    Pgn,
    /// GGF.
    Ggf,
    /// The binary files of the French Othello Federation.
    Wthor,
    /// Rows of fields under a header, such as CSV.
    Table,
    /// JSON or JSON Lines, with an object for each game.
    Json,
    /// One position a line, such as OBF, FEN or EPD.
    Positions,
}

impl Format {
    /// Every format, in the order of C's numbers.
    pub const ALL: [Self; 7] =
        [Self::Lines, Self::Pgn, Self::Ggf, Self::Wthor, Self::Table, Self::Json, Self::Positions];

    /// Its name in lower case, which `parse` reads.
    pub const fn name(self) -> &'static str {
        ["lines", "pgn", "ggf", "wthor", "table", "json", "positions"][self as usize]
    }

    /// Whether a file that starts with these 16 or more bytes is WTHOR, and so is no text.
    pub fn is_binary(head: &[u8]) -> bool {
        wthor::is_header(head)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name)).ok_or(Error::Format)
    }
}

/// What a reader takes its records for.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Games,
    Positions(Notation),
    Any(Notation),
}

impl Want {
    pub(super) fn notation(self) -> Notation {
        match self {
            Self::Games => Notation::Othello,
            Self::Positions(notation) | Self::Any(notation) => notation,
        }
    }

    pub(super) fn takes_games(self) -> bool {
        matches!(self, Self::Games | Self::Any(Notation::Othello))
    }
}
