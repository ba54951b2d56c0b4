//! The boards that are one word: 64 cells, or eight rows parted by `/` as in FEN.

use super::rows::Rows;
use super::side;
use super::words::{SLASH, Word, Words};
use super::{Found, Result};
use crate::board::{Error, FREE};
use crate::othello::Color;
use crate::text::cursor::is_blank;
use crate::text::{Game, TextError};

/// The rows of a word: the number of slashes, and whether any row has eight cells.
pub fn ranks(game: Game, word: Word) -> (usize, bool) {
    let (mut slashes, mut any_whole, mut width) = (0, false, Some(0));
    for (_, letter) in word.letters() {
        if letter == '/' {
            (slashes, any_whole, width) = (slashes + 1, any_whole || width == Some(8), Some(0));
        } else {
            let cells = letter.to_digit(10).or(game.cell(letter).map(|_| 1));
            width = width.zip(cells).map(|(width, cells)| width + cells);
        }
    }
    (slashes, slashes > 0 && (any_whole || width == Some(8)))
}

/// Reads the board that `word` is, with its side to move, if it is one.
pub fn read<'a>(game: Game, word: Word<'a>, mut after: Words<'a>) -> Result<Option<Found<'a>>> {
    let mut rows = Rows::new(game, word.start);
    let (slashes, has_whole_row) = ranks(game, word);
    let mut glued = None;
    if has_whole_row && (slashes >= 7 || side::field(game, after).is_some()) {
        read_placement(&mut rows, word)?;
        after = skip_pocket(game, after);
    } else if matches!(word.length, 64 | 65) && word.is_cells(game) {
        glued = read_run(&mut rows, word, side::field(game, after).is_none())?;
    } else {
        return Ok(None);
    }
    let board = rows.finish()?;
    let (side, after) = match (glued, side::field(game, after)) {
        (None, Some(field)) => field,
        (None, None) => (None, check_note(game, after)?),
        (Some(_), _) => (glued, after),
    };
    Ok(Some(Found { board, spelling: rows.spelling, start: word.start, after, side }))
}

/// What follows a board after blanks alone must be about the sides, or it may be a stray cell.
fn check_note(game: Game, after: Words<'_>) -> Result<Words<'_>> {
    match after.peek() {
        Some(next)
            if next.gap & !SLASH == 0 && (game == Game::Chess || !side::begins_note(next)) =>
        {
            let error = TextError::at(next.start, Error::Syntax).say("expected the side to move, ");
            let sides = if game == Game::Chess { "w or b" } else { "X or O" };
            Err(error.say(sides).say(", but found ").show(next.start))
        }
        _ => Ok(after),
    }
}

/// Crazyhouse writes the pieces in hand in square brackets, right after the placement.
fn skip_pocket(game: Game, after: Words<'_>) -> Words<'_> {
    let mut ahead = after.cursor;
    if game == Game::Chess && ahead.eat("[") {
        ahead.eat_while(|letter| letter == '-' || game.cell(letter).is_some());
        if ahead.eat("]") {
            return Words::from(ahead);
        }
    }
    after
}

/// Reads rows that are parted by `/`, where in chess a digit is that many free cells and `~` marks
/// a promoted piece.
pub fn read_placement<'a>(rows: &mut Rows<'a>, word: Word<'a>) -> Result {
    let is_chess = rows.game == Game::Chess;
    let mut last = '/';
    for (index, (place, letter)) in word.letters().enumerate() {
        match letter {
            '/' => {
                rows.start = if rows.cells == 0 { place } else { rows.start };
                rows.end_row()?;
                if is_chess && rows.done == 8 && is_pocket(word, index + 1) {
                    return Ok(());
                }
            }
            '0'..='9' if is_chess => {
                if letter == '0' || last.is_ascii_digit() {
                    let error = TextError::at(place, Error::Digits);
                    return Err(
                        error.say("FEN writes a gap between pieces as one digit from 1 to 8")
                    );
                }
                for _ in '0'..letter {
                    rows.push(place, '.')?;
                }
            }
            '~' if is_chess && last.is_ascii_alphabetic() => {}
            _ => rows.push(place, letter)?,
        }
        last = letter;
    }
    rows.end_row()
}

/// Whether the word ends, from `from` on, in pieces in hand: no king, and not as many as a row.
fn is_pocket(word: Word, from: usize) -> bool {
    let is_piece =
        |letter: char| matches!(letter.to_ascii_lowercase(), 'p' | 'n' | 'b' | 'r' | 'q');
    word.length != from + 8 && word.letters().skip(from).all(|(_, letter)| is_piece(letter))
}

/// Reads 64 cells that run together. In Othello a 65th may be the side to move.
fn read_run<'a>(rows: &mut Rows<'a>, word: Word<'a>, may_name_side: bool) -> Result<Option<Color>> {
    let spare = word.letters().nth(64).and_then(|(_, letter)| rows.game.cell(letter));
    if spare.is_some_and(|cell| cell == FREE || rows.game == Game::Chess || !may_name_side) {
        return Err(length_error(word));
    }
    word.letters().take(64).try_for_each(|(place, letter)| rows.push_flat(place, letter))?;
    Ok(spare.and_then(|cell| Color::from_letter(cell).ok()))
}

pub fn length_error(word: Word) -> TextError {
    let error = TextError::at(word.start, Error::RowLength).say("the line has ");
    error.count(word.length, "cell").say("; a board on one line needs 64")
}

/// If the rest of the line ends in `;`, as the operations of EPD do, the place after it.
/// Operations may quote anything, so they are not searched.
pub fn skip_operations(after: Words<'_>) -> Option<Words<'_>> {
    let line = after.cursor.take_while(|&letter| letter != '\n');
    let mut end = after.cursor;
    end.skip_line();
    (line.filter(|&letter| !is_blank(letter)).last() == Some(';')).then(|| Words::from(end))
}
