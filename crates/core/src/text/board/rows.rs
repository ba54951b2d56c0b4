//! Reads cells and row labels into a board, and refuses anything but eight rows of eight.

use super::words::{SLASH, Stretch, Word};
use crate::board::{Board, Error, FREE};
use crate::othello::Color;
use crate::text::cursor::Cursor;
use crate::text::{Game, TextError};

type Result<T = ()> = core::result::Result<T, TextError>;

pub struct Rows<'a> {
    game: Game,
    board: Board,
    /// The number of whole rows so far.
    done: usize,
    /// The number of cells in the row that is being read, and where that row or the last began.
    cells: usize,
    start: Cursor<'a>,
    /// Whether the labels so far fit the game's own numbering, and numbering from 0.
    numberings: [bool; 2],
}

pub fn digits_error(game: Game, place: Cursor) -> TextError {
    TextError::at(place, Error::Digits).say("digits for cells are ambiguous; ").say(game.spelling())
}

pub fn extra_row_error(place: Cursor) -> TextError {
    let error = TextError::at(place, Error::RowCount);
    error.say("the board has more than 8 rows, or a second board or a caption of cells follows it")
}

impl<'a> Rows<'a> {
    pub fn new(game: Game, start: Cursor<'a>) -> Self {
        Self { game, board: [FREE; 64], done: 0, cells: 0, start, numberings: [true; 2] }
    }

    pub fn is_empty(&self) -> bool {
        self.done == 0
    }

    pub fn is_full(&self) -> bool {
        self.done == 8
    }

    pub fn is_partial(&self) -> bool {
        !self.is_empty() && !self.is_full()
    }

    pub fn finish(&self) -> Result<Board> {
        match self.done {
            8 => Ok(self.board),
            0 => Err(TextError::at(self.start, Error::NoBoard)
                .say("no board found; ")
                .say(self.game.spelling())),
            rows => {
                let error = TextError::at(self.start, Error::RowCount).say("the board ends after ");
                Err(error.count(rows, "row").say("; it needs 8"))
            }
        }
    }

    fn push(&mut self, place: Cursor<'a>, letter: char) -> Result {
        if self.is_full() {
            return Err(extra_row_error(place));
        }
        let Some(cell) = self.game.cell(letter) else {
            if letter.is_ascii_digit() {
                return Err(digits_error(self.game, place));
            }
            let error = TextError::at(place, Error::Cell).show(place);
            return Err(error.say(" is not a cell; ").say(self.game.spelling()));
        };
        if self.cells == 0 {
            self.start = place;
        }
        self.board[(self.done * 8 + self.cells) % 64] = cell;
        self.cells += 1;
        Ok(())
    }

    fn row_length_error(&self) -> TextError {
        let error = TextError::at(self.start, Error::RowLength).say("row ").number(self.done + 1);
        error.say(" has ").count(self.cells, "cell").say("; a row needs 8")
    }

    fn end_row(&mut self) -> Result {
        if self.cells != 8 {
            return Err(self.row_length_error());
        }
        (self.done, self.cells) = (self.done + 1, 0);
        Ok(())
    }

    /// Whether `digit` can label row number `row`, given the labels before it.
    fn take_label(&mut self, digit: char, row: usize) -> bool {
        let own = self.numberings[0] && digit == char::from(self.game.row_digit(row));
        let from_zero = self.numberings[1] && digit.to_digit(10) == Some(row as u32);
        if own || from_zero {
            self.numberings = [own, from_zero];
        }
        own || from_zero
    }

    fn label_error(&self, place: Cursor) -> TextError {
        let error = TextError::at(place, Error::Labels).say("the row label ").show(place);
        let (top, bottom) = (self.game.row_digit(0), self.game.row_digit(7));
        let error = error.say(" is out of order; from the top, rows are labelled ").say([top]);
        error.say(" to ").say([bottom]).say(", or 0 to 7")
    }

    /// Reads a stretch of rows. Single cells make one row, or all eight if the stretch is `flat`;
    /// several cells in one word are a row of their own.
    pub fn read(&mut self, mut stretch: Stretch<'a>, flat: bool) -> Result {
        let (first_row, mut gap_in_rows) = (self.done, None);
        while let Some(word) = stretch.next() {
            if flat && self.cells == 8 {
                self.end_row()?;
            }
            // In a flat list only a change of separator shows where the writer ended a row.
            if flat && self.cells > 0 && *gap_in_rows.get_or_insert(word.gap) != word.gap {
                return Err(self.row_length_error());
            }
            let starts_row = self.cells == 0;
            self.read_word(word, self.done > first_row, { stretch }.next().is_none())?;
            if starts_row && self.cells > 1 {
                self.end_row()?;
            }
        }
        if self.cells > 0 { self.end_row() } else { Ok(()) }
    }

