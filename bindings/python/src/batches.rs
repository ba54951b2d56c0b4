//! The core's batches, which run without the GIL. Their Python halves have the docstrings.

use crate::arrays::{In, InOut, Out, copy_of, done, finish, zeros};
use crate::board::Letters::{Chess, Othello, Rook};
use crate::errors::Result;
use crate::values::{Int, Object};
use boardray_core::othello::{self, bits};
use boardray_core::{Board, chess};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

type Pair<'py, T> = (Out<'py, T>, Out<'py, T>);

pub fn boards<'a>(cells: &'a In<u8>) -> Result<&'a [Board]> {
    Ok(cells.as_slice()?.as_chunks().0)
}

#[pyfunction]
pub fn check_move_batch<'py>(
    given: &Object<'py>,
    cells: In<u8>,
    squares: In<u8>,
    colors: In<u8>,
) -> Result<Out<'py, bool>> {
    let (py, boards) = (given.py(), boards(&cells)?);
    let mut legal = zeros(py, &[boards.len()])?;
    let (squares, colors, out) = (squares.as_slice()?, colors.as_slice()?, legal.as_slice_mut()?);
    let outcome = py.detach(|| othello::check_move_batch(boards, squares, colors, out));
    finish(outcome, legal, Some((given, Othello)))
}

#[pyfunction]
pub fn legal_moves_batch<'py>(
    given: &Object<'py>,
    cells: In<u8>,
    colors: In<u8>,
) -> Result<Out<'py, u64>> {
    let (py, boards) = (given.py(), boards(&cells)?);
    let mut moves = zeros(py, &[boards.len()])?;
    let (colors, out) = (colors.as_slice()?, moves.as_slice_mut()?);
    let outcome = py.detach(|| othello::legal_moves_batch(boards, colors, out));
    finish(outcome, moves, Some((given, Othello)))
}

#[pyfunction]
pub fn play_batch<'py>(
    given: &Object<'py>,
    mut cells: InOut<u8>,
    squares: In<u8>,
    mut colors: InOut<u8>,
) -> Result<Out<'py, u64>> {
    let (py, boards) = (given.py(), cells.as_slice_mut()?.as_chunks_mut().0);
    let mut moves = zeros(py, &[boards.len()])?;
    let (squares, colors) = (squares.as_slice()?, colors.as_slice_mut()?);
    let out = moves.as_slice_mut()?;
    let outcome = py.detach(|| othello::play_batch(boards, squares, colors, out));
    finish(outcome, moves, Some((given, Othello)))
}

#[pyfunction]
pub fn to_bits_batch<'py>(given: &Object<'py>, cells: In<u8>) -> Result<Pair<'py, u64>> {
    let (py, boards) = (given.py(), boards(&cells)?);
    let (mut black, mut white) = (zeros(py, &[boards.len()])?, zeros(py, &[boards.len()])?);
    let (one, other) = (black.as_slice_mut()?, white.as_slice_mut()?);
    let outcome = py.detach(|| othello::to_bits_batch(boards, one, other));
    Ok((finish(outcome, black, Some((given, Othello)))?, done(white)))
}

#[pyfunction]
pub fn from_bits_batch<'py>(black: In<'py, u64>, white: In<u64>) -> Result<Out<'py, u8>> {
    let mut cells = zeros::<u8>(black.py(), &[black.len(), 8, 8])?;
    let (py, black, white) = (black.py(), black.as_slice()?, white.as_slice()?);
    let out = cells.as_slice_mut()?.as_chunks_mut::<64>().0;
    finish(py.detach(|| othello::from_bits_batch(black, white, out)), cells, None)
}

#[pyfunction]
pub fn score_batch<'py>(given: &Object<'py>, cells: In<u8>) -> Result<Pair<'py, u8>> {
    let (py, boards) = (given.py(), boards(&cells)?);
    let (mut black, mut white) = (zeros(py, &[boards.len()])?, zeros(py, &[boards.len()])?);
    let (one, other) = (black.as_slice_mut()?, white.as_slice_mut()?);
    let outcome = py.detach(|| othello::score_batch(boards, one, other));
    Ok((finish(outcome, black, Some((given, Othello)))?, done(white)))
}

