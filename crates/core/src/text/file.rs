//! The records of a text whose format is known: what stands between them, where each ends, and what
//! it holds.

use super::detect::{Layout, is_comment, is_comment_to};
use super::format::{Format, Want};
use super::game::line::{self, Found};
use super::game::moves::{self, Played, Spans, Start, may_be_a_game, span};
use super::game::row::{self, Fields};
use super::game::table::Header;
use super::game::tokens::{LOOKAHEAD, Tokens, breaks};
use super::game::words::{Size, contains, count_moves, holds_board};
use super::game::{ggf, json, pgn};
use super::lex::{Fault, Lexed, Scan, find, is_blank};
use super::position::{of_game, position, still};
use super::record::{Item, Source};
use super::{MAX_LENGTH, Notation, board};
use crate::board::Error;
use crate::othello::START;

#[derive(Clone, Copy)]
pub struct File<'a> {
    /// `None` if the whole text is one record, with a board.
    pub format: Option<Format>,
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
    has_content: bool,
    /// Whether a comment since the last record has a board, where the next game may start.
    has_start: bool,
    is_in_line: bool,
    /// The games that a count at the head of this line, or in a WTHOR header, has still to give.
    pub promised: u32,
    /// The lists of JSON that are open.
    lists: u32,
}

impl Gap {
    pub const NEW: Self = Self {
        comments: 0,
        has_content: false,
        has_start: false,
        is_in_line: false,
        promised: 0,
        lists: 0,
    };

    fn pass(&mut self, line: Scan) {
        let (line, inside) = (line.trimmed(), line.trimmed().after(1));
        let has_board = holds_board(inside);
        let is_start = |it: board::Found| it.moves.is_none() && it.board != START;
        self.comments += u64::from(!line.is_empty());
        self.has_start |= has_board && board::read(Notation::Othello, inside).is_ok_and(is_start);
        self.has_content |= !line.is_empty()
            && (has_board || !is_comment(line) || may_be_a_game(line, inside, Size::EIGHT));
    }

    /// Passes over a title and a header, and gives the text after them.
    pub fn pass_top<'a>(&mut self, mut text: Scan<'a>, layout: &Layout) -> Scan<'a> {
        text.take(layout.top - text.at()).lines().for_each(|line| self.pass(line));
        self.has_content |= layout.format == Some(Format::Table);
        text.after(layout.header.line.rest().len())
    }

    /// Counts a record. A bad one may have taken in those that were promised, or a list's end.
    pub fn count(&mut self, record: Scan, is_good: bool) {
        self.promised = if is_good { self.promised.saturating_sub(1) } else { 0 };
        self.lists = if is_good { self.lists } else { 0 };
        self.is_in_line = breaks(record.rest()) == 0;
    }

    /// Refuses the end of a text that has had so many records, if it should have had more.
    pub fn check_end(&mut self, records: u64) -> Lexed {
        let (end, is_empty) = (Scan::EMPTY, records == 0 && self.has_content);
        self.check_count("its last line")?;
        let cause = "the file is cut short: its list is never closed";
        end.refuse_if(self.lists > 0, Error::Truncated, cause)?;
        let cause =
            "the text holds no game or position: all of it is a title, a header or comments";
        end.refuse_if(is_empty, Error::NoBoard, cause)
    }

    pub fn check_count(&mut self, counter: &'static str) -> Lexed {
        let missing = core::mem::take(&mut self.promised);
        let fault =
            Fault::new(0, Error::Truncated, "the file is cut short: %t counts %n more game%s");
        if missing == 0 { Ok(()) } else { Err(fault.naming(counter).with([missing])) }
    }
}

/// Whether all that a reader may have looked at, before it stopped at a place, is within the text.
fn is_settled(place: Scan) -> bool {
    place.rest().len() >= 2 * LOOKAHEAD || find(place.rest(), [b'\n', b'\r']).is_some()
}

pub const TOO_LONG: &str = "the record is longer than 65536 bytes";

/// Spares the reading of a record whose end is known without it, and which is past the limit.
fn check_length(record: Scan) -> Lexed {
    record.refuse_if(record.rest().len() > MAX_LENGTH, Error::TextTooLong, TOO_LONG)
}

impl<'a> File<'a> {
    pub const fn new(format: Option<Format>, want: Want) -> Self {
        Self { format, header: Header::NONE, want, start: Start::USUAL }
    }

