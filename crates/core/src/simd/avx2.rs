//! The backend for x86-64 with AVX2: a board is two registers, and four lanes are one.

use super::choice::entry_points;
use super::vector::operators;
use super::{Alphabet, BIT_OF_EACH_BYTE, Lanes, Quad, Simd, Vector};
use crate::board::{Bitboard, Board};
use core::arch::x86_64::*;
use core::ffi::CStr;
use core::mem::transmute;

#[derive(Clone, Copy)]
pub struct Avx2(());

cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "popcnt");

entry_points!(Avx2, #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]);

/// A table for a shuffle, which works on each half of a register by itself.
#[inline(always)]
fn in_both_halves(table: [u8; 16]) -> __m256i {
    // SAFETY: the sizes are equal, and any bytes are a vector.
    unsafe { transmute([table; 2]) }
}

#[inline(always)]
fn halves(cells: &Board) -> [__m256i; 2] {
    // SAFETY: the sizes are equal, and any bytes are a vector.
    unsafe { transmute(*cells) }
}

impl Avx2 {
    /// The cells whose bytes have their top bit set.
    #[inline(always)]
    fn collect(self, top: __m256i, bottom: __m256i) -> Bitboard {
        // SAFETY: `self` proves that the CPU has AVX2.
        let (top, bottom) = unsafe { (_mm256_movemask_epi8(top), _mm256_movemask_epi8(bottom)) };
        Bitboard(u64::from(top as u32) | u64::from(bottom as u32) << 32)
    }

    /// Zero in the bytes that are letters of the alphabet, and in no others.
    #[inline(always)]
    fn strangers_in<const N: usize>(self, half: __m256i, alphabet: &Alphabet<N>) -> Ymm {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            // A shuffle gives 0 for a byte with its top bit set, which is never a letter.
            if let Some(table) = alphabet.echo_of_4_bits {
                return Ymm(_mm256_shuffle_epi8(in_both_halves(table), half)) ^ Ymm(half);
            }
            if let Some(table) = alphabet.echo_of_halves {
                let halved = _mm256_avg_epu8(half, _mm256_setzero_si256());
                return Ymm(_mm256_shuffle_epi8(in_both_halves(table), halved)) ^ Ymm(half);
            }
            let allowed = _mm256_shuffle_epi8(in_both_halves(alphabet.by_low_nibble), half);
            let high = _mm256_and_si256(_mm256_srli_epi16(half, 4), _mm256_set1_epi8(7));
            Ymm(_mm256_shuffle_epi8(self.splat(BIT_OF_EACH_BYTE).0, high)) & !Ymm(allowed)
        }
    }

    /// Writes `letter` to the bytes in `squares` of the half that starts at row `first`.
    #[inline(always)]
    fn paint_half(self, half: __m256i, first: u64, squares: Bitboard, letter: u8) -> __m256i {
        let rows = self.quad([first, first + 1, first + 2, first + 3].map(|row| row * (!0 / 0xff)));
        let bit = self.splat(BIT_OF_EACH_BYTE).0;
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            // Gives each cell the bits of its row, and tests its own.
            let bits = _mm256_shuffle_epi8(self.splat(squares.0).0, rows.0);
            let chosen = _mm256_cmpeq_epi8(_mm256_and_si256(bits, bit), bit);
            _mm256_blendv_epi8(half, _mm256_set1_epi8(letter as i8), chosen)
        }
    }
}

impl Simd for Avx2 {
    const NAME: &'static CStr = c"avx2";

    type Quad = Ymm;
    type Lanes = Ymm;

    fn detect() -> Option<Self> {
        features::get().then_some(Self(()))
    }

    #[inline(always)]
    unsafe fn assume() -> Self {
        Self(())
    }

    #[inline(always)]
    fn lanes(self, lanes: [u64; 4]) -> Ymm {
        self.quad(lanes)
    }

