//! The search.

use super::{Solution, after};
use crate::board::{Error, Result, Square, require};
use crate::othello::{Discs, bits};
use crate::simd::Scratch;

pub const MAX_SCORE: i32 = 64;

pub struct Search<'a> {
    pub max_nodes: u64,
    pub stop: Option<&'a dyn Fn() -> bool>,
    nodes: u64,
    unasked: u16,
}

impl<'a> Search<'a> {
    pub fn new(_: Scratch<'a>) -> Self {
        Self { max_nodes: u64::MAX, stop: None, nodes: 0, unasked: 0 }
    }

    pub fn begin(&mut self) {
        self.nodes = 0;
    }

    /// The score, brought into `low..=high`, and a move that gets at least that if it is above `low`.
    pub fn within(&mut self, discs: Discs, low: i32, high: i32) -> Result<Solution> {
        let (score, best) = self.visit(discs, low, high)?;
        Ok(Solution { score: score.max(low).min(high), best, nodes: self.nodes })
    }

    fn visit(&mut self, discs: Discs, low: i32, high: i32) -> Result<(i32, Option<Square>)> {
        (self.nodes, self.unasked) = (self.nodes + 1, self.unasked.wrapping_add(1));
        let stopped = self.unasked == 0 && self.stop.is_some_and(|stop| stop());
        require(self.nodes <= self.max_nodes && !stopped, Error::Limit)?;
        let Discs { player, opponent } = discs;
        let mut moves = bits::legal_moves(player, opponent);
        if moves.is_empty() {
            if !bits::legal_moves(opponent, player).is_empty() {
                return Ok((-self.visit(discs.passed(), -high, -low)?.0, None));
            }
            let margin = player.len() as i32 - opponent.len() as i32;
            return Ok((margin + margin.signum() * discs.free().len() as i32, None));
        }
        let replies = |&square: &Square| {
            let child = after(discs, square);
            bits::legal_moves(child.player, child.opponent).len()
        };
        let mut best = (-MAX_SCORE - 1, None);
        while let Some(square) = moves.min_by_key(replies) {
            moves = moves ^ square.bit();
            let score = -self.visit(after(discs, square), -high, -low.max(best.0))?.0;
            if score > best.0 {
                best = (score, Some(square));
            }
            if score >= high {
                break;
            }
        }
        Ok(best)
    }
}
