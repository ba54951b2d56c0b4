//! Knows a damaged row from prose, and says what is wrong with a text that holds no whole board.

use super::one_word;
use super::rows::{Rows, Spelling, digits_error};
use super::words::{BREAK, CLOSE, COLON, CORNER, LINE, OPEN, Word, Words};
use crate::board::{Error, FREE};
use crate::text::cursor::Cursor;
use crate::text::{Game, TextError};

/// What stands where a row could: one word, or words of one character, without labels.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// The first word as it is written, and the first after any label.
    pub word: Word<'a>,
    first: Word<'a>,
    rest: Words<'a>,
    words: usize,
    /// The numbers of characters, of cells and free cells, and of other letters and digits.
    pub length: usize,
    pub cells: usize,
    free: usize,
    strangers: usize,
    is_rule: bool,
    /// As `Bob` is not, with its two spellings of Black.
    is_spelt_as_cells: bool,
    /// Nothing follows it before the next line, bracket or colon.
    is_alone: bool,
    after: Words<'a>,
}

pub fn is_number(word: Word) -> bool {
    word.is_label() || word.all(|letter| letter.is_ascii_digit())
}

impl<'a> Attempt<'a> {
    pub fn at(game: Game, word: Word<'a>, mut rest: Words<'a>) -> Self {
        let mut first = word;
        let until = if first.has(OPEN) { OPEN | CLOSE | COLON } else { BREAK };
        if is_number(first)
            && let Some(next) = { rest }.next_before(LINE).filter(|&next| !is_number(next))
        {
            first = next;
            rest.next();
        }
        first.take_left_label();
        first.take_right_label();
        let (mut after, mut words, mut last) = (rest, 1, first);
        // Two characters may be two cells that have lost their space.
        while first.length <= 2
            && let Some(next) = { after }.next_before(until).filter(|next| next.length <= 2)
        {
            (words, last) = (words + 1, next);
            after.next();
        }
        words -= usize::from(is_number(last) && !is_number(first));
        let is_alone = { after }.next_before(BREAK).is_none_or(is_number);
        let (length, cells, free, strangers) = (0, 0, 0, 0);
        let mut attempt = Self {
            word,
            first,
            rest,
            words,
            length,
            cells,
            free,
            strangers,
            is_rule: true,
            is_spelt_as_cells: true,
            is_alone,
            after,
        };
        attempt.is_spelt_as_cells = Spelling::fits(game, attempt.letters());
        for (_, letter) in attempt.letters() {
            let cell = game.cell(letter);
            attempt.length += 1;
            attempt.cells += usize::from(cell.is_some());
            attempt.free += usize::from(cell == Some(FREE));
            attempt.strangers += usize::from(cell.is_none() && letter.is_ascii_alphanumeric());
            attempt.is_rule &= letter == first.first && matches!(letter, '-' | '*');
        }
        attempt
    }

    pub fn letters(self) -> impl Iterator<Item = (Cursor<'a>, char)> {
        [self.first].into_iter().chain(self.rest).take(self.words).flat_map(Word::letters)
    }

    pub fn is_rule(&self) -> bool {
        self.is_rule
    }

    pub fn start(&self) -> Cursor<'a> {
        self.first.start
    }

    pub fn is_list(&self) -> bool {
        self.word.has(OPEN)
    }

    pub fn is_nearly_eight(&self) -> bool {
        matches!(self.length, 7 | 9) && !self.first.has(CORNER)
    }

    fn is_cells(&self) -> bool {
        self.cells == self.length && self.is_alone && self.is_spelt_as_cells && !self.is_rule
    }

    /// Whether this cannot be prose, so that next to eight rows it is a ninth.
    pub fn is_surely_a_row(&self, rows: &Rows) -> bool {
        let is_own = |(_, letter): (_, char)| {
            letter.is_ascii()
                || rows.game.cell(letter) != Some(FREE)
                || rows.spelling.dots == Some(letter)
        };
        let is_pairing = self.length == 3
            && self.free == 1
            && self.letters().nth(1).is_some_and(|middle| middle.1 == '-');
        let is_whole = (self.length, self.cells) == (8, 8);
        self.free > 0
            && !self.is_rule
            && rows.spelling.admits(rows.game, self.letters())
            && self.letters().all(is_own)
            && !is_pairing
            && !is_whole
            && (self.is_cells() || self.length == 8 && self.strangers <= 1)
    }

    /// Whether this is a one-line board with a cell lost, spare or wrong.
    pub fn is_surely_a_board(&self) -> bool {
        self.length > 8
            && self.is_spelt_as_cells
            && self.strangers <= 1
            && (1..self.cells).contains(&self.free)
            && self.length - self.cells <= 1
    }

    /// Whether this is worth blaming where a row is missing. That only chooses the message.
    pub fn may_be_a_row(&self, among_rows: bool) -> bool {
        let has_cells = self.free > 0 || self.cells > 0 && self.strangers == 0 || self.cells == 7;
        let fills_row = self.length == 8 && (among_rows || has_cells);
        self.is_cells() || !self.is_rule && (fills_row || self.free > 0 && self.strangers <= 1)
    }

    pub fn is_near(&self) -> bool {
        self.length >= 7 && self.may_be_a_row(false)
    }

    /// What is wrong with this as the next of `rows`.
    pub fn error(&self, mut rows: Rows<'a>) -> TextError {
        rows.cells = 0;
        match self.letters().try_for_each(|(place, letter)| rows.push(place, letter)) {
            Err(error) => error,
            // Its length is nearer to a board's than to a row's.
            Ok(()) if rows.done == 0 && self.words == 1 && self.length > (8 + 64) / 2 => {
                one_word::length_error(self.first)
            }
            Ok(()) if self.length == 8 => rows.row_count_error(),
            Ok(()) => rows.row_length_error(),
        }
    }
}

/// Each attempt at a row in a text.
pub fn attempts(game: Game, start: Cursor<'_>) -> impl Iterator<Item = Attempt<'_>> {
    let mut words = Words::from(start);
    core::iter::from_fn(move || {
        let attempt = Attempt::at(game, words.next()?, words);
        words = attempt.after;
        Some(attempt)
    })
}

/// The error of a text with no board and no whole row.
pub fn no_board(game: Game, start: Cursor) -> TextError {
    let mut rows = Rows::new(game, start);
    for attempt in attempts(game, start) {
        if one_word::ranks(game, attempt.word).1 {
            let outcome = one_word::read_placement(&mut rows, attempt.word);
            return outcome.err().unwrap_or_else(|| rows.row_count_error());
        }
        let begins_line = attempt.word.has(LINE | OPEN);
        if attempt.may_be_a_row(false)
            && (attempt.length >= 8 || begins_line && attempt.is_cells() && attempt.length > 1)
        {
            return attempt.error(rows);
        }
    }
    // Eight digits with nothing but signs and points among them.
    let (mut place, mut digits) = (start, 0);
    for word in Words::from(start) {
        if word.has(BREAK) || digits == 0 {
            (place, digits) = (word.start, 0);
        }
        digits += word.letters().filter(|(_, letter)| letter.is_ascii_digit()).count();
        digits *= usize::from(word.all(|letter| matches!(letter, '0'..='9' | '-' | '.')));
        if digits >= 8 {
            return digits_error(game, place);
        }
    }
    TextError::at(start, Error::NoBoard).say("no board found; ").say(game.spelling())
}
