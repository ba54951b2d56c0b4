//! Attacks that one piece hides from another: x-rays and pins.

use super::attacks::{aimed_at, visible};
use super::piece::{Side, occupied};
#[cfg(doc)]
use crate::board::Error;
use crate::board::rays::RAYS;
use crate::board::{Bitboard, Board, Result, Square};
use crate::simd::{Simd, dispatch};

/// The pieces of `side` that attack `square`, or would once the attackers in front of them, of
/// either side, had gone: all that could join an exchange there.
///
/// ```
/// # use boardray_core::{Bitboard, Square, chess::{self, Side}};
/// let mut board = [b'.'; 64];
/// board[..8].copy_from_slice(b"RqR.pN.R");
/// let attackers = chess::xray_attackers(&board, Square::new(0, 4)?, Side::White)?;
/// assert_eq!(attackers, Bitboard(0b101));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.` or one of [`PIECES`](super::PIECES).
pub fn xray_attackers(board: &Board, square: Square, side: Side) -> Result<Bitboard> {
    dispatch!(xray_attackers_with(board, square, side))
}

#[inline(always)]
fn xray_attackers_with(
    simd: impl Simd,
    board: &Board,
    square: Square,
    side: Side,
) -> Result<Bitboard> {
    let occupied = occupied(simd, board)?;
    // A piece that is aimed at the square can leave in its turn, so only the others block.
    let aimed =
        aimed_at(simd, board, square, Side::White) | aimed_at(simd, board, square, Side::Black);
    Ok(aimed & visible(simd, square, occupied - aimed) & owned(simd, board, side))
}

/// The pieces of `side` that alone stand between a king of theirs and an enemy rook, bishop or
/// queen that moves along that line.
///
/// ```
/// # use boardray_core::{Bitboard, chess::{self, Side}};
/// let mut board = [b'.'; 64];
/// board[..8].copy_from_slice(b"r.NKBB.q");
/// assert_eq!(chess::pinned(&board, Side::White)?, Bitboard(0b100));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.` or one of [`PIECES`](super::PIECES).
pub fn pinned(board: &Board, side: Side) -> Result<Bitboard> {
    dispatch!(pinned_with(board, side))
}

#[inline(always)]
fn pinned_with(simd: impl Simd, board: &Board, side: Side) -> Result<Bitboard> {
    let occupied = occupied(simd, board)?;
    let own = occupied & owned(simd, board, side);
    let (king, [rook, bishop, queen]) = match side {
        Side::White => (b'K', *b"rbq"),
        Side::Black => (b'k', *b"RBQ"),
    };
    let queens = simd.find(board, queen);
    let (straight, diagonal) = (simd.find(board, rook) | queens, simd.find(board, bishop) | queens);
    let mut pinned = Bitboard::EMPTY;
    for king in simd.find(board, king) {
        let shields = own & visible(simd, king, occupied);
        let exposed = visible(simd, king, occupied - shields);
        let rays = &RAYS[king.index()];
        for (axis, sliders) in [straight, straight, diagonal, diagonal].into_iter().enumerate() {
            for ray in [Bitboard(rays.up[axis]), Bitboard(rays.down[axis])] {
                pinned |= (ray & shields).only_if(!(ray & exposed & sliders).is_empty());
            }
        }
    }
    Ok(pinned)
}

/// The pieces of `side`, and perhaps free squares. Bit 5 is set in the lower-case letters.
#[inline(always)]
fn owned(simd: impl Simd, board: &Board, side: Side) -> Bitboard {
    simd.find_bit::<5>(board) ^ Bitboard::FULL.only_if(side == Side::White)
}
