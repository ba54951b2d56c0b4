//! A record's tags, decoded as they are asked for.

use super::bytes::{after, character, cut, is_one_of, unquoted};
use super::fields::{self, Fields, Header};
use super::ggf::{self, Properties};
use super::pgn::{self, RawTag};
use super::tokens::{Size, Token, Tokens, result};
use super::wthor::WthorNames;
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
    ///
    /// ```
    /// # use boardray_core::text::games::Tag;
    /// assert_eq!(Tag::new("Event", "Club night").value, "Club night");
    /// ```
    pub fn new(name: &'a str, value: &'a str) -> Self {
        Self::from_bytes(name.as_bytes(), value.as_bytes())
    }

    /// As [`Self::new`], for bytes that are UTF-8 or else Latin-1.
    #[doc(hidden)]
    pub fn from_bytes(name: &'a [u8], value: &'a [u8]) -> Self {
        Self { name: TagText::new(name, Escapes::None), value: TagText::new(value, Escapes::None) }
    }
}

/// The characters of a tag's name or value. It compares with a `str`, and has `to_string`.
#[derive(Clone)]
pub struct TagText<'a> {
    rest: &'a [u8],
    escapes: Escapes,
    /// What is not UTF-8 is taken for Latin-1, the code of PGN and of WTHOR.
    latin1: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Escapes {
    None,
    /// `\` before a quote, a bracket or itself, and `\u000a` for a character by its number.
    Backslash,
    /// Two quotes stand for one.
    Csv,
    /// What a tag's name cannot have becomes `_`.
    Name,
    /// The text is this number, with the place of its next digit.
    Number(u16, u16),
}

impl<'a> TagText<'a> {
    fn new(text: &'a [u8], escapes: Escapes) -> Self {
        Self { rest: text, escapes, latin1: str::from_utf8(text).is_err() }
    }

    fn number(number: u16) -> Self {
        let place = [10_000, 1000, 100, 10].into_iter().find(|&place| number >= place);
        Self::new(b"", Escapes::Number(number, place.unwrap_or(1)))
    }
}

impl Iterator for TagText<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let hex = |digit: &u8| char::from(*digit).to_digit(16);
        let (letter, rest) = match (self.escapes, self.rest) {
            (Escapes::Number(number, place), rest) => {
                self.escapes = Escapes::Number(number, place / 10);
                (char::from(b'0' + (number.checked_div(place)? % 10) as u8), rest)
            }
            (Escapes::Backslash, [b'\\', b'u', b'0', b'0', high, low, rest @ ..])
                if hex(high).and(hex(low)).is_some() =>
            {
                (char::from((hex(high)? * 16 + hex(low)?) as u8), rest)
            }
            (Escapes::Backslash, [b'\\', mark @ (b'"' | b'\\' | b']'), rest @ ..])
            | (Escapes::Csv, [b'"', mark @ b'"', rest @ ..]) => (char::from(*mark), rest),
            (_, [byte, rest @ ..]) if self.latin1 => (char::from(*byte), rest),
            (_, rest) => character(rest)?,
        };
        self.rest = rest;
        Some(match letter {
            _ if self.escapes == Escapes::Name && !pgn::is_name_character(letter) => '_',
            // C could not tell it from the end.
            '\0' => char::REPLACEMENT_CHARACTER,
            _ => letter,
        })
    }
}

impl PartialEq for TagText<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.clone().eq(other.clone())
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

/// The tags of a record, in the order of its text. Those that say only where the game starts and
/// how it ended are left out, since the game itself holds that.
#[derive(Clone)]
pub struct Tags<'a>(Source<'a>);

#[derive(Clone)]
enum Source<'a> {
    Pgn(Tokens<'a>),
    Ggf { properties: Properties<'a>, komi: bool },
    Row { names: Fields<'a>, fields: Fields<'a>, moves: Option<usize>, index: usize },
    Wthor { game: &'a [u8], year: u16, names: WthorNames<'a>, index: usize },
}

impl<'a> Tags<'a> {
    pub(super) fn of_text(text: &'a [u8]) -> Self {
        let Some(game) = ggf::opening(text) else {
            return Self(Source::Pgn(Tokens::new(text, Size::EIGHT)));
        };
        let (mut properties, mut komi) = (Properties::new(game), false);
        while let Ok(Some(RawTag { name, value })) = properties.next() {
            komi |= name == b"TY" && matches!(ggf::has_komi(value), Ok(true));
        }
        Self(Source::Ggf { properties: Properties::new(game), komi })
    }

    pub(super) fn of_row(line: &'a [u8], header: Header<'a>) -> Self {
        let fields = Fields::new(line, header.delimiter);
        let moves = fields::moves_field(&fields, Some(header));
        Self(Source::Row { names: header.fields(), fields, moves, index: 0 })
    }

    pub(super) fn of_wthor(game: &'a [u8], year: u16, names: WthorNames<'a>) -> Self {
        Self(Source::Wthor { game, year, names, index: 0 })
    }

    /// The value of the first tag with this name.
    ///
    /// ```
    /// # use boardray_core::text::games::Reader;
    /// let (mut reader, mut text) = (Reader::games(), &b"(;GM[Othello]PB[Ann]B[f5];)"[..]);
    /// let record = reader.read(&mut text, true).unwrap()?;
    /// assert_eq!(record.tags().get("Black").unwrap(), "Ann");
    /// # Ok::<(), boardray_core::text::games::RecordError>(())
    /// ```
    pub fn get(&self, name: &str) -> Option<TagText<'a>> {
        self.clone().find(|tag| tag.name == name).map(|tag| tag.value)
    }
}

