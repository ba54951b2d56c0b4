//! Every position of many games, a game in each lane.

use super::discs::{ManyDiscs, ManyGames};
use super::{Color, Position};
use crate::board::{
    Error, FREE, NO_SQUARE, Result, Slot, Square, length_or, require, same_lengths,
};
use crate::simd::{Lanes, Simd, Vector, dispatch};
use core::fmt;
use core::iter::zip;

/// The most moves that a game from the start can have, passes aside.
pub const MAX_MOVES: usize = 60;

/// The positions of a game in [`Plies`]: one before each move, and one at the end.
pub const PLIES: usize = MAX_MOVES + 1;

/// Where [`replay_batch`] stores its answers. Each slice has [`PLIES`] items for every game, or is
/// empty if it is not wanted. After a game's last move its position repeats, with no flips.
#[derive(Debug, Default)]
pub struct Plies<'a, M = u64, C = u8> {
    /// The black discs.
    pub black: &'a mut [M],
    /// The white discs.
    pub white: &'a mut [M],
    /// The legal moves of the side to move.
    pub legal: &'a mut [M],
    /// The side to move: `B`, `W`, or `.` once the game is over.
    pub colors: &'a mut [C],
    /// The discs that the move from this position flips.
    pub flips: &'a mut [M],
}

/// Why [`replay_batch`] stopped. The games before the bad one are done, and the others untouched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplayError {
    /// The cause.
    pub error: Error,
    /// The game and the ply of the bad move, from 0, or `None` if the call as a whole is at fault.
    pub at: Option<(usize, usize)>,
}

impl From<Error> for ReplayError {
    fn from(error: Error) -> Self {
        Self { error, at: None }
    }
}

impl From<ReplayError> for Error {
    fn from(failure: ReplayError) -> Self {
        failure.error
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.at {
            Some((game, ply)) => write!(f, "game {game}, ply {ply}: {}", self.error),
            None => self.error.fmt(f),
        }
    }
}

impl core::error::Error for ReplayError {}

/// Plays games from the start, and stores every position of each. A game is the numbers of its
/// squares, without passes, and then [`NO_SQUARE`]. It need not be finished.
///
/// ```
/// # use boardray_core::{NO_SQUARE, othello::{self, MAX_MOVES, PLIES, Plies}};
/// let (mut game, mut legal) = ([NO_SQUARE; MAX_MOVES], [0u64; PLIES]);
/// game[..2].copy_from_slice(&[37, 43]);
/// othello::replay_batch(&[game], Plies::<u64> { legal: &mut legal, ..Plies::default() })?;
/// assert_eq!(legal.map(u64::count_ones)[..4], [4, 3, 5, 5]);
/// # Ok::<(), othello::ReplayError>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if a slice has another length. At the first bad move of the first bad game,
/// [`Error::OffBoard`], [`Error::Occupied`] or [`Error::NoFlips`]; or [`Error::GameOver`] if it
/// follows the end, or a [`NO_SQUARE`].
pub fn replay_batch(
    games: &[[u8; MAX_MOVES]],
    mut plies: Plies<'_, impl Slot<u64>, impl Slot<u8>>,
) -> Result<(), ReplayError> {
    let count = games.len().saturating_mul(PLIES);
    let masks = [&plies.black, &plies.white, &plies.legal, &plies.flips];
    same_lengths(count, masks.map(|masks| length_or(count, masks)))?;
    same_lengths(count, [length_or(count, plies.colors)])?;
    let plies = &mut plies;
    dispatch!(replay_in_lanes(games, plies))
}

#[inline(always)]
fn replay_in_lanes<S: Simd>(
    simd: S,
    games: &[[u8; MAX_MOVES]],
    plies: &mut Plies<'_, impl Slot<u64>, impl Slot<u8>>,
) -> Result<(), ReplayError> {
    let (player, opponent) = (Position::START.player().0, Position::START.opponent().0);
    let (player, opponent) = (simd.splat(player), simd.splat(opponent));
    let start = ManyGames::new(ManyDiscs { simd, player, opponent });
    let (none, free) = (simd.splat(NO_SQUARE.into()), simd.splat(FREE.into()));
    let [black, white] = [Color::Black, Color::White].map(|color| u64::from(color.letter()));
    let mut found = [[<S::Lanes as Lanes>::Array::default(); PLIES]; 5];
    for (number, games) in games.chunks(S::Lanes::WIDTH).enumerate() {
        let mut squares = [none.to_array(); PLIES];
        for (lane, game) in zip(0..S::Lanes::WIDTH, games) {
            zip(&mut squares, game).for_each(|(ply, &square)| ply.as_mut()[lane] = square.into());
        }
        let (mut now, mut stopped, mut wrong) = (start, simd.splat(0), simd.splat(0));
        for (ply, &squares) in squares.iter().enumerate() {
            let number = simd.lanes(squares);
            let is_none = number.is_equal(none);
            let asked = ManyGames { moves: now.moves & !is_none, ..now };
            let (next, flips) = asked.placed(number & simd.splat(63));
            let is_bad = flips.is_zero() | (number & !simd.splat(63)) | stopped;
            (stopped, wrong) = (stopped | is_none, wrong | (is_bad & !is_none));
            let color = simd.splat(black) ^ (simd.splat(black ^ white) & now.swapped);
            let color = color ^ ((color ^ free) & now.moves.is_zero());
            let [black, white] = now.sides();
            for (column, lanes) in zip(&mut found, [black, white, now.moves, flips, color]) {
                column[ply] = lanes.to_array();
            }
            now = ManyGames { moves: now.moves, ..next }.settled();
        }
        for (lane, (moves, wrong)) in zip(0..S::Lanes::WIDTH, zip(games, wrong.to_array())) {
            let game = number * S::Lanes::WIDTH + lane;
            if wrong != 0 {
                check(game, moves)?;
            }
            let masks = [&mut *plies.black, plies.white, plies.legal, plies.flips];
            for (masks, column) in zip(masks, &found) {
                zip(row(masks, game), column).for_each(|(slot, ply)| slot.set(ply.as_ref()[lane]));
            }
            for (slot, ply) in zip(row(plies.colors, game), &found[4]) {
                slot.set(ply.as_ref()[lane] as u8);
            }
        }
    }
    Ok(())
}

/// The slots of one game; none if the output is not wanted.
#[inline(always)]
fn row<T>(slots: &mut [T], game: usize) -> &mut [T] {
    slots.as_chunks_mut::<PLIES>().0.get_mut(game).map_or(&mut [], |row| row)
}

/// Finds the first bad move of a game.
#[cold]
#[inline(never)]
fn check(game: usize, moves: &[u8; MAX_MOVES]) -> Result<(), ReplayError> {
    let (mut position, mut stopped) = (Position::START, false);
    for (ply, &number) in moves.iter().enumerate() {
        if number == NO_SQUARE {
            stopped = true;
            continue;
        }
        let next = Square::from_number(number.into())
            .and_then(|square| require(!stopped, Error::GameOver).and(position.play(square)));
        position = next.map_err(|error| ReplayError { error, at: Some((game, ply)) })?;
    }
    Ok(())
}
