//! Reading a board. The text is walked a word at a time. What a word shows says which form begins
//! there, that form's reader takes over, and its fault is final. All else is notes.

/// Declares constants of a type, a bit for each.
macro_rules! bits {
    ($set:ty: $($name:ident)*) => { bits!($set, 1, $($name)*); };
    ($set:ty, $bit:expr, $($name:ident $($more:ident)*)?) => {
        $(pub const $name: $set = $bit; bits!($set, $name << 1, $($more)*);)?
    };
}

mod blanks;
mod cells;
mod damage;
mod diagram;
pub mod fen;
mod frame;
mod labels;
mod leetcode;
pub mod line;
mod list;
mod moves;
mod phrase;
pub mod side;
mod tokens;
mod words;

pub use leetcode::{asked, rook_input};

use super::Notation;
use super::lex::{Fault, Lexed, Scan};
use crate::board::{Board, Error};
use crate::othello::Color;
use cells::{DASH, DIGIT, Grid, extra_row, fault};
use damage::Run;
use diagram::{Row, Rows, Spot};
use labels::Header;
use moves::Finder;
use phrase::Notes;
use words::{LINE, OPEN, Word, Words, from, lines};

pub struct Found<'a> {
    pub board: Board,
    pub side: Option<Color>,
    /// If moves follow the board, the rest of the text from the first, or from its number.
    pub moves: Option<Scan<'a>>,
}

/// Reads a text that holds one board in any form, with its notes and its side to move.
#[inline]
pub fn read(notation: Notation, text: Scan<'_>) -> Lexed<Found<'_>> {
    let plain = match notation {
        Notation::Othello => line::plain(text.rest().trim_ascii_end()),
        Notation::Chess => fen::plain(text.rest().trim_ascii_end()).map(|board| (board, None)),
    };
    let Some((board, side)) = plain else { return read_with_notes(notation, text) };
    Ok(Found { board, side, moves: None })
}

#[inline(never)]
fn read_with_notes(notation: Notation, text: Scan<'_>) -> Lexed<Found<'_>> {
    let mut address = text.trimmed();
    let is_address = address.eat_word("https://") || address.eat_word("http://");
    if is_address && notation == Notation::Chess && lines(address).count() == 1 {
        let found = fen::in_address(address).map(|board| Found { board, side: None, moves: None });
        return found
            .ok_or(text.fault(Error::NoBoard, "the address does not hold exactly one FEN"));
    }
    Reader::new(notation, text).read()
}

/// What one line shows of a board. Eight dashes may be a rule, so they show nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Nothing,
    /// A row or the column labels of a board over several lines.
    Part,
    /// A whole board, or one with a slip.
    Whole,
}

/// A look at one line, which reads no board.
pub fn has_row(notation: Notation, line: Scan) -> Shown {
    let (mut words, mut cells, mut others, mut is_part) = (Words::new(notation, line), 0, 0, false);
    while let Some(word) = words.next() {
        let is_digits = word.length == 64 && word.bytes().iter().all(|it| b"012".contains(it));
        let is_rule = word.is_dashes() && words.peek().is_none();
        if is_digits || line::is_meant(&word) && !is_rule || fen::is_meant(&word, words) {
            return Shown::Whole;
        } else if let Some(row) = Row::at(None, &word, words) {
            (words, cells, is_part) = (row.after, cells + 8, is_part || row.is_certain());
            others += usize::from(!is_part);
        } else {
            is_part |= (word.marks != DIGIT || others == 0) && Header::read(&word, words).is_some();
            cells += usize::from(word.is_cell());
            others += usize::from(!word.is_cell() && !word.is_label());
        }
    }
    // A list may have blanks for cells.
    let (mut grid, mut lists) = (Grid::new(notation), list::Lists::default());
    let list = Words::new(
        notation,
        from(line, line.at() + super::lex::find(line.rest(), [b'[']).unwrap_or(0)),
    );
    _ = lists.start(list).map(|inside| lists.read(&mut grid, inside));
    match cells.max(8 * grid.rows + grid.cells) {
        56.. => Shown::Whole,
        2.. if others == 0 => Shown::Part,
        _ if is_part || grid.rows > 0 || blanks::is_row(notation, line) => Shown::Part,
        _ => Shown::Nothing,
    }
}

/// The walk through a text. Its board may be written twice: drawn in rows, and as one word.
struct Reader<'a> {
    rows: Rows<'a>,
    drawing: Grid,
    word: Option<Grid>,
    /// The side in the field after the word.
    side: Option<Color>,
    /// The offsets of the start and the end of the word with its fields, or else of the drawing.
    span: [usize; 2],
    moves: Option<Scan<'a>>,
}

impl<'a> Reader<'a> {
    fn new(notation: Notation, text: Scan<'a>) -> Self {
        let rows =
            Rows { text: Words::new(notation, text), lists: Default::default(), dashes: None };
        Self {
            rows,
            drawing: Grid::new(notation),
            word: None,
            side: None,
            span: [0; 2],
            moves: None,
        }
    }

