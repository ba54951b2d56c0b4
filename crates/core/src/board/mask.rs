//! The forms that a batch takes a set of squares in.

use super::{Bitboard, Slot};

/// A mask that a batch may read and change: a `u64` or a [`Bitboard`].
pub trait Mask: Copy + Into<u64> + From<u64> {}

impl<M: Copy + Into<u64> + From<u64>> Mask for M {}

impl Slot<Bitboard> for u64 {
    #[inline(always)]
    fn set(&mut self, value: Bitboard) {
        *self = value.0;
    }
}
