//! What the writers of all formats share.

use super::tag::{Note, NoteKind, Tag, TagText};
use super::value::{Game, Outcome};
use crate::board::Square;
use crate::othello::{Color, Score};
use crate::text::{Notation, Text};
use core::iter::Peekable;

pub type Tags<'a, 'b> = &'b mut dyn Iterator<Item = Tag<'a>>;
pub type Notes<'a, 'b> = Peekable<&'b mut dyn Iterator<Item = Note<'a>>>;

pub struct Writer<'a>(pub &'a mut dyn FnMut(&[u8]));

impl Writer<'_> {
    pub fn put(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0(text.as_ref());
        self
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        let mut text = Text::<12>::EMPTY;
        text.push_number::<10>(number as usize, 1);
        self.put(&*text)
    }

    pub fn square(&mut self, square: Square) -> &mut Self {
        self.put(Notation::Othello.square_name(square))
    }

    pub fn result(&mut self, result: Option<Outcome>) -> &mut Self {
        match result {
            Some(Outcome::Score(Score { black, white })) => {
                self.number(black).put("-").number(white)
            }
            Some(Outcome::Win(Color::Black)) => self.put("1-0"),
            Some(Outcome::Win(Color::White)) => self.put("0-1"),
            Some(Outcome::Draw) => self.put("1/2-1/2"),
            None => self.put("*"),
        }
    }

    /// Writes a tag's text. Control characters and those in `by_number` become `\u00..`, which any
    /// other reader takes for plain text. In Shift-JIS and the like a mark may be the second byte of
    /// a character, and stays as it is if a byte beyond ASCII follows.
    pub fn escaped(&mut self, mut text: TagText, by_backslash: &str, by_number: &str) -> &mut Self {
        let mut follows_byte = false;
        while let Some(piece) = text.piece() {
            let goes_on = || text.clone().next().is_some_and(|next| !next.is_ascii());
            match piece {
                Err(byte) => self.put([byte]),
                Ok(mark @ ('\\' | ']')) if follows_byte && goes_on() => self.put([mark as u8]),
                Ok(letter) if letter.is_control() || has(by_number, letter) => {
                    let mut number = Text::<12>::EMPTY;
                    number.push_number::<16>(letter as usize, 4);
                    self.put("\\u").put(&*number)
                }
                Ok(letter) => self
                    .put(if has(by_backslash, letter) { "\\" } else { "" })
                    .put(letter.encode_utf8(&mut [0; 4])),
            };
            follows_byte = piece.is_err();
        }
        self
    }

    /// Writes a note as a comment, in which `marks` would end it.
    pub fn comment(&mut self, note: Note, marks: &str) -> &mut Self {
        let (open, close) = if note.kind == NoteKind::Variation { ("(", ")") } else { ("", "") };
        self.put(open).escaped(note.text, "", marks).put(close)
    }
}

/// As `str::contains`, which can panic.
pub fn has(marks: &str, letter: char) -> bool {
    marks.chars().any(|mark| mark == letter)
}

/// The start of a tag's text, which is enough to tell the names and values that mean something.
pub fn short(text: &TagText) -> Text<128> {
    let mut short = Text::EMPTY;
    let ascii = |letter: char| if letter.is_ascii() { letter as u8 } else { b'_' };
    text.clone().take(128).for_each(|letter| short.push([ascii(letter)]));
    short
}

/// Whether a text is one short word that needs no escape, such as `-1.50` or `0:01:30`.
pub fn is_plain(text: &TagText) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || has("+-.,:?", letter);
    (1..64).contains(&text.clone().take(64).count()) && text.clone().all(is_plain)
}

pub fn first_mover(game: &Game) -> Color {
    game.start().turn().unwrap_or(Color::Black)
}
