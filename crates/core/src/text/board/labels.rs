//! The labels of columns, and those of rows that the readers take for notes.

use super::rows::Rows;
use super::words::{BREAK, Word, Words};
use super::{Found, Result};
use crate::board::Error;
use crate::text::cursor::Cursor;
use crate::text::{Notation, TextError};

/// The eight column labels, in any order.
pub struct Header<'a> {
    pub places: [Cursor<'a>; 8],
    in_order: bool,
    pub after: Words<'a>,
}

impl<'a> Header<'a> {
    /// Reads labels that start at `word`: that word alone, or eight words of one character.
    #[inline(never)]
    pub fn read(mut word: Word<'a>, mut after: Words<'a>) -> Option<Self> {
        let (mut places, mut letters) = ([word.start; 8], [0; 8]);
        for (index, (place, letter)) in places.iter_mut().zip(&mut letters).enumerate() {
            let (at, found) = match word.length {
                8 => word.letters().nth(index)?,
                _ if index == 0 => word.only_letter()?,
                _ => {
                    word = after.next_before(BREAK)?;
                    word.only_letter()?
                }
            };
            let found = Some(found.to_ascii_lowercase())
                .filter(|found| matches!(found, 'a'..='h' | '0'..='8'))?;
            (*place, *letter) = (at, found as u8);
        }
        let mut sets = [b"abcdefgh", b"12345678", b"01234567"].into_iter();
        let labels = sets.find(|labels| labels.iter().all(|label| letters.contains(label)))?;
        Some(Self { places, in_order: *labels == letters, after })
    }

    pub fn check(&self, place: Cursor) -> Result {
        let error = || {
            TextError::at(place, Error::Labels)
                .say("the column labels are out of order; the board must have column a on the left")
        };
        if self.in_order { Ok(()) } else { Err(error()) }
    }
}

/// The column labels on a line, if they begin it.
#[inline(never)]
pub fn header(line: Cursor<'_>) -> Option<Header<'_>> {
    let mut line = line.only_line();
    line.eat_while(|letter| !letter.is_alphanumeric());
    let mut words = Words::from(line);
    Header::read(words.next()?, words)
}

/// If the first numbers on eight lines of a board count up or down, they label its rows, however
/// they are written: `**1**`, `R1:` or `01`.
pub fn check(game: Notation, start: Cursor, found: &Found) -> Result {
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
        outcome = outcome.and(rows.label(place, digit));
        rows.done += 1;
    }
    outcome
}