    /// `after_row` says that a label here may also belong to the row before.
    fn read_word(&mut self, word: Word<'a>, after_row: bool, is_last: bool) -> Result {
        let digits = word.letters().filter(|(_, letter)| letter.is_ascii_digit()).count();
        for (index, (place, letter)) in word.letters().enumerate() {
            if !letter.is_ascii_digit() || digits > 2 {
                self.push(place, letter)?;
            } else if index == 0 && self.cells == 0 {
                if !(after_row && self.take_label(letter, self.done - 1)
                    || self.take_label(letter, self.done))
                {
                    return Err(self.label_error(place));
                }
                if word.length == 2 && { place }.nth(1) == Some('.') {
                    break;
                }
            } else if index + 1 == word.length && (self.cells >= 7 || is_last) {
                self.end_row()?;
                if !self.take_label(letter, self.done - 1) {
                    return Err(self.label_error(place));
                }
            } else {
                self.push(place, letter)?;
            }
        }
        Ok(())
    }

    /// Reads a whole board from one word. The side to move is its last character, the `next` word
    /// of its stretch, or else a word that is `alone` in the following stretch.
    pub fn read_one_line(
        &mut self,
        word: Word<'a>,
        next: Option<Word>,
        alone: Option<Word>,
    ) -> Result<Option<Color>> {
        let named = next.or(alone).and_then(|next| self.side_named(next));
        if word.letters().any(|(_, letter)| letter == '/') {
            self.read_placement(word)?;
        } else if let Some(glued) = self.read_run(word, named.is_none())? {
            return Ok(Some(glued));
        }
        match (next, named) {
            (Some(next), None) if next.gap & !SLASH == 0 => {
                let error =
                    TextError::at(next.start, Error::Syntax).say("expected the side to move, ");
                let sides = if self.game == Game::Chess { "w or b" } else { "X or O" };
                Err(error.say(sides).say(", but found ").show(next.start))
            }
            _ => Ok(named.flatten()),
        }
    }

    /// The side that a word names, if it names one or, as `-` or `.`, says that there is none.
    fn side_named(&self, word: Word) -> Option<Option<Color>> {
        let is_one_of = |names: &[&str]| names.iter().any(|name| word.is(name));
        let (black, white) = match self.game {
            Game::Othello => {
                (is_one_of(&["x", "b", "*", "black"]), is_one_of(&["o", "w", "white"]))
            }
            Game::Chess => (is_one_of(&["b"]), is_one_of(&["w"])),
        };
        match (black, white) {
            (true, _) => Some(Some(Color::Black)),
            (_, true) => Some(Some(Color::White)),
            _ => is_one_of(&["-", "."]).then_some(None),
        }
    }

    /// Reads rows that are parted by `/`, where in chess a digit is that many free cells.
    fn read_placement(&mut self, word: Word<'a>) -> Result {
        let mut after_digit = false;
        for (place, letter) in word.letters() {
            match letter {
                '/' => {
                    self.start = if self.cells == 0 { place } else { self.start };
                    self.end_row()?;
                }
                '0'..='9' if self.game == Game::Chess => {
                    if letter == '0' || after_digit {
                        let error = TextError::at(place, Error::Digits);
                        return Err(
                            error.say("FEN writes a gap between pieces as one digit from 1 to 8")
                        );
                    }
                    for _ in '0'..letter {
                        self.push(place, '.')?;
                    }
                }
                _ => self.push(place, letter)?,
            }
            after_digit = letter.is_ascii_digit();
        }
        self.end_row()?;
        self.finish().map(drop)
    }

    /// Reads 64 cells that run together. In Othello a 65th may be the side to move.
    fn read_run(&mut self, word: Word<'a>, may_name_side: bool) -> Result<Option<Color>> {
        let last = word.letters().last().and_then(|(_, letter)| self.game.cell(letter));
        let side = last.and_then(|cell| Color::from_letter(cell).ok());
        let side =
            side.filter(|_| may_name_side && self.game == Game::Othello && word.length == 65);
        let cells = word.length - usize::from(side.is_some());
        for (place, letter) in word.letters().take(cells) {
            self.push(place, letter)?;
        }
        if self.is_partial() {
            return Err(self.row_length_error());
        }
        if cells != 64 {
            let error = TextError::at(word.start, Error::RowLength).say("the line has ");
            return Err(error.count(cells, "cell").say("; a board on one line needs 64"));
        }
        (self.done, self.cells) = (8, 0);
        Ok(side)
    }
}
