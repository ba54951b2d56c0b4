//! The search, from its root down to where [`super::shallow`] takes over.
//!
//! It only ever asks whether a score reaches a *goal*. The answer is a bound: a lower one if it is
//! at least the goal, and otherwise an upper one. A few such questions close in on the score.

use super::children::Children;
use super::table::Table;
use super::{NO_SCORE, Solution, final_score, shallow, stable};
use crate::board::{Bitboard, Error, Result, Square, require};
use crate::othello::{Discs, bits};
use crate::simd::{Scratch, dispatch};

/// The nodes between two calls of `stop`.
const PATIENCE: u64 = 1 << 16;

pub struct Search<'a> {
    pub max_nodes: u64,
    pub stop: Option<&'a dyn Fn() -> bool>,
    pub table: Table<'a>,
    pub nodes: u64,
    /// The value of `nodes` at which `stop` is next called.
    next_stop: u64,
}

impl<'a> Search<'a> {
    pub fn new(memory: Scratch<'a>) -> Self {
        let table = Table::new(memory);
        Self { max_nodes: u64::MAX, stop: None, table, nodes: 0, next_stop: PATIENCE }
    }

    /// Forgets the last call.
    pub fn begin(&mut self) {
        self.next_stop = self.next_stop.saturating_sub(self.nodes);
        self.nodes = 0;
        self.table.clear();
    }

    /// The score, brought into `low..=high`, which are even. If it is above `low`, the move gets it.
    pub fn within(&mut self, discs: Discs, mut low: i32, mut high: i32) -> Result<Solution> {
        let mut moves = bits::legal_moves(discs.player, discs.opponent);
        let (mut best, mut goal) = (None, 0);
        // Small steps from a draw beat a guess, and halving: a goal far from the score is cheap.
        while low < high {
            goal = goal.max(low + 2).min(high);
            let (bound, last) = match moves.is_empty() {
                true => (self.test(discs, moves, goal)?, None),
                false => self.try_moves(discs, moves, goal)?,
            };
            if bound >= goal {
                (low, best) = (bound.min(high), last);
            } else {
                high = bound.max(low);
            }
        }
        self.count(1)?;
        Ok(Solution { score: low, best: best.or(moves.next()), nodes: self.nodes })
    }

    /// Adds to the nodes, and gives up if it is time to.
    pub fn count(&mut self, nodes: u64) -> Result<()> {
        self.nodes += nodes;
        if self.nodes >= self.next_stop {
            self.next_stop = self.nodes + PATIENCE;
            require(!self.stop.is_some_and(|stop| stop()), Error::Limit)?;
        }
        require(self.nodes <= self.max_nodes, Error::Limit)
    }

    /// A bound that tells whether the score reaches `goal`, where the player has `moves`.
    fn test(&mut self, discs: Discs, moves: Bitboard, goal: i32) -> Result<i32> {
        if shallow::FREE.contains(&discs.free().len()) {
            return Ok(self.test_shallow(discs, moves, goal));
        }
        if moves.is_empty() {
            let replies = bits::legal_moves(discs.opponent, discs.player);
            return Ok(match replies.is_empty() {
                true => final_score(discs),
                false => -self.test(discs.passed(), replies, 1 - goal)?,
            });
        }
        let known = self.table.find(discs).0;
        match known.settles(goal).or_else(|| dispatch!(stable::ceiling(discs, goal))) {
            Some(bound) => Ok(bound),
            None => Ok(self.try_moves(discs, moves, goal)?.0),
        }
    }

    /// As [`Self::test`] where there are moves, with the one that reaches the goal.
    #[inline(never)]
    fn try_moves(
        &mut self,
        discs: Discs,
        mut moves: Bitboard,
        goal: i32,
    ) -> Result<(i32, Option<Square>)> {
        self.table.grow();
        let known = self.table.find(discs).0;
        let (mut best, mut last) = (NO_SCORE, Square::ALL[0]);
        // A second round is for the rare position with more moves than `Children` holds.
        while best < goal && !moves.is_empty() {
            let mut children = Children::NONE;
            self.rank(&mut children, discs, moves, true)?;
            let mut is_hinted = self.promote(discs, goal, known.best, &mut children);
            let mut has_looked = false;
            while best < goal {
                if !is_hinted && !has_looked {
                    self.look_ahead(discs, goal, &mut children)?;
                    has_looked = true;
                }
                let Some(child) = children.next() else { break };
                best = best.max(-self.test(discs.after(child.taken), child.replies, 1 - goal)?);
                (last, is_hinted) = (child.square(discs), false);
                moves ^= last.bit();
            }
        }
        let place = self.table.find(discs).1;
        self.table.put(place, discs, known.and(goal, best, last));
        Ok((best, Some(last)))
    }

    /// Puts first a move that the table knows to reach `goal`, or else `hint`, if there is either.
    #[inline(never)]
    fn promote(
        &mut self,
        discs: Discs,
        goal: i32,
        hint: Option<Square>,
        children: &mut Children,
    ) -> bool {
        children.by_square().for_each(|child| self.table.prefetch(discs.after(child.taken)));
        let first = children
            .by_square()
            .find(|child| -self.table.find(discs.after(child.taken)).0.upper >= goal)
            .or_else(|| children.by_square().find(|child| Some(child.square(discs)) == hint));
        first.inspect(|&child| children.rerank(child, -100_000)).is_some()
    }
}
