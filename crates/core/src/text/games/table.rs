//! A row of a table, which may be a game or an Othello position.

use super::bytes::{contains, is_one_of, unquoted};
use super::fault::{Checked, refuse};
use super::fields::{self, Fields, Header, side_in};
use super::item::{Found, Setup, Want};
use super::moves::Start;
use super::words::count_squares;
use crate::board::Error;
use crate::text::{Notation, parse_othello};

/// What a row holds for this reader.
pub fn read<'a>(line: &'a [u8], header: Header, want: Want) -> Checked<'a, Found<'a>> {
    match board_column(line, header, want) {
        Some(column) => position(line, header, column).map(Found::Position),
        None => fields::read_row(line, header, Start::USUAL).map(Found::Game),
    }
}

/// The column of the board, if the reader is to take the row for a position.
pub fn board_column(line: &[u8], header: Header, want: Want) -> Option<usize> {
    let is_moves = |field| count_squares(field) > 1;
    let is_position = match want {
        Want::Positions(Notation::Othello) => true,
        Want::Any(Notation::Othello) => {
            !header.names_moves() && !Fields::new(line, header.delimiter).any(is_moves)
        }
        _ => false,
    };
    (is_position && header.delimiter != b' ').then_some(())?;
    header.fields().position(|name| is_one_of(unquoted(name), &["board", "position", "state"]))
}

/// The position of a row whose board is in this column.
pub fn position<'a>(line: &'a [u8], header: Header, column: usize) -> Checked<'a, Setup> {
    let row = fields::whole_row(line, header)?;
    let cells = row.clone().nth(column).unwrap_or(line);
    let (board, mut color) = parse_othello(cells).map_err(|error| error.on(cells))?;
    for (index, (name, field)) in header.fields().zip(row).enumerate() {
        let Some(side) = side_in(field) else { continue };
        let has = |words: &[&str]| words.iter().any(|word| contains(name, word));
        let names_side =
            index == column + 1 || has(&["turn", "side", "colo", "player", "move", "stm", "next"]);
        if names_side
            && !has(&["win", "result", "last", "prev"])
            && color.replace(side) == Some(side.opponent())
        {
            let cause = "the row names both Black and White as the side to move";
            return Err(refuse(Error::Ambiguous, cause).on(field));
        }
    }
    Ok(Setup { board, color })
}
