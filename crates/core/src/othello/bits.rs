//! For engines that keep bitboards. The batches refuse two sets that overlap. [`legal_moves`] and
//! [`flips`] are for inner loops, and check nothing: check a position once with
//! [`Position::from_mover`](super::Position::from_mover).

use super::Size;
use super::discs::{Discs, ManyDiscs};
use crate::board::{Bitboard, Error, Result, Slot, Square, require, same_lengths};
use crate::simd::{Lanes, Simd, dispatch};
use core::iter::zip;

pub use super::canonical::{of_bits as canonical, of_bits_batch as canonical_batch};
pub use super::canonical::{of_move as canonical_move, of_move_batch as canonical_move_batch};
pub use super::convert::planes_batch;
pub use super::random::playouts;
pub use super::scores::of_bits_batch as score_batch;
pub use super::step::{Step, play_batch};

/// Every square on which the owner of `player` may play.
///
/// ```
/// # use boardray_core::{Bitboard, othello::{bits}};
/// assert_eq!(bits::legal_moves(Bitboard(0b0001), Bitboard(0b0110)), Bitboard(0b1000));
/// ```
#[inline]
pub fn legal_moves(player: Bitboard, opponent: Bitboard) -> Bitboard {
    dispatch!(legal_moves_with(player, opponent))
}

#[inline(always)]
fn legal_moves_with(simd: impl Simd, player: Bitboard, opponent: Bitboard) -> Bitboard {
    Discs { player, opponent }.legal_moves(simd)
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
    dispatch!(flips_with(player, opponent, square))
}

/// [`flips`] on a given backend.
#[doc(hidden)]
#[inline(always)]
pub fn flips_with(
    simd: impl Simd,
    player: Bitboard,
    opponent: Bitboard,
    square: Square,
) -> Bitboard {
    let discs = Discs { player, opponent };
    discs.flipped(simd, square) & opponent.only_if(discs.free().contains(square))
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
/// [`Error::Length`] if the slices differ in length, and [`Error::Overlap`] if the two sets of a
/// position share a square.
pub fn legal_moves_batch<Mask: Copy + Into<u64>>(
    players: &[Mask],
    opponents: &[Mask],
    moves: &mut [impl Slot<Bitboard>],
) -> Result<()> {
    same_lengths(players.len(), [opponents.len(), moves.len()])?;
    check_positions(players, opponents, Size::Eight)?;
    dispatch!(legal_moves_in_lanes(players, opponents, moves));
    Ok(())
}

#[inline(always)]
fn legal_moves_in_lanes<S: Simd, Mask: Copy + Into<u64>>(
    simd: S,
    players: &[Mask],
    opponents: &[Mask],
    moves: &mut [impl Slot<Bitboard>],
) {
    let mut players = players.chunks_exact(S::Lanes::WIDTH);
    let mut opponents = opponents.chunks_exact(S::Lanes::WIDTH);
    let mut moves = moves.chunks_exact_mut(S::Lanes::WIDTH);
    for ((players, opponents), moves) in zip(zip(&mut players, &mut opponents), &mut moves) {
        let many = ManyDiscs { simd, player: simd.load(players), opponent: simd.load(opponents) };
        for (slot, found) in zip(moves, many.legal_moves().to_array()) {
            slot.set(Bitboard(found));
        }
    }
    let last = zip(players.remainder(), opponents.remainder());
    for ((&player, &opponent), slot) in zip(last, moves.into_remainder()) {
        slot.set(legal_moves_with(simd, Bitboard(player.into()), Bitboard(opponent.into())));
    }
}

/// Refuses a batch unless each pair of sets is a position of a game of this size.
#[inline(always)]
pub(super) fn check_positions<M: Copy + Into<u64>>(
    players: &[M],
    opponents: &[M],
    size: Size,
) -> Result<()> {
    let (shared, all) = dispatch!(shared_and_all(players, opponents));
    require(shared == 0, Error::Overlap)?;
    require((Bitboard(all) - size.squares()).is_empty(), Error::OffBoard)
}

/// The loop has no branch, so the compiler gives it the backend's vectors.
#[inline(always)]
fn shared_and_all<M: Copy + Into<u64>>(_: impl Simd, players: &[M], opponents: &[M]) -> (u64, u64) {
    let (mut shared, mut all) = (0, 0);
    for (&player, &opponent) in zip(players, opponents) {
        shared |= player.into() & opponent.into();
        all |= player.into() | opponent.into();
    }
    (shared, all)
}
