//! Walks through a text, and hands each form that it meets to its reader. The rest is notes.

use super::blanks::Diagram;
use super::diagram::{Row, read_before};
use super::fault::Attempt;
use super::rows::{Header, Rows, extra_row_error};
use super::words::{BAR, LINE, OPEN, Word, Words};
use super::{Found, Result, list, one_word};
use crate::board::Error;
use crate::text::cursor::Cursor;
use crate::text::{Game, TextError};
use core::iter::successors;

/// Which dashes are Othello cells and not rules.
#[derive(Clone, Copy, Default, PartialEq)]
struct Dashes {
    /// Eight that run together, and eight that are spaced.
    rows: [bool; 2],
    /// 64 in one word.
    board: bool,
    /// Those between bars right under the column labels are Markdown's rule all the same, as they
    /// always are under an empty header.
    has_markdown_rule: bool,
}

struct Scan<'a> {
    dashes: Dashes,
    rows: Rows<'a>,
    /// Where the rows begin and end.
    span: Option<(Cursor<'a>, Words<'a>)>,
    one_word: Option<Found<'a>>,
    /// The first empty item of a list.
    blank: Option<Cursor<'a>>,
    /// Whether rows without labels were met that run together, and that are spaced.
    unlabelled: [bool; 2],
    /// Whether any dashes were met that may be a rule.
    has_rules: bool,
    /// The last word on this line, if it is not part of a board.
    before: Option<Word<'a>>,
    /// The last line from which the next one was searched for a row.
    searched_from: usize,
    /// The line on which Markdown's rule would stand.
    rule_line: usize,
    notes: Notes<'a>,
}

/// The starts of the lines that hold no row, since any of them may be a damaged one.
#[derive(Default)]
struct Notes<'a> {
    this_line: Option<Attempt<'a>>,
    /// The nearest to the rows.
    above: Option<Attempt<'a>>,
    below: Option<Attempt<'a>>,
    /// A line of dashes that is one too short or too long for a row.
    rule: Option<Attempt<'a>>,
}

/// Finds the one board of a text. It may be written twice, as rows and as one word.
pub fn board<'a>(
    game: Game,
    start: Cursor<'a>,
    drawn: Option<&Diagram<'a>>,
) -> Result<Option<Found<'a>>> {
    let run = |dashes| {
        let mut scan = Scan {
            dashes,
            rows: drawn.map_or(Rows::new(game, start), |drawn| drawn.rows),
            span: drawn.map(|drawn| (drawn.start, Words::from(drawn.end))),
            one_word: None,
            blank: None,
            unlabelled: [false; 2],
            has_rules: false,
            before: None,
            searched_from: 0,
            rule_line: under_empty_header(start),
            notes: Notes::default(),
        };
        let outcome = scan.walk(start, drawn).and_then(|()| scan.finish());
        (scan.first_fault(outcome.as_ref().err()).map_or(outcome, Err), scan)
    };
    // Dashes are first taken for rules. They are rows where they are written as the other rows
    // are, unless those have only dots for free cells.
    let (outcome, Scan { unlabelled, has_rules, rows: Rows { spelling, .. }, .. }) =
        run(Dashes::default());
    let is_bare = matches!(outcome, Ok(None));
    let rows =
        unlabelled.map(|seen| is_bare || seen && (spelling.dashes || spelling.dots.is_none()));
    let dashes = Dashes { rows, board: is_bare, has_markdown_rule: false };
    if game == Game::Chess || !has_rules || dashes == Dashes::default() {
        outcome
    } else {
        let with_rule = Dashes { has_markdown_rule: true, ..dashes };
        run(dashes).0.or_else(|error| run(with_rule).0.map_err(|_| error))
    }
}

/// The line under the first that has a bar, if that holds only bars and blanks, or else 0.
fn under_empty_header(start: Cursor) -> usize {
    let mut lines = successors(Some(start), |line| line.next_line()).map(Cursor::only_line);
    let top = lines.find(|line| { *line }.any(|letter| letter == '|'));
    top.filter(|line| { *line }.all(|letter| matches!(letter, '|' | ' ')))
        .map_or(0, |line| line.line + 1)
}

