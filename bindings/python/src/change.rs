//! Writing cells back into the caller's board, each in the form that it had.

use crate::errors::Result;
use crate::position::Position;
use crate::rows::{as_array, is_flat, is_mutable_sequence, unwrapped};
use crate::values::{Constants, Object, Place};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyMemoryView, PySlice, PyString};

/// Sets cells of a board in place: all of them, or none.
pub fn write(board: &Object, changes: impl Iterator<Item = (Place, u8)> + Clone) -> Result<()> {
    if board.is_exact_instance_of::<Position>() {
        let message = "a Position never changes; use its own play, or give its board()";
        return Err(PyTypeError::new_err(message).into());
    }
    let changes = changes.map(|((row, col), code)| (row as usize, col as usize, code));
    // Another library's array may give a copy of itself, which would be changed in vain.
    let is_view = as_array(board).is_some() || board.is_instance_of::<PyMemoryView>();
    let board = &if is_view { unwrapped(board)? } else { board.clone() };
    if !is_view && !board.is_instance_of::<PyList>() && board.hasattr("__array__")? {
        require_writable(board)?;
    }
    if is_flat(board)? {
        require_writable(board)?;
        return changes
            .into_iter()
            .try_for_each(|(row, col, code)| set(board, row * 8 + col, code));
    }
    let mut checked = None;
    for (row, ..) in changes.clone().filter(|&(row, ..)| checked.replace(row) != Some(row)) {
        let cells = item(board, row)?;
        if is_frozen_text(&cells) {
            require_writable(board)?;
        } else {
            require_writable(&cells)?;
            if !is_view && times_in(board, &cells)? > 1 {
                let why = "is the same object as another row, so both would change";
                return Err(PyValueError::new_err(format!("row {row} {why}")).into());
            }
        }
    }
    for (row, col, code) in changes {
        let cells = item(board, row)?;
        if is_frozen_text(&cells) {
            let part = |from, to| cells.get_item(PySlice::new(board.py(), from, to, 1));
            let (before, after) = (part(0, col as isize)?, part(col as isize + 1, isize::MAX)?);
            board.set_item(row, before.add(like(&cells, code))?.add(after)?)?;
        } else {
            set(&cells, col, code)?;
        }
    }
    Ok(())
}

#[inline]
fn item<'py>(items: &Object<'py>, index: usize) -> PyResult<Object<'py>> {
    items.cast_exact::<PyList>().map_or_else(|_| items.get_item(index), |list| list.get_item(index))
}

fn set(cells: &Object, index: usize, code: u8) -> Result<()> {
    let cell = like(&item(cells, index)?, code);
    Ok(match cells.cast_exact::<PyList>() {
        Ok(list) => list.set_item(index, cell),
        Err(_) => cells.set_item(index, cell),
    }?)
}

fn times_in(board: &Object, row: &Object) -> PyResult<usize> {
    match board.cast_exact::<PyList>() {
        Ok(rows) => Ok(rows.iter().filter(|other| other.is(row)).count()),
        Err(_) => board.try_iter()?.map(|other| Ok(usize::from(other?.is(row)))).sum(),
    }
}

fn is_frozen_text(cells: &Object) -> bool {
    !cells.is_exact_instance_of::<PyList>()
        && (cells.is_instance_of::<PyString>() || cells.is_instance_of::<PyBytes>())
}

fn require_writable(part: &Object) -> Result<()> {
    let py = part.py();
    if as_array(part).is_some() {
        if !part.getattr(intern!(py, "flags"))?.getattr(intern!(py, "writeable"))?.is_truthy()? {
            let message = "the board is changed in place, but the array is read-only";
            return Err(PyValueError::new_err(message).into());
        }
    } else if !is_mutable_sequence(part)? {
        let (name, advice) = (part.get_type().name()?, "give lists, a bytearray or an array");
        let message = format!("the board is changed in place, which a {name} cannot be; {advice}");
        return Err(PyTypeError::new_err(message).into());
    }
    Ok(())
}

fn like<'py>(cell: &Object<'py>, code: u8) -> Object<'py> {
    let py = cell.py();
    if cell.is_instance_of::<PyString>() {
        Constants::get(py).letter(py, code).clone().into_any()
    } else if cell.is_instance_of::<PyBytes>() {
        PyBytes::new(py, &[code]).into_any()
    } else {
        let Ok(number) = code.into_pyobject(py);
        number.into_any()
    }
}
