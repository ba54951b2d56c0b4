//! The rook question: on a board of `.`, `p`, `B` and one `R`, in how many of the four straight
//! directions is the first piece that the rook meets a pawn?

use crate::board::rays::{FILE, RANK};
use crate::board::{
    BatchError, Board, Error, FREE, Result, Slot, Square, by_fours, one_by_one, require,
    same_lengths,
};
use crate::simd::{Axis, Quad, Simd, dispatch};
use core::iter::zip;

/// The number of pawns that the rook can capture.
pub fn rook_captures(board: &Board) -> Result<u8> {
    dispatch!(|simd, board| rook_captures_with(simd, board))
}

/// [`rook_captures`] for many boards.
pub fn rook_captures_batch(
    boards: &[Board],
    counts: &mut [impl Slot<u8>],
) -> Result<(), BatchError> {
    same_lengths(boards.len(), [counts.len()])?;
    let groups = zip(boards.as_chunks().0, counts.as_chunks_mut().0);
    let done = dispatch!(|simd, groups| {
        by_fours(
            groups,
            #[inline(always)]
            |(boards, counts)| count_four(simd, boards, counts),
        )
    });
    one_by_one(zip(boards, counts), done, |(board, slot)| {
        slot.set(rook_captures(board)?);
        Ok(())
    })
}

#[derive(Clone, Copy)]
struct Pieces {
    rook: Square,
    pawns: u64,
    bishops: u64,
}

impl Pieces {
    #[inline(always)]
    fn read(simd: impl Simd, board: &Board) -> Result<Self> {
        let (pawns, bishops) = (simd.find(board, b'p'), simd.find(board, b'B'));
        let mut rooks = simd.find(board, b'R');
        require((!(pawns | bishops | rooks | simd.find(board, FREE))).is_empty(), Error::Cell)?;
        let rook = rooks.next().ok_or(Error::NoRook)?;
        require(rooks.is_empty(), Error::ManyRooks)?;
        Ok(Self { rook, pawns: pawns.0, bishops: bishops.0 })
    }
}

/// Minus the number of an axis's two rays that meet a pawn first, as all ones is minus one.
#[inline(always)]
fn minus_captures<Q: Quad>(axis: Axis<Q>, pawns: Q, bishops: Q) -> Q {
    !axis.meets_up(pawns, bishops).is_zero() + axis.meets_down(pawns, bishops)
}

#[inline(always)]
pub fn rook_captures_with(simd: impl Simd, board: &Board) -> Result<u8> {
    let Pieces { rook, pawns, bishops } = Pieces::read(simd, board)?;
    let axes = Axis::all_through(simd, rook);
    let by_axis = minus_captures(axes, simd.splat(pawns), simd.splat(bishops)).lanes();
    Ok(by_axis[RANK].wrapping_add(by_axis[FILE]).wrapping_neg() as u8)
}

#[inline(always)]
fn count_four(simd: impl Simd, boards: &[Board; 4], counts: &mut [impl Slot<u8>; 4]) -> Result<()> {
    let four = [
        Pieces::read(simd, &boards[0])?,
        Pieces::read(simd, &boards[1])?,
        Pieces::read(simd, &boards[2])?,
        Pieces::read(simd, &boards[3])?,
    ];
    let rooks = simd.quad(four.map(|pieces| pieces.rook.index() as u64));
    let pawns = simd.quad(four.map(|pieces| pieces.pawns));
    let bishops = simd.quad(four.map(|pieces| pieces.bishops));
    // The rays along the rank wrap into other rows, where no pawn counts.
    let own_row = simd.splat(0xff) << (rooks & simd.splat(56));
    let on_rank =
        minus_captures(Axis::wrapping_through(simd, rooks, RANK), pawns & own_row, bishops);
    let on_file = minus_captures(Axis::wrapping_through(simd, rooks, FILE), pawns, bishops);
    for (slot, sum) in zip(counts, (on_rank + on_file).lanes()) {
        slot.set(sum.wrapping_neg() as u8);
    }
    Ok(())
}

/// The same question on rows of any number and length. A missing cell is off the board.
#[cfg(not(feature = "omit-leetcode"))]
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
