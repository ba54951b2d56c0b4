//! NumPy arrays in and out. `boardray._arrays` has made each argument contiguous and of its type;
//! its length is taken from the array itself, at the moment that it is lent to the core.

use crate::board::{Letters, eight};
use crate::errors::{Raised, Result, made_by};
use crate::values::{Int, Letter, Mask, Object, Seed, text_of};
use boardray_core::{BatchError, Error};
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyTuple};
use std::ops::{Deref, DerefMut};

/// An argument that is lent to the core. One that another thread has on loan is refused.
pub struct Lent<Array>(Array);

pub type In<'py, T> = Lent<PyReadonlyArrayDyn<'py, T>>;
pub type InOut<'py, T> = Lent<PyReadwriteArrayDyn<'py, T>>;
pub type Out<'py, T> = Bound<'py, PyArrayDyn<T>>;

impl<'py, T: Element> FromPyObject<'_, 'py> for In<'py, T> {
    type Error = Raised;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> Result<Self> {
        Ok(Self(value.cast::<PyArrayDyn<T>>().map_err(PyErr::from)?.try_readonly()?))
    }
}

impl<'py, T: Element> FromPyObject<'_, 'py> for InOut<'py, T> {
    type Error = Raised;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> Result<Self> {
        Ok(Self(value.cast::<PyArrayDyn<T>>().map_err(PyErr::from)?.try_readwrite()?))
    }
}

impl<Array> Deref for Lent<Array> {
    type Target = Array;

    fn deref(&self) -> &Array {
        &self.0
    }
}

impl<Array> DerefMut for Lent<Array> {
    fn deref_mut(&mut self) -> &mut Array {
        &mut self.0
    }
}

/// A new array, to be filled. It is asked of NumPy in Python, so that a lack of memory raises.
pub fn zeros<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> Result<InOut<'py, T>> {
    static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let zeros = ZEROS.import(py, "numpy", "zeros")?;
    zeros.call1((PyTuple::new(py, shape)?, T::get_dtype(py)))?.extract()
}

pub fn copy_of<'py, T: Element + Copy>(py: Python<'py>, items: &[T]) -> Result<InOut<'py, T>> {
    let mut copy = zeros(py, &[items.len()])?;
    copy.as_slice_mut()?.copy_from_slice(items);
    Ok(copy)
}

pub fn done<T: Element>(array: InOut<T>) -> Out<T> {
    Bound::clone(&array)
}

/// The exception of a batch, with the answers before its bad item.
#[cold]
pub fn stopped<T: Element>(item: usize, error: Error, message: String, answers: &Out<T>) -> Raised {
    made_by("batch_error", (error as i32, message, item, answers.clone().into_any().unbind()))
}

/// Ends a batch. `given` is the boards as the caller gave them, in which a bad cell is looked up.
pub fn finish<'py, T: Element>(
    outcome: Result<(), BatchError>,
    answers: InOut<'py, T>,
    given: Option<(&Object, Letters)>,
) -> Result<Out<'py, T>> {
    let answers = done(answers);
    let Err(fault @ BatchError { error, item }) = outcome else { return Ok(answers) };
    let Some(item) = item else { return Err(error.into()) };
    let place = given.filter(|_| error == Error::Cell).and_then(|(boards, letters)| {
        letters.bad_cell(&boards.get_item(item).ok()?).ok().flatten()
    });
    let message = place.map_or_else(|| fault.to_string(), |place| format!("{fault}; {place}"));
    Err(stopped(item, error, message, &answers))
}

// How the Python half reads single values.

#[pyfunction]
pub fn board_bytes<'py>(board: &Object<'py>) -> Result<Bound<'py, PyBytes>> {
    Ok(PyBytes::new(board.py(), &eight(board)?))
}

#[pyfunction]
pub fn letter_code(letter: Letter) -> u8 {
    letter.0
}

#[pyfunction]
pub fn small_number(number: Int) -> i32 {
    number.0
}

#[pyfunction]
pub fn mask(mask: Mask) -> u64 {
    mask.0.0
}

#[pyfunction]
pub fn seed(seed: Seed) -> u64 {
    seed.0
}

#[pyfunction]
pub fn text_bytes<'py>(text: &Object<'py>) -> Result<Bound<'py, PyBytes>> {
    Ok(PyBytes::new(text.py(), &text_of(text)?))
}
