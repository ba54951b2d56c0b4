//! Games as rows of moves. Their Python halves have the docstrings.

use crate::arrays::{In, Out, done, stopped, zeros};
use crate::errors::{Raised, Result, words};
use boardray_core::othello::{self, MAX_MOVES, PLIES, Plies, ReplayError};
use boardray_core::{Error, NO_SQUARE, Square};
use pyo3::prelude::*;

/// The games between two looks for Ctrl-C.
const PART: usize = 1 << 15;

#[pyfunction]
pub fn random_games(py: Python<'_>, count: usize, mut seed: u64) -> Result<Out<'_, u8>> {
    let mut moves = zeros::<u8>(py, &[count, MAX_MOVES])?;
    for part in moves.as_slice_mut()?.as_chunks_mut::<MAX_MOVES>().0.chunks_mut(PART) {
        py.check_signals()?;
        py.detach(|| othello::random_games(&mut seed, part));
    }
    Ok(done(moves))
}

/// Black's discs, White's, the legal moves and the flips, and then the colors.
#[pyfunction]
pub fn replay_batch(moves: In<u8>) -> Result<([Out<u64>; 4], Out<u8>)> {
    let (py, games) = (moves.py(), moves.as_slice()?.as_chunks::<MAX_MOVES>().0);
    let shape = &[games.len(), PLIES];
    let mut masks = [zeros(py, shape)?, zeros(py, shape)?, zeros(py, shape)?, zeros(py, shape)?];
    let mut colors = zeros(py, shape)?;
    for (first, part) in (0..).step_by(PART).zip(games.chunks(PART)) {
        py.check_signals()?;
        let rows = first * PLIES..(first + part.len()) * PLIES;
        let [black, white, legal, flips] = &mut masks;
        let plies = Plies {
            black: &mut black.as_slice_mut()?[rows.clone()],
            white: &mut white.as_slice_mut()?[rows.clone()],
            legal: &mut legal.as_slice_mut()?[rows.clone()],
            flips: &mut flips.as_slice_mut()?[rows.clone()],
            colors: &mut colors.as_slice_mut()?[rows],
        };
        py.detach(|| othello::replay_batch(part, plies)).map_err(|ReplayError { error, at }| {
            at.map_or_else(
                || error.into(),
                |(game, ply)| bad_move(py, error, first + game, ply, &part[game]),
            )
        })?;
    }
    Ok((masks.map(done), done(colors)))
}

/// The `BatchError` of `moves[game, ply]`.
#[cold]
pub fn bad_move(py: Python, error: Error, game: usize, ply: usize, row: &[u8]) -> Raised {
    let detail = match Square::from_number(row[ply].into()) {
        _ if row[..ply].contains(&NO_SQUARE) => {
            "255 or -1 ends a game, and passes are left out".into()
        }
        Ok(square) => format!("the move is {square}, square {}", square.index()),
        Err(_) => "a move is 0 to 63, with no passes, and 255 or -1 follows the last".into(),
    };
    let message = format!("game {game}, ply {ply}: {}; {detail}", words(error));
    zeros::<u8>(py, &[0]).map_or_else(|it| it, |none| stopped(game, error, message, &done(none)))
}
