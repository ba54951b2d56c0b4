//! `othello.Game`.

use crate::errors::{Result, refusal, wrong_type};
use crate::position::{Position, illegal};
use crate::values::{Int, Object, square_of, string_of, text_of};
use crate::{annotations, pickles, solve};
use boardray_core::othello::solve::Review;
use boardray_core::othello::{self, Color, Score};
use boardray_core::text::games::{self, Format, Note, NoteKind, Outcome, Tag};
use boardray_core::{Error, Square, Symmetry, text};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyMapping, PyString};
use std::hash::{DefaultHasher, Hash, Hasher};

/// An 8x8 game: its start, its moves, its tags and the result that was recorded. It never changes.
///
/// Each move is a number, a name or (row, col), and must be legal; passes are left out. The game
/// may stop before its end. start is a `Position`, and tags maps strings to strings.
/// A game that was read also keeps its comments and notes, to write them again.
#[pyclass(frozen, eq, module = "boardray.othello")]
pub struct Game {
    pub game: games::Game,
    pub annotations: Vec<u8>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.tag_pairs().eq(other.tag_pairs())
    }
}

impl Game {
    fn tag_pairs(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        annotations::pairs(&self.annotations)
    }

    /// Another game with this one's tags, but for those of a result that it does not have.
    fn with<'a>(&'a self, game: games::Game, notes: impl IntoIterator<Item = Note<'a>>) -> Self {
        let mut annotations = Vec::new();
        let has_same_moves = game.moves().len() == self.game.moves().len();
        let holds = |tag: &Tag| has_same_moves || (tag.name != "RE" && tag.name != "ResultText");
        annotations::append(
            &mut annotations,
            annotations::tags(&self.annotations).filter(holds),
            notes,
        );
        Self { game, annotations }
    }

    fn notes(&self) -> impl Iterator<Item = Note<'_>> {
        annotations::notes(&self.annotations)
    }

    /// A variation is text, which is false on a turned board. It goes after every move, where a
    /// writer leaves it out and counts it.
    fn turned(&self, symmetry: Symmetry) -> Self {
        let is_false = |note: &Note| note.kind == NoteKind::Variation && symmetry.number() != 0;
        let last = self.notes().filter(is_false).map(|note| Note { played: usize::MAX, ..note });
        self.with(
            self.game.transform(symmetry),
            self.notes().filter(|it| !is_false(it)).chain(last),
        )
    }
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

pub fn written_format(name: &str) -> Result<Format> {
    let format =
        name.parse().ok().filter(|it| matches!(it, Format::Lines | Format::Pgn | Format::Ggf));
    format.ok_or_else(|| PyValueError::new_err("the format must be 'lines', 'pgn' or 'ggf'").into())
}

