//! Writing boards and squares.

use super::buffer::Writer;
use super::lex::Scan;
use super::{Notation, Text};
use crate::board::{Bitboard, Board, Bytes, FREE, Grid, Result, Shape, Square};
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
    let (mut text, grid) = (Text::EMPTY, Grid::new(board, Shape::new(8, 8, 8)?)?);
    let is_marked = |square| marks.contains(Square::wrapping(square as u8));
    diagram(&mut Writer(&mut |piece| text.push(piece)), game, &grid, is_marked);
    Ok(text)
}

/// Draws up to 26 rows and columns.
pub(super) fn diagram(
    out: &mut Writer,
    game: Notation,
    grid: &Grid<impl Bytes>,
    is_marked: impl Fn(usize) -> bool,
) {
    let (rows, cols) = (grid.shape().rows(), grid.shape().cols());
    out.put(if rows > 9 { "  " } else { " " });
    for letter in (b'a'..=b'z').take(cols) {
        out.put([b' ', b' ', letter]);
    }
    for row in 0..rows {
        let label = if game == Notation::Chess { rows - row } else { row + 1 };
        out.fill(if rows > 9 && label < 10 { "\n % " } else { "\n% " }, &[label]);
        for (col, &cell) in grid.row(row).iter().enumerate() {
            match is_marked(row * cols + col) {
                true => out.put([b'[', cell, b']']),
                false if col + 1 == cols => out.put([b' ', cell]),
                false => out.put([b' ', cell, b' ']),
            };
        }
    }
    out.put("\n");
}

/// An Othello cell, with these letters for Black, White and free.
pub(super) fn spell(cell: u8, [black, white, free]: [u8; 3]) -> u8 {
    match cell {
        b'B' => black,
        b'W' => white,
        _ => free,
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
    let mut text = Text::of(board.map(|cell| spell(cell, *b"XO-")));
    if let Some(color) = to_move {
        text.push([b' ', spell(color.letter(), *b"XO-")]);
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
        text.push(if row > 0 { "/" } else { "" });
        let mut cells = Scan::new(cells);
        while !cells.is_empty() {
            match cells.take_while(|cell| cell == FREE).rest().len() {
                0 => text.push(cells.take_while(|cell| cell != FREE).rest()),
                free => text.push([b'0' + free as u8]),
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
    Text::of(game.square_name(square))
}
