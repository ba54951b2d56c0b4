//! Many moves on one board, and many boards
//!
//! Each array has count items, and squares are given by number. A batch stops at the first bad
//! item and puts its index in *failed_at, which may be NULL: the items before it are done, and it
//! and the later ones are untouched. An error that is no item's fault, such as a NULL array,
//! leaves *failed_at alone. A count of 0 succeeds, even with NULL arrays. The same goes for the
//! batches of later sections; in one that has no failed_at, no item can be bad.

use super::library::boardray_status;
use super::pointers::{self as c, batch_status, items, items_mut, slots};
use crate::{Bitboard, Board, chess, othello};
use core::borrow::{Borrow, BorrowMut};
use core::ffi::c_char;
use core::mem::MaybeUninit;

/// Whether color may play on each of the squares of one board. The board is read once.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_check_moves(
    board: *const [c_char; 8],
    squares: *const u8,
    color: c_char,
    count: usize,
    legal: *mut bool,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            let (squares, legal) = (items(squares, count)?, slots::<_, bool>(legal, count)?);
            othello::check_moves(c::board(board)?, squares, c::color(color)?, legal)
        })
    }
}

/// Whether colors[i] may play on squares[i] of boards[i].
/// cbindgen:ptrs-as-arrays=[[boards;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_check_move_batch(
    boards: *const [[c_char; 8]; 8],
    squares: *const u8,
    colors: *const c_char,
    count: usize,
    legal: *mut bool,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            let (boards, squares) = (items(boards, count)?, items(squares, count)?);
            othello::check_move_batch(
                boards,
                squares,
                items(colors, count)?,
                slots::<_, bool>(legal, count)?,
            )
        })
    }
}

/// The mask of the legal moves of colors[i] on boards[i]. The '.' of a finished game is no color.
/// cbindgen:ptrs-as-arrays=[[boards;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_legal_moves_batch(
    boards: *const [[c_char; 8]; 8],
    colors: *const c_char,
    count: usize,
    moves: *mut u64,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            othello::legal_moves_batch(
                items(boards, count)?,
                items(colors, count)?,
                slots::<_, Bitboard>(moves, count)?,
            )
        })
    }
}

/// A board or square of `play_batch`. Those of a finished game may be uninitialised, and the rules
/// never borrow them.
#[repr(transparent)]
struct IfUnfinished<T>(MaybeUninit<T>);

impl<T> Borrow<T> for IfUnfinished<T> {
    fn borrow(&self) -> &T {
        // SAFETY: `play_batch_on` borrows only those of unfinished games, which the caller has set.
        unsafe { self.0.assume_init_ref() }
    }
}

impl<T> BorrowMut<T> for IfUnfinished<T> {
    fn borrow_mut(&mut self) -> &mut T {
        // SAFETY: as in `borrow`.
        unsafe { self.0.assume_init_mut() }
    }
}

/// One step of many games. Plays squares[i] for colors[i] on boards[i], then sets colors[i] as
/// boardray_othello_next_turn does, so a forced pass is made for you, and next_moves[i] to the
/// mask of that side's legal moves. An illegal move is a bad item. A game whose color is '.' is
/// over: its board and square are not looked at, and next_moves[i] is 0.
/// cbindgen:ptrs-as-arrays=[[boards;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_play_batch(
    boards: *mut [[c_char; 8]; 8],
    squares: *const u8,
    colors: *mut c_char,
    count: usize,
    next_moves: *mut u64,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            let boards = items_mut::<_, IfUnfinished<Board>>(boards, count)?;
            let squares = items::<_, IfUnfinished<u8>>(squares, count)?;
            othello::play_batch_on(
                boards,
                squares,
                items_mut(colors, count)?,
                slots::<_, Bitboard>(next_moves, count)?,
            )
        })
    }
}

/// The answer of boardray_chess_rook_captures for each board.
/// cbindgen:ptrs-as-arrays=[[boards;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_chess_rook_captures_batch(
    boards: *const [[c_char; 8]; 8],
    count: usize,
    counts: *mut u8,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            chess::rook_captures_batch(items(boards, count)?, slots::<_, u8>(counts, count)?)
        })
    }
}
