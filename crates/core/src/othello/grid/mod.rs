//! Othello on a board of any size.
//!
//! ```
//! use boardray_core::othello::{Color, grid};
//! use boardray_core::{Grid, Shape};
//!
//! let mut board = Grid::new([0; 36], Shape::new(6, 6, 6)?)?;
//! grid::start(&mut board)?;
//! assert_eq!(grid::legal_moves(&board, Color::Black, &mut [false; 36])?, 4);
//! assert_eq!(grid::play(&mut board, 1, 2, Color::Black)?, 1);
//! assert_eq!(board.row(2), b"..BB..");
//! # Ok::<(), boardray_core::Error>(())
//! ```

mod long;
mod small;
mod sweep;
mod undo;
mod window;

pub use undo::{Flips, flips, undo};

use super::line::{self, Line};
use super::{Color, Score, Verdict};
use crate::board::{Bytes, BytesMut, Direction, Error, FREE, Grid, Result, Shape, require};
use core::iter::zip;
use core::ops::Range;
use small::Small;

/// Sets up a new game: four discs in the centre. Both sides of the grid must be even.
///
/// ```
/// # use boardray_core::{Shape, Grid, othello::{grid}};
/// let mut cells = [0; 8];
/// grid::start(&mut Grid::new(&mut cells, Shape::new(2, 4, 4)?)?)?;
/// assert_eq!(&cells, b".WB..BW.");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::OddSize`] if one is odd.
pub fn start(grid: &mut Grid<impl BytesMut>) -> Result<()> {
    start_by(grid.shape(), |run, letter| grid.fill(run, letter))
}

/// As [`start`], on cells that cannot be read: it asks for runs of them to be filled.
#[doc(hidden)]
pub fn start_by(shape: Shape, mut fill: impl FnMut(Range<usize>, u8)) -> Result<()> {
    let (rows, cols) = (shape.rows(), shape.cols());
    require(rows.is_multiple_of(2) && cols.is_multiple_of(2), Error::OddSize)?;
    (0..rows).filter_map(|row| shape.row_range(row)).for_each(|row| fill(row, FREE));
    let below = rows / 2 * shape.stride() + cols / 2;
    let above = below - shape.stride();
    for (cell, disc) in [(above - 1, b'W'), (above, b'B'), (below - 1, b'B'), (below, b'W')] {
        fill(cell..cell + 1, disc);
    }
    Ok(())
}

/// What a move flips, line by line. An 8x8 grid is checked whole, as a [`crate::Board`] is; any
/// other only on those lines, so that a move costs the side of the board and not its area.
#[inline(never)]
fn lengths(grid: &Grid<impl Bytes>, start: (i32, i32), color: Color) -> Result<Flips> {
    let lines = line::lines(|at| grid.cell(at), start, color)?;
    if (grid.shape().rows(), grid.shape().cols()) == (8, 8) {
        Small::read(grid, color)?;
    }
    Ok(lines.map(flipped))
}

fn flipped(line: Line) -> u16 {
    if line.verdict == Verdict::Good { line.length as u16 } else { 0 }
}

/// Puts `letter` on the discs that a move flips.
fn paint(grid: &mut Grid<impl BytesMut>, start: (i32, i32), flips: Flips, letter: u8) {
    for (direction, length) in zip(Direction::ALL, flips) {
        (1..=length.into()).for_each(|steps| grid.set(direction.advance(start, steps), letter));
    }
}

/// Whether `color` may play at `row` and `col`.
///
/// ```
/// # use boardray_core::{Shape, Grid, othello::{Color, grid}};
/// let board = Grid::new(b".WWB.", Shape::new(1, 5, 5)?)?;
/// assert!(grid::check_move(&board, 0, 0, Color::Black)?);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::OffBoard`] for a move off the grid, and [`Error::Cell`] if a cell that it reads is
/// not `.`, `B` or `W`.
pub fn check_move(grid: &Grid<impl Bytes>, row: i32, col: i32, color: Color) -> Result<bool> {
    match window::check_move(grid, (row, col), color) {
        Some(legal) => Ok(legal),
        None => Ok(lengths(grid, (row, col), color)? != [0; 8]),
    }
}

