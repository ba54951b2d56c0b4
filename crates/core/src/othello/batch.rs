//! Many questions in one call. Colors come as the letters `B` and `W`, and squares as numbers.

use super::discs::{Discs, ManyDiscs};
use super::{Color, game};
use crate::board::{
    BatchError, Bitboard, Board, Error, FREE, Result, Slot, Square, item, item_mut, require,
    same_lengths,
};
use crate::simd::{Quad, Simd, dispatch, in_lanes};
use core::iter::zip;

/// Whether `color` may play on each of `squares`, for the cost of one [`super::legal_moves`].
///
/// ```
/// # use boardray_core::{othello::{self, Color, START}};
/// let mut legal = [false; 2];
/// othello::check_moves(&START, &[19, 20], Color::Black, &mut legal)?;
/// assert_eq!(legal, [true, false]);
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::Cell`] for a bad board, and
/// [`Error::OffBoard`] at the first bad square.
pub fn check_moves(
    board: &Board,
    squares: &[u8],
    color: Color,
    legal: &mut [impl Slot<bool>],
) -> Result<(), BatchError> {
    same_lengths(squares.len(), [legal.len()])?;
    let moves = super::legal_moves(board, color)?;
    for (index, (&number, slot)) in zip(squares, legal).enumerate() {
        let square = Square::from_number(number.into());
        slot.set(moves.contains(square.map_err(|error| BatchError { error, item: Some(index) })?));
    }
    Ok(())
}

/// The words of a move, for [`in_lanes`]: the player's discs, the opponent's, and the square.
#[inline(always)]
fn read_move(simd: impl Simd, board: &Board, square: u8, color: u8) -> Result<[u64; 3]> {
    let square = Square::from_number(square.into())?;
    let position = Discs::read(simd, board, Color::from_letter(color)?)?;
    Ok([position.player.0, position.opponent.0, square.index() as u64])
}

/// [`super::check_move`] for many boards.
///
/// ```
/// # use boardray_core::{othello::{self, START}};
/// let mut legal = [false; 2];
/// othello::check_move_batch(&[START; 2], &[19, 19], b"BW", &mut legal)?;
/// assert_eq!(legal, [true, false]);
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::OffBoard`], [`Error::Color`] or
/// [`Error::Cell`] at the first bad item.
pub fn check_move_batch(
    boards: &[Board],
    squares: &[u8],
    colors: &[u8],
    legal: &mut [impl Slot<bool>],
) -> Result<(), BatchError> {
    dispatch!(|simd, boards, squares, colors, legal| in_lanes(
        simd,
        same_lengths(boards.len(), [squares.len(), colors.len(), legal.len()])?,
        legal,
        #[inline(always)]
        |_, at| read_move(simd, item(boards, at)?, *item(squares, at)?, *item(colors, at)?),
        #[inline(always)]
        |[player, opponent, square]| {
            let four = ManyDiscs { simd, player, opponent };
            [!four.good_lines(square).is_zero() & four.free() >> square]
        },
        #[inline(always)]
        |legal, at, [answer]| item_mut(legal, at).map(|slot| slot.set(answer & 1 != 0)),
    ))
}

/// [`super::legal_moves`] for many boards.
///
/// ```
/// # use boardray_core::{Bitboard, othello};
/// let mut moves = [Bitboard(0); 2];
/// othello::legal_moves_batch(&[othello::START; 2], b"BW", &mut moves)?;
/// assert_eq!(moves.map(Bitboard::len), [4, 4]);
///
/// let error = othello::legal_moves_batch(&[othello::START; 2], b"B?", &mut moves).unwrap_err();
/// assert_eq!(error.to_string(), "item 1: the color must be 'B' or 'W'");
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::Color`] or [`Error::Cell`] at the
/// first bad item.
pub fn legal_moves_batch(
    boards: &[Board],
    colors: &[u8],
    moves: &mut [impl Slot<Bitboard>],
) -> Result<(), BatchError> {
    dispatch!(|simd, boards, colors, moves| in_lanes(
        simd,
        same_lengths(boards.len(), [colors.len(), moves.len()])?,
        moves,
        #[inline(always)]
        |_, at| {
            let color = Color::from_letter(*item(colors, at)?)?;
            let position = Discs::read(simd, item(boards, at)?, color)?;
            Ok([position.player.0, position.opponent.0])
        },
        #[inline(always)]
        |[player, opponent]| [ManyDiscs { simd, player, opponent }.legal_moves()],
        #[inline(always)]
        |moves, at, [found]| item_mut(moves, at).map(|slot| slot.set(Bitboard(found))),
    ))
}

/// Plays one move in each game, then sets its color as [`super::next_turn`] does, with `.` for
/// nobody, and stores that side's legal moves. A game whose color is `.` is not looked at, and
/// gets no moves.
///
/// ```
/// # use boardray_core::{Bitboard, othello::{self, START}};
/// let (mut boards, mut colors, mut moves) = ([START; 2], *b"B.", [Bitboard::EMPTY; 2]);
/// othello::play_batch(&mut boards, &[19, 0], &mut colors, &mut moves)?;
/// assert_eq!((&colors, moves.map(Bitboard::len)), (b"W.", [3, 0]));
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. [`Error::OffBoard`], [`Error::Color`],
/// [`Error::Cell`], [`Error::Occupied`] or [`Error::NoFlips`] at the first bad item.
pub fn play_batch(
    boards: &mut [Board],
    squares: &[u8],
    colors: &mut [u8],
    next_moves: &mut [impl Slot<Bitboard>],
) -> Result<(), BatchError> {
    dispatch!(|simd, boards, squares, colors, next_moves| in_lanes(
        simd,
        same_lengths(boards.len(), [squares.len(), colors.len(), next_moves.len()])?,
        (boards, colors, next_moves),
        #[inline(always)]
        |(boards, colors, _), at| match *item(colors, at)? {
            FREE => Ok([0; 3]),
            color => read_move(simd, item(boards, at)?, *item(squares, at)?, color),
        },
        #[inline(always)]
        |[player, opponent, square]| {
            let four = ManyDiscs { simd, player, opponent };
            let (placed, flips) = (simd.splat(1) << square, four.flipped(square));
            [placed & four.free(), flips, four.after(placed | flips).legal_moves()]
        },
        #[inline(always)]
        |(boards, colors, next_moves), at, answer| {
            let moves = finish_move(
                simd,
                item_mut(boards, at)?,
                item_mut(colors, at)?,
                answer.map(Bitboard),
            )?;
            item_mut(next_moves, at).map(|slot| slot.set(moves))
        },
    ))
}

/// Puts a move on its board, passes the turn, and returns the moves of the side that is next.
/// `placed` is the move's square if that is free.
#[inline(always)]
fn finish_move(
    simd: impl Simd,
    board: &mut Board,
    turn: &mut u8,
    [placed, flips, replies]: [Bitboard; 3],
) -> Result<Bitboard> {
    let Some(color) = Color::from_turn_letter(*turn)? else { return Ok(Bitboard(0)) };
    require(!placed.is_empty(), Error::Occupied)?;
    require(!flips.is_empty(), Error::NoFlips)?;
    simd.paint(board, placed | flips, color.letter());
    if replies.is_empty() {
        let (next, moves) = game::next_moves(board, color)?;
        *turn = Color::turn_letter(next);
        return Ok(moves);
    }
    *turn = color.opponent().letter();
    Ok(replies)
}
