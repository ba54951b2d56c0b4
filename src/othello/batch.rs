//! Many questions in one call.
//!
//! Colors come as the letters `B` and `W`, and squares as their numbers. Boards go through the
//! vector code four at a time. The last few, and a group that holds a bad item, go one by one.

use super::position::{Position, Positions};
use super::{Color, game};
use crate::board::{
    BatchError, Bitboard, Board, Error, Result, Slot, Square, by_fours, one_by_one, require,
    same_lengths,
};
use crate::simd::{Quad, Simd, dispatch};
use core::iter::zip;

/// Whether `color` may play on each of `squares`, for the cost of one [`super::legal_moves`].
pub fn check_moves(
    board: &Board,
    squares: &[u8],
    color: Color,
    legal: &mut [impl Slot<bool>],
) -> Result<(), BatchError> {
    same_lengths(squares.len(), [legal.len()])?;
    let moves = super::legal_moves(board, color)?;
    one_by_one(zip(squares, legal), 0, |(&square, slot)| {
        slot.set(moves.contains(Square::from_number(square.into())?));
        Ok(())
    })
}

/// [`super::check_move`] for many boards.
pub fn check_move_batch(
    boards: &[Board],
    squares: &[u8],
    colors: &[u8],
    legal: &mut [impl Slot<bool>],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [squares.len(), colors.len(), legal.len()])?;
    let inputs = zip(boards.as_chunks().0, zip(squares.as_chunks().0, colors.as_chunks().0));
    let groups = zip(inputs, legal.as_chunks_mut().0);
    let done = dispatch!(|simd, groups| {
        by_fours(
            groups,
            #[inline(always)]
            |((boards, (squares, colors)), legal)| {
                check_four(simd, boards, *squares, *colors, legal)
            },
        )
    });
    let items = zip(zip(boards, zip(squares, colors)), legal);
    one_by_one(items, done, |((board, (&square, &color)), slot)| {
        let square = Square::from_number(square.into())?;
        slot.set(super::check_move(board, square, Color::from_letter(color)?)?);
        Ok(())
    })
}

/// [`super::legal_moves`] for many boards.
///
/// ```
/// # use boardray::{Bitboard, othello};
/// let mut moves = [Bitboard(0); 2];
/// othello::legal_moves_batch(&[othello::START; 2], b"BW", &mut moves)?;
/// assert_eq!(moves.map(Bitboard::len), [4, 4]);
///
/// let error = othello::legal_moves_batch(&[othello::START; 2], b"B?", &mut moves).unwrap_err();
/// assert_eq!(error.to_string(), "item 1: the color must be 'B' or 'W'");
/// # Ok::<(), boardray::BatchError>(())
/// ```
pub fn legal_moves_batch(
    boards: &[Board],
    colors: &[u8],
    moves: &mut [impl Slot<Bitboard>],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [colors.len(), moves.len()])?;
    let groups = zip(zip(boards.as_chunks().0, colors.as_chunks().0), moves.as_chunks_mut::<4>().0);
    let done = dispatch!(|simd, groups| {
        by_fours(
            groups,
            #[inline(always)]
            |((boards, colors), moves)| {
                for (slot, found) in
                    zip(moves, read_four(simd, boards, *colors)?.legal_moves().lanes())
                {
                    slot.set(Bitboard(found));
                }
                Ok(())
            },
        )
    });
    one_by_one(zip(zip(boards, colors), moves), done, |((board, &color), slot)| {
        slot.set(super::legal_moves(board, Color::from_letter(color)?)?);
        Ok(())
    })
}

