//! How a game ends with perfect play, found from the rules alone.
//!
//! A *score* is the final margin for the side asked about: its discs less the other side's, with
//! the free squares going to the winner. It is even, and from -64 to 64.
//!
//! `docs/endgame.md` has the times and the method.
//!
//! ```
//! use boardray_core::othello::solve::{Solver, table_size};
//! use boardray_core::othello::{Color, Position};
//!
//! let board = b"\
//!     .WWWWWWB\
//!     BBBBBBBB\
//!     BBBBBBBB\
//!     BBBBBBBB\
//!     WWWWWWWW\
//!     WWWWWWWW\
//!     WWWWWWWW\
//!     WWWWWWWW";
//! let position = Position::new(board, Color::Black)?;
//! let mut table = vec![0; table_size(1)];
//! let solution = Solver::new(&mut table).solve(position.player(), position.opponent())?;
//! assert_eq!((solution.score, solution.best), (0, Some("a1".parse()?)));
//! # Ok::<(), boardray_core::Error>(())
//! ```

mod ahead;
mod answers;
mod children;
mod last;
mod order;
mod review;
mod search;
mod shallow;
mod stable;
mod table;
#[cfg(test)]
mod tests;

pub use answers::{BestLine, MoveScores, Solution};
pub use review::{Review, ReviewedMove};

use super::{Discs, Position, bits};
use crate::board::{BatchError, Bitboard, Error, Result, Slot, Square, require, same_lengths};
use crate::simd::Scratch;
use core::fmt;
use core::iter::zip;
use core::mem::MaybeUninit;
use search::Search;

const MAX_SCORE: i32 = 64;

/// Less than any score.
const NO_SCORE: i32 = -MAX_SCORE - 2;

/// With this many free squares, or fewer, one core scores every move of a position within about a
/// minute, and most positions in seconds. Each further square takes two to three times as long.
pub const FREE_IN_A_MINUTE: u32 = 24;

/// The size in bytes of a table that suits positions with up to `free` free squares. A larger one
/// gains little, and costs nothing: a search touches only as much as its work fills.
pub const fn table_size(free: u32) -> usize {
    let doublings = if free < 24 { free.saturating_sub(8) } else { 16 };
    1024 << doublings
}

/// Solves positions, one call after another. It costs nothing to make, and keeps nothing from one
/// call to the next.
///
/// Most methods take the discs of the side asked about and those of its opponent. That side may
/// have no move: it then passes, and the score is still its own.
pub struct Solver<'a> {
    search: Search<'a>,
}

impl<'a> Solver<'a> {
    /// A solver with `table` for scratch memory, which may be empty. What it holds does not matter,
    /// and its size changes no score. See [`table_size`].
    pub fn new(table: &'a mut [u8]) -> Self {
        Self { search: Search::new(Scratch::new(table)) }
    }

    /// As [`Self::new`], on memory that need never have been written.
    pub fn new_uninit(table: &'a mut [MaybeUninit<u8>]) -> Self {
        Self { search: Search::new(Scratch::new_uninit(table)) }
    }

    /// Gives up on a call, or an item of a batch, that needs more than `limit` nodes. 0 is no limit.
    #[must_use]
    pub fn max_nodes(mut self, limit: u64) -> Self {
        self.search.max_nodes = if limit == 0 { u64::MAX } else { limit };
        self
    }

    /// Gives up once `stop` says so. It is asked every few milliseconds, on the solving thread.
    ///
    /// ```
    /// # use boardray_core::{Error, othello::{Position, solve::Solver}};
    /// use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    ///
    /// let (enough, start) = (AtomicBool::new(false), Position::START);
    /// std::thread::scope(|scope| {
    ///     scope.spawn(|| enough.store(true, Relaxed));
    ///     let stop = || enough.load(Relaxed);
    ///     let answer = Solver::new(&mut []).stop_when(&stop).solve(start.player(), start.opponent());
    ///     assert_eq!(answer, Err(Error::Limit));
    /// });
    /// ```
    #[must_use]
    pub fn stop_when(mut self, stop: &'a dyn Fn() -> bool) -> Self {
        self.search.stop = Some(stop);
        self
    }

    /// The score and a best move.
    ///
    /// # Errors
    /// [`Error::Overlap`] if the two sets share a square, and [`Error::Limit`] if it gives up.
    pub fn solve(&mut self, player: Bitboard, opponent: Bitboard) -> Result<Solution> {
        let discs = self.begin(player, opponent)?;
        self.search.within(discs, -MAX_SCORE, MAX_SCORE)
    }

