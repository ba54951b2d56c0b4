//! A whole Othello game

use super::library::boardray_status;
use super::pointers::{self as c, out, status};
use crate::othello::{self, Color};
use crate::{Bitboard, Error, Square};
use core::ffi::{c_char, c_int};

/// Sets up a new game: White on d4 and e5, Black on e4 and d5. Black moves first.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_start(board: *mut [c_char; 8]) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe { out(board.cast())?.write(othello::START) })
}

/// Plays a move, and puts the mask of the flipped discs in *flips, which may be NULL. An illegal
/// move gives BOARDRAY_ERROR_OCCUPIED or BOARDRAY_ERROR_NO_FLIPS, and changes nothing.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_play(
    board: *mut [c_char; 8],
    row: c_int,
    col: c_int,
    color: c_char,
    flips: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let flipped =
            othello::play(c::board_mut(board)?, Square::new(row, col)?, c::color(color)?)?;
        c::write_if_wanted(flips, flipped.0);
        Ok(())
    })
}

/// Takes back the move at (row, col) that flipped the discs in flips. Gives BOARDRAY_ERROR_UNDO,
/// and changes nothing, unless playing that move again would lead to exactly this board.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_undo(
    board: *mut [c_char; 8],
    row: c_int,
    col: c_int,
    flips: u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        othello::undo(c::board_mut(board)?, Square::new(row, col)?, Bitboard(flips))
    })
}

/// Who moves after last_mover: the opponent, last_mover again if the opponent must pass, or '.'
/// if neither has a move and the game is over.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_next_turn(
    board: *const [c_char; 8],
    last_mover: c_char,
    next: *mut c_char,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        out(next.cast())?
            .write(Color::turn_letter(othello::next_turn(c::board(board)?, c::color(last_mover)?)?))
    })
}

/// The disc counts while the game goes on. Once it is over, the official score: the free cells go
/// to the winner, and are split in a draw.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_score(
    board: *const [c_char; 8],
    black: *mut c_int,
    white: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (black, white) = (out(black)?, out(white)?);
        let score = othello::score(c::board(board)?)?;
        black.write(score.black as c_int)?;
        white.write(score.white as c_int)
    })
}

/// Counts the leaves of the game tree, depth plies below a position with color to move. A pass is
/// one ply, and a game that ends early is one leaf. depth is from 0 to 60. The tree is really
/// visited: from the start, each ply takes about nine times as long as the one before.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_perft(
    board: *const [c_char; 8],
    color: c_char,
    depth: c_int,
    leaves: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let depth = depth.try_into().or(Err(Error::Depth))?;
        out(leaves)?.write(othello::perft(c::board(board)?, c::color(color)?, depth)?)
    })
}
