//! Walks through a text, and hands each form that it meets to its reader. The rest is notes.

use super::blanks::Diagram;
use super::damage::{Attempt, Neighbors};
use super::dashes::Dashes;
use super::diagram::{Row, read_before};
use super::labels::Header;
use super::rows::{Rows, extra_row_error};
use super::words::{LINE, OPEN, Word, Words};
use super::{Found, Result, list, one_word};
use crate::board::Error;
use crate::text::cursor::Cursor;
use crate::text::{Notation, TextError};

struct Scan<'a> {
    rows: Rows<'a>,
    /// Where the rows begin and end.
    span: Option<(Cursor<'a>, Words<'a>)>,
    one_word: Option<Found<'a>>,
    /// The last word on this line, if it is not part of a board.
    before: Option<Word<'a>>,
    dashes: Dashes,
    neighbors: Neighbors<'a>,
}

/// Finds the one board of a text. It may be written twice, as rows and as one word.
pub fn board<'a>(
    game: Notation,
    start: Cursor<'a>,
    drawn: Option<&Diagram<'a>>,
) -> Result<Option<Found<'a>>> {
    let mut dashes = Dashes::as_rules(start);
    loop {
        let mut scan = Scan {
            rows: drawn.map_or(Rows::new(game, start), |drawn| drawn.rows),
            span: drawn.map(|drawn| (drawn.start, Words::from(drawn.end))),
            one_word: None,
            before: None,
            dashes,
            neighbors: Neighbors::default(),
        };
        let outcome = scan.walk(start, drawn).and_then(|()| scan.finish());
        if let Some(as_cells) = scan.dashes.as_cells(&scan.rows, matches!(outcome, Ok(None))) {
            dashes = as_cells;
            continue;
        }
        if scan.span.is_some() {
            scan.neighbors.check_above(&scan.rows, outcome.err().map(Error::from))?;
        }
        return outcome;
    }
}

impl<'a> Scan<'a> {
    fn walk(&mut self, start: Cursor<'a>, mut drawn: Option<&Diagram<'a>>) -> Result {
        let mut words = Words::from(start);
        loop {
            let from = words.cursor;
            let word = words.next();
            let reached = word.map_or(0, |word| word.start.remaining());
            if let Some(diagram) = drawn.take_if(|diagram| reached <= diagram.start.remaining()) {
                (words, self.neighbors) = (Words::from(diagram.end), Neighbors::default());
                continue;
            }
            let in_list = self.neighbors.pending.is_some_and(|note| note.word.has(OPEN));
            if word.is_some_and(|word| word.has(LINE) || word.has(OPEN) && in_list) {
                self.neighbors.end_line(&self.rows)?;
                self.before = None;
            }
            if word.is_none_or(|word| word.has(OPEN))
                && let Some(inside) = list::start(self.rows.game, from, word)
            {
                self.span.get_or_insert((inside, Words::from(inside)));
                word.map_or(Ok(()), |word| read_before(&mut self.rows, self.before, word))?;
                words = list::read(&mut self.rows, inside)?;
                self.end_row(words);
            } else if let Some(word) = word {
                words = self.read(word, words)?;
            } else {
                return self.neighbors.end_line(&self.rows);
            }
        }
    }

    /// Reads what starts at `word`, and returns the place after it.
    fn read(&mut self, word: Word<'a>, after: Words<'a>) -> Result<Words<'a>> {
        let game = self.rows.game;
        if let Some(header) = Header::read(word, after) {
            let place = self.neighbors.pending.take().map_or(word.start, |note| note.first.start);
            return header.check(place).map(|()| header.after);
        }
        let is_rule = self.dashes.is_rule(word);
        if let Some(row) = Row::at(game, self.before, word, after) {
            if self.one_word.is_some_and(|found| found.start.line == word.start.line)
                || row.is_prose(&self.rows)
                || !self.dashes.is_row(&row)
            {
                return Ok(row.after);
            }
            self.span.get_or_insert((word.start, Words::from(word.start)));
            let after = row.read(&mut self.rows)?;
            self.end_row(after);
            return Ok(after);
        }
        let breaks_rows = self.rows.is_partial() && word.has(LINE);
        if !breaks_rows && !is_rule {
            if let Some(found) = one_word::read(game, word, after)? {
                return self.keep(found);
            }
            if word.length > 8
                && let attempt = Attempt::at(game, word, after)
                && attempt.is_damaged_board()
            {
                return Err(attempt.error(self.rows));
            }
        }
        self.note(word, after).map(|()| after)
    }

    fn keep(&mut self, found: Found<'a>) -> Result<Words<'a>> {
        // Beside a drawing it may be echoed, as the command that set it up and in the answer.
        let is_echo = |first: Found| (first.board, first.side) == (found.board, found.side);
        match self.one_word.replace(found) {
            Some(first) if self.span.is_none() || !is_echo(first) => {
                Err(extra_row_error(found.start))
            }
            _ => Ok(one_word::skip_operations(found.after).unwrap_or(found.after)),
        }
    }

    fn end_row(&mut self, after: Words<'a>) {
        self.span = self.span.map(|(start, _)| (start, after));
        (self.before, self.neighbors.pending) = (None, None);
    }

    /// Passes over a word of a note, and keeps it if it stands where a row could.
    fn note(&mut self, word: Word<'a>, after: Words<'a>) -> Result {
        let follows_row = self.before.replace(word).is_none() && !word.has(LINE);
        let attempt = || Attempt::at(self.rows.game, word, after);
        let could_be_a_row = match self.span.map(|(_, end)| end.cursor) {
            Some(end) if follows_row && word.length == 8 && end.line == word.start.line => {
                let damaged = Some(attempt()).filter(|next| next.is_damaged_row(&self.rows));
                return damaged.map_or(Ok(()), |next| Err(next.error(self.rows)));
            }
            // A line that starts to the right of the rows is a note beside them.
            Some(end) => {
                word.has(LINE) && (word.start.column <= end.column || word.start.line == end.line)
            }
            None => word.has(LINE | OPEN),
        };
        if let Some(line) = could_be_a_row.then(attempt)
            && (!line.is_rule || self.dashes.may_be_cells(&line))
        {
            self.neighbors.pending = Some(line);
        }
        Ok(())
    }

    fn finish(&self) -> Result<Option<Found<'a>>> {
        let Some((start, after)) = self.span else { return Ok(self.one_word) };
        let (board, spelling) = (self.rows.finish()?, self.rows.spelling);
        match self.one_word {
            None => Ok(Some(Found { board, spelling, start, after, side: None })),
            Some(found) if found.board == board => Ok(Some(found)),
            Some(found) => {
                let error = TextError::at(found.start, Error::RowCount)
                    .say("the text holds two boards that differ, on line ");
                Err(error.number(start.line).say(" and on line ").number(found.start.line))
            }
        }
    }
}
