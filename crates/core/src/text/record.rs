//! A record as a reader gives it, with its tags and notes; and writing one.

use super::format::Format;
use super::game::moves::{Spans, span};
use super::game::row::Fields;
use super::game::table::{Cells, Header};
use super::game::tag::{Code, Note, NoteKind, Tag, TagText, is_name_character};
use super::game::tokens::{Tokens, opening_of_tag};
use super::game::value::{Game, Outcome, Setup};

use super::game::write::{Writer, short};
use super::game::wthor::{self, WthorNames};
use super::game::{beside, ggf, line, pgn};
use super::lex::{Scan, find};
use super::{MAX_LENGTH, Text, TextError, board};
use crate::board::{Error, Result, require};
use crate::othello::Position;
use core::{fmt, iter::from_fn, ops::Range};

/// A record of a file that may hold games or positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// An Othello game. A board that moves follow is one.
    Game(Game),
    /// A board with no moves.
    Position(Setup),
}

/// A game or a position, and where it stood. It borrows from its reader.
#[derive(Clone, Copy)]
pub struct Record<'a, T> {
    /// The game or position.
    pub value: T,
    /// Counts from 1, bad records included.
    pub number: u64,
    /// The line on which it begins, from 1. A binary file has just one.
    pub line: usize,
    /// The bytes that it was read from, with what was passed over, such as EPD's operations.
    pub text: &'a [u8],
    pub(super) source: Source,
    pub(super) spans: Spans,
    pub(super) header: Header<'a>,
}

/// What a record was read as. A plain one has no tags or notes.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Plain,
    Line,
    Pgn,
    Ggf,
    Row,
    Json,
    Wthor { year: u16 },
}

/// A record that was refused. The reader goes on with the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// Counts from 1, good records included.
    pub number: u64,
    /// The cause, with its line and column in the whole input.
    pub error: TextError,
}

impl<'a, T> Record<'a, T> {
    /// Its tags: those of PGN or GGF, the other fields of a row or an object, or WTHOR's numbers.
    /// [`Tags::get`] has an example.
    pub fn tags(&self) -> Tags<'a> {
        self.tags_with(WthorNames::default())
    }

    /// As [`Self::tags`]. A WTHOR game also gets `Event`, `Black` and `White` from the names.
    pub fn tags_with(&self, names: WthorNames<'a>) -> Tags<'a> {
        let text = Scan::new(self.text);
        Tags(match self.source {
            Source::Plain | Source::Line => return Tags::of_pgn_head(&[]),
            Source::Pgn => return Tags::of_pgn_head(self.text),
            Source::Ggf => Walk::Ggf(ggf::Properties::new(text)),
            Source::Row => Walk::Fields(Fields::under(self.header, text), self.spans),
            Source::Json => Walk::Fields(Fields::Json(text), self.spans),
            Source::Wthor { year } => Walk::Wthor(self.text, year, names, 0..wthor::TAGS),
        })
    }

    /// Its comments, variations, values and times, and the fields that have no name, in order.
    ///
    /// ```
    /// # use boardray_core::text::games::parse_record;
    /// let note = parse_record(b"f5 d6 {as ever} c3")?.notes().next().unwrap();
    /// assert!(note.played == 2 && note.text == "as ever");
    /// # Ok::<(), boardray_core::text::TextError>(())
    /// ```
    pub fn notes(&self) -> impl Iterator<Item = Note<'a>> + Clone + use<'a, T> {
        let (source, spans, text) = (self.source, self.spans, Scan::new(self.text));
        let has_fields = source == Source::Line && span(text) != spans.moves;
        let mut line = has_fields.then(|| (text, Cells::of_line(text).delimiter));
        let mut row = (source == Source::Row).then(|| Fields::under(self.header, text));
        // Fields are notes on the whole game, wherever they stand.
        let fields = from_fn(move || {
            let text = if let Some((rest, delimiter)) = &mut line {
                line::next_note(rest, spans, *delimiter)?.rest().into()
            } else {
                let mut unnamed = row.as_mut()?.filter(|it| it.name.is_empty());
                let field = unnamed.find(|it| !it.value.is_empty() && !spans.has(it.value))?;
                TagText::new(field.value.rest(), field.code)
            };
            Some(Note { played: 0, kind: NoteKind::Comment, text })
        });
        let moves = text.until(text.from(spans.moves[1])).from(spans.moves[0]);
        let mut tokens = find(moves.rest(), *b"{(;#%$!?").map(|_| {
            let tagged = source == Source::Pgn && pgn::has_tags(Tokens::new(text));
            (Tokens { tagged, ..Tokens::new(moves) }, 0)
        });
        let among_moves =
            from_fn(move || tokens.as_mut().and_then(|it| pgn::next_note(&mut it.0, &mut it.1)));
        let properties = (source == Source::Ggf).then(|| ggf::notes(text));
        fields.chain(among_moves).chain(properties.into_iter().flatten())
    }

    /// A start of a PGN record that has all its tags, for a program that holds many games and seldom
    /// asks for them.
    #[doc(hidden)]
    pub fn pgn_head(&self) -> Option<&'a [u8]> {
        let (head, moves) = self.text.split_at_checked(self.spans.moves[0])?;
        (self.source == Source::Pgn).then(|| find(moves, [b'[']).map_or(head, |_| self.text))
    }

    /// The row, from 0, that is short in a pasted input of LeetCode 999. Only a reader of anything
    /// takes such a board, which has the answer that `numRookCaptures` gives for the rows as they are.
    pub fn short_row(&self) -> Option<usize> {
        find(self.text, [b'['])?;
        board::rook_input(Scan::new(self.text)).ok()?.1
    }
}

