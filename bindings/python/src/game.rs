//! `othello.Game`.

use crate::errors::{Result, refusal, wrong_type};
use crate::position::Position;
use crate::values::{Object, square_of, text_of};
use boardray_core::othello::{self, Color, Score};
use boardray_core::text::games::{self, Format, Outcome, Tag};
use boardray_core::{Error, Square, text};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyMapping, PyString, PyType};

/// Tags are kept as one text, with a NUL after each name and each value. The core gives no NUL.
pub fn packed<'a>(tags: impl Iterator<Item = Tag<'a>>) -> String {
    let mut packed = String::new();
    for text in tags.flat_map(|tag| [tag.name, tag.value]) {
        packed.extend(text);
        packed.push('\0');
    }
    packed
}

fn unpacked(packed: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    let mut texts = packed.split_terminator('\0');
    std::iter::from_fn(move || texts.next().zip(texts.next()))
}

/// An 8x8 game: its start, its moves, its tags and the result that was recorded. It never changes.
///
/// Each move is a number, a name or (row, col), and must be legal; passes are left out. The game
/// may stop before its end. start is a `Position`, and tags maps strings to strings.
#[pyclass(frozen, eq, module = "boardray.othello")]
#[derive(PartialEq)]
pub struct Game {
    pub game: games::Game,
    pub tags: String,
}

fn outcome_of(result: &Object) -> Result<Outcome> {
    let points = result.try_iter()?.take(3).map(|points| points?.extract());
    let whole = |points: f64| points == f64::from(points as u32);
    match points.collect::<PyResult<Vec<f64>>>()?[..] {
        [1.0, 0.0] => Ok(Outcome::Win(Color::Black)),
        [0.0, 1.0] => Ok(Outcome::Win(Color::White)),
        [0.5, 0.5] => Ok(Outcome::Draw),
        [black, white] if whole(black) && whole(white) => {
            Ok(Outcome::Score(Score { black: black as u32, white: white as u32 }))
        }
        _ => Err(refusal(Error::Score, "a result is (black, white)")),
    }
}

pub fn format_named(name: &str) -> Result<Format> {
    match name {
        "lines" => Ok(Format::Lines),
        "pgn" => Ok(Format::Pgn),
        "ggf" => Ok(Format::Ggf),
        _ => Err(PyValueError::new_err("the format must be 'lines', 'pgn' or 'ggf'").into()),
    }
}

pub fn write(
    game: &games::Game,
    tags: &str,
    format: Format,
    to: &mut Vec<u8>,
) -> Result<(), Error> {
    let tags = unpacked(tags).map(|(name, value)| Tag::new(name, value));
    games::write_game(game, tags, format, |piece| to.extend_from_slice(piece))
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (moves = None, start = None, tags = None, result = None))]
    #[pyo3(text_signature = "(moves=(), start=None, tags=None, result=None)")]
    fn new(
        moves: Option<&Object>,
        start: Option<&Position>,
        tags: Option<&Bound<PyMapping>>,
        result: Option<&Object>,
    ) -> Result<Self> {
        let mut game = games::Game::new(start.map_or(othello::Position::START, |start| start.0));
        if let Some(moves) = moves {
            if moves.is_instance_of::<PyString>() || moves.is_instance_of::<PyBytes>() {
                return Err(wrong_type("moves must be squares (parse_game reads a text)", moves));
            }
            for (index, square) in moves.try_iter()?.enumerate() {
                let square = square_of(text::Notation::Othello, &square?)?;
                let place = |error| refusal(error, format!("moves[{index}] is {square}"));
                game.play(square).map_err(place)?;
            }
        }
        game.set_result(result.map(outcome_of).transpose()?)?;
        let pairs: Vec<(String, String)> =
            tags.map_or(Ok(Vec::new()), |it| it.items()?.extract())?;
        let tags = packed(pairs.iter().map(|(name, value)| Tag::new(name, value)));
        Ok(Self { game, tags })
    }

    /// The numbers of the squares that were played, in order, without passes.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.game.moves().map(Square::index))
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> Position {
        Position(self.game.start())
    }

    /// The position after the last move.
    #[getter]
    fn end(&self) -> Position {
        Position(self.game.end())
    }

    /// A new dict of the tags, such as "Event", "Black" and "White". Of two of one name, the first.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tags = PyDict::new(py);
        for (name, value) in unpacked(&self.tags) {
            if !tags.contains(name)? {
                tags.set_item(name, value)?;
            }
        }
        Ok(tags)
    }

    /// (black, white) as it was recorded, or None. With no score it is (1, 0), (0, 1) or (0.5, 0.5).
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self.game.result() {
            Some(Outcome::Score(Score { black, white })) => (black, white).into_bound_py_any(py),
            Some(Outcome::Win(Color::Black)) => (1, 0).into_bound_py_any(py),
            Some(Outcome::Win(Color::White)) => (0, 1).into_bound_py_any(py),
            Some(Outcome::Draw) => (0.5, 0.5).into_bound_py_any(py),
            None => Ok(py.None().into_bound(py)),
        }
    }

    /// The game as "pgn", "ggf", or "lines", which is one line and has no tags.
    #[pyo3(signature = (format = "pgn"))]
    fn format(&self, format: &str) -> Result<String> {
        let mut text = Vec::new();
        write(&self.game, &self.tags, format_named(format)?, &mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    fn __repr__(&self) -> Result<String> {
        Ok(format!("<Game {}>", self.format("lines")?.trim_end()))
    }

    fn __hash__(&self) -> u64 {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        BuildHasherDefault::<DefaultHasher>::new().hash_one((self.game.end(), &self.tags))
    }

    /// The picture that a notebook shows: the last position.
    fn _repr_svg_(&self) -> Result<String> {
        self.end()._repr_svg_()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, Object<'py>)> {
        let arguments = (self.moves(py)?, self.start(), self.tags(py)?, self.result(py)?);
        Ok((py.get_type::<Self>(), arguments.into_bound_py_any(py)?))
    }
}

/// Reads one game in any form that `replay` takes, and keeps its moves and result, but no tags.
#[pyfunction]
pub fn parse_game(text: &Object) -> Result<Game> {
    Ok(Game { game: games::parse_game(&text_of(text)?)?, tags: String::new() })
}
