//! One Othello board: its moves, a game on it, and its bitboards.

use crate::board::{Cells, Letters::Othello, eight};
use crate::change::write;
use crate::errors::Result;
use crate::signals;
use crate::squares::{At, cell_of};
use crate::values::{self, Given, Int, Letter, Mask, Object, Place, cell_at, lists, squares};
use boardray_core::othello::{self, Color, bits, grid};
use boardray_core::text::Notation;
use boardray_core::{Bitboard, Direction, Error, FREE, Grid, Shape, Square};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

type List<'py> = Bound<'py, PyList>;

fn square(at: At) -> Result<Square> {
    at.square(Notation::Othello)
}

fn place(square: Square) -> Place {
    (square.row(), square.col())
}

pub fn shape_of(rows: Int, cols: Option<Int>) -> Result<Shape, Error> {
    let cols = cols.unwrap_or(rows).0 as usize;
    Shape::new(rows.0 as usize, cols, cols)
}

/// A new game, in which Black moves first. The sides must be even; cols defaults to rows.
#[pyfunction]
#[pyo3(signature = (rows = Int(8), cols = None), text_signature = "(rows=8, cols=None)")]
pub fn start(py: Python<'_>, rows: Int, cols: Option<Int>) -> Result<List<'_>> {
    let shape = shape_of(rows, cols)?;
    let mut cells = vec![FREE; shape.span()];
    grid::start(&mut Grid::new(&mut cells, shape)?)?;
    lists(py, &cells, shape.cols())
}

/// Whether color may play at (row, col). An occupied cell is not legal, and not an error.
///
/// Here and wherever there is a row and a col, one square may stand for both: a number, a name or
/// a pair, as in check_move(board, 19, "B").
#[pyfunction]
#[pyo3(signature = (board, row, col = Given(None), color = Given(None)))]
#[pyo3(text_signature = "(board, row, col=None, color=None)")]
pub fn check_move<'a, 'py>(
    board: &Object<'py>,
    row: &'a Object<'py>,
    col: Given<'a, 'py>,
    color: Given<'a, 'py>,
) -> Result<bool> {
    let (at, color) = At::before(row, &col, &color, "color")?;
    check_move_on(&Cells::read(board)?, board, at, color.extract()?)
}

#[inline]
pub fn check_move_on(cells: &Cells, board: &Object, at: At, color: Letter) -> Result<bool> {
    match cells {
        Cells::Eight(cells) => {
            Othello.on(board, othello::check_move(cells, square(at)?, color.color()?))
        }
        Cells::Other(grid) => {
            let (row, col) = at.place(grid.shape())?;
            Ok(grid::check_move(grid, row, col, color.color()?)?)
        }
    }
}

/// Whether each cell is a legal move, row after row.
fn flags(cells: &Cells, board: &Object, color: Color) -> Result<Vec<bool>> {
    match cells {
        Cells::Eight(cells) => {
            let moves = Othello.on(board, othello::legal_moves(cells, color))?;
            Ok(Square::ALL.map(|square| moves.contains(square)).into())
        }
        Cells::Other(grid) => {
            let mut legal = vec![false; grid.shape().span()];
            grid::legal_moves(grid, color, &mut legal)?;
            Ok(legal)
        }
    }
}

/// Whether color may play on each of the squares. The board is read once.
#[pyfunction]
pub fn check_moves(board: &Object, squares: &Object, color: Letter) -> Result<Vec<bool>> {
    let cells = Cells::read(board)?;
    let (legal, shape) = (flags(&cells, board, color.color()?)?, cells.shape()?);
    squares.try_iter()?.map(|square| Ok(legal[cell_of(shape, &square?)?])).collect()
}

/// Every square on which color may play, in reading order.
#[pyfunction]
pub fn legal_moves<'py>(board: &Object<'py>, color: Letter) -> Result<List<'py>> {
    let (cells, color) = (Cells::read(board)?, color.color()?);
    if let Cells::Eight(cells) = &cells {
        return squares(board.py(), Othello.on(board, othello::legal_moves(cells, color))?);
    }
    let (moves, cols) = (PyList::empty(board.py()), cells.shape()?.cols());
    for (cell, _) in flags(&cells, board, color)?.iter().enumerate().filter(|(_, legal)| **legal) {
        moves.append((cell / cols, cell % cols))?;
    }
    Ok(moves)
}

