//! The walk through a text, which hands each form to its reader and passes over notes.

use super::cells::{DASH, Grid, extra_row};
use super::diagram::Rows;
use super::labels::Header;
use super::moves::Finder;
use super::phrase::Notes;
use super::words::{LINE, Word, Words};
use super::{Found, blanks, damage, fen, line, side};
use crate::board::Error;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Fault, Lexed, Scan};

/// The board of a text may be written twice: drawn in rows, and as one word.
pub struct Walk<'a> {
    pub rows: Rows<'a>,
    /// The word's cells, and the side in the field after it.
    word: Option<(Grid, Option<Color>)>,
    /// The offsets of the start and the end of the word with its fields, or else of the drawing.
    pub span: [usize; 2],
    moves: Option<Scan<'a>>,
}

impl<'a> Walk<'a> {
    pub fn new(notation: Notation, text: Scan<'a>) -> Self {
        Self { rows: Rows::new(Words::new(notation, text)), word: None, span: [0; 2], moves: None }
    }

    #[inline(never)]
    pub fn read(&mut self) -> Lexed<Found<'a>> {
        self.find()?;
        let (grid, side) = self.word.unwrap_or((self.rows.grid, None));
        let side = if grid.notation == Notation::Othello { self.side(&grid, side)? } else { None };
        Ok(Found { board: grid.board, side, moves: self.moves })
    }

    /// Finds the board, and where any moves after it begin.
    pub fn find(&mut self) -> Lexed {
        let (text, mut outcome) = (self.rows.text, self.walk());
        // Dashes are an empty board only in a text that has no other.
        if outcome.is_ok() && self.span == [0; 2] && { text }.any(|word| word.marks == DASH) {
            self.rows = Rows::new(text);
            self.rows.dashes = Some([true; 2]);
            outcome = self.walk();
        }
        let outcome = self.rows.finish(outcome);
        let drawing = &self.rows.grid;
        let fault = match (outcome, &self.word) {
            (Err(fault), _) => fault,
            (_, None) if drawing.rows == 0 => damage::no_board(text),
            (_, Some((word, _))) if drawing.rows == 8 && word.board != drawing.board => {
                let at = self.span[0].max(drawing.spans[0][0]);
                Fault::new(at, Error::RowCount, "the text holds two boards that differ")
            }
            _ => return Ok(()),
        };
        Err(damage::other_size(text).or_else(|| damage::plus_for_cell(text)).unwrap_or(fault))
    }

    fn walk(&mut self) -> Lexed {
        let (mut words, mut finder) = (self.rows.text, Finder::default());
        let mut with_blanks = blanks::find(words)?;
        while self.moves.is_none() {
            let (gap, word) = (words, words.next());
            let reached = word.map_or(usize::MAX, |word| word.end);
            let is_on_word_line = !finder.is_below && word.is_some_and(|it| !it.has(LINE));
            let end = match with_blanks.take_if(|(grid, _)| reached > grid.spans[0][0]) {
                Some((grid, end)) => self.rows.adopt(grid).map(|()| Some(gap.from(end)))?,
                None if self.word.is_some() && is_on_word_line && !self.rows.is_open() => None,
                None => word.map_or(Ok(None), |word| self.rows.read(gap, &word, words))?,
            };
            if let Some(end) = end {
                if self.word.is_none() {
                    self.span = [self.rows.grid.spans[0][0], end.scan.at()];
                }
                (words, finder) = (end, Finder::default());
                continue;
            }
            let Some(word) = word else { break };
            if let Some(Header(_, end)) = Header::read(&word, words) {
                words = end?;
                self.rows.pass_line();
            } else if self.rows.is_open() {
                continue;
            } else if let Some(end) = self.read_word(&word, words)? {
                (words, finder) = (end, Finder::default());
            } else if self.span != [0; 2] && with_blanks.is_none() {
                self.moves = finder.see(&word, words);
            }
        }
        Ok(())
    }

    /// Reads a board of one word and its fields, if this word is meant as one.
    fn read_word(&mut self, word: &Word<'a>, mut after: Words<'a>) -> Lexed<Option<Words<'a>>> {
        let is_fen = word.length > 2 && fen::is_meant(word, after);
        let is_rule = word.is_dashes() && self.rows.dashes != Some([true; 2]);
        if !is_fen && (is_rule || !line::is_meant(word)) {
            return Ok(None);
        }
        let (mut grid, mut side) = (Grid::new(after.notation), None);
        if is_fen {
            fen::read(&mut grid, word.text(), true).map(|()| fen::skip_pocket(&mut after.scan))?;
        }
        let field = side::field(after);
        if !is_fen {
            side = line::read(&mut grid, word.text(), field.is_none())?;
        }
        match field {
            Some(field) => (side, after) = field,
            None if side.is_none() => side::check_note(after)?,
            None => {}
        }
        if after.notation == Notation::Chess {
            fen::skip_fields(&mut after.scan);
        }
        // The operations of EPD and OBF may quote anything, so they are not searched.
        let (mut end, rest) = (after.scan.at(), { after.scan }.line());
        if rest.trimmed().rest().ends_with(b";") && !Finder::finds(after) {
            after.scan.skip(rest.rest().len());
            end = if side.is_some() { after.scan.at() } else { end };
        }
        // Beside a drawing it may be echoed, as the command that set it up and in the answer.
        let first = self.word.replace((grid, side)).map(|(first, side)| (first.board, side));
        if first.is_some_and(|first| self.rows.grid.rows < 8 || first != (grid.board, side)) {
            return Err(extra_row(word.at()));
        }
        self.span = [word.at(), end];
        Ok(Some(after))
    }

    /// The side to move, by its field and by all the text that is no cells and no moves.
    fn side(&self, grid: &Grid, field: Option<Color>) -> Lexed<Option<Color>> {
        let (mut words, [start, end]) = (self.rows.text, self.span);
        words.scan = self.moves.map_or(words.scan, |moves| words.scan.until(moves));
        let named = if field.is_some() { field } else { side::alone(words, self.span)? };
        let (mut text, mut notes) =
            (words.scan, Notes { spelling: grid.marks, named, ..Notes::default() });
        let word = |is_first| {
            self.word
                .filter(|_| is_first == (start < self.rows.grid.start))
                .map(|_| [start, end - 1])
        };
        let rows = self.rows.grid.spans.into_iter().take(self.rows.grid.rows);
        for [first, last] in word(true).into_iter().chain(rows).chain(word(false)) {
            notes.read(text.until(text.from(first)), false)?;
            text = text.from(last);
            _ = matches!(text.byte(), Some(b'\n' | b'\r')) || text.letter().is_some();
        }
        notes.read(text, true)?;
        if notes.side().is_none() {
            side::check_whole(text).map(|()| None)
        } else {
            Ok(notes.side())
        }
    }
}
