//! One board of any shape, in any of the forms that Python programs hold it in.
//!
//! Only what was really copied is counted, so no `__len__` or `__index__` can mislead the core.

use crate::errors::{Result, refusal, wrong_type};
use crate::position::Position;
use crate::values::{Constants, NO_LETTER, Object, text_of};
use boardray_core::{Error, Shape};
use numpy::{PyArrayDescrMethods, PyArrayDyn, PyArrayMethods};
use numpy::{PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyInt, PyList, PyMemoryView};
use pyo3::types::{PyModule, PySequence, PyString, PyTuple, PyType};

/// The largest board that a function takes. A larger one is refused before it is copied.
#[derive(Clone, Copy)]
pub enum Limit {
    Eight,
    Grid,
    None,
}

impl Limit {
    fn check(self, rows: usize, cols: usize) -> Result<()> {
        let only_8x8 = |error| Err(refusal(error, "this function takes only 8x8 boards"));
        match self {
            Self::Eight if rows != 8 => only_8x8(Error::RowCount),
            Self::Eight if cols != 8 => only_8x8(Error::RowLength),
            Self::Grid if rows.max(cols) > Shape::MAX_SIZE => Err(Error::GridSize.into()),
            _ => Ok(()),
        }
    }
}

/// The cells, row after row, and the length of each row. The core judges the cells.
#[derive(Default)]
pub struct Rows {
    pub cells: Vec<u8>,
    pub widths: Vec<usize>,
}

impl Rows {
    pub fn read(board: &Object, limit: Limit) -> Result<Self> {
        let mut board = unwrapped(board)?;
        if let Some(array) = as_array(&board) {
            if let Some(rows) = Self::of_array(array, limit)? {
                return Ok(rows);
            }
            board = board.call_method0("tolist")?;
        } else if !is_sequence(&board) {
            return Err(wrong_type("a board must be a list, string, bytes or array", &board));
        }
        let mut rows = Self::default();
        if is_flat(&board)? {
            rows.push(&board, require_64)?;
            return Ok(Self { widths: vec![8; 8], ..rows });
        }
        let count = board.len()?;
        limit.check(count, 8)?;
        for row in board.try_iter()?.take(count) {
            rows.push(&row?, |width| limit.check(count, width))?;
        }
        limit.check(rows.widths.len(), 8)?;
        Ok(rows)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        let mut rest = &self.cells[..];
        self.widths.iter().map(move |&width| rest.split_off(..width).unwrap_or_default())
    }

    /// Names the first row that is not as long as row 0.
    pub fn unevenness(&self) -> Option<String> {
        let cols = self.widths.first()?;
        let (row, width) = self.widths.iter().enumerate().find(|(_, width)| *width != cols)?;
        Some(format!("row {row} has {width} cells, but row 0 has {cols}"))
    }

    fn push(&mut self, row: &Object, check: impl Fn(usize) -> Result<()>) -> Result<()> {
        let before = self.cells.len();
        if is_text(row) {
            let text = text_of(row)?;
            self.cells.try_reserve(text.len())?;
            match str::from_utf8(&text) {
                Ok(text) if !text.is_ascii() && row.is_instance_of::<PyString>() => {
                    self.cells
                        .extend(text.chars().map(|letter| narrowed(u32::from(letter).into())));
                }
                _ => self.cells.extend_from_slice(&text),
            }
        } else {
            let mut row = unwrapped(row)?;
            // The `__index__` of one of its objects could resize it under the loop below.
            if as_array(&row).is_some_and(|array| array.dtype().has_object()) {
                row = row.call_method0("tolist")?;
            }
            let row = &row;
            if as_array(row).is_none() && !is_sequence(row) {
                return Err(wrong_type("a row must be a list, string, bytes or array", row));
            }
            let (width, constants) = (row.len()?, Constants::get(row.py()));
            check(width)?;
            self.cells.try_reserve(width)?;
            if let Some(array) = as_array(row)
                && array.ndim() == 1
                && let Some(cells) = codes(array)?
            {
                self.cells.extend(cells);
            } else {
                for cell in row.try_iter()?.take(width) {
                    self.cells.push(constants.letter_of(&cell?)?);
                }
            }
        }
        self.widths.try_reserve(1)?;
        self.widths.push(self.cells.len() - before);
        check(self.cells.len() - before)
    }

    /// `None` for an array that must be read item by item.
    fn of_array(array: &Bound<PyUntypedArray>, limit: Limit) -> Result<Option<Self>> {
        let (kind, is_flat) = (array.dtype().kind(), array.ndim() == 1);
        let (rows, cols) = match *array.shape() {
            [0] | [0, _] => return Ok(None),
            [length] if b"iu".contains(&kind) => require_64(length).map(|()| (8, 8))?,
            [64] => (8, 8),
            [_] => return Ok(None),
            [rows, cols] => limit.check(rows, cols).map(|()| (rows, cols))?,
            _ => {
                let shape = array.getattr("shape")?;
                let message = format!("one board has rows and columns, not the shape {shape}");
                return Err(PyValueError::new_err(message).into());
            }
        };
        let Some(cells) = codes(array)? else { return Ok(None) };
        // Among strings a NUL is an empty one, which makes them rows and not cells.
        if cells.len() != rows * cols || (is_flat && b"SU".contains(&kind) && cells.contains(&0)) {
            return Ok(None);
        }
        let mut widths = Vec::new();
        widths.try_reserve(rows)?;
        widths.resize(rows, cols);
        Ok(Some(Self { cells, widths }))
    }
}

