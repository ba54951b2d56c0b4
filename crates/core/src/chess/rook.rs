//! The rook question: on a board of `.`, `p`, `B` and one `R`, in how many of the four straight
//! directions is the first piece that the rook meets a pawn?

use crate::board::rays::{FILE, NEAREST, RANK, RAYS_AS_ROWS};
use crate::board::{
    BatchError, Bitboard, Board, Error, FREE, Result, SHORT, Slot, Square, or_fail, require,
    same_lengths,
};
use crate::simd::{
    Alphabet, Axis, BLOCK, Column, Good, Lanes, Quad, Simd, Vector, dispatch, groups,
};
use core::iter::zip;
use core::ops::{BitAnd, Not};

const CELLS: Alphabet<4> = Alphabet::new(*b".pBR");

/// The rows of [`RAYS_AS_ROWS`] that go up, right, down and left.
const STRAIGHT: u64 = 0x00ff_00ff_00ff_00ff;

/// The number of pawns that the rook can capture.
///
/// ```
/// # use boardray_core::{chess};
/// let mut board = [b'.'; 64];
/// board[..8].copy_from_slice(b"p..R.B.p");
/// assert_eq!(chess::rook_captures(&board)?, 1);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `p`, `B` or `R`, and [`Error::NoRook`] or
/// [`Error::ManyRooks`] unless there is one rook.
pub fn rook_captures(board: &Board) -> Result<u8> {
    dispatch!(rook_captures_with(board))
}

/// [`rook_captures`] for many boards.
///
/// ```
/// # use boardray_core::{chess};
/// let mut board = [b'.'; 64];
/// board[..8].copy_from_slice(b"p..R...p");
/// let mut counts = [0u8; 3];
/// chess::rook_captures_batch(&[board; 3], &mut counts)?;
/// assert_eq!(counts, [2; 3]);
/// # Ok::<(), boardray_core::BatchError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length. Those of [`rook_captures`] at the first bad
/// board.
pub fn rook_captures_batch(
    boards: &[Board],
    counts: &mut [impl Slot<u8>],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [counts.len()])?;
    if boards.len() < SHORT {
        return dispatch!(rook_captures_of_each(boards, counts));
    }
    dispatch!(rook_captures_in_blocks(boards, counts))
}

#[inline(always)]
fn rook_captures_of_each(
    simd: impl Simd,
    boards: &[Board],
    counts: &mut [impl Slot<u8>],
) -> Result<(), BatchError> {
    for (item, (board, slot)) in zip(boards, counts).enumerate() {
        slot.set(rook_captures_with(simd, board).map_err(BatchError::at(item))?);
    }
    Ok(())
}

#[inline(always)]
fn rook_captures_in_blocks(
    simd: impl Simd,
    boards: &[Board],
    counts: &mut [impl Slot<u8>],
) -> Result<(), BatchError> {
    // Each lane starts with a board that has one rook.
    let [mut fours, mut fives, mut found] = [Column::of(1), Column::ZERO, Column::ZERO];
    for (number, (boards, counts)) in
        zip(boards.chunks(BLOCK), counts.chunks_mut(BLOCK)).enumerate()
    {
        let mut doubts = simd.splat(0);
        for (board, (four, five)) in zip(boards, zip(&mut *fours, &mut *fives)) {
            doubts = doubts | simd.strangers(board, &CELLS);
            [*four, *five] = telling_bits(simd, board);
        }
        for group in groups(simd, boards.len()) {
            let [rooks, pawns, bishops] = pieces(fours.get(simd, group), fives.get(simd, group));
            doubts = doubts | rooks.is_zero() | (rooks & rooks.decrement());
            let rook = rooks.decrement().count_ones() & simd.splat(63);
            // The rays along the rank wrap into other rows, where no pawn counts.
            let own_row = simd.splat(0xff) << (rook & simd.splat(56));
            let rank =
                minus_captures(Axis::wrapping_through(simd, rook, RANK), pawns & own_row, bishops);
            let file = minus_captures(Axis::wrapping_through(simd, rook, FILE), pawns, bishops);
            found.set(group, simd.splat(0) - rank - file);
        }
        let mut good = Good::all(boards.len());
        if doubts.any() {
            good = Good::find(boards.iter().map(rook_captures));
        }
        for (slot, &count) in zip(counts, good.of(&found)) {
            slot.set(count as u8);
        }
        good.finish(number)?;
    }
    Ok(())
}

