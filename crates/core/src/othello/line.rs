//! The rule cell by cell, on a board of any shape, with the reason for each answer.

use super::{Color, Verdict};
use crate::board::{Bitboard, Board, Direction, Error, FREE, Result, Square};

/// What lies in one direction from a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The direction.
    pub direction: Direction,
    /// Whether the line is good, or what spoils it.
    pub verdict: Verdict,
    /// The number of opposing discs that follow the move without a gap.
    pub length: i32,
    /// The row and column of the last cell that was looked at: a good line's far end.
    pub end: (i32, i32),
}

/// The line in each direction from a move. `cell` gives `None` off the board.
#[doc(hidden)]
pub fn lines(
    cell: impl Fn((i32, i32)) -> Option<u8>,
    start: (i32, i32),
    color: Color,
) -> Result<[Line; 8]> {
    let mut lines = Direction::ALL.map(|direction| Line {
        direction,
        verdict: Verdict::Occupied,
        length: 0,
        end: start,
    });
    match cell(start) {
        None => return Err(Error::OffBoard),
        Some(b'B' | b'W') => return Ok(lines),
        Some(FREE) => {}
        Some(_) => return Err(Error::Cell),
    }
    for line in &mut lines {
        let mut next = line.direction.advance(start, 1);
        while cell(next) == Some(color.opponent().letter()) {
            line.length += 1;
            line.end = next;
            next = line.direction.advance(next, 1);
        }
        let stop = cell(next);
        if stop.is_some() {
            line.end = next;
        }
        line.verdict = match (line.length, stop) {
            (0, None) => Verdict::EdgeFirst,
            (_, None) => Verdict::RunToEdge,
            (0, Some(FREE)) => Verdict::FreeFirst,
            (_, Some(FREE)) => Verdict::RunToFree,
            (_, Some(other)) if other != color.letter() => return Err(Error::Cell),
            (0, Some(_)) => Verdict::OwnFirst,
            (_, Some(_)) => Verdict::Good,
        };
    }
    Ok(lines)
}

/// A move is legal if it has a good line.
pub fn is_legal(lines: &[Line; 8]) -> bool {
    lines.iter().any(|line| line.verdict == Verdict::Good)
}

/// Why a move is legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The discs that the move flips; none if it is not legal.
    pub flips: Bitboard,
    /// The eight directions, clockwise from up.
    pub lines: [Line; 8],
}

/// The verdict on each direction from a move.
///
/// ```
/// # use boardray_core::{Square, othello::{self, Color, START, Verdict}};
/// let why = othello::explain_move(&START, Square::new(2, 3)?, Color::Black)?;
/// let down = why.lines[4];
/// assert_eq!((down.verdict, down.length, down.end), (Verdict::Good, 1, (4, 3)));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn explain_move(board: &Board, square: Square, color: Color) -> Result<Explanation> {
    let cell = |(row, col)| Square::new(row, col).ok().map(|square| board[square.index()]);
    Ok(Explanation {
        flips: super::flips(board, square, color)?,
        lines: lines(cell, (square.row(), square.col()), color)?,
    })
}
