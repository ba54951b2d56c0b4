//! A whole game on an 8x8 board.

use super::{Color, Discs, Position};
use crate::board::{Bitboard, Board, Error, FREE, Result, Square, require};
use crate::simd::{Simd, dispatch};
use core::cmp::Ordering;

/// The board at the start of a game. Black moves first.
pub const START: Board = *b"\
    ........\
    ........\
    ........\
    ...WB...\
    ...BW...\
    ........\
    ........\
    ........";

/// The points of each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Black's points.
    pub black: u32,
    /// White's points.
    pub white: u32,
}

impl Score {
    /// The official score of a finished game, from its disc counts and its free cells.
    pub(super) fn finished(self, free: u32) -> Self {
        let (black, white) = match self.black.cmp(&self.white) {
            Ordering::Greater => (free, 0),
            Ordering::Less => (0, free),
            Ordering::Equal => (free / 2, free / 2),
        };
        Self { black: self.black + black, white: self.white + white }
    }
}

/// Plays a move, and returns the discs that it flipped. An illegal move changes nothing.
///
/// ```
/// # use boardray_core::{Error, Square, othello::{self, Color}};
/// let mut board = othello::START;
/// let d3 = Square::new(2, 3)?;
/// let flips = othello::play(&mut board, d3, Color::Black)?;
/// assert_eq!(flips.collect::<Vec<_>>(), [Square::new(3, 3)?]);
/// assert_eq!(othello::play(&mut board, d3, Color::White), Err(Error::Occupied));
///
/// othello::undo(&mut board, d3, flips)?;
/// assert_eq!(board, othello::START);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// [`Error::Occupied`] or [`Error::NoFlips`] if the move is not legal, and [`Error::Cell`] if a
/// cell is not `.`, `B` or `W`.
pub fn play(board: &mut Board, square: Square, color: Color) -> Result<Bitboard> {
    dispatch!(play_with(board, square, color))
}

#[inline(always)]
fn play_with(simd: impl Simd, board: &mut Board, square: Square, color: Color) -> Result<Bitboard> {
    let discs = Discs::read(simd, board, color)?;
    require(discs.free().contains(square), Error::Occupied)?;
    let flips = discs.flipped(simd, square);
    require(!flips.is_empty(), Error::NoFlips)?;
    simd.paint(board, flips | square.bit(), color.letter());
    Ok(flips)
}

/// Takes back the move on `square` that flipped `flips`. It is refused unless playing it again
/// would give exactly this board.
///
/// ```
/// # use boardray_core::{Square, othello::{self, Color, START}};
/// let (mut board, f5) = (START, Square::new(4, 5)?);
/// let flips = othello::play(&mut board, f5, Color::Black)?;
/// othello::undo(&mut board, f5, flips)?;
/// assert_eq!(board, START);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Undo`] if that move cannot have led to this board, and [`Error::Cell`] if a cell is
/// not `.`, `B` or `W`.
pub fn undo(board: &mut Board, square: Square, flips: Bitboard) -> Result<()> {
    to_bits(board)?;
    let color = Color::from_letter(board[square.index()]).or(Err(Error::Undo))?;
    let mut before = *board;
    for flipped in flips {
        before[flipped.index()] = color.opponent().letter();
    }
    before[square.index()] = FREE;
    let mut again = before;
    require(play(&mut again, square, color) == Ok(flips) && again == *board, Error::Undo)?;
    *board = before;
    Ok(())
}

/// Who moves after `last_mover`: the opponent, the same side if the opponent must pass, or
/// nobody if the game is over.
///
/// ```
/// # use boardray_core::{othello::{self, Color, START}};
/// assert_eq!(othello::next_turn(&START, Color::White)?, Some(Color::Black));
/// assert_eq!(othello::next_turn(&[b'B'; 64], Color::Black)?, None);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn next_turn(board: &Board, last_mover: Color) -> Result<Option<Color>> {
    Ok(Position::new(board, last_mover.opponent())?.turn())
}

/// The disc counts, or the official score if the game is over: the free cells go to the winner,
/// and are split in a draw.
///
/// ```
/// # use boardray_core::{othello::{self, Score}};
/// let mut board = [b'.'; 64];
/// board[0] = b'W';
/// assert_eq!(othello::score(&board)?, Score { black: 0, white: 64 });
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn score(board: &Board) -> Result<Score> {
    Ok(Position::new(board, Color::Black)?.score())
}

/// The black discs and the white discs.
///
/// ```
/// # use boardray_core::{othello::{self, START}};
/// let (black, white) = othello::to_bits(&START)?;
/// assert_eq!((black.0, white.0), (0x08_1000_0000, 0x10_0800_0000));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn to_bits(board: &Board) -> Result<(Bitboard, Bitboard)> {
    dispatch!(to_bits_with(board))
}

#[inline(always)]
fn to_bits_with(simd: impl Simd, board: &Board) -> Result<(Bitboard, Bitboard)> {
    let discs = Discs::read(simd, board, Color::Black)?;
    Ok((discs.player, discs.opponent))
}

/// The board with these discs. The two sets must not overlap.
///
/// ```
/// # use boardray_core::{Bitboard, othello};
/// let board = othello::from_bits(Bitboard(0b001), Bitboard(0b100))?;
/// assert!(board.starts_with(b"B.W."));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Overlap`] if they do.
pub fn from_bits(black: Bitboard, white: Bitboard) -> Result<Board> {
    require((black & white).is_empty(), Error::Overlap)?;
    Ok(painted(black, white))
}

pub(super) fn painted(black: Bitboard, white: Bitboard) -> Board {
    dispatch!(painted_with(black, white))
}

#[inline(always)]
pub(super) fn painted_with(simd: impl Simd, black: Bitboard, white: Bitboard) -> Board {
    let mut board = [FREE; 64];
    simd.paint(&mut board, black, Color::Black.letter());
    simd.paint(&mut board, white, Color::White.letter());
    board
}