/// The tags of a record, in the order of its text. Those that say only where the game starts and
/// how it ended are left out, since the game itself holds that.
#[derive(Clone)]
pub struct Tags<'a>(Walk<'a>);

#[derive(Clone)]
enum Walk<'a> {
    Pgn(Tokens<'a>),
    Ggf(ggf::Properties<'a>),
    Fields(Fields<'a>, Spans),
    Wthor(&'a [u8], u16, WthorNames<'a>, Range<u8>),
}

impl<'a> Tags<'a> {
    /// The tags of a [`Record::pgn_head`].
    #[doc(hidden)]
    pub fn of_pgn_head(head: &'a [u8]) -> Self {
        Self(Walk::Pgn(Tokens { tagged: true, ..Tokens::new(Scan::new(head)) }))
    }

    /// The value of the first tag with this name.
    ///
    /// ```
    /// # use boardray_core::text::games::parse_record;
    /// let record = parse_record(b"(;GM[Othello]PB[Ann]B[f5];)")?;
    /// assert_eq!(record.tags().get("Black").unwrap(), "Ann");
    /// # Ok::<(), boardray_core::text::TextError>(())
    /// ```
    pub fn get(&self, name: &str) -> Option<TagText<'a>> {
        self.clone().find(|tag| tag.name == name).map(|tag| tag.value)
    }
}

impl<'a> Iterator for Tags<'a> {
    type Item = Tag<'a>;

    fn next(&mut self) -> Option<Tag<'a>> {
        match &mut self.0 {
            Walk::Pgn(tokens) => pgn::next_tag(tokens),
            Walk::Ggf(properties) => from_fn(|| ggf::next_tag(properties))
                .find_map(|(name, value)| pgn::kept(name, value, Code::Backslash)),
            Walk::Fields(fields, spans) => fields
                .filter(|field| !spans.has(field.value))
                .find_map(|field| pgn::kept(field.name, field.value, field.code)),
            Walk::Wthor(game, year, names, left) => {
                left.find_map(|index| wthor::tag(game, *year, *names, index))
            }
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Record<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut record = f.debug_struct("Record");
        record.field("number", &self.number).field("line", &self.line);
        record.field("value", &self.value).finish_non_exhaustive()
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "record {}, {}", self.number, self.error)
    }
}

