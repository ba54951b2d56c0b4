//! Numbers, letters, squares and texts, from and to Python.
//!
//! A value that does not fit becomes one that fits and is invalid, so that it never wraps round to
//! a valid one, and the core refuses it in its own words.

use crate::errors::{Result, wrong_type};
use boardray_core::othello::{Color, Size};
use boardray_core::text::{self, Notation};
use boardray_core::{Bitboard, Error, FREE, Shape, Square, Symmetry};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyInt, PyList, PyString, PyTuple};
use std::borrow::Cow;
use std::convert::Infallible;

pub type Object<'py> = Bound<'py, PyAny>;

/// A row and a column.
pub type Place = (i32, i32);

/// Stands for whatever is not one ASCII character. No game uses it.
pub const NO_LETTER: u8 = b'?';

/// A row, a column, a square or a depth; `i32::MAX` if it is out of range.
#[derive(Clone, Copy)]
pub struct Int(pub i32);

impl FromPyObject<'_, '_> for Int {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        match value.extract::<i64>() {
            Ok(number) => Ok(Self(number.try_into().unwrap_or(i32::MAX))),
            Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(Self(i32::MAX)),
            Err(error) => Err(error),
        }
    }
}

impl Int {
    pub fn symmetry(self) -> Result<Symmetry, Error> {
        Symmetry::from_number(self.0)
    }

    pub fn size(self) -> Result<Size, Error> {
        Size::new(self.0)
    }
}

/// An argument that may be left out, which is not the same as `None`.
pub struct Given<'a, 'py>(pub Option<Borrowed<'a, 'py, PyAny>>);

impl<'a, 'py> FromPyObject<'a, 'py> for Given<'a, 'py> {
    type Error = Infallible;

    #[inline]
    fn extract(value: Borrowed<'a, 'py, PyAny>) -> Result<Self, Infallible> {
        Ok(Self(Some(value)))
    }
}

/// The seed of random numbers. `None` takes one from the system.
pub struct Seed(pub u64);

impl Seed {
    pub fn fresh(py: Python) -> PyResult<Self> {
        Ok(Self(u64::from_le_bytes(py.import("os")?.call_method1("urandom", (8,))?.extract()?)))
    }
}

impl FromPyObject<'_, '_> for Seed {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        if value.is_none() { Self::fresh(value.py()) } else { unsigned(value, "a seed").map(Self) }
    }
}

/// A number of 64 bits.
pub fn unsigned(value: Borrowed<PyAny>, what: &str) -> PyResult<u64> {
    match value.extract::<u64>() {
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(PyValueError::new_err(format!("{what} must be from 0 to 2**64 - 1")))
        }
        number => number,
    }
}

/// A bitboard.
#[derive(Clone, Copy)]
pub struct Mask(pub Bitboard);

impl FromPyObject<'_, '_> for Mask {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(Self(Bitboard(unsigned(value, "a bitboard")?)))
    }
}

/// One character, or its ASCII code.
#[derive(Clone, Copy)]
pub struct Letter(pub u8);

impl FromPyObject<'_, '_> for Letter {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(Self(Constants::get(value.py()).letter_of(&value)?))
    }
}

impl Letter {
    pub fn color(self) -> Result<Color, Error> {
        Color::from_letter(self.0)
    }
}

/// The objects that nearly every call takes or gives.
pub struct Constants {
    letters: [Py<PyString>; 128],
    squares: [Py<PyAny>; 64],
    numbers: [Py<PyAny>; 64],
}

impl Constants {
    #[inline]
    pub fn get(py: Python<'_>) -> &Self {
        static CONSTANTS: PyOnceLock<Constants> = PyOnceLock::new();
        CONSTANTS.get_or_init(py, || Self {
            letters: std::array::from_fn(|code| {
                PyString::new(py, char::from(code as u8).encode_utf8(&mut [0; 4])).unbind()
            }),
            squares: Square::ALL.map(|square| {
                let pair = PyTuple::new(py, [square.row(), square.col()]);
                pair.expect("memory for a pair").into_any().unbind()
            }),
            numbers: Square::ALL.map(|square| {
                let Ok(number) = square.index().into_pyobject(py);
                number.into_any().unbind()
            }),
        })
    }

    #[inline]
    pub fn letter<'py>(&self, py: Python<'py>, code: u8) -> &Bound<'py, PyString> {
        self.letters[usize::from(code % 128)].bind(py)
    }

    /// CPython keeps one string for each letter, so an address nearly always tells an Othello
    /// cell. The sum takes no branch on which cell it is, which would be mispredicted.
    #[inline]
    pub fn letter_of(&self, value: &Object) -> Result<u8> {
        let code_if_it_is = |code: u8| code * u8::from(value.is(self.letter(value.py(), code)));
        match code_if_it_is(FREE) | code_if_it_is(b'B') | code_if_it_is(b'W') {
            0 => any_letter(value),
            code => Ok(code),
        }
    }
}

