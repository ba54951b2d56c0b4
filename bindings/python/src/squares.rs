//! The square of a call, which is `row, col` or one argument.

use crate::errors::{Result, wrong_type};
use crate::values::{Given, Int, Object, Place, SQUARES, cell_at, place_of, square_of, text_of};
use boardray_core::text::{self, Notation};
use boardray_core::{Error, Shape, Square};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyString};

#[derive(Clone, Copy)]
pub enum At<'a, 'py> {
    Pair(Place),
    /// A number, a name or `(row, col)`, which the board's size gives a meaning.
    One(&'a Object<'py>),
}

impl<'a, 'py> At<'a, 'py> {
    #[inline]
    pub fn new(row: &'a Object<'py>, col: &Given) -> Result<Self> {
        Ok(match col.0.filter(|col| !col.is_none()) {
            Some(col) => Self::Pair((row.extract::<Int>()?.0, col.extract::<Int>()?.0)),
            None => Self::One(row),
        })
    }

    /// The square and the argument after it, which follows one square in the place of `col`.
    #[inline]
    pub fn before(
        row: &'a Object<'py>,
        col: &'a Given<'a, 'py>,
        last: &'a Given<'a, 'py>,
        name: &str,
    ) -> Result<(Self, &'a Object<'py>)> {
        match (&col.0, &last.0) {
            (_, Some(last)) => Ok((Self::new(row, col)?, last)),
            (Some(last), None) => Ok((Self::One(row), last)),
            (None, None) => Err(PyTypeError::new_err(format!("{name} is missing")).into()),
        }
    }

    /// On an 8x8 board.
    #[inline]
    pub fn square(self, game: Notation) -> Result<Square> {
        match self {
            Self::Pair((row, col)) => Ok(Square::new(row, col)?),
            Self::One(square) => square_of(game, square),
        }
    }

    /// On an Othello grid.
    pub fn place(self, shape: Shape) -> Result<Place> {
        match self {
            Self::Pair(place) => Ok(place),
            Self::One(square) => {
                let cell = cell_of(shape, square)?;
                Ok(((cell / shape.cols()) as i32, (cell % shape.cols()) as i32))
            }
        }
    }
}

/// The number of a grid's cell, from its number, its name or its (row, col).
pub fn cell_of(shape: Shape, square: &Object) -> Result<usize> {
    if square.is_instance_of::<PyString>() {
        return Ok(cell_at(shape, text::grid::parse_square(shape, &text_of(square)?)?)?);
    }
    if !square.is_instance_of::<PyInt>() && square.try_iter().is_ok() {
        return Ok(cell_at(shape, place_of(square)?)?);
    }
    if square.is_instance_of::<PyBool>() {
        return Err(wrong_type(SQUARES, square));
    }
    let cell = square.extract::<Int>()?.0 as usize;
    Ok((cell < shape.span()).then_some(cell).ok_or(Error::OffBoard)?)
}