/// Plays a move, and returns the number of discs that it flipped. An illegal move changes nothing.
///
/// ```
/// # use boardray_core::{Shape, Grid, othello::{Color, grid}};
/// let mut board = Grid::new(*b".WWB.", Shape::new(1, 5, 5)?)?;
/// assert_eq!(grid::play(&mut board, 0, 0, Color::Black)?, 2);
/// assert_eq!(board.row(0), b"BBBB.");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// Those of [`check_move`], and [`Error::Occupied`] or [`Error::NoFlips`] if the move is not
/// legal.
pub fn play(grid: &mut Grid<impl BytesMut>, row: i32, col: i32, color: Color) -> Result<usize> {
    match window::play(grid, (row, col), color) {
        Some(flipped) => require(flipped > 0, Error::NoFlips).map(|()| flipped as usize),
        None => play_line_by_line(grid, (row, col), color),
    }
}

#[inline(never)]
fn play_line_by_line(
    grid: &mut Grid<impl BytesMut>,
    start: (i32, i32),
    color: Color,
) -> Result<usize> {
    let flips = lengths(grid, start, color)?;
    require(grid.cell(start) == Some(FREE), Error::Occupied)?;
    require(flips != [0; 8], Error::NoFlips)?;
    paint(grid, start, flips, color.letter());
    grid.set(start, color.letter());
    Ok(flips.into_iter().map(usize::from).sum())
}

/// Says for each cell, row by row, whether `color` may play there, and returns how many are legal.
/// `legal` must have one flag for each cell.
///
/// ```
/// # use boardray_core::{Shape, Grid, othello::{Color, grid}};
/// let board = Grid::new(b".WWB.", Shape::new(1, 5, 5)?)?;
/// let mut legal = [false; 5];
/// assert_eq!(grid::legal_moves(&board, Color::White, &mut legal)?, 1);
/// assert!(legal[4]);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if it has not, and [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn legal_moves(grid: &Grid<impl Bytes>, color: Color, legal: &mut [bool]) -> Result<usize> {
    require(legal.len() == grid.shape().rows() * grid.shape().cols(), Error::Length)?;
    legal_moves_into(grid, color, || {
        legal.fill(false);
        legal
    })
}

/// As [`legal_moves`]. It asks for the flags, all false, only once the grid is known to be valid.
#[doc(hidden)]
pub fn legal_moves_into<'a>(
    grid: &Grid<impl Bytes>,
    color: Color,
    cleared: impl FnOnce() -> &'a mut [bool],
) -> Result<usize> {
    if Small::fits(grid.shape()) {
        return Ok(Small::read(grid, color)?.flag_moves(cleared()));
    }
    sweep::check(grid)?;
    Ok(sweep::flag_moves(grid, color, cleared()))
}

/// As [`super::next_turn`].
///
/// ```
/// # use boardray_core::{Shape, Grid, othello::{Color, grid}};
/// let board = Grid::new(b".WWB.", Shape::new(1, 5, 5)?)?;
/// assert_eq!(grid::next_turn(&board, Color::Black)?, Some(Color::White));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn next_turn(grid: &Grid<impl Bytes>, last_mover: Color) -> Result<Option<Color>> {
    let next = last_mover.opponent();
    if Small::fits(grid.shape()) {
        let small = Small::read(grid, next)?;
        return Ok(small
            .has_move()
            .then_some(next)
            .or_else(|| small.passed().has_move().then_some(last_mover)));
    }
    sweep::check(grid)?;
    Ok([next, last_mover].into_iter().find(|&color| sweep::has_move(grid, color)))
}

/// As [`super::score`]. An odd free cell in a draw goes to nobody.
///
/// ```
/// # use boardray_core::{Shape, Grid, othello::{Score, grid}};
/// let board = Grid::new(b".WWB.", Shape::new(1, 5, 5)?)?;
/// assert_eq!(grid::score(&board)?, Score { black: 1, white: 2 });
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`.
pub fn score(grid: &Grid<impl Bytes>) -> Result<Score> {
    let (discs, goes_on) = if Small::fits(grid.shape()) {
        let small = Small::read(grid, Color::Black)?;
        let discs = Score { black: small.player.len(), white: small.opponent.len() };
        (discs, small.has_move() || small.passed().has_move())
    } else {
        let rows = (0..grid.shape().rows()).map(|row| grid.row(row));
        let count = |disc| rows.clone().flatten().map(|&cell| u32::from(cell == disc)).sum();
        (Score { black: count(b'B'), white: count(b'W') }, next_turn(grid, Color::White)?.is_some())
    };
    let cells = (grid.shape().rows() * grid.shape().cols()) as u32;
    Ok(if goes_on { discs } else { discs.finished(cells - discs.black - discs.white) })
}
