//! Boards as the core takes them, and where a bad cell is.

use crate::errors::{Raised, Result, made_by, refusal};
use crate::position::Position;
use crate::rows::{Limit, Rows, as_array, is_flat, unwrapped};
use crate::values::{Constants, Object};
use boardray_core::internal::rook_captures_in_rows;
use boardray_core::othello::Color;
use boardray_core::{Board, Error, FREE, Grid, Shape, chess};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString, PyTuple};

/// The cells of an 8x8 board in one of the commonest forms, with nothing allocated. `None` leaves
/// the board, and any fault in it, to [`Rows::read`].
#[inline]
pub fn common(board: &Object) -> Option<Board> {
    if let Ok(rows) = board.cast_exact::<PyList>() {
        eight_rows(board.py(), rows.iter())
    } else if let Ok(rows) = board.cast_exact::<PyTuple>() {
        eight_rows(board.py(), rows.iter())
    } else if let Ok(cells) = board.cast_exact::<PyBytes>() {
        cells.as_bytes().try_into().ok()
    } else if let Ok(position) = board.cast_exact::<Position>() {
        Some(position.get().0.board())
    } else {
        ascii(board.cast_exact().ok()?)
    }
}

#[inline]
fn ascii<const N: usize>(text: &Bound<PyString>) -> Option<[u8; N]> {
    text.to_str().ok()?.as_bytes().try_into().ok().filter(|cells: &[u8; N]| cells.is_ascii())
}

#[inline]
fn eight_rows<'py>(py: Python, rows: impl ExactSizeIterator<Item = Object<'py>>) -> Option<Board> {
    if rows.len() != 8 {
        return None;
    }
    let (mut board, constants, mut done) = ([0; 64], Constants::get(py), 0);
    for (cells, row) in board.as_chunks_mut::<8>().0.iter_mut().zip(rows) {
        match row.cast_exact::<PyList>() {
            Ok(row) if row.len() == 8 => {
                for (col, cell) in cells.iter_mut().enumerate() {
                    *cell = constants.letter_of(&row.get_item(col).ok()?).ok()?;
                }
            }
            _ => *cells = ascii(row.cast_exact().ok()?)?,
        }
        done += 1;
    }
    (done == 8).then_some(board)
}

#[inline]
pub fn eight(board: &Object) -> Result<Board> {
    match common(board) {
        Some(cells) => Ok(cells),
        None => Ok(Rows::read(board, Limit::Eight)?.cells.try_into().or(Err(Error::Length))?),
    }
}

/// An Othello board of any size, all of whose cells are checked by the time that it has answered.
pub enum Cells {
    Eight(Board),
    Other(Grid<Vec<u8>>),
}

impl Cells {
    #[inline]
    pub fn read(board: &Object) -> Result<Self> {
        match common(board) {
            Some(cells) => Ok(Self::Eight(cells)),
            None => Self::of(Rows::read(board, Limit::Grid)?, board),
        }
    }

    pub fn of(rows: Rows, board: &Object) -> Result<Self> {
        if let Some(message) = rows.unevenness() {
            return Err(made_by("refusal", (Error::RowLength as i32, message)));
        }
        let Rows { cells, widths } = rows;
        let cols = widths.first().copied().unwrap_or(0);
        if let (8, Ok(cells)) = (cols, Board::try_from(&cells[..])) {
            return Ok(Self::Eight(cells));
        }
        let shape = Shape::new(widths.len(), cols, cols)?;
        Letters::Othello.check(&cells, board)?;
        Ok(Self::Other(Grid::new(cells, shape)?))
    }

    pub fn shape(&self) -> Result<Shape, Error> {
        match self {
            Self::Eight(_) => Shape::new(8, 8, 8),
            Self::Other(grid) => Ok(grid.shape()),
        }
    }
}

/// The cells that a question takes.
#[derive(Clone, Copy)]
pub enum Letters {
    Othello,
    Rook,
    Chess,
}

impl Letters {
    #[inline]
    fn has(self, cell: u8) -> bool {
        match self {
            Self::Othello => {
                (cell == FREE) | (cell == Color::Black.letter()) | (cell == Color::White.letter())
            }
            Self::Chess => cell == FREE || chess::PIECES.contains(&cell),
            Self::Rook => {
                let cells = [cell];
                rook_captures_in_rows(1, |row| cells.get(row..).unwrap_or(&[])) != Err(Error::Cell)
            }
        }
    }

    #[inline]
    pub fn check(self, cells: &[u8], board: &Object) -> Result<()> {
        // A loop that cannot stop early is the faster one.
        let all_good = cells.iter().fold(true, |good, &cell| good & self.has(cell));
        self.on(board, all_good.then_some(()).ok_or(Error::Cell))
    }

    /// The core's answer about `board`. If it refuses a cell, the exception says which.
    #[inline]
    pub fn on<T>(self, board: &Object, answer: Result<T, Error>) -> Result<T> {
        answer.map_err(|error| self.refuse(board, error))
    }

    #[cold]
    fn refuse(self, board: &Object, error: Error) -> Raised {
        match (error == Error::Cell).then(|| self.bad_cell(board)) {
            Some(Ok(Some(place))) => refusal(error, place),
            _ => error.into(),
        }
    }

    /// The place of the first bad cell, and what the caller put there.
    pub fn bad_cell(self, board: &Object) -> Result<Option<String>> {
        let first_in = |(row, cells): (_, &[u8])| {
            cells.iter().position(|&cell| !self.has(cell)).map(|col| (row, col, cells[col]))
        };
        let board = unwrapped(board)?;
        let found = Rows::read(&board, Limit::None)?.iter().enumerate().find_map(first_in);
        let Some((row, col, code)) = found else { return Ok(None) };
        let mut cell = match is_flat(&board)? {
            true => board.get_item(row * 8 + col)?,
            false => unwrapped(&board.get_item(row)?)?.get_item(col)?,
        };
        if as_array(&cell).is_none() && cell.hasattr("item")? {
            cell = cell.call_method0("item")?;
        }
        // `ascii` shows control characters and look-alikes by their numbers.
        let shown = board.py().import("builtins")?.call_method1("ascii", (&cell,))?.to_string();
        let as_letter = match shown == code.to_string() && code.is_ascii_graphic() {
            true => format!(", which is {:?}", char::from(code)),
            false => String::new(),
        };
        Ok(Some(format!("row {row}, column {col} holds {shown:.40}{as_letter}")))
    }
}
