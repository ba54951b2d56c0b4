//! The core's symmetries. Their Python halves have the docstrings.

use crate::arrays::{In, Out, copy_of, done, finish, zeros};
use crate::batches::boards;
use crate::board::Letters::Othello;
use crate::errors::Result;
use crate::values::{Int, Mask, Object};
use boardray_core::othello::{self, bits};
use boardray_core::{BatchError, NO_SQUARE, Square, Symmetry};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use std::iter::zip;

#[pyfunction]
pub fn canonical_one(player: Mask, opponent: Mask) -> (u64, u64, u8) {
    let (player, opponent, symmetry) = bits::canonical(player.0, opponent.0);
    (player.0, opponent.0, symmetry.number())
}

#[pyfunction]
pub fn canonical<'py>(
    players: In<'py, u64>,
    opponents: In<u64>,
) -> Result<(Out<'py, u64>, Out<'py, u64>, Out<'py, u8>)> {
    let (py, players, opponents) = (players.py(), players.as_slice()?, opponents.as_slice()?);
    let (mut players, mut opponents) = (copy_of(py, players)?, copy_of(py, opponents)?);
    let mut symmetries = zeros(py, &[players.len()])?;
    let (own, other) = (players.as_slice_mut()?, opponents.as_slice_mut()?);
    let out = symmetries.as_slice_mut()?;
    py.detach(|| bits::canonical_batch(own, other, out))?;
    Ok((done(players), done(opponents), done(symmetries)))
}

type Moves<'py> = (Out<'py, u64>, Out<'py, u64>, Out<'py, u8>, Out<'py, u8>);

#[pyfunction]
pub fn canonical_move<'py>(
    players: In<'py, u64>,
    opponents: In<u64>,
    squares: In<u8>,
) -> Result<Moves<'py>> {
    let (py, players, opponents) = (players.py(), players.as_slice()?, opponents.as_slice()?);
    let (mut players, mut opponents) = (copy_of(py, players)?, copy_of(py, opponents)?);
    let mut squares = copy_of(py, squares.as_slice()?)?;
    let mut symmetries = zeros(py, &[players.len()])?;
    let (own, other) = (players.as_slice_mut()?, opponents.as_slice_mut()?);
    let (moves, out) = (squares.as_slice_mut()?, symmetries.as_slice_mut()?);
    let outcome = py.detach(|| bits::canonical_move_batch(own, other, moves, out));
    Ok((done(players), done(opponents), finish(outcome, squares, None)?, done(symmetries)))
}

#[pyfunction]
pub fn canonical_boards<'py>(
    given: &Object,
    cells: In<'py, u8>,
    colors: In<u8>,
) -> Result<(Out<'py, u8>, Out<'py, u8>)> {
    let (py, colors, given_boards) = (cells.py(), colors.as_slice()?, boards(&cells)?);
    let mut cells = zeros(py, &[given_boards.len(), 8, 8])?;
    cells.as_slice_mut()?.copy_from_slice(given_boards.as_flattened());
    let mut symmetries = zeros(py, &[colors.len()])?;
    let (boards, out) = (cells.as_slice_mut()?.as_chunks_mut().0, symmetries.as_slice_mut()?);
    let outcome = py.detach(|| othello::canonical_batch(boards, colors, out));
    Ok((finish(outcome, cells, Some((given, Othello)))?, done(symmetries)))
}

#[pyfunction]
pub fn transform_one(mask: Mask, symmetry: Int) -> Result<u64> {
    Ok(symmetry.symmetry()?.mask(mask.0).0)
}

#[pyfunction]
pub fn transform<'py>(masks: In<'py, u64>, symmetries: In<u8>) -> Result<Out<'py, u64>> {
    let (py, mut masks) = (masks.py(), copy_of(masks.py(), masks.as_slice()?)?);
    let (items, symmetries) = (masks.as_slice_mut()?, symmetries.as_slice()?);
    finish(py.detach(|| Symmetry::mask_batch(items, symmetries)), masks, None)
}

#[pyfunction]
pub fn transform_square(square: Int, symmetry: Int) -> Result<usize> {
    let symmetry = symmetry.symmetry()?;
    if square.0 == -1 || square.0 == i32::from(NO_SQUARE) {
        return Ok(NO_SQUARE.into());
    }
    Ok(symmetry.square(Square::from_number(square.0)?).index())
}

#[pyfunction]
pub fn transform_squares<'py>(squares: In<'py, u8>, symmetries: In<u8>) -> Result<Out<'py, u8>> {
    let (py, mut squares) = (squares.py(), copy_of(squares.py(), squares.as_slice()?)?);
    let (items, symmetries) = (squares.as_slice_mut()?, symmetries.as_slice()?);
    finish(py.detach(|| Symmetry::square_batch(items, symmetries)), squares, None)
}

/// Moves the cells of boards, each cell being `width` bytes of anything.
#[pyfunction]
pub fn transform_boards<'py>(
    bytes: In<'py, u8>,
    symmetries: In<u8>,
    width: usize,
) -> Result<Out<'py, u8>> {
    let (py, from, symmetries) = (bytes.py(), bytes.as_slice()?, symmetries.as_slice()?);
    let mut moved = copy_of(py, from)?;
    let to = moved.as_slice_mut()?;
    let outcome = py.detach(|| match width {
        1 => Symmetry::board_batch(to.as_chunks_mut().0, symmetries),
        // A constant makes each copy one instruction.
        4 => move_cells(from, to, symmetries, 4),
        _ => move_cells(from, to, symmetries, width),
    });
    finish(outcome, moved, None)
}

#[inline(always)]
fn move_cells(from: &[u8], to: &mut [u8], numbers: &[u8], width: usize) -> Result<(), BatchError> {
    let sources = Symmetry::ALL.map(|it| it.board(&std::array::from_fn(|cell| cell as u8)));
    let boards = zip(from.chunks_exact(64 * width), to.chunks_exact_mut(64 * width));
    for (item, ((from, to), &number)) in zip(boards, numbers).enumerate() {
        let symmetry = Symmetry::from_number(number.into())
            .map_err(|error| BatchError { error, item: Some(item) })?;
        for (to, source) in zip(to.chunks_exact_mut(width), sources[symmetry.number() as usize]) {
            to.copy_from_slice(&from[usize::from(source) * width..][..width]);
        }
    }
    Ok(())
}

#[pyfunction]
pub fn inverse_symmetry(symmetry: Int) -> Result<u8> {
    Ok(symmetry.symmetry()?.inverse().number())
}

#[pyfunction]
pub fn inverse_symmetries(symmetries: In<u8>) -> Result<Out<u8>> {
    let mut inverses = copy_of(symmetries.py(), symmetries.as_slice()?)?;
    let outcome = inverses.as_slice_mut()?.iter_mut().enumerate().try_for_each(|(item, number)| {
        let symmetry = Symmetry::from_number((*number).into());
        *number =
            symmetry.map_err(|error| BatchError { error, item: Some(item) })?.inverse().number();
        Ok(())
    });
    finish(outcome, inverses, None)
}