    /// Moves to the start of a record, or as near to it as the text tells.
    #[inline]
    pub fn skip_gap(&self, text: &mut Scan, is_all: bool, gap: &mut Gap) {
        let is_table = self.format == Some(Format::Table);
        loop {
            let before = *text;
            // In a table, a tab may be the end of an empty field.
            text.skip_letters(|it| (is_blank(it) || it == '\0') && !(is_table && it == '\t'));
            if self.format == Some(Format::Json) {
                json::skip_gap(text, &mut gap.lists, &mut gap.comments);
            }
            let (passed, on_line) = (before.until(*text), before.until(*text).after_last(b"\n\r"));
            if on_line.at() > passed.at() {
                gap.is_in_line = false;
                gap.promised = 0;
            }
            gap.is_in_line |= !on_line.trimmed().is_empty();
            if self.format == Some(Format::Ggf)
                && let Some(game) = ggf::opening(*text)
            {
                gap.promised = text.number().unwrap_or(gap.promised);
                *text = game;
            }
            let may_be_no_row = |first: u8| {
                !first.is_ascii_alphanumeric() || self.header.line.byte() == Some(first)
            };
            if !text
                .byte()
                .is_some_and(|it| matches!(it, b'#' | b'%') || is_table && may_be_no_row(it))
            {
                return;
            }
            let line = { *text }.line();
            let is_row = is_table && line.rest().contains(&self.header.delimiter);
            // In the middle of a line, a comment must not hide the records after it.
            let hides = gap.is_in_line && !is_table && contains(line, &["\"", "(;"]);
            if hides || !is_all && line.rest().len() == text.rest().len() {
                return;
            } else if is_comment_to(self.want, line) && !is_row {
                gap.pass(line);
            } else if !is_table || !self.header.is_no_row(line) {
                return;
            }
            text.skip(line.rest().len());
        }
    }

