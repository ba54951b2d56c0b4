//! Gathers cells and labels into a board, and refuses anything but eight rows of eight.

use super::Result;
use super::words::{BREAK, Word, Words};
use crate::board::{Board, Error, FREE};
use crate::text::cursor::Cursor;
use crate::text::{Game, TextError};

/// The characters that a board has used so far.
#[derive(Clone, Copy, Default)]
pub struct Spelling {
    /// Othello's two colors, Black first.
    pub discs: [Option<char>; 2],
    pub dots: Option<char>,
    pub dashes: bool,
}

impl Spelling {
    /// Whether some characters spell each color in one way.
    pub fn fits<'a>(game: Game, letters: impl Iterator<Item = (Cursor<'a>, char)>) -> bool {
        Self::default().admits(game, letters)
    }

    /// The same, where that must be the way of the characters so far.
    pub fn admits<'a>(
        mut self,
        game: Game,
        mut letters: impl Iterator<Item = (Cursor<'a>, char)>,
    ) -> bool {
        letters.all(|(_, letter)| {
            game.cell(letter).is_none_or(|cell| self.add(game, letter, cell).is_none())
        })
    }

    /// Takes note of a cell. If its color has had another character, gives that.
    fn add(&mut self, game: Game, letter: char, cell: u8) -> Option<char> {
        self.dashes |= letter == '-';
        self.dots = self.dots.or((cell == FREE && !matches!(letter, '-' | ' ')).then_some(letter));
        if game == Game::Chess || cell == FREE {
            return None;
        }
        Some(*self.discs[usize::from(cell == b'W')].get_or_insert(letter))
            .filter(|&old| old != letter)
    }
}

#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub game: Game,
    board: Board,
    /// The number of whole rows so far, and of cells in the row that is being read.
    pub done: usize,
    pub cells: usize,
    /// Where that row, or else the last, began.
    pub start: Cursor<'a>,
    pub spelling: Spelling,
    /// A digit that is the first item of a row's list. It is a label only if every row has one.
    pub item_label: Option<Cursor<'a>>,
    /// Whether the labels so far fit the game's own numbering, and numbering from 0.
    numberings: [bool; 2],
}

pub fn digits_error(game: Game, place: Cursor) -> TextError {
    TextError::at(place, Error::Digits).say("digits for cells are ambiguous; ").say(game.spelling())
}

pub fn extra_row_error(place: Cursor) -> TextError {
    TextError::at(place, Error::RowCount)
        .say("the board has more than 8 rows, or a second board follows it")
}

impl<'a> Rows<'a> {
    pub fn new(game: Game, start: Cursor<'a>) -> Self {
        let (board, spelling, numberings) = ([FREE; 64], Spelling::default(), [true; 2]);
        Self { game, board, done: 0, cells: 0, start, spelling, item_label: None, numberings }
    }

    pub fn is_partial(&self) -> bool {
        (1..8).contains(&self.done)
    }

    pub fn finish(&self) -> Result<Board> {
        if self.done == 8 { Ok(self.board) } else { Err(self.row_count_error()) }
    }

    pub fn row_count_error(&self) -> TextError {
        let error = TextError::at(self.start, Error::RowCount).say("the board ends after ");
        error.count(self.done, "row").say("; it needs 8")
    }

    /// Adds a cell. A blank is a free one: the readers pass it only where it can be nothing else.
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
        if let Some(other) = self.spelling.add(self.game, letter, cell) {
            let error =
                TextError::at(place, Error::Ambiguous).letter(other).say(" and ").letter(letter);
            let error =
                error.say(" could both be ").say(if cell == b'W' { "White" } else { "Black" });
            return Err(error.say(", or one a mark on a free cell; write each color in one way"));
        }
        if self.cells == 0 {
            self.start = place;
        }
        self.board[(self.done * 8 + self.cells) % 64] = cell;
        self.cells += 1;
        Ok(())
    }

    pub fn push_word(&mut self, word: Word<'a>) -> Result {
        word.letters().try_for_each(|(place, letter)| self.push(place, letter))
    }

    pub fn row_length_error(&self) -> TextError {
        let error = TextError::at(self.start, Error::RowLength).say("row ").number(self.done + 1);
        error.say(" has ").count(self.cells, "cell").say("; a row needs 8")
    }

    pub fn end_row(&mut self) -> Result {
        if self.cells != 8 {
            return Err(self.row_length_error());
        }
        (self.done, self.cells) = (self.done + 1, 0);
        Ok(())
    }

    /// Adds a cell to a board whose rows have nothing between them.
    pub fn push_flat(&mut self, place: Cursor<'a>, letter: char) -> Result {
        self.push(place, letter)?;
        if self.cells == 8 { self.end_row() } else { Ok(()) }
    }

    /// Checks that `digit` can label row number `row`, given the labels before it.
    pub fn label(&mut self, place: Cursor, digit: char, row: usize) -> Result {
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

/// The eight column labels, in any order.
pub struct Header<'a> {
    pub places: [Cursor<'a>; 8],
    in_order: bool,
    pub after: Words<'a>,
}

impl<'a> Header<'a> {
    /// Reads labels that start at `word`: that word alone, or eight words of one character.
    pub fn read(mut word: Word<'a>, mut after: Words<'a>) -> Option<Self> {
        let (mut places, mut letters) = ([word.start; 8], [0; 8]);
        for (index, (place, letter)) in places.iter_mut().zip(&mut letters).enumerate() {
            let (at, found) = match word.length {
                8 => word.letters().nth(index)?,
                _ if index == 0 => word.only_letter()?,
                _ => {
                    word = after.next_before(BREAK)?;
                    word.only_letter()?
                }
            };
            let found = Some(found.to_ascii_lowercase())
                .filter(|found| matches!(found, 'a'..='h' | '0'..='8'))?;
            (*place, *letter) = (at, found as u8);
        }
        let mut sets = [b"abcdefgh", b"12345678", b"01234567"].into_iter();
        let labels = sets.find(|labels| labels.iter().all(|label| letters.contains(label)))?;
        Some(Self { places, in_order: *labels == letters, after })
    }

    pub fn check(&self, place: Cursor) -> Result {
        let error = || {
            TextError::at(place, Error::Labels)
                .say("the column labels are out of order; the board must have column a on the left")
        };
        if self.in_order { Ok(()) } else { Err(error()) }
    }
}
