//! Real chess positions
//!
//! Cells are '.' and FEN's letters PNBRQKpnbrqk; White's pawns head for row 0. This is attack
//! geometry, not legal moves: checks, castling, en passant, pawn pushes and the side to move play
//! no part, and a board needs no kings. A pinned piece attacks as any other does;
//! boardray_chess_pinned says which those are.
//!
//! Bit 0 of these masks is a8. Most chess libraries have a1 there: to convert either way, reverse
//! the mask's bytes (__builtin_bswap64), or XOR a square's number with 56.

use super::library::boardray_status;
use super::pointers::{self as c, RawSlot, batch_status, items, items_mut, out, status};
use crate::chess::{self, Side};
use crate::internal::{Simd, captures_with, dispatch};
use crate::{Bitboard, Square};
use core::ffi::{c_char, c_int};

/// The mask of the squares that the piece at (row, col) attacks, the first blocker of either side
/// included. A free square attacks nothing.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_attacks(
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    squares: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        out(squares)?.write(chess::attacks(c::board(board)?, Square::new(row, col)?)?.0)
    })
}

/// The mask of the attacked squares that hold an enemy piece.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_captures(
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    squares: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { dispatch!(captures(board, row, col, squares)) }
}

#[inline(always)]
unsafe fn captures(
    simd: impl Simd,
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    squares: *mut u64,
) -> boardray_status {
    status(
        #[inline(always)]
        // SAFETY: the contract in pointers.rs.
        || unsafe {
            out(squares)?.write(captures_with(simd, c::board(board)?, Square::new(row, col)?)?.0)
        },
    )
}

/// The mask of the pieces of side, 'w' or 'b', that attack (row, col), whatever stands there.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_attackers(
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    side: c_char,
    squares: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (board, squares, square) = (c::board(board)?, out(squares)?, Square::new(row, col)?);
        squares.write(chess::attackers(board, square, Side::from_letter(c::byte(side))?)?.0)
    })
}

/// The mask of the pieces of side that attack (row, col), or would once the attackers in front of
/// them, of either side, had gone: all that could join an exchange there.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_xray_attackers(
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    side: c_char,
    squares: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (board, squares, square) = (c::board(board)?, out(squares)?, Square::new(row, col)?);
        squares.write(chess::xray_attackers(board, square, Side::from_letter(c::byte(side))?)?.0)
    })
}

/// The mask of the pieces of side that alone stand between a king of theirs and an enemy rook,
/// bishop or queen that moves along that line.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_pinned(
    board: *const [c_char; 8],
    side: c_char,
    squares: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        out(squares)?.write(chess::pinned(c::board(board)?, Side::from_letter(c::byte(side))?)?.0)
    })
}

/// Sets attacks[i][square] to the attacks of the piece on each square of boards[i], and to 0 for a
/// free square.
/// cbindgen:ptrs-as-arrays=[[boards;], [attacks;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_attacks_batch(
    boards: *const [[c_char; 8]; 8],
    count: usize,
    attacks: *mut [u64; 64],
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            let maps = items_mut::<_, [RawSlot<Bitboard>; 64]>(attacks, count)?;
            chess::attacks_batch(items(boards, count)?, maps)
        })
    }
}

/// The mask of each kind of piece, in the order PNBRQKpnbrqk.
/// cbindgen:ptrs-as-arrays=[[board;8], [pieces;12]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_to_bits(
    board: *const [c_char; 8],
    pieces: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe { out(pieces.cast())?.write(chess::to_bits(c::board(board)?)?) })
}

/// Writes the board that has these pieces, in the order PNBRQKpnbrqk. Masks that overlap give
/// BOARDRAY_ERROR_OVERLAP.
/// cbindgen:ptrs-as-arrays=[[pieces;12], [board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_from_bits(
    pieces: *const u64,
    board: *mut [c_char; 8],
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe { out(board.cast())?.write(chess::from_bits(&c::read(pieces.cast())?)?) })
}
