//! The records of a text whose format is known: what stands between them, where each ends, and what
//! it holds. A function that gives `None` needs more of the text, which it never does if that `is_all`.

use super::detect::{Format, Layout, Want, is_comment};
use super::game::line::{self, Found};
use super::game::moves::{self, Played, Spans, Start, may_be_a_game, span};
use super::game::pgn::Passed;
use super::game::row::{self, Fields};
use super::game::table::Header;
use super::game::tokens::{LOOKAHEAD, Tokens};
use super::game::words::{self, Size, holds_board};
use super::game::{ggf, json, pgn};
use super::lex::{Lexed, Scan, find, is_blank};
use super::position::{position, still};
use super::record::Source;
use super::{Notation, board};
use crate::board::Error;
use crate::othello::START;

#[derive(Clone, Copy)]
pub struct File<'a> {
    pub format: Format,
    pub header: Header<'a>,
    pub want: Want,
    pub start: Start,
}

/// A record, good or bad.
#[derive(Clone, Copy)]
pub struct Cut<'a> {
    pub text: Scan<'a>,
    /// The offset at which reading goes on.
    pub end: usize,
    pub source: Source,
    pub found: Lexed<Found>,
}

/// What has been passed over between records.
#[derive(Clone, Copy)]
pub struct Gap {
    /// The lines of comments and titles.
    pub comments: u64,
    /// Whether any of it was more than a plain comment.
    pub has_content: bool,
    /// Whether a comment since the last record has a board, where the next game may start.
    pub has_start: bool,
    /// Whether a line starts here.
    pub starts_line: bool,
    /// The games that a count at the head of this line, or in a WTHOR header, has still to give.
    pub promised: u32,
    /// The lists of JSON that are open.
    pub lists: u32,
}

impl Gap {
    pub const NEW: Self = Self {
        comments: 0,
        has_content: false,
        has_start: false,
        starts_line: true,
        promised: 0,
        lists: 0,
    };

    pub fn pass(&mut self, line: Scan) {
        let (line, inside) = (line.trimmed(), line.trimmed().after(1));
        let has_board = holds_board(inside);
        let is_start = |it: board::Found| it.moves.is_none() && it.board != START;
        self.comments += u64::from(!line.is_empty());
        self.has_start |= has_board && board::read(Notation::Othello, inside).is_ok_and(is_start);
        self.has_content |= !line.is_empty()
            && (has_board || !is_comment(line) || may_be_a_game(line, inside, Size::EIGHT));
    }
}

/// The words that head a list of legal moves.
const LISTS: &[&str] = &["legal", "valid", "possible", "available"];

/// Whether all that was looked at before a place is within the text.
fn is_settled(place: Scan) -> bool {
    place.rest().len() >= 2 * LOOKAHEAD || find(place.rest(), [b'\n', b'\r']).is_some()
}

impl<'a> File<'a> {
    pub const fn new(format: Format, want: Want) -> Self {
        Self { format, header: Header::NONE, want, start: Start::USUAL }
    }

