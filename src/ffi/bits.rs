//! For Othello engines that keep bitboards
//!
//! player is the mask of the side to move, and opponent that of the other side. A batch that finds
//! moves, plays or scores refuses masks that overlap, with BOARDRAY_ERROR_OVERLAP. The two calls
//! that return a mask are for inner loops, and do not look for an overlap.

use super::library::boardray_status;
use super::pointers::{self as c, RawMask, batch_status, items, out, slots, status};
use crate::internal::{Simd, dispatch};
use crate::othello::{self, bits};
use crate::{Bitboard, Square};
use core::ffi::{c_char, c_int};
use core::hint::select_unpredictable;

/// The mask of every square on which the player may play.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_othello_bits_legal_moves(player: u64, opponent: u64) -> u64 {
    bits::legal_moves(Bitboard(player), Bitboard(opponent)).0
}

/// The mask of the discs that a move would flip; 0 if it is not legal or square is not 0 to 63.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_othello_bits_flips(player: u64, opponent: u64, square: c_int) -> u64 {
    dispatch!(flips(player, opponent, square))
}

#[inline(always)]
fn flips(simd: impl Simd, player: u64, opponent: u64, square: c_int) -> u64 {
    // This call is so short that a branch on the square would cost a tenth of its time.
    let opponent = select_unpredictable((0..64).contains(&square), opponent, 0);
    let square = Square::wrapping(square as u8);
    bits::flips_with(simd, Bitboard(player), Bitboard(opponent), square).0
}

/// The legal moves of count positions. A count of 0 succeeds, even with NULL arrays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_bits_legal_moves_batch(
    players: *const u64,
    opponents: *const u64,
    count: usize,
    moves: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, core::ptr::null_mut(), || {
            let (players, opponents) = (items(players, count)?, items(opponents, count)?);
            Ok(bits::legal_moves_batch::<RawMask>(
                players,
                opponents,
                slots::<_, Bitboard>(moves, count)?,
            )?)
        })
    }
}

/// The masks of a board's black discs and white discs.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_to_bits(
    board: *const [c_char; 8],
    black: *mut u64,
    white: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (black, white) = (out(black)?, out(white)?);
        let discs = othello::to_bits(c::board(board)?)?;
        black.write(discs.0.0)?;
        white.write(discs.1.0)
    })
}

/// Writes the board that has these discs. Masks that overlap give BOARDRAY_ERROR_OVERLAP.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_from_bits(
    black: u64,
    white: u64,
    board: *mut [c_char; 8],
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        out(board.cast())?.write(othello::from_bits(Bitboard(black), Bitboard(white))?)
    })
}
