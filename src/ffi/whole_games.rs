//! Whole Othello games
//!
//! A game is BOARDRAY_MAX_MOVES bytes: the numbers of its squares from the start, without passes,
//! and then BOARDRAY_NO_SQUARE. A seed may start as any number, and is advanced. It gives the same
//! games on every CPU and in every release, however they are split into calls.

use super::library::boardray_status;
use super::pointers::{self as c, batch_status, items, out, slots, slots_if_wanted, status};
use crate::othello::{self, MAX_MOVES, PLIES, Plies, bits};
use core::ffi::{c_char, c_int};
use core::ptr::null_mut;

/// The most moves that a game from the start can have.
pub const BOARDRAY_MAX_MOVES: usize = 60;
/// The positions that boardray_othello_replay_batch gives of each game.
pub const BOARDRAY_PLIES: usize = 61;
const _: () = assert!(BOARDRAY_MAX_MOVES == MAX_MOVES && BOARDRAY_PLIES == PLIES);

/// How many games a side won, drew and lost.
#[repr(C)]
pub struct boardray_playouts {
    /// The games that it ended with more discs.
    pub wins: u64,
    /// Those with as many.
    pub draws: u64,
    /// Those with fewer.
    pub losses: u64,
}

/// Plays count games in which each legal move is as likely as any other. moves is a
/// uint8_t[count][BOARDRAY_MAX_MOVES].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_random_games(
    count: usize,
    seed: *mut u64,
    moves: *mut u8,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, null_mut(), || {
            let mut state = c::read(seed)?;
            let games = slots::<_, [u8; MAX_MOVES]>(moves.cast::<[u8; MAX_MOVES]>(), count)?;
            othello::random_games(&mut state, games);
            Ok(out(seed)?.write(state)?)
        })
    }
}

/// Replays count games, which need not be finished. Each output is an array
/// [count][BOARDRAY_PLIES], or NULL if it is not wanted. For the position before each move, and at
/// the end, they get the discs, the legal moves, the side to move or '.' if the game is over, and
/// the discs that the move flips. After a game's last move its position repeats, with no flips.
///
/// A game with an illegal move, or a move after BOARDRAY_NO_SQUARE, is a bad item. *failed_ply,
/// which may be NULL, is then the index of that move in the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_replay_batch(
    moves: *const u8,
    count: usize,
    black: *mut u64,
    white: *mut u64,
    legal: *mut u64,
    colors: *mut c_char,
    flips: *mut u64,
    failed_at: *mut usize,
    failed_ply: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        batch_status(count, failed_at, || {
            let games = items(moves.cast::<[u8; MAX_MOVES]>(), count)?;
            let length = count.saturating_mul(PLIES);
            let plies = Plies {
                black: slots_if_wanted::<_, u64>(black, length)?,
                white: slots_if_wanted(white, length)?,
                legal: slots_if_wanted(legal, length)?,
                colors: slots_if_wanted::<_, u8>(colors, length)?,
                flips: slots_if_wanted(flips, length)?,
            };
            othello::replay_batch(games, plies).map_err(|failure| {
                if let Some((_, ply)) = failure.at {
                    c::write_if_wanted(failed_ply, ply as c_int);
                }
                crate::BatchError { error: failure.error, item: failure.at.map(|at| at.0) }
            })
        })
    }
}

/// Plays a position to its end count times, with random moves as above, and counts the results for
/// color, who moves or passes first.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_playouts(
    board: *const [c_char; 8],
    color: c_char,
    count: u64,
    seed: *mut u64,
    playouts: *mut boardray_playouts,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (playouts, mut state) = (out(playouts)?, c::read(seed)?);
        let (player, opponent) = c::discs(board, color)?;
        let othello::Playouts { wins, draws, losses } =
            bits::playouts(player, opponent, count, &mut state);
        out(seed)?.write(state)?;
        playouts.write(boardray_playouts { wins, draws, losses })
    })
}
