//! Many questions in one call. Colors come as the letters `B` and `W`, and squares as numbers.

use super::block::Block;
use super::moves::{check_move_with, legal_moves_with};
use super::{Color, Discs, Position};
use crate::board::{
    BatchError, Bitboard, Board, Error, FREE, Result, SHORT, Slot, Square, require, same_lengths,
};
use crate::simd::{BLOCK, Column, Good, Simd, Vector, dispatch, groups};
use core::borrow::{Borrow, BorrowMut};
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

/// Checks a move's arguments as the single calls do.
fn check_arguments(board: &Board, square: u8, color: u8) -> Result<bool> {
    let square = Square::from_number(square.into())?;
    super::check_move(board, square, Color::from_letter(color)?)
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
    same_lengths(boards.len(), [squares.len(), colors.len(), legal.len()])?;
    if boards.len() < SHORT {
        return dispatch!(check_each_move(boards, squares, colors, legal));
    }
    dispatch!(check_move_in_blocks(boards, squares, colors, legal))
}

#[inline(always)]
fn check_each_move(
    simd: impl Simd,
    boards: &[Board],
    squares: &[u8],
    colors: &[u8],
    legal: &mut [impl Slot<bool>],
) -> Result<(), BatchError> {
    let questions = zip(boards, zip(squares, colors));
    for (item, ((board, (&square, &color)), slot)) in zip(questions, legal).enumerate() {
        let square = Square::from_number(square.into()).map_err(BatchError::at(item))?;
        let color = Color::from_letter(color).map_err(BatchError::at(item))?;
        slot.set(check_move_with(simd, board, square, color).map_err(BatchError::at(item))?);
    }
    Ok(())
}

#[inline(always)]
fn check_move_in_blocks(
    simd: impl Simd,
    boards: &[Board],
    squares: &[u8],
    colors: &[u8],
    legal: &mut [impl Slot<bool>],
) -> Result<(), BatchError> {
    let (mut block, mut places) = (Block::EMPTY, Column::ZERO);
    let inputs = zip(boards.chunks(BLOCK), zip(squares.chunks(BLOCK), colors.chunks(BLOCK)));
    for (number, ((boards, (squares, colors)), legal)) in
        zip(inputs, legal.chunks_mut(BLOCK)).enumerate()
    {
        let mut doubts = block.read(simd, boards, colors);
        places.fill_from(squares);
        for group in groups(simd, boards.len()) {
            let (many, square) = (block.discs(simd, group, &mut doubts), places.get(simd, group));
            doubts = doubts | (square & !simd.splat(63));
            let square = square & simd.splat(63);
            let answer = !many.good_lines(square).is_zero() & many.free() >> square;
            places.set(group, answer & simd.splat(1));
        }
        let mut good = Good::all(boards.len());
        if doubts.any() {
            let items = zip(boards, zip(squares, colors));
            good =
                Good::find(items.map(|(board, (&at, &color))| check_arguments(board, at, color)));
        }
        for (slot, &answer) in zip(legal, good.of(&places)) {
            slot.set(answer & 1 != 0);
        }
        good.finish(number)?;
    }
    Ok(())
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
    same_lengths(boards.len(), [colors.len(), moves.len()])?;
    if boards.len() < SHORT {
        return dispatch!(legal_moves_of_each(boards, colors, moves));
    }
    dispatch!(legal_moves_in_blocks(boards, colors, moves))
}

#[inline(always)]
fn legal_moves_of_each(
    simd: impl Simd,
    boards: &[Board],
    colors: &[u8],
    moves: &mut [impl Slot<Bitboard>],
) -> Result<(), BatchError> {
    for (item, ((board, &color), slot)) in zip(zip(boards, colors), moves).enumerate() {
        let color = Color::from_letter(color).map_err(BatchError::at(item))?;
        slot.set(legal_moves_with(simd, board, color).map_err(BatchError::at(item))?);
    }
    Ok(())
}

