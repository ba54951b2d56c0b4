//! The positions after the moves of one position, made in the lanes and taken in order of rank.

use crate::board::{Bitboard, Square};
use crate::othello::discs::{Discs, ManyDiscs};
use crate::simd::{Lanes, Simd, Vector};
use core::iter::zip;

/// The most children at once: a multiple of every backend's width.
pub const MOST: usize = 16;

const NUMBERS: [u64; MOST] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// The key of a child that is not there.
const GONE: i32 = i32::MAX;

/// One move.
#[derive(Clone, Copy)]
pub struct Child {
    /// The squares that it takes.
    pub taken: Bitboard,
    /// The moves that follow it.
    pub replies: Bitboard,
    key: i32,
}

impl Child {
    #[inline(always)]
    pub fn rank(self) -> i32 {
        self.key >> MOST.ilog2()
    }

    #[inline(always)]
    pub fn square(self, parent: Discs) -> Square {
        Square::wrapping((self.taken & parent.free()).0.trailing_zeros() as u8)
    }
}

/// As an iterator it gives up its children, least rank first.
#[derive(Clone)]
#[repr(C, align(32))]
pub struct Children {
    taken: [u64; MOST],
    replies: [u64; MOST],
    /// Each child's rank, over its number.
    keys: [i32; MOST],
    made: usize,
    left: usize,
}

impl Children {
    pub const NONE: Self =
        Self { taken: [0; MOST], replies: [0; MOST], keys: [GONE; MOST], made: 0, left: 0 };

    /// Fills [`Self::NONE`] with the first [`MOST`] of `moves`. `rank` gets the children, their
    /// moves, and the disc just placed.
    #[inline(always)]
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        discs: Discs,
        moves: Bitboard,
        rank: impl Fn(ManyDiscs<S>, S::Lanes, S::Lanes) -> S::Lanes,
    ) {
        let (player, opponent) = (simd.splat(discs.player.0), simd.splat(discs.opponent.0));
        let (parent, width) = (ManyDiscs { simd, player, opponent }, S::Lanes::WIDTH);
        let (mut left, mut at) = (moves.0, 0);
        while left != 0 && at <= MOST - width {
            let mut squares = <S::Lanes as Lanes>::Array::default();
            for square in squares.as_mut() {
                (*square, left) = (left.trailing_zeros().into(), left & left.wrapping_sub(1));
            }
            let unused = simd.lanes(squares).is_equal(simd.splat(64));
            let squares = simd.lanes(squares) & simd.splat(63);
            let placed = simd.splat(1) << squares;
            let taken = parent.flipped(squares) | placed;
            let child = parent.after(taken);
            let replies = child.legal_moves();
            let ranks = rank(child, replies, placed) << simd.splat(MOST.ilog2().into());
            let keys = (ranks | simd.load(&NUMBERS[at..][..width])) & !unused;
            let keys = keys | (simd.splat(GONE as u64) & unused);
            self.taken[at..][..width].copy_from_slice(taken.to_array().as_ref());
            self.replies[at..][..width].copy_from_slice(replies.to_array().as_ref());
            for (key, lane) in zip(&mut self.keys[at..][..width], keys.to_array()) {
                *key = lane as i32;
            }
            at += width;
        }
        self.made = (moves.len() as usize).min(MOST);
        self.left = self.made;
    }

    #[inline(always)]
    fn child(&self, key: i32) -> Child {
        let number = key as usize % MOST;
        Child { taken: Bitboard(self.taken[number]), replies: Bitboard(self.replies[number]), key }
    }

    /// All the children in the order of their squares, while none has been given up.
    #[inline(always)]
    pub fn by_square(&self) -> impl Iterator<Item = Child> {
        self.keys.iter().take(self.made).map(|&key| self.child(key))
    }

    /// The child that comes next. There must be one.
    #[inline(always)]
    pub fn peek(&self) -> Child {
        let [a, b, c, d, ..] = self.keys;
        self.child(match self.made {
            ..=4 => a.min(b).min(c.min(d)),
            _ => self.keys.into_iter().fold(a, i32::min),
        })
    }

    #[inline(always)]
    pub fn left(&self) -> usize {
        self.left
    }

    /// Gives a new rank to a child that is left.
    pub fn rerank(&mut self, child: Child, rank: i32) {
        let number = child.key as usize % MOST;
        self.keys[number] = rank * MOST as i32 + number as i32;
    }
}

impl Iterator for Children {
    type Item = Child;

    #[inline(always)]
    fn next(&mut self) -> Option<Child> {
        self.left = self.left.checked_sub(1)?;
        let child = self.peek();
        self.keys[child.key as usize % MOST] = GONE;
        Some(child)
    }
}
