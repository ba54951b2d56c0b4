//! The backend for x86-64 with AVX2: a board is two registers, and a quad is one.

use super::{Alphabet, BIT_OF_EACH_BYTE, Quad, Simd, operators};
use crate::board::{Bitboard, Board};
use core::arch::x86_64::*;
use core::ffi::CStr;
use core::mem::transmute;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(Clone, Copy)]
pub struct Avx2(());

cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "popcnt");

/// Set once the CPU is found to have the features. Threads that race all store the same value.
static FOUND: AtomicBool = AtomicBool::new(false);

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

    /// All ones in the bytes that are letters of the alphabet.
    #[inline(always)]
    fn letters<const N: usize>(self, half: __m256i, alphabet: &Alphabet<N>) -> Ymm {
        // SAFETY: `self` proves that the CPU has AVX2, and any 32 bytes are a vector.
        Ymm(unsafe {
            // A shuffle gives 0 for a byte with its top bit set, which is never a letter.
            let both_lanes = |table: [u8; 16]| transmute::<[[u8; 16]; 2], __m256i>([table; 2]);
            if let Some(table) = alphabet.echo_table() {
                _mm256_cmpeq_epi8(_mm256_shuffle_epi8(both_lanes(table), half), half)
            } else {
                let allowed = _mm256_shuffle_epi8(both_lanes(alphabet.by_low_nibble), half);
                let high = _mm256_and_si256(_mm256_srli_epi16(half, 4), _mm256_set1_epi8(7));
                let bit = _mm256_shuffle_epi8(self.splat(BIT_OF_EACH_BYTE).0, high);
                _mm256_cmpeq_epi8(_mm256_and_si256(allowed, bit), bit)
            }
        })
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

    #[inline(always)]
    fn detect() -> Option<Self> {
        if features::get() {
            FOUND.store(true, Relaxed);
        }
        Self::detected()
    }

    #[inline(always)]
    fn detected() -> Option<Self> {
        FOUND.load(Relaxed).then_some(Self(()))
    }

    #[inline(always)]
    fn call<A, B, C, D, E, F, R>(
        self,
        (a, b, c, d, e, f): (A, B, C, D, E, F),
        work: impl FnOnce(Self, (A, B, C, D, E, F)) -> R,
    ) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enter<A, B, C, D, E, F, R>(
            a: A,
            b: B,
            c: C,
            d: D,
            e: E,
            f: F,
            work: impl FnOnce(Avx2, (A, B, C, D, E, F)) -> R,
        ) -> R {
            work(Avx2(()), (a, b, c, d, e, f))
        }
        // SAFETY: `self` proves that the CPU has the features.
        unsafe { enter(a, b, c, d, e, f, work) }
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
        let [top, bottom] = halves(cells);
        let both = self.letters(top, alphabet) & self.letters(bottom, alphabet);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_movemask_epi8(both.0) == !0 }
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
pub struct Ymm(__m256i);

operators! { Ymm:
    Add add |a, b| _mm256_add_epi64(a, b);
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

impl Quad for Ymm {
    #[inline(always)]
    fn lanes(self) -> [u64; 4] {
        // SAFETY: the sizes are equal.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        // SAFETY: only `Avx2` makes this quad.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn is_greater(self, other: Self) -> Self {
        // SAFETY: only `Avx2` makes this quad.
        Self(unsafe { _mm256_cmpgt_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: only `Avx2` makes this quad.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }
}
