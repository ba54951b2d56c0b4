//! For engines that keep bitboards. If the two sets overlap, an answer is meaningless but harmless.

use super::discs::{Discs, ManyDiscs};
use crate::board::{Bitboard, Result, Slot, Square, same_lengths};
use crate::simd::{Quad, dispatch};
use core::iter::zip;

/// Every square on which the owner of `player` may play.
#[inline]
pub fn legal_moves(player: Bitboard, opponent: Bitboard) -> Bitboard {
    dispatch!(|simd, player, opponent| Discs { player, opponent }.legal_moves(simd))
}

/// The discs that a move would flip; none if it is not legal.
#[inline]
pub fn flips(player: Bitboard, opponent: Bitboard, square: Square) -> Bitboard {
    dispatch!(|simd, player, opponent, square| Discs { player, opponent }.flips(simd, square))
}

/// [`legal_moves`] for many positions. The three slices must have the same length.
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
