//! The backend for AArch64: a board is four registers, and four lanes are two.

use super::choice::entry_points;
use super::vector::operators;
use super::{Alphabet, BIT_OF_EACH_BYTE, Lanes, Quad, Simd, Vector};
use crate::board::{Bitboard, Board};
use core::arch::aarch64::*;
use core::ffi::CStr;
use core::mem::transmute;

#[derive(Clone, Copy)]
pub struct Neon;

entry_points!(Neon, #[inline(never)]);

#[inline(always)]
fn quarters(cells: &Board) -> [uint8x16_t; 4] {
    // SAFETY: the sizes are equal, and any bytes are a vector.
    unsafe { transmute(*cells) }
}

#[inline(always)]
fn bit_of_each_byte() -> uint8x16_t {
    // SAFETY: the sizes are equal, and any bytes are a vector.
    unsafe { transmute([BIT_OF_EACH_BYTE; 2]) }
}

/// The cells for which `test`, given 16 of them, gives all ones.
#[inline(always)]
fn collect(cells: &Board, test: impl Fn(uint8x16_t) -> uint8x16_t) -> Bitboard {
    // SAFETY: the target has NEON, and the load reads exactly the 64 cells.
    unsafe {
        // NEON has no movemask. The load deals the cells out to four registers, so that shifts
        // can stack the answers of four neighbours in a nibble; narrowing joins the nibbles.
        let uint8x16x4_t(a, b, c, d) = vld4q_u8(cells.as_ptr());
        let fours = vsriq_n_u8(vsriq_n_u8(test(d), test(c), 1), vsriq_n_u8(test(b), test(a), 1), 2);
        let doubled = vreinterpretq_u16_u8(vsriq_n_u8(fours, fours, 4));
        Bitboard(vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(doubled, 4)), 0))
    }
}

impl Simd for Neon {
    const NAME: &'static CStr = c"neon";

    type Quad = Pair;
    type Lanes = Pair;

    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    unsafe fn assume() -> Self {
        Self
    }

    #[inline(always)]
    fn lanes(self, lanes: [u64; 4]) -> Pair {
        self.quad(lanes)
    }

    #[inline(always)]
    fn quad(self, lanes: [u64; 4]) -> Pair {
        // SAFETY: the sizes are equal, and any bytes are a vector.
        Pair(unsafe { transmute::<[u64; 4], [uint64x2_t; 2]>(lanes) })
    }

    #[inline(always)]
    fn find(self, cells: &Board, letter: u8) -> Bitboard {
        // SAFETY: the target has NEON.
        collect(cells, |some| unsafe { vceqq_u8(some, vdupq_n_u8(letter)) })
    }

    #[inline(always)]
    fn find_bit<const BIT: i32>(self, cells: &Board) -> Bitboard {
        // SAFETY: the target has NEON.
        collect(cells, |some| unsafe { vtstq_u8(some, vdupq_n_u8(1 << BIT)) })
    }

    #[inline(always)]
    fn all_in<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> bool {
        // SAFETY: the target has NEON, and the load reads exactly the table's 16 bytes.
        unsafe {
            let table = vld1q_u8(alphabet.by_low_nibble.as_ptr());
            // A high nibble above 7, which is never a letter's, looks up 0.
            let bits = vcombine_u8(vcreate_u8(BIT_OF_EACH_BYTE), vcreate_u8(0));
            let mut all = vdupq_n_u8(0xff);
            for quarter in quarters(cells) {
                let allowed = vqtbl1q_u8(table, vandq_u8(quarter, vdupq_n_u8(15)));
                all = vandq_u8(all, vtstq_u8(allowed, vqtbl1q_u8(bits, vshrq_n_u8(quarter, 4))));
            }
            vminvq_u8(all) != 0
        }
    }

    #[inline(always)]
    fn paint(self, cells: &mut Board, squares: Bitboard, letter: u8) {
        let mut painted = quarters(cells);
        // SAFETY: the target has NEON, and the sizes are equal.
        unsafe {
            let squares = vreinterpretq_u8_u64(vdupq_n_u64(squares.0));
            for (quarter, row) in painted.iter_mut().zip([0, 2, 4, 6]) {
                // Gives each cell the bits of its row, and tests its own.
                let bits = vqtbl1q_u8(squares, vcombine_u8(vdup_n_u8(row), vdup_n_u8(row + 1)));
                *quarter =
                    vbslq_u8(vtstq_u8(bits, bit_of_each_byte()), vdupq_n_u8(letter), *quarter);
            }
            *cells = transmute::<[uint8x16_t; 4], Board>(painted);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Pair([uint64x2_t; 2]);

#[inline(always)]
fn zip<T: Copy>(a: [T; 2], b: [T; 2], join: impl Fn(T, T) -> T) -> [T; 2] {
    [join(a[0], b[0]), join(a[1], b[1])]
}

operators! { Pair:
    Add add |a, b| zip(a, b, |a, b| vaddq_u64(a, b));
    Sub sub |a, b| zip(a, b, |a, b| vsubq_u64(a, b));
    BitAnd bitand |a, b| zip(a, b, |a, b| vandq_u64(a, b));
    BitOr bitor |a, b| zip(a, b, |a, b| vorrq_u64(a, b));
    BitXor bitxor |a, b| zip(a, b, |a, b| veorq_u64(a, b));
    Shl shl |a, b| zip(a, b, |a, b| vshlq_u64(a, vreinterpretq_s64_u64(b)));
    Shr shr |a, b| zip(a, b, |a, b| vshlq_u64(a, vnegq_s64(vreinterpretq_s64_u64(b))));
}

impl core::ops::Not for Pair {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Neon.splat(!0)
    }
}

impl Vector for Pair {
    #[inline(always)]
    fn is_equal(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(zip(self.0, other.0, |a, b| unsafe { vceqq_u64(a, b) }))
    }

    #[inline(always)]
    fn is_greater(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(zip(self.0, other.0, |a, b| unsafe { vcgtq_u64(a, b) }))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.union() != 0
    }
}

impl Quad for Pair {
    #[inline(always)]
    fn axes(self) -> [u64; 4] {
        self.to_array()
    }
}

impl Lanes for Pair {
    type Array = [u64; 4];

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        // SAFETY: the sizes are equal.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: the target has NEON.
        Self(self.0.map(|half| unsafe {
            vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(half)))))
        }))
    }
}
