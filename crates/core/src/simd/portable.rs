//! The backend for any CPU: a row of eight cells at a time, in a 64-bit integer.

use super::choice::entry_points;
use super::vector::operators;
use super::{Alphabet, BIT_OF_EACH_BYTE, Lanes, Quad, Simd, Vector};
use crate::board::{Bitboard, Board};
use core::ffi::CStr;

#[derive(Clone, Copy)]
pub struct Portable;

entry_points!(Portable, #[inline(never)]);

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const LOW_BITS: u64 = 0x7f * EACH_BYTE;

/// The cells for which `test`, given a row, sets the top bit of the cell's byte.
#[inline(always)]
fn collect(cells: &Board, test: impl Fn(u64) -> u64) -> Bitboard {
    let mut squares = 0;
    for (index, row) in cells.as_chunks().0.iter().enumerate() {
        // The product has the top bit of byte n at bit 56 + n, and no two of its terms meet.
        let tops = test(u64::from_le_bytes(*row)) & !LOW_BITS;
        squares |= tops.wrapping_mul(0x0002_0408_1020_4081) >> 56 << (8 * index);
    }
    Bitboard(squares)
}

/// Sets the top bit of each byte that is not zero: adding 0x7f carries any lower bit into it.
#[inline(always)]
fn nonzero(row: u64) -> u64 {
    ((row & LOW_BITS) + LOW_BITS) | row
}

impl Simd for Portable {
    const NAME: &'static CStr = c"portable";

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
        Words(lanes)
    }

    #[inline(always)]
    fn find(self, cells: &Board, letter: u8) -> Bitboard {
        !collect(cells, |row| nonzero(row ^ (u64::from(letter) * EACH_BYTE)))
    }

    #[inline(always)]
    fn find_bit<const BIT: i32>(self, cells: &Board) -> Bitboard {
        collect(cells, |row| row << (7 - BIT))
    }

    #[inline(always)]
    fn all_in<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> bool {
        let strangers = cells.as_chunks().0.iter().fold(0, |found, row| {
            let differs =
                |letter| nonzero(u64::from_le_bytes(*row) ^ (u64::from(letter) * EACH_BYTE));
            found | alphabet.letters.into_iter().fold(!0, |all, letter| all & differs(letter))
        });
        strangers & !LOW_BITS == 0
    }

    #[inline(always)]
    fn paint(self, cells: &mut Board, squares: Bitboard, letter: u8) {
        for (row, bits) in cells.as_chunks_mut().0.iter_mut().zip(squares.0.to_le_bytes()) {
            // Copies the row's bits to every byte, keeps each byte's own, and widens it.
            let tops = nonzero((u64::from(bits) * EACH_BYTE) & BIT_OF_EACH_BYTE) & !LOW_BITS;
            let ones = tops >> 7;
            let kept = u64::from_le_bytes(*row) & !(ones * 0xff);
            *row = (kept | (ones * u64::from(letter))).to_le_bytes();
        }
    }
}

#[derive(Clone, Copy)]
pub struct Words([u64; 4]);

#[inline(always)]
fn zip(a: [u64; 4], b: [u64; 4], join: impl Fn(u64, u64) -> u64) -> [u64; 4] {
    [join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])]
}

operators! { Words:
    Add add |a, b| zip(a, b, u64::wrapping_add);
    Sub sub |a, b| zip(a, b, u64::wrapping_sub);
    BitAnd bitand |a, b| zip(a, b, |a, b| a & b);
    BitOr bitor |a, b| zip(a, b, |a, b| a | b);
    BitXor bitxor |a, b| zip(a, b, |a, b| a ^ b);
    Shl shl |a, b| zip(a, b, |a, b| a << b);
    Shr shr |a, b| zip(a, b, |a, b| a >> b);
}

impl core::ops::Not for Words {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([!0; 4])
    }
}

impl Vector for Words {
    #[inline(always)]
    fn is_equal(self, other: Self) -> Self {
        Self(zip(self.0, other.0, |a, b| u64::from(a == b).wrapping_neg()))
    }

    #[inline(always)]
    fn is_greater(self, other: Self) -> Self {
        Self(zip(self.0, other.0, |a, b| u64::from(a > b).wrapping_neg()))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.union() != 0
    }
}

impl Quad for Words {
    #[inline(always)]
    fn axes(self) -> [u64; 4] {
        self.0
    }
}

impl Lanes for Words {
    type Array = [u64; 4];

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(zip(self.0, self.0, |lane, _| lane.count_ones().into()))
    }

    #[inline(always)]
    fn trailing_zeros(self) -> Self {
        Self(zip(self.0, self.0, |lane, _| lane.trailing_zeros().into()))
    }
}
