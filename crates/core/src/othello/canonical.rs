//! One form for a position and its seven mirror images.

use super::block::Block;
use super::game::painted;
use super::{Color, Discs};
#[cfg(doc)]
use crate::board::Error;
use crate::board::{BatchError, Bitboard, Board, Mask, Result, Slot, Symmetry, same_lengths};
use crate::simd::{BLOCK, Column, Good, Simd, Vector, dispatch, groups};
use core::hint::select_unpredictable;
use core::iter::zip;

/// The least image, and the number of its symmetry. It takes no branch, so that the compiler
/// gives a loop of it the backend's vectors.
#[inline(always)]
fn least(player: u64, opponent: u64) -> [u64; 3] {
    let (players, opponents) = (Symmetry::images(player), Symmetry::images(opponent));
    let [mut player, mut opponent, mut symmetry] = [player, opponent, 0];
    for number in 1..8 {
        let (next, other) = (players[number], opponents[number]);
        let less = (next < player) | ((next == player) & (other < opponent));
        player = select_unpredictable(less, next, player);
        opponent = select_unpredictable(less, other, opponent);
        symmetry = select_unpredictable(less, number as u64, symmetry);
    }
    [player, opponent, symmetry]
}

/// Puts the first `count` positions of a block in their canonical form.
#[inline(never)]
fn settle(columns: &mut [Column; 3], count: usize) {
    dispatch!(settle_with(columns, count))
}

#[inline(always)]
fn settle_with(_: impl Simd, [players, opponents, symmetries]: &mut [Column; 3], count: usize) {
    for item in 0..count.min(BLOCK).div_ceil(8) * 8 {
        [players[item], opponents[item], symmetries[item]] = least(players[item], opponents[item]);
    }
}

/// The canonical form: the least `(player, opponent)` of the eight images, by `player` first, and
/// the least symmetry that gives it. Edax has the same form, so keys agree.
///
/// ```
/// # use boardray_core::{Bitboard, Symmetry, othello::bits};
/// let found = bits::canonical(Bitboard(0x80), Bitboard(0x40));
/// assert_eq!(found, (Bitboard(1), Bitboard(2), Symmetry::ALL[1]));
/// ```
pub fn of_bits(player: Bitboard, opponent: Bitboard) -> (Bitboard, Bitboard, Symmetry) {
    let [player, opponent, symmetry] = least(player.0, opponent.0);
    (Bitboard(player), Bitboard(opponent), Symmetry::of(symmetry as u8))
}

/// Puts many positions in their [canonical](super::bits::canonical) form, and stores the numbers
/// of the symmetries, unless `symmetries` is empty.
///
/// ```
/// # use boardray_core::othello::bits;
/// let (mut players, mut opponents, mut symmetries) = ([0x80u64, 1], [0x40, 2], [9u8; 2]);
/// bits::canonical_batch(&mut players, &mut opponents, &mut symmetries)?;
/// assert_eq!((players, opponents, symmetries), ([1, 1], [2, 2], [1, 0]));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length.
pub fn of_bits_batch<M: Mask>(
    players: &mut [M],
    opponents: &mut [M],
    symmetries: &mut [impl Slot<u8>],
) -> Result<()> {
    same_lengths(players.len(), [opponents.len(), length_or(players.len(), symmetries)])?;
    let (mut columns, mut symmetries) = ([Column::ZERO; 3], symmetries.chunks_mut(BLOCK));
    for (players, opponents) in zip(players.chunks_mut(BLOCK), opponents.chunks_mut(BLOCK)) {
        columns[0].read(players);
        columns[1].read(opponents);
        settle(&mut columns, players.len());
        columns[0].write(players);
        columns[1].write(opponents);
        columns[2].write_bytes(symmetries.next().unwrap_or_default());
    }
    Ok(())
}

/// The length of an output that is left empty when it is not wanted.
fn length_or<T>(if_empty: usize, output: &[T]) -> usize {
    if output.is_empty() { if_empty } else { output.len() }
}

/// The [canonical](super::bits::canonical) form of a board with `color` as the player, and the
/// symmetry that gives it.
///
/// ```
/// # use boardray_core::othello::{self, Color, START};
/// let (board, symmetry) = othello::canonical(&START, Color::White)?;
/// assert_eq!(&board[24..32], b"...BW...");
/// assert_eq!(symmetry.inverse().board(&board), START);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn canonical(board: &Board, color: Color) -> Result<(Board, Symmetry)> {
    let discs = dispatch!(Discs::read(board, color))?;
    let (player, opponent, symmetry) = of_bits(discs.player, discs.opponent);
    let is_black = color == Color::Black;
    let (black, white) = select_unpredictable(is_black, (player, opponent), (opponent, player));
    Ok((painted(black, white), symmetry))
}

/// Puts many boards in their [`canonical`] form, and stores the numbers of the symmetries, unless
/// `symmetries` is empty.
///
/// ```
/// # use boardray_core::othello::{self, START};
/// let mut symmetries = [9u8; 2];
/// othello::canonical_batch(&mut [START; 2], b"BW", &mut symmetries)?;
/// assert_eq!(symmetries, [0, 1]);
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::Color`] or [`Error::Cell`] at the
/// first bad item.
pub fn canonical_batch(
    boards: &mut [Board],
    colors: &[u8],
    symmetries: &mut [impl Slot<u8>],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [colors.len(), length_or(boards.len(), symmetries)])?;
    dispatch!(canonical_in_blocks(boards, colors, symmetries))
}

#[inline(always)]
fn canonical_in_blocks(
    simd: impl Simd,
    boards: &mut [Board],
    colors: &[u8],
    symmetries: &mut [impl Slot<u8>],
) -> Result<(), BatchError> {
    let (mut block, mut columns) = (Block::EMPTY, [Column::ZERO; 3]);
    let mut symmetries = symmetries.chunks_mut(BLOCK);
    for (number, (boards, colors)) in
        zip(boards.chunks_mut(BLOCK), colors.chunks(BLOCK)).enumerate()
    {
        let mut doubts = block.read(simd, boards, colors);
        for group in groups(simd, boards.len()) {
            let many = block.discs(simd, group, &mut doubts);
            columns[0].set(group, many.player);
            columns[1].set(group, many.opponent);
        }
        settle(&mut columns, boards.len());
        let mut good = Good::all(boards.len());
        if doubts.any() {
            let check = |(board, &color)| Color::from_letter(color).and(super::to_bits(board));
            good = Good::find(zip(&*boards, colors).map(check));
        }
        let discs = zip(good.of(&columns[0]), &*columns[1]);
        for ((board, &color), (&player, &opponent)) in zip(zip(boards, colors), discs) {
            *board = [crate::FREE; 64];
            simd.paint(board, Bitboard(player), color);
            simd.paint(board, Bitboard(opponent), color ^ b'B' ^ b'W');
        }
        for (slot, &symmetry) in zip(symmetries.next().unwrap_or_default(), good.of(&columns[2])) {
            slot.set(symmetry as u8);
        }
        good.finish(number)?;
    }
    Ok(())
}
