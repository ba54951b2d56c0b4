//! An answer. `words` shows it in full or on a line, `object` as JSON.

mod endgame;
mod object;
mod words;

use boardray_core::othello::solve::Review;
use boardray_core::othello::{self, Color, Explanation};
use boardray_core::text::games::Game;
use boardray_core::text::{self, Notation, svg};
use boardray_core::{Bitboard, Board, Error, Result, Square, chess};
use endgame::Solved;
use std::sync::LazyLock;

pub use endgame::free_squares;
pub use object::position;

#[derive(Clone)]
pub struct Answer {
    board: Board,
    /// The side that was asked about. There is none in chess, or once a game is over.
    color: Option<Color>,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Moves(Bitboard),
    Move {
        square: Square,
        color: Color,
        why: Explanation,
    },
    Replay(Game),
    Perft {
        depth: u32,
        leaves: u64,
    },
    Solve(Box<Solved>),
    /// There is none for a game that breaks off too early.
    Review(Option<Box<Review>>),
    Rook {
        square: Square,
        pawns: Bitboard,
    },
    Attacks {
        square: Square,
        attacked: Bitboard,
        captured: Bitboard,
    },
}

impl Answer {
    pub fn moves(board: Board, color: Option<Color>) -> Result<Self> {
        let legal = color.map_or(Ok(Bitboard::EMPTY), |side| othello::legal_moves(&board, side))?;
        Ok(Self { board, color, kind: Kind::Moves(legal) })
    }

    pub fn one_move(board: Board, square: Square, color: Color) -> Result<Self> {
        let why = othello::explain_move(&board, square, color)?;
        Ok(Self { board, color: Some(color), kind: Kind::Move { square, color, why } })
    }

    pub fn replay(game: Game) -> Self {
        Self { board: game.end().board(), color: game.end().turn(), kind: Kind::Replay(game) }
    }

    pub fn perft(board: Board, color: Color, depth: u32) -> Result<Self> {
        let leaves = othello::perft(&board, color, depth)?;
        Ok(Self { board, color: Some(color), kind: Kind::Perft { depth, leaves } })
    }

    pub fn rook(board: Board) -> Result<Self> {
        chess::rook_captures(&board)?;
        let square = Square::ALL.into_iter().find(|square| board[square.index()] == b'R');
        let square = square.ok_or(Error::NoRook)?;
        let pawns = chess::captures(&board, square)?;
        Ok(Self { board, color: None, kind: Kind::Rook { square, pawns } })
    }

    pub fn attacks(board: Board, square: Square) -> Result<Self> {
        let (attacked, captured) =
            (chess::attacks(&board, square)?, chess::captures(&board, square)?);
        Ok(Self { board, color: None, kind: Kind::Attacks { square, attacked, captured } })
    }

    pub fn is_illegal_move(&self) -> bool {
        matches!(self.kind, Kind::Move { why, .. } if why.flips.is_empty())
    }

    pub fn svg(&self) -> String {
        let mut picture = String::new();
        let write = |piece: &str| picture += piece;
        // Only a bad cell could fail these, and there would then be no answer.
        let _ = match self.kind {
            Kind::Move { square, color, .. } => svg::explain(&self.board, square, color, write),
            _ => svg::draw(self.game(), &self.board, self.marks(), write),
        };
        picture
    }

    fn game(&self) -> Notation {
        match self.kind {
            Kind::Rook { .. } | Kind::Attacks { .. } => Notation::Chess,
            _ => Notation::Othello,
        }
    }

    fn marks(&self) -> Bitboard {
        match &self.kind {
            Kind::Moves(legal) => *legal,
            Kind::Move { square, why, .. } => why.flips | square.bit(),
            Kind::Replay(game) => game.end().legal_moves(),
            Kind::Solve(solved) => solved.scores.iter().map(|&(square, _)| square).collect(),
            Kind::Perft { .. } | Kind::Review(_) => Bitboard::EMPTY,
            Kind::Rook { pawns, .. } => *pawns,
            Kind::Attacks { attacked, .. } => *attacked,
        }
    }
}

/// A square's name, from a table, since a large file needs millions.
pub fn name(game: Notation, square: Square) -> &'static str {
    static NAMES: LazyLock<[[String; 64]; 2]> = LazyLock::new(|| {
        [Notation::Othello, Notation::Chess]
            .map(|game| Square::ALL.map(|square| text::format_square(game, square).to_string()))
    });
    &NAMES[usize::from(game == Notation::Chess)][square.index()]
}
