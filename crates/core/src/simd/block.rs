//! What batches work with.
//!
//! A batch goes a block at a time, in three loops: it reads each item into a few 64-bit words,
//! works on those with an item in each lane, and writes the answers. Words reach the lanes faster
//! through memory than from registers, and three short loops overlap better than one long chain.
//! The first loop takes no branch on an item: it only notes that something is wrong, and
//! [`Good::find`] then looks for the item.

use super::{Lanes, Simd};
use crate::board::{BatchError, Result, Slot};
use core::iter::zip;
use core::ops::{Deref, DerefMut};

/// The number of items in a block: a multiple of every backend's width.
pub const BLOCK: usize = 32;

/// One word for each item of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Column([u64; BLOCK]);

/// The place in a block of as many items as there are lanes.
#[derive(Clone, Copy)]
pub struct Group(usize);

/// The groups that hold the first `count` items. The last may have lanes that are left over from
/// the block before, which are worked on to no effect. In the first block they are as the columns
/// began, which should be as a good item, lest a short batch raise a doubt.
#[inline(always)]
pub fn groups<S: Simd>(_: S, count: usize) -> impl Iterator<Item = Group> {
    (0..count.min(BLOCK).div_ceil(S::Lanes::WIDTH)).map(Group)
}

impl Column {
    pub const ZERO: Self = Self::of(0);

    pub const fn of(word: u64) -> Self {
        Self([word; BLOCK])
    }

    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S, group: Group) -> S::Lanes {
        simd.load(&self.0[group.0 * S::Lanes::WIDTH % BLOCK..][..S::Lanes::WIDTH])
    }

    #[inline(always)]
    pub fn set<L: Lanes>(&mut self, group: Group, lanes: L) {
        self.0[group.0 * L::WIDTH % BLOCK..][..L::WIDTH].copy_from_slice(lanes.to_array().as_ref());
    }

    /// Takes up to a block of masks.
    #[inline(always)]
    pub fn read(&mut self, masks: &[impl Copy + Into<u64>]) {
        zip(&mut self.0, masks).for_each(|(word, &mask)| *word = mask.into());
    }

    /// Gives back as many masks as there is room for.
    #[inline(always)]
    pub fn write(&self, masks: &mut [impl From<u64>]) {
        zip(masks, &self.0).for_each(|(mask, &word)| *mask = word.into());
    }

    /// Gives back the low byte of as many words as there is room for.
    #[inline(always)]
    pub fn write_bytes(&self, slots: &mut [impl Slot<u8>]) {
        zip(slots, &self.0).for_each(|(slot, &word)| slot.set(word as u8));
    }

    /// Widens up to a block of bytes.
    #[inline(always)]
    pub fn fill_from(&mut self, bytes: &[u8]) {
        // With a length that is known, the loop becomes a few vector instructions.
        match bytes.first_chunk::<BLOCK>() {
            Some(whole) => zip(&mut self.0, whole).for_each(|(word, &byte)| *word = byte.into()),
            None => zip(&mut self.0, bytes).for_each(|(word, &byte)| *word = byte.into()),
        }
    }
}

impl Deref for Column {
    type Target = [u64; BLOCK];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Column {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// The items of a block that come before its first bad one.
#[derive(Clone, Copy)]
pub struct Good {
    count: usize,
    /// Why the item after them is bad, if there is one.
    cause: Result<()>,
}

impl Good {
    #[inline(always)]
    pub fn all(count: usize) -> Self {
        Self { count, cause: Ok(()) }
    }

    /// Takes the outcome of each item in turn, as its single call gives it.
    #[cold]
    #[inline(never)]
    pub fn find<T>(outcomes: impl Iterator<Item = Result<T>>) -> Self {
        let mut good = Self::all(0);
        for outcome in outcomes {
            good.cause = outcome.map(drop);
            if good.cause.is_err() {
                break;
            }
            good.count += 1;
        }
        good
    }

    /// The words of the good items.
    #[inline(always)]
    pub fn of(self, column: &Column) -> &[u64] {
        &column[..self.count.min(BLOCK)]
    }

    /// Ends the work on block number `block`, and the batch if the block has a bad item.
    #[inline(always)]
    pub fn finish(self, block: usize) -> Result<(), BatchError> {
        self.cause.map_err(|error| BatchError { error, item: Some(block * BLOCK + self.count) })
    }
}
