//! The few primitives that differ by CPU, and the choice between them.
//!
//! The rules are generic over [`Simd`]. Everything between [`dispatch!`] and an intrinsic must be
//! `#[inline(always)]`, closures included: a function that is left standing is compiled without
//! the backend's instructions, and calls each intrinsic instead of containing it.

mod alphabet;
mod axis;
mod choice;
mod lanes;
mod portable;

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(target_arch = "x86_64")]
mod sse2;

pub(crate) use crate::dispatch;
pub use alphabet::{Alphabet, LETTER_BIT};
pub use axis::{Axis, each_axis};
pub use choice::{Backend, run};
pub use lanes::in_lanes;

use crate::board::{Bitboard, Board};
use core::ffi::CStr;
use core::iter::zip;
use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A backend. A value of it exists only if the CPU has its instructions.
pub trait Simd: Copy {
    const NAME: &'static CStr;

    type Quad: Quad;

    /// The backend, if the CPU has it.
    fn detect() -> Option<Self>;

    /// The backend, if the CPU is known to have it without asking.
    #[inline(always)]
    fn detected() -> Option<Self> {
        Self::detect()
    }

    fn quad(self, lanes: [u64; 4]) -> Self::Quad;

    /// The cells that hold `letter`.
    fn find(self, cells: &Board, letter: u8) -> Bitboard;

    /// The cells that have bit number `BIT` set. Once the cells are known to be letters of an
    /// alphabet, this tells them apart for less than [`Self::find`].
    fn find_bit<const BIT: i32>(self, cells: &Board) -> Bitboard;

    /// Whether every cell holds a letter of `alphabet`.
    fn all_in<const N: usize>(self, cells: &Board, alphabet: &Alphabet<N>) -> bool;

    /// Writes `letter` to the cells in `squares`.
    fn paint(self, cells: &mut Board, squares: Bitboard, letter: u8);

    /// Runs `work` as a function of its own that has this backend's instructions.
    #[inline(always)]
    fn call<A, B, C, D, E, F, R>(
        self,
        (a, b, c, d, e, f): (A, B, C, D, E, F),
        work: impl FnOnce(Self, (A, B, C, D, E, F)) -> R,
    ) -> R {
        #[inline(never)]
        fn enter<A, B, C, D, E, F, R>(
            a: A,
            b: B,
            c: C,
            d: D,
            e: E,
            f: F,
            work: impl FnOnce((A, B, C, D, E, F)) -> R,
        ) -> R {
            work((a, b, c, d, e, f))
        }
        enter(
            a,
            b,
            c,
            d,
            e,
            f,
            #[inline(always)]
            move |arguments| work(self, arguments),
        )
    }

    #[inline(always)]
    fn splat(self, lane: u64) -> Self::Quad {
        self.quad([lane; 4])
    }

    /// Sets the flags in `squares`, and returns those of them that were not set before.
    #[inline(always)]
    fn raise(self, flags: &mut [bool; 64], squares: Bitboard) -> Bitboard {
        let mut bytes = [0; 64];
        zip(&mut bytes, &*flags).for_each(|(byte, &flag)| *byte = flag.into());
        let new = squares & self.find(&bytes, 0);
        self.paint(&mut bytes, squares, 1);
        zip(flags, bytes).for_each(|(flag, byte)| *flag = byte & 1 != 0);
        new
    }
}

/// Four 64-bit lanes: the four axes of one board, or one axis of four boards. Shifts go lane by
/// lane, and take counts below 64.
pub trait Quad:
    Copy
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
{
    fn lanes(self) -> [u64; 4];

    /// All ones in the lanes that are zero, and zero in the others.
    fn is_zero(self) -> Self;

    /// All ones in the lanes that are greater than `other`'s. Lanes must be below 2^63.
    fn is_greater(self, other: Self) -> Self;

    /// The bits that are set in any lane.
    #[inline(always)]
    fn union(self) -> u64 {
        let [a, b, c, d] = self.lanes();
        (a | c) | (b | d)
    }

    /// Whether any bit is set.
    #[inline(always)]
    fn any(self) -> bool {
        self.union() != 0
    }

    /// Each lane minus one: the lowest set bit cleared, and every bit below it set.
    #[inline(always)]
    fn decrement(self) -> Self {
        self + (self | !self)
    }
}

/// Implements the binary operators of a [`Quad`], each from an expression on the wrapped values.
macro_rules! operators {
    ($quad:ident: $($operator:ident $method:ident |$a:ident, $b:ident| $result:expr;)*) => {$(
        impl core::ops::$operator for $quad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                #[allow(unused_unsafe)]
                // SAFETY: only a backend makes a quad, so the CPU has the instructions.
                Self(unsafe { $result })
            }
        }
    )*};
}
use operators;

/// Each byte's own bit within a row of eight cells.
const BIT_OF_EACH_BYTE: u64 = 0x8040_2010_0804_0201;
