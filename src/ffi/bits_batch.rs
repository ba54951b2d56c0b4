//! Many Othello games as bitboards

use super::library::boardray_status;
use super::pointers::{self as c, RawMask, batch_status, items, items_mut, out, slots};
use crate::othello::bits::{self, Step};
use crate::othello::{self, Size};
use crate::{Bitboard, Board, NO_SQUARE, random_square_batch};
use core::ffi::{c_char, c_int};
use core::ptr::null_mut;

/// The square that is drawn from an empty mask, and that makes a game sit a step out.
pub const BOARDRAY_NO_SQUARE: u8 = 255;
/// The move was played, and the other side is now the player.
pub const BOARDRAY_STEP_NEXT: u8 = 0;
/// The move was played, and the other side must pass, so the player moves again.
pub const BOARDRAY_STEP_AGAIN: u8 = 1;
/// The move was played, and ended the game. The player is the side that made it.
pub const BOARDRAY_STEP_OVER: u8 = 2;
/// The square was BOARDRAY_NO_SQUARE, and the game is unchanged.
pub const BOARDRAY_STEP_SAT_OUT: u8 = 3;
/// The move is not legal, and the game is unchanged.
pub const BOARDRAY_STEP_ILLEGAL: u8 = 4;
const _: () = {
    assert!(BOARDRAY_NO_SQUARE == NO_SQUARE && BOARDRAY_STEP_NEXT == Step::Next as u8);
    assert!(BOARDRAY_STEP_AGAIN == Step::Again as u8 && BOARDRAY_STEP_OVER == Step::Over as u8);
    assert!(BOARDRAY_STEP_SAT_OUT == Step::SatOut as u8);
    assert!(BOARDRAY_STEP_ILLEGAL == Step::Illegal as u8);
};

/// The masks of the black discs and the white discs of each board.
/// cbindgen:ptrs-as-arrays=[[boards;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_to_bits_batch(
    boards: *const [[c_char; 8]; 8],
    count: usize,
    black: *mut u64,
    white: *mut u64,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            let (black, white) = (slots::<_, Bitboard>(black, count)?, slots(white, count)?);
            othello::to_bits_batch(items(boards, count)?, black, white)
        })
    }
}

/// Writes the boards that have these discs. A pair of masks that overlap is a bad item.
/// cbindgen:ptrs-as-arrays=[[boards;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_from_bits_batch(
    black: *const u64,
    white: *const u64,
    count: usize,
    boards: *mut [[c_char; 8]; 8],
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            let (black, white) = (items::<_, RawMask>(black, count)?, items(white, count)?);
            othello::from_bits_batch(black, white, slots::<_, Board>(boards, count)?)
        })
    }
}

/// The answer of boardray_othello_score for each board.
/// cbindgen:ptrs-as-arrays=[[boards;]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_score_batch(
    boards: *const [[c_char; 8]; 8],
    count: usize,
    black: *mut u8,
    white: *mut u8,
    failed_at: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            let (black, white) = (slots::<_, u8>(black, count)?, slots(white, count)?);
            othello::score_batch(items(boards, count)?, black, white)
        })
    }
}

/// One step of many games. Plays squares[i] for the player, then sets steps[i] to one of
/// BOARDRAY_STEP_*, and next_moves[i] to the legal moves of the side that is then the player. The
/// two masks change places only on BOARDRAY_STEP_NEXT. An illegal move is no error: the other
/// games still play.
///
/// size is 4, 6 or 8. A smaller game is played in the middle of the 8x8 board, from the same start
/// and with the same symmetries: its (row, col) is square row * 8 + col + (8 - size) / 2 * 9. A
/// disc outside it gives BOARDRAY_ERROR_OFF_BOARD, and no game is played.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_bits_play_batch(
    players: *mut u64,
    opponents: *mut u64,
    squares: *const u8,
    size: c_int,
    count: usize,
    next_moves: *mut u64,
    steps: *mut u8,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, null_mut(), || {
            Ok(bits::play_batch::<RawMask>(
                items_mut(players, count)?,
                items_mut(opponents, count)?,
                items(squares, count)?,
                Size::new(size)?,
                slots::<_, Bitboard>(next_moves, count)?,
                slots::<_, Step>(steps, count)?,
            )?)
        })
    }
}

/// The points of each side, as boardray_othello_score gives them, in games of size 4, 6 or 8. It
/// does not matter whose turn it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_bits_score_batch(
    players: *const u64,
    opponents: *const u64,
    size: c_int,
    count: usize,
    player_scores: *mut u8,
    opponent_scores: *mut u8,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, null_mut(), || {
            Ok(bits::score_batch(
                items::<_, RawMask>(players, count)?,
                items(opponents, count)?,
                Size::new(size)?,
                slots::<_, u8>(player_scores, count)?,
                slots(opponent_scores, count)?,
            )?)
        })
    }
}

/// Writes masks as planes of 0 and 1, for games of size 4, 6 or 8. planes is a
/// uint8_t[count][2][size][size], with first[i] and second[i] in planes[i]. If second is NULL, it
/// is a uint8_t[count][size][size].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_bits_planes_batch(
    first: *const u64,
    second: *const u64,
    size: c_int,
    count: usize,
    planes: *mut u8,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, null_mut(), || {
            let (first, size) = (items::<_, RawMask>(first, count)?, Size::new(size)?);
            let layers: &[_] =
                if second.is_null() { &[first] } else { &[first, items(second, count)?] };
            let flags = count.saturating_mul(layers.len() * size.side() * size.side());
            Ok(bits::planes_batch::<_, u8>(layers, size, slots::<_, u8>(planes, flags)?)?)
        })
    }
}

/// Draws a square of each mask, each as likely as any other, or BOARDRAY_NO_SQUARE if it has none.
/// *seed may start as any number, and is advanced. It gives the same squares on every CPU and in
/// every release, however the masks are split into calls. They are not fit for secrets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_random_square_batch(
    masks: *const u64,
    count: usize,
    seed: *mut u64,
    squares: *mut u8,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, null_mut(), || {
            let (masks, mut state) = (items::<_, RawMask>(masks, count)?, c::read(seed)?);
            random_square_batch(masks, &mut state, slots::<_, u8>(squares, count)?)?;
            Ok(out(seed)?.write(state)?)
        })
    }
}