fn require_64(count: usize) -> Result<()> {
    if count == 64 {
        return Ok(());
    }
    let advice = "give a list of rows, or read text with parse()";
    let message = format!("a board without rows must have 64 cells, not {count}; {advice}");
    Err(PyValueError::new_err(message).into())
}

fn narrowed(code: u64) -> u8 {
    if code < 128 { code as u8 } else { NO_LETTER }
}

/// The items of an array of integers or of single letters, a byte each.
fn codes(array: &Bound<PyUntypedArray>) -> Result<Option<Vec<u8>>> {
    fn all<const N: usize>(bytes: &[u8], big: bool) -> Vec<u8> {
        let code = |item: &[u8; N]| {
            let mut wide = [0; 8];
            wide[..N].copy_from_slice(item);
            if big { u64::from_be_bytes(wide) >> (64 - 8 * N) } else { u64::from_le_bytes(wide) }
        };
        bytes.as_chunks().0.iter().map(|item| narrowed(code(item))).collect()
    }
    if array.is_c_contiguous() {
        if let Ok(array) = array.cast::<PyArrayDyn<u8>>() {
            return Ok(array.to_vec().ok());
        }
        // NumPy's usual integers are worth reading where they lie.
        if let Ok(array) = array.cast::<PyArrayDyn<i64>>()
            && let Ok(array) = array.try_readonly()
            && let Ok(items) = array.as_slice()
        {
            return Ok(Some(items.iter().map(|&item| narrowed(item as u64)).collect()));
        }
    }
    let dtype = array.dtype();
    let read = match (dtype.kind(), dtype.itemsize()) {
        (b'i' | b'u' | b'S', 1) => |bytes: &[u8], _| bytes.to_vec(),
        (b'i' | b'u', 2) => all::<2>,
        (b'i' | b'u' | b'U', 4) => all::<4>,
        (b'i' | b'u', 8) => all::<8>,
        _ => return Ok(None),
    };
    let big = cfg!(target_endian = "big") == (dtype.is_native_byteorder() != Some(false));
    Ok(Some(read(&text_of(&array.call_method0(intern!(array.py(), "tobytes"))?)?, big)))
}

/// NumPy, if the program has imported it. Until then nothing can be an array.
fn loaded_numpy(py: Python<'_>) -> Option<&Bound<'_, PyModule>> {
    static MODULES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    static NUMPY: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    if let Some(numpy) = NUMPY.get(py) {
        return Some(numpy.bind(py));
    }
    MODULES.import(py, "sys", "modules").ok()?.get_item(intern!(py, "numpy")).ok()??;
    Some(NUMPY.get_or_try_init(py, || py.import("numpy").map(Bound::unbind)).ok()?.bind(py))
}

pub fn as_array<'a, 'py>(value: &'a Object<'py>) -> Option<&'a Bound<'py, PyUntypedArray>> {
    if value.is_exact_instance_of::<PyList>() {
        return None;
    }
    loaded_numpy(value.py()).and_then(|_| value.cast().ok())
}

/// A memoryview, a subclass of arrays or another library's array as a plain NumPy array, a
/// `Position` as its cells, and anything else as it is.
pub fn unwrapped<'py>(value: &Object<'py>) -> Result<Object<'py>> {
    let py = value.py();
    if let Ok(position) = value.cast_exact::<Position>() {
        return Ok(PyString::new(py, &position.get().cells()).into_any());
    }
    let shows_an_array = match as_array(value) {
        Some(_) => !value.is_exact_instance_of::<PyUntypedArray>(),
        None if value.is_instance_of::<PyMemoryView>() => true,
        None => !is_sequence(value) && value.hasattr("__array__")? && !is_numpys(value, "generic")?,
    };
    match shows_an_array {
        true => Ok(py.import("numpy")?.call_method1("asarray", (value,))?),
        false => Ok(value.clone()),
    }
}

fn is_numpys(value: &Object, class: &str) -> PyResult<bool> {
    loaded_numpy(value.py()).map_or(Ok(false), |numpy| value.is_instance(&numpy.getattr(class)?))
}

fn is_text(value: &Object) -> bool {
    value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
}

fn is_sequence(value: &Object) -> bool {
    value.is_instance_of::<PyList>() || is_text(value) || value.is_instance_of::<PySequence>()
}

pub fn is_mutable_sequence(value: &Object) -> PyResult<bool> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    Ok(value.is_instance_of::<PyList>()
        || value.is_instance(CLASS.import(value.py(), "collections.abc", "MutableSequence")?)?)
}

/// Whether the items of a board are its cells, and not its rows.
pub fn is_flat(board: &Object) -> Result<bool> {
    if board.len()? == 0 || is_text(board) {
        return Ok(is_text(board));
    }
    let first = board.get_item(0)?;
    if first.is_instance_of::<PyList>() || first.is_instance_of::<PyTuple>() {
        return Ok(false);
    }
    if !is_text(&first) {
        return Ok(first.is_instance_of::<PyInt>() || is_numpys(&first, "integer")?);
    }
    for item in board.try_iter()?.take(board.len()?) {
        let item = item?;
        if !is_text(&item) || item.len()? != 1 {
            return Ok(false);
        }
    }
    Ok(true)
}
