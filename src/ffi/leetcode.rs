//! boardray: the functions of LeetCode 1958 and 999, with LeetCode's C names and signatures.
//!
//! They have a header of their own because programs use these names themselves. Such a program
//! leaves this header out, and keeps its own function, with the shared library or the static one.
//!
//! board holds boardSize rows, and row i has boardColSize[i] cells. boardray.h has the rest, under
//! "Boards as LeetCode passes them".

#![allow(non_snake_case)]

mod rows;

use core::ffi::{c_char, c_int};

/// boardray_leetcode_check_move: whether color may play at (rMove, cMove). False for invalid input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn checkMove(
    board: *mut *mut c_char,
    boardSize: c_int,
    boardColSize: *mut c_int,
    rMove: c_int,
    cMove: c_int,
    color: c_char,
) -> bool {
    // SAFETY: the contract in pointers.rs.
    unsafe { rows::check_move(board, boardSize, boardColSize, rMove, cMove, color) }
}

/// boardray_leetcode_rook_captures: the pawns that the rook can capture. -1 for invalid input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn numRookCaptures(
    board: *mut *mut c_char,
    boardSize: c_int,
    boardColSize: *mut c_int,
) -> c_int {
    // SAFETY: the contract in pointers.rs.
    unsafe { rows::rook_captures(board, boardSize, boardColSize) }
}
