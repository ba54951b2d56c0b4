//! A game in progress, as one small value.

use super::game::painted;
use super::{Color, Discs, Playouts, Score};
use crate::board::{Bitboard, Board, Error, Result, Square, Symmetry, draw_rows, require};
use crate::simd::{Simd, dispatch};
use core::fmt;

/// The discs of an 8x8 game, and whose turn it is. Forced passes are made for you: the side to
/// move always has a move, and nobody is to move once the game is over.
///
/// ```
/// use boardray_core::othello::{Color, Position};
///
/// let mut position = Position::START;
/// while let Some(square) = position.legal_moves().next() {
///     position = position.play(square)?;
/// }
/// assert_eq!(position.turn(), None);
/// assert_eq!(position.score().black + position.score().white, 64);
/// # Ok::<(), boardray_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    discs: Discs,
    moves: Bitboard,
    /// The owner of `discs.player`. It is Black once the game is over, so that two finished games
    /// with the same discs are equal.
    color: Color,
}

impl Position {
    /// The start of a game.
    pub const START: Self = Self {
        discs: Discs { player: Bitboard(0x0008_1000_0000), opponent: Bitboard(0x0010_0800_0000) },
        moves: Bitboard(0x1020_0408_0000),
        color: Color::Black,
    };

    /// The position on `board` with `color` to move, or to pass.
    ///
    /// ```
    /// # use boardray_core::othello::{Color, Position, START};
    /// assert_eq!(Position::new(&START, Color::Black), Ok(Position::START));
    /// ```
    ///
    /// # Errors
    /// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
    pub fn new(board: &Board, color: Color) -> Result<Self> {
        dispatch!(Self::read(board, color))
    }

    #[inline(always)]
    fn read(simd: impl Simd, board: &Board, color: Color) -> Result<Self> {
        Ok(Self::settled(simd, Discs::read(simd, board, color)?, color))
    }

    /// As [`Self::new`], from the discs of `color` and those of its opponent.
    ///
    /// ```
    /// # use boardray_core::{Bitboard, othello::{Color, Position}};
    /// // White on b1 cannot move, so Black on a1 does.
    /// let position = Position::from_mover(Bitboard(0b10), Bitboard(0b01), Color::White)?;
    /// assert_eq!(position.turn(), Some(Color::Black));
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Overlap`] if the two sets share a square.
    pub fn from_mover(player: Bitboard, opponent: Bitboard, color: Color) -> Result<Self> {
        require((player & opponent).is_empty(), Error::Overlap)?;
        let discs = Discs { player, opponent };
        Ok(dispatch!(Self::settled(discs, color)))
    }

    /// Gives the turn to `color` if it can move, or else to its opponent, or else to nobody.
    #[inline(always)]
    pub(super) fn settled(simd: impl Simd, discs: Discs, color: Color) -> Self {
        let moves = discs.legal_moves(simd);
        if !moves.is_empty() {
            return Self { discs, moves, color };
        }
        let replies = discs.passed().legal_moves(simd);
        if replies.is_empty() && color == Color::Black {
            return Self { discs, moves, color };
        }
        Self { discs: discs.passed(), moves: replies, color: color.opponent() }
    }

    /// The side to move; `None` once the game is over.
    ///
    /// ```
    /// # use boardray_core::othello::{Color, Position};
    /// assert_eq!(Position::START.turn(), Some(Color::Black));
    /// ```
    #[inline]
    pub const fn turn(self) -> Option<Color> {
        if self.moves.is_empty() { None } else { Some(self.color) }
    }

    /// The discs of the side to move; Black's once the game is over.
    ///
    /// ```
    /// # use boardray_core::othello::Position;
    /// let names: Vec<_> = Position::START.player().map(|square| square.to_string()).collect();
    /// assert_eq!(names, ["e4", "d5"]);
    /// ```
    #[inline]
    pub const fn player(self) -> Bitboard {
        self.discs.player
    }

    /// The discs of the other side.
    ///
    /// ```
    /// # use boardray_core::othello::Position;
    /// assert!(Position::START.opponent().contains("d4".parse()?));
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    #[inline]
    pub const fn opponent(self) -> Bitboard {
        self.discs.opponent
    }

    /// The moves of the side to move. They are kept, so this costs nothing.
    ///
    /// ```
    /// # use boardray_core::othello::Position;
    /// assert_eq!(Position::START.legal_moves().len(), 4);
    /// ```
    #[inline]
    pub const fn legal_moves(self) -> Bitboard {
        self.moves
    }

