//! Finds the board in a text: decides for each stretch whether it is cells, labels, a table rule
//! or prose. [`super::rows`] reads the cells.

use super::cursor::Cursor;
use super::rows::Rows;
use super::words::{CORNER, Stretch, Word};
use super::{Game, TextError};
use crate::board::{Board, Error};
use crate::othello::Color;
use core::iter::successors;

/// Reads an Othello board, and the side to move if a one-line form names it.
pub fn parse_othello(text: &[u8]) -> Result<(Board, Option<Color>), TextError> {
    parse(Game::Othello, text)
}

/// Reads a chess board.
pub fn parse_chess(text: &[u8]) -> Result<Board, TextError> {
    Ok(parse(Game::Chess, text)?.0)
}

/// The characters of some words, counted by kind.
#[derive(Default)]
struct Census {
    words: usize,
    letters: usize,
    cells: usize,
    /// Whether the words start with eight cells, and perhaps a label.
    starts_with_row: bool,
    dots: usize,
    dashes: usize,
    digits: usize,
    slashes: usize,
    has_corner: bool,
    /// The last eight characters, in lower case.
    tail: u64,
}

impl Census {
    fn of<'a>(game: Game, words: impl IntoIterator<Item = Word<'a>>) -> Self {
        let mut census = Self::default();
        for word in words {
            census.words += 1;
            census.has_corner |= word.gap & CORNER != 0;
            for (_, letter) in word.letters() {
                census.letters += 1;
                census.cells += usize::from(game.cell(letter).is_some());
                census.dots += usize::from(letter == '.');
                census.dashes += usize::from(letter == '-');
                census.digits += usize::from(letter.is_ascii_digit());
                census.slashes += usize::from(letter == '/');
                census.starts_with_row |= census.cells == 8 && census.letters <= 9;
                census.tail = census.tail << 8 | u64::from(letter.to_ascii_lowercase() as u8);
            }
        }
        census
    }

    fn strangers(&self) -> usize {
        self.letters - self.cells - self.digits - self.slashes
    }

    fn is_all_dashes(&self) -> bool {
        self.dashes == self.letters
    }

    /// Whether these are meant as cells, though some may be missing, spare or wrong.
    fn resembles_cells(&self) -> bool {
        let mostly_cells =
            self.cells >= 4 && self.cells >= 3 * self.strangers() && self.cells > self.digits;
        mostly_cells || self.starts_with_row || (self.dots > 0 && self.cells == self.letters)
    }

    /// Whether this one word is meant as a whole board.
    fn resembles_board(&self) -> bool {
        match self.slashes {
            0..3 => self.letters >= 32 && self.resembles_cells(),
            _ => self.cells + self.digits > 3 * self.strangers(),
        }
    }

    /// For a line of column labels, whether they run from left to right.
    fn labels_in_order(&self) -> Option<bool> {
        [*b"abcdefgh", *b"12345678", *b"01234567"].into_iter().find_map(|labels| {
            let forwards = self.tail == u64::from_be_bytes(labels);
            (forwards || self.tail == u64::from_le_bytes(labels)).then_some(forwards)
        })
    }
}

/// Whether a line of dashes can be a row: not if the other rows write free cells as dots alone.
fn dashes_can_be_cells(game: Game, start: Cursor) -> bool {
    let (mut dots, mut dashes) = (0, 0);
    for stretch in successors(Some(Stretch::at(start)), |stretch| stretch.following()) {
        let census = Census::of(game, stretch);
        if census.resembles_cells() && !census.is_all_dashes() {
            dots += census.dots;
            dashes += census.dashes;
        }
    }
    game == Game::Othello && (dots == 0 || dashes > 0)
}

fn parse(game: Game, text: &[u8]) -> Result<(Board, Option<Color>), TextError> {
    let start = Cursor::open(text)?;
    let dash_rows = dashes_can_be_cells(game, start);
    let mut rows = Rows::new(game, start);
    let (mut side, mut digits) = (None, None);

    let mut next = Some(Stretch::at(start));
    while let Some(stretch) = next {
        next = stretch.following();
        let Some(first) = { stretch }.next() else { continue };
        let census = Census::of(game, stretch);

        let row_sized = matches!(census.letters, 7..=9 | 63..=65);
        if census.is_all_dashes() && !(dash_rows && row_sized && !census.has_corner) {
            continue;
        }
        match census.labels_in_order() {
            Some(true) => continue,
            Some(false) => {
                let error = TextError::at(first.start, Error::Labels);
                return Err(error.say("the columns are labelled from right to left; turn the board so that column a is on the left"));
            }
            None => {}
        }

        let mut after_board = stretch;
        let board = after_board.find(|&word| Census::of(game, [word]).resembles_board());
        if let Some(word) = board {
            side = rows.read_one_line(word, { after_board }.next())?;
            after_board.cursor.skip_line();
            next = Some(Stretch::at(after_board.cursor));
        } else if census.resembles_cells() || (rows.is_partial() && might_be_a_row(&census)) {
            rows.read(stretch, census.words == 64 && census.letters == 64)?;
        } else if census.letters == 1
            && census.digits == 1
            && is_followed_on_its_line(first, next)
            && !rows.is_full()
        {
            rows.read(stretch, false)?;
        } else if rows.is_partial() {
            break;
        } else if census.digits >= 8
            && census.letters == census.digits + census.dashes + census.dots
        {
            digits = digits.or(Some(first.start));
        }
    }
    match digits {
        Some(place) if rows.is_empty() => Err(super::rows::digits_error(game, place)),
        _ => Ok((rows.finish()?, side)),
    }
}

/// Between two rows, whether a stretch is a damaged row and not prose after too short a board.
fn might_be_a_row(census: &Census) -> bool {
    census.letters - census.digits == 8 || census.digits >= 8 || census.cells > census.strangers()
}

/// Whether a word, the label in `1: ...` or `1 [...]`, has more after it on its line.
fn is_followed_on_its_line(word: Word, next: Option<Stretch>) -> bool {
    next.is_some_and(|next| next.cursor.line == word.start.line)
}
