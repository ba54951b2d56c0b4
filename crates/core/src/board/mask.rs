//! The forms that a batch takes a set of squares in.

/// A mask that a batch may read and change: a `u64` or a [`Bitboard`](super::Bitboard).
pub trait Mask: Copy + Into<u64> + From<u64> {}

impl<M: Copy + Into<u64> + From<u64>> Mask for M {}
