//! The few primitives that differ by CPU, and the choice between them.
//!
//! The rules are generic over [`Simd`]. Everything between [`dispatch!`] and an intrinsic must be
//! `#[inline(always)]`, closures included: a function that is left standing is compiled without
//! the backend's instructions, and calls each intrinsic instead of containing it.

mod alphabet;
mod axis;
mod block;
mod choice;
mod portable;
mod scratch;
mod vector;

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod sse2;
#[cfg(test)]
mod tests;

pub(crate) use crate::dispatch;
pub use alphabet::{Alphabet, LETTER_BIT};
pub use axis::{Axis, each_axis};
pub use block::{BLOCK, Column, Good, Group, groups};
pub use choice::{Backend, run};
pub use scratch::Scratch;
pub use vector::{Lanes, Quad, Vector};

use crate::board::{Bitboard, Board};
use core::ffi::CStr;
use core::iter::zip;

/// A backend. A value of it exists only if the CPU has its instructions.
pub trait Simd: Copy {
    const NAME: &'static CStr;

    /// Whether [`Self::permute`] is one instruction, and so worth building a rule on.
    const PERMUTES: bool = false;

    /// The four axes of one board.
    type Quad: Quad;

    /// One item of a batch in each lane, in as many lanes as suit the backend.
    type Lanes: Lanes;

    /// The backend, if the CPU has it.
    fn detect() -> Option<Self>;

    /// The backend, without asking the CPU.
    ///
    /// # Safety
    /// [`Self::detect`] must have found it.
    unsafe fn assume() -> Self;

    fn quad(self, lanes: [u64; 4]) -> Self::Quad;

    fn lanes(self, lanes: <Self::Lanes as Lanes>::Array) -> Self::Lanes;

    /// The cells that hold `letter`.
    fn find(self, cells: &Board, letter: u8) -> Bitboard;

    /// The cells that have bit number `BIT` set. Once the cells are known to be letters of an
    /// alphabet, this tells them apart for less than [`Self::find`].
    fn find_bit<const BIT: i32>(self, cells: &Board) -> Bitboard;

    /// Whether every cell holds a letter of `alphabet`.
    fn all_in<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> bool;

    /// Writes `letter` to the cells in `squares`.
    fn paint(self, cells: &mut Board, squares: Bitboard, letter: u8);

    /// Some bit is set unless every cell holds a letter of `alphabet`. A batch gathers these from
    /// many boards, and tests them once.
    #[inline(always)]
    fn strangers<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> Self::Lanes {
        self.splat((!self.all_in(cells, alphabet)).into())
    }

    /// The cells at the square numbers in `order`.
    #[inline(always)]
    fn permute(self, cells: &Board, order: &[u8; 64]) -> Board {
        order.map(|square| cells[usize::from(square % 64)])
    }

    /// `value` in every lane.
    #[inline(always)]
    fn splat(self, value: u64) -> Self::Lanes {
        let mut lanes = <Self::Lanes as Lanes>::Array::default();
        lanes.as_mut().fill(value);
        self.lanes(lanes)
    }

    /// The first of `items` in the lanes, and zeros in any lanes that are left.
    #[inline(always)]
    fn load(self, items: &[impl Copy + Into<u64>]) -> Self::Lanes {
        let mut lanes = <Self::Lanes as Lanes>::Array::default();
        for (lane, &item) in zip(lanes.as_mut(), items) {
            *lane = item.into();
        }
        self.lanes(lanes)
    }

    /// Sets the flags in `squares`, and returns those of them that were not set before.
    #[inline(always)]
    fn raise(self, flags: &mut [bool; 64], squares: Bitboard) -> Bitboard {
        let [mut before, mut raised] = [[0; 64]; 2];
        zip(&mut before, &*flags).for_each(|(byte, &flag)| *byte = flag.into());
        let new = squares & self.find(&before, 0);
        self.paint(&mut raised, squares, 1);
        zip(flags, raised).for_each(|(flag, byte)| *flag |= byte != 0);
        new
    }
}

/// Each byte's own bit within a row of eight cells.
const BIT_OF_EACH_BYTE: u64 = 0x8040_2010_0804_0201;
