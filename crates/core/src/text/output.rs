//! Writing boards and squares.

use super::{Game, Text};
use crate::board::{Bitboard, Board, FREE, Result, Square};
use crate::othello::Color;

/// A labelled diagram of nine lines, with the squares of `marks` in brackets.
pub fn draw(game: Game, board: &Board, marks: Bitboard) -> Result<Text> {
    game.check(board)?;
    let mut text = Text::EMPTY;
    text.push("   a  b  c  d  e  f  g  h\n");
    for (row, (cells, marked)) in
        board.as_chunks::<8>().0.iter().zip(marks.0.to_le_bytes()).enumerate()
    {
        text.push([game.row_digit(row), b' ']);
        for (col, &cell) in cells.iter().enumerate() {
            match (marked >> col & 1, col) {
                (1, _) => text.push([b'[', cell, b']']),
                (_, 7) => text.push([b' ', cell]),
                _ => text.push([b' ', cell, b' ']),
            }
        }
        text.push("\n");
    }
    Ok(text)
}

/// The one-line form of an Othello position: 64 cells of `X`, `O` and `-`, then a space and the
/// side to move if there is one.
pub fn format_othello(board: &Board, to_move: Option<Color>) -> Result<Text> {
    Game::Othello.check(board)?;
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
pub fn format_chess(board: &Board) -> Result<Text> {
    Game::Chess.check(board)?;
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
pub fn format_square(game: Game, square: Square) -> Text {
    let mut text = Text::EMPTY;
    text.push(game.square_name(square));
    text
}