/// The cells with bit 4 set, which are `p` and `R`, and those with bit 5 set: `p` and `.`.
#[inline(always)]
fn telling_bits(simd: impl Simd, board: &Board) -> [u64; 2] {
    [simd.find_bit::<4>(board).0, simd.find_bit::<5>(board).0]
}

/// The rooks, pawns and bishops, from the [`telling_bits`].
#[inline(always)]
fn pieces<Set: Copy + BitAnd<Output = Set> + Not<Output = Set>>(four: Set, five: Set) -> [Set; 3] {
    [four & !five, four & five, !four & !five]
}

#[inline(always)]
fn only_rook(mut rooks: Bitboard) -> Result<Square> {
    let rook = or_fail(rooks.next(), Error::NoRook)?;
    require(rooks.is_empty(), Error::ManyRooks)?;
    Ok(rook)
}

/// Minus the number of an axis's two rays that meet a pawn first, as all ones is minus one.
#[inline(always)]
fn minus_captures<V: Vector>(axis: Axis<V>, pawns: V, bishops: V) -> V {
    !axis.meets_up(pawns, bishops).is_zero() + axis.meets_down(pawns, bishops)
}

/// [`rook_captures`] on a given backend.
#[doc(hidden)]
#[inline(always)]
pub fn rook_captures_with<S: Simd>(simd: S, board: &Board) -> Result<u8> {
    require(simd.all_in(board, &CELLS), Error::Cell)?;
    if S::PERMUTES {
        let rays = simd.permute(board, &RAYS_AS_ROWS[only_rook(simd.find(board, b'R'))?.index()].0);
        let first_pieces = simd.find(&rays, FREE).0.wrapping_add(NEAREST);
        return Ok((first_pieces & simd.find(&rays, b'p').0 & STRAIGHT).count_ones() as u8);
    }
    let [four, five] = telling_bits(simd, board);
    let [rooks, pawns, bishops] = pieces(four, five);
    let axes = Axis::all_through(simd, only_rook(Bitboard(rooks))?);
    let by_axis = minus_captures(axes, simd.quad([pawns; 4]), simd.quad([bishops; 4])).axes();
    Ok(by_axis[RANK].wrapping_add(by_axis[FILE]).wrapping_neg() as u8)
}

/// The same question on rows of any number and length. A missing cell is off the board.
#[doc(hidden)]
pub fn rook_captures_in_rows<'a>(rows: usize, row: impl Fn(usize) -> &'a [u8]) -> Result<u8> {
    let mut rook = None;
    for at_row in 0..rows {
        for (at_col, cell) in row(at_row).iter().enumerate() {
            match cell {
                b'R' => require(rook.replace((at_row, at_col)).is_none(), Error::ManyRooks)?,
                b'p' | b'B' | &FREE => {}
                _ => return Err(Error::Cell),
            }
        }
    }
    let (at_row, at_col) = rook.ok_or(Error::NoRook)?;
    let mut count = 0;
    for (row_step, col_step) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
        let cell = |steps: isize| {
            let cells = row(at_row.wrapping_add_signed(row_step * steps));
            cells.get(at_col.wrapping_add_signed(col_step * steps))
        };
        count += u8::from((1..).map_while(cell).find(|&&cell| cell != FREE) == Some(&b'p'));
    }
    Ok(count)
}
