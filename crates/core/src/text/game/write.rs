//! What the writers of all formats share.

use super::tag::{Note, NoteKind, Tag, TagText};
use super::value::{Game, Outcome};
use crate::board::Square;
use crate::othello::Color;
pub use crate::text::buffer::Writer;
use crate::text::{Notation, Text};
use core::iter::Peekable;

pub type Tags<'a, 'b> = &'b mut dyn Iterator<Item = Tag<'a>>;
pub type Notes<'a, 'b> = Peekable<&'b mut dyn Iterator<Item = Note<'a>>>;

pub const IN_QUOTES: &str = "\"\\";

impl Writer<'_> {
    pub fn square(&mut self, square: Square) -> &mut Self {
        self.put(Notation::Othello.square_name(square))
    }

    pub fn result(&mut self, result: Option<Outcome>) -> &mut Self {
        match result {
            Some(Outcome::Score(it)) => self.fill("%-%", &[it.black as usize, it.white as usize]),
            Some(Outcome::Win(Color::Black)) => self.put("1-0"),
            Some(Outcome::Win(Color::White)) => self.put("0-1"),
            Some(Outcome::Draw) => self.put("1/2-1/2"),
            None => self.put("*"),
        }
    }

    /// Writes a tag's text. Control characters and `marks` become `\u00..`, which any other reader
    /// takes for plain text; but within PGN's quotes, its two marks get a backslash. In Shift-JIS
    /// and the like a mark may be the second byte of a character, and stays as it is if a byte beyond
    /// ASCII follows.
    pub fn escaped(&mut self, mut text: TagText, marks: &str) -> &mut Self {
        let mut follows_byte = false;
        while let Some(piece) = text.piece() {
            let goes_on = || text.clone().next().is_some_and(|next| !next.is_ascii());
            match piece {
                Err(byte) => self.put([byte]),
                Ok(mark @ ('\\' | ']')) if follows_byte && goes_on() => self.put([mark as u8]),
                Ok(mark @ ('\\' | '"')) if marks == IN_QUOTES => self.put([b'\\', mark as u8]),
                Ok(letter) if letter.is_control() || marks.chars().any(|mark| mark == letter) => {
                    let mut number = Text::<8>::of("\\u");
                    number.push_number::<16>(letter as usize, 4);
                    self.put(&*number)
                }
                Ok(letter) => self.put(letter.encode_utf8(&mut [0; 4])),
            };
            follows_byte = piece.is_err();
        }
        self
    }

    /// Writes a note as a comment, in which `marks` would end it.
    pub fn comment(&mut self, note: Note, marks: &str) -> &mut Self {
        let (open, close) = if note.kind == NoteKind::Variation { ("(", ")") } else { ("", "") };
        self.put(open).escaped(note.text, marks).put(close)
    }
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
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"+-.,:?".contains(&byte);
    let text = short(text);
    (1..64).contains(&text.len()) && text.bytes().all(is_plain)
}

pub fn first_mover(game: &Game) -> Color {
    game.start().turn().unwrap_or(Color::Black)
}
