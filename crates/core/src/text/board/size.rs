//! Names the size of a board that was refused because it is not 8x8.

use super::fault::{Attempt, attempts, is_number};
use super::words::{CORNER, Word};
use crate::board::Error;
use crate::text::cursor::Cursor;
use crate::text::{Game, TextError};
use core::iter::successors;

/// A board's place, width and height.
type Size<'a> = (Cursor<'a>, usize, usize);

pub fn error(game: Game, start: Cursor) -> Option<TextError> {
    let is_cells = |attempt: &Attempt| attempt.cells == attempt.length;
    if attempts(game, start).any(|row| row.length == 8 && is_cells(&row) && !row.is_rule()) {
        return None;
    }
    let rows = attempts(game, start)
        .filter(|row| !row.word.has(CORNER) && (is_cells(row) || !is_number(row.word)))
        .map(|row| (row.start(), if is_cells(&row) { row.length } else { 0 }, row.is_rule()));
    let lines = successors(Some(start), |line| line.next_line()).map(|line| {
        let bars = line.take_while(|&letter| letter != '\n').filter(|&letter| letter == '|');
        (line, bars.count().saturating_sub(1))
    });
    let boxes = lines.filter(|line| line.1 > 0).map(|(line, width)| (line, width, false));
    let is_run = |attempt: &Attempt| is_cells(attempt) && attempt.length > 1 && !attempt.is_rule();
    let is_one_run = attempts(game, start).filter(is_run).count() == 1;
    let in_one_piece = |attempt: Attempt<'_>| {
        let is_header = attempt
            .letters()
            .zip(b'a'..=b'z')
            .all(|((_, letter), label)| letter.to_ascii_lowercase() == char::from(label));
        let side = attempt.length.isqrt();
        let is_square = is_one_run
            && is_run(&attempt)
            && side * side == attempt.length
            && side.is_multiple_of(2);
        let side = is_square.then_some(side).or(is_header.then_some(attempt.length));
        side.map(|side| (side, side)).or_else(|| of_placement(attempt.word))
    };
    let others = attempts(game, start).filter_map(|attempt| {
        in_one_piece(attempt).map(|(width, height)| (attempt.start(), width, height))
    });
    let (place, width, height) =
        square(rows).into_iter().chain(others).chain(square(boxes)).find(is_other_size)?;
    let error = TextError::at(place, Error::Format).say("the board is ").number(width).say("x");
    Some(error.number(height).say("; only an 8x8 board is read from text"))
}

/// No board that is played on is smaller than 4x4.
fn is_other_size(&(_, width, height): &Size) -> bool {
    width != 8 && width.min(height) >= 4
}

/// The first run of as many rows as each has cells. A row comes with its width, and whether it may
/// be a rule.
fn square<'a>(rows: impl Iterator<Item = (Cursor<'a>, usize, bool)>) -> Option<Size<'a>> {
    let is_square = |size: &Size| size.1 == size.2 && is_other_size(size);
    let mut run: Option<Size> = None;
    for (place, width, may_be_rule) in rows {
        match &mut run {
            Some(run) if run.1 == width => run.2 += 1,
            Some(run) if is_square(run) => break,
            Some(run) if may_be_rule && run.1 > 0 && run.2 > 1 => {}
            _ => run = Some((place, width, 1)),
        }
    }
    run.filter(is_square)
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
