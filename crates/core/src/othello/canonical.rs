//! One form for a position and its seven mirror images.

use super::block::Block;
use super::game::painted;
use super::{Color, Discs};
#[cfg(doc)]
use crate::board::NO_SQUARE;
use crate::board::{
    BatchError, Bitboard, Board, Error, Mask, Result, Slot, Square, Symmetry, leading_squares,
    length_or, require, same_lengths,
};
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

/// As [`least`], with the square as the last part of the key. [`NO_SQUARE`] is its own image.
#[inline(always)]
fn least_with_move(player: u64, opponent: u64, square: u64) -> [u64; 4] {
    let (players, opponents) = (Symmetry::images(player), Symmetry::images(opponent));
    let [player, opponent, _] = least(player, opponent);
    let across = square % 8 * 8 + square / 8;
    let mut best = u64::MAX;
    for (number, mirror) in [0, 7, 56, 63, 0, 56, 7, 63].into_iter().enumerate() {
        let moved = if number < 4 { square } else { across } ^ mirror;
        let moved = select_unpredictable(square < 64, moved, square);
        let is_least = (players[number] == player) & (opponents[number] == opponent);
        best = best.min(select_unpredictable(is_least, moved * 8 + number as u64, u64::MAX));
    }
    [player, opponent, best / 8, best % 8]
}

#[inline(never)]
fn settle_moves(columns: &mut [Column; 4], count: usize) {
    dispatch!(settle_moves_with(columns, count))
}

#[inline(always)]
fn settle_moves_with(_: impl Simd, columns: &mut [Column; 4], count: usize) {
    let [players, opponents, squares, symmetries] = columns;
    for item in 0..count.min(BLOCK).div_ceil(8) * 8 {
        [players[item], opponents[item], squares[item], symmetries[item]] =
            least_with_move(players[item], opponents[item], squares[item]);
    }
}

/// The [canonical](super::bits::canonical) form of a position together with a move, and the least
/// symmetry that gives both. Where several symmetries give that position, the move goes to the
/// least square that it can, so moves that are mirror images get one label.
///
/// ```
/// # use boardray_core::othello::{Position, bits};
/// let start = Position::START;
/// for square in start.legal_moves() {
///     let (_, _, label, _) = bits::canonical_move(start.player(), start.opponent(), square);
///     assert_eq!(label.to_string(), "d3");
/// }
/// ```
pub fn of_move(
    player: Bitboard,
    opponent: Bitboard,
    square: Square,
) -> (Bitboard, Bitboard, Square, Symmetry) {
    let [player, opponent, square, symmetry] =
        least_with_move(player.0, opponent.0, square.index() as u64);
    (
        Bitboard(player),
        Bitboard(opponent),
        Square::wrapping(square as u8),
        Symmetry::of(symmetry as u8),
    )
}

/// [`canonical_move`](super::bits::canonical_move) for many positions, in place. [`NO_SQUARE`]
/// stays as it is. Stores the numbers of the symmetries, unless `symmetries` is empty.
///
/// ```
/// # use boardray_core::othello::{Position, bits};
/// let start = Position::START;
/// let (mut players, mut opponents) = ([start.player(); 4], [start.opponent(); 4]);
/// let (mut squares, mut symmetries) = ([19, 26, 37, 44], [9u8; 4]);
/// bits::canonical_move_batch(&mut players, &mut opponents, &mut squares, &mut symmetries)?;
/// assert_eq!((squares, symmetries), ([19; 4], [0, 4, 7, 3]));
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::OffBoard`] at the first bad square.
pub fn of_move_batch<M: Mask>(
    players: &mut [M],
    opponents: &mut [M],
    squares: &mut [u8],
    symmetries: &mut [impl Slot<u8>],
) -> Result<(), BatchError> {
    let count = players.len();
    same_lengths(count, [opponents.len(), squares.len(), length_or(count, symmetries)])?;
    let good = leading_squares(squares);
    let (mut columns, mut symmetries) = ([Column::ZERO; 4], symmetries.chunks_mut(BLOCK));
    let positions = zip(players.chunks_mut(BLOCK), opponents.chunks_mut(BLOCK));
    let blocks = squares.get_mut(..good).unwrap_or_default().chunks_mut(BLOCK);
    for ((players, opponents), squares) in zip(positions, blocks) {
        let count = squares.len();
        columns[0].read(players);
        columns[1].read(opponents);
        columns[2].fill_from(squares);
        settle_moves(&mut columns, count);
        columns[0].write(players.get_mut(..count).unwrap_or_default());
        columns[1].write(opponents.get_mut(..count).unwrap_or_default());
        columns[2].write_bytes(squares);
        columns[3]
            .write_bytes(symmetries.next().and_then(|it| it.get_mut(..count)).unwrap_or_default());
    }
    require(good == count, Error::OffBoard).map_err(BatchError::at(good))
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
