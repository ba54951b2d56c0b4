//! What stands beside a game's moves: tags and notes, decoded as they are asked for.

use crate::text::lex::{Scan, is_blank, is_quote};
use core::fmt::{self, Write};

/// A name and a value, such as `Black` and a player's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    /// Letters, digits and `_`. GGF's and WTHOR's tags have PGN's names where there is one.
    pub name: TagText<'a>,
    /// Any text. It may hold control characters, so take care in printing it.
    pub value: TagText<'a>,
}

impl<'a> Tag<'a> {
    /// A tag to write.
    pub fn new(name: &'a str, value: &'a str) -> Self {
        Self::from_bytes(name.as_bytes(), value.as_bytes())
    }

    /// A tag in any encoding. Its bytes are written as they are.
    pub fn from_bytes(name: &'a [u8], value: &'a [u8]) -> Self {
        Self { name: name.into(), value: value.into() }
    }
}

/// A remark on a game, or on one of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note<'a> {
    /// The number of moves before it.
    pub played: usize,
    /// What it is.
    pub kind: NoteKind,
    /// Its text, without the brackets round it.
    pub text: TagText<'a>,
}

/// What a [`Note`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoteKind {
    /// A comment, or a field that has no name.
    Comment,
    /// Other moves in place of the last, as PGN has them in round brackets.
    Variation,
    /// A judgement of the last move, such as `!?` or `$14`.
    Glyph,
    /// An engine's value for the last move.
    Evaluation,
    /// The time that the last move took.
    Time,
}

/// The characters of a tag or a note. It compares with a `str`, and has `to_string`. A byte that is
/// not UTF-8 comes as U+FFFD, and [`Self::bytes`] gives it as it is.
#[derive(Clone)]
pub struct TagText<'a> {
    rest: Scan<'a>,
    code: Code,
}

/// How a text is written in its file.
#[derive(Clone, Copy, PartialEq)]
pub enum Code {
    Plain,
    /// `\u000A` is a character by its number.
    Numbers,
    /// That, and `\` before a quote, a bracket or itself.
    Backslash,
    Json,
    /// Two quotes stand for one.
    Csv,
    Latin1,
    /// What a tag's name cannot have becomes `_`.
    Name,
    /// The text is this number, with the place of its next digit.
    Digits(u16, u16),
}

pub fn is_name_character(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || letter == '_'
        || (letter > '\u{bf}' && !is_quote(letter) && !is_blank(letter))
}

/// Moves past `\u` and four digits, and gives their number.
fn by_number(scan: &mut Scan) -> Option<u32> {
    let digits = scan.rest().strip_prefix(b"\\u")?.first_chunk::<4>()?;
    let add = |sum, &digit| Some(sum << 4 | char::from(digit).to_digit(16)?);
    digits.iter().try_fold(0_u32, add).inspect(|_| scan.skip(6))
}

impl<'a> TagText<'a> {
    pub(crate) fn new(text: &'a [u8], code: Code) -> Self {
        Self { rest: Scan::new(text), code }
    }

    pub(crate) fn number(number: u16) -> Self {
        let place = [10_000, 1000, 100, 10].into_iter().find(|&place| number >= place);
        Self::new(b"", Code::Digits(number, place.unwrap_or(1)))
    }

    /// The text in the encoding of its file. WTHOR's Latin-1 comes as UTF-8.
    pub fn bytes(mut self) -> impl Iterator<Item = u8> + Clone + use<'a> {
        core::iter::from_fn(move || self.piece()).flat_map(|piece| {
            let mut bytes = [piece.err().unwrap_or(0); 4];
            let length = piece.map_or(1, |letter| letter.encode_utf8(&mut bytes).len());
            bytes.into_iter().take(length)
        })
    }

    /// The next character, or a byte that is none.
    #[inline]
    pub(crate) fn piece(&mut self) -> Option<Result<char, u8>> {
        let Some(plain) = self.rest.byte().filter(u8::is_ascii_alphanumeric) else {
            return self.other_piece();
        };
        self.rest.skip(1);
        Some(Ok(plain.into()))
    }

    fn other_piece(&mut self) -> Option<Result<char, u8>> {
        if let Code::Digits(number, place) = self.code {
            self.code = Code::Digits(number, place / 10);
            return Some(Ok(char::from(b'0' + (number.checked_div(place)? % 10) as u8)));
        }
        let (byte, before) = (self.rest.byte()?, self.rest.at());
        let letter = match self.escape() {
            Some(letter) => letter,
            None => self.rest.letter()?,
        };
        Some(match letter {
            char::REPLACEMENT_CHARACTER if self.rest.at() == before + 1 => Err(byte),
            _ if self.code == Code::Name && !is_name_character(letter) => Ok('_'),
            // C could not tell it from the end.
            '\0' => Ok(char::REPLACEMENT_CHARACTER),
            _ => Ok(letter),
        })
    }

    /// Moves past a character that is not written as itself.
    fn escape(&mut self) -> Option<char> {
        let (byte, length) = match (self.code, self.rest.rest()) {
            (Code::Latin1, [byte, ..]) => (*byte, 1),
            (Code::Numbers | Code::Backslash, [b'\\', b'u', b'0', b'0', ..]) => {
                return char::from_u32(by_number(&mut self.rest)?);
            }
            (Code::Json, [b'\\', b'u', ..]) => {
                let mut number = by_number(&mut self.rest)?;
                if number >> 10 == 0x36 {
                    let low = by_number(&mut self.rest).map(|low| low & 0x3ff);
                    number = low.map_or(number, |low| 0x10000 + ((number & 0x3ff) << 10 | low));
                }
                return char::from_u32(number).or(Some(char::REPLACEMENT_CHARACTER));
            }
            (Code::Json, [b'\\', b'n', ..]) => (b'\n', 2),
            (Code::Json, [b'\\', b'r', ..]) => (b'\r', 2),
            (Code::Json, [b'\\', b't', ..]) => (b'\t', 2),
            (Code::Json, [b'\\', b'b', ..]) => (8, 2),
            (Code::Json, [b'\\', b'f', ..]) => (12, 2),
            (Code::Json, [b'\\', mark @ (b'"' | b'\'' | b'\\' | b'/'), ..])
            | (Code::Backslash, [b'\\', mark @ (b'"' | b'\\' | b']'), ..])
            | (Code::Csv, [b'"', mark @ b'"', ..]) => (*mark, 2),
            _ => return None,
        };
        self.rest.skip(length);
        Some(char::from(byte))
    }
}

impl<'a> From<&'a [u8]> for TagText<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self::new(bytes, Code::Plain)
    }
}

impl Iterator for TagText<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        Some(self.piece()?.unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}

impl PartialEq for TagText<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.clone().bytes().eq(other.clone().bytes())
    }
}

impl Eq for TagText<'_> {}

impl PartialEq<&str> for TagText<'_> {
    fn eq(&self, other: &&str) -> bool {
        self.clone().eq(other.chars())
    }
}

impl fmt::Display for TagText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clone().try_for_each(|letter| f.write_char(letter))
    }
}

impl fmt::Debug for TagText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.clone().flat_map(char::escape_debug).try_for_each(|letter| f.write_char(letter))?;
        f.write_char('"')
    }
}
