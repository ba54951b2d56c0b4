//! Files of games and of positions. `boardray._files` feeds them in pieces, and between two pieces
//! Python sees Ctrl-C.

use crate::errors::{Result, refusal};
use crate::game::{self, Game};
use crate::positions::{self, Columns};
use boardray_core::othello::Color;
use boardray_core::text;
use boardray_core::text::games::{self, Reader, RecordError, Setup, Tags, WthorNames};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

/// A bad record's status, number, line, column and cause.
type Fault = (i32, u64, usize, usize, String);

fn fault(RecordError { number, error }: RecordError) -> Fault {
    (error.error as i32, number, error.line, error.column, error.message.to_string())
}

/// Many games, with no Python object for each.
#[pyclass(module = "boardray._native")]
#[derive(Default)]
pub struct GameList {
    games: Vec<games::Game>,
    /// The tags of all games, packed or as PGN.
    tags: Vec<u8>,
    /// Where the tags of each game end, and whether they are PGN.
    tag_ends: Vec<(usize, bool)>,
}

impl GameList {
    fn push(&mut self, game: &games::Game, tags: &[u8], is_pgn: bool) {
        self.games.push(*game);
        self.tags.extend_from_slice(tags);
        self.tag_ends.push((self.tags.len(), is_pgn));
    }

    fn tags(&self, index: usize) -> String {
        let start = index.checked_sub(1).map_or(0, |before| self.tag_ends[before].0);
        match self.tag_ends[index] {
            (end, true) => game::packed(Tags::of_pgn_head(&self.tags[start..end])),
            (end, false) => String::from_utf8_lossy(&self.tags[start..end]).into_owned(),
        }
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
        let game = *self.games.get(index).ok_or_else(|| PyIndexError::new_err("no such game"))?;
        Ok(Game { game, tags: self.tags(index) })
    }

    fn append(&mut self, game: &Game) {
        self.push(&game.game, game.tags.as_bytes(), false);
    }

    fn format<'py>(&self, py: Python<'py>, format: &str) -> Result<Bound<'py, PyBytes>> {
        let (format, mut text) = (game::format_named(format)?, Vec::new());
        for (index, game) in self.games.iter().enumerate() {
            py.check_signals()?;
            let written = game::write(game, &self.tags(index), format, &mut text);
            written.map_err(|error| refusal(error, format!("see games[{index}]")))?;
        }
        Ok(PyBytes::new(py, &text))
    }

    fn positions<'py>(&self, py: Python<'py>) -> Result<Columns<'py>> {
        positions::of(py, &self.games)
    }
}

/// Reads one file of games into a list.
#[pyclass(module = "boardray._native")]
pub struct GameReader {
    reader: Box<Reader<games::Game>>,
    list: Py<GameList>,
    names: [Py<PyBytes>; 2],
}

fn names<'a>(py: Python, [players, tournaments]: &'a [Py<PyBytes>; 2]) -> Result<WthorNames<'a>> {
    let advice = "players must be a WTHOR.JOU file, and tournaments a WTHOR.TRN file";
    WthorNames::new(players.as_bytes(py), tournaments.as_bytes(py))
        .map_err(|it| refusal(it, advice))
}

#[pymethods]
impl GameReader {
    #[new]
    fn new(list: Py<GameList>, players: Py<PyBytes>, tournaments: Py<PyBytes>) -> Self {
        Self { reader: Box::new(Reader::games()), list, names: [players, tournaments] }
    }

    /// Takes the next piece, or no bytes at the end, and gives its bad records.
    fn feed(&mut self, py: Python, mut piece: &[u8]) -> Result<Vec<Fault>> {
        let (reader, names, is_last) =
            (&mut self.reader, names(py, &self.names)?, piece.is_empty());
        let (list, mut faults) =
            (&mut *self.list.try_borrow_mut(py).map_err(PyErr::from)?, Vec::new());
        py.detach(|| {
            while let Some(record) = reader.read(&mut piece, is_last) {
                match record {
                    Ok(record) => {
                        if let Some(head) = record.pgn_head() {
                            list.push(&record.value, head, true);
                        } else {
                            let tags = game::packed(record.tags_with(names));
                            list.push(&record.value, tags.as_bytes(), false);
                        }
                    }
                    Err(error) => faults.push(fault(error)),
                }
            }
        });
        Ok(faults)
    }
}

/// Reads one file of positions.
#[pyclass(module = "boardray._native")]
pub struct PositionReader {
    reader: Box<Reader<Setup>>,
    cells: Vec<u8>,
    colors: Vec<u8>,
}

#[pymethods]
impl PositionReader {
    #[new]
    fn new(is_chess: bool) -> Self {
        let game = if is_chess { text::Notation::Chess } else { text::Notation::Othello };
        Self { reader: Box::new(Reader::positions(game)), cells: Vec::new(), colors: Vec::new() }
    }

    /// As `GameReader.feed`.
    fn feed(&mut self, py: Python, mut piece: &[u8]) -> Vec<Fault> {
        let (is_last, mut faults) = (piece.is_empty(), Vec::new());
        py.detach(|| {
            while let Some(record) = self.reader.read(&mut piece, is_last) {
                match record {
                    Ok(record) => {
                        self.cells.extend(record.value.board);
                        self.colors.push(Color::turn_letter(record.value.color));
                    }
                    Err(error) => faults.push(fault(error)),
                }
            }
        });
        faults
    }

    /// The cells and the colors to move of all that was read.
    fn found(&self) -> (&[u8], &[u8]) {
        (&self.cells, &self.colors)
    }
}