    #[inline(never)]
    fn read(&mut self) -> Lexed<Found<'a>> {
        self.find()?;
        let (Grid { board, marks, .. }, mut text) =
            (self.word.unwrap_or(self.drawing), self.rows.text);
        let ([start, end], mut side) = (self.span, self.side);
        if text.notation == Notation::Othello {
            text.scan = self.moves.map_or(text.scan, |moves| text.scan.until(moves));
            let named = if side.is_some() { side } else { side::alone(text, self.span)? };
            let nest = |&byte: &u8| isize::from(byte == b'}') - isize::from(byte == b'{');
            let depth = text.scan.until(from(text.scan, start)).rest().iter().map(nest).sum();
            let notes = Notes { spelling: marks, named, depth, hints: [false; 2] };

            let (word, mut spans) = (self.word.map_or([0; 2], |_| [start, end - 1]), [[0; 2]; 9]);
            let is_first = word[0] < self.drawing.spans[0][0] || self.word.is_none();
            spans.fill(word);
            spans[usize::from(is_first)..][..8].copy_from_slice(&self.drawing.spans);
            side = side::in_notes(notes, text.scan, &spans)?;
        }
        Ok(Found { board, side, moves: self.moves })
    }

    fn find(&mut self) -> Lexed {
        let (text, mut outcome) = (self.rows.text, self.walk());
        // Dashes are an empty board only in a text that has no other.
        if outcome.is_ok() && self.span == [0; 2] && { text }.any(|word| word.marks == DASH) {
            self.rows.dashes = Some([true; 2]);
            outcome = self.walk();
        }
        let Err(fault) = outcome.and_then(|()| match self.word {
            Some(word) if self.drawing.rows == 8 && word.board != self.drawing.board => {
                let at = self.span[0].max(self.drawing.spans[0][0]);
                Err(fault(at, Error::RowCount, "the text holds two boards that differ"))
            }
            None if self.drawing.rows == 0 => Err(damage::no_board(text)),
            _ => Ok(()),
        }) else {
            return Ok(());
        };
        let is_vague = matches!(fault.error, Error::RowLength | Error::NoBoard | Error::RowCount);
        let cause =
            damage::other_size(text).or_else(|| damage::plus_for_cell(text).filter(|_| is_vague));
        Err(cause.unwrap_or(fault))
    }

    fn walk(&mut self) -> Lexed {
        let (text, mut finder) = (self.rows.text, Finder::default());
        let (mut drawn, mut spot) = (blanks::find(text)?, Spot::at(None, text));
        // The last line or list above the rows, and whether that below them is still to come.
        let (mut above, mut is_below_rows) = (None, false);
        let mut line = None::<(Word, Words)>;
        loop {
            let is_new = spot.word.is_some_and(|word| word.has(LINE | OPEN));
            above = line.take_if(|(first, _)| is_new || first.length > 6).or(above);
            let (reached, after) = (spot.word.map_or(usize::MAX, |word| word.end), spot.after);
            let is_beside_word = self.word.is_some()
                && !finder.is_below
                && spot.word.is_some_and(|it| !it.has(LINE));
            let end = match drawn.take_if(|(grid, _)| reached > grid.spans[0][0]) {
                Some((grid, _)) if self.drawing.rows > 0 => {
                    return Err(extra_row(grid.spans[0][0]));
                }
                Some((grid, end)) => Some(text.from(end)).inspect(|_| self.drawing = grid),
                None if is_beside_word => None,
                None => self.read_rows(&mut spot, above)?,
            };
            if let Some(end) = end {
                labels::check_numbers(text.scan, &self.drawing)?;
                if self.word.is_none() {
                    self.span = [self.drawing.spans[0][0], end.scan.at()];
                }
                (spot, finder, is_below_rows) = (Spot::at(None, end), Finder::default(), true);
                continue;
            }
            let Some(word) = spot.word else { return Ok(()) };
            if let Some(Header(_, end)) = Header::read(&word, after) {
                spot.after = end?;
            } else if let Some(end) = self.read_word(&word, after)? {
                (spot.after, finder) = (end, Finder::default());
            } else if self.span == [0; 2] {
                line = line.or(Some((word, after)).filter(|_| is_new && !word.is_dashes()));
            } else {
                let line = (is_below_rows && word.has(LINE)).then(|| Run::at(&word, after));
                is_below_rows &= line.as_ref().is_none_or(Run::is_rule);
                if line.is_some_and(|line| line.is_damaged_row(self.drawing.marks)) {
                    return Err(extra_row(word.at()));
                }
                self.moves = finder.see(&word, after).filter(|_| drawn.is_none());
            }
            if self.moves.is_some() {
                return Ok(());
            }
            spot = Spot::at(spot.word, spot.after);
        }
    }

    /// Reads the diagram or list that begins at a spot, if one does.
    fn read_rows(
        &mut self,
        spot: &mut Spot<'a>,
        above: Option<(Word, Words)>,
    ) -> Lexed<Option<Words<'a>>> {
        let grid = &mut self.drawing;
        let outcome = match self.rows.read(grid, spot) {
            Ok(None) => return Ok(None),
            Ok(Some(after)) => self.rows.read_rest(grid, after).map(Some),
            fault => fault,
        };
        // If the line above is the first row, the rest seem few or mislabelled.
        let is_missed =
            matches!(outcome, Err(Fault { error: Error::Labels | Error::RowCount, .. }));
        let is_row = |run: &Run| {
            run.is_damaged_row(grid.marks) || is_missed && grid.rows < 8 && run.is_suspect()
        };
        let is_above = |run: &Run| spot.word.is_some_and(|word| run.all.end < word.at());
        let run = above.map(|(word, after)| Run::at(&word, after)).filter(is_above).filter(is_row);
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
        } else {
            side = line::read(&mut grid, word.text(), side::field(after).is_none())?;
        }
        if side.is_none() {
            (side, after) = side::field(after)
                .map_or_else(|| side::check_note(after).map(|()| (None, after)), Ok)?;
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
        let is_echo =
            |it: Grid| self.drawing.rows == 8 && (it.board, self.side) == (grid.board, side);
        if !self.word.is_none_or(is_echo) {
            return Err(extra_row(word.at()));
        }
        (self.word, self.side, self.span) = (Some(grid), side, [word.at(), end]);
        Ok(Some(after))
    }
}
