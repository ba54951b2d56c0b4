//! What is known of the positions that have been searched.
//!
//! An entry holds its whole position, so none is ever taken for another. The table starts small
//! with each call and doubles as it fills, so its cost follows the work and not the memory given.

use super::MAX_SCORE;
use crate::board::{Bitboard, Square};
use crate::othello::Discs;
use crate::simd::Scratch;

/// The entries in a line.
const WAYS: usize = 3;

const FIRST_LINES: usize = 16;

/// Bounds on a score, and the move that proved the lower one.
#[derive(Clone, Copy)]
pub struct Known {
    pub lower: i32,
    pub upper: i32,
    pub best: Option<Square>,
}

impl Known {
    pub const NOTHING: Self = Self { lower: -MAX_SCORE, upper: MAX_SCORE, best: None };

    /// The bound that tells whether the score reaches `goal`, if one does.
    #[inline(always)]
    pub fn settles(self, goal: i32) -> Option<i32> {
        let bound = if self.lower >= goal { self.lower } else { self.upper };
        (self.lower >= goal || self.upper < goal).then_some(bound)
    }

    /// With the result of a search for `goal`, in which `last` was the last move tried.
    #[inline(always)]
    pub fn and(self, goal: i32, bound: i32, last: Square) -> Self {
        match bound >= goal {
            true => Self { lower: bound, best: Some(last), ..self },
            false => Self { upper: bound, ..self },
        }
    }

    /// Zero is [`Self::NOTHING`]. The number of free squares is on top: the least is the cheapest
    /// to find again.
    #[inline(always)]
    fn pack(self, free: u32) -> u32 {
        let best = self.best.map_or(0, |square| square.index() as u32 + 64);
        (self.lower + MAX_SCORE) as u32
            | ((MAX_SCORE - self.upper) as u32) << 8
            | best << 16
            | free << 24
    }

    #[inline(always)]
    fn unpack(packed: u32) -> Self {
        let [lower, upper, best, _] = packed.to_le_bytes();
        Self {
            lower: i32::from(lower) - MAX_SCORE,
            upper: MAX_SCORE - i32::from(upper),
            best: (best != 0).then_some(Square::wrapping(best)),
        }
    }
}

/// Where an entry belongs, until the table grows.
#[derive(Clone, Copy)]
pub struct Place {
    line: usize,
    way: usize,
}

pub struct Table<'a> {
    memory: Scratch<'a>,
    /// The number of lines in use, which is a power of two, less one.
    mask: usize,
    stores: usize,
}

impl<'a> Table<'a> {
    pub fn new(memory: Scratch<'a>) -> Self {
        Self { memory, mask: 0, stores: 0 }
    }

    pub fn clear(&mut self) {
        let lines = self.memory.capacity().checked_ilog2().map_or(0, |log| 1 << log);
        self.memory.reset(FIRST_LINES.min(lines));
        (self.mask, self.stores) = (self.memory.lines().len().saturating_sub(1), 0);
    }

    /// Doubles the table if it is filling up, and there is room.
    pub fn grow(&mut self) {
        let lines = self.mask + 1;
        // Once it outgrows the CPU's caches, more room must be well earned.
        let crowded = lines.saturating_mul((lines / 4096).clamp(1, 16));
        if self.stores < crowded || self.memory.capacity() / 2 < lines {
            return;
        }
        for index in 0..lines {
            let Some(old) = self.memory.lines().get_mut(index) else { return };
            let mut new = *old;
            for way in 0..WAYS {
                let [player, opponent] = old.keys[way].map(Bitboard);
                let leaves = hash(Discs { player, opponent }) & lines != 0;
                // An entry that is in the wrong line is never found, and is the first to go.
                (if leaves { &mut *old } else { &mut new }).values[way] = 0;
            }
            self.memory.push(new);
        }
        self.mask += lines;
    }

    #[inline(always)]
    pub fn prefetch(&self, discs: Discs) {
        self.memory.prefetch(hash(discs) & self.mask);
    }

    /// What is known of a position, and where to put more: in its own entry, or over the one that
    /// is cheapest to find again.
    #[inline(always)]
    pub fn find(&mut self, discs: Discs) -> (Known, Option<Place>) {
        let index = hash(discs) & self.mask;
        let Some(line) = self.memory.lines().get(index) else { return (Known::NOTHING, None) };
        for way in 0..WAYS {
            if line.keys[way][0] == discs.player.0 && line.keys[way][1] == discs.opponent.0 {
                return (Known::unpack(line.values[way]), Some(Place { line: index, way }));
            }
        }
        let [a, b, c, _] = line.values;
        let way = ((a & !3).min(b & !3 | 1).min(c & !3 | 2) % 4) as usize;
        (Known::NOTHING, Some(Place { line: index, way }))
    }

    #[inline(always)]
    pub fn put(&mut self, place: Option<Place>, discs: Discs, known: Known) {
        if let Some(Place { line, way: way @ ..WAYS }) = place
            && let Some(line) = self.memory.lines().get_mut(line)
        {
            line.keys[way] = [discs.player.0, discs.opponent.0];
            line.values[way] = known.pack(discs.free().len());
            self.stores = self.stores.wrapping_add(1);
        }
    }
}

#[inline(always)]
fn hash(discs: Discs) -> usize {
    // A product's high half depends on all the bits, so it is folded down before the last one.
    let mixed = discs.player.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ discs.opponent.0;
    ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as usize
}
