//! Gathers cells and labels into a board, and refuses anything but eight rows of eight.

use super::Result;
use super::words::Word;
use crate::board::{Board, Error, FREE};
use crate::text::cursor::Cursor;
use crate::text::{Notation, TextError};

/// The characters that a board has used so far.
#[derive(Clone, Copy, Default)]
pub struct Spelling {
    /// Othello's two colors, Black first.
    pub discs: [Option<char>; 2],
    pub dots: Option<char>,
    pub dashes: bool,
}

impl Spelling {
    /// Whether a word is cells that spell each color in one way.
    #[inline(never)]
    pub fn fits(game: Notation, word: Word) -> bool {
        let mut spelling = Self::default();
        word.is_cells(game)
            && word.letters().all(|(_, letter)| spelling.add(game, letter).is_none())
    }

    /// Takes note of a character. If it is a color that has had another, gives that.
    pub fn add(&mut self, game: Notation, letter: char) -> Option<char> {
        let cell = game.cell(letter)?;
        self.dashes |= letter == '-';
        self.dots = self.dots.or((cell == FREE && letter != '-').then_some(letter));
        if game == Notation::Chess || cell == FREE {
            return None;
        }
        Some(*self.discs[usize::from(cell == b'W')].get_or_insert(letter))
            .filter(|&old| old != letter)
    }
}

#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub game: Notation,
    board: Board,
    /// The number of whole rows so far, and of cells in the row that is being read.
    pub done: usize,
    pub cells: usize,
    /// Where that row, or else the last, began.
    pub start: Cursor<'a>,
    pub spelling: Spelling,
    /// A digit that is the first item of a row's list. It is a label only if every row has one.
    pub item_label: Option<Cursor<'a>>,
    /// The first empty item of any list.
    pub empty_item: Option<Cursor<'a>>,
    /// A free cell that is nothing at all, or that is narrower than the other cells.
    pub hole: Option<Cursor<'a>>,
    /// Whether the labels so far fit the game's own numbering, and numbering from 0.
    numberings: [bool; 2],
}

pub fn digits_error(game: Notation, place: Cursor) -> TextError {
    TextError::at(place, Error::Digits).say("digits for cells are ambiguous; ").say(game.spelling())
}

#[inline(never)]
pub fn extra_row_error(place: Cursor) -> TextError {
    TextError::at(place, Error::RowCount)
        .say("the board has more than 8 rows, or a second board follows it")
}

impl<'a> Rows<'a> {
    #[inline(never)]
    pub fn new(game: Notation, start: Cursor<'a>) -> Self {
        let (board, spelling, numberings) = ([FREE; 64], Spelling::default(), [true; 2]);
        let (item_label, empty_item, hole) = (None, None, None);
        Self {
            game,
            board,
            done: 0,
            cells: 0,
            start,
            spelling,
            item_label,
            empty_item,
            hole,
            numberings,
        }
    }

    pub fn is_partial(&self) -> bool {
        (1..8).contains(&self.done)
    }

    #[inline(never)]
    pub fn finish(&self) -> Result<Board> {
        if self.done != 8 {
            return Err(self.row_count_error());
        }
        // No other cell shows that this is how the board writes a free one.
        match self.hole.filter(|_| self.board.iter().filter(|&&cell| cell == FREE).count() == 1) {
            Some(place) => Err(TextError::at(place, Error::Ambiguous)
                .say("the only empty cell could be free or have lost its letter; write a free cell as a dot")),
            None => Ok(self.board),
        }
    }

    #[inline(never)]
    pub fn row_count_error(&self) -> TextError {
        let error = TextError::at(self.start, Error::RowCount).say("the board ends after ");
        error.count(self.done, "row").say("; it needs 8")
    }

    /// Adds a cell. A blank is a free one: the readers pass it only where it can be nothing else.
    #[inline(never)]
    pub fn push(&mut self, place: Cursor<'a>, letter: char) -> Result {
        if self.done == 8 {
            return Err(extra_row_error(place));
        }
        let Some(cell) = self.game.cell(letter).or((letter == ' ').then_some(FREE)) else {
            if letter.is_ascii_digit() {
                return Err(digits_error(self.game, place));
            }
            let error = TextError::at(place, Error::Cell).show(place);
            return Err(error.say(" is not a cell; ").say(self.game.spelling()));
        };
        if let Some(other) = self.spelling.add(self.game, letter) {
            let error =
                TextError::at(place, Error::Ambiguous).letter(other).say(" and ").letter(letter);
            let error =
                error.say(" could both be ").say(if cell == b'W' { "White" } else { "Black" });
            return Err(error.say(", or one a mark on a free cell; write each color in one way"));
        }
        if letter == ' ' && !matches!(place.peek(), Some(' ' | '_' | '\u{a0}' | '\u{3000}')) {
            self.hole = Some(place);
        }
        if self.cells == 0 {
            self.start = place;
        }
        self.board[(self.done * 8 + self.cells) % 64] = cell;
        self.cells += 1;
        Ok(())
    }

    #[inline(never)]
    pub fn push_word(&mut self, word: Word<'a>) -> Result {
        word.letters().try_for_each(|(place, letter)| self.push(place, letter))
    }

    #[inline(never)]
    pub fn row_length_error(&self) -> TextError {
        let error = TextError::at(self.start, Error::RowLength).say("row ").number(self.done + 1);
        error.say(" has ").count(self.cells, "cell").say("; a row needs 8")
    }

    #[inline(never)]
    pub fn end_row(&mut self) -> Result {
        if self.cells != 8 {
            return Err(self.row_length_error());
        }
        (self.done, self.cells) = (self.done + 1, 0);
        Ok(())
    }

    /// Adds a cell to a board whose rows have nothing between them.
    #[inline(never)]
    pub fn push_flat(&mut self, place: Cursor<'a>, letter: char) -> Result {
        self.push(place, letter)?;
        if self.cells == 8 { self.end_row() } else { Ok(()) }
    }

    /// Checks that `digit` can label the row that is being read, given the labels before it.
    #[inline(never)]
    pub fn label(&mut self, place: Cursor, digit: char) -> Result {
        let row = self.done;
        let own = self.numberings[0] && digit == char::from(self.game.row_digit(row));
        let from_zero = self.numberings[1] && digit.to_digit(10) == Some(row as u32);
        if row >= 8 {
            return Err(extra_row_error(place));
        }
        if own || from_zero {
            self.numberings = [own, from_zero];
            return Ok(());
        }
        let error = TextError::at(place, Error::Labels).say("the row label ").show(place);
        let (top, bottom) = (self.game.row_digit(0), self.game.row_digit(7));
        let error = error.say(" is out of order; from the top, rows are labelled ").say([top]);
        Err(error.say(" to ").say([bottom]).say(", or 0 to 7"))
    }
}