/// The discs that a move would flip, in reading order; none if it is not legal.
#[pyfunction]
#[pyo3(signature = (board, row, col = Given(None), color = Given(None)))]
#[pyo3(text_signature = "(board, row, col=None, color=None)")]
pub fn flips<'a, 'py>(
    board: &Object<'py>,
    row: &'a Object<'py>,
    col: Given<'a, 'py>,
    color: Given<'a, 'py>,
) -> Result<List<'py>> {
    let (at, color) = At::before(row, &col, &color, "color")?;
    let color: Letter = color.extract()?;
    match Cells::read(board)? {
        Cells::Eight(cells) => {
            let flips = othello::flips(&cells, square(at)?, color.color()?);
            squares(board.py(), Othello.on(board, flips)?)
        }
        Cells::Other(grid) => Ok(PyList::new(
            board.py(),
            grid_flips(&grid, at.place(grid.shape())?, color.color()?)?,
        )?),
    }
}

/// Plays a move in place, and returns the flipped discs in reading order.
///
/// The board must be mutable. An illegal move raises `Error` and changes nothing.
#[pyfunction]
#[pyo3(signature = (board, row, col = Given(None), color = Given(None)))]
#[pyo3(text_signature = "(board, row, col=None, color=None)")]
pub fn play<'a, 'py>(
    board: &Object<'py>,
    row: &'a Object<'py>,
    col: Given<'a, 'py>,
    color: Given<'a, 'py>,
) -> Result<List<'py>> {
    let (at, color) = At::before(row, &col, &color, "color")?;
    let color: Letter = color.extract()?;
    match Cells::read(board)? {
        Cells::Eight(mut cells) => {
            let square = square(at)?;
            let flips = Othello.on(board, othello::play(&mut cells, square, color.color()?))?;
            write(board, (flips | square.bit()).map(|square| (place(square), color.0)))?;
            squares(board.py(), flips)
        }
        Cells::Other(mut grid) => {
            let at = at.place(grid.shape())?;
            let flips = grid_flips(&grid, at, color.color()?)?;
            grid::play(&mut grid, at.0, at.1, color.color()?)?;
            write(board, flips.iter().chain([&at]).map(|&at| (at, color.0)))?;
            Ok(PyList::new(board.py(), flips)?)
        }
    }
}

/// Takes back, in place, the move at (row, col) for which `play` returned flips.
///
/// Raises `Error` and changes nothing, unless playing the move again would lead to this board.
#[pyfunction]
#[pyo3(signature = (board, row, col = Given(None), flips = Given(None)))]
#[pyo3(text_signature = "(board, row, col=None, flips=None)")]
pub fn undo<'a, 'py>(
    board: &Object<'py>,
    row: &'a Object<'py>,
    col: Given<'a, 'py>,
    flips: Given<'a, 'py>,
) -> Result<()> {
    let (at, flips) = At::before(row, &col, &flips, "flips")?;
    let flips = flips.try_iter()?;
    match Cells::read(board)? {
        Cells::Eight(mut cells) => {
            let flips: Bitboard = flips.map(|it| square(At::One(&it?))).collect::<Result<_>>()?;
            let square = square(at)?;
            Othello.on(board, othello::undo(&mut cells, square, flips))?;
            write(board, (flips | square.bit()).map(|it| (place(it), cells[it.index()])))
        }
        Cells::Other(mut grid) => {
            let (shape, at) = (grid.shape(), at.place(grid.shape())?);
            let mut flips =
                flips.map(|it| At::One(&it?).place(shape)).collect::<Result<Vec<_>>>()?;
            flips.sort_unstable();
            flips.dedup();
            grid_undo(&mut grid, at, &flips)?;
            flips.push(at);
            write(board, flips.iter().filter_map(|&at| Some((at, grid.cell(at)?))))
        }
    }
}

/// The discs that lie so far in each direction from a move, in reading order.
fn listed(at: Place, flips: grid::Flips) -> Vec<Place> {
    let run =
        |(way, length): (Direction, u16)| (1..=length).map(move |n| way.advance(at, n.into()));
    let mut discs: Vec<_> = Direction::ALL.into_iter().zip(flips).flat_map(run).collect();
    discs.sort_unstable();
    discs
}

fn grid_flips(grid: &Grid<Vec<u8>>, at: Place, color: Color) -> Result<Vec<Place>, Error> {
    Ok(listed(at, grid::flips(grid, at.0, at.1, color)?))
}

/// The core takes flips as a count for each direction, which not every list of discs is.
fn grid_undo(grid: &mut Grid<Vec<u8>>, at: Place, discs: &[Place]) -> Result<(), Error> {
    cell_at(grid.shape(), at)?;
    let flips = Direction::ALL.map(|way| {
        (1..).take_while(|&steps| discs.binary_search(&way.advance(at, steps)).is_ok()).count()
            as u16
    });
    if listed(at, flips) == discs { grid::undo(grid, at.0, at.1, flips) } else { Err(Error::Undo) }
}

