//! The last four squares, with no list of moves and no table.

use super::order::{QUARTER, odd_quarters};
use super::{NO_SCORE, final_score};
use crate::board::rays::RAYS;
use crate::board::{Bitboard, Square};
use crate::othello::Discs;
use crate::simd::Simd;
use core::hint::select_unpredictable as select;

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// The four lines through a square.
#[repr(align(64))]
struct Lines {
    /// Along each axis, without the square.
    masks: [u64; 4],
    /// The factor that gathers its column in the top byte of a product.
    gather: u64,
    column: u8,
    row: u8,
}

static LINES: [Lines; 64] = {
    let mut table = [const { Lines { masks: [0; 4], gather: 0, column: 0, row: 0 } }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (at, axis) = (index / 4, index % 4);
        table[at].masks[axis] = RAYS[at].up[axis] | RAYS[at].down[axis];
        table[at].gather = 0x0102_0408_1020_4080 >> (at % 8);
        (table[at].column, table[at].row) = (at as u8 % 8, at as u8 / 8);
        index += 1;
    }
    table
};

/// For each place in a full line of eight, and the mover's cells in it, the number of flips.
static FLIPS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, own) = (index / 256, index % 256);
        let (above, below) = (own as u32 >> (place + 1), ((own as u32) << (8 - place)) as u8);
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        table[place][own] = (up + below.leading_zeros() % 8) as u8;
        index += 1;
    }
    table
};

/// How many discs the owner of `own` flips on the only free square.
#[inline(always)]
fn last_flips(own: Bitboard, square: Square) -> i32 {
    let lines = &LINES[square.index()];
    // Each product gathers one line in its top byte, and no two of its terms meet.
    let count = |axis: usize, factor: u64, place: u8| {
        let line = (own.0 & lines.masks[axis]).wrapping_mul(factor) >> 56;
        FLIPS[usize::from(place % 8)][line as usize]
    };
    let across = |axis| count(axis, FILE_A, lines.column);
    (across(0) + count(1, lines.gather, lines.row) + across(2) + across(3)).into()
}

#[inline(always)]
fn first(set: u64) -> Square {
    Square::wrapping(set.trailing_zeros() as u8)
}

/// Takes a square out of `left`: one in `odd`, if there is one.
#[inline(always)]
pub fn take_odd_first(left: &mut Bitboard, odd: u64) -> Square {
    let square = first(select(left.0 & odd != 0, left.0 & odd, left.0));
    *left ^= square.bit();
    square
}

/// The score of the side that has just moved, and has `own`, with only `square` free.
#[inline(always)]
fn one(own: Bitboard, square: Square) -> i32 {
    // The margin if the other side gets the square, and flips nothing.
    let (lost, margin) = (last_flips(!own, square), 2 * own.len() as i32 - 64);
    if lost > 0 {
        return margin - 2 * lost;
    }
    let won = last_flips(own, square);
    margin + 2 * won + select((won > 0) | (margin >= 0), 2, 0)
}

/// A bound on the score with two free squares. After a pass the loop runs again, for the other side.
#[inline(always)]
fn two(simd: impl Simd, mut discs: Discs, [a, b]: [Square; 2], mut goal: i32) -> i32 {
    let mut sign = 1;
    loop {
        let (at_a, at_b) = (discs.flipped(simd, a), discs.flipped(simd, b));
        if !(at_a | at_b).is_empty() {
            let (flips, square, other) = select(at_a.is_empty(), (at_b, b, a), (at_a, a, b));
            let score = one(discs.player | flips | square.bit(), other);
            if (score >= goal) | at_a.is_empty() | at_b.is_empty() {
                return sign * score;
            }
            return sign * score.max(one(discs.player | at_b | b.bit(), a));
        }
        if sign < 0 {
            return -final_score(discs);
        }
        (discs, goal, sign) = (discs.passed(), 1 - goal, -1);
    }
}

/// As [`two`], with three.
#[inline(always)]
fn three(simd: impl Simd, mut discs: Discs, odd: u64, mut goal: i32, nodes: &mut u64) -> i32 {
    let (free, mut sign) = (discs.free().0, 1);
    loop {
        let (mut left, mut best) = (discs.legal_moves(simd), NO_SCORE);
        while !left.is_empty() && best < goal {
            let square = take_odd_first(&mut left, odd);
            let child = discs.after(discs.flipped(simd, square) | square.bit());
            let rest = free ^ square.bit().0;
            let squares = [first(rest), first(rest & rest.wrapping_sub(1))];
            best = best.max(-two(simd, child, squares, 1 - goal));
            // The child, and its own.
            *nodes += 2;
        }
        if best != NO_SCORE {
            return sign * best;
        }
        if sign < 0 {
            return -final_score(discs);
        }
        (discs, goal, sign) = (discs.passed(), 1 - goal, -1);
    }
}

/// A bound on the score with four free squares, where the player has `moves`.
#[inline(always)]
pub fn four(simd: impl Simd, discs: Discs, moves: Bitboard, goal: i32, nodes: &mut u64) -> i32 {
    let (odd, mut left, mut best) = (odd_quarters(discs.free()), moves, NO_SCORE);
    while !left.is_empty() && best < goal {
        let square = take_odd_first(&mut left, odd);
        let child = discs.after(discs.flipped(simd, square) | square.bit());
        let odd = odd ^ QUARTER << (square.index() & 0o44);
        best = best.max(-three(simd, child, odd, 1 - goal, nodes));
        *nodes += 1;
    }
    best
}
