//! The boards that are one word: 64 cells, or eight rows parted by `/` as in FEN.

use super::rows::Rows;
use super::side;
use super::words::{LINE, SLASH, Word, Words};
use super::{Found, Result};
use crate::board::{Error, FREE};
use crate::othello::Color;
use crate::text::cursor::is_blank;
use crate::text::{Notation, TextError};

/// Whether a word is rows parted by `/`, of which one at least has eight cells.
pub fn is_placement(game: Notation, word: Word) -> bool {
    let (mut is_parted, mut any_whole, mut width) = (false, false, Some(0));
    for (_, letter) in word.letters() {
        if letter == '/' {
            (is_parted, any_whole, width) = (true, any_whole || width == Some(8), Some(0));
        } else {
            let cells = letter.to_digit(10).or(game.cell(letter).map(|_| 1));
            width = width.zip(cells).map(|(width, cells)| width + cells);
        }
    }
    is_parted && (any_whole || width == Some(8))
}

/// Whether such a word is meant as a board, as a path, a date or a score such as `8/8` is not: it
/// has eight rows or a side to move, or it starts as a board and has a piece or a line to itself.
fn is_meant(game: Notation, word: Word, after: Words) -> bool {
    let mut rows = Rows::new(game, word.start);
    let is_cut =
        read_placement(&mut rows, word).err().is_none_or(|it| it.error == Error::RowLength);
    let is_number = word.all(|letter| letter == '/' || letter.is_ascii_digit());
    let slashes = word.letters().filter(|letter| letter.1 == '/').count();
    let stands_alone = word.has(LINE) && after.at_end_of_line();
    slashes >= 7
        || word.length > 8 && side::field(game, after).is_some()
        || is_cut && rows.done > 0 && (!is_number || stands_alone && rows.done >= slashes)
}

/// Reads the board that `word` is, with its side to move, if it is one.
pub fn read<'a>(game: Notation, word: Word<'a>, mut after: Words<'a>) -> Result<Option<Found<'a>>> {
    let mut rows = Rows::new(game, word.start);
    let mut glued = None;
    if is_placement(game, word) && is_meant(game, word, after) {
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
fn check_note(game: Notation, after: Words<'_>) -> Result<Words<'_>> {
    match after.peek() {
        Some(next)
            if next.gap & !SLASH == 0 && (game == Notation::Chess || !side::begins_note(next)) =>
        {
            let error = TextError::at(next.start, Error::Syntax).say("expected the side to move, ");
            let sides = if game == Notation::Chess { "w or b" } else { "X or O" };
            Err(error.say(sides).say(", but found ").show(next.start))
        }
        _ => Ok(after),
    }
}

/// Crazyhouse writes the pieces in hand in square brackets, right after the placement.
fn skip_pocket(game: Notation, after: Words<'_>) -> Words<'_> {
    let mut ahead = after.cursor;
    if game == Notation::Chess && ahead.eat("[") {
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
    let is_chess = rows.game == Notation::Chess;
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
    if spare.is_some_and(|cell| cell == FREE || rows.game == Notation::Chess || !may_name_side) {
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
