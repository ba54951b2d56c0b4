//! One 8x8 board
//!
//! An Othello move on a free cell is legal if, in at least one of the eight directions, it is
//! followed at once by one or more opposing discs and then by a disc of the mover: a good line.

// These calls take a few nanoseconds, so each dispatches as a whole, checks included.

use super::library::boardray_status;
use super::pointers::{self as c, out, status};
use crate::Square;
use crate::internal::{
    Simd, check_move_with, dispatch, flips_with, legal_moves_with, rook_captures_with,
};
use core::ffi::{c_char, c_int};

/// Whether color may play at (row, col). An occupied cell is not legal, and not an error.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_check_move(
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    color: c_char,
    legal: *mut bool,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { dispatch!(check_move(board, row, col, color, legal)) }
}

#[inline(always)]
unsafe fn check_move(
    simd: impl Simd,
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    color: c_char,
    legal: *mut bool,
) -> boardray_status {
    status(
        #[inline(always)]
        // SAFETY: the contract in pointers.rs.
        || unsafe {
            let (board, legal, square) = (c::board(board)?, out(legal)?, Square::new(row, col)?);
            legal.write(check_move_with(simd, board, square, c::color(color)?)?)
        },
    )
}

/// The mask of every square on which color may play; 0 if it has no move.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_legal_moves(
    board: *const [c_char; 8],
    color: c_char,
    moves: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { dispatch!(legal_moves(board, color, moves)) }
}

#[inline(always)]
unsafe fn legal_moves(
    simd: impl Simd,
    board: *const [c_char; 8],
    color: c_char,
    moves: *mut u64,
) -> boardray_status {
    status(
        #[inline(always)]
        // SAFETY: the contract in pointers.rs.
        || unsafe {
            let (board, moves) = (c::board(board)?, out(moves)?);
            moves.write(legal_moves_with(simd, board, c::color(color)?)?.0)
        },
    )
}

/// The mask of the discs that a move at (row, col) would flip; 0 if it is not legal.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_flips(
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    color: c_char,
    flips: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { dispatch!(find_flips(board, row, col, color, flips)) }
}

#[inline(always)]
unsafe fn find_flips(
    simd: impl Simd,
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    color: c_char,
    flips: *mut u64,
) -> boardray_status {
    status(
        #[inline(always)]
        // SAFETY: the contract in pointers.rs.
        || unsafe {
            let (board, flips, square) = (c::board(board)?, out(flips)?, Square::new(row, col)?);
            flips.write(flips_with(simd, board, square, c::color(color)?)?.0)
        },
    )
}

/// The number of straight directions, 0 to 4, in which the first piece that the rook meets is a
/// pawn. The cells must be '.', 'p' (black pawn), 'B' (white bishop) and exactly one 'R' (white
/// rook). For a position with other pieces, use boardray_chess_captures.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_rook_captures(
    board: *const [c_char; 8],
    count: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe { dispatch!(rook_captures(board, count)) }
}

#[inline(always)]
unsafe fn rook_captures(
    simd: impl Simd,
    board: *const [c_char; 8],
    count: *mut c_int,
) -> boardray_status {
    status(
        #[inline(always)]
        // SAFETY: the contract in pointers.rs.
        || unsafe { out(count)?.write(rook_captures_with(simd, c::board(board)?)?.into()) },
    )
}
