//! The search with few free squares, where most of the time goes. It always runs to its end.

use super::children::Children;
use super::search::Search;
use super::{NO_SCORE, final_score, last, order, stable};
use crate::board::{Bitboard, Square};
use crate::othello::Discs;
use crate::simd::{Simd, dispatch};
use core::ops::RangeInclusive;

/// The numbers of free squares that it takes.
pub const FREE: RangeInclusive<u32> = 5..=10;

impl Search<'_> {
    /// As [`Self::test`], where the player has `moves`.
    #[inline(always)]
    pub fn test_shallow(&mut self, discs: Discs, moves: Bitboard, goal: i32) -> i32 {
        let search = self;
        search.nodes += 1;
        if discs.free().len() == 5 {
            return dispatch!(five(search, discs, moves, goal));
        }
        dispatch!(by_rank(search, discs, moves, goal))
    }
}

#[inline(always)]
fn five(simd: impl Simd, search: &mut Search, discs: Discs, moves: Bitboard, goal: i32) -> i32 {
    if let Some(bound) = stable::ceiling(simd, discs, goal) {
        return bound;
    }
    let mut nodes = 0;
    let bound = last::five(simd, discs, moves, goal, &mut nodes);
    search.nodes += nodes;
    bound
}

#[inline(always)]
fn by_rank(simd: impl Simd, search: &mut Search, discs: Discs, moves: Bitboard, goal: i32) -> i32 {
    if let Some(bound) = stable::ceiling(simd, discs, goal) {
        return bound;
    }
    if moves.len() < 2 {
        // A pass or a forced move, which is left to the table's entry for what follows.
        let taken = moves.clone().next().map(
            #[inline(always)]
            |square| discs.flipped(simd, square) | moves,
        );
        let child = discs.after(taken.unwrap_or(Bitboard::EMPTY));
        let replies = child.legal_moves(simd);
        return match (moves | replies).is_empty() {
            true => final_score(discs),
            false => -search.test_shallow(child, replies, 1 - goal),
        };
    }
    let (known, place) = search.table.find(discs);
    if let Some(bound) = known.settles(goal) {
        return bound;
    }
    let mut children = Children::NONE;
    let hint = known.best.map_or(Bitboard::EMPTY, Square::bit);
    order::by_replies(simd, &mut children, discs, moves, hint);
    if discs.free().len() > 6 {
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
