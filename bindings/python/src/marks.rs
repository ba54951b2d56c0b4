//! The squares to mark in a drawing.

use crate::errors::Result;
use crate::rows::as_array;
use crate::squares::cell_of;
use crate::values::{Object, square_of, text_of};
use boardray_core::text::Notation;
use boardray_core::{Bitboard, Error, Shape};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use std::collections::BTreeSet;

/// The marks as they were given, which the board's size gives a meaning.
pub enum Marks<'py> {
    /// An `int`, which for a large board has more than 64 bits.
    Mask(Object<'py>),
    Squares(Vec<Object<'py>>),
}

impl<'py> Marks<'py> {
    pub fn read(marks: Option<&Object<'py>>) -> Result<Self> {
        let Some(marks) = marks else { return Ok(Self::Squares(Vec::new())) };
        if let Ok(names) = marks.cast::<PyString>() {
            let names = names.to_string_lossy().replace(',', " ");
            let name = |name| PyString::new(marks.py(), name).into_any();
            return Ok(Self::Squares(names.split_whitespace().map(name).collect()));
        }
        if let Ok(pair) = marks.cast::<PyTuple>()
            && pair.len() == 2
            && pair.iter().all(|item| item.try_iter().is_err())
        {
            let message = "marks is one square or two; write [(row, col)], or a list of numbers";
            return Err(PyTypeError::new_err(message).into());
        }
        // NumPy 1 would let its booleans pass for the squares 0 and 1.
        if as_array(marks).is_some_and(|array| array.dtype().kind() == b'b') {
            let message = "marks must be squares, not flags; give numpy.flatnonzero of them";
            return Err(PyTypeError::new_err(message).into());
        }
        if let Ok(squares) = marks.try_iter() {
            return Ok(Self::Squares(squares.collect::<PyResult<_>>()?));
        }
        let mask = marks.py().import("operator")?.call_method1("index", (marks,))?;
        if mask.lt(0)? {
            return Err(PyValueError::new_err("a mask must not be negative").into());
        }
        Ok(Self::Mask(mask))
    }

    /// On an 8x8 board.
    pub fn mask(self, game: Notation) -> Result<Bitboard> {
        match self {
            Self::Mask(mask) => Ok(Bitboard(mask.extract().or(Err(Error::OffBoard))?)),
            Self::Squares(squares) => squares.iter().map(|it| square_of(game, it)).collect(),
        }
    }

    /// On an Othello grid, as numbers of cells.
    pub fn cells(self, shape: Shape) -> Result<BTreeSet<usize>> {
        match self {
            Self::Mask(mask) => {
                if mask.rshift(shape.span())?.is_truthy()? {
                    return Err(Error::OffBoard.into());
                }
                let bytes = mask.call_method1("to_bytes", (shape.span().div_ceil(8), "little"))?;
                let bytes = text_of(&bytes)?;
                Ok((0..shape.span())
                    .filter(|cell| bytes[cell / 8] >> (cell % 8) & 1 != 0)
                    .collect())
            }
            Self::Squares(squares) => squares.iter().map(|it| cell_of(shape, it)).collect(),
        }
    }
}
