//! Knows a damaged row from a note, and says what is wrong with a text that holds no whole board.

use super::Result;
use super::one_word;
use super::rows::{Rows, Spelling, digits_error, extra_row_error};
use super::words::{BREAK, CLOSE, COLON, CORNER, LINE, Letter, OPEN, Word, Words};
use crate::board::{Error, FREE};
use crate::text::cursor::Cursor;
use crate::text::{Notation, TextError};

/// What stands where a row could: one word, or spaced characters, without labels.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// The first word as it is written, and the first after any label.
    pub word: Word<'a>,
    pub first: Word<'a>,
    rest: Words<'a>,
    words: usize,
    after: Words<'a>,
    /// The numbers of characters, of cells and of free cells.
    pub length: usize,
    pub cells: usize,
    free: usize,
    /// Whether it has a letter or digit that is no cell.
    has_text: bool,
    /// Whether it spells each color in one way, as `Bob` does not.
    is_spelt_as_cells: bool,
    /// Whether it is only dashes, or only stars.
    pub is_rule: bool,
}

impl<'a> Attempt<'a> {
    #[inline(never)]
    pub fn at(game: Notation, word: Word<'a>, mut rest: Words<'a>) -> Self {
        let mut first = word;
        if word.is_number() && rest.peek().is_some_and(|next| !next.is_number()) {
            first = rest.next_before(LINE).unwrap_or(word);
        }
        if !first.is_number() {
            first.take_left_label();
            first.take_right_label();
        }
        let until = if word.has(OPEN) { OPEN | CLOSE | COLON } else { BREAK };
        let (mut after, mut words, mut last) = (rest, 1, first);
        // Spaced characters may have lost a space, and a line of eight may have gained one.
        while let mut ahead = after
            && let Some(next) = ahead.next_before(until)
            && (last.length.min(next.length) == 1
                || last.has(LINE) && last.length + next.length == 8 && { ahead }
                    .next_before(LINE)
                    .is_none_or(Word::is_number))
            && is_part(game, first)
            && (is_part(game, next) || ahead.next_before(until).is_some_and(|it| it.length == 1))
        {
            (after, words, last) = (ahead, words + 1, next);
        }
        words -= usize::from(last.is_number() && !first.is_number());
        let (mut length, mut cells, mut free, mut has_text, mut is_rule) = (0, 0, 0, false, true);
        let (mut spelling, mut is_spelt_as_cells) = (Spelling::default(), true);
        for (_, letter) in letters(first, rest, words) {
            let cell = game.cell(letter);
            length += 1;
            cells += usize::from(cell.is_some());
            free += usize::from(cell == Some(FREE));
            has_text |= cell.is_none() && letter.is_ascii_alphanumeric();
            is_spelt_as_cells &= spelling.add(game, letter).is_none();
            is_rule &= letter == first.first && matches!(letter, '-' | '*');
        }
        Self {
            word,
            first,
            rest,
            words,
            after,
            length,
            cells,
            free,
            has_text,
            is_spelt_as_cells,
            is_rule,
        }
    }

    pub fn letters(self) -> impl Iterator<Item = Letter<'a>> {
        letters(self.first, self.rest, self.words)
    }

    /// Whether it is one word, or spaced throughout.
    pub fn is_regular(&self) -> bool {
        self.words == 1 || self.words == self.length
    }

    /// Whether one slip makes this of `size` cells: one is lost, spare or wrong.
    pub fn is_slip_of(&self, size: usize) -> bool {
        self.length.max(size) - self.cells.min(size) == 1 && !self.first.has(CORNER)
    }

    /// Whether it is cells with nothing but a label after them, as `Bob` and `X wins` are not.
    #[inline(never)]
    fn is_bare_cells(&self) -> bool {
        self.cells == self.length && !self.is_rule && self.is_spelt_as_cells && { self.after }
            .next_before(BREAK)
            .is_none_or(Word::is_number)
    }

    /// Whether this is no note, so that next to eight rows it is a ninth.
    #[inline(never)]
    pub fn is_damaged_row(&self, rows: &Rows) -> bool {
        let mut spelling = rows.spelling;
        let is_own = |(_, letter): Letter| {
            let is_other_dot = !letter.is_ascii()
                && rows.game.cell(letter) == Some(FREE)
                && rows.spelling.dots != Some(letter);
            spelling.add(rows.game, letter).is_none() && !is_other_dot
        };
        // Dashes also join letters and mark them, as in `B-W`, `-b` and `-o-`.
        let is_dashed_letter = self.length <= 3 && self.letters().any(|(_, letter)| letter == '-');
        let has_shape = match self.length {
            8 if self.cells < 8 => self.is_slip_of(8) || !self.has_text,
            8 if self.is_regular() => false,
            _ => self.is_bare_cells() && !is_dashed_letter,
        };
        has_shape && self.free > 0 && self.letters().all(is_own)
    }

    /// Whether this is a board in one word, of the wrong length or with one wrong cell.
    pub fn is_damaged_board(&self) -> bool {
        (self.cells == self.length || self.is_slip_of(self.length))
            && (1..self.cells).contains(&self.free)
            && self.is_spelt_as_cells
    }

    /// Whether to blame this where a row is missing. That only chooses the message.
    fn is_suspect(&self) -> bool {
        self.is_slip_of(8)
            || self.free > 0 && (self.length == 8 || !self.has_text && self.is_spelt_as_cells)
    }

    /// What is wrong with this as the next of `rows`.
    #[inline(never)]
    pub fn error(&self, mut rows: Rows<'a>) -> TextError {
        rows.cells = 0;
        match self.letters().try_for_each(|(place, letter)| rows.push(place, letter)) {
            Err(error) => error,
            Ok(()) if self.length == 8 && self.is_regular() => rows.row_count_error(),
            Ok(()) if self.length == 8 => {
                rows.cells = self.first.length;
                rows.row_length_error()
            }
            Ok(()) if rows.done == 0 && self.words == 1 && self.is_nearer_a_board() => {
                one_word::length_error(self.first)
            }
            Ok(()) => rows.row_length_error(),
        }
    }

    fn is_nearer_a_board(&self) -> bool {
        self.length > (8 + 64) / 2
    }
}

