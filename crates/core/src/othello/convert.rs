//! Many positions from one form to another: boards, bitboards and planes.

use super::game::painted_with;
use super::{Color, Discs, Size};
use crate::board::{BatchError, Bitboard, Board, Error, Result, Slot, require, same_lengths};
use crate::simd::{Simd, dispatch};
use core::iter::zip;

/// [`super::to_bits`] for many boards.
///
/// ```
/// # use boardray_core::othello::{self, START};
/// let (mut black, mut white) = ([0u64; 2], [0u64; 2]);
/// othello::to_bits_batch(&[START, [b'W'; 64]], &mut black, &mut white)?;
/// assert_eq!((black, white), ([0x08_1000_0000, 0], [0x10_0800_0000, !0]));
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::Cell`] at the first bad board.
pub fn to_bits_batch<Set: Slot<Bitboard>>(
    boards: &[Board],
    black: &mut [Set],
    white: &mut [Set],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [black.len(), white.len()])?;
    dispatch!(read_each(boards, black, white))
}

#[inline(always)]
fn read_each<Set: Slot<Bitboard>>(
    simd: impl Simd,
    boards: &[Board],
    black: &mut [Set],
    white: &mut [Set],
) -> Result<(), BatchError> {
    for (item, (board, (black, white))) in zip(boards, zip(black, white)).enumerate() {
        let discs = Discs::read(simd, board, Color::Black).map_err(BatchError::at(item))?;
        black.set(discs.player);
        white.set(discs.opponent);
    }
    Ok(())
}

/// [`super::from_bits`] for many boards.
///
/// ```
/// # use boardray_core::othello;
/// let mut boards = [[0u8; 64]; 2];
/// othello::from_bits_batch(&[0b01u64, 0], &[0b10, 0b01], &mut boards)?;
/// assert!(boards[0].starts_with(b"BW.") && boards[1].starts_with(b"W.."));
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::Overlap`] at the first bad pair.
pub fn from_bits_batch<M: Copy + Into<u64>>(
    black: &[M],
    white: &[M],
    boards: &mut [impl Slot<Board>],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [black.len(), white.len()])?;
    dispatch!(paint_each(black, white, boards))
}

#[inline(always)]
fn paint_each<M: Copy + Into<u64>>(
    simd: impl Simd,
    black: &[M],
    white: &[M],
    boards: &mut [impl Slot<Board>],
) -> Result<(), BatchError> {
    for (item, (slot, (&black, &white))) in zip(boards, zip(black, white)).enumerate() {
        let (black, white) = (Bitboard(black.into()), Bitboard(white.into()));
        require((black & white).is_empty(), Error::Overlap).map_err(BatchError::at(item))?;
        slot.set(painted_with(simd, black, white));
    }
    Ok(())
}

/// Writes masks as planes of 0 and 1, such as `u8`, `bool` or `f32`, with a flag for each cell of
/// the [`Size`]. For each item in turn there is a plane from each of the `layers`.
///
/// ```
/// # use boardray_core::othello::{Position, Size, bits};
/// let (players, opponents) = ([Position::START.player()], [Position::START.opponent()]);
/// let mut planes = [9u8; 2 * 16];
/// bits::planes_batch(&[&players, &opponents], Size::Four, &mut planes)?;
/// assert_eq!(planes[..16], [0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
/// assert_eq!(planes[16..], [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0]);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the layers differ in length, or `planes` is not as long as they need.
pub fn planes_batch<M: Copy + Into<u64>, Flag: From<bool>>(
    layers: &[&[M]],
    size: Size,
    planes: &mut [impl Slot<Flag>],
) -> Result<()> {
    let count = layers.first().map_or(0, |layer| layer.len());
    require(layers.iter().all(|layer| layer.len() == count), Error::Length)?;
    let flags = count.saturating_mul(layers.len()).saturating_mul(size.side() * size.side());
    same_lengths(flags, [planes.len()])?;
    dispatch!(spread(layers, size, planes));
    Ok(())
}

#[inline(always)]
fn spread<M: Copy + Into<u64>, Flag: From<bool>>(
    simd: impl Simd,
    layers: &[&[M]],
    size: Size,
    planes: &mut [impl Slot<Flag>],
) {
    match size {
        Size::Four => spread_over::<16, _, _>(simd, layers, Size::Four, planes),
        Size::Six => spread_over::<36, _, _>(simd, layers, Size::Six, planes),
        Size::Eight => spread_over::<64, _, _>(simd, layers, Size::Eight, planes),
    }
}

#[inline(always)]
fn spread_over<const CELLS: usize, M: Copy + Into<u64>, Flag: From<bool>>(
    simd: impl Simd,
    layers: &[&[M]],
    size: Size,
    planes: &mut [impl Slot<Flag>],
) {
    let planes = planes.as_chunks_mut::<CELLS>().0;
    for (item, planes) in planes.chunks_mut(layers.len().max(1)).enumerate() {
        for (plane, layer) in zip(planes, layers) {
            let mask = layer.get(item).map_or(0, |&mask| mask.into());
            let mut flags = [0; 64];
            simd.paint(&mut flags, packed(mask, size), 1);
            zip(plane, flags).for_each(|(slot, flag)| slot.set((flag & 1 != 0).into()));
        }
    }
}

/// A mask with the bit of each square moved to the number of its cell.
#[inline(always)]
fn packed(mask: u64, size: Size) -> Bitboard {
    let (side, mask) = (size.side(), mask >> (9 * size.margin()));
    let row = |row| (mask >> (8 * row) & ((1 << side) - 1)) << (side * row);
    Bitboard((0..side).map(row).fold(0, |all, row| all | row))
}