fn escaped<'a>(name: &'a [u8], value: &'a [u8]) -> Tag<'a> {
    Tag { name: TagText::new(name, Escapes::Name), value: TagText::new(value, Escapes::Backslash) }
}

/// The name under which a result in a form that is not read, such as `B+4`, is kept as a tag.
fn name_to_keep<'a>(name: &'a [u8], value: &[u8]) -> &'a [u8] {
    let value = unquoted(value);
    let is_read = || matches!(value, b"" | b"?") || matches!(result(value), Some((_, [])));
    if is_one_of(unquoted(name), &["Result"]) && !is_read() { b"ResultText" } else { name }
}

fn of_property(RawTag { name, value }: RawTag<'_>, komi: bool) -> Option<Tag<'_>> {
    if name == ggf::OTHER_TAG.as_bytes()
        && let (name @ [_, ..], [_, value @ ..]) = cut(value, |byte| byte == b'=')
    {
        return (!pgn::is_held_by_the_game(name)).then(|| escaped(name, value));
    }
    let held = is_one_of(name, &["B", "W", "GM", "BO"])
        || pgn::is_held_by_the_game(name)
        || (name == b"TY" && value == b"8")
        || (name == b"RE" && ggf::margin(value, komi).1);
    let known = ggf::TAGS.iter().find(|(short, _)| short.as_bytes() == name);
    (!held).then(|| escaped(known.map_or(name, |(_, long)| long.as_bytes()), value))
}

fn of_field<'a>(name: &'a [u8], field: &'a [u8]) -> Option<Tag<'a>> {
    let value = match field.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")) {
        Some(inside) => TagText::new(inside, Escapes::Csv),
        None => TagText::new(field, Escapes::None),
    };
    let name = name_to_keep(name, field);
    let wanted = !unquoted(name).is_empty() && !fields::is_held_by_the_game(name, field);
    wanted.then(|| Tag { name: TagText::new(unquoted(name), Escapes::Name), value })
}

/// The tag with this index of a WTHOR game: `None` after the last, and `Some(None)` for a name that
/// the files do not have.
fn of_wthor<'a>(
    game: &[u8],
    year: u16,
    names: WthorNames<'a>,
    index: usize,
) -> Option<Option<Tag<'a>>> {
    let number = |at| after(game, at).first_chunk().map_or(0, |&pair| u16::from_le_bytes(pair));
    let named = |name: Option<&'a [u8]>| name.map(|name| TagText::new(name, Escapes::None));
    let (name, value) = match index {
        0 => ("Event", named(names.tournament(number(0)))),
        1 => ("Date", Some(TagText::number(year))),
        2 => ("Black", named(names.player(number(2)))),
        3 => ("White", named(names.player(number(4)))),
        4 => ("EventId", Some(TagText::number(number(0)))),
        5 => ("BlackId", Some(TagText::number(number(2)))),
        6 => ("WhiteId", Some(TagText::number(number(4)))),
        7 => ("BestScore", Some(TagText::number(number(6) >> 8))),
        _ => return None,
    };
    Some(value.map(|value| Tag { name: TagText::new(name.as_bytes(), Escapes::None), value }))
}

impl<'a> Iterator for Tags<'a> {
    type Item = Tag<'a>;

    fn next(&mut self) -> Option<Tag<'a>> {
        loop {
            let tag = match &mut self.0 {
                Source::Pgn(tokens) => {
                    let Ok((Token::Tag(RawTag { name, value }), _)) = tokens.next() else {
                        *tokens = Tokens::new(b"", Size::EIGHT);
                        return None;
                    };
                    let name = name_to_keep(name, value);
                    (!pgn::is_held_by_the_game(name)).then(|| escaped(name, value))
                }
                Source::Ggf { properties, komi } => of_property(properties.next().ok()??, *komi),
                Source::Row { names, fields, moves, index } => {
                    let (name, field) = (names.next()?, fields.next()?);
                    *index += 1;
                    if *moves == Some(*index - 1) { None } else { of_field(name, field) }
                }
                Source::Wthor { game, year, names, index } => {
                    let tag = of_wthor(game, *year, *names, *index)?;
                    *index += 1;
                    tag
                }
            };
            if tag.is_some() {
                return tag;
            }
        }
    }
}
