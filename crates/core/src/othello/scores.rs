//! The scores of many games.

use super::discs::ManyDiscs;
use super::{Score, Size, bits, to_bits_batch};
#[cfg(doc)]
use crate::board::Error;
use crate::board::{BatchError, Bitboard, Board, Result, Slot, same_lengths};
use crate::simd::{BLOCK, Column, Lanes, Simd, Vector, dispatch, groups};
use core::iter::zip;

/// [`super::score`] for many positions of a game of any [`Size`]. It does not matter whose turn
/// it is.
///
/// ```
/// # use boardray_core::othello::{Position, Size, bits};
/// let (black, white) = Position::START.to_bits();
/// let (mut ours, mut theirs) = ([0u8; 2], [0u8; 2]);
/// bits::score_batch(&[black.0; 2], &[white.0, 0], Size::Six, &mut ours, &mut theirs)?;
/// assert_eq!((ours, theirs), ([2, 36], [2, 0]));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length, [`Error::Overlap`] if the two sets of a game
/// share a square, and [`Error::OffBoard`] if a disc is outside `size`. Nothing is then changed.
pub fn of_bits_batch<M: Copy + Into<u64>, Points: Slot<u8>>(
    players: &[M],
    opponents: &[M],
    size: Size,
    player_scores: &mut [Points],
    opponent_scores: &mut [Points],
) -> Result<()> {
    same_lengths(players.len(), [opponents.len(), player_scores.len(), opponent_scores.len()])?;
    bits::check_positions(players, opponents, size)?;
    let mut sides = [Column::ZERO; 2];
    let scores = zip(player_scores.chunks_mut(BLOCK), opponent_scores.chunks_mut(BLOCK));
    for (discs, scores) in zip(zip(players.chunks(BLOCK), opponents.chunks(BLOCK)), scores) {
        sides[0].read(discs.0);
        sides[1].read(discs.1);
        let points = score(&sides, discs.0.len(), size.squares());
        points[0].write_bytes(scores.0);
        points[1].write_bytes(scores.1);
    }
    Ok(())
}

/// [`super::score`] for many boards.
///
/// ```
/// # use boardray_core::othello::{self, START};
/// let (mut black, mut white) = ([0u8; 2], [0u8; 2]);
/// othello::score_batch(&[START, [b'W'; 64]], &mut black, &mut white)?;
/// assert_eq!((black, white), ([2, 0], [2, 64]));
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::Cell`] at the first bad board.
pub fn score_batch<Points: Slot<u8>>(
    boards: &[Board],
    black: &mut [Points],
    white: &mut [Points],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [black.len(), white.len()])?;
    let mut sides = [Column::ZERO; 2];
    let scores = zip(black.chunks_mut(BLOCK), white.chunks_mut(BLOCK));
    for (number, (boards, (black, white))) in zip(boards.chunks(BLOCK), scores).enumerate() {
        let (count, [first, second]) = (boards.len().min(BLOCK), &mut sides);
        let read = to_bits_batch(boards, &mut first[..count], &mut second[..count]);
        let good = read.err().and_then(|failure| failure.item).unwrap_or(count);
        let points = score(&sides, good, Bitboard::FULL);
        points[0].write_bytes(black.get_mut(..good).unwrap_or_default());
        points[1].write_bytes(white.get_mut(..good).unwrap_or_default());
        read.map_err(|failure| BatchError { item: Some(number * BLOCK + good), ..failure })?;
    }
    Ok(())
}

/// The points of each side in the first `count` games of a block.
#[inline(never)]
fn score(sides: &[Column; 2], count: usize, area: Bitboard) -> [Column; 2] {
    let (mut points, mut stuck) = ([Column::ZERO; 2], Column::ZERO);
    let (counts, doubts) = (&mut points, &mut stuck);
    if dispatch!(count_discs(sides, count, area, counts, doubts)) {
        let [own, other] = &mut points;
        let games = zip(zip(*sides[0], *sides[1]), zip(&mut **own, &mut **other));
        for (((player, opponent), (own, other)), stuck) in zip(games, *stuck).take(count) {
            let (player, opponent) = (Bitboard(player), Bitboard(opponent));
            if stuck != 0 && (bits::legal_moves(opponent, player) & area).is_empty() {
                let discs = Score { black: *own as u32, white: *other as u32 };
                let Score { black, white } = discs.finished((area - player - opponent).len());
                (*own, *other) = (black.into(), white.into());
            }
        }
    }
    points
}

/// Also marks the games with free cells on which the first side cannot move, since only their
/// scores may differ from their counts, and says whether there may be one.
#[inline(always)]
fn count_discs(
    simd: impl Simd,
    sides: &[Column; 2],
    count: usize,
    area: Bitboard,
    counts: &mut [Column; 2],
    stuck: &mut Column,
) -> bool {
    let (area, mut any_stuck) = (simd.splat(area.0), simd.splat(0));
    for group in groups(simd, count) {
        let (player, opponent) = (sides[0].get(simd, group), sides[1].get(simd, group));
        let many = ManyDiscs { simd, player, opponent };
        let is_stuck = (many.legal_moves() & area).is_zero() & many.free() & area;
        any_stuck = any_stuck | is_stuck;
        stuck.set(group, is_stuck);
        counts[0].set(group, player.count_ones());
        counts[1].set(group, opponent.count_ones());
    }
    any_stuck.any()
}
