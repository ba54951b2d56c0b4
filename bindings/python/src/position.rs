//! `othello.Position`.

use crate::board::{Letters::Othello, eight};
use crate::errors::{Raised, Result, refusal};
use crate::notation::{NO_COLOR, picture};
use crate::solve;
use crate::values::{self, Given, Int, Letter, Mask, Object, Seed, lists, numbers, square_of};
use boardray_core::othello::solve::Solution;
use boardray_core::othello::{self, Color, bits};
use boardray_core::text::{self, Notation};
use boardray_core::{Error, Square};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyType};

/// An 8x8 game in progress: its discs, and whose turn it is. It never changes, and can be a key.
///
/// Position() is the start. If color has no move on board, it passes; color may be None if the
/// game is over. It goes wherever a board does. A square is a number here, row * 8 + col.
#[pyclass(frozen, eq, hash, module = "boardray.othello")]
#[derive(PartialEq, Hash)]
pub struct Position(pub othello::Position);

impl Position {
    /// Asks `with` for the position with `color` to move. Only a finished game needs no color.
    fn settle(
        color: Option<Color>,
        with: impl Fn(Color) -> Result<othello::Position>,
    ) -> Result<Self> {
        let position = with(color.unwrap_or(Color::Black))?;
        match (color, position.turn()) {
            (None, Some(_)) => Err(refusal(Error::Color, NO_COLOR)),
            _ => Ok(Self(position)),
        }
    }

    pub fn cells(&self) -> String {
        self.0.board().map(char::from).iter().collect()
    }
}

/// The color of a call. If it is left out, it is a `Position`'s own, and otherwise Black.
pub fn mover(board: Option<&Object>, color: Given) -> Result<Option<Color>> {
    let Some(color) = color.0 else {
        let position = board.and_then(|board| board.cast::<Position>().ok());
        return Ok(position.and_then(|it| it.get().0.turn()).or(Some(Color::Black)));
    };
    let color = color.extract::<Option<Letter>>()?;
    Ok(color.map_or(Ok(None), |color| Color::from_turn_letter(color.0))?)
}

#[cold]
pub fn illegal(error: Error, square: Square) -> Raised {
    refusal(error, format!("the move is {square}, square {}", square.index()))
}

fn solution(py: Python<'_>, Solution { score, best, .. }: Solution) -> Result<Object<'_>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    Ok(CLASS.import(py, "boardray._values", "Solution")?.call1((score, best.map(Square::index)))?)
}

/// The playouts between two looks for Ctrl-C.
const PLAYOUTS: u64 = 1 << 16;

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (board = None, color = Given(None)))]
    #[pyo3(text_signature = "(board=None, color='B')")]
    fn new(board: Option<&Object>, color: Given) -> Result<Self> {
        let color = mover(board, color)?;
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
    #[pyo3(signature = (player, opponent, color = Given(None)))]
    #[pyo3(text_signature = "(player, opponent, color='B')")]
    fn from_mover(player: Mask, opponent: Mask, color: Given) -> Result<Self> {
        Self::settle(mover(None, color)?, |color| {
            Ok(othello::Position::from_mover(player.0, opponent.0, color)?)
        })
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

    /// The numbers of the discs that a move would flip, in order; none if it is not legal.
    fn flips<'py>(&self, square: &Object<'py>) -> Result<Bound<'py, PyList>> {
        let (py, square) = (square.py(), square_of(Notation::Othello, square)?);
        numbers(py, bits::flips(self.0.player(), self.0.opponent(), square))
    }

    /// Plays count games of uniformly random moves from here: the wins, draws and losses of the side
    /// to move, or of Black if the game is over. A seed gives the same on every CPU.
    #[pyo3(signature = (count, seed = None))]
    fn playouts<'py>(&self, count: &Object<'py>, seed: Option<Seed>) -> Result<Object<'py>> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let (py, count) = (count.py(), values::unsigned(count.as_borrowed(), "the count")?);
        let (Seed(mut seed), mut all) = (seed.map_or_else(|| Seed::fresh(py), Ok)?, (0, 0, 0));
        for done in (0..count).step_by(PLAYOUTS as usize) {
            py.check_signals()?;
            let part = py.detach(|| self.0.playouts(PLAYOUTS.min(count - done), &mut seed));
            all = (all.0 + part.wins, all.1 + part.draws, all.2 + part.losses);
        }
        Ok(CLASS.import(py, "boardray._values", "Playouts")?.call1(all)?)
    }

    /// The final margin of the side to move with perfect play, and a move that gets it.
    ///
    /// Other threads run meanwhile, and Ctrl-C stops it. A position with more free squares than
    /// max_empties raises `Error` at once. By default that is as many as take about a minute.
    #[pyo3(signature = (*, max_empties = None))]
    fn solve<'py>(&self, py: Python<'py>, max_empties: Option<Int>) -> Result<Object<'py>> {
        solution(py, solve::ask(py, self.0, max_empties, |it, own, other| it.solve(own, other))?)
    }

    /// As `solve` and several times as fast, with the score 1 for a win, 0 or -1.
    #[pyo3(signature = (*, max_empties = None))]
    fn solve_outcome<'py>(&self, py: Python<'py>, max_empties: Option<Int>) -> Result<Object<'py>> {
        let found =
            solve::ask(py, self.0, max_empties, |it, own, other| it.solve_outcome(own, other));
        solution(py, found?)
    }

    /// As `solve`, for every legal move: a dict from its square to its score.
    #[pyo3(signature = (*, max_empties = None))]
    fn solve_moves<'py>(
        &self,
        py: Python<'py>,
        max_empties: Option<Int>,
    ) -> Result<Bound<'py, PyDict>> {
        let found =
            solve::ask(py, self.0, max_empties, |it, own, other| it.solve_moves(own, other));
        Ok(found?.iter().map(|(square, score)| (square.index(), score)).into_py_dict(py)?)
    }

    /// As `solve`, for the moves of perfect play by both sides, to the end of the game.
    #[pyo3(signature = (*, max_empties = None))]
    fn best_line(&self, py: Python, max_empties: Option<Int>) -> Result<Vec<usize>> {
        let line = solve::ask(py, self.0, max_empties, |it, _, _| it.best_line(self.0))?;
        Ok(line.moves().iter().map(|square| square.index()).collect())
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
        let cells = self.cells();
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
        (py.get_type::<Self>(), (self.cells(), self.0.turn().map(|color| color.letter().into())))
    }
}
