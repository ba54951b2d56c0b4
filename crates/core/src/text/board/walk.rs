//! The walk through a text, which hands each form to its reader and passes over notes.

use super::cells::{DASH, Grid, extra_row, fault};
use super::damage::{self, Run};
use super::diagram::{Rows, Spot};
use super::labels::{self, Header};
use super::moves::Finder;
use super::phrase::Notes;
use super::words::{LINE, OPEN, Word, Words, from};
use super::{Found, blanks, fen, line, side};
use crate::board::Error;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Lexed, Scan};

/// The board of a text may be written twice: drawn in rows, and as one word.
pub struct Walk<'a> {
    pub rows: Rows<'a>,
    drawing: Grid,
    /// The word's cells, and the side in the field after it.
    word: Option<(Grid, Option<Color>)>,
    /// The offsets of the start and the end of the word with its fields, or else of the drawing.
    pub span: [usize; 2],
    moves: Option<Scan<'a>>,
}

/// The first words of the last two lines or lists of notes, each with the place after it.
type Above<'a> = [Option<(Word<'a>, Words<'a>)>; 2];

impl<'a> Walk<'a> {
    pub fn new(notation: Notation, text: Scan<'a>) -> Self {
        let (text, lists) = (Words::new(notation, text), Default::default());
        let rows = Rows { text, lists, dashes: None };
        Self { rows, drawing: Grid::new(notation), word: None, span: [0; 2], moves: None }
    }

    #[inline(never)]
    pub fn read(&mut self) -> Lexed<Found<'a>> {
        self.find()?;
        let (grid, side) = self.word.unwrap_or((self.drawing, None));
        let side = if grid.notation == Notation::Othello { self.side(&grid, side)? } else { None };
        Ok(Found { board: grid.board, side, moves: self.moves })
    }

    pub fn find(&mut self) -> Lexed {
        let (text, mut outcome) = (self.rows.text, self.walk());
        // Dashes are an empty board only in a text that has no other.
        if outcome.is_ok() && self.span == [0; 2] && { text }.any(|word| word.marks == DASH) {
            self.rows.dashes = Some([true; 2]);
            outcome = self.walk();
        }
        let fault = match self.word {
            _ if outcome.is_err() => outcome,
            None if self.drawing.rows == 0 => Err(damage::no_board(text)),
            Some((word, _)) if self.drawing.rows == 8 && word.board != self.drawing.board => {
                let at = self.span[0].max(self.drawing.spans[0][0]);
                Err(fault(at, Error::RowCount, "the text holds two boards that differ"))
            }
            _ => Ok(()),
        };
        let cause = || damage::other_size(text).or_else(|| damage::plus_for_cell(text));
        fault.map_err(|fault| cause().unwrap_or(fault))
    }

    fn walk(&mut self) -> Lexed {
        let (text, mut finder) = (self.rows.text, Finder::default());
        let (mut with_blanks, mut spot) = (blanks::find(text)?, Spot::at(None, text));
        let (mut above, mut is_below_rows) = ([None; 2], false);
        while self.moves.is_none() {
            let (reached, after) = (spot.word.map_or(usize::MAX, |word| word.end), spot.after);
            let is_on_word_line = !finder.is_below && spot.word.is_some_and(|it| !it.has(LINE));
            let end = match with_blanks.take_if(|(grid, _)| reached > grid.spans[0][0]) {
                Some((grid, _)) if self.drawing.rows > 0 => Err(extra_row(grid.spans[0][0]))?,
                Some((grid, end)) => Some(text.from(end)).inspect(|_| self.drawing = grid),
                None if self.word.is_some() && is_on_word_line => None,
                None => self.read_rows(&mut spot, &above)?,
            };
            if let Some(end) = end {
                labels::check_numbers(text.scan, &self.drawing)?;
                self.span =
                    self.word.map_or([self.drawing.spans[0][0], end.scan.at()], |_| self.span);
                (spot, finder, is_below_rows) = (Spot::at(None, end), Finder::default(), true);
                continue;
            }
            let Some(word) = spot.word else { break };
            if let Some(Header(_, end)) = Header::read(&word, after) {
                spot.after = end?;
            } else if let Some(end) = self.read_word(&word, after)? {
                (spot.after, finder) = (end, Finder::default());
            } else {
                if word.has(LINE | OPEN) && !word.is_dashes() {
                    above = [Some((word, after)), above[0]];
                }
                let line = (is_below_rows && word.has(LINE)).then(|| Run::at(&word, after));
                is_below_rows &= line.as_ref().is_none_or(Run::is_rule);
                if line.is_some_and(|line| line.is_damaged_row(self.drawing.marks)) {
                    return Err(extra_row(word.at()));
                }
                if self.span != [0; 2] && with_blanks.is_none() {
                    self.moves = finder.see(&word, after);
                }
            }
            spot = Spot::at(spot.word, spot.after);
        }
        Ok(())
    }

    /// Reads the diagram or list that begins at a spot, if one does.
    fn read_rows(&mut self, spot: &mut Spot<'a>, above: &Above) -> Lexed<Option<Words<'a>>> {
        let grid = &mut self.drawing;
        let outcome = match self.rows.read(grid, spot) {
            Ok(None) => return Ok(None),
            Ok(Some(after)) => self.rows.read_rest(grid, after).map(Some),
            fault => fault,
        };
        // If the line above is the first row, the rest seem few or mislabelled.
        let error = outcome.err().filter(|_| grid.rows < 8).map(|fault| fault.error);
        let is_missed = |run: &Run| match error {
            Some(Error::Labels) => run.is_suspect() || run.is_bare_cells(),
            _ => error == Some(Error::RowCount) && run.is_suspect(),
        };
        let mut runs = above.iter().flatten().map(|(word, after)| Run::at(word, *after));
        let run = runs.find(|run| spot.word.is_some_and(|word| run.all.end < word.at()));
        let run = run.filter(|run| run.is_damaged_row(grid.marks) || is_missed(run));
        run.map_or(outcome, |run| Err(run.as_next_row(Grid::new(grid.notation))))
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
        if first.is_some_and(|first| self.drawing.rows < 8 || first != (grid.board, side)) {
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
        let (mut text, nest) =
            (words.scan, |&it: &u8| isize::from(it == b'}') - isize::from(it == b'{'));
        let depth = text.until(from(text, start)).rest().iter().map(nest).sum();
        let mut notes = Notes { spelling: grid.marks, named, depth, hints: [false; 2] };
        let word = |is_first| {
            self.word.filter(|_| is_first == (start < self.drawing.start)).map(|_| [start, end - 1])
        };
        let rows = self.drawing.spans.into_iter().take(self.drawing.rows);
        for [first, last] in word(true).into_iter().chain(rows).chain(word(false)) {
            notes.read(text.until(from(text, first)), false)?;
            text = from(text, last);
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
