//! The core's refusals as the exceptions of `boardray._errors`.

use boardray_core::Error;
use boardray_core::text::TextError;
use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::collections::TryReserveError;
use std::fmt::Display;

/// An exception, with conversions that let `?` raise the core's errors.
pub struct Raised(Box<PyErr>);

pub type Result<T, E = Raised> = std::result::Result<T, E>;

/// The exception that a function of `boardray._errors` makes.
#[cold]
pub fn made_by(function: &str, arguments: impl for<'py> PyCallArgs<'py>) -> Raised {
    Python::attach(|py| {
        let errors = py.import("boardray._errors");
        let made = errors.and_then(|errors| errors.call_method1(function, arguments));
        made.map_or_else(Raised::from, |error| PyErr::from_value(error).into())
    })
}

/// An error's message. The usual one for a move after the end speaks of a transcript.
pub fn words(error: Error) -> String {
    if error == Error::GameOver { "the game is over".into() } else { error.to_string() }
}

/// An error, with more words after its usual message.
#[cold]
pub fn refusal(error: Error, detail: impl Display) -> Raised {
    made_by("refusal", (error as i32, format!("{}; {detail}", words(error))))
}

/// A `TypeError` that ends with the type that was found.
#[cold]
pub fn wrong_type(wanted: &str, found: &Bound<PyAny>) -> Raised {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{wanted}, not {name}")).into(),
        Err(error) => error.into(),
    }
}

/// The name of a status, as the C header has it.
#[pyfunction]
pub fn status_name(status: i32) -> Option<&'static str> {
    Error::from_number(status).map(Error::name)
}

impl From<PyErr> for Raised {
    #[cold]
    fn from(error: PyErr) -> Self {
        Self(Box::new(error))
    }
}

impl From<Raised> for PyErr {
    fn from(raised: Raised) -> Self {
        *raised.0
    }
}

impl From<Error> for Raised {
    #[cold]
    fn from(error: Error) -> Self {
        made_by("refusal", (error as i32, error.to_string()))
    }
}

impl From<TextError> for Raised {
    #[cold]
    fn from(error: TextError) -> Self {
        made_by("text_error", (error.error as i32, error.to_string(), error.line, error.column))
    }
}

impl From<TryReserveError> for Raised {
    fn from(_: TryReserveError) -> Self {
        PyMemoryError::new_err(()).into()
    }
}

impl From<numpy::BorrowError> for Raised {
    fn from(error: numpy::BorrowError) -> Self {
        if !matches!(error, numpy::BorrowError::AlreadyBorrowed) {
            return PyErr::from(error).into();
        }
        let advice = "give each thread its own array, or its own slice";
        PyValueError::new_err(format!("an array is in use by another thread; {advice}")).into()
    }
}

impl From<numpy::AsSliceError> for Raised {
    fn from(error: numpy::AsSliceError) -> Self {
        PyErr::from(error).into()
    }
}