/// Who moves next: the opponent, last_mover again after a forced pass, or None at the end.
#[pyfunction]
pub fn next_turn<'py>(
    board: &Object<'py>,
    last_mover: Letter,
) -> Result<Option<Bound<'py, PyString>>> {
    let next = match Cells::read(board)? {
        Cells::Eight(cells) => othello::next_turn(&cells, last_mover.color()?),
        Cells::Other(grid) => grid::next_turn(&grid, last_mover.color()?),
    };
    Ok(values::turn(board.py(), Othello.on(board, next)?))
}

/// (black, white): the disc counts, and once the game is over the official score.
///
/// There the free cells go to the winner, and are split in a draw.
#[pyfunction]
pub fn score(board: &Object) -> Result<(u32, u32)> {
    let score = match Cells::read(board)? {
        Cells::Eight(cells) => othello::score(&cells),
        Cells::Other(grid) => grid::score(&grid),
    };
    Othello.on(board, score.map(|score| (score.black, score.white)))
}

/// The leaves of the game tree of an 8x8 board, depth plies deep.
///
/// A pass is one ply, and a game that ends early is one leaf. Other threads run meanwhile, and
/// Ctrl-C stops the count.
#[pyfunction]
pub fn perft(board: &Object, color: Letter, depth: Int) -> Result<u64> {
    let (cells, color) = (eight(board)?, color.color()?);
    let depth = u32::try_from(depth.0).or(Err(Error::Depth))?;
    let count = || othello::perft_in_parts(&cells, color, depth, signals::watcher());
    Ok(Othello.on(board, board.py().detach(count))??)
}

type Line = (Place, i32, i32, Place);

/// The cells, the square and the color's letter.
type Question<'py> = (Bound<'py, PyBytes>, Place, u8);

/// The question, the flips, and the step, verdict, length and end of each line.
#[pyfunction]
#[pyo3(signature = (board, row, col = Given(None), color = Given(None)))]
pub fn explain<'a, 'py>(
    board: &Object<'py>,
    row: &'a Object<'py>,
    col: Given<'a, 'py>,
    color: Given<'a, 'py>,
) -> Result<(Question<'py>, List<'py>, [Line; 8])> {
    let (at, color) = At::before(row, &col, &color, "color")?;
    let (py, cells, square) = (board.py(), eight(board)?, square(at)?);
    let color = color.extract::<Letter>()?.color()?;
    let why = Othello.on(board, othello::explain_move(&cells, square, color))?;
    let lines = why.lines.map(|othello::Line { direction, verdict, length, end }| {
        ((direction.row_step, direction.col_step), verdict as i32, length, end)
    });
    let question = (PyBytes::new(py, &cells), place(square), color.letter());
    Ok((question, squares(py, why.flips)?, lines))
}

#[pyfunction]
pub fn verdict_message(verdict: i32) -> Option<String> {
    othello::Verdict::from_number(verdict).map(|verdict| verdict.to_string())
}

/// The names of the directions, in the order of an explanation's lines.
#[pyfunction]
pub fn direction_names() -> [&'static str; 8] {
    Direction::ALL.map(Direction::name)
}

/// The masks of a board's black discs and white discs.
#[pyfunction]
pub fn to_bits(board: &Object) -> Result<(u64, u64)> {
    Othello.on(board, othello::to_bits(&eight(board)?).map(|(black, white)| (black.0, white.0)))
}

/// The board that has these discs.
#[pyfunction]
pub fn from_bits(py: Python<'_>, black: Mask, white: Mask) -> Result<List<'_>> {
    lists(py, &othello::from_bits(black.0, white.0)?, 8)
}

/// The mask of every square on which the player may play.
///
/// player is the mask of the side to move.
#[pyfunction]
pub fn bits_legal_moves(player: Mask, opponent: Mask) -> Result<u64> {
    require_apart(player, opponent)?;
    Ok(bits::legal_moves(player.0, opponent.0).0)
}

fn require_apart(player: Mask, opponent: Mask) -> Result<(), Error> {
    (player.0 & opponent.0).is_empty().then_some(()).ok_or(Error::Overlap)
}

/// The mask of the discs that a move on square, 0 to 63, would flip; 0 if it is not legal.
#[pyfunction]
pub fn bits_flips(player: Mask, opponent: Mask, square: Int) -> Result<u64> {
    require_apart(player, opponent)?;
    Ok(bits::flips(player.0, opponent.0, Square::from_number(square.0)?).0)
}