fn letters<'a>(first: Word<'a>, rest: Words<'a>, words: usize) -> impl Iterator<Item = Letter<'a>> {
    [first].into_iter().chain(rest).take(words).flat_map(Word::letters)
}

/// Whether a word is one character, or a part of a row.
fn is_part(game: Notation, word: Word) -> bool {
    word.length == 1 || word.length < 8 && Spelling::fits(game, word)
}

/// The lines next to the rows that hold none, since either may be a damaged one.
#[derive(Default)]
pub struct Neighbors<'a> {
    /// The start of the line or list that is being read, until it turns out to hold a row.
    pub pending: Option<Attempt<'a>>,
    above: Option<Attempt<'a>>,
    is_past_rows: bool,
}

impl<'a> Neighbors<'a> {
    /// Judges the pending line, now that it has ended.
    #[inline(never)]
    pub fn end_line(&mut self, rows: &Rows<'a>) -> Result {
        let Some(line) = self.pending.take().filter(|_| !self.is_past_rows) else { return Ok(()) };
        self.is_past_rows = rows.done > 0;
        match rows.done {
            0 => self.above = Some(line),
            8 if line.is_damaged_row(rows) => return Err(extra_row_error(line.first.start)),
            8 => {}
            _ if line.is_suspect() || line.length == 8 || line.is_bare_cells() => {
                return Err(line.error(*rows));
            }
            _ => return Err(rows.row_count_error()),
        }
        Ok(())
    }

    /// Judges the line above the rows. If it is their first, the rest seem few or mislabelled.
    pub fn check_above(&self, rows: &Rows<'a>, error: Option<Error>) -> Result {
        let Some(line) = self.above else { return Ok(()) };
        let is_missed = rows.done < 8 && matches!(error, Some(Error::Labels | Error::RowCount));
        let is_labelled = line.word.first.is_ascii_digit() && line.is_bare_cells();
        if line.is_damaged_row(rows) || is_missed && (is_labelled || line.is_suspect()) {
            return Err(line.error(Rows::new(rows.game, line.first.start)));
        }
        Ok(())
    }
}

/// Each attempt at a row in a text.
pub fn attempts(game: Notation, start: Cursor<'_>) -> impl Iterator<Item = Attempt<'_>> {
    let mut words = Words::from(start);
    core::iter::from_fn(move || {
        let attempt = Attempt::at(game, words.next()?, words);
        words = attempt.after;
        Some(attempt)
    })
}

/// The error of a row that has `+` for some of its cells. It is a separator, so no reader meets it.
pub fn plus_for_cell(game: Notation, start: Cursor) -> Option<TextError> {
    start.lines().find_map(|line| {
        let marks = line.only_line().filter(|&letter| letter != ' ' && !letter.is_ascii_digit());
        let is_row = marks.clone().count() == 8 && { marks }
            .all(|letter| letter == '+' || letter != '-' && game.cell(letter).is_some());
        let mut place = line.only_line();
        place.eat_while(|letter| letter != '+');
        (is_row && place.peek().is_some()).then(|| Rows::new(game, place).push(place, '+').err())?
    })
}

/// The error of a text with no board and no whole row.
pub fn no_board(game: Notation, start: Cursor) -> TextError {
    let mut rows = Rows::new(game, start);
    for attempt in attempts(game, start) {
        if one_word::is_placement(game, attempt.word) {
            let outcome = one_word::read_placement(&mut rows, attempt.word);
            return outcome.err().unwrap_or_else(|| rows.row_count_error());
        }
        let is_line = attempt.word.has(LINE | OPEN) && attempt.is_bare_cells();
        if attempt.length >= 8 && attempt.is_suspect() && !attempt.is_rule
            || attempt.length > 1 && is_line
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
