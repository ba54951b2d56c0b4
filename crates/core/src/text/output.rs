//! Writing boards and squares.

use super::{Notation, Text};
use crate::board::{Bitboard, Board, FREE, Result, Square};
use crate::othello::Color;

/// A labelled diagram of nine lines, with the squares of `marks` in brackets.
///
/// ```
/// # use boardray_core::{Bitboard, othello::START, text::{Notation, draw}};
/// let diagram = draw(Notation::Othello, &START, Bitboard(1))?;
/// assert_eq!(diagram.lines().nth(1), Some("1 [.] .  .  .  .  .  .  ."));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`](crate::Error::Cell) if a cell is not one of the game's.
pub fn draw(game: Notation, board: &Board, marks: Bitboard) -> Result<Text> {
    game.check(board)?;
    let mut text = Text::EMPTY;
    let label = |row| usize::from(game.row_digit(row) - b'0');
    let is_marked = |square| marks.0 >> (square % 64) & 1 != 0;
    diagram(board, 8, &label, &is_marked, &mut |piece| text.push(piece));
    Ok(text)
}

/// Draws up to 26 rows of `cols` cells, each row after its `label`.
pub(super) fn diagram(
    cells: &[u8],
    cols: usize,
    label: &dyn Fn(usize) -> usize,
    is_marked: &dyn Fn(usize) -> bool,
    sink: &mut dyn FnMut(&[u8]),
) {
    let is_tall = cells.len() > 9 * cols;
    sink(if is_tall { b"  " } else { b" " });
    (b'a'..=b'z').take(cols).for_each(|letter| sink(&[b' ', b' ', letter]));
    sink(b"\n");
    for (row, cells) in cells.chunks(cols.max(1)).enumerate() {
        let mut number = Text::<4>::EMPTY;
        number.push(if is_tall && label(row) < 10 { " " } else { "" });
        number.push_number::<10>(label(row), 1);
        sink(number.as_bytes());
        sink(b" ");
        for (col, &cell) in cells.iter().enumerate() {
            match (is_marked(row * cols + col), col + 1 == cols) {
                (true, _) => sink(&[b'[', cell, b']']),
                (_, true) => sink(&[b' ', cell]),
                _ => sink(&[b' ', cell, b' ']),
            }
        }
        sink(b"\n");
    }
}

/// The one-line form of an Othello position: 64 cells of `X`, `O` and `-`, then a space and the
/// side to move if there is one.
///
/// ```
/// # use boardray_core::{othello::{Color, START}, text::format_othello};
/// let line = format_othello(&START, Some(Color::Black))?;
/// assert!(line.contains("-OX------XO-") && line.ends_with("- X"));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`](crate::Error::Cell) if a cell is not one of the game's.
pub fn format_othello(board: &Board, to_move: Option<Color>) -> Result<Text> {
    Notation::Othello.check(board)?;
    let spell = |cell| match cell {
        b'B' => b'X',
        b'W' => b'O',
        _ => b'-',
    };
    let mut text = Text::EMPTY;
    text.push(board.map(spell));
    if let Some(color) = to_move {
        text.push([b' ', spell(color.letter())]);
    }
    Ok(text)
}

/// The placement of a chess board: the first field of its FEN.
///
/// ```
/// let mut board = [b'.'; 64];
/// board[3] = b'k';
/// assert_eq!(&*boardray_core::text::format_chess(&board)?, "3k4/8/8/8/8/8/8/8");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`](crate::Error::Cell) if a cell is not one of the game's.
pub fn format_chess(board: &Board) -> Result<Text> {
    Notation::Chess.check(board)?;
    let mut text = Text::EMPTY;
    for (row, cells) in board.as_chunks::<8>().0.iter().enumerate() {
        if row > 0 {
            text.push("/");
        }
        let mut free = 0;
        for (col, &cell) in cells.iter().enumerate() {
            free += u8::from(cell == FREE);
            if free > 0 && (cell != FREE || col == 7) {
                text.push([b'0' + core::mem::take(&mut free)]);
            }
            if cell != FREE {
                text.push([cell]);
            }
        }
    }
    Ok(text)
}

/// The name of a square, such as `d3`.
///
/// ```
/// # use boardray_core::{Square, text::{Notation, format_square}};
/// assert_eq!(&*format_square(Notation::Chess, Square::at::<0, 0>()), "a8");
/// ```
pub fn format_square(game: Notation, square: Square) -> Text {
    let mut text = Text::EMPTY;
    text.push(game.square_name(square));
    text
}
