//! The last five squares, with no list of moves and no table.

use super::order::{QUARTER, odd_quarters};
use super::{NO_SCORE, final_score};
use crate::board::rays::RAYS;
use crate::board::{Bitboard, Square};
use crate::othello::discs::{Discs, flipped};
use crate::simd::{Axis, Quad, Simd, Vector};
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

/// A position and its goal. The discs stay in every lane of a vector from one move to the next.
#[derive(Clone, Copy)]
struct Node<S: Simd> {
    simd: S,
    player: S::Quad,
    opponent: S::Quad,
    free: u64,
    /// As [`odd_quarters`] gives them.
    odd: u64,
    goal: i32,
}

impl<S: Simd> Node<S> {
    /// The flips of a move, along each axis.
    #[inline(always)]
    fn flips(self, square: Square) -> S::Quad {
        flipped(Axis::all_through(self.simd, square), self.player, self.opponent)
    }

    #[inline(always)]
    fn after(self, square: Square, flips: S::Quad) -> Self {
        let flips = self.simd.quad([flips.union(); 4]);
        Self {
            player: self.opponent ^ flips,
            opponent: self.player | self.simd.quad([square.bit().0; 4]) | flips,
            free: self.free ^ square.bit().0,
            odd: self.odd ^ QUARTER << (square.index() & 0o44),
            goal: 1 - self.goal,
            ..self
        }
    }

    /// A bound on the score. `best_of` gives it for a side that is to move and some squares that
    /// hold all its moves, or [`NO_SCORE`] if there are none.
    #[inline(always)]
    fn or_pass(mut self, mut squares: u64, mut best_of: impl FnMut(Self, u64) -> i32) -> i32 {
        let mut sign = 1;
        loop {
            let best = best_of(self, squares);
            if best != NO_SCORE {
                return sign * best;
            }
            let Self { player, opponent, goal, .. } = self;
            if sign < 0 {
                let (player, opponent) = (player.axes()[0].into(), opponent.axes()[0].into());
                return -final_score(Discs { player, opponent });
            }
            (self.player, self.opponent, self.goal) = (opponent, player, 1 - goal);
            (squares, sign) = (self.free, -1);
        }
    }

    /// A bound on the score, from those that `next` gives for the children. It tries `squares`,
    /// those in odd quarters first.
    #[inline(always)]
    fn by_parity(self, squares: u64, mut next: impl FnMut(Self) -> i32) -> i32 {
        self.or_pass(
            squares,
            #[inline(always)]
            |node, mut left| {
                let mut best = NO_SCORE;
                while left != 0 {
                    let square = first(select(left & node.odd != 0, left & node.odd, left));
                    left ^= square.bit().0;
                    let flips = node.flips(square);
                    if flips.any() {
                        best = best.max(-next(node.after(square, flips)));
                        if best >= node.goal {
                            break;
                        }
                    }
                }
                best
            },
        )
    }

    /// The score after a move on `square`, when only `other` is left; [`NO_SCORE`] if it is no move.
    #[inline(always)]
    fn last_but_one(self, square: Square, other: Square) -> i32 {
        let flips = self.flips(square);
        match flips.any() {
            true => one(Bitboard((self.player | flips).union()) | square.bit(), other),
            false => NO_SCORE,
        }
    }

    #[inline(always)]
    fn two(self, nodes: &mut u64) -> i32 {
        // This one, and a child.
        *nodes += 2;
        let (a, b) = (first(self.free), first(self.free & self.free.wrapping_sub(1)));
        self.or_pass(
            self.free,
            #[inline(always)]
            |node, _| match node.last_but_one(a, b) {
                best if best >= node.goal => best,
                best => best.max(node.last_but_one(b, a)),
            },
        )
    }

    #[inline(always)]
    fn three(self, nodes: &mut u64) -> i32 {
        *nodes += 1;
        self.by_parity(
            self.free,
            #[inline(always)]
            |child| child.two(nodes),
        )
    }

    #[inline(always)]
    fn four(self, nodes: &mut u64) -> i32 {
        *nodes += 1;
        self.by_parity(
            self.free,
            #[inline(always)]
            |child| child.three(nodes),
        )
    }
}

/// A bound on the score with five free squares, where the player has `moves`.
#[inline(always)]
pub fn five(simd: impl Simd, discs: Discs, moves: Bitboard, goal: i32, nodes: &mut u64) -> i32 {
    let (player, opponent) = (simd.quad([discs.player.0; 4]), simd.quad([discs.opponent.0; 4]));
    let (free, odd) = (discs.free().0, odd_quarters(discs.free()));
    Node { simd, player, opponent, free, odd, goal }.by_parity(
        moves.0,
        #[inline(always)]
        |child| child.four(nodes),
    )
}
