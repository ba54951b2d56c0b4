//! The records of a text whose format is known: what stands between them, where each ends, and what
//! it holds. A function that gives `None` needs more of the text, which it never does if that `is_all`.

use super::detect::{Format, Layout, Want, is_comment};
use super::game::line::{self, Found};
use super::game::moves::{self, Played, Spans, Start, may_be_a_game, span};
use super::game::pgn::Passed;
use super::game::row::{self, Fields};
use super::game::table::Header;
use super::game::tokens::{LOOKAHEAD, Tokens, opening_of_tag};
use super::game::value::{Game, Setup};
use super::game::words::{self, Size, holds_board};
use super::game::{ggf, json, pgn};
use super::lex::{Fault, Lexed, Scan, find, is, is_blank};
use super::record::Source;
use super::{Notation, board};
use crate::board::Error;
use crate::othello::{Color, START};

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
}

impl Gap {
    pub const NEW: Self =
        Self { comments: 0, has_content: false, has_start: false, starts_line: true, promised: 0 };

    pub fn pass(&mut self, line: Scan) {
        let (line, mut inside) = (line.trimmed(), line.trimmed());
        inside.skip(1);
        let has_board = holds_board(inside);
        let is_start = |it: board::Found| it.moves.is_none() && it.board != START;
        self.comments += u64::from(!line.is_empty());
        self.has_start |= has_board && board::read(Notation::Othello, inside).is_ok_and(is_start);
        self.has_content |= !line.is_empty()
            && (has_board || !is_comment(line) || may_be_a_game(line, inside, Size::EIGHT));
    }
}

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
            Layout::Each(format, from) => (self.format = format, from).1,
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
                json::skip_gap(text);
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
        let (mut after, mut last) = (text, text);
        last.skip(usize::MAX);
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
                let row = after.take(self.header.row_length(text, is_all)?);
                return Some(Cut {
                    text: row,
                    end: after.at(),
                    source: Source::Row,
                    found: self.row(row),
                });
            }
            _ => {
                let line = after.line();
                (is_all || line.rest().len() < text.rest().len()).then_some(())?;
                let text = line.trimmed();
                return Some(Cut {
                    text,
                    end: after.at(),
                    source: Source::Line,
                    found: self.line(text),
                });
            }
        };
        Some(Cut { text: text.until(after).trimmed(), end: after.at(), source, found })
    }

    /// The start of the next record, in the rest of one that was too long.
    pub fn resume(&self, mut text: Scan<'a>, passed: &mut Passed) -> Option<Scan<'a>> {
        match self.format {
            Format::Pgn => {
                let mut tokens = Tokens { in_file: true, ..Tokens::new(text, Size::EIGHT) };
                pgn::skip(&mut tokens, passed, 0)
            }
            Format::Ggf => ggf::skip(text, true),
            Format::Json => json::skip(text),
            _ => find(text.rest(), [b'\n', b'\r']).map(|at| (text.skip(at), text).1),
        }
    }

    /// A text that is all one record, which `is_board` and perhaps its moves, or else is a game.
    pub fn whole(&self, text: Scan<'a>, is_board: bool) -> Cut<'a> {
        let mut lines =
            text.lines().filter(|&line| !Header::NONE.is_no_row(line) && !is_comment(line));
        let (mut text, end) = (text, span(text)[1]);
        let (source, found) = match (lines.next(), lines.next()) {
            _ if !self.want.takes_games() => (Source::Plain, self.line(text)),
            (Some(line), None)
                if self.format != Format::Pgn
                    && (!is_board || line.trimmed().rest() == text.trimmed().rest()) =>
            {
                text = line.trimmed();
                (
                    Source::Line,
                    if is_board && !holds_board(text) && words::count_moves(text, Size::EIGHT) < 2 {
                        line::with_board(text, self.start)
                    } else {
                        self.line(text)
                    },
                )
            }
            _ if is_board => (Source::Plain, line::with_board(text, self.start)),
            _ => (
                Source::Pgn,
                pgn::read(&mut Tokens::new(text, Size::EIGHT), self.start).map(Found::Game),
            ),
        };
        Cut { text, end, source, found }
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
        let is_game = moves.is_some_and(|field| row::is_game(field) || self.want == Want::Games);
        match (
            moves,
            if is_game || self.want == Want::Games { None } else { row::position(fields)? },
        ) {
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
            Found::Position(setup, spans) => {
                let played = moves::read({ text }.take(0), self.start.replaced(setup, text)?)?;
                Ok(Played { spans, ..played })
            }
        }
    }
}

/// The game, unless it has two results.
pub fn agreed(played: &Played) -> Lexed<Game> {
    let Some(at) = played.clash else { return Ok(played.game) };
    let mut fault = Scan::new(&[]).fault(Error::Ambiguous, "the game has two results that differ");
    fault.at = at;
    Err(fault)
}

/// The position of a text. One with GGF's `(;` or PGN's `FEN` tag is a game, and must have no moves.
#[inline]
pub fn position(notation: Notation, text: Scan) -> Lexed<Setup> {
    let (mut rest, start) = (text, Start { default: Some(Color::Black), ..Start::USUAL });
    while notation == Notation::Othello
        && let Some(at) = find(rest.rest(), [b'(', b'F'])
    {
        let mut tag = text;
        tag.skip((rest.at() + at - text.at()).saturating_sub(1));
        rest.skip(at);
        let is_fen = opening_of_tag(tag).is_some_and(|(name, _)| is(name.rest(), "FEN"));
        if !is_fen && !ggf::is_opening(rest) {
            rest.skip(1);
        } else if text.until(rest).lines().any(holds_board) {
            return Err(
                rest.fault(Error::RowCount, "a second board begins here; give one at a time")
            );
        } else if is_fen {
            let read = |start| pgn::read(&mut Tokens::new(tag, Size::EIGHT), start);
            return of_game(&read(start).or_else(|_| read(Start::USUAL))?, tag);
        } else {
            let mut properties = ggf::Properties::new(rest);
            let setup = of_game(&ggf::read(&mut properties, start)?, rest)?;
            let more = properties.rest.trimmed();
            let cause = "the text goes on after the game; give one game at a time";
            return if more.is_empty() { Ok(setup) } else { Err(more.fault(Error::Syntax, cause)) };
        }
    }
    let is_game = |fault: &Fault| fault.error == Error::NoBoard && ggf::is_opening(text.trimmed());
    let name = |fault| ggf::check_not_sgf(text).err().filter(|_| is_game(&fault)).unwrap_or(fault);
    board::read(notation, text).map_err(name).and_then(still)
}

/// The position of a game that has no moves.
pub fn of_game(played: &Played, place: Scan) -> Lexed<Setup> {
    let setup = Setup { board: played.start.board, color: played.start.side };
    if played.game.moves().len() == 0 { Ok(setup) } else { Err(moves_follow(place)) }
}

/// The position of a board that no moves follow. A result alone is none.
pub fn still(found: board::Found) -> Lexed<Setup> {
    let is_result =
        |mut rest: Scan| words::result(&mut rest).is_some() && rest.trimmed().is_empty();
    match found.moves.filter(|&moves| !is_result(moves)) {
        Some(moves) => Err(moves_follow(moves)),
        None => Ok(Setup { board: found.board, color: found.side }),
    }
}

fn moves_follow(place: Scan) -> Fault {
    let cause = "moves follow the board, so its first or last position may be meant; give that alone, or in Othello replay it";
    place.fault(Error::Ambiguous, cause)
}
