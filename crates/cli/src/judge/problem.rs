//! The two problems, and one call of a solution.

use boardray_core::othello::{self, Color};
use boardray_core::{Bitboard, Board, FREE, Square, chess};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    Move,
    Rook,
}

impl Problem {
    pub fn number(self) -> u32 {
        match self {
            Self::Move => 1958,
            Self::Rook => 999,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Move => Self::Rook,
            Self::Rook => Self::Move,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Case {
    pub board: Board,
    /// The move's, or the rook's.
    pub square: Square,
    /// The mover's. The rook problem has none.
    pub color: Option<Color>,
}

impl Case {
    /// The right answer, with 0 and 1 for false and true.
    pub fn expected(&self) -> u8 {
        match self.color {
            Some(color) => othello::check_move(&self.board, self.square, color).map(u8::from),
            None => chess::rook_captures(&self.board),
        }
        .expect("a case is within its problem's constraints")
    }

    /// The pieces that could be taken off.
    pub fn pieces(&self) -> Vec<Square> {
        let others = Bitboard::FULL - self.square.bit();
        others.filter(|square| self.board[square.index()] != FREE).collect()
    }

    pub fn with_only(mut self, kept: &[Square]) -> Self {
        for square in self.pieces().into_iter().filter(|square| !kept.contains(square)) {
            self.board[square.index()] = FREE;
        }
        self
    }

    /// Where a language has no types to stop it, a truth and its number pass for each other.
    pub fn is_answered_by(&self, answer: &[u8]) -> bool {
        match self.expected() {
            0 if answer == b"false" => true,
            1 if answer == b"true" => true,
            number => answer == [b'0' + number],
        }
    }

    /// The line that a harness reads.
    pub fn to_bytes(self) -> [u8; 68] {
        let (row, col) = (b'0' + self.square.row() as u8, b'0' + self.square.col() as u8);
        let mut bytes = [0; 68];
        bytes[..64].copy_from_slice(&self.board);
        bytes[64..].copy_from_slice(&[row, col, self.color.map_or(b'-', Color::letter), b'\n']);
        bytes
    }

    /// The arguments, as LeetCode shows them.
    pub fn input(&self) -> String {
        let rows = self.board.chunks(8).map(|row| row.iter().map(|&cell| char::from(cell)));
        let rows: Vec<Vec<_>> = rows.map(Iterator::collect).collect();
        let board = format!("board = {}", serde_json::json!(rows));
        let (row, col) = (self.square.row(), self.square.col());
        match self.color {
            Some(color) => format!("{board}, rMove = {row}, cMove = {col}, color = \"{color}\""),
            None => board,
        }
    }
}
