//! Tells from the characters of some words what they are meant as.

use super::words::{CORNER, Word};
use crate::text::Game;

/// The characters of some words, counted by kind.
#[derive(Default)]
pub struct Census {
    words: usize,
    letters: usize,
    cells: usize,
    pub dots: usize,
    pub dashes: usize,
    stars: usize,
    digits: usize,
    slashes: usize,
    /// Whether the words start with eight cells, and perhaps a label.
    starts_with_row: bool,
    has_corner: bool,
    /// If there are eight column labels among the words, whether they are in order.
    pub labels_in_order: Option<bool>,
    pub last_line: usize,
}

/// If these are the eight column labels, whether they are in order.
fn labels_in_order(letters: [u8; 8]) -> Option<bool> {
    let mut sets = [b"abcdefgh", b"12345678", b"01234567"].into_iter();
    let labels = sets.find(|labels| labels.iter().all(|label| letters.contains(label)))?;
    Some(*labels == letters)
}

impl Census {
    pub fn of<'a>(game: Game, words: impl IntoIterator<Item = Word<'a>>) -> Self {
        let (mut census, mut last_eight) = (Self::default(), [0; 8]);
        for word in words {
            census.words += 1;
            census.has_corner |= word.gap & CORNER != 0;
            census.last_line = word.start.line;
            for (_, letter) in word.letters() {
                census.letters += 1;
                census.cells += usize::from(game.cell(letter).is_some());
                census.dots += usize::from(letter == '.');
                census.dashes += usize::from(letter == '-');
                census.stars += usize::from(letter == '*');
                census.digits += usize::from(letter.is_ascii_digit());
                census.slashes += usize::from(letter == '/');
                census.starts_with_row |= census.cells == 8 && census.letters <= 9;
                last_eight.copy_within(1.., 0);
                last_eight[7] = letter.to_ascii_lowercase() as u8;
            }
            census.labels_in_order = census.labels_in_order.or(labels_in_order(last_eight));
        }
        census
    }

    fn strangers(&self) -> usize {
        self.letters - self.cells - self.digits - self.slashes
    }

    pub fn is_all_dashes(&self) -> bool {
        self.dashes == self.letters
    }

    /// Whether its cells run together, and are not parted.
    pub fn runs_together(&self) -> bool {
        self.letters > self.words
    }

    pub fn has_digits(&self) -> bool {
        self.digits > 0
    }

    pub fn is_one_digit(&self) -> bool {
        (self.letters, self.digits) == (1, 1)
    }

    pub fn is_one_word(&self) -> bool {
        self.words == 1
    }

    /// Whether this is 64 single characters.
    pub fn is_flat_board(&self) -> bool {
        (self.words, self.letters) == (64, 64)
    }

    /// Whether this is dashes or stars alone, and drawn as no row or board could be.
    pub fn is_surely_a_rule(&self) -> bool {
        let row_sized = matches!(self.letters, 7..=9 | 63..=65);
        (self.is_all_dashes() || self.stars == self.letters) && (self.has_corner || !row_sized)
    }

    /// Whether these are meant as cells, though some may be missing, spare or wrong.
    pub fn resembles_cells(&self) -> bool {
        let few_strangers = match self.letters {
            8 if self.dots > 0 => 4,
            0..32 => (self.cells / 3).min(2),
            _ => self.cells / 3,
        };
        let mostly_cells =
            self.cells >= 4 && self.cells > self.digits && self.strangers() <= few_strangers;
        // Four letters alone are more likely a word, such as the castling rights KQkq.
        let is_a_word = self.letters == 4 && self.dots + self.dashes == 0;
        (mostly_cells && !is_a_word)
            || self.starts_with_row
            || (self.dots > 0 && self.cells == self.letters)
    }

    /// Between two rows, whether this is a damaged row and not prose after too short a board.
    pub fn might_be_a_row(&self) -> bool {
        self.letters - self.digits == 8 || self.digits >= 8 || self.cells > self.strangers()
    }

    /// Whether this one word is meant as a whole board.
    pub fn resembles_board(&self) -> bool {
        match self.slashes {
            0..3 => self.letters >= 32 && self.resembles_cells() && !self.is_surely_a_rule(),
            _ => self.cells + self.digits > 3 * self.strangers(),
        }
    }

    /// Whether this is a row or a board of numbers.
    pub fn resembles_numbers(&self) -> bool {
        self.digits >= 8 && self.letters == self.digits + self.dashes + self.dots
    }
}
