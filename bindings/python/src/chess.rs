//! One chess board.

use crate::board::{Letters::Chess, eight};
use crate::errors::{Result, refusal};
use crate::squares::At;
use crate::values::{Constants, Given, Letter, Mask, Object, lists, squares};
use boardray_core::chess::{self, PIECES, Side};
use boardray_core::text::Notation;
use boardray_core::{Bitboard, Error};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMapping};

type List<'py> = Bound<'py, PyList>;

fn listed<'py>(board: &Object<'py>, answer: Result<Bitboard, Error>) -> Result<List<'py>> {
    squares(board.py(), Chess.on(board, answer)?)
}

/// As `boardray.num_rook_captures`. For a position with other pieces, use `captures`.
#[pyfunction]
pub fn rook_captures(board: &Object) -> Result<u8> {
    crate::leetcode::num_rook_captures(board)
}

/// The squares that a piece attacks, the first blocker of either side included.
#[pyfunction]
#[pyo3(signature = (board, row, col = Given(None)), text_signature = "(board, row, col=None)")]
pub fn attacks<'py>(board: &Object<'py>, row: &Object, col: Given) -> Result<List<'py>> {
    listed(board, chess::attacks(&eight(board)?, At::new(row, &col)?.square(Notation::Chess)?))
}

/// The attacked squares that hold an enemy piece.
#[pyfunction]
#[pyo3(signature = (board, row, col = Given(None)), text_signature = "(board, row, col=None)")]
pub fn captures<'py>(board: &Object<'py>, row: &Object, col: Given) -> Result<List<'py>> {
    listed(board, chess::captures(&eight(board)?, At::new(row, &col)?.square(Notation::Chess)?))
}

/// The pieces of side, "w" or "b", that attack a square, whatever stands there.
#[pyfunction]
#[pyo3(signature = (board, row, col = Given(None), side = Given(None)))]
#[pyo3(text_signature = "(board, row, col=None, side=None)")]
pub fn attackers<'a, 'py>(
    board: &Object<'py>,
    row: &'a Object<'py>,
    col: Given<'a, 'py>,
    side: Given<'a, 'py>,
) -> Result<List<'py>> {
    let (at, side) = At::before(row, &col, &side, "side")?;
    let (cells, square) = (eight(board)?, at.square(Notation::Chess)?);
    listed(board, chess::attackers(&cells, square, Side::from_letter(side.extract::<Letter>()?.0)?))
}

/// The pieces of side that could join an exchange on a square.
///
/// They attack it, or would once the attackers in front of them, of either side, had gone.
#[pyfunction]
#[pyo3(signature = (board, row, col = Given(None), side = Given(None)))]
#[pyo3(text_signature = "(board, row, col=None, side=None)")]
pub fn xray_attackers<'a, 'py>(
    board: &Object<'py>,
    row: &'a Object<'py>,
    col: Given<'a, 'py>,
    side: Given<'a, 'py>,
) -> Result<List<'py>> {
    let (at, side) = At::before(row, &col, &side, "side")?;
    let (cells, square) = (eight(board)?, at.square(Notation::Chess)?);
    listed(
        board,
        chess::xray_attackers(&cells, square, Side::from_letter(side.extract::<Letter>()?.0)?),
    )
}

/// The pieces of side that alone shield a king of theirs from a rook, bishop or queen.
#[pyfunction]
pub fn pinned<'py>(board: &Object<'py>, side: Letter) -> Result<List<'py>> {
    listed(board, chess::pinned(&eight(board)?, Side::from_letter(side.0)?))
}

/// The mask of each of the twelve kinds of piece, by its letter.
///
/// Bit 0 is a8, where python-chess has a1: its `flip_vertical` turns one into the other.
#[pyfunction]
pub fn to_bits<'py>(board: &Object<'py>) -> Result<Bound<'py, PyDict>> {
    let (py, masks) = (board.py(), Chess.on(board, chess::to_bits(&eight(board)?))?);
    let pieces = PyDict::new(py);
    for (letter, mask) in PIECES.into_iter().zip(masks) {
        pieces.set_item(Constants::get(py).letter(py, letter), mask.0)?;
    }
    Ok(pieces)
}

/// The board that has these pieces. A letter that is left out has none.
#[pyfunction]
pub fn from_bits<'py>(pieces: &Object<'py>) -> Result<List<'py>> {
    let py = pieces.py();
    if !pieces.is_instance_of::<PyMapping>() {
        let message = "pieces must map letters to masks, as the answer of to_bits does";
        return Err(PyTypeError::new_err(message).into());
    }
    let mut masks = [Bitboard::EMPTY; 12];
    for key in pieces.try_iter()? {
        let key = key?;
        let is_key = |&letter: &u8| key.eq(Constants::get(py).letter(py, letter)).unwrap_or(false);
        let Some(kind) = PIECES.iter().position(is_key) else {
            return Err(refusal(Error::Cell, format!("{} is not a piece", key.repr()?)));
        };
        masks[kind] = pieces.get_item(&key)?.extract::<Mask>()?.0;
    }
    lists(py, &chess::from_bits(&masks)?, 8)
}
