//! Bitboards of several words.

use crate::simd::{Quad, Simd};
use core::iter::zip;
use core::ops::{Add, BitAnd, BitOr, Shl, Shr};

pub const WORDS: usize = 4;

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells(pub [u64; WORDS]);

impl Cells {
    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

/// A set of cells for each axis, in `N` words.
#[derive(Clone, Copy)]
pub struct Long<Q, const N: usize>(pub [Q; N]);

/// A shift along each axis, from 1 to 63, and 64 less that.
#[derive(Clone, Copy)]
pub struct Step<Q> {
    pub by: Q,
    pub back: Q,
}

impl<Q: Quad, const N: usize> Long<Q, N> {
    #[inline(always)]
    pub fn of(simd: impl Simd<Quad = Q>, cells: Cells) -> Self {
        Self([simd.quad([0; 4]); N]).each(
            #[inline(always)]
            |word| simd.quad([cells.0[word % WORDS]; 4]),
        )
    }

    #[inline(always)]
    fn each(mut self, value: impl Fn(usize) -> Q) -> Self {
        for word in 0..N {
            self.0[word] = value(word);
        }
        self
    }

    #[inline(always)]
    pub fn union(self) -> Cells {
        let mut cells = Cells::default();
        for (word, axes) in zip(&mut cells.0, self.0) {
            *word = axes.union();
        }
        cells
    }
}

impl<Q: Quad> Add for Step<Q> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { by: self.by + other.by, back: self.back - other.by }
    }
}

/// Implements each operator from an expression for one word of its result.
macro_rules! word_by_word {
    ($($operator:ident $method:ident |$words:ident, $other:ident: $type:ty, $word:ident| $value:expr;)*) => {$(
        impl<Q: Quad, const N: usize> $operator<$type> for Long<Q, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                let $words = self.0;
                self.each(#[inline(always)] |$word| $value)
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand |words, other: Self, word| words[word] & other.0[word];
    BitOr bitor |words, other: Self, word| words[word] | other.0[word];
    Shl shl |words, step: Step<Q>, word| match words.get(word.wrapping_sub(1)) {
        Some(&lower) => words[word] << step.by | lower >> step.back,
        None => words[word] << step.by,
    };
    Shr shr |words, step: Step<Q>, word| match words.get(word + 1) {
        Some(&higher) => words[word] >> step.by | higher << step.back,
        None => words[word] >> step.by,
    };
}