    /// Win, draw or loss alone, as a score of 1, 0 or -1, and a move that gets it. It is several
    /// times as fast as [`Self::solve`].
    ///
    /// # Errors
    /// As [`Self::solve`].
    pub fn solve_outcome(&mut self, player: Bitboard, opponent: Bitboard) -> Result<Solution> {
        let discs = self.begin(player, opponent)?;
        let solution = self.search.within(discs, -2, 2)?;
        Ok(Solution { score: solution.score.signum(), ..solution })
    }

    /// The score of every legal move.
    ///
    /// # Errors
    /// As [`Self::solve`].
    pub fn solve_moves(&mut self, player: Bitboard, opponent: Bitboard) -> Result<MoveScores> {
        let discs = self.begin(player, opponent)?;
        let mut solution = self.search.within(discs, -MAX_SCORE, MAX_SCORE)?;
        let (moves, mut scores) = (bits::legal_moves(player, opponent), [0; 64]);
        for square in moves {
            let child = discs.after(bits::flips(player, opponent, square) | square.bit());
            let reply = self.search.within(child, -solution.score, MAX_SCORE)?;
            (scores[square.index()], solution.nodes) = (-reply.score as i8, reply.nodes);
        }
        Ok(MoveScores { solution, moves, scores })
    }

    /// [`Self::solve`]'s score for many positions.
    ///
    /// ```
    /// # use boardray_core::othello::solve::Solver;
    /// let mut scores = [0; 2];
    /// Solver::new(&mut []).solve_batch(&[0b01u64, 0b10], &[0b10, 0b01], &mut scores)?;
    /// assert_eq!(scores, [64, -64]);
    /// # Ok::<(), boardray_core::BatchError>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Length`] if the slices differ in length, and [`Self::solve`]'s at the first item
    /// that has one.
    pub fn solve_batch<Mask: Copy + Into<u64>>(
        &mut self,
        players: &[Mask],
        opponents: &[Mask],
        scores: &mut [impl Slot<i8>],
    ) -> Result<(), BatchError> {
        same_lengths(players.len(), [opponents.len(), scores.len()])?;
        for (item, ((&player, &opponent), slot)) in zip(zip(players, opponents), scores).enumerate()
        {
            let solution = self.solve(Bitboard(player.into()), Bitboard(opponent.into()));
            slot.set(solution.map_err(BatchError::at(item))?.score as i8);
        }
        Ok(())
    }

    /// Perfect play by both sides, to the end of the game.
    ///
    /// # Errors
    /// [`Error::Limit`] if it gives up.
    pub fn best_line(&mut self, position: Position) -> Result<BestLine> {
        let discs = self.begin(position.player(), position.opponent())?;
        let solution = self.search.within(discs, -MAX_SCORE, MAX_SCORE)?;
        self.line_from(position, solution)
    }

    /// [`Self::solve_moves`] and [`Self::best_line`], for little more than the first costs. They
    /// agree on the best move.
    ///
    /// # Errors
    /// [`Error::Limit`] if it gives up.
    pub fn solve_moves_and_line(&mut self, position: Position) -> Result<(MoveScores, BestLine)> {
        let scores = self.solve_moves(position.player(), position.opponent())?;
        Ok((scores, self.line_from(position, scores.solution)?))
    }

    fn line_from(&mut self, mut position: Position, solution: Solution) -> Result<BestLine> {
        let mut line = BestLine { solution, squares: answers::List::new(Square::ALL[0]) };
        let mut next = solution;
        while let Some(square) = next.best {
            line.squares.push(square);
            let mover = position.turn();
            position = position.play(square)?;
            let score = if position.turn() == mover { next.score } else { -next.score };
            next = self.search.within(discs_of(position), score - 2, score)?;
            line.solution.nodes = next.nodes;
        }
        Ok(line)
    }

    fn begin(&mut self, player: Bitboard, opponent: Bitboard) -> Result<Discs> {
        require((player & opponent).is_empty(), Error::Overlap)?;
        self.search.begin();
        Ok(Discs { player, opponent })
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

fn discs_of(position: Position) -> Discs {
    Discs { player: position.player(), opponent: position.opponent() }
}

/// The score of a finished game.
#[inline(always)]
fn final_score(discs: Discs) -> i32 {
    let margin = discs.player.len() as i32 - discs.opponent.len() as i32;
    margin + margin.signum() * discs.free().len() as i32
}