    /// The position after a move, and after the pass that it may force.
    ///
    /// ```
    /// # use boardray_core::{Error, othello::{Color, Position}};
    /// let after = Position::START.play("f5".parse()?)?;
    /// assert_eq!(after.turn(), Some(Color::White));
    /// assert_eq!(after.play("a1".parse()?), Err(Error::NoFlips));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::GameOver`], [`Error::Occupied`] or [`Error::NoFlips`] if the move is not legal.
    #[inline]
    pub fn play(self, square: Square) -> Result<Self> {
        let Self { discs, moves, color } = self;
        if !moves.contains(square) {
            require(!moves.is_empty(), Error::GameOver)?;
            require(discs.free().contains(square), Error::Occupied)?;
            return Err(Error::NoFlips);
        }
        Ok(dispatch!(Self::after(discs, square, color)))
    }

    #[inline(always)]
    fn after(simd: impl Simd, discs: Discs, square: Square, color: Color) -> Self {
        Self::settled(
            simd,
            discs.after(discs.flipped(simd, square) | square.bit()),
            color.opponent(),
        )
    }

    /// The black discs and the white discs.
    ///
    /// ```
    /// # use boardray_core::othello::{self, Position};
    /// assert_eq!(Ok(Position::START.to_bits()), othello::to_bits(&othello::START));
    /// ```
    #[inline]
    pub const fn to_bits(self) -> (Bitboard, Bitboard) {
        match self.color {
            Color::Black => (self.discs.player, self.discs.opponent),
            Color::White => (self.discs.opponent, self.discs.player),
        }
    }

    /// The disc counts, or the official score if the game is over, as [`super::score`] gives it.
    ///
    /// ```
    /// # use boardray_core::othello::{Position, Score};
    /// assert_eq!(Position::START.score(), Score { black: 2, white: 2 });
    /// ```
    pub fn score(self) -> Score {
        let (black, white) = self.to_bits();
        let discs = Score { black: black.len(), white: white.len() };
        if self.moves.is_empty() { discs.finished(self.discs.free().len()) } else { discs }
    }

    /// The results of `count` [random games](super::bits::playouts) from here, for the side to
    /// move; for Black once the game is over.
    ///
    /// ```
    /// # use boardray_core::othello::Position;
    /// let found = Position::START.playouts(1000, &mut 2026);
    /// assert!(found.wins > 400 && found.losses > 400);
    /// ```
    pub fn playouts(self, count: u64, seed: &mut u64) -> Playouts {
        super::bits::playouts(self.player(), self.opponent(), count, seed)
    }

    /// The cells.
    ///
    /// ```
    /// # use boardray_core::othello::{Position, START};
    /// assert_eq!(Position::START.board(), START);
    /// ```
    pub fn board(self) -> Board {
        let (black, white) = self.to_bits();
        painted(black, white)
    }

    /// The position turned or mirrored, with the same side to move.
    ///
    /// ```
    /// # use boardray_core::{Symmetry, othello::Position};
    /// let (f5, e6) = (Position::START.play("f5".parse()?)?, Position::START.play("e6".parse()?)?);
    /// assert_eq!(f5.transform(Symmetry::ALL[4]), e6);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    pub fn transform(self, symmetry: Symmetry) -> Self {
        let [player, opponent, moves] =
            [self.player(), self.opponent(), self.moves].map(|mask| symmetry.mask(mask));
        Self { discs: Discs { player, opponent }, moves, ..self }
    }

    /// The [canonical](super::bits::canonical) form, and the symmetry that gives it.
    ///
    /// ```
    /// # use boardray_core::othello::Position;
    /// let (f5, d3) = (Position::START.play("f5".parse()?)?, Position::START.play("d3".parse()?)?);
    /// let (form, symmetry) = f5.canonical();
    /// assert_eq!(form, d3.canonical().0);
    /// assert_eq!(form.transform(symmetry.inverse()), f5);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    pub fn canonical(self) -> (Self, Symmetry) {
        let (player, opponent, symmetry) = super::bits::canonical(self.player(), self.opponent());
        let (discs, moves) = (Discs { player, opponent }, symmetry.mask(self.moves));
        (Self { discs, moves, ..self }, symmetry)
    }

    /// The [canonical form together with a move](super::bits::canonical_move), and the symmetry
    /// that gives both.
    ///
    /// ```
    /// # use boardray_core::othello::Position;
    /// let (form, label, _) = Position::START.canonical_move("f5".parse()?);
    /// assert_eq!((form, label), (Position::START, "d3".parse()?));
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    pub fn canonical_move(self, square: Square) -> (Self, Square, Symmetry) {
        let (_, _, square, symmetry) =
            super::bits::canonical_move(self.player(), self.opponent(), square);
        (self.transform(symmetry), square, symmetry)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

/// Draws the board, with the side to move under it.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw_rows(f, self.board())?;
        write!(f, "\nturn: {:?}", self.turn())
    }
}
