//! [`Symmetry`] for many masks, squares and boards, each changed in place by a symmetry of its own.

#[cfg(doc)]
use crate::board::Error;
use crate::board::{
    BatchError, Bitboard, Board, Mask, NO_SQUARE, Result, Square, Symmetry, leading_squares,
    same_lengths,
};
use crate::simd::{Simd, dispatch};
use core::hint::select_unpredictable;
use core::iter::zip;

/// The numbers before the first that is not below `limit`, a power of two.
#[inline(always)]
fn leading_below(limit: u8, numbers: &[u8]) -> &[u8] {
    // A loop that cannot stop early is the faster one.
    match numbers.iter().fold(0, |all, number| all | number) < limit {
        true => numbers,
        false => numbers.split(|&number| number >= limit).next().unwrap_or_default(),
    }
}

/// Ends a batch that has done `done` items, with the fault of the next if there is one.
fn finish<T>(done: usize, numbers: &[u8], read: fn(i32) -> Result<T>) -> Result<(), BatchError> {
    let next = numbers.get(done).map(|&number| read(number.into())).transpose();
    next.map(drop).map_err(BatchError::at(done))
}

impl Symmetry {
    /// [`Self::mask`] for many masks, each under the symmetry whose number is beside it.
    ///
    /// ```
    /// let mut masks = [1u64; 3];
    /// boardray_core::Symmetry::mask_batch(&mut masks, &[0, 1, 2])?;
    /// assert_eq!(masks, [1, 1 << 7, 1 << 56]);
    /// # Ok::<(), boardray_core::BatchError>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Length`] if the slices differ in length. That of [`Self::from_number`] at the
    /// first bad item.
    pub fn mask_batch(masks: &mut [impl Mask], symmetries: &[u8]) -> Result<(), BatchError> {
        same_lengths(masks.len(), [symmetries.len()])?;
        let good = leading_below(8, symmetries);
        dispatch!(move_masks(masks, good));
        finish(good.len(), symmetries, Self::from_number)
    }

    /// [`Self::square`] for many square numbers. [`NO_SQUARE`] stays as it is.
    ///
    /// ```
    /// let mut squares = [0; 3];
    /// boardray_core::Symmetry::square_batch(&mut squares, &[0, 1, 2])?;
    /// assert_eq!(squares, [0, 7, 56]);
    /// # Ok::<(), boardray_core::BatchError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Self::mask_batch`], and [`Error::OffBoard`] at a bad square.
    pub fn square_batch(squares: &mut [u8], symmetries: &[u8]) -> Result<(), BatchError> {
        same_lengths(squares.len(), [symmetries.len()])?;
        let done = leading_squares(squares).min(leading_below(8, symmetries).len());
        for (number, &symmetry) in zip(&mut *squares, symmetries).take(done) {
            let moved = Self::of(symmetry).square(Square::wrapping(*number)).index() as u8;
            *number = select_unpredictable(*number == NO_SQUARE, NO_SQUARE, moved);
        }
        if squares.get(done) != Some(&NO_SQUARE) {
            finish(done, squares, Square::from_number)?;
        }
        finish(done, symmetries, Self::from_number)
    }

    /// [`Self::board`] for many boards.
    ///
    /// ```
    /// # use boardray_core::{Symmetry, othello::START};
    /// let mut boards = [START; 2];
    /// Symmetry::board_batch(&mut boards, &[1, 3])?;
    /// assert_eq!(boards.map(|board| board == START), [false, true]);
    /// # Ok::<(), boardray_core::BatchError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Self::mask_batch`].
    pub fn board_batch(boards: &mut [Board], symmetries: &[u8]) -> Result<(), BatchError> {
        same_lengths(boards.len(), [symmetries.len()])?;
        let good = leading_below(8, symmetries);
        for (board, &symmetry) in zip(boards, good) {
            *board = Self::of(symmetry).board(board);
        }
        finish(good.len(), symmetries, Self::from_number)
    }
}

/// The loop has no branch, so the compiler gives it the backend's vectors.
#[inline(always)]
fn move_masks<M: Mask>(_: impl Simd, masks: &mut [M], symmetries: &[u8]) {
    for (mask, &symmetry) in zip(masks, symmetries) {
        *mask = Symmetry::of(symmetry).mask(Bitboard((*mask).into())).0.into();
    }
}
