//! Othello on grids of up to 26 a side as text: the names of squares, diagrams and transcripts.
//! Squares are `a1` to `z26`, with the column's letter and then the row from 1 at the top.

use super::game::moves;
use super::game::player::{Discs, Player};
use super::game::tokens::Tokens;
use super::game::words::{Cell, Size};
use super::lex::Scan;
use super::output::diagram;
use super::{Text, TextError, parse};
use crate::board::{Bytes, BytesMut, Error, FREE, Grid, Result, Shape, require};
use crate::othello::{Color, grid};

/// The most rows, and the most columns, that have names.
pub const MAX_SIZE: usize = 26;

fn size(shape: Shape) -> Result<Size> {
    require(shape.rows().max(shape.cols()) <= MAX_SIZE, Error::Format)?;
    Ok(Size { rows: shape.rows() as u8, cols: shape.cols() as u8 })
}

fn name((row, col): (u8, u8)) -> Text<4> {
    let mut name = Text::EMPTY;
    name.push([b'a'.wrapping_add(col)]);
    name.push_number::<10>(usize::from(row) + 1, 1);
    name
}

/// The name of a square.
///
/// ```
/// # use boardray_core::{Shape, text::grid};
/// assert_eq!(&*grid::format_square(Shape::new(10, 10, 10)?, 9, 9)?, "j10");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Format`] for a side above [`MAX_SIZE`], and [`Error::OffBoard`] for a bad square.
pub fn format_square(shape: Shape, row: i32, col: i32) -> Result<Text<4>> {
    let Size { rows, cols } = size(shape)?;
    require((0..rows.into()).contains(&row) && (0..cols.into()).contains(&col), Error::OffBoard)?;
    Ok(name((row as u8, col as u8)))
}

/// The row and column of a square's name, in either case and with any white space round it.
///
/// ```
/// # use boardray_core::{Shape, text::grid};
/// assert_eq!(grid::parse_square(Shape::new(10, 10, 10)?, b"C10"), Ok((9, 2)));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// The place and cause, if the text is no square of the grid or a side is above [`MAX_SIZE`].
pub fn parse_square(shape: Shape, text: &[u8]) -> Result<(i32, i32), TextError> {
    let size = named_size(shape)?;
    parse::read(text, |text| parse::square(size, text))
}

fn named_size(shape: Shape) -> Result<Size, TextError> {
    let cause = "only the squares of a grid of up to 26 rows and columns have names";
    size(shape).map_err(|error| Scan::EMPTY.fault(error, cause).report(&[]))
}

/// Gives `sink` a labelled diagram in pieces. A cell is in brackets if `is_marked` holds for its
/// number, `row * cols + col`.
///
/// ```
/// # use boardray_core::{Grid, Shape, text::grid};
/// let mut text = Vec::<u8>::new();
/// grid::draw(&Grid::new(b".WB", Shape::new(1, 3, 3)?)?, |cell| cell == 0, |piece| text.extend(piece))?;
/// assert_eq!(text, b"   a  b  c\n1 [.] W  B\n");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Format`] for a side above [`MAX_SIZE`], and [`Error::Cell`] if a cell is not `.`, `B`
/// or `W`. Nothing is written then.
pub fn draw(
    grid: &Grid<impl Bytes>,
    is_marked: impl Fn(usize) -> bool,
    mut sink: impl FnMut(&[u8]),
) -> Result<()> {
    let (mut room, shape) = ([0; MAX_SIZE * MAX_SIZE], grid.shape());
    let cells = copy(grid, &mut room)?;
    require(cells.iter().all(|cell| b".BW".contains(cell)), Error::Cell)?;
    diagram(cells, shape.cols(), &|row| row + 1, &is_marked, &mut sink);
    Ok(())
}

/// The cells, with no gaps between the rows.
fn copy<'a>(
    grid: &Grid<impl Bytes>,
    room: &'a mut [u8; MAX_SIZE * MAX_SIZE],
) -> Result<&'a mut [u8]> {
    let shape = grid.shape();
    size(shape)?;
    let cells = room.get_mut(..shape.rows() * shape.cols()).unwrap_or_default();
    let rows = (0..shape.rows()).flat_map(|row| grid.row(row));
    cells.iter_mut().zip(rows).for_each(|(to, &cell)| *to = cell);
    Ok(cells)
}

