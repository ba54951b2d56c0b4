//! The two main questions, which like LeetCode's C functions take rows of any lengths.

use crate::board::{Cells, Letters, common};
use crate::errors::Result;
use crate::othello::check_move_on;
use crate::rows::{Limit, Rows};
use crate::squares::At;
use crate::values::{Int, Letter, Object};
use boardray_core::chess;
use boardray_core::internal::{is_legal, lines, rook_captures_in_rows};
use pyo3::prelude::*;

/// Whether color, "B" or "W", may play at row r, column c of an Othello board.
///
/// The board may have up to 4096 cells a side. A cell that a short row lacks is off the board.
/// The keywords are r and c here; `othello.check_move`, like the rest, has row and col.
#[pyfunction]
pub fn check_move(board: &Object, r: Int, c: Int, color: Letter) -> Result<bool> {
    if let Some(cells) = common(board) {
        return check_move_on(&Cells::Eight(cells), board, At::Pair((r.0, c.0)), color);
    }
    let rows = Rows::read(board, Limit::Grid)?;
    if rows.widths.iter().all(|&width| width == rows.widths[0]) {
        return check_move_on(&Cells::of(rows, board)?, board, At::Pair((r.0, c.0)), color);
    }
    Letters::Othello.check(&rows.cells, board)?;
    let rows: Vec<_> = rows.iter().collect();
    let cell = |(row, col)| rows.get(row as usize)?.get(col as usize).copied();
    Ok(is_legal(&lines(cell, (r.0, c.0), color.color()?)?))
}

/// The number of pawns "p" that the one rook "R" can capture; bishops "B" block it.
///
/// The board may have any size. A cell that a short row lacks is off the board.
#[pyfunction]
pub fn num_rook_captures(board: &Object) -> Result<u8> {
    if let Some(cells) = common(board) {
        return Letters::Rook.on(board, chess::rook_captures(&cells));
    }
    let all = Rows::read(board, Limit::None)?;
    let rows: Vec<_> = all.iter().collect();
    let count = rook_captures_in_rows(rows.len(), |row| rows.get(row).copied().unwrap_or(&[]));
    // A bad cell comes before a second rook, as it does on an 8x8 board.
    count.or_else(|error| Letters::Rook.check(&all.cells, board).and(Err(error.into())))
}
