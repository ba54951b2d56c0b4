//! The rook question: on a board of `.`, `p`, `B` and one `R`, in how many of the four straight
//! directions is the first piece that the rook meets a pawn?

use crate::board::rays::{FILE, RANK};
use crate::board::{
    BatchError, Board, Error, FREE, Result, Slot, Square, item, item_mut, require, same_lengths,
};
use crate::simd::{Axis, Quad, Simd, dispatch, in_lanes};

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
    dispatch!(|simd, board| rook_captures_with(simd, board))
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
    dispatch!(|simd, boards, counts| in_lanes(
        simd,
        same_lengths(boards.len(), [counts.len()])?,
        counts,
        #[inline(always)]
        |_, at| {
            let Pieces { rook, pawns, bishops } = Pieces::read(simd, item(boards, at)?)?;
            Ok([rook.index() as u64, pawns, bishops])
        },
        #[inline(always)]
        |[rook, pawns, bishops]| {
            // The rays along the rank wrap into other rows, where no pawn counts.
            let own_row = simd.splat(0xff) << (rook & simd.splat(56));
            let rank = Axis::wrapping_through(simd, rook, RANK);
            let file = Axis::wrapping_through(simd, rook, FILE);
            [minus_captures(rank, pawns & own_row, bishops) + minus_captures(file, pawns, bishops)]
        },
        #[inline(always)]
        |counts, at, [sum]| item_mut(counts, at).map(|slot| slot.set(sum.wrapping_neg() as u8)),
    ))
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

/// [`rook_captures`] on a given backend.
#[inline(always)]
pub fn rook_captures_with(simd: impl Simd, board: &Board) -> Result<u8> {
    let Pieces { rook, pawns, bishops } = Pieces::read(simd, board)?;
    let axes = Axis::all_through(simd, rook);
    let by_axis = minus_captures(axes, simd.splat(pawns), simd.splat(bishops)).lanes();
    Ok(by_axis[RANK].wrapping_add(by_axis[FILE]).wrapping_neg() as u8)
}

/// The same question on rows of any number and length. A missing cell is off the board.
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
