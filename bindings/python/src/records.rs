//! Files of games and of positions. `boardray._files` feeds them in pieces, and between two pieces
//! Python sees Ctrl-C.

use crate::annotations;
use crate::errors::{Result, refusal};
use crate::game_list::GameList;
use boardray_core::othello::Color;
use boardray_core::text;
use boardray_core::text::games::{self, Format, Reader, RecordError, Setup, WthorNames};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

/// A bad record's status, number, line, column and cause.
type Fault = (i32, u64, usize, usize, String);

fn fault(RecordError { number, error }: RecordError) -> Fault {
    (error.error as i32, number, error.line, error.column, error.message.to_string())
}

/// Whether a file that starts with these 16 or more bytes is no text.
#[pyfunction]
pub fn is_binary(head: &[u8]) -> bool {
    Format::is_binary(head)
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
    fn new(
        list: Py<GameList>,
        players: Py<PyBytes>,
        tournaments: Py<PyBytes>,
        format: Option<&str>,
    ) -> Result<Self> {
        let reader = match format.map(str::parse) {
            None => Reader::games(),
            Some(Ok(format)) => Reader::games().with_format(format),
            Some(Err(_)) => {
                let names = Format::ALL.map(Format::name).join(", ");
                return Err(
                    PyValueError::new_err(format!("the format must be one of {names}")).into()
                );
            }
        };
        Ok(Self { reader: Box::new(reader), list, names: [players, tournaments] })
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
                    Ok(record) => list.push(&record.value, |to| match record.pgn_head() {
                        Some(head) => {
                            annotations::append_pgn_head(to, head);
                            annotations::append(to, [], record.notes());
                        }
                        None => annotations::append(to, record.tags_with(names), record.notes()),
                    }),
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