#[inline(never)]
fn any_letter(value: &Object) -> Result<u8> {
    let only = |bytes: &[u8]| if let [code] = *bytes { code } else { NO_LETTER };
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_str().map_or(NO_LETTER, |text| only(text.as_bytes())));
    }
    if let Ok(bytes) = value.cast::<PyBytes>() {
        return Ok(only(bytes.as_bytes()));
    }
    match value.extract() {
        Ok(Int(code @ 0..128)) => Ok(code as u8),
        Ok(_) => Ok(NO_LETTER),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            Err(wrong_type("expected a letter or its ASCII code", value))
        }
        Err(error) => Err(error.into()),
    }
}

/// "B", "W" or None.
pub fn turn(py: Python<'_>, color: Option<Color>) -> Option<Bound<'_, PyString>> {
    color.map(|color| Constants::get(py).letter(py, color.letter()).clone())
}

/// Cells as a list of lists.
pub fn lists<'py>(py: Python<'py>, cells: &[u8], cols: usize) -> Result<Bound<'py, PyList>> {
    let constants = Constants::get(py);
    let row = |row: &[u8]| PyList::new(py, row.iter().map(|&cell| constants.letter(py, cell)));
    Ok(PyList::new(py, cells.chunks(cols).map(row).collect::<PyResult<Vec<_>>>()?)?)
}

/// A set of squares as a list of (row, col).
pub fn squares(py: Python<'_>, set: Bitboard) -> Result<Bound<'_, PyList>> {
    pick(py, &Constants::get(py).squares, set)
}

/// A set of squares as a list of their numbers.
pub fn numbers(py: Python<'_>, set: Bitboard) -> Result<Bound<'_, PyList>> {
    pick(py, &Constants::get(py).numbers, set)
}

#[inline]
fn pick<'py>(
    py: Python<'py>,
    objects: &[Py<PyAny>; 64],
    mut set: Bitboard,
) -> Result<Bound<'py, PyList>> {
    let picked = (0..set.len()).map(|_| objects[set.next().map_or(0, Square::index)].bind(py));
    Ok(PyList::new(py, picked)?)
}

/// Any two numbers.
pub fn place_of(pair: &Object) -> Result<Place> {
    if let Ok(pair) = pair.cast_exact::<PyTuple>()
        && let Ok((Int(row), Int(col))) = pair.extract()
    {
        return Ok((row, col));
    }
    let numbers = pair.try_iter()?.take(3).map(|number| number?.extract());
    match numbers.collect::<PyResult<Vec<_>>>()?[..] {
        [Int(row), Int(col)] => Ok((row, col)),
        _ => Err(PyValueError::new_err("a square must be two numbers, (row, col)").into()),
    }
}

/// The number of a cell of a grid, `row * cols + col`.
pub fn cell_at(shape: Shape, (row, col): Place) -> Result<usize, Error> {
    let (row, col) = (row as usize, col as usize);
    (row < shape.rows() && col < shape.cols())
        .then(|| row * shape.cols() + col)
        .ok_or(Error::OffBoard)
}

pub const SQUARES: &str = "a square must be a number, a name or (row, col)";

/// A square of an 8x8 board, from its number, its name or its (row, col).
#[inline]
pub fn square_of(game: Notation, value: &Object) -> Result<Square> {
    if !value.is_exact_instance_of::<PyInt>() {
        if let Ok(name) = value.cast::<PyString>() {
            return Ok(text::parse_square(game, name.to_string_lossy().as_bytes())?);
        }
        if value.try_iter().is_ok() {
            let (row, col) = place_of(value)?;
            return Ok(Square::new(row, col)?);
        }
        if value.is_instance_of::<PyBool>() || !value.hasattr("__index__")? {
            return Err(wrong_type(SQUARES, value));
        }
    }
    Ok(Square::from_number(value.extract::<Int>()?.0)?)
}

/// The bytes of a string, bytes or a bytearray.
pub fn text_of<'a>(text: &'a Object) -> Result<Cow<'a, [u8]>> {
    if let Ok(string) = text.cast::<PyString>() {
        if let Ok(string) = string.to_str() {
            return Ok(string.as_bytes().into());
        }
        // A lone surrogate stands for a byte that was not UTF-8, or else becomes a question mark.
        let encode = text.py().get_type::<PyString>().getattr("encode")?;
        let bytes = encode.call1((text, "utf-8", "surrogateescape"));
        let bytes = bytes.or_else(|_| encode.call1((text, "utf-8", "replace")))?;
        return Ok(text_of(&bytes)?.into_owned().into());
    }
    if let Ok(bytes) = text.cast::<PyBytes>() {
        return Ok(bytes.as_bytes().into());
    }
    match text.cast::<PyByteArray>() {
        Ok(bytes) => Ok(bytes.to_vec().into()),
        Err(_) => Err(wrong_type("a text must be a string or bytes", text)),
    }
}

/// The string that [`text_of`] turns back into these bytes, whatever they are.
pub fn string_of<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyString>> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(PyString::new(py, text)),
        Err(_) => {
            PyString::from_encoded_object(&PyBytes::new(py, bytes), None, Some(c"surrogateescape"))
        }
    }
}
