//! Boards, squares and transcripts, to and from text and pictures.

use crate::board::{Cells, Letters, eight};
use crate::errors::{Raised, Result, refusal};
use crate::marks::Marks;
use crate::othello::shape_of;
use crate::position::{Position, mover};
use crate::squares::{At, cell_of};
use crate::values::{Given, Int, Letter, Object, Place, lists, text_of, turn};
use boardray_core::othello::{Color, START};
use boardray_core::text::{self, Notation, svg};
use boardray_core::{Bitboard, Board, Error, Square};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

pub const NO_COLOR: &str = "the board names no side to move, so a color must be given";

type BoardAndTurn<'py> = (Bound<'py, PyList>, Option<Bound<'py, PyString>>);

fn letters(game: Notation) -> Letters {
    if game == Notation::Chess { Letters::Chess } else { Letters::Othello }
}

fn diagram(game: Notation, cells: &Board, board: &Object, marks: Marks) -> Result<String> {
    Ok(letters(game).on(board, text::draw(game, cells, marks.mask(game)?))?.to_string())
}

pub fn picture(game: Notation, cells: &Board, marks: Bitboard) -> Result<String, Error> {
    let mut picture = String::new();
    svg::draw(game, cells, marks, |piece| picture.push_str(piece))?;
    Ok(picture)
}

fn shown<'py>(game: Notation, board: &Object<'py>, marks: Option<&Object>) -> Result<Object<'py>> {
    let picture = picture(game, &eight(board)?, Marks::read(marks)?.mask(game)?);
    let picture = letters(game).on(board, picture)?;
    Ok(board.py().import("boardray._values")?.call_method1("Svg", (picture,))?)
}

fn named(game: Notation, name: &Object) -> Result<Place> {
    let square = text::parse_square(game, &text_of(name)?)?;
    Ok((square.row(), square.col()))
}

pub mod othello {
    use super::*;

    /// Reads a nested list, a list of row strings, a diagram, or 64 cells on one line.
    ///
    /// Returns the board and the side to move, which is None unless the text names one.
    #[pyfunction]
    pub fn parse<'py>(text: &Object<'py>) -> Result<BoardAndTurn<'py>> {
        let (cells, color) = text::parse_othello(&text_of(text)?)?;
        Ok((lists(text.py(), &cells, 8)?, turn(text.py(), color)))
    }

    /// As `parse`, for the one-line form alone, with nothing round it but white space.
    #[pyfunction]
    pub fn parse_line<'py>(text: &Object<'py>) -> Result<BoardAndTurn<'py>> {
        let (cells, color) = text::parse_line(&text_of(text)?)?;
        Ok((lists(text.py(), &cells, 8)?, turn(text.py(), color)))
    }

    /// The (row, col) that a pasted LeetCode input asks about, or None if it has no move.
    ///
    /// `parse` reads the board and the color of the same text.
    #[pyfunction]
    pub fn parse_move(text: &Object) -> Result<Option<Place>> {
        let square = text::parse_othello_move(&text_of(text)?)?;
        Ok(square.map(|square| (square.row(), square.col())))
    }

    /// Plays a transcript such as "f5 d6 c3" from the start, or from a copy of board.
    ///
    /// The board may have up to 26 cells a side.
    /// Returns the board that results and the side to move, which is None if the game is over.
    /// color defaults to a `Position`'s own turn, and else to Black. None, as from `parse` of a text
    /// that names no side, raises `Error`.
    #[pyfunction]
    #[pyo3(signature = (text, board = None, color = Given(None)))]
    #[pyo3(text_signature = "(text, board=None, color='B')")]
    pub fn replay<'py>(
        text: &Object<'py>,
        board: Option<&Object>,
        color: Given,
    ) -> Result<BoardAndTurn<'py>> {
        let color = mover(board, color)?.ok_or_else(|| refusal(Error::Color, NO_COLOR))?;
        let (py, cells) = (text.py(), board.map_or(Ok(Cells::Eight(START)), Cells::read)?);
        let (after, next) = match cells {
            Cells::Eight(mut cells) => {
                board.map_or(Ok(()), |board| Letters::Othello.check(&cells, board))?;
                let next = text::replay(&text_of(text)?, &mut cells, color)?;
                (lists(py, &cells, 8)?, next)
            }
            Cells::Other(mut grid) => {
                let next = text::grid::replay(&text_of(text)?, &mut grid, color)?;
                let rows = (0..grid.shape().rows()).flat_map(|row| grid.row(row)).copied();
                (lists(py, &rows.collect::<Vec<_>>(), grid.shape().cols())?, next)
            }
        };
        Ok((after, turn(py, next)))
    }

    /// The transcript that `replay` reads, of moves that are each (row, col), a number or a name.
    ///
    /// The moves are not played. To save an 8x8 game with its tags, see `Game`.
    #[pyfunction]
    #[pyo3(signature = (moves, rows = Int(8), cols = None))]
    #[pyo3(text_signature = "(moves, rows=8, cols=None)")]
    pub fn format_moves(moves: &Object, rows: Int, cols: Option<Int>) -> Result<String> {
        let (shape, mut text) = (shape_of(rows, cols)?, Vec::new());
        let cells = moves.try_iter()?.map(|square| Ok(cell_of(shape, &square?)? as u16));
        let cells: Vec<_> = cells.collect::<Result<_>>()?;
        text::grid::format_moves(shape, cells, |piece| text.extend(piece)).map_err(unnamed)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// The one-line form: 64 cells of X, O and -, then color, or a `Position`'s turn, if any.
    #[pyfunction]
    #[pyo3(signature = (board, color = None))]
    pub fn format(board: &Object, color: Option<Letter>) -> Result<String> {
        let color = match (color, board.cast::<Position>()) {
            (Some(color), _) => Color::from_turn_letter(color.0)?,
            (None, position) => position.ok().and_then(|it| it.get().0.turn()),
        };
        let line = text::format_othello(&eight(board)?, color);
        Ok(Letters::Othello.on(board, line)?.to_string())
    }

    /// A labelled diagram of a board up to 26 a side, with the marked squares in brackets.
    ///
    /// marks is a mask, names such as "d3 c4", or squares: each a (row, col), a number or a name.
    #[pyfunction]
    #[pyo3(signature = (board, marks = None), text_signature = "(board, marks=())")]
    pub fn draw(board: &Object, marks: Option<&Object>) -> Result<String> {
        let grid = match Cells::read(board)? {
            Cells::Eight(cells) => {
                return diagram(Notation::Othello, &cells, board, Marks::read(marks)?);
            }
            Cells::Other(grid) => grid,
        };
        let (marked, mut text) = (Marks::read(marks)?.cells(grid.shape())?, Vec::new());
        let is_marked = |cell| marked.contains(&cell);
        text::grid::draw(&grid, is_marked, |piece| text.extend(piece)).map_err(unnamed)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// The text of an SVG picture of an 8x8 board, which a notebook shows. marks is as in `draw`.
    #[pyfunction]
    #[pyo3(signature = (board, marks = None), text_signature = "(board, marks=())")]
    pub fn draw_svg<'py>(board: &Object<'py>, marks: Option<&Object>) -> Result<Object<'py>> {
        shown(Notation::Othello, board, marks)
    }

    #[pyfunction]
    pub fn explain_svg(board: &Object, row: Int, col: Int, color: Letter) -> Result<String> {
        let (mut picture, square) = (String::new(), Square::new(row.0, col.0)?);
        svg::explain(&eight(board)?, square, color.color()?, |piece| picture.push_str(piece))?;
        Ok(picture)
    }

    /// The square with this name, in either case, on a board up to 26 a side: "a1" is (0, 0).
    #[pyfunction]
    #[pyo3(signature = (name, rows = Int(8), cols = None))]
    #[pyo3(text_signature = "(name, rows=8, cols=None)")]
    pub fn parse_square(name: &Object, rows: Int, cols: Option<Int>) -> Result<Place> {
        match shape_of(rows, cols)? {
            shape if (shape.rows(), shape.cols()) == (8, 8) => named(Notation::Othello, name),
            shape => Ok(text::grid::parse_square(shape, &text_of(name)?)?),
        }
    }

    /// The name of a square on a board up to 26 a side: (0, 0), or the number 0, is "a1".
    #[pyfunction]
    #[pyo3(signature = (row, col = Given(None), rows = Int(8), cols = None))]
    #[pyo3(text_signature = "(row, col=None, rows=8, cols=None)")]
    pub fn format_square(row: &Object, col: Given, rows: Int, cols: Option<Int>) -> Result<String> {
        let shape = shape_of(rows, cols)?;
        let (row, col) = At::new(row, &col)?.place(shape)?;
        let name = text::grid::format_square(shape, row, col);
        Ok(name.map_err(unnamed)?.to_string())
    }

    fn unnamed(error: Error) -> Raised {
        match error {
            Error::Format => refusal(error, "squares have names on boards up to 26 a side"),
            _ => error.into(),
        }
    }
}

