//! The one player of moves, for every size. It makes forced passes, and says what is wrong.

use super::value::Game;
use super::words::{Cell, bit, packed};
use crate::board::{Bitboard, Error, Square};
use crate::othello::{Color, Position, bits};
use crate::text::lex::{Lexed, Scan};

/// A board that moves are played on.
pub trait Discs {
    /// Plays a move if it is legal.
    fn play(&mut self, cell: Cell, color: Color) -> bool;
    fn is_free(&self, cell: Cell) -> bool;
    /// The first legal move that passes `test`.
    fn find_move(&self, color: Color, test: &dyn Fn(Cell) -> bool) -> Option<Cell>;
    /// Whether the last move could have been this one.
    fn was_legal(&self, cell: Cell) -> bool;
}

/// A game being played. It does not look for the legal moves after each move, which would double
/// the work: a move that flips is legal, and only one that does not needs more.
#[derive(Clone, Copy)]
pub struct Player<D> {
    pub discs: D,
    /// Who comes next if every pass is written.
    pub next: Color,
    pub count: u32,
    pub passes: u32,
}

impl<D: Discs> Player<D> {
    pub fn new(discs: D, next: Color) -> Self {
        Self { discs, next, count: 0, passes: 0 }
    }

    /// The side to move, after any pass; `None` when the game is over.
    pub fn turn(&self) -> Option<Color> {
        let can_move = |&color: &Color| self.discs.find_move(color, &|_| true).is_some();
        [self.next, self.next.opponent()].into_iter().find(can_move)
    }

    /// Whether the side to move has a move that passes `test`.
    pub fn has_move(&self, test: &dyn Fn(Cell) -> bool) -> bool {
        self.turn().is_some_and(|color| self.discs.find_move(color, test).is_some())
    }

    /// Plays a move, after the pass that may have been left out. `by` is the side that it is given to.
    #[inline(always)]
    pub fn play(&mut self, cell: Cell, by: Option<Color>, place: Scan) -> Lexed {
        if by.is_none_or(|by| by == self.next) && self.play_if_legal(cell) {
            return Ok(());
        }
        self.play_after_pass(cell, by, place)
    }

    /// Plays a move of the side that comes next.
    #[inline(always)]
    pub fn play_if_legal(&mut self, cell: Cell) -> bool {
        let is_legal = self.discs.play(cell, self.next);
        if is_legal {
            (self.next, self.count) = (self.next.opponent(), self.count + 1);
        }
        is_legal
    }

    #[cold]
    fn play_after_pass(&mut self, cell: Cell, by: Option<Color>, place: Scan) -> Lexed {
        let turn = self.turn();
        let (error, words) = match turn {
            None => (Error::GameOver, "move %n, %q, comes after the end of the game"),
            Some(_) if by.is_some() && by != turn => {
                (Error::Syntax, "move %n, %q, is given to the other side, but it is %k's turn")
            }
            Some(turn) if self.discs.play(cell, turn) => {
                (self.next, self.count, self.passes) =
                    (turn.opponent(), self.count + 1, self.passes + 1);
                return Ok(());
            }
            _ if self.discs.is_free(cell) => (Error::NoFlips, "move %n, %q by %k, flips nothing"),
            _ => (Error::Occupied, "move %n, %q by %k, is on an occupied cell"),
        };
        let color = Color::turn_letter(turn).into();
        Err(place.fault(error, words).with([self.count + 1, packed(cell), color]))
    }

    pub fn pass(&mut self, place: Scan) -> Lexed {
        if let Some(cell) = self.discs.find_move(self.next, &|_| true) {
            let words = "%k passes at move %n although it has a move, such as %q";
            let values = [self.next.letter().into(), self.count + 1, packed(cell)];
            return Err(place.fault(Error::UnforcedPass, words).with(values));
        }
        (self.next, self.passes) = (self.next.opponent(), self.passes + 1);
        Ok(())
    }
}

/// The 8x8 board, which keeps its moves.
#[derive(Clone, Copy)]
pub struct Bits {
    start: Position,
    /// The discs of `color`, and those of the other side.
    sides: (Bitboard, Bitboard),
    color: Color,
    moves: [u8; 64],
    count: usize,
}

impl Bits {
    /// Out of line, so that the moves before and after a pass do not wait for a choice of sides.
    #[cold]
    fn turn_round(&mut self) {
        (self.sides, self.color) = ((self.sides.1, self.sides.0), self.color.opponent());
    }

    fn sides(&self, color: Color) -> (Bitboard, Bitboard) {
        if color == self.color { self.sides } else { (self.sides.1, self.sides.0) }
    }
}

impl Discs for Bits {
    #[inline(always)]
    fn play(&mut self, (row, col): Cell, color: Color) -> bool {
        let square = Square::wrapping(row.wrapping_mul(8).wrapping_add(col));
        if color != self.color {
            self.turn_round();
        }
        let (player, opponent) = self.sides;
        let flips = bits::flips(player, opponent, square);
        if flips.is_empty() {
            return false;
        }
        (self.sides, self.color) =
            ((opponent ^ flips, player | flips | square.bit()), color.opponent());
        self.moves[self.count % 64] = square.index() as u8;
        self.count += 1;
        true
    }

    fn is_free(&self, cell: Cell) -> bool {
        (self.sides.0 | self.sides.1).0 & bit(cell) == 0
    }

    fn find_move(&self, color: Color, test: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        let (player, opponent) = self.sides(color);
        let cell = |square: Square| (square.row() as u8, square.col() as u8);
        bits::legal_moves(player, opponent).map(cell).find(|&cell| test(cell))
    }

    fn was_legal(&self, cell: Cell) -> bool {
        let last = Game::played(self.start, self.moves, self.count, self.start).positions().last();
        last.is_some_and(|(before, _)| before.legal_moves().0 & bit(cell) != 0)
    }
}

impl Player<Bits> {
    pub fn at(start: Position, next: Color) -> Self {
        let (sides, color) = (start.to_bits(), Color::Black);
        Self::new(Bits { start, sides, color, moves: [0; 64], count: 0 }, next)
    }

    pub fn game(&self) -> Game {
        let (Bits { start, moves, count, .. }, sides) = (self.discs, self.discs.sides(self.next));
        let end = Position::from_mover(sides.0, sides.1, self.next).unwrap_or(start);
        Game::played(start, moves, count, end)
    }
}
