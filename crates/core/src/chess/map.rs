//! The attacks of every piece on many boards.

use super::attacks::{reach, visible};
use super::piece::occupied;
#[cfg(doc)]
use crate::board::Error;
use crate::board::{BatchError, Bitboard, Board, Result, Slot, same_lengths};
use crate::simd::{Simd, dispatch};
use core::iter::zip;

/// [`super::attacks`] for each square of each board.
///
/// ```
/// # use boardray_core::chess;
/// let mut board = [b'.'; 64];
/// board[..8].copy_from_slice(b"N......r");
/// let mut maps = [[0u64; 64]];
/// chess::attacks_batch(&[board], &mut maps)?;
/// assert_eq!([0, 1, 7].map(|square| maps[0][square].count_ones()), [2, 0, 14]);
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::Cell`] at the first bad board.
pub fn attacks_batch(
    boards: &[Board],
    maps: &mut [[impl Slot<Bitboard>; 64]],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [maps.len()])?;
    dispatch!(map_each(boards, maps))
}

#[inline(always)]
fn map_each(
    simd: impl Simd,
    boards: &[Board],
    maps: &mut [[impl Slot<Bitboard>; 64]],
) -> Result<(), BatchError> {
    for (item, (board, map)) in zip(boards, maps).enumerate() {
        let occupied = occupied(simd, board).map_err(BatchError::at(item))?;
        let mut lower_case = *board;
        lower_case.iter_mut().for_each(|cell| *cell |= b'a' ^ b'A');
        let sliders = simd.find(&lower_case, b'b')
            | simd.find(&lower_case, b'r')
            | simd.find(&lower_case, b'q');
        map.iter_mut().for_each(|slot| slot.set(Bitboard::EMPTY));
        for square in occupied - sliders {
            map[square.index()].set(reach(board[square.index()], square));
        }
        for square in sliders {
            map[square.index()]
                .set(reach(board[square.index()], square) & visible(simd, square, occupied));
        }
    }
    Ok(())
}