#[inline(always)]
fn legal_moves_in_blocks(
    simd: impl Simd,
    boards: &[Board],
    colors: &[u8],
    moves: &mut [impl Slot<Bitboard>],
) -> Result<(), BatchError> {
    let (mut block, mut found) = (Block::EMPTY, Column::ZERO);
    let inputs = zip(boards.chunks(BLOCK), colors.chunks(BLOCK));
    for (number, ((boards, colors), moves)) in zip(inputs, moves.chunks_mut(BLOCK)).enumerate() {
        let mut doubts = block.read(simd, boards, colors);
        for group in groups(simd, boards.len()) {
            found.set(group, block.discs(simd, group, &mut doubts).legal_moves());
        }
        let mut good = Good::all(boards.len());
        if doubts.any() {
            good = Good::find(
                zip(boards, colors).map(|(board, &color)| check_arguments(board, 0, color)),
            );
        }
        for (slot, &found) in zip(moves, good.of(&found)) {
            slot.set(Bitboard(found));
        }
        good.finish(number)?;
    }
    Ok(())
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
    play_batch_on(boards, squares, colors, next_moves)
}

/// As [`play_batch`]. It never borrows the board or the square of a game that is over.
#[doc(hidden)]
pub fn play_batch_on(
    boards: &mut [impl BorrowMut<Board>],
    squares: &[impl Borrow<u8>],
    colors: &mut [u8],
    next_moves: &mut [impl Slot<Bitboard>],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [squares.len(), colors.len(), next_moves.len()])?;
    dispatch!(play_in_blocks(boards, squares, colors, next_moves))
}

#[inline(always)]
fn play_in_blocks(
    simd: impl Simd,
    boards: &mut [impl BorrowMut<Board>],
    squares: &[impl Borrow<u8>],
    colors: &mut [u8],
    next_moves: &mut [impl Slot<Bitboard>],
) -> Result<(), BatchError> {
    let mut block = Block::FINISHED;
    let [mut places, mut changed, mut replies] = [Column::ZERO; 3];
    let games = zip(boards.chunks_mut(BLOCK), colors.chunks_mut(BLOCK));
    let steps = zip(squares.chunks(BLOCK), next_moves.chunks_mut(BLOCK));
    for (number, ((boards, colors), (squares, next_moves))) in zip(games, steps).enumerate() {
        let mut doubts = block.read_unfinished(simd, boards, colors);
        for (place, (square, &color)) in zip(&mut *places, zip(squares, &*colors)) {
            *place = if color == FREE { 0 } else { u64::from(*square.borrow()) };
        }
        for group in groups(simd, boards.len()) {
            let mut wrong = simd.splat(0);
            let (many, square) = (block.discs(simd, group, &mut wrong), places.get(simd, group));
            let on_board = square & simd.splat(63);
            let (placed, flips) = (simd.splat(1) << on_board, many.flipped(on_board));
            wrong = wrong | (square ^ on_board) | (placed & !many.free()) | flips.is_zero();
            doubts = doubts | (wrong & !block.is_over(simd, group));
            changed.set(group, placed | flips);
            replies.set(group, many.after(placed | flips).legal_moves());
        }
        let mut good = Good::all(boards.len());
        if doubts.any() {
            let items = zip(&*boards, zip(squares, &*colors));
            good = Good::find(items.map(|(board, (square, &color))| match color {
                FREE => Ok(()),
                _ => check_step(board.borrow(), *square.borrow(), color),
            }));
        }
        let answers = zip(good.of(&changed), &*replies);
        for ((board, turn), (slot, (&changed, &replies))) in
            zip(zip(boards, colors), zip(next_moves, answers))
        {
            slot.set(match *turn {
                FREE => Bitboard::EMPTY,
                _ => finish_move(
                    simd,
                    board.borrow_mut(),
                    turn,
                    Bitboard(changed),
                    Bitboard(replies),
                ),
            });
        }
        good.finish(number)?;
    }
    Ok(())
}

fn check_step(board: &Board, square: u8, color: u8) -> Result<()> {
    let legal = check_arguments(board, square, color)?;
    require(board[usize::from(square % 64)] == FREE, Error::Occupied)?;
    require(legal, Error::NoFlips)
}

/// Puts a legal move on its board, passes the turn, and returns the moves of the side that is next.
#[inline(always)]
fn finish_move(
    simd: impl Simd,
    board: &mut Board,
    turn: &mut u8,
    changed: Bitboard,
    replies: Bitboard,
) -> Bitboard {
    simd.paint(board, changed, *turn);
    *turn ^= b'B' ^ b'W';
    if !replies.is_empty() {
        return replies;
    }
    let passer = Color::from_letter(*turn).unwrap_or(Color::Black);
    let position = Position::settled(simd, Discs::read_valid(simd, board, passer), passer);
    *turn = Color::turn_letter(position.turn());
    position.legal_moves()
}
