//! `othello.Position`.

use crate::board::{Letters::Othello, eight};
use crate::errors::{Raised, Result, made_by, refusal};
use crate::notation::{NO_COLOR, picture};
use crate::values::{self, Int, Letter, Mask, Object, lists, numbers, square_of};
use boardray_core::othello::{self, Color};
use boardray_core::text::{self, Notation};
use boardray_core::{Error, Square};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};

/// An 8x8 game in progress: its discs, and whose turn it is. It never changes, and can be a key.
///
/// Position() is the start. If color has no move on board, it passes; color may be None if the
/// game is over. A square is a number here, row * 8 + col.
#[pyclass(frozen, eq, hash, module = "boardray.othello")]
#[derive(PartialEq, Hash)]
pub struct Position(pub othello::Position);

impl Position {
    /// Asks `with` for the position with `color` to move. Only a finished game needs no color.
    fn settle(
        color: Option<Letter>,
        with: impl Fn(Color) -> Result<othello::Position>,
    ) -> Result<Self> {
        let color = color.map_or(Ok(None), |color| Color::from_turn_letter(color.0))?;
        let position = with(color.unwrap_or(Color::Black))?;
        match (color, position.turn()) {
            (None, Some(_)) => Err(refusal(Error::Color, NO_COLOR)),
            _ => Ok(Self(position)),
        }
    }
}

#[cold]
pub fn illegal(error: Error, square: Square) -> Raised {
    let detail = format!("the move is {square}, square {}", square.index());
    match error {
        // The usual message speaks of a transcript.
        Error::GameOver => {
            made_by("refusal", (error as i32, format!("the game is over; {detail}")))
        }
        _ => refusal(error, detail),
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (board = None, color = Some(Letter(b'B'))))]
    #[pyo3(text_signature = "(board=None, color='B')")]
    fn new(board: Option<&Object>, color: Option<Letter>) -> Result<Self> {
        let Some(board) = board else {
            return Self::settle(color, |to_move| {
                Ok(othello::Position::new(&othello::START, to_move)?)
            });
        };
        let cells = eight(board)?;
        Self::settle(color, |color| Othello.on(board, othello::Position::new(&cells, color)))
    }

    /// The position in which color has the discs of player, and is to move.
    #[staticmethod]
    #[pyo3(signature = (player, opponent, color = Some(Letter(b'B'))))]
    #[pyo3(text_signature = "(player, opponent, color='B')")]
    fn from_mover(player: Mask, opponent: Mask, color: Option<Letter>) -> Result<Self> {
        Self::settle(color, |color| Ok(othello::Position::from_mover(player.0, opponent.0, color)?))
    }

    /// The side to move, "B" or "W", which always has a move; None once the game is over.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyString>> {
        values::turn(py, self.0.turn())
    }

    /// The mask of the discs of the side to move; Black's once the game is over.
    #[getter]
    fn player(&self) -> u64 {
        self.0.player().0
    }

    /// The mask of the other side's discs.
    #[getter]
    fn opponent(&self) -> u64 {
        self.0.opponent().0
    }

    /// The mask of the legal moves.
    #[getter]
    fn legal(&self) -> u64 {
        self.0.legal_moves().0
    }

    /// The numbers of the squares on which the side to move may play, in order.
    fn legal_moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        numbers(py, self.0.legal_moves())
    }

    /// The position after a move, and after the pass that it may force.
    ///
    /// The square is a number, a name such as "d3", or (row, col). An illegal move raises `Error`.
    fn play(&self, square: &Object) -> Result<Self> {
        let square = square_of(Notation::Othello, square)?;
        self.0.play(square).map(Self).map_err(|error| illegal(error, square))
    }

    /// (black, white): the disc counts, and once the game is over the official score.
    fn score(&self) -> (u32, u32) {
        let score = self.0.score();
        (score.black, score.white)
    }

    /// The cells, as a new list of lists.
    fn board<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        lists(py, &self.0.board(), 8)
    }

    /// The one of its eight images that stands for them all.
    ///
    /// `othello.canonical(p.player, p.opponent)` also gives the symmetry that leads to it.
    fn canonical(&self) -> Self {
        Self(self.0.canonical().0)
    }

    /// The position turned or mirrored by a symmetry from 0 to 7, with the same side to move.
    fn transform(&self, symmetry: Int) -> Result<Self> {
        Ok(Self(self.0.transform(symmetry.symmetry()?)))
    }

    fn __str__(&self) -> Result<String> {
        let diagram = text::draw(Notation::Othello, &self.0.board(), self.0.legal_moves())?;
        let (black, white) = self.score();
        Ok(match self.0.turn() {
            Some(color) => format!("{diagram}{color:#} to move"),
            None => format!("{diagram}The game is over: {black}-{white}"),
        })
    }

    fn __repr__(&self) -> String {
        let cells: String = self.0.board().map(char::from).iter().collect();
        match self.0.turn() {
            Some(color) => format!("Position('{cells}', '{color}')"),
            None => format!("Position('{cells}', None)"),
        }
    }

    /// The picture that a notebook shows, with a dot on each legal move.
    pub fn _repr_svg_(&self) -> Result<String> {
        Ok(picture(Notation::Othello, &self.0.board(), self.0.legal_moves())?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, Option<char>)) {
        let cells = self.0.board().map(char::from).iter().collect();
        (py.get_type::<Self>(), (cells, self.0.turn().map(|color| color.letter().into())))
    }
}
