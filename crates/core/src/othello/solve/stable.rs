//! Discs that can never be flipped again, which bound the score.

use super::MAX_SCORE;
use crate::board::rays::STEPS;
use crate::othello::Discs;
use crate::simd::{Axis, Quad, Simd};

/// For each axis, the squares at which its lines end.
const ENDS: [u64; 4] =
    [0x8181_8181_8181_8181, 0xff00_0000_0000_00ff, 0xff81_8181_8181_81ff, 0xff81_8181_8181_81ff];

/// A bound below `goal` on the player's score, if the opponent's stable discs give one.
///
/// A disc cannot be flipped along a line that is full, that it ends, or in which it has a stable
/// neighbour of its own color.
#[inline(always)]
pub fn ceiling(simd: impl Simd, discs: Discs, goal: i32) -> Option<i32> {
    let ceiling = |stable: u64| MAX_SCORE - 2 * stable.count_ones() as i32;
    // Not worth trying unless there are many discs to spare.
    if ceiling(discs.opponent.0) + 16 + discs.free().len() as i32 >= goal {
        return None;
    }
    let mut open = simd.quad([0; 4]);
    for square in discs.free() {
        let axes = Axis::all_through(simd, square);
        open = open | axes.up | axes.down;
    }
    let (open, steps) = (open & !simd.quad(ENDS), simd.quad(STEPS));
    let mut stable = discs.opponent.0 & !open.union();
    loop {
        // A shift that wraps round the board lands on the end of a line.
        let all = simd.quad([stable; 4]);
        let more = discs.opponent.0 & !(open & !(all << steps | all >> steps)).union();
        if ceiling(more) < goal {
            return Some(ceiling(more));
        }
        if more == stable {
            return None;
        }
        stable = more;
    }
}