    /// Takes on a layout, and gives the text after its title and header.
    pub fn open(&mut self, layout: Layout<'a>, mut text: Scan<'a>, gap: &mut Gap) -> Scan<'a> {
        let top = match layout {
            Layout::Each(format, from) => {
                self.format = format;
                from
            }
            Layout::Table(header) => {
                (self.format, self.header, gap.has_content) = (Format::Table, header, true);
                header.line
            }
            Layout::One | Layout::Unknown => text,
        };
        text.take(top.at() - text.at()).lines().for_each(|line| gap.pass(line));
        text.skip(self.header.line.rest().len());
        text
    }

    /// Moves to the start of a record, or as near to it as the text tells.
    #[inline]
    pub fn skip_gap(&self, text: &mut Scan, is_all: bool, gap: &mut Gap) {
        let is_table = self.format == Format::Table;
        loop {
            let before = *text;
            // In a table, a tab may be the end of an empty field.
            text.skip_letters(|it| (is_blank(it) || it == '\0') && !(is_table && it == '\t'));
            if let Some(last) = before.until(*text).rest().last() {
                gap.starts_line = matches!(last, b'\n' | b'\r');
            }
            if gap.promised > 0 && moves::breaks(before.until(*text).rest()) > 0 {
                gap.promised = 0;
            }
            if self.format == Format::Json {
                gap.starts_line &= matches!(text.byte(), None | Some(b'#' | b'%'));
                json::skip_gap(text, &mut gap.lists);
            } else if self.format == Format::Ggf
                && let Some(game) = ggf::opening(*text)
            {
                gap.promised = text.number().unwrap_or(gap.promised);
                *text = game;
            }
            if text.is_empty() || !is_table && !matches!(text.byte(), Some(b'#' | b'%')) {
                return;
            }
            let (mut after, is_row) =
                (*text, |line: Scan| line.rest().contains(&self.header.delimiter));
            let line = after.line();
            // In the middle of a line, a comment must not hide the records after it.
            let hides = !gap.starts_line && !is_table && words::contains(line, &["\"", "(;"]);
            if hides || !is_all && line.rest().len() == text.rest().len() {
                return;
            } else if self.want.is_comment(line) && !(is_table && is_row(line)) {
                gap.pass(line);
            } else if !is_table || !self.header.is_no_row(line) {
                return;
            }
            (*text, gap.starts_line) = (after, true);
        }
    }

    /// The record that starts the text.
    #[inline]
    pub fn cut(&self, text: Scan<'a>, is_all: bool) -> Option<Cut<'a>> {
        let (mut after, last) = (text, text.after(usize::MAX));
        let (source, found) = match self.format {
            Format::Pgn => {
                let (found, tokens) = pgn::read_in_file(text, self.start);
                after = tokens.scan;
                (is_all || !tokens.starved && is_settled(after)).then_some(())?;
                (Source::Pgn, found.map(Found::Game))
            }
            Format::Ggf => {
                let (mut properties, is_game) = (ggf::Properties::new(text), ggf::is_opening(text));
                let stray = text.fault(Error::Syntax, "expected the (; of a GGF game, not %@");
                let found =
                    if is_game { ggf::read(&mut properties, self.start) } else { Err(stray) };
                after = if is_game { properties.rest } else { text };
                if found.is_err() {
                    let next = Some(after).filter(|&it| is_game && ggf::is_opening(it));
                    after = next.or_else(|| ggf::skip(after, is_game)).unwrap_or(last);
                    (is_all || is_settled(after)).then_some(())?;
                }
                (Source::Ggf, found.map(Found::Game))
            }
            Format::Json => {
                let object = json::object(&mut after);
                if object.is_err() {
                    (is_all || is_settled(after) && !after.trimmed().is_empty()).then_some(())?;
                    after = json::skip(text).unwrap_or(last);
                    (is_all || is_settled(after)).then_some(())?;
                }
                (Source::Json, object.and_then(|object| self.object(object)))
            }
            Format::Table if self.want.notation() == Notation::Othello => {
                let (text, source) =
                    (after.take(self.header.row_length(text, is_all)?), Source::Row);
                return Some(Cut { text, end: after.at(), source, found: self.row(text) });
            }
            _ => {
                let line = after.line();
                (is_all || line.rest().len() < text.rest().len()).then_some(())?;
                (Source::Line, self.line(line.trimmed()))
            }
        };
        Some(Cut { text: text.until(after).trimmed(), end: after.at(), source, found })
    }

    /// The start of the next record, in the rest of one that was too long.
    pub fn resume(&self, text: Scan<'a>, passed: &mut Passed) -> Option<Scan<'a>> {
        match self.format {
            Format::Pgn => {
                let mut tokens = Tokens { in_file: true, ..Tokens::new(text, Size::EIGHT) };
                pgn::skip(&mut tokens, passed, 0)
            }
            Format::Ggf => ggf::skip(text, true),
            Format::Json => json::skip(text),
            _ => find(text.rest(), [b'\n', b'\r']).map(|at| text.after(at)),
        }
    }

    /// A text that is all one record, which `is_board` and perhaps its moves, or else is a game.
    pub fn whole(&self, text: Scan<'a>, is_board: bool) -> Cut<'a> {
        let mut lines = text.lines().filter(|&it| !Header::NONE.is_no_row(it) && !is_comment(it));
        let only = lines.next().map(Scan::trimmed).filter(|line| {
            let is_all = line.rest() == text.trimmed().rest();
            let is_record = holds_board(*line) || words::count_moves(*line, Size::EIGHT) > 1;
            lines.next().is_none()
                && if is_board { is_all && is_record } else { self.format != Format::Pgn }
        });
        let pgn = || pgn::read(&mut Tokens::new(text, Size::EIGHT), self.start).map(Found::Game);
        let (source, found) = match only {
            _ if !self.want.takes_games() => (Source::Plain, self.line(text)),
            Some(line) => (Source::Line, self.line(line)),
            None if is_board => (Source::Plain, line::with_board(text, self.start)),
            None => (Source::Pgn, pgn()),
        };
        let record = only.filter(|_| source == Source::Line).unwrap_or(text);
        Cut { text: record, end: span(text)[1], source, found }
    }

    #[inline]
    fn line(&self, text: Scan) -> Lexed<Found> {
        let setup = match self.want {
            Want::Any(Notation::Chess) => board::rook_input(text).and_then(|found| still(found.0)),
            want if want.takes_games() && self.format != Format::Positions => {
                return line::read(text, self.start);
            }
            want => position(want.notation(), text),
        };
        Ok(line::of_position(setup?, text))
    }

    fn row(&self, text: Scan) -> Lexed<Found> {
        self.header.check(text)?;
        let fields = Fields::under(self.header, text);
        let moves = row::moves_field(fields)?;
        let is_game = self.want == Want::Games || moves.is_some_and(row::is_game);
        match (moves, if is_game { None } else { row::position(fields)? }) {
            (_, Some((setup, board))) => Ok(Found::Position(setup, Spans { board, ..Spans::NONE })),
            (Some(moves), _) => row::named_game(fields, moves, text, self.start).map(Found::Game),
            _ => {
                let wanted = if self.want.takes_games() { "moves" } else { "a board" };
                Err(text.fault(Error::Syntax, "no field of the line holds %t").naming(wanted))
            }
        }
    }

    fn object(&self, text: Scan) -> Lexed<Found> {
        let fields = Fields::Json(text);
        match row::moves_field(fields)?.filter(|_| self.want.notation() == Notation::Othello) {
            Some(moves) => row::named_game(fields, moves, text, self.start).map(Found::Game),
            None if self.want == Want::Games => {
                Err(text.fault(Error::Syntax, "the object has no key called moves"))
            }
            None => Ok(Found::Position(position(self.want.notation(), text)?, Spans::NONE)),
        }
    }

    /// A record as a game, which for a position has no moves.
    pub fn game(&self, found: Found, text: Scan, gap: &Gap) -> Lexed<Played> {
        match found {
            Found::Game(played) if gap.has_start && !played.start.named => {
                let cause = "the board in a comment above may be this game's start; take out its # or the board";
                Err(text.trimmed().fault(Error::Ambiguous, cause))
            }
            Found::Game(played) => Ok(played),
            Found::Position(..)
                if words::count_moves(text, Size::EIGHT) > 1 && !words::contains(text, LISTS) =>
            {
                let cause =
                    "the squares in a note on this board may be its game; give the moves alone";
                Err(text.trimmed().fault(Error::Ambiguous, cause))
            }
            Found::Position(setup, spans) => {
                let played = moves::read({ text }.take(0), self.start.replaced(setup, text)?)?;
                Ok(Played { spans, ..played })
            }
        }
    }
}

impl Cut<'_> {
    /// Whether the record, whose game this is, is only comments and marks.
    pub fn is_blank(&self, played: &Played) -> bool {
        let has_tags =
            || self.text.rest() == b"[" || pgn::has_tags(Tokens::new(self.text, Size::EIGHT));
        played.game.moves().len() == 0
            && !(played.closed || played.start.named)
            && (self.source == Source::Line || self.source == Source::Pgn && !has_tags())
    }
}
