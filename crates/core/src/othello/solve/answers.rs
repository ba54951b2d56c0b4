//! What the solver returns.

use crate::board::{Bitboard, Square};
use core::fmt;

/// The end of a game with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The final margin for the side asked about.
    pub score: i32,
    /// A move that gets it; `None` if that side has no move.
    pub best: Option<Square>,
    /// The number of positions that the call looked at. It is the same whenever the call is
    /// repeated with a table of the same size.
    pub nodes: u64,
}

/// The score of every legal move, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveScores {
    /// The position's own score and best move.
    pub solution: Solution,
    pub(super) moves: Bitboard,
    pub(super) scores: [i8; 64],
}

impl MoveScores {
    /// The legal moves.
    pub const fn moves(&self) -> Bitboard {
        self.moves
    }

    /// The score of one move; `None` if it is not legal.
    pub fn score(&self, square: Square) -> Option<i32> {
        self.moves.contains(square).then(|| self.scores[square.index()].into())
    }

    /// Each legal move with its score, in the order of the squares.
    pub fn iter(&self) -> impl Iterator<Item = (Square, i32)> {
        self.moves.map(|square| (square, self.scores[square.index()].into()))
    }
}

/// Perfect play by both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestLine {
    /// The score that it ends with, and its first move.
    pub solution: Solution,
    pub(super) squares: List<Square>,
}

impl BestLine {
    /// The moves to the end of the game. Passes are left out, as `Position::play` makes them.
    pub fn moves(&self) -> &[Square] {
        self.squares.as_slice()
    }
}

/// An item for each move of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct List<T> {
    items: [T; 64],
    length: usize,
}

impl<T: Copy> List<T> {
    pub const fn new(filler: T) -> Self {
        Self { items: [filler; 64], length: 0 }
    }

    pub fn push(&mut self, item: T) {
        if let Some(place) = self.items.get_mut(self.length) {
            *place = item;
            self.length += 1;
        }
    }

    pub fn as_slice(&self) -> &[T] {
        self.items.get(..self.length).unwrap_or_default()
    }

    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.items.get_mut(..self.length).unwrap_or_default()
    }
}

impl<T: Copy + fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}
