//! The backend for WebAssembly: a board is four vectors, and a batch has two lanes. The axes of
//! one board stay in integers, since the lanes of a vector cannot shift by different counts.

use super::choice::entry_points;
use super::portable::{Portable, Words};
use super::vector::operators;
use super::{Alphabet, BIT_OF_EACH_BYTE, Lanes, Simd, Vector};
use crate::board::{Bitboard, Board};
use core::arch::wasm32::*;
use core::ffi::CStr;
use core::mem::transmute;

#[derive(Clone, Copy)]
pub struct Simd128;

entry_points!(Simd128, #[inline(never)]);

#[inline(always)]
fn quarters(cells: &Board) -> [v128; 4] {
    // SAFETY: the sizes are equal, and any bytes are a vector.
    unsafe { transmute(*cells) }
}

#[inline(always)]
fn vector(bytes: [u8; 16]) -> v128 {
    // SAFETY: the sizes are equal, and any bytes are a vector.
    unsafe { transmute(bytes) }
}

/// The cells for which `test`, given two rows, sets the top bit of the cell's byte.
#[inline(always)]
fn collect(cells: &Board, test: impl Fn(v128) -> v128) -> Bitboard {
    let [a, b, c, d] = quarters(cells);
    let tops = |rows| u64::from(u8x16_bitmask(test(rows)));
    Bitboard(tops(a) | tops(b) << 16 | tops(c) << 32 | tops(d) << 48)
}

/// Nonzero in each of the 16 cells that is no letter of `alphabet`.
#[inline(always)]
fn strangers_among<const N: usize>(rows: v128, alphabet: &Alphabet<N>) -> v128 {
    let low = v128_and(rows, u8x16_splat(15));
    if let Some(echo) = alphabet.echo_of_4_bits {
        return v128_xor(u8x16_swizzle(vector(echo), low), rows);
    }
    // A high nibble above 7, which is never a letter's, looks up 0.
    let bit = u8x16_swizzle(u64x2(BIT_OF_EACH_BYTE, 0), u8x16_shr(rows, 4));
    u8x16_eq(v128_and(u8x16_swizzle(vector(alphabet.by_low_nibble), low), bit), u8x16_splat(0))
}

impl Simd for Simd128 {
    const NAME: &'static CStr = c"simd128";

    type Quad = Words;
    type Lanes = Two;

    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    unsafe fn assume() -> Self {
        Self
    }

    #[inline(always)]
    fn lanes(self, [first, second]: [u64; 2]) -> Two {
        Two(u64x2(first, second))
    }

    // The usual `splat` and `load` are loops, which a build for size leaves as loops.

    #[inline(always)]
    fn splat(self, value: u64) -> Two {
        Two(u64x2_splat(value))
    }

    #[inline(always)]
    fn load(self, items: &[impl Copy + Into<u64>]) -> Two {
        let lane = |index: usize| items.get(index).map_or(0, |&item| item.into());
        Two(u64x2(lane(0), lane(1)))
    }

    #[inline(always)]
    fn quad(self, lanes: [u64; 4]) -> Words {
        Portable.quad(lanes)
    }

    #[inline(always)]
    fn find(self, cells: &Board, letter: u8) -> Bitboard {
        collect(cells, |rows| u8x16_eq(rows, u8x16_splat(letter)))
    }

    #[inline(always)]
    fn find_bit<const BIT: i32>(self, cells: &Board) -> Bitboard {
        collect(cells, |rows| u64x2_shl(rows, (7 - BIT) as u32))
    }

    #[inline(always)]
    fn all_in<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> bool {
        !self.strangers(cells, alphabet).any()
    }

    #[inline(always)]
    fn strangers<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> Two {
        let [a, b, c, d] = quarters(cells);
        Two(strangers_among(a, alphabet))
            | Two(strangers_among(b, alphabet))
            | Two(strangers_among(c, alphabet))
            | Two(strangers_among(d, alphabet))
    }

    #[inline(always)]
    fn paint(self, cells: &mut Board, squares: Bitboard, letter: u8) {
        let own = u64x2_splat(BIT_OF_EACH_BYTE);
        let mut rows = u64x2(0, 0x0101_0101_0101_0101);
        for quarter in cells.as_chunks_mut::<16>().0 {
            // Gives each cell the bits of its row, and tests its own.
            let bits = u8x16_swizzle(u64x2_splat(squares.0), rows);
            let chosen = u8x16_eq(v128_and(bits, own), own);
            let painted = v128_bitselect(u8x16_splat(letter), vector(*quarter), chosen);
            // SAFETY: the sizes are equal.
            *quarter = unsafe { transmute::<v128, [u8; 16]>(painted) };
            rows = u8x16_add(rows, u8x16_splat(2));
        }
    }
}

#[derive(Clone, Copy)]
pub struct Two(v128);

/// Shifts the whole vector by each lane's count, and keeps that lane. Where the counts are known
/// to be equal, which is nearly everywhere, one shift is left of it.
#[inline(always)]
fn by_lane(lanes: v128, counts: v128, shift: impl Fn(v128, u32) -> v128) -> v128 {
    let [first, second] = Two(counts).to_array();
    u64x2_shuffle::<0, 3>(shift(lanes, first as u32), shift(lanes, second as u32))
}

operators! { Two:
    Add add |a, b| u64x2_add(a, b);
    Sub sub |a, b| u64x2_sub(a, b);
    BitAnd bitand |a, b| v128_and(a, b);
    BitOr bitor |a, b| v128_or(a, b);
    BitXor bitxor |a, b| v128_xor(a, b);
    Shl shl |a, b| by_lane(a, b, |lanes, count| u64x2_shl(lanes, count));
    Shr shr |a, b| by_lane(a, b, |lanes, count| u64x2_shr(lanes, count));
}

impl core::ops::Not for Two {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(v128_not(self.0))
    }
}

impl Vector for Two {
    #[inline(always)]
    fn is_equal(self, other: Self) -> Self {
        Self(u64x2_eq(self.0, other.0))
    }

    #[inline(always)]
    fn is_greater(self, other: Self) -> Self {
        Self(i64x2_gt(self.0, other.0))
    }

    #[inline(always)]
    fn any(self) -> bool {
        v128_any_true(self.0)
    }
}

impl Lanes for Two {
    type Array = [u64; 2];

    #[inline(always)]
    fn to_array(self) -> [u64; 2] {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let [first, second] = self.to_array();
        Simd128.lanes([first.count_ones().into(), second.count_ones().into()])
    }
}