/// Appends a game's text, and counts the notes that the format has no place for.
pub fn write(
    game: &games::Game,
    annotations: &[u8],
    format: Format,
    to: &mut Vec<u8>,
) -> Result<usize, Error> {
    let (tags, notes) = (annotations::tags(annotations), annotations::notes(annotations));
    Ok(games::write_annotated(game, tags, notes, format, |piece| to.extend(piece))?.notes)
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
        let pairs: Vec<(Bound<PyString>, Bound<PyString>)> =
            tags.map_or(Ok(Vec::new()), |it| it.items()?.extract())?;
        let mut annotations = Vec::new();
        for (name, value) in pairs {
            let (name, value) = (text_of(&name)?, text_of(&value)?);
            annotations::append(&mut annotations, [Tag::from_bytes(&name, &value)], []);
        }
        Ok(Self { game, annotations })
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
        for (name, value) in self.tag_pairs() {
            let name = string_of(py, name)?;
            if !tags.contains(&name)? {
                tags.set_item(name, string_of(py, value)?)?;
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

    /// The game with one more move, and without the recorded result, which was that of other moves.
    fn play(&self, square: &Object) -> Result<Self> {
        let (mut game, square) = (self.game, square_of(text::Notation::Othello, square)?);
        game.play(square).map_err(|error| illegal(error, square))?;
        Ok(self.with(game, self.notes()))
    }

    /// The game without its last move and the notes on it, and without the recorded result.
    fn undo(&self) -> PyResult<Self> {
        let mut game = self.game;
        game.undo().ok_or_else(|| PyValueError::new_err("the game has no move to take back"))?;
        Ok(self.with(game, self.notes().filter(|note| note.played != self.game.moves().len())))
    }

    /// The same game on a board turned or mirrored by a symmetry from 0 to 7.
    fn transform(&self, symmetry: Int) -> Result<Self> {
        Ok(self.turned(symmetry.symmetry()?))
    }

    /// The one of its eight images that stands for them all. From the usual start it opens with f5.
    fn normalize(&self) -> Self {
        self.turned(self.game.normalize().1)
    }

    /// Each move that was played with at most empties free squares, judged by perfect play.
    ///
    /// max_empties is as in `Position.solve`.
    #[pyo3(signature = (empties = Int(20), *, max_empties = None))]
    #[pyo3(text_signature = "($self, empties=20, *, max_empties=None)")]
    fn review<'py>(
        &self,
        py: Python<'py>,
        empties: Int,
        max_empties: Option<Int>,
    ) -> Result<Vec<Object<'py>>> {
        let empties = u32::try_from(empties.0)
            .or(Err(PyValueError::new_err("empties must not be negative")))?;
        let mut positions = self.game.positions().map(|(position, _)| position);
        let Some(first) = positions.find(|&it| solve::free(it) <= empties) else {
            return Ok(Vec::new());
        };
        let (start, moves) = (self.game.start(), self.game.moves());
        let review =
            solve::ask(py, first, max_empties, |it, _, _| it.review(start, moves, empties))?;
        let class = py.import("boardray._values")?.getattr("ReviewedMove")?;
        let judged = review.iter().flat_map(Review::moves).map(|it| {
            let (color, square) = (char::from(it.color.letter()), it.square.index());
            Ok(class.call1((it.ply, color, square, it.score, it.best.index(), it.best_score))?)
        });
        judged.collect()
    }

    /// The game as "pgn", "ggf", or "lines", which is one line and has no tags.
    #[pyo3(signature = (format = "pgn"))]
    fn format<'py>(&self, py: Python<'py>, format: &str) -> Result<Bound<'py, PyString>> {
        let mut text = Vec::new();
        write(&self.game, &self.annotations, written_format(format)?, &mut text)?;
        Ok(string_of(py, &text)?)
    }

    fn __repr__(&self) -> Result<String> {
        let mut text = Vec::new();
        write(&self.game, &[], Format::Lines, &mut text)?;
        Ok(format!("<Game {}>", String::from_utf8_lossy(&text).trim_end()))
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.game.end().hash(&mut hasher);
        self.tag_pairs().for_each(|tag| tag.hash(&mut hasher));
        hasher.finish()
    }

    /// The picture that a notebook shows: the last position.
    fn _repr_svg_(&self) -> Result<String> {
        self.end()._repr_svg_()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Vec<u8>,))> {
        let mut bytes = Vec::new();
        pickles::write(&mut bytes, &self.game, &self.annotations);
        Ok((py.import("boardray._native")?.getattr("game_from_pickle")?, (bytes,)))
    }
}

/// Pickles name this function, so it keeps its name.
#[pyfunction]
pub fn game_from_pickle(mut bytes: &[u8]) -> Result<Game> {
    let (game, annotations) = pickles::read(&mut bytes)?;
    Ok(Game { game, annotations: annotations.into() })
}

/// Reads one game, with its tags and its result, in any form that `replay` takes.
#[pyfunction]
pub fn parse_game(text: &Object) -> Result<Game> {
    let (text, mut annotations) = (text_of(text)?, Vec::new());
    let record = games::parse_record(&text)?;
    annotations::append(&mut annotations, record.tags(), record.notes());
    Ok(Game { game: record.value, annotations })
}
