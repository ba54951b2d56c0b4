//! The labels of columns, and those of rows that are written as notes are.

use super::cells::{DIGIT, Grid};
use super::words::{BREAK, Word, Words, line_start};
use crate::board::Error;
use crate::text::lex::{self, Fault, Lexed, Scan};

/// The offsets of eight column labels, and the place after them if they are in order.
pub struct Header<'a>(pub [usize; 8], pub Lexed<Words<'a>>);

impl<'a> Header<'a> {
    /// Reads labels that start at `word`: that word alone, or eight words of one character, which
    /// may be in Markdown's bold or italics.
    #[inline(never)]
    pub fn read(word: &Word<'a>, mut after: Words<'a>) -> Option<Self> {
        let (mut places, mut labels, mut count, mut word) = ([0; 8], [0; 8], 0, *word);
        while count < 8 {
            let before = count;
            word = if count == 0 { word } else { after.next_before(BREAK)? };
            for (at, letter) in word.letters().filter(|(_, letter)| *letter != '*') {
                let label = letter.to_ascii_lowercase();
                (matches!(label, 'a'..='h' | '0'..='8') && count < 8).then_some(())?;
                (places[count], labels[count], count) = (at, label as u8, count + 1);
            }
            matches!(count - before, 1 | 8).then_some(())?;
        }
        let mut sets = [b"abcdefgh", b"12345678", b"01234567"].into_iter();
        let set = sets.find(|set| **set == labels || set.iter().all(|it| labels.contains(it)))?;
        let words = "the column labels are out of order; the board must have column a on the left";
        let fault = Fault::new(places[0], Error::Labels, words);
        Some(Self(places, if *set == labels { Ok(after) } else { Err(fault) }))
    }

    /// The labels that begin a line, after any signs.
    #[inline(never)]
    pub fn of_line(mut words: Words<'a>) -> Option<Self> {
        words.scan.skip_letters(|letter| !lex::narrow(letter).is_ascii_alphanumeric());
        Self::read(&words.next()?, words)
    }
}

/// If the first numbers on the eight lines of a board count up or down, they label its rows,
/// however they are written: `**1**`, `R1:` or `01`.
pub fn check_numbers(text: Scan, grid: &Grid) -> Lexed {
    let (mut rows, mut outcome, mut first) = (Grid::new(grid.notation), Ok(()), None);
    // Plain labels have been checked already.
    let mut from = 0;
    for (row, [start, end]) in (0..).zip(grid.spans).filter(|_| grid.unfit == 0) {
        // Rows may share a line.
        let line = line_start(text, start).from(core::mem::replace(&mut from, end));
        let line = line.until(text.from(end + 32)).line();
        // Most rows have no digit, and that shows without splitting them into words.
        if !line.rest().iter().any(|byte| matches!(byte, b'0'..=b'9' | 128..)) {
            return Ok(());
        }
        let mut words = Words::new(grid.notation, line);
        let Some(word) = words.find(|word| word.marks & DIGIT != 0) else { return Ok(()) };
        let digits = word.letters().filter(|(_, letter)| letter.is_ascii_digit());
        let label = digits.reduce(|label, digit| if label.1 == '0' { digit } else { (0, '?') });
        let (at, digit) = label.unwrap_or_default();
        if digit == '?' || u32::from(digit).abs_diff(*first.get_or_insert(digit.into())) != row {
            return Ok(());
        }
        (outcome, rows.rows) = (outcome.and(rows.label(at, digit)), rows.rows + 1);
    }
    outcome
}
