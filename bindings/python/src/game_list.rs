//! The games of an `othello.Games`, with no Python object for each.

use crate::arrays::{In, Out, done, zeros};
use crate::errors::{Result, refusal};
use crate::game::{self, Game};
use crate::positions::{self, Columns};
use crate::whole_games::bad_move;
use crate::{annotations, pickles};
use boardray_core::othello::{MAX_MOVES, Position};
use boardray_core::text::games;
use boardray_core::{Error, NO_SQUARE, Square};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use std::iter::zip;

#[pyclass(module = "boardray._native")]
#[derive(Default)]
pub struct GameList {
    games: Vec<games::Game>,
    /// Those of all games, one after another.
    annotations: Vec<u8>,
    /// Where each game's annotations end.
    ends: Vec<usize>,
}

impl GameList {
    /// Adds a game, with the annotations that `annotate` appends.
    pub fn push(&mut self, game: &games::Game, annotate: impl FnOnce(&mut Vec<u8>)) {
        self.games.push(*game);
        annotate(&mut self.annotations);
        self.ends.push(self.annotations.len());
    }

    fn entry(&self, index: usize) -> PyResult<(&games::Game, &[u8])> {
        let game = self.games.get(index).ok_or_else(|| PyIndexError::new_err("no such game"))?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        Ok((game, &self.annotations[start..self.ends[index]]))
    }
}

#[pymethods]
impl GameList {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn __len__(&self) -> usize {
        self.games.len()
    }

    fn get(&self, index: usize) -> PyResult<Game> {
        let (&game, annotations) = self.entry(index)?;
        Ok(Game { game, annotations: annotations::decoded(annotations) })
    }

    fn append(&mut self, game: &Game) {
        self.push(&game.game, |to| to.extend(&game.annotations));
    }

    fn select(&self, indexes: &Bound<PyAny>) -> Result<Self> {
        let mut list = Self::default();
        list.games.try_reserve_exact(indexes.len()?)?;
        for index in indexes.try_iter()? {
            let (game, annotations) = self.entry(index?.extract()?)?;
            list.push(game, |to| to.extend(annotations));
        }
        Ok(list)
    }

    /// The text of the games, and how much of them it has no place for. An error counts the games
    /// from `first`.
    fn format<'py>(
        &self,
        py: Python<'py>,
        format: &str,
        first: usize,
    ) -> Result<(Bound<'py, PyBytes>, usize)> {
        let (format, mut text, mut lost) = (game::written_format(format)?, Vec::new(), 0);
        for index in 0..self.games.len() {
            let (game, annotations) = self.entry(index)?;
            let place = |error| refusal(error, format!("see games[{}]", first + index));
            lost += game::write(game, annotations, format, &mut text).map_err(place)?;
        }
        Ok((PyBytes::new(py, &text), lost))
    }

    fn positions<'py>(&self, py: Python<'py>) -> Result<Columns<'py>> {
        positions::of(py, &self.games)
    }

    fn to_moves<'py>(&self, py: Python<'py>) -> Result<Out<'py, u8>> {
        if let Some(index) = self.games.iter().position(|game| game.start() != Position::START) {
            let why = "has a start of its own, which an array of moves cannot hold";
            return Err(PyValueError::new_err(format!("games[{index}] {why}")).into());
        }
        let mut moves = zeros(py, &[self.games.len(), MAX_MOVES])?;
        for (row, game) in zip(moves.as_slice_mut()?.chunks_mut(MAX_MOVES), &self.games) {
            row.fill(NO_SQUARE);
            zip(row, game.moves()).for_each(|(to, square)| *to = square.index() as u8);
        }
        Ok(done(moves))
    }

    #[staticmethod]
    fn from_moves(moves: In<u8>) -> Result<Self> {
        let (py, rows) = (moves.py(), moves.as_slice()?.as_chunks::<MAX_MOVES>().0);
        let mut list = Self::default();
        list.games.try_reserve_exact(rows.len())?;
        for (index, row) in rows.iter().enumerate() {
            py.check_signals()?;
            let mut game = games::Game::new(Position::START);
            for (ply, &square) in row.iter().enumerate().filter(|it| *it.1 != NO_SQUARE) {
                let played = match ply == game.moves().len() {
                    true => Square::from_number(square.into()).and_then(|it| game.play(it)),
                    false => Err(Error::GameOver),
                };
                played.map_err(|error| bad_move(py, error, index, ply, row))?;
            }
            list.push(&game, |_| ());
        }
        Ok(list)
    }

    fn to_pickle<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let mut bytes = Vec::new();
        for index in 0..self.games.len() {
            let (game, annotations) = self.entry(index)?;
            pickles::write(&mut bytes, game, annotations);
        }
        Ok(PyBytes::new(py, &bytes))
    }

    #[staticmethod]
    fn from_pickle(py: Python, mut bytes: &[u8]) -> Result<Self> {
        let mut list = Self::default();
        while !bytes.is_empty() {
            py.check_signals()?;
            let (game, annotations) = pickles::read(&mut bytes)?;
            list.push(&game, |to| to.extend(annotations));
        }
        Ok(list)
    }
}
