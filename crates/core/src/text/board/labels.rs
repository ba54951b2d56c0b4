//! Row labels that the readers take for notes, such as `**1**`, `R1:` or `01`.

use super::rows::Rows;
use super::words::Words;
use super::{Found, Result};
use crate::text::Game;
use crate::text::cursor::Cursor;

/// If the first numbers on eight lines of a board count up or down, they label its rows.
pub fn check(game: Game, start: Cursor, found: &Found) -> Result {
    let (mut line, last) = (found.start.line, found.after.cursor.line);
    let words = Words::from(start).take_while(|word| word.start.line <= last);
    let mut numbers = words.filter_map(|word| {
        let mut digits = word.letters().filter(|letter| letter.1.is_ascii_digit());
        let mut label = digits.next().filter(|_| word.start.line >= line)?;
        line = word.start.line + 1;
        for digit in digits {
            label = if label.1 == '0' { digit } else { (label.0, '?') };
        }
        Some(label)
    });
    let (mut rows, mut outcome, mut first) = (Rows::new(game, start), Ok(()), None);
    for row in 0..8 {
        let Some((place, digit)) = numbers.next() else { return Ok(()) };
        if digit == '?' || u32::from(digit).abs_diff(*first.get_or_insert(digit.into())) != row {
            return Ok(());
        }
        outcome = outcome.and(rows.label(place, digit, row as usize));
    }
    outcome
}
