//! The search with few free squares, where most of the time goes. It always runs to its end.

use super::children::Children;
use super::search::Search;
use super::table::Known;
use super::{NO_SCORE, final_score, last, order, stable};
use crate::board::{Bitboard, Square};
use crate::othello::Discs;
use crate::simd::{Simd, dispatch};
use core::ops::RangeInclusive;

/// The numbers of free squares that it takes.
pub const FREE: RangeInclusive<u32> = 4..=10;

/// The fewest free squares at which it pays to rank the moves, and to use the table.
const RANKED: u32 = 6;
const REMEMBERED: u32 = 7;

impl Search<'_> {
    /// As [`Self::test`], where the player has `moves`.
    #[inline(always)]
    pub fn test_shallow(&mut self, discs: Discs, moves: Bitboard, goal: i32) -> i32 {
        let search = self;
        search.nodes += 1;
        if discs.free().len() < RANKED || moves.len() < 2 {
            return dispatch!(by_parity(search, discs, moves, goal));
        }
        dispatch!(by_rank(search, discs, moves, goal))
    }
}

#[inline(always)]
fn by_parity(
    simd: impl Simd,
    search: &mut Search,
    discs: Discs,
    moves: Bitboard,
    goal: i32,
) -> i32 {
    if moves.is_empty() {
        let replies = discs.passed().legal_moves(simd);
        return match replies.is_empty() {
            true => final_score(discs),
            false => -search.test_shallow(discs.passed(), replies, 1 - goal),
        };
    }
    if discs.free().len() == 4 {
        return last::four(simd, discs, moves, goal, &mut search.nodes);
    }
    if let Some(bound) = stable::ceiling(simd, discs, goal) {
        return bound;
    }
    let (odd, mut left, mut best) = (order::odd_quarters(discs.free()), moves, NO_SCORE);
    while !left.is_empty() && best < goal {
        let square = last::take_odd_first(&mut left, odd);
        let child = discs.after(discs.flipped(simd, square) | square.bit());
        best = best.max(-search.test_shallow(child, child.legal_moves(simd), 1 - goal));
    }
    best
}

#[inline(always)]
fn by_rank(simd: impl Simd, search: &mut Search, discs: Discs, moves: Bitboard, goal: i32) -> i32 {
    if let Some(bound) = stable::ceiling(simd, discs, goal) {
        return bound;
    }
    let free = discs.free().len();
    let (mut known, mut place) = (Known::NOTHING, None);
    if free >= REMEMBERED {
        (known, place) = search.table.find(discs);
        if let Some(bound) = known.settles(goal) {
            return bound;
        }
    }
    let mut children = Children::NONE;
    let hint = known.best.map_or(Bitboard::EMPTY, Square::bit);
    order::by_replies(simd, &mut children, discs, moves, hint);
    if free > REMEMBERED {
        for child in children.by_square() {
            search.table.prefetch(discs.after(child.taken));
        }
    }
    let (mut best, mut last) = (NO_SCORE, Square::ALL[0]);
    while best < goal
        && let Some(child) = children.next()
    {
        best = best.max(-search.test_shallow(discs.after(child.taken), child.replies, 1 - goal));
        last = child.square(discs);
    }
    search.table.put(place, discs, known.and(goal, best, last));
    best
}