pub mod chess {
    use super::*;

    /// Reads a nested list, a list of row strings, a diagram, FEN or EPD.
    #[pyfunction]
    pub fn parse<'py>(text: &Object<'py>) -> Result<Bound<'py, PyList>> {
        lists(text.py(), &text::parse_chess(&text_of(text)?)?, 8)
    }

    /// As `parse`, for a FEN alone, with nothing round it but white space.
    #[pyfunction]
    pub fn parse_fen<'py>(text: &Object<'py>) -> Result<Bound<'py, PyList>> {
        lists(text.py(), &text::parse_fen(&text_of(text)?)?, 8)
    }

    /// The placement of the pieces: the first field of a FEN.
    #[pyfunction]
    pub fn format(board: &Object) -> Result<String> {
        Ok(Letters::Chess.on(board, text::format_chess(&eight(board)?))?.to_string())
    }

    /// A labelled diagram, with the marked squares in brackets.
    ///
    /// marks is a mask, names such as "e2 e4", or squares: each a (row, col), a number or a name.
    #[pyfunction]
    #[pyo3(signature = (board, marks = None), text_signature = "(board, marks=())")]
    pub fn draw(board: &Object, marks: Option<&Object>) -> Result<String> {
        diagram(Notation::Chess, &eight(board)?, board, Marks::read(marks)?)
    }

    /// The text of an SVG picture, which a notebook shows. marks is as in `draw`.
    #[pyfunction]
    #[pyo3(signature = (board, marks = None), text_signature = "(board, marks=())")]
    pub fn draw_svg<'py>(board: &Object<'py>, marks: Option<&Object>) -> Result<Object<'py>> {
        shown(Notation::Chess, board, marks)
    }

    /// The square with this name, in either case: "a8" is (0, 0).
    #[pyfunction]
    pub fn parse_square(name: &Object) -> Result<Place> {
        named(Notation::Chess, name)
    }

    /// The name of a square: (0, 0), or the number 0, is "a8".
    #[pyfunction]
    #[pyo3(signature = (row, col = Given(None)), text_signature = "(row, col=None)")]
    pub fn format_square(row: &Object, col: Given) -> Result<String> {
        let square = At::new(row, &col)?.square(Notation::Chess)?;
        Ok(text::format_square(Notation::Chess, square).to_string())
    }
}
