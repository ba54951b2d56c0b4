//! The backend for x86-64 with the AVX-512 of Ice Lake and Zen 4: a board is one register, and a
//! batch has eight lanes. Earlier CPUs with AVX-512 cannot permute bytes, and slow their clock
//! for it, so they use AVX2.

use super::avx2::{Avx2, Ymm};
use super::choice::entry_points;
use super::vector::operators;
use super::{Alphabet, Lanes, Quad, Simd, Vector};
use crate::board::{Bitboard, Board};
use core::arch::x86_64::*;
use core::ffi::CStr;
use core::mem::transmute;

#[derive(Clone, Copy)]
pub struct Avx512(Avx2);

// To the compiler, AVX-512 implies FMA and F16C, which every CPU with it has.
cpufeatures::new!(
    features,
    "avx512f",
    "avx512bw",
    "avx512cd",
    "avx512dq",
    "avx512vl",
    "avx512vbmi",
    "avx512vbmi2",
    "avx512vpopcntdq"
);

// Not GFNI: the compiler would use it to reverse bits, and Bochs 2.7, on which this backend is
// tested, gets that instruction wrong.
entry_points!(Avx512, #[target_feature(
    enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,popcnt"
)]);

#[inline(always)]
fn register(cells: &[u8; 64]) -> __m512i {
    // SAFETY: the sizes are equal, and any bytes are a vector.
    unsafe { transmute(*cells) }
}

#[inline(always)]
fn bytes(register: __m512i) -> Board {
    // SAFETY: the sizes are equal.
    unsafe { transmute(register) }
}

impl Avx512 {
    /// The same byte for each letter of the alphabet, and another for any other byte.
    #[inline(always)]
    fn echo<const N: usize>(self, cells: __m512i, alphabet: &Alphabet<N>) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instructions.
        unsafe {
            match &alphabet.echo_of_6_bits {
                Some(table) => _mm512_permutexvar_epi8(cells, register(table)),
                None => {
                    let (halves, _) = alphabet.echo_of_7_bits.as_chunks();
                    _mm512_permutex2var_epi8(register(&halves[0]), cells, register(&halves[1]))
                }
            }
        }
    }
}

impl Simd for Avx512 {
    const NAME: &'static CStr = c"avx512";
    const PERMUTES: bool = true;

    type Quad = Half;
    type Lanes = Zmm;

    fn detect() -> Option<Self> {
        Avx2::detect().filter(|_| features::get()).map(Self)
    }

    #[inline(always)]
    unsafe fn assume() -> Self {
        // SAFETY: `detect` has found AVX2 too.
        Self(unsafe { Avx2::assume() })
    }

    #[inline(always)]
    fn quad(self, lanes: [u64; 4]) -> Half {
        Half(self.0.quad(lanes))
    }

    #[inline(always)]
    fn lanes(self, lanes: [u64; 8]) -> Zmm {
        let [a, b, c, d, e, f, g, h] = lanes;
        let [a, b, c, d] = [a as i64, b as i64, c as i64, d as i64];
        // SAFETY: `self` proves that the CPU has the instructions.
        Zmm(unsafe { _mm512_setr_epi64(a, b, c, d, e as i64, f as i64, g as i64, h as i64) })
    }

    #[inline(always)]
    fn find(self, cells: &Board, letter: u8) -> Bitboard {
        // SAFETY: `self` proves that the CPU has the instructions.
        Bitboard(unsafe { _mm512_cmpeq_epi8_mask(register(cells), _mm512_set1_epi8(letter as i8)) })
    }

    #[inline(always)]
    fn find_bit<const BIT: i32>(self, cells: &Board) -> Bitboard {
        // SAFETY: `self` proves that the CPU has the instructions.
        Bitboard(unsafe { _mm512_test_epi8_mask(register(cells), _mm512_set1_epi8(1 << BIT)) })
    }

    #[inline(always)]
    fn all_in<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> bool {
        let cells = register(cells);
        // SAFETY: `self` proves that the CPU has the instructions.
        unsafe { _mm512_cmpneq_epi8_mask(self.echo(cells, alphabet), cells) == 0 }
    }

