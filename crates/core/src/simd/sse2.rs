//! The backend for every other x86-64: SSE2 reads the cells, and integers do the rest, since
//! SSE2 can neither compare 64-bit lanes nor shift them by different counts.

use super::choice::entry_points;
use super::portable::{Portable, Words};
use super::{Alphabet, Simd};
use crate::board::{Bitboard, Board};
use core::arch::x86_64::*;
use core::ffi::CStr;

#[derive(Clone, Copy)]
pub struct Sse2;

entry_points!(Sse2, #[inline(never)]);

/// The cells for which `test`, given two rows, sets the top bit of the cell's byte.
#[inline(always)]
fn collect(cells: &Board, test: impl Fn(__m128i) -> __m128i) -> Bitboard {
    // SAFETY: the sizes are equal, and any bytes are a vector.
    let quarters: [__m128i; 4] = unsafe { core::mem::transmute(*cells) };
    let mut squares = 0;
    for (index, quarter) in quarters.into_iter().enumerate() {
        // SAFETY: every x86-64 has SSE2.
        squares |= (unsafe { _mm_movemask_epi8(test(quarter)) } as u64) << (16 * index);
    }
    Bitboard(squares)
}

impl Simd for Sse2 {
    const NAME: &'static CStr = c"sse2";

    type Quad = Words;
    type Lanes = Words;

    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    unsafe fn assume() -> Self {
        Self
    }

    #[inline(always)]
    fn lanes(self, lanes: [u64; 4]) -> Words {
        self.quad(lanes)
    }

    #[inline(always)]
    fn quad(self, lanes: [u64; 4]) -> Words {
        Portable.quad(lanes)
    }

    #[inline(always)]
    fn find(self, cells: &Board, letter: u8) -> Bitboard {
        // SAFETY: every x86-64 has SSE2.
        collect(cells, |rows| unsafe { _mm_cmpeq_epi8(rows, _mm_set1_epi8(letter as i8)) })
    }

    #[inline(always)]
    fn find_bit<const BIT: i32>(self, cells: &Board) -> Bitboard {
        // SAFETY: every x86-64 has SSE2.
        collect(cells, |rows| unsafe { _mm_sll_epi64(rows, _mm_cvtsi32_si128(7 - BIT)) })
    }

    #[inline(always)]
    fn all_in<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> bool {
        let letters = collect(
            cells,
            // SAFETY: every x86-64 has SSE2.
            #[inline(always)]
            |rows| unsafe {
                alphabet.letters.iter().fold(_mm_setzero_si128(), |found, &letter| {
                    _mm_or_si128(found, _mm_cmpeq_epi8(rows, _mm_set1_epi8(letter as i8)))
                })
            },
        );
        (!letters).is_empty()
    }

    #[inline(always)]
    fn paint(self, cells: &mut Board, squares: Bitboard, letter: u8) {
        Portable.paint(cells, squares, letter);
    }
}