    #[inline(always)]
    fn quad(self, [a, b, c, d]: [u64; 4]) -> Ymm {
        // SAFETY: `self` proves that the CPU has AVX2.
        Ymm(unsafe { _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64) })
    }

    #[inline(always)]
    fn find(self, cells: &Board, letter: u8) -> Bitboard {
        let [top, bottom] = halves(cells);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let letter = _mm256_set1_epi8(letter as i8);
            self.collect(_mm256_cmpeq_epi8(top, letter), _mm256_cmpeq_epi8(bottom, letter))
        }
    }

    #[inline(always)]
    fn find_bit<const BIT: i32>(self, cells: &Board) -> Bitboard {
        let [top, bottom] = halves(cells);
        let to_top = self.splat(7 - BIT as u64);
        self.collect((Ymm(top) << to_top).0, (Ymm(bottom) << to_top).0)
    }

    #[inline(always)]
    fn all_in<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> bool {
        !self.strangers(cells, alphabet).any()
    }

    #[inline(always)]
    fn strangers<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> Ymm {
        let [top, bottom] = halves(cells);
        self.strangers_in(top, alphabet) | self.strangers_in(bottom, alphabet)
    }

    #[inline(always)]
    fn paint(self, cells: &mut Board, squares: Bitboard, letter: u8) {
        let [top, bottom] = halves(cells);
        let top = self.paint_half(top, 0, squares, letter);
        let bottom = self.paint_half(bottom, 4, squares, letter);
        // SAFETY: the sizes are equal.
        *cells = unsafe { transmute::<[__m256i; 2], Board>([top, bottom]) };
    }
}

#[derive(Clone, Copy)]
pub struct Ymm(pub(super) __m256i);

operators! { Ymm:
    Add add |a, b| _mm256_add_epi64(a, b);
    Sub sub |a, b| _mm256_sub_epi64(a, b);
    BitAnd bitand |a, b| _mm256_and_si256(a, b);
    BitOr bitor |a, b| _mm256_or_si256(a, b);
    BitXor bitxor |a, b| _mm256_xor_si256(a, b);
    Shl shl |a, b| _mm256_sllv_epi64(a, b);
    Shr shr |a, b| _mm256_srlv_epi64(a, b);
}

impl core::ops::Not for Ymm {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Avx2(()).splat(!0)
    }
}

impl Vector for Ymm {
    #[inline(always)]
    fn is_equal(self, other: Self) -> Self {
        // SAFETY: only a CPU with AVX2 has this vector.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn is_greater(self, other: Self) -> Self {
        // SAFETY: only a CPU with AVX2 has this vector.
        Self(unsafe { _mm256_cmpgt_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: only a CPU with AVX2 has this vector.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }
}

impl Quad for Ymm {
    #[inline(always)]
    fn axes(self) -> [u64; 4] {
        self.to_array()
    }
}

/// For each set of lanes that are not wanted, the 32-bit halves of the others, in order.
static COMPRESSIONS: [[u32; 8]; 16] = {
    let mut table = [[0; 8]; 16];
    let mut index = 0;
    while index < 16 * 4 {
        let (unwanted, lane): (u32, u32) = (index / 4, index % 4);
        let to = 2 * (!unwanted & ((1 << lane) - 1)).count_ones() as usize;
        table[unwanted as usize][to] = 2 * lane;
        table[unwanted as usize][to + 1] = 2 * lane + 1;
        index += 1;
    }
    table
};

impl Lanes for Ymm {
    type Array = [u64; 4];

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        // SAFETY: the sizes are equal.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let counts = in_both_halves([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
        // SAFETY: only a CPU with AVX2 has this vector.
        unsafe {
            // Looks up each nibble's count, and sums the bytes of each lane.
            let nibble = Self(_mm256_set1_epi8(15));
            let low = _mm256_shuffle_epi8(counts, (self & nibble).0);
            let high = _mm256_shuffle_epi8(counts, (Self(_mm256_srli_epi64(self.0, 4)) & nibble).0);
            Self(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()))
        }
    }

    #[inline(always)]
    fn compress(self, wanted: Self) -> ([u64; 4], usize) {
        // SAFETY: only a CPU with AVX2 has this vector, and any 32 bytes are a vector.
        unsafe {
            let unwanted = _mm256_movemask_pd(_mm256_castsi256_pd(wanted.is_zero().0)) as usize;
            let order = transmute::<[u32; 8], __m256i>(COMPRESSIONS[unwanted % 16]);
            let kept = Self(_mm256_permutevar8x32_epi32(self.0, order));
            (kept.to_array(), 4 - unwanted.count_ones() as usize)
        }
    }
}