    #[inline(always)]
    fn paint(self, cells: &mut Board, squares: Bitboard, letter: u8) {
        // SAFETY: `self` proves that the CPU has the instructions.
        *cells = bytes(unsafe { _mm512_mask_set1_epi8(register(cells), squares.0, letter as i8) });
    }

    #[inline(always)]
    fn strangers<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> Zmm {
        Zmm(self.echo(register(cells), alphabet)) ^ Zmm(register(cells))
    }

    #[inline(always)]
    fn permute(self, cells: &Board, order: &[u8; 64]) -> Board {
        // SAFETY: `self` proves that the CPU has the instructions.
        bytes(unsafe { _mm512_permutexvar_epi8(register(order), register(cells)) })
    }
}

/// AVX2's four lanes, on a CPU that can also count their leading zeros.
#[derive(Clone, Copy)]
pub struct Half(Ymm);

operators! { Half:
    Add add |a, b| a + b;
    Sub sub |a, b| a - b;
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    BitXor bitxor |a, b| a ^ b;
    Shl shl |a, b| a << b;
    Shr shr |a, b| a >> b;
}

impl core::ops::Not for Half {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Vector for Half {
    #[inline(always)]
    fn is_equal(self, other: Self) -> Self {
        Self(self.0.is_equal(other.0))
    }

    #[inline(always)]
    fn is_greater(self, other: Self) -> Self {
        Self(self.0.is_greater(other.0))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.any()
    }

    #[inline(always)]
    fn smear_down(self, _: Self) -> Self {
        // SAFETY: only `Avx512` makes this vector. A shift by 64 gives zero.
        Self(Ymm(unsafe { _mm256_srlv_epi64(_mm256_set1_epi8(-1), _mm256_lzcnt_epi64(self.0.0)) }))
    }
}

impl Quad for Half {
    #[inline(always)]
    fn axes(self) -> [u64; 4] {
        self.0.axes()
    }
}

#[derive(Clone, Copy)]
pub struct Zmm(__m512i);

operators! { Zmm:
    Add add |a, b| _mm512_add_epi64(a, b);
    Sub sub |a, b| _mm512_sub_epi64(a, b);
    BitAnd bitand |a, b| _mm512_and_si512(a, b);
    BitOr bitor |a, b| _mm512_or_si512(a, b);
    BitXor bitxor |a, b| _mm512_xor_si512(a, b);
    Shl shl |a, b| _mm512_sllv_epi64(a, b);
    Shr shr |a, b| _mm512_srlv_epi64(a, b);
}

impl core::ops::Not for Zmm {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self(register(&[!0; 64]))
    }
}

impl Vector for Zmm {
    #[inline(always)]
    fn is_equal(self, other: Self) -> Self {
        // SAFETY: only `Avx512` makes this vector.
        Self(unsafe { _mm512_movm_epi64(_mm512_cmpeq_epi64_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn is_greater(self, other: Self) -> Self {
        // SAFETY: only `Avx512` makes this vector.
        Self(unsafe { _mm512_movm_epi64(_mm512_cmpgt_epi64_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: only `Avx512` makes this vector.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn smear_down(self, _: Self) -> Self {
        // SAFETY: only `Avx512` makes this vector. A shift by 64 gives zero.
        Self(unsafe { _mm512_srlv_epi64(_mm512_set1_epi8(-1), _mm512_lzcnt_epi64(self.0)) })
    }
}

impl Lanes for Zmm {
    type Array = [u64; 8];

    #[inline(always)]
    fn to_array(self) -> [u64; 8] {
        // SAFETY: the sizes are equal.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: only `Avx512` makes this vector.
        Self(unsafe { _mm512_popcnt_epi64(self.0) })
    }

    #[inline(always)]
    fn compress(self, wanted: Self) -> ([u64; 8], usize) {
        // SAFETY: only `Avx512` makes this vector.
        unsafe {
            // Zen 4 compresses into a register quickly, and into memory very slowly.
            let wanted = _mm512_test_epi64_mask(wanted.0, wanted.0);
            let kept = Self(_mm512_mask_compress_epi64(self.0, wanted, self.0));
            (kept.to_array(), wanted.count_ones() as usize)
        }
    }
}
