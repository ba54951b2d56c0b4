//! Finds the board in a text: decides for each stretch whether it is cells, labels, a table rule
//! or prose. [`rows`] reads the cells.

mod census;
mod rows;
mod words;

use super::cursor::{Cursor, is_blank};
use super::{Game, TextError};
use crate::board::{Board, Error};
use crate::othello::Color;
use census::Census;
use core::iter::successors;
use rows::{Rows, digits_error, extra_row_error};
use words::{Stretch, Word};

/// Reads an Othello board, and the side to move if a one-line form names it.
pub fn parse_othello(text: &[u8]) -> Result<(Board, Option<Color>), TextError> {
    parse(Game::Othello, text)
}

/// Reads a chess board.
pub fn parse_chess(text: &[u8]) -> Result<Board, TextError> {
    Ok(parse(Game::Chess, text)?.0)
}

fn parse(game: Game, text: &[u8]) -> Result<(Board, Option<Color>), TextError> {
    let start = Cursor::open(text)?;
    let dash_rows = DashRows::of(game, start);
    let mut rows = Rows::new(game, start);
    let (mut side, mut numbers, mut last_line) = (None, None, 0);

    let mut next = Stretch::first(start);
    while let Some(stretch) = next {
        next = stretch.following();
        let (census, place) = (Census::of(game, stretch), stretch.start());
        let starts_its_line = place.line > core::mem::replace(&mut last_line, census.last_line);
        // The label in `1: ...` or `1 [...]` is a stretch of its own.
        let is_row_label = || {
            let row = next.filter(|row| row.start().line == place.line);
            census.is_one_digit()
                && starts_its_line
                && row.is_some_and(|row| Census::of(game, row).resembles_cells())
        };

        if census.is_surely_a_rule() || (census.is_all_dashes() && !dash_rows.allow(&census)) {
            continue;
        }
        let mut after_board = stretch;
        if let Some(word) = after_board.find(|&word| is_a_board(game, word)) {
            let alone = next.filter(|&next| Census::of(game, next).is_one_word());
            side = rows.read_one_line(
                word,
                { after_board }.next(),
                alone.and_then(|mut next| next.next()),
            )?;
            next = Stretch::first(end_of_line(game, after_board.cursor)?);
        } else if let Some(in_order) = census.labels_in_order {
            if !in_order {
                let error = TextError::at(place, Error::Labels);
                return Err(error.say(
                    "the column labels are out of order; the board must have column a on the left",
                ));
            }
        } else if census.resembles_cells()
            || (rows.is_partial() && census.might_be_a_row())
            || is_row_label()
        {
            rows.read(stretch, census.is_flat_board())?;
        } else if rows.is_partial() {
            break;
        } else if census.resembles_numbers() {
            numbers = numbers.or(Some(place));
        }
    }
    match numbers {
        Some(place) if rows.is_empty() => Err(digits_error(game, place)),
        _ => Ok((rows.finish()?, side)),
    }
}

fn is_a_board(game: Game, word: Word) -> bool {
    Census::of(game, [word]).resembles_board()
}

fn stretches(start: Cursor<'_>) -> impl Iterator<Item = Stretch<'_>> {
    successors(Stretch::first(start), |stretch| stretch.following())
}

/// Skips what follows a one-word board on its line. That must not be a second board, unless it
/// ends in `;` as the operations of EPD do, which may quote anything.
fn end_of_line(game: Game, mut cursor: Cursor<'_>) -> Result<Cursor<'_>, TextError> {
    let last =
        cursor.take_while(|&letter| letter != '\n').filter(|&letter| !is_blank(letter)).last();
    let mut words = stretches(cursor).flatten().take_while(|word| word.start.line == cursor.line);
    match words.find(|&word| is_a_board(game, word)) {
        Some(second) if last != Some(';') => Err(extra_row_error(second.start)),
        _ => {
            cursor.skip_line();
            Ok(cursor)
        }
    }
}

/// Which lines of dashes are Othello rows and not table rules: those that are written as the
/// other rows are, with no label and the same spacing, unless those have only dots for free cells.
struct DashRows {
    parted: bool,
    run_together: bool,
}

impl DashRows {
    fn of(game: Game, start: Cursor) -> Self {
        let (mut dots, mut dashes, mut any_row, mut unlabelled) = (0, 0, false, [false; 2]);
        for census in stretches(start).map(|stretch| Census::of(game, stretch)) {
            if census.resembles_cells() && !census.is_all_dashes() && !census.is_surely_a_rule() {
                (dots, dashes, any_row) = (dots + census.dots, dashes + census.dashes, true);
                unlabelled[usize::from(census.runs_together())] |= !census.has_digits();
            }
        }
        let possible = game == Game::Othello && (dots == 0 || dashes > 0);
        let [parted, run_together] = unlabelled.map(|seen| possible && (seen || !any_row));
        Self { parted, run_together }
    }

    fn allow(&self, dashes: &Census) -> bool {
        if dashes.runs_together() { self.run_together } else { self.parted }
    }
}

/// An Othello position that stands before a game's moves.
#[allow(dead_code)]
pub(super) struct Leading {
    pub board: Board,
    pub side: Option<Color>,
    /// The offset in bytes at which the moves may begin.
    pub end: usize,
}

/// The position that a text starts with, if it starts with one.
#[allow(dead_code)]
pub(super) fn leading_position(text: &[u8]) -> Result<Option<Leading>, TextError> {
    let start = text.len() - text.trim_ascii_start().len();
    let is_cell = |byte: &&u8| Game::Othello.cell(char::from(**byte)).is_some();
    let length = text.iter().skip(start).take(66).take_while(is_cell).count();
    if length < 64 {
        return Ok(None);
    }
    let end = match text.get(start + length..) {
        Some([b' ', side] | [b' ', side, 0..=b' ' | b';', ..]) if is_cell(&side) => length + 2,
        _ => length,
    };
    let (board, side) = parse_othello(text.get(..start + end).unwrap_or(text))?;
    Ok(Some(Leading { board, side, end: start + end }))
}
