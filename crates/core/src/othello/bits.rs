//! For engines that keep bitboards. If the two sets overlap, an answer is meaningless but harmless.

use super::discs::{Discs, ManyDiscs};
#[cfg(doc)]
use crate::board::Error;
use crate::board::{Bitboard, Result, Slot, Square, same_lengths};
use crate::simd::{Quad, dispatch};
use core::iter::zip;

/// Every square on which the owner of `player` may play.
///
/// ```
/// # use boardray_core::{Bitboard, othello::{bits}};
/// assert_eq!(bits::legal_moves(Bitboard(0b0001), Bitboard(0b0110)), Bitboard(0b1000));
/// ```
#[inline]
pub fn legal_moves(player: Bitboard, opponent: Bitboard) -> Bitboard {
    dispatch!(|simd, player, opponent| Discs { player, opponent }.legal_moves(simd))
}

/// The discs that a move would flip; none if it is not legal.
///
/// ```
/// # use boardray_core::{Square, Bitboard, othello::{bits}};
/// let flips = bits::flips(Bitboard(0b0001), Bitboard(0b0110), Square::new(0, 3)?);
/// assert_eq!(flips, Bitboard(0b0110));
/// # Ok::<(), boardray_core::Error>(())
/// ```
#[inline]
pub fn flips(player: Bitboard, opponent: Bitboard, square: Square) -> Bitboard {
    dispatch!(|simd, player, opponent, square| Discs { player, opponent }.flips(simd, square))
}

/// [`legal_moves`] for many positions.
///
/// ```
/// # use boardray_core::{Bitboard, othello::{bits}};
/// let mut moves = [Bitboard::EMPTY; 2];
/// bits::legal_moves_batch(&[0b001u64, 0b100], &[0b010, 0b010], &mut moves)?;
/// assert_eq!(moves, [Bitboard(0b100), Bitboard(0b001)]);
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length.
pub fn legal_moves_batch<Mask: Copy + Into<u64>>(
    players: &[Mask],
    opponents: &[Mask],
    moves: &mut [impl Slot<Bitboard>],
) -> Result<()> {
    same_lengths(players.len(), [opponents.len(), moves.len()])?;
    let (players, last_players) = players.as_chunks::<4>();
    let (opponents, last_opponents) = opponents.as_chunks::<4>();
    let (moves, last_moves) = moves.as_chunks_mut::<4>();
    dispatch!(|simd, players, opponents, moves| {
        for ((players, opponents), moves) in zip(zip(players, opponents), moves) {
            let four = ManyDiscs::new(simd, players.map(Mask::into), opponents.map(Mask::into));
            for (slot, found) in zip(moves, four.legal_moves().lanes()) {
                slot.set(Bitboard(found));
            }
        }
    });
    for ((&player, &opponent), slot) in zip(zip(last_players, last_opponents), last_moves) {
        slot.set(legal_moves(Bitboard(player.into()), Bitboard(opponent.into())));
    }
    Ok(())
}