impl core::error::Error for RecordError {}

/// What a format had no place for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lost {
    /// The number of tags.
    pub tags: usize,
    /// The number of notes.
    pub notes: usize,
}

/// Hands the text of a game to `sink`, in pieces. It ends with a line break, so that games written
/// one after another make a file, and it reads back the same. A finished game with no recorded result
/// gets its score. Tags called `Result`, `FEN` and `SetUp` give way to the game's own.
///
/// ```
/// use boardray_core::text::games::{Format, Tag, parse_game, write_game};
///
/// let (game, mut text) = (parse_game(b"f5d6c3")?, Vec::<u8>::new());
/// write_game(&game, [Tag::new("Black", "Ann")], Format::Pgn, |piece| text.extend(piece))?;
/// assert_eq!(text, b"[Black \"Ann\"]\n[Result \"*\"]\n\n1. f5 d6 2. c3 *\n\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`Error::Format`] for a format that is only read. [`Error::Tag`] for a name that is not letters,
/// digits and `_` or is a move's, and for a tag that names another size, start or rules.
/// [`Error::TextTooLong`] if the text would be too long to read back. Nothing is written then.
pub fn write_game<'a>(
    game: &Game,
    tags: impl IntoIterator<Item = Tag<'a>, IntoIter: Clone>,
    format: Format,
    sink: impl FnMut(&[u8]),
) -> Result<()> {
    write_annotated(game, tags, [], format, sink).map(drop)
}

/// As [`write_game`], with notes in the order of their moves. It counts what it leaves out: the tags
/// and notes of a line, and notes on moves that the game does not have.
///
/// # Errors
/// As [`write_game`].
pub fn write_annotated<'a, 'b>(
    game: &Game,
    tags: impl IntoIterator<Item = Tag<'a>, IntoIter: Clone>,
    notes: impl IntoIterator<Item = Note<'b>, IntoIter: Clone>,
    format: Format,
    mut sink: impl FnMut(&[u8]),
) -> Result<Lost> {
    let score = game.end().turn().is_none().then(|| Outcome::Score(game.end().score()));
    let game = &game.with_result(game.result().or(score));
    let tags = tags.into_iter().filter(|tag| !pgn::is_held(short(&tag.name).as_bytes()));
    let notes = notes.into_iter();
    if format == Format::Lines {
        line::write(&mut Writer(&mut sink), game);
        return Ok(Lost { tags: tags.count(), notes: notes.count() });
    }
    require(matches!(format, Format::Pgn | Format::Ggf), Error::Format)?;
    require(tags.clone().all(|tag| is_writable(&tag, game)), Error::Tag)?;
    let write = |sink: &mut dyn FnMut(&[u8])| {
        let writer = if format == Format::Ggf { ggf::write } else { pgn::write };
        let notes: &mut dyn Iterator<Item = Note> = &mut notes.clone();
        let mut notes = notes.peekable();
        writer(&mut Writer(sink), game, &mut tags.clone(), &mut notes);
        notes.count()
    };
    let mut length = 0_usize;
    write(&mut |piece| length = length.saturating_add(piece.len()));
    require(length <= MAX_LENGTH, Error::TextTooLong)?;
    Ok(Lost { tags: 0, notes: write(&mut sink) })
}

fn is_writable(tag: &Tag, game: &Game) -> bool {
    let (name, value, mut opening) = (short(&tag.name), short(&tag.value), Text::<140>::EMPTY);
    ["[", &name, " \""].into_iter().for_each(|part| opening.push(part));
    let (name, value) = (Scan::new(name.as_bytes()), Scan::new(value.as_bytes()));
    tag.name.clone().all(is_name_character)
        && tag.name.clone().bytes().count() < 256
        && opening_of_tag(Scan::new(opening.as_bytes())).is_some()
        && beside::check_unread(name, value, game, game.start() != Position::START).is_ok()
        && beside::check_tag(name, value).is_ok()
}