impl<'a> Scan<'a> {
    fn walk(&mut self, start: Cursor<'a>, mut drawn: Option<&Diagram<'a>>) -> Result {
        let mut words = Words::from(start);
        loop {
            let from = words.cursor;
            let word = words.next();
            let reached = word.map_or(0, |word| word.start.remaining());
            if let Some(diagram) = drawn.take_if(|diagram| reached <= diagram.start.remaining()) {
                (words, self.notes) = (Words::from(diagram.end), Notes::default());
                continue;
            }
            if word.is_some_and(|word| {
                word.has(LINE)
                    || word.has(OPEN) && self.notes.this_line.is_some_and(|note| note.is_list())
            }) {
                self.end_note()?;
                self.before = None;
            }
            if word.is_none_or(|word| word.has(OPEN))
                && let Some(inside) = list::start(self.rows.game, from, word)
            {
                self.span.get_or_insert((inside, Words::from(inside)));
                word.map_or(Ok(()), |word| read_before(&mut self.rows, self.before, word))?;
                words = list::read(&mut self.rows, inside, &mut self.blank)?;
                self.end_row(words);
            } else if let Some(word) = word {
                words = self.read(word, words)?;
            } else {
                return self.end_note();
            }
        }
    }

    /// Reads what starts at `word`, and returns the place after it.
    fn read(&mut self, word: Word<'a>, after: Words<'a>) -> Result<Words<'a>> {
        let game = self.rows.game;
        self.has_rules |= word.is_dashes();
        if let Some(header) = Header::read(word, after) {
            let place = self.notes.this_line.take().map_or(word.start, |note| note.start());
            if self.dashes.has_markdown_rule {
                self.rule_line = word.start.line + 1;
            }
            return header.check(place).map(|()| header.after);
        }
        if let Some(row) = Row::at(game, word, after) {
            if !self.is_row(&row, word) {
                return Ok(row.after);
            }
            self.unlabelled[usize::from(row.is_spaced())] |= !row.has_label(self.before);
            self.span.get_or_insert((word.start, Words::from(word.start)));
            let after = row.read(&mut self.rows, self.before)?;
            self.end_row(after);
            return Ok(after);
        }
        let breaks_rows = self.rows.is_partial() && word.has(LINE);
        if word.length > 8 && !breaks_rows && (self.dashes.board || !word.is_dashes()) {
            if let Some(found) = one_word::read(game, word, after)? {
                // Beside a drawing it may be echoed, as the command that set it up and in the answer.
                let is_echo = |first: Found| {
                    self.span.is_some() && (first.board, first.side) == (found.board, found.side)
                };
                if self.one_word.replace(found).is_some_and(|first| !is_echo(first)) {
                    return Err(extra_row_error(word.start));
                }
                return Ok(one_word::skip_operations(found.after).unwrap_or(found.after));
            }
            let attempt = Attempt::at(game, word, after);
            if attempt.is_surely_a_board() {
                return Err(attempt.error(self.rows));
            }
        }
        self.note(word, after).map(|()| after)
    }

    /// Whether eight cells are a row, and not a rule or a part of a note.
    fn is_row(&mut self, row: &Row<'a>, word: Word<'a>) -> bool {
        let (game, line) = (self.rows.game, word.start.line);
        let may_be_dashes = self.dashes.rows[usize::from(row.is_spaced())]
            || row.has_label(self.before)
            || row.is_flat();
        let is_markdown = line == self.rule_line && word.has(BAR) && !row.has_label(self.before);
        let is_rule = row.is_dashes() && (row.has_corner() || is_markdown || !may_be_dashes);
        let is_caption =
            !self.rows.is_partial() && row.is_prose(game) && !row.has_label(self.before);
        if is_rule || is_caption || self.one_word.is_some_and(|found| found.start.line == line) {
            return false;
        }
        let after_prose = word.gap == 0
            && self.before.is_some_and(|before| before.length > 1 && !before.is_label());
        let last = self.rows.start;
        let is_aligned = self.rows.done > 0 && last.column == word.start.column;
        if !after_prose || row.is_spaced() || is_aligned {
            return true;
        }
        // `Loading ........` is prose, unless a row follows it on its line or stands under it.
        let mut next = row.after;
        if !next.at_end_of_line() && Row::after(game, next).is_some() {
            return true;
        }
        core::mem::replace(&mut self.searched_from, line) != line && {
            next.cursor.skip_line();
            next.cursor.nth(word.start.column.saturating_sub(1));
            let is_under = |below: Word| {
                (below.start.line, below.start.column) == (line + 1, word.start.column)
            };
            next.peek().is_some_and(is_under)
                && Row::after(game, next).is_some_and(|row| !row.is_spaced())
        }
    }

    fn end_row(&mut self, after: Words<'a>) {
        self.span = self.span.map(|(start, _)| (start, after));
        (self.before, self.notes.this_line) = (None, None);
    }

    /// Passes over a word of a note, and keeps it if it stands where a row could.
    fn note(&mut self, word: Word<'a>, after: Words<'a>) -> Result {
        let follows_row = self.before.replace(word).is_none() && !word.has(LINE);
        let attempt = || Attempt::at(self.rows.game, word, after);
        let begins_note = match self.span {
            Some((_, end))
                if follows_row && word.length == 8 && end.cursor.line == word.start.line =>
            {
                let next = attempt();
                return if next.is_surely_a_row(&self.rows) {
                    Err(next.error(self.rows))
                } else {
                    Ok(())
                };
            }
            // A line that starts to the right of the rows is a note beside them.
            Some((_, end)) => {
                word.has(LINE)
                    && (word.start.column <= end.cursor.column
                        || word.start.line == end.cursor.line)
            }
            None => word.has(LINE | OPEN),
        };
        if begins_note {
            // Among rows of dashes, seven or nine of them are a damaged row.
            let among_dashes = self.rows.is_partial() && self.dashes != Dashes::default();
            match attempt() {
                rule if rule.is_rule() && !(among_dashes && rule.is_nearly_eight()) => {
                    self.notes.rule =
                        self.notes.rule.or(Some(rule).filter(Attempt::is_nearly_eight))
                }
                note => self.notes.this_line = Some(note),
            }
        }
        Ok(())
    }

    fn end_note(&mut self) -> Result {
        let Some(note) = self.notes.this_line.take() else { return Ok(()) };
        if self.span.is_none() {
            self.notes.above = Some(note);
        } else if self.notes.below.is_none() {
            self.notes.below = Some(note);
            if self.rows.is_partial() {
                return Err(self.missing_row_error());
            } else if note.is_surely_a_row(&self.rows) {
                return Err(extra_row_error(note.start()));
            }
        }
        Ok(())
    }

    /// Blames the line that the missing row is most likely to be, if there is one.
    fn missing_row_error(&self) -> TextError {
        let Notes { above, below, rule, .. } = self.notes;
        let rule = rule.filter(|_| self.dashes != Dashes::default());
        let before_rows = |note: &Attempt| {
            self.span.is_some_and(|(start, _)| note.start().remaining() > start.remaining())
        };
        let elsewhere =
            above.filter(|note| note.may_be_a_row(false)).or(rule).filter(|_| self.rows.done == 7);
        match below
            .filter(|note| note.is_surely_a_row(&self.rows))
            .or(elsewhere)
            .or(below.filter(|note| note.is_rule() || note.may_be_a_row(true)))
        {
            Some(note) if before_rows(&note) => note.error(Rows::new(self.rows.game, note.start())),
            Some(note) => note.error(self.rows),
            None => self.rows.row_count_error(),
        }
    }

    /// A damaged first row passes for a note, and the rows after it then seem few or mislabelled.
    fn first_fault(&self, error: Option<&TextError>) -> Option<TextError> {
        let is_effect = self.rows.done < 8
            && error.is_some_and(|error| matches!(error.error, Error::Labels | Error::RowCount));
        let note = self.notes.above.filter(|_| self.span.is_some())?;
        (note.is_surely_a_row(&self.rows) || is_effect && note.is_near())
            .then(|| note.error(Rows::new(self.rows.game, note.start())))
    }

    fn finish(&self) -> Result<Option<Found<'a>>> {
        let Some((start, after)) = self.span else { return Ok(self.one_word) };
        let board = self.rows.finish().map_err(|_| self.missing_row_error())?;
        match self.one_word {
            None => {
                Ok(Some(Found { board, spelling: self.rows.spelling, start, after, side: None }))
            }
            Some(found) if found.board == board => Ok(Some(found)),
            Some(found) => {
                let error = TextError::at(found.start, Error::RowCount)
                    .say("the text holds two boards that differ, on line ");
                Err(error.number(start.line).say(" and on line ").number(found.start.line))
            }
        }
    }
}
