//! Which move to try first. Nothing here can change a score, only the time that it takes.
//!
//! The first move should be good enough, and leave the opponent little to try. So a move's rank
//! grows with the replies to it and, where there is time to ask, with how well the opponent stands.

use super::children::Children;
use crate::board::Bitboard;
use crate::board::rays::{FILE, RANK, STEPS};
use crate::othello::discs::{Discs, ManyDiscs, runs};
use crate::simd::{Lanes, Simd, Vector, dispatch};

const CORNERS: u64 = 0x8100_0000_0000_0081;
const BORDER: u64 = 0xff81_8181_8181_81ff;
const INSIDE_END_ROWS: u64 = 0x7e00_0000_0000_007e;
const NOT_FIRST_COLUMN: u64 = 0xfefe_fefe_fefe_fefe;

/// The quarter of the board that holds square 0.
pub const QUARTER: u64 = 0x0f0f_0f0f;

/// The points of [`by_standing`] that a disc of the final score is worth.
pub const POINTS_A_DISC: i32 = 3;

/// The quarters of the board that hold an odd number of `free`. Who moves first in one can hope
/// to move last in it.
#[inline(always)]
pub fn odd_quarters(free: Bitboard) -> u64 {
    // Folds each quarter's parity into its first square, and spreads it again.
    let rows = free.0 ^ free.0 >> 16;
    let row = rows ^ rows >> 8;
    let pair = row ^ row >> 2;
    ((pair ^ pair >> 1) & 0x0000_0011_0000_0011) * QUARTER
}

/// The squares that touch a square of `set`.
#[inline(always)]
fn around<S: Simd>(simd: S, set: S::Lanes) -> S::Lanes {
    let (one, eight, inner) = (simd.splat(1), simd.splat(8), simd.splat(NOT_FIRST_COLUMN));
    let beside = (set << one & inner) | (set & inner) >> one;
    beside | (beside | set) << eight | (beside | set) >> eight
}

/// `EACH`, which is below 16, for each square of `set`.
#[inline(always)]
fn points<const EACH: u32, L: Lanes>(set: L) -> L {
    let (one, none) = (set.count_ones(), set & !set);
    let two = one + one;
    let four = two + two;
    (if EACH & 1 != 0 { one } else { none })
        + (if EACH & 2 != 0 { two } else { none })
        + (if EACH & 4 != 0 { four } else { none })
        + (if EACH & 8 != 0 { four + four } else { none })
}

/// `worth` where the one square of `placed` is in `set`.
#[inline(always)]
fn bonus<S: Simd>(simd: S, placed: S::Lanes, set: u64, worth: u64) -> S::Lanes {
    (placed & simd.splat(!set)).is_zero() & simd.splat(worth)
}

/// Ranks by the replies alone, with `hint` first. A reply counts for more in a corner, or in a
/// hole of one square.
#[inline(always)]
pub fn by_replies(
    simd: impl Simd,
    children: &mut Children,
    discs: Discs,
    moves: Bitboard,
    hint: Bitboard,
) {
    children.fill(
        simd,
        discs,
        moves,
        #[inline(always)]
        |child, replies, placed| {
            let strong = simd.splat(CORNERS) | !around(simd, child.free());
            points::<2, _>(replies) + points::<1, _>(replies & strong)
                - bonus(simd, placed, CORNERS, 1)
                - bonus(simd, placed, hint.0, 1000)
        },
    );
}

/// Ranks by how much better the opponent stands than the mover. With `narrow`, few replies count for more.
#[inline(never)]
pub fn by_standing(children: &mut Children, discs: Discs, moves: Bitboard, narrow: bool) {
    dispatch!(by_standing_with(children, discs, moves, narrow));
}

#[inline(always)]
fn by_standing_with(
    simd: impl Simd,
    children: &mut Children,
    discs: Discs,
    moves: Bitboard,
    narrow: bool,
) {
    children.fill(
        simd,
        discs,
        moves,
        #[inline(always)]
        |child, replies, _| {
            let passed = child.after(simd.splat(0));
            let lead = standing(child, replies) - standing(passed, passed.legal_moves());
            if narrow { lead + points::<7, _>(replies) } else { lead }
        },
    );
}

/// How well the player stands, with `moves`.
#[inline(always)]
fn standing<S: Simd>(many: ManyDiscs<S>, moves: S::Lanes) -> S::Lanes {
    let (simd, free, own) = (many.simd, many.free(), many.player);
    let (corners, border) = (simd.splat(CORNERS), simd.splat(BORDER));
    let (exposed, by_free_corner) = (around(simd, free), around(simd, free & corners));
    let in_end_rows = own & simd.splat(INSIDE_END_ROWS);
    let [right, left] = runs(simd.splat(STEPS[RANK]), own & corners, in_end_rows, 2);
    let [down, up] = runs(simd.splat(STEPS[FILE]), own & corners, own & border, 2);
    let anchored = right | left | down | up;
    points::<5, _>(moves)
        + points::<12, _>((moves & (corners | !exposed)) | (own & corners))
        + points::<4, _>(anchored | (moves & by_free_corner & !border))
        - points::<3, _>(own & exposed)
        - points::<4, _>(own & by_free_corner & border)
}
