//! Ranks the moves near the root, where a wrong first move costs most, by looking ahead.
//!
//! To prove a move good, the search must refute every reply to it, each with one answer. So this
//! estimates work, not a score: it grows exponentially with how well the opponent stands, is summed
//! over the replies, and is the least over the answers. Values are its logarithm, in the points of
//! [`by_standing`].

use super::children::Children;
use super::final_score;
use super::order::{POINTS_A_DISC, by_standing};
use super::search::Search;
use crate::board::{Bitboard, Result};
use crate::othello::{Discs, bits};

/// The points that double the work.
const DOUBLING: i32 = 18;

/// What a move's own rank may be behind the first's, for each ply, and still be looked at.
const BEHIND: i32 = 20;

/// How far from the goal a position is taken to be lost, so that the order hardly matters.
const HOPELESS: i32 = 25 * POINTS_A_DISC;

/// More than any value.
const ENDLESS: i32 = 10_000;

// The bits of a float are close to its logarithm.

fn work(points: i32) -> f32 {
    let exponent = points.clamp(-50 * DOUBLING, 50 * DOUBLING) * ((1 << 23) / DOUBLING);
    f32::from_bits(1f32.to_bits().wrapping_add_signed(exponent))
}

fn points(work: f32) -> i32 {
    work.to_bits().wrapping_sub(1f32.to_bits()) as i32 / ((1 << 23) / DOUBLING)
}

impl Search<'_> {
    /// Ranks again the children that are left, if that is worth its time.
    #[inline(never)]
    pub fn look_ahead(&mut self, discs: Discs, goal: i32, children: &mut Children) -> Result<()> {
        if children.left() < 2 {
            return Ok(());
        }
        let first = children.peek().rank();
        let is_hopeless = -first < goal * POINTS_A_DISC - HOPELESS;
        let plies = ((discs.free().len() as i32 - 11) / 2).min(6) - 2 * i32::from(is_hopeless);
        if plies <= 0 {
            return Ok(());
        }
        let mut least = ENDLESS;
        for child in children.clone() {
            let mut value = ENDLESS + child.rank();
            if child.rank() <= first + BEHIND * (plies + 1) {
                let enough = least + DOUBLING / 2;
                value = self.all_replies(discs.after(child.taken), child.replies, plies, enough)?;
            }
            least = least.min(value);
            children.rerank(child, value + 2 * child.replies.len() as i32);
        }
        Ok(())
    }

    /// The work to refute all of `moves`. It stops adding once it is past `enough`.
    fn all_replies(
        &mut self,
        discs: Discs,
        moves: Bitboard,
        plies: i32,
        enough: i32,
    ) -> Result<i32> {
        if moves.is_empty() {
            let answers = bits::legal_moves(discs.opponent, discs.player);
            if answers.is_empty() {
                return Ok(final_score(discs) * POINTS_A_DISC);
            }
            return Ok(self.one_answer(discs.passed(), answers, plies - 1)? - DOUBLING / 2);
        }
        let (mut replies, mut sum) = (Children::NONE, 0.0);
        self.rank(&mut replies, discs, moves, false)?;
        for reply in &mut replies {
            sum += work(match plies {
                ..=1 => -reply.rank(),
                _ => self.one_answer(discs.after(reply.taken), reply.replies, plies - 1)?,
            });
            if points(sum) > enough {
                return Ok(points(sum) + DOUBLING / 2);
            }
        }
        Ok(points(sum))
    }

    /// The work after the most promising of `moves`.
    fn one_answer(&mut self, discs: Discs, moves: Bitboard, plies: i32) -> Result<i32> {
        if moves.is_empty() {
            let replies = bits::legal_moves(discs.opponent, discs.player);
            return self.all_replies(discs.passed(), replies, plies - 1, ENDLESS);
        }
        let mut answers = Children::NONE;
        self.rank(&mut answers, discs, moves, true)?;
        let first = answers.peek().rank();
        let mut least = first;
        if plies > 1 {
            least = ENDLESS;
            for answer in answers.by_ref().take_while(|answer| answer.rank() < first + DOUBLING) {
                let after = discs.after(answer.taken);
                least = least.min(self.all_replies(after, answer.replies, plies - 1, least)?);
            }
        }
        Ok(least - DOUBLING)
    }

    /// [`by_standing`], with each child counted as a node.
    pub fn rank(
        &mut self,
        children: &mut Children,
        discs: Discs,
        moves: Bitboard,
        narrow: bool,
    ) -> Result<()> {
        by_standing(children, discs, moves, narrow);
        self.count(children.left() as u64)
    }
}
