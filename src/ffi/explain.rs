//! Why a move is legal, or is not

use super::library::boardray_status;
use super::pointers::{self as c, out, status};
use crate::othello::{self, Line, Verdict};
use crate::{Direction, Square};
use core::ffi::{c_char, c_int};

/// What lies in one direction from a move.
#[repr(C)]
pub struct boardray_othello_line {
    /// What one step in this direction adds to the row: -1, 0 or 1.
    pub row_step: i32,
    /// What one step adds to the column.
    pub col_step: i32,
    /// One of enum boardray_verdict.
    pub verdict: i32,
    /// The number of opposing discs that follow the move without a gap. A good line flips them.
    pub length: i32,
    /// The row of the last cell that was looked at. For a good line that is its far end, the
    /// mover's disc; where there is no cell to look at, it is the move's own.
    pub end_row: i32,
    /// The column of that cell.
    pub end_col: i32,
}

/// The reason for the answer of boardray_othello_check_move.
#[repr(C)]
pub struct boardray_othello_explanation {
    /// The discs of all good lines. The move is legal if this is not 0.
    pub flips: u64,
    /// The eight directions, clockwise from up.
    pub lines: [boardray_othello_line; 8],
}

impl From<Line> for boardray_othello_line {
    fn from(line: Line) -> Self {
        Self {
            row_step: line.direction.row_step,
            col_step: line.direction.col_step,
            verdict: line.verdict as i32,
            length: line.length,
            end_row: line.end.0,
            end_col: line.end.1,
        }
    }
}

/// Gives the verdict on each direction from a move by color at (row, col).
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_explain_move(
    board: *const [c_char; 8],
    row: c_int,
    col: c_int,
    color: c_char,
    explanation: *mut boardray_othello_explanation,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (board, explanation) = (c::board(board)?, out(explanation)?);
        let found = othello::explain_move(board, Square::new(row, col)?, c::color(color)?)?;
        explanation.write(boardray_othello_explanation {
            flips: found.flips.0,
            lines: found.lines.map(Line::into),
        })
    })
}

/// What a verdict means, for a person to read. The text is static, and never NULL for any number.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_othello_verdict_message(verdict: i32) -> *const c_char {
    Verdict::from_number(verdict).map_or(c"unknown verdict", Verdict::message).as_ptr()
}

/// The name of a verdict, for a program: "GOOD" for BOARDRAY_VERDICT_GOOD. The text is static, and
/// empty for a number that is no verdict.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_othello_verdict_name(verdict: i32) -> *const c_char {
    Verdict::from_number(verdict).map_or(c"", Verdict::c_name).as_ptr()
}

/// The name of the direction of lines[direction]: "up", "up-right", "right" and so on. The text is
/// static, and empty unless direction is 0 to 7.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_direction_name(direction: c_int) -> *const c_char {
    Direction::ALL.get(direction as usize).map_or(c"", |it| it.c_name()).as_ptr()
}
