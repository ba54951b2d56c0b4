//! Playing the moves that a reader finds, and saying what is wrong with one.

use super::Game;
use super::fault::{Fault, refuse, unexpected};
use super::numbering::Progress;
use crate::board::{Bitboard, Board, Error, Square};
use crate::othello::{Color, Position, START, bits};
use crate::text::TextError;

/// A game being played. Unlike a [`Position`] it does not look for the legal moves after each move,
/// which would double the work: a move that flips is legal, and only one that does not needs more.
#[derive(Clone, Copy)]
pub struct Player {
    start: Position,
    /// Who comes next if every pass is written.
    next: Color,
    /// The discs of that side, and those of the other.
    discs: (Bitboard, Bitboard),
    moves: [u8; 64],
    count: usize,
    passes: u32,
}

impl Player {
    pub fn new(board: &Board, color: Color) -> Result<Self, TextError> {
        let is_usual = color == Color::Black && *board == START;
        Ok(Self::at(if is_usual { Position::START } else { Position::new(board, color)? }, color))
    }

    pub fn at(start: Position, next: Color) -> Self {
        let (black, white) = start.to_bits();
        let discs = if next == Color::Black { (black, white) } else { (white, black) };
        Self { start, next, discs, moves: [0; 64], count: 0, passes: 0 }
    }

    pub fn position(&self) -> Position {
        Position::from_mover(self.discs.0, self.discs.1, self.next).unwrap_or(self.start)
    }

    pub fn game(&self) -> Game {
        Game::played(self.start, self.moves, self.count, self.position())
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn next(&self) -> Color {
        self.next
    }

    /// The number of moves so far.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn progress(&self) -> Progress {
        Progress { moves: self.count as u32, passes: self.passes }
    }

    /// Plays a move, after the pass that may have been left out.
    #[inline(always)]
    pub fn play(&mut self, square: Square) -> Result<(), TextError> {
        let mut flips = bits::flips(self.discs.0, self.discs.1, square);
        if flips.is_empty() {
            flips = self.pass_for(square)?;
        }
        self.discs = (self.discs.1 ^ flips, self.discs.0 | flips | square.bit());
        self.next = self.next.opponent();
        self.moves[self.count % 64] = square.index() as u8;
        self.count += 1;
        Ok(())
    }

    /// Passes if that makes the move legal, and returns what it flips then.
    #[cold]
    fn pass_for(&mut self, square: Square) -> Result<Bitboard, TextError> {
        let position = self.position();
        if let Err(error) = position.play(square) {
            let start = refuse(error, "move ").number(self.count + 1).say(", ").say_square(square);
            return Err(match (position.turn(), error) {
                (None, _) => start.say(", comes after the end of the game"),
                (Some(color), Error::Occupied) => {
                    start.say(" by ").say_color(color).say(", is on an occupied cell")
                }
                (Some(color), _) => start.say(" by ").say_color(color).say(", flips nothing"),
            });
        }
        self.pass()?;
        Ok(bits::flips(self.discs.0, self.discs.1, square))
    }

    pub fn pass(&mut self) -> Result<(), TextError> {
        if let Some(square) = bits::legal_moves(self.discs.0, self.discs.1).next() {
            let error = refuse(Error::UnforcedPass, "").say_color(self.next);
            let error = error.say(" passes at move ").number(self.count + 1);
            return Err(error.say(" although it has a move, such as ").say_square(square));
        }
        (self.discs, self.next) = ((self.discs.1, self.discs.0), self.next.opponent());
        self.passes += 1;
        Ok(())
    }

    /// Refuses what stands at `place` as the next move.
    #[cold]
    pub fn no_move<'a>(&self, place: &'a [u8]) -> Fault<'a> {
        let start =
            refuse(Error::Syntax, "move ").number(self.count + 1).say(", which starts with ");
        unexpected(start, place, ", is neither a square from a1 to h8 nor a pass")
    }
}
