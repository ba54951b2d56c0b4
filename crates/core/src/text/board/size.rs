//! Names the size of a board that was refused because it is not 8x8.

use super::damage::{Attempt, attempts};
use super::words::{CORNER, Word};
use crate::board::Error;
use crate::text::cursor::Cursor;
use crate::text::{Notation, TextError};

/// A board's place, width and height.
type Size<'a> = (Cursor<'a>, usize, usize);

/// The error of a text with no row of eight that shows another size: by as many rows as each has
/// cells, by its column labels, by rows parted by `/`, or by a square number of cells in one piece.
pub fn error(game: Notation, start: Cursor) -> Option<TextError> {
    let (mut run, mut other, mut square, mut pieces) = (None::<Size>, None, None, 0);
    for row in attempts(game, start).filter(|row| !row.word.has(CORNER)) {
        let (place, side) = (row.first.start, row.length.isqrt());
        if row.cells < row.length || !row.is_regular() {
            let size = of_labels(&row).or_else(|| of_placement(row.word));
            other = other.or(size.map(|(width, height)| (place, width, height)).filter(is_other));
            continue;
        }
        (row.length != 8 || row.is_rule).then_some(())?;
        match &mut run {
            Some(run) if run.1 == row.length => run.2 += 1,
            Some(run) if is_square(run) || row.is_rule && run.2 > 1 => {}
            _ => run = Some((place, row.length, 1)),
        }
        if row.length > 1 && !row.is_rule {
            square = (side * side == row.length).then_some((place, side, side));
            pieces += 1;
        }
    }
    let square = square.filter(|size| pieces == 1 && is_other(size));
    let (place, width, height) = run.filter(is_square).or(other).or(square)?;
    let error = TextError::at(place, Error::Format).say("the board is ").number(width).say("x");
    Some(error.number(height).say("; only an 8x8 board is read from text"))
}

/// No board that is played on is smaller than 4x4.
fn is_other(&(_, width, height): &Size) -> bool {
    width != 8 && width.min(height) >= 4
}

fn is_square(size: &Size) -> bool {
    size.1 == size.2 && is_other(size)
}

fn of_labels(row: &Attempt) -> Option<(usize, usize)> {
    let mut labels = row.letters().zip('a'..='z');
    labels
        .all(|((_, at), label)| at.to_ascii_lowercase() == label)
        .then_some((row.length, row.length))
}

/// The width and height of rows that are parted by `/`, if they are all as wide.
fn of_placement(word: Word) -> Option<(usize, usize)> {
    let (mut first, mut height, mut width, mut gap) = (None, 0, 0_usize, 0_usize);
    for letter in word.letters().map(|(_, letter)| letter).chain(['/']) {
        if let Some(digit) = letter.to_digit(10) {
            gap = gap.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        width = width.saturating_add(core::mem::take(&mut gap));
        if letter == '/' {
            (*first.get_or_insert(width) == width).then_some(())?;
            (height, width) = (height + 1, 0);
        } else {
            width = width.saturating_add(1);
        }
    }
    Some((first?, height))
}
