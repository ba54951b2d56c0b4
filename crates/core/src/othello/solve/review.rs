//! The end of a played game, set beside perfect play.

use super::answers::List;
use super::{MAX_SCORE, Solver, discs_of};
#[cfg(doc)]
use crate::board::Error;
use crate::board::{Result, Square};
use crate::othello::{Color, Position};

/// A move that was played, and what it cost. Scores are the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The number of moves before it in the game, without passes.
    pub ply: usize,
    /// The position before it.
    pub position: Position,
    /// Who made it.
    pub color: Color,
    /// Where.
    pub square: Square,
    /// The score with perfect play after it.
    pub score: i32,
    /// A best move: the one that was played, if that is one.
    pub best: Square,
    /// The score with perfect play after that.
    pub best_score: i32,
}

impl ReviewedMove {
    /// By how much it lowered the mover's final margin; 0 for a best move.
    pub const fn loss(&self) -> i32 {
        self.best_score - self.score
    }

    /// Whether it turned a win into a draw or a loss, or a draw into a loss.
    pub const fn changes_winner(&self) -> bool {
        self.best_score.signum() != self.score.signum()
    }
}

/// The last moves of a game, each with what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    /// The number of moves before the first position that was solved.
    pub ply: usize,
    /// That position.
    pub position: Position,
    /// Black's final margin with perfect play from there.
    pub black_score: i32,
    /// The number of positions looked at.
    pub nodes: u64,
    moves: List<ReviewedMove>,
}

impl Review {
    /// Every move from that position on, in the order of play.
    pub fn moves(&self) -> &[ReviewedMove] {
        self.moves.as_slice()
    }

    /// The last move that changed the winner, if any did.
    pub fn deciding_move(&self) -> Option<&ReviewedMove> {
        self.moves().iter().rfind(|played| played.changes_winner())
    }
}

impl Solver<'_> {
    /// Reviews the game that `moves` make from `start`, from its first position with at most
    /// `free` free squares. It need not be finished. One that ends sooner has no moves to review;
    /// one that breaks off sooner gives `None`.
    ///
    /// # Errors
    /// [`Position::play`]'s for a move that is not legal, and [`Error::Limit`] if it gives up.
    pub fn review(
        &mut self,
        start: Position,
        moves: impl IntoIterator<Item = Square>,
        free: u32,
    ) -> Result<Option<Review>> {
        let is_late = |position| discs_of(position).free().len() <= free;
        let blank = ReviewedMove {
            ply: 0,
            position: start,
            color: Color::Black,
            square: Square::ALL[0],
            score: 0,
            best: Square::ALL[0],
            best_score: 0,
        };
        let (mut reviewed, mut position, mut ply) = (List::new(blank), start, 0);
        for square in moves {
            if is_late(position) {
                let color = mover(position);
                reviewed.push(ReviewedMove { ply, position, color, square, ..blank });
            }
            (position, ply) = (position.play(square)?, ply + 1);
        }
        if !is_late(position) && position.turn().is_some() {
            return Ok(None);
        }

        // Backwards, so that each search knows the least that it can find, and has in its table
        // what the later ones found.
        let discs = self.begin(position.player(), position.opponent())?;
        let mut last = self.search.within(discs, -MAX_SCORE, MAX_SCORE)?;
        for played in reviewed.as_mut_slice().iter_mut().rev() {
            played.score = if played.color == mover(position) { last.score } else { -last.score };
            (position, ply) = (played.position, played.ply);
            last = self.search.within(discs_of(position), played.score, MAX_SCORE)?;
            played.best_score = last.score;
            played.best = last.best.filter(|_| played.loss() > 0).unwrap_or(played.square);
        }
        let black_score = if mover(position) == Color::Black { last.score } else { -last.score };
        Ok(Some(Review { ply, position, black_score, nodes: last.nodes, moves: reviewed }))
    }
}

/// The owner of [`Position::player`].
fn mover(position: Position) -> Color {
    position.turn().unwrap_or(Color::Black)
}
