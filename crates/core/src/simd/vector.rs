//! Vectors of 64-bit lanes.

use core::iter::zip;
use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// Some 64-bit lanes. Sums wrap. Shifts go lane by lane, and take counts below 64.
pub trait Vector:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
{
    /// All ones in the lanes that equal `other`'s, and zero in the others.
    fn is_equal(self, other: Self) -> Self;

    /// All ones in the lanes that are greater than `other`'s. Lanes must be below 2^63.
    fn is_greater(self, other: Self) -> Self;

    /// Whether any bit is set.
    fn any(self) -> bool;

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.is_equal(self & !self)
    }

    /// Each lane minus one: the lowest set bit cleared, and every bit below it set.
    #[inline(always)]
    fn decrement(self) -> Self {
        self + (self | !self)
    }

    /// The highest set bit, and the bits 1 to 7 times `step` below it. Other bits below it may be
    /// set too, so it is meant for the squares of one ray.
    #[inline(always)]
    fn smear_down(self, step: Self) -> Self {
        let double = step + step;
        let two = self | self >> step;
        let four = two | two >> double;
        four | four >> (double + double)
    }
}

/// Four lanes, for the four axes of one board.
pub trait Quad: Vector {
    fn axes(self) -> [u64; 4];

    /// The bits that are set in any lane.
    #[inline(always)]
    fn union(self) -> u64 {
        let [a, b, c, d] = self.axes();
        (a | c) | (b | d)
    }
}

/// As many lanes as suit a backend, for the items of a batch.
pub trait Lanes: Vector {
    /// `[u64; WIDTH]`.
    type Array: Copy + Default + AsRef<[u64]> + AsMut<[u64]> + IntoIterator<Item = u64>;

    const WIDTH: usize = size_of::<Self::Array>() / size_of::<u64>();

    fn to_array(self) -> Self::Array;

    /// The number of set bits in each lane.
    fn count_ones(self) -> Self;

    /// The number of the lowest set bit in each lane, and 64 if there is none.
    #[inline(always)]
    fn trailing_zeros(self) -> Self {
        (self.decrement() & !self).count_ones()
    }

    /// The lanes in which `wanted` is not zero, moved to the front in order, and their number.
    /// The lanes after them mean nothing.
    #[inline(always)]
    fn compress(self, wanted: Self) -> (Self::Array, usize) {
        let (mut kept, mut count) = (Self::Array::default(), 0);
        for (lane, wanted) in zip(self.to_array(), wanted.to_array()) {
            kept.as_mut()[count % Self::WIDTH] = lane;
            count += usize::from(wanted != 0);
        }
        (kept, count)
    }
}

/// Implements the binary operators of a [`Vector`], each from an expression on the wrapped values.
macro_rules! operators {
    ($vector:ty: $($operator:ident $method:ident |$a:ident, $b:ident| $result:expr;)*) => {$(
        impl core::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                #[allow(unused_unsafe)]
                // SAFETY: only a backend makes a vector, so the CPU has the instructions.
                Self(unsafe { $result })
            }
        }
    )*};
}
pub(super) use operators;