#[pyfunction]
pub fn bits_score_batch<'py>(
    players: In<'py, u64>,
    opponents: In<u64>,
    size: Int,
) -> Result<Pair<'py, u8>> {
    let (py, size) = (players.py(), size.size()?);
    let (players, opponents) = (players.as_slice()?, opponents.as_slice()?);
    let (mut own, mut others) = (zeros(py, &[players.len()])?, zeros(py, &[players.len()])?);
    let (one, other) = (own.as_slice_mut()?, others.as_slice_mut()?);
    py.detach(|| bits::score_batch(players, opponents, size, one, other))?;
    Ok((done(own), done(others)))
}

#[pyfunction]
pub fn bits_legal_moves_batch<'py>(
    players: In<'py, u64>,
    opponents: In<u64>,
) -> Result<Out<'py, u64>> {
    let (py, players, opponents) = (players.py(), players.as_slice()?, opponents.as_slice()?);
    let mut moves = zeros(py, &[players.len()])?;
    let out = moves.as_slice_mut()?;
    py.detach(|| bits::legal_moves_batch(players, opponents, out))?;
    Ok(done(moves))
}

type Stepped<'py> = (Out<'py, u64>, Out<'py, u64>, Out<'py, u64>, Out<'py, u8>);

#[pyfunction]
pub fn bits_play_batch<'py>(
    players: In<'py, u64>,
    opponents: In<u64>,
    squares: In<u8>,
    size: Int,
) -> Result<Stepped<'py>> {
    let (py, size, squares) = (players.py(), size.size()?, squares.as_slice()?);
    let mut players = copy_of(py, players.as_slice()?)?;
    let mut opponents = copy_of(py, opponents.as_slice()?)?;
    let (mut moves, mut codes) = (zeros(py, &[squares.len()])?, zeros(py, &[squares.len()])?);
    let mut steps = vec![bits::Step::Next; squares.len()];
    let (own, other) = (players.as_slice_mut()?, opponents.as_slice_mut()?);
    let out = moves.as_slice_mut()?;
    py.detach(|| bits::play_batch(own, other, squares, size, out, &mut steps))?;
    codes.as_slice_mut()?.iter_mut().zip(steps).for_each(|(code, step)| *code = step as u8);
    Ok((done(players), done(opponents), done(moves), done(codes)))
}

/// A plane from each layer, for each item.
#[pyfunction]
pub fn planes<'py>(py: Python<'py>, layers: Vec<In<u64>>, size: Int) -> Result<Out<'py, u8>> {
    let (size, mut masks) = (size.size()?, Vec::new());
    for layer in &layers {
        masks.push(layer.as_slice()?);
    }
    let count = masks.first().map_or(0, |layer| layer.len());
    let mut planes = zeros::<u8>(py, &[count, masks.len(), size.side(), size.side()])?;
    let out = planes.as_slice_mut()?;
    py.detach(|| bits::planes_batch::<_, u8>(&masks, size, out))?;
    Ok(done(planes))
}

#[pyfunction]
pub fn random_square_batch(masks: In<u64>, mut seed: u64) -> Result<(Out<u8>, u64)> {
    let (py, masks) = (masks.py(), masks.as_slice()?);
    let mut squares = zeros(py, &[masks.len()])?;
    let out = squares.as_slice_mut()?;
    py.detach(|| boardray_core::random_square_batch(masks, &mut seed, out))?;
    Ok((done(squares), seed))
}

#[pyfunction]
pub fn rook_captures_batch<'py>(given: &Object<'py>, cells: In<u8>) -> Result<Out<'py, u8>> {
    let (py, boards) = (given.py(), boards(&cells)?);
    let mut counts = zeros(py, &[boards.len()])?;
    let out = counts.as_slice_mut()?;
    finish(py.detach(|| chess::rook_captures_batch(boards, out)), counts, Some((given, Rook)))
}

#[pyfunction]
pub fn attacks_batch<'py>(given: &Object<'py>, cells: In<u8>) -> Result<Out<'py, u64>> {
    let (py, boards) = (given.py(), boards(&cells)?);
    let mut maps = zeros::<u64>(py, &[boards.len(), 64])?;
    let out = maps.as_slice_mut()?.as_chunks_mut().0;
    finish(py.detach(|| chess::attacks_batch(boards, out)), maps, Some((given, Chess)))
}
