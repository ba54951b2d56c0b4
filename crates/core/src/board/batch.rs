//! What all batch functions share.

use super::{Error, NO_SQUARE};
use core::fmt;

/// Why a batch stopped. The items before the bad one are done, and the others are untouched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchError {
    /// The cause.
    pub error: Error,
    /// The index of the bad item, or `None` if the call as a whole is at fault.
    pub item: Option<usize>,
}

impl BatchError {
    /// Blames an error on one item.
    #[inline(always)]
    pub(crate) fn at(item: usize) -> impl Fn(Error) -> Self {
        move |error| Self { error, item: Some(item) }
    }
}

impl From<Error> for BatchError {
    fn from(error: Error) -> Self {
        Self { error, item: None }
    }
}

impl From<BatchError> for Error {
    fn from(failure: BatchError) -> Self {
        failure.error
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

/// The length of a batch's first slice, if the others are as long.
#[inline(always)]
pub fn same_lengths<const N: usize>(first: usize, others: [usize; N]) -> Result<usize, Error> {
    others.iter().all(|&other| other == first).then_some(first).ok_or(Error::Length)
}

/// The length of an output that is left empty when it is not wanted.
pub fn length_or<T>(if_empty: usize, output: &[T]) -> usize {
    if output.is_empty() { if_empty } else { output.len() }
}

/// How many numbers come before the first that is neither a square nor [`NO_SQUARE`].
pub fn leading_squares(numbers: &[u8]) -> usize {
    let is_bad = |&number: &u8| (64..NO_SQUARE).contains(&number);
    // A loop that cannot stop early is the faster one.
    match numbers.iter().fold(false, |any, number| any | is_bad(number)) {
        true => numbers.iter().take_while(|number| !is_bad(number)).count(),
        false => numbers.len(),
    }
}

/// A batch of fewer items than this is done faster one by one than in the lanes.
pub const SHORT: usize = 16;