/// Gives `sink` the transcript of moves, each `row * cols + col`, that [`replay`] reads. Passes are
/// left out, and the moves are not played.
///
/// ```
/// # use boardray_core::{Shape, text::grid};
/// let mut text = Vec::<u8>::new();
/// grid::format_moves(Shape::new(10, 10, 10)?, [34, 99], |piece| text.extend(piece))?;
/// assert_eq!(text, b"e4j10");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// Those of [`format_square`]. Nothing is written then.
pub fn format_moves(
    shape: Shape,
    moves: impl IntoIterator<Item = u16, IntoIter: Clone>,
    mut sink: impl FnMut(&[u8]),
) -> Result<()> {
    let (size, moves) = (size(shape)?, moves.into_iter());
    let (rows, cols) = (u16::from(size.rows), u16::from(size.cols).max(1));
    require(moves.clone().all(|cell| cell < rows * cols), Error::OffBoard)?;
    moves.for_each(|cell| sink(name(((cell / cols) as u8, (cell % cols) as u8)).as_bytes()));
    Ok(())
}

/// Plays a list of moves on `grid` with `color` to move, and returns whose turn it is afterwards.
/// It is read as on 8x8, but has no tags.
///
/// ```
/// # use boardray_core::{Grid, Shape, othello::{self, Color}, text::grid};
/// let mut board = Grid::new([0; 100], Shape::new(10, 10, 10)?)?;
/// othello::grid::start(&mut board)?;
/// assert_eq!(grid::replay(b"1. e4 d4", &mut board, Color::Black), Ok(Some(Color::Black)));
///
/// let error = grid::replay(b"j10", &mut board, Color::Black).unwrap_err();
/// assert_eq!(&*error.message, "move 1, j10 by Black, flips nothing");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// The place and cause, if the text is not one list of legal moves, a cell is bad, or a side is
/// above [`MAX_SIZE`]. The grid is then unchanged.
pub fn replay(
    text: &[u8],
    grid: &mut Grid<impl BytesMut>,
    color: Color,
) -> Result<Option<Color>, TextError> {
    let size = named_size(grid.shape())?;
    let (mut room, rows, cols) = ([0; MAX_SIZE * MAX_SIZE], size.rows.into(), size.cols.into());
    let board = Grid::new(copy(grid, &mut room)?, Shape::new(rows, cols, cols)?)?;
    grid::score(&board)?;
    let mut player = Player::new(Cells { board, last: None }, color);
    parse::read(text, |text| moves::play(&mut Tokens::new(text, size), &mut player, false))?;
    for row in 0..rows {
        let played = player.discs.board.row(row);
        grid.row_mut(row).iter_mut().zip(played).for_each(|(to, &cell)| *to = cell);
    }
    Ok(player.turn())
}

/// A copy of a grid that a game is played on.
struct Cells<'a> {
    board: Grid<&'a mut [u8]>,
    /// The last move, its side, and what it flipped.
    last: Option<((i32, i32), Color, grid::Flips)>,
}

impl Discs for Cells<'_> {
    fn play(&mut self, (row, col): Cell, color: Color) -> bool {
        let (row, col) = (row.into(), col.into());
        let Ok(flips) = grid::flips(&self.board, row, col, color) else { return false };
        let is_legal = grid::play(&mut self.board, row, col, color).is_ok();
        self.last = is_legal.then_some(((row, col), color, flips)).or(self.last);
        is_legal
    }

    fn is_free(&self, (row, col): Cell) -> bool {
        self.board.cell((row.into(), col.into())) == Some(FREE)
    }

    fn find_move(&self, color: Color, test: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        let (mut room, shape) = ([false; MAX_SIZE * MAX_SIZE], self.board.shape());
        let legal = room.get_mut(..shape.rows() * shape.cols())?;
        grid::legal_moves(&self.board, color, legal).ok()?;
        let cells = (0..shape.rows() as u8)
            .flat_map(|row| (0..shape.cols() as u8).map(move |col| (row, col)));
        cells.zip(legal).find(|(cell, is_legal)| **is_legal && test(*cell)).map(|found| found.0)
    }

    fn was_legal(&self, cell: Cell) -> bool {
        let mut room = [0; MAX_SIZE * MAX_SIZE];
        let mut undone = || {
            let ((row, col), color, flips) = self.last?;
            let mut before =
                Grid::new(copy(&self.board, &mut room).ok()?, self.board.shape()).ok()?;
            grid::undo(&mut before, row, col, flips).ok()?;
            grid::check_move(&before, cell.0.into(), cell.1.into(), color).ok()
        };
        undone() == Some(true)
    }
}
