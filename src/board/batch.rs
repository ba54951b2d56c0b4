//! What all batch functions share.

use super::Error;
use core::fmt;

/// Why a batch stopped. The items before the bad one are done, and the others are untouched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchError {
    /// The cause.
    pub error: Error,
    /// The index of the bad item, or `None` if the call as a whole is at fault.
    pub item: Option<usize>,
}

impl From<Error> for BatchError {
    fn from(error: Error) -> Self {
        Self { error, item: None }
    }
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.item {
            Some(item) => write!(f, "item {item}: {}", self.error),
            None => self.error.fmt(f),
        }
    }
}

impl core::error::Error for BatchError {}

/// A place for one answer of a batch. A plain `T` is one; so is uninitialised memory from C.
pub trait Slot<T> {
    /// Stores the answer.
    fn set(&mut self, value: T);
}

impl<T> Slot<T> for T {
    #[inline(always)]
    fn set(&mut self, value: T) {
        *self = value;
    }
}

/// Checks that the other slices of a batch are as long as the first.
pub fn same_lengths<const N: usize>(first: usize, others: [usize; N]) -> Result<(), Error> {
    super::require(others == [first; N], Error::Length)
}

/// Works through groups of four items until one fails, and returns the number of items done.
/// A group that fails must have written nothing.
#[inline(always)]
pub fn by_fours<Group>(
    groups: impl Iterator<Item = Group>,
    work: impl Fn(Group) -> Result<(), Error>,
) -> usize {
    let mut done = 0;
    for group in groups {
        if work(group).is_err() {
            break;
        }
        done += 4;
    }
    done
}

/// Works through the items after the first `done`, and blames the first that fails.
pub fn one_by_one<Item>(
    items: impl Iterator<Item = Item>,
    done: usize,
    work: impl Fn(Item) -> Result<(), Error>,
) -> Result<(), BatchError> {
    for (index, item) in items.enumerate().skip(done) {
        work(item).map_err(|error| BatchError { error, item: Some(index) })?;
    }
    Ok(())
}
