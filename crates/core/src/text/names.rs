//! `Display` and `FromStr` for squares and sides.

use super::{Notation, format_square, parse_square};
use crate::board::{Error, Result, Square};
use crate::chess::Side;
use crate::othello::Color;
use core::fmt;
use core::str::FromStr;

/// The square's name in Othello, where a1 is at the top left, or with `{:#}` its name in chess.
///
/// ```
/// let square = boardray_core::Square::at::<2, 3>();
/// assert_eq!(format!("{square} {square:#}"), "d3 d6");
/// ```
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = if f.alternate() { Notation::Chess } else { Notation::Othello };
        f.pad(&format_square(notation, *self))
    }
}

/// Reads a square's name in Othello. For chess, or for an error that says where, use [`parse_square`].
///
/// ```
/// # use boardray_core::Square;
/// assert_eq!("D3".parse(), Ok(Square::at::<2, 3>()));
/// ```
impl FromStr for Square {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        parse_square(Notation::Othello, name.as_bytes()).or(Err(Error::Syntax))
    }
}

/// `B` or `W`, or with `{:#}` `Black` or `White`.
///
/// ```
/// # use boardray_core::othello::Color;
/// assert_eq!(format!("{} {:#}", Color::Black, Color::White), "B White");
/// ```
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = if *self == Self::Black { ["B", "Black"] } else { ["W", "White"] };
        f.pad(names[usize::from(f.alternate())])
    }
}

/// Reads `B`, `W`, `Black` or `White`, in any case.
///
/// ```
/// # use boardray_core::{Error, othello::Color};
/// assert_eq!("white".parse(), Ok(Color::White));
/// assert_eq!("green".parse::<Color>(), Err(Error::Color));
/// ```
impl FromStr for Color {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        black_or_white(name, [Self::Black, Self::White]).ok_or(Error::Color)
    }
}

/// `w` or `b`, as in FEN, or with `{:#}` `White` or `Black`.
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = if *self == Self::Black { ["b", "Black"] } else { ["w", "White"] };
        f.pad(names[usize::from(f.alternate())])
    }
}

/// Reads `w`, `b`, `White` or `Black`, in any case.
impl FromStr for Side {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        black_or_white(name, [Self::Black, Self::White]).ok_or(Error::Side)
    }
}

fn black_or_white<T>(name: &str, [black, white]: [T; 2]) -> Option<T> {
    let is = |spellings: [&str; 2]| spellings.iter().any(|it| name.trim().eq_ignore_ascii_case(it));
    if is(["b", "black"]) { Some(black) } else { is(["w", "white"]).then_some(white) }
}
