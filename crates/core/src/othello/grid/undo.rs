//! What a move on a grid flips, and taking it back.

use super::{flipped, lengths, paint};
use crate::board::{Bytes, BytesMut, Direction, Error, FREE, Grid, Result, require};
use crate::othello::{Color, line};
use core::iter::zip;

/// The number of discs that a move flips in each of [`Direction::ALL`]. They are the nearest ones.
pub type Flips = [u16; 8];

/// What a move would flip; all zeros if it is not legal.
///
/// ```
/// # use boardray_core::{Shape, Grid, othello::{Color, grid}};
/// let board = Grid::new(b".WWB.", Shape::new(1, 5, 5)?)?;
/// assert_eq!(grid::flips(&board, 0, 0, Color::Black)?, [0, 0, 2, 0, 0, 0, 0, 0]);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// Those of [`check_move`](super::check_move).
pub fn flips(grid: &Grid<impl Bytes>, row: i32, col: i32, color: Color) -> Result<Flips> {
    lengths(grid, (row, col), color)
}

/// Takes back the move at `row` and `col` that had these [`flips`]. It is refused unless playing
/// it again would give exactly this grid.
///
/// ```
/// # use boardray_core::{Shape, Grid, othello::{Color, grid}};
/// let mut board = Grid::new(*b".WWB.", Shape::new(1, 5, 5)?)?;
/// let flips = grid::flips(&board, 0, 0, Color::Black)?;
/// grid::play(&mut board, 0, 0, Color::Black)?;
/// grid::undo(&mut board, 0, 0, flips)?;
/// assert_eq!(board.row(0), b".WWB.");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// Those of [`check_move`](super::check_move), and [`Error::Undo`] if that move cannot have led to
/// this grid.
pub fn undo(grid: &mut Grid<impl BytesMut>, row: i32, col: i32, flips: Flips) -> Result<()> {
    let start = (row, col);
    lengths(grid, start, Color::Black)?;
    let color = Color::from_letter(grid.cell(start).unwrap_or(FREE)).or(Err(Error::Undo))?;
    let (own, other) = (color.letter(), color.opponent().letter());
    let before = |at: (i32, i32)| {
        let (down, right) = (at.0 - row, at.1 - col);
        let (way, steps) =
            (Direction::new(down.signum(), right.signum()), down.abs().max(right.abs()));
        let flipped = zip(Direction::ALL, flips).any(|run| run.0 == way && steps <= run.1.into());
        grid.cell(at).map(|cell| match cell {
            _ if steps == 0 => FREE,
            b'B' | b'W' if flipped => {
                if cell == own {
                    other
                } else {
                    own
                }
            }
            _ => cell,
        })
    };
    require(
        flips != [0; 8] && line::lines(before, start, color)?.map(flipped) == flips,
        Error::Undo,
    )?;
    paint(grid, start, flips, other);
    grid.set(start, FREE);
    Ok(())
}