/// Plays one move in each game, then sets its color as [`super::next_turn`] does, with `.` for
/// nobody, and stores that side's legal moves. A game whose color is `.` is not looked at, and
/// gets no moves.
pub fn play_batch(
    boards: &mut [Board],
    squares: &[u8],
    colors: &mut [u8],
    next_moves: &mut [impl Slot<Bitboard>],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [squares.len(), colors.len(), next_moves.len()])?;
    let games = zip(boards.as_chunks_mut().0, zip(squares.as_chunks().0, colors.as_chunks_mut().0));
    let groups = zip(games, next_moves.as_chunks_mut().0);
    let done = dispatch!(|simd, groups| {
        by_fours(
            groups,
            #[inline(always)]
            |((boards, (squares, colors)), moves)| play_four(simd, boards, *squares, colors, moves),
        )
    });
    let items = zip(zip(boards, zip(squares, colors)), next_moves);
    one_by_one(items, done, |((board, (&square, turn)), slot)| {
        let mut moves = Bitboard(0);
        if let Some(color) = Color::from_turn_letter(*turn)? {
            game::play(board, Square::from_number(square.into())?, color)?;
            (*turn, moves) = next_turn_letter(board, color);
        }
        slot.set(moves);
        Ok(())
    })
}

/// Whose turn it is on a board that is known to be valid, and that side's moves.
fn next_turn_letter(board: &Board, last_mover: Color) -> (u8, Bitboard) {
    let (turn, moves) = game::next_moves(board, last_mover).unwrap_or_default();
    (Color::turn_letter(turn), moves)
}

#[inline(always)]
fn read_four<S: Simd>(simd: S, boards: &[Board; 4], colors: [u8; 4]) -> Result<Positions<S>> {
    let a = Position::read(simd, &boards[0], Color::from_letter(colors[0])?)?;
    let b = Position::read(simd, &boards[1], Color::from_letter(colors[1])?)?;
    let c = Position::read(simd, &boards[2], Color::from_letter(colors[2])?)?;
    let d = Position::read(simd, &boards[3], Color::from_letter(colors[3])?)?;
    Ok(Positions::gather(simd, [a, b, c, d]))
}

#[inline(always)]
fn square_lanes<S: Simd>(simd: S, squares: [u8; 4]) -> Result<S::Quad> {
    require(u32::from_ne_bytes(squares) & 0xc0c0_c0c0 == 0, Error::OffBoard)?;
    Ok(simd.quad(squares.map(u64::from)))
}

#[inline(always)]
fn check_four(
    simd: impl Simd,
    boards: &[Board; 4],
    squares: [u8; 4],
    colors: [u8; 4],
    legal: &mut [impl Slot<bool>; 4],
) -> Result<()> {
    let squares = square_lanes(simd, squares)?;
    let four = read_four(simd, boards, colors)?;
    let answers = !four.good_lines(squares).is_zero() & four.free() >> squares;
    for (slot, answer) in zip(legal, answers.lanes()) {
        slot.set(answer & 1 != 0);
    }
    Ok(())
}

#[inline(always)]
fn play_four<S: Simd>(
    simd: S,
    boards: &mut [Board; 4],
    mut squares: [u8; 4],
    turns: &mut [u8; 4],
    next_moves: &mut [impl Slot<Bitboard>; 4],
) -> Result<()> {
    let mut positions = [Position::default(); 4];
    for lane in 0..4 {
        // A finished game rides along as a position with a legal move, and is not written back.
        (positions[lane], squares[lane]) = match Color::from_turn_letter(turns[lane])? {
            Some(color) => (Position::read(simd, &boards[lane], color)?, squares[lane]),
            None => (Position { player: Bitboard(0b100), opponent: Bitboard(0b010) }, 0),
        };
    }
    let four = Positions::gather(simd, positions);
    let squares = square_lanes(simd, squares)?;
    let (placed, flips) = (simd.splat(1) << squares, four.flipped(squares));
    require(!(flips.is_zero() | (placed & !four.free())).any(), Error::NoFlips)?;

    let changed = (flips | placed).lanes();
    let replies = four.after(flips | placed).legal_moves().lanes();
    for lane in 0..4 {
        let mut moves = Bitboard(0);
        if let Ok(color) = Color::from_letter(turns[lane]) {
            simd.paint(&mut boards[lane], Bitboard(changed[lane]), color.letter());
            (turns[lane], moves) = match replies[lane] {
                0 => next_turn_letter(&boards[lane], color),
                replies => (color.opponent().letter(), Bitboard(replies)),
            };
        }
        next_moves[lane].set(moves);
    }
    Ok(())
}