    /// The record that starts the text; `None` if more must be seen, which is never when it `is_all`.
    #[inline]
    pub fn cut(&self, text: Scan<'a>, is_all: bool) -> Option<Cut<'a>> {
        let (mut after, last) = (text, text.after(usize::MAX));
        let (source, found, is_sure) = match self.format {
            None => {
                let cut = is_all.then(|| self.whole(text))?;
                let found = text.check_plain().and(cut.found).map_err(|it| self.no_record(it));
                return Some(Cut { found, ..cut });
            }
            Some(Format::Pgn) => {
                let (found, tokens) = pgn::read_in_file(text, self.start);
                after = tokens.scan;
                let found = match self.want.takes_games() {
                    true => found.map(Found::Game),
                    false => self.pgn_position(text.until(after)),
                };
                (Source::Pgn, found, !tokens.starved && is_settled(after))
            }
            Some(Format::Ggf) => {
                let (mut properties, is_game) = (ggf::Properties::new(text), ggf::is_opening(text));
                let stray = text.fault(Error::Syntax, "expected the (; of a GGF game, not %@");
                let found =
                    if is_game { ggf::read(&mut properties, self.start) } else { Err(stray) };
                after = if is_game { properties.rest } else { text };
                if found.is_err() && !(is_game && ggf::is_opening(after)) {
                    after = ggf::skip(after, is_game).unwrap_or(last);
                }
                (Source::Ggf, found.map(Found::Game), found.is_ok() || is_settled(after))
            }
            Some(Format::Json) => {
                let object = json::object(&mut after);
                let mut is_sure = object.is_ok();
                if !is_sure {
                    is_sure = is_settled(after) && !after.trimmed().is_empty();
                    after = json::skip(text).unwrap_or(last);
                    is_sure &= is_settled(after);
                }
                (Source::Json, object.and_then(|object| self.object(object)), is_sure)
            }
            Some(Format::Table) if self.want.notation() == Notation::Othello => {
                let text = after.take(self.header.row_length(text, is_all)?);
                let checked = check_length(text).and_then(|()| self.header.check(text));
                let found = checked.and_then(|()| self.row(text));
                return Some(Cut { text, end: after.at(), source: Source::Row, found });
            }
            _ => {
                let line = after.line();
                (is_all || line.rest().len() < text.rest().len()).then_some(())?;
                let line = line.trimmed();
                (Source::Line, check_length(line).and_then(|()| self.line(line)), true)
            }
        };
        let text = text.until(after).trimmed();
        (is_all || is_sure).then_some(Cut { text, end: after.at(), source, found })
    }

    /// A text that is all one record. If it is one line, that may have fields.
    pub fn whole(&self, text: Scan<'a>) -> Cut<'a> {
        let mut lines = text.lines().filter(|&it| !Header::NONE.is_no_row(it) && !is_comment(it));
        let first = lines.next().map(Scan::trimmed);
        let only = first.filter(|_| lines.next().is_none());
        let is_record = |line: Scan| holds_board(line) || count_moves(line) > 1;
        let only = only.filter(|&line| match self.format {
            None => line.rest() == text.trimmed().rest() && is_record(line),
            format => format == Some(Format::Lines),
        });
        let has_board =
            self.format.is_none_or(|it| it == Format::Lines && first.is_some_and(holds_board));
        let (end, mut tokens) = (span(text)[1], Tokens::new(text));
        let (text, source, found) = match only {
            _ if !self.want.takes_games() => (text, Source::Plain, self.line(text)),
            Some(line) => (line, Source::Line, self.line(line)),
            None if has_board => (text, Source::Plain, line::with_board(text, self.start)),
            None => (text, Source::Pgn, pgn::read(&mut tokens, self.start).map(Found::Game)),
        };
        Cut { text, end, source, found }
    }

    #[inline]
    fn line(&self, text: Scan) -> Lexed<Found> {
        let setup = match self.want {
            Want::Any(Notation::Chess) => board::rook_input(text).and_then(|found| still(found.0)),
            want if want.takes_games() && self.format != Some(Format::Positions) => {
                return line::read(text, self.start);
            }
            want => position(want.notation(), text),
        };
        Ok(line::of_position(setup?, text))
    }

    /// Where a game would do as well as a board, says that there is neither.
    fn no_record(&self, fault: Fault) -> Fault {
        let cause = "no board found, and no game: give 64 cells of B, W and ., moves such as f5d6, or in JSON a key called moves";
        let is_neither = fault.error == Error::NoBoard && self.want.takes_games();
        if is_neither { Fault::new(fault.at, Error::NoBoard, cause) } else { fault }
    }

    fn pgn_position(&self, text: Scan) -> Lexed<Found> {
        let cause = "the text is PGN, which holds games; give positions, one a line";
        text.refuse_if(!contains(text, &["[FEN"]), Error::Format, cause)?;
        Ok(Found::Position(position(self.want.notation(), text)?, Spans::NONE))
    }

    fn row(&self, text: Scan) -> Lexed<Found> {
        let fields = Fields::under(self.header, text);
        let moves = row::moves_field(fields)?;
        let is_game = self.want == Want::Games || moves.is_some_and(row::is_game);
        if !is_game && let Some((setup, board)) = row::position(fields)? {
            return Ok(Found::Position(setup, Spans { board, ..Spans::NONE }));
        }
        let wanted = if self.want.takes_games() { "moves" } else { "a board" };
        let fault = text.fault(Error::Syntax, "no field of the line holds %t").naming(wanted);
        row::named_game(fields, moves.ok_or(fault)?, text, self.start).map(Found::Game)
    }

    fn object(&self, text: Scan) -> Lexed<Found> {
        let fields = Fields::Json(text);
        match row::moves_field(fields)?.filter(|_| self.want.notation() == Notation::Othello) {
            Some(moves) => row::named_game(fields, moves, text, self.start).map(Found::Game),
            None if self.want == Want::Games => {
                text.refuse(Error::Syntax, "the object has no key called moves")
            }
            None => {
                let setup =
                    position(self.want.notation(), text).map_err(|it| self.no_record(it))?;
                Ok(Found::Position(setup, Spans::NONE))
            }
        }
    }

    /// What a record gives, where that stands in it, and whether a result follows its moves. `None` if
    /// it is only comments and marks.
    #[inline]
    pub fn item(&self, cut: &Cut, gap: &mut Gap) -> Lexed<Option<(Item, Spans, bool)>> {
        let (before, text) = (*gap, cut.text);
        gap.has_start = false;
        let (item, spans, is_closed) = match (cut.found?, self.want) {
            (Found::Position(setup, spans), Want::Any(_) | Want::Positions(_)) => {
                (Item::Position(setup), spans, false)
            }
            (Found::Game(played), Want::Positions(_)) => {
                (Item::Position(of_game(&played, text)?), played.spans, false)
            }
            _ => {
                let played = self.game(cut, &before)?;
                if cut.is_blank(&played) {
                    gap.pass(text);
                    return Ok(None);
                }
                (Item::Game(played.game), played.spans, played.closed)
            }
        };
        Ok(Some((item, spans, is_closed)))
    }

    /// A record as a game, which for a position has no moves.
    #[inline]
    pub fn game(&self, cut: &Cut, gap: &Gap) -> Lexed<Played> {
        let mut text = cut.text.trimmed();
        match cut.found? {
            Found::Game(played) => {
                let cause = "the board in a comment above may be this game's start; take out its # or the board";
                text.refuse_if(gap.has_start && !played.start.named, Error::Ambiguous, cause)?;
                Ok(played)
            }
            Found::Position(setup, spans) => {
                let is_list = contains(text, &["legal", "valid", "possible", "available"]);
                let cause =
                    "the squares in a note on this board may be its game; give the moves alone";
                text.refuse_if(count_moves(text) > 1 && !is_list, Error::Ambiguous, cause)?;
                let start = self.start.replaced(setup, text)?;
                Ok(Played { spans, ..moves::read(text.take(0), start)? })
            }
        }
    }
}

impl Cut<'_> {
    /// Whether the record, whose game this is, is only comments and marks.
    fn is_blank(&self, played: &Played) -> bool {
        let has_tags = || self.text.rest() == b"[" || pgn::has_tags(Tokens::new(self.text));
        played.game.moves().len() == 0
            && !(played.closed || played.start.named)
            && (self.source == Source::Line || self.source == Source::Pgn && !has_tags())
    }
}
