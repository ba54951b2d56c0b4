//! Othello on grids of up to 26 a side as text: the names of squares, diagrams and transcripts.
//! Squares are `a1` to `z26`, with the column's letter and then the row from 1 at the top.

use super::buffer::Writer;
use super::game::moves;
use super::game::player::{Discs, Player};
use super::game::tokens::Tokens;
use super::game::words::{Cell, Size};
use super::lex::Scan;
use super::output::diagram;
use super::{Notation, Text, TextError, parse};
use crate::board::{Bytes, BytesMut, Error, FREE, Grid, Result, Shape, require};
use crate::othello::{Color, grid};

/// The most rows, and the most columns, that have names.
pub const MAX_SIZE: usize = 26;

fn size(shape: Shape) -> Result<Size> {
    require(shape.rows().max(shape.cols()) <= MAX_SIZE, Error::Format)?;
    Ok(Size { rows: shape.rows() as u8, cols: shape.cols() as u8 })
}

fn name((row, col): (u8, u8)) -> Text<4> {
    let mut name = Text::of([b'a'.wrapping_add(col)]);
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
    size(grid.shape())?;
    grid::score(grid)?;
    diagram(&mut Writer(&mut sink), Notation::Othello, grid, is_marked);
    Ok(())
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
    let shape = Shape::new(size.rows.into(), size.cols.into(), size.cols.into())?;
    let mut board = Grid::new([FREE; MAX_SIZE * MAX_SIZE], shape)?;
    copy(grid, &mut board);
    grid::score(&board)?;
    let mut player = Player::new(Cells { board, before: None }, color);
    parse::read(text, |text| {
        moves::play(&mut Tokens { size, ..Tokens::new(text) }, &mut player, false)
    })?;
    copy(&player.discs.board, grid);
    Ok(player.turn())
}

fn copy(from: &Grid<impl Bytes>, to: &mut Grid<impl BytesMut>) {
    for row in 0..from.shape().rows() {
        to.row_mut(row).iter_mut().zip(from.row(row)).for_each(|(to, &cell)| *to = cell);
    }
}

type OwnGrid = Grid<[u8; MAX_SIZE * MAX_SIZE]>;

/// A copy of a grid that a game is played on.
struct Cells {
    board: OwnGrid,
    /// The board before the last move, and the side that made that.
    before: Option<(OwnGrid, Color)>,
}

fn is_legal(board: &OwnGrid, (row, col): Cell, color: Color) -> bool {
    grid::check_move(board, row.into(), col.into(), color) == Ok(true)
}

impl Discs for Cells {
    fn play(&mut self, (row, col): Cell, color: Color) -> bool {
        is_legal(&self.board, (row, col), color) && {
            self.before = Some((self.board, color));
            grid::play(&mut self.board, row.into(), col.into(), color).is_ok()
        }
    }

    fn is_free(&self, (row, col): Cell) -> bool {
        self.board.cell((row.into(), col.into())) == Some(FREE)
    }

    fn find_move(&self, color: Color, test: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        let Size { rows, cols } = size(self.board.shape()).ok()?;
        let mut cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        cells.find(|&cell| self.is_free(cell) && test(cell) && is_legal(&self.board, cell, color))
    }

    fn was_legal(&self, cell: Cell) -> bool {
        self.before.as_ref().is_some_and(|(board, color)| is_legal(board, cell, *color))
    }
}
