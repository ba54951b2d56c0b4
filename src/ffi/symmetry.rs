//! Symmetries, and the canonical form of an Othello position

use super::library::boardray_status;
use super::pointers::{self as c, RawMask, batch_status, items, items_mut};
use super::pointers::{out, slots_if_wanted, status};
use crate::othello::{self, bits};
use crate::{Bitboard, Square, Symmetry};
use core::ffi::{c_char, c_int};

/// A symmetry is 0 to 7. Bit 0 mirrors left and right, then bit 1 top and bottom, then bit 2 swaps
/// rows with columns. Edax has the same numbers.
pub const BOARDRAY_SYMMETRIES: c_int = 8;
const _: () = assert!(BOARDRAY_SYMMETRIES as usize == Symmetry::ALL.len());

/// The symmetry that undoes this one: 5 and 6 undo each other, and each of the rest itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_inverse_symmetry(
    symmetry: c_int,
    inverse: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        out(inverse)?.write(Symmetry::from_number(symmetry)?.inverse().number().into())
    })
}

/// Where the square with this number goes under a symmetry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_transform_square(
    square: c_int,
    symmetry: c_int,
    moved: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (moved, square) = (out(moved)?, Square::from_number(square)?);
        moved.write(Symmetry::from_number(symmetry)?.square(square).index() as c_int)
    })
}

/// Where the squares of a mask go under a symmetry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_transform_mask(
    mask: u64,
    symmetry: c_int,
    moved: *mut u64,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe { out(moved)?.write(Symmetry::from_number(symmetry)?.mask(Bitboard(mask)).0) })
}

/// Moves the cells of a board of either game. They may hold any bytes, so a plane is a board too.
/// cbindgen:ptrs-as-arrays=[[board;8], [moved;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_transform_board(
    board: *const [c_char; 8],
    symmetry: c_int,
    moved: *mut [c_char; 8],
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (board, moved) = (c::board(board)?, out(moved.cast())?);
        moved.write(Symmetry::from_number(symmetry)?.board(board))
    })
}

/// Changes squares[i] by symmetries[i]. BOARDRAY_NO_SQUARE stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_transform_square_batch(
    squares: *mut u8,
    symmetries: *const u8,
    count: usize,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            Symmetry::square_batch(items_mut(squares, count)?, items(symmetries, count)?)
        })
    }
}

/// Changes masks[i] by symmetries[i].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_transform_mask_batch(
    masks: *mut u64,
    symmetries: *const u8,
    count: usize,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            Symmetry::mask_batch(items_mut::<_, RawMask>(masks, count)?, items(symmetries, count)?)
        })
    }
}

/// Changes boards[i] by symmetries[i].
/// cbindgen:ptrs-as-arrays=[[boards;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_transform_board_batch(
    boards: *mut [[c_char; 8]; 8],
    symmetries: *const u8,
    count: usize,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            Symmetry::board_batch(items_mut(boards, count)?, items(symmetries, count)?)
        })
    }
}

/// Puts a position in its canonical form: the least (player, opponent) of its eight images, by
/// player first. *symmetry, which may be NULL, is the least that gives it. Edax has the same form,
/// so keys agree. To store a move with it, use boardray_othello_bits_canonical_move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_bits_canonical(
    player: *mut u64,
    opponent: *mut u64,
    symmetry: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let found = bits::canonical(Bitboard(c::read(player)?), Bitboard(c::read(opponent)?));
        c::write_if_wanted(symmetry, found.2.number().into());
        out(player)?.write(found.0.0)?;
        out(opponent)?.write(found.1.0)
    })
}

/// Puts a board in its canonical form, with color as the player. The discs move, and keep their
/// colors. symmetry may be NULL.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_canonical(
    board: *mut [c_char; 8],
    color: c_char,
    symmetry: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let found = othello::canonical(c::board(board)?, c::color(color)?)?;
        c::write_if_wanted(symmetry, found.1.number().into());
        out(board.cast())?.write(found.0)
    })
}

/// Puts count positions in their canonical form. symmetries may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_bits_canonical_batch(
    players: *mut u64,
    opponents: *mut u64,
    count: usize,
    symmetries: *mut u8,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, core::ptr::null_mut(), || {
            let (players, opponents) = (items_mut(players, count)?, items_mut(opponents, count)?);
            let symmetries = slots_if_wanted::<_, u8>(symmetries, count)?;
            Ok(bits::canonical_batch::<RawMask>(players, opponents, symmetries)?)
        })
    }
}

/// Puts boards[i] in its canonical form, with colors[i] as the player. symmetries may be NULL.
/// cbindgen:ptrs-as-arrays=[[boards;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_canonical_batch(
    boards: *mut [[c_char; 8]; 8],
    colors: *const c_char,
    count: usize,
    symmetries: *mut u8,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            let (boards, colors) = (items_mut(boards, count)?, items(colors, count)?);
            othello::canonical_batch(boards, colors, slots_if_wanted::<_, u8>(symmetries, count)?)
        })
    }
}

/// Puts a position in its canonical form together with a move, whose number is in *square. Where
/// several symmetries give that position, the move goes to the least square that it can, so moves
/// that are mirror images get one label. *symmetry, which may be NULL, is the least that gives
/// both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_bits_canonical_move(
    player: *mut u64,
    opponent: *mut u64,
    square: *mut c_int,
    symmetry: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let discs = (Bitboard(c::read(player)?), Bitboard(c::read(opponent)?));
        let found = bits::canonical_move(discs.0, discs.1, Square::from_number(c::read(square)?)?);
        c::write_if_wanted(symmetry, found.3.number().into());
        out(player)?.write(found.0.0)?;
        out(opponent)?.write(found.1.0)?;
        out(square)?.write(found.2.index() as c_int)
    })
}

/// The same for count positions and their moves, as for a training set. BOARDRAY_NO_SQUARE stays as
/// it is. symmetries may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_bits_canonical_move_batch(
    players: *mut u64,
    opponents: *mut u64,
    squares: *mut u8,
    count: usize,
    symmetries: *mut u8,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            bits::canonical_move_batch::<RawMask>(
                items_mut(players, count)?,
                items_mut(opponents, count)?,
                items_mut(squares, count)?,
                slots_if_wanted::<_, u8>(symmetries, count)?,
            )
        })
    }
}
