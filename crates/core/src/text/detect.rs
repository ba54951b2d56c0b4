//! Telling a text's format, once, from the look of its first lines.
//!
//! Blank lines, comments and a title are passed over. A line that starts a game of GGF, a tag of PGN
//! or an object of JSON decides at once, and so does a header. Other lines are counted, so that one
//! damaged line cannot decide: three rows of a board make one record; numbered games, or two lines
//! that go on with the moves above, make PGN; three that stand alone make lines.

use super::Notation;
use super::board::{self, Shown};
use super::game::moves::{self, Start};
use super::game::table::{Cells, Header, MAX_HEADER};
use super::game::tokens::{Token, Tokens, numbers_a_move, opening_of_tag};
use super::game::words::{
    Look, Size, bit, contains, count_moves, holds_board, opens, opens_numbered, outcome,
};
use super::game::{ggf, json, line, wthor};
use super::lex::{Lexed, Scan};
use crate::board::Error;
use core::str::FromStr;

/// The format of a file. Games are written in the first three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One game a line: the start unless it is the usual one, the moves, and the result.
    Lines,
    /// PGN, with or without tags.
    Pgn,
    /// GGF.
    Ggf,
    /// The binary files of the French Othello Federation.
    Wthor,
    /// Rows of fields under a header, such as CSV.
    Table,
    /// JSON or JSON Lines, with an object for each game.
    Json,
    /// One position a line, such as OBF, FEN or EPD.
    Positions,
}

impl Format {
    /// Every format, in the order of C's numbers.
    pub const ALL: [Self; 7] =
        [Self::Lines, Self::Pgn, Self::Ggf, Self::Wthor, Self::Table, Self::Json, Self::Positions];

    /// Its name in lower case, which `parse` reads.
    pub const fn name(self) -> &'static str {
        ["lines", "pgn", "ggf", "wthor", "table", "json", "positions"][self as usize]
    }

    /// Whether a file that starts with these 16 or more bytes is WTHOR, and so is no text.
    pub fn is_binary(head: &[u8]) -> bool {
        wthor::is_header(head)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name)).ok_or(Error::Format)
    }
}

/// What a reader takes its records for.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Games,
    Positions(Notation),
    Any(Notation),
}

impl Want {
    pub(super) fn notation(self) -> Notation {
        match self {
            Self::Games => Notation::Othello,
            Self::Positions(notation) | Self::Any(notation) => notation,
        }
    }

    pub(super) fn is_comment(self, line: Scan) -> bool {
        is_comment(line) || !self.takes_games() && line.trimmed().byte() == Some(b'#')
    }

    pub(super) fn takes_games(self) -> bool {
        matches!(self, Self::Games | Self::Any(Notation::Othello))
    }
}

/// How a text is parted into records.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    /// `None` if it is all one record, with a board.
    pub format: Option<Format>,
    /// Whether no line has a board or moves.
    pub is_unknown: bool,
    /// The offset of the end of its title.
    pub top: usize,
    pub header: Header<'a>,
}

impl<'a> Layout<'a> {
    fn new(format: Option<Format>, top: Scan) -> Lexed<Self> {
        Ok(Self { format, is_unknown: false, top: top.at(), header: Header::NONE })
    }

    fn table(header: Header<'a>) -> Lexed<Self> {
        let (line, cause) = (header.line, "the table's header is longer than 8192 bytes");
        line.refuse_if(line.rest().len() > MAX_HEADER, Error::TextTooLong, cause)?;
        Ok(Self { header, ..Self::new(Some(Format::Table), line)? })
    }
}

/// Whether a file is WTHOR, by its first 16 bytes. Refuses one that is packed or is UTF-16, and one that
/// cannot be of the format that is `named`, or hold what is wanted.
pub fn is_binary(head: &[u8], named: Option<Format>, want: Want) -> Lexed<bool> {
    let is_binary = wthor::is_header(head);
    let cause = match head {
        _ if is_binary && !want.takes_games() => "this is a WTHOR file of games, not of positions",
        _ if is_binary && named.is_some_and(|it| it != Format::Wthor) => {
            "this is a WTHOR file, not a text"
        }
        _ if is_binary => return Ok(true),
        [0x1f, 0x8b, ..] => "the file is packed with gzip; unpack it first",
        [b'P', b'K', 3, 4, ..] => "the file is packed with zip; unpack it first",
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => {
            "the file is packed with bzip2; unpack it first"
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, 0, ..] | [_, 0, _, 0, ..] => {
            return Scan::new(&[0]).check_plain().map(|()| false);
        }
        _ if named == Some(Format::Wthor) => "the file has no WTHOR header",
        _ => return Ok(false),
    };
    Err(Scan::EMPTY.fault(Error::Format, cause))
}

/// Whether a line is a comment. `#17 Ann f5d6` and `#N/A,f5d6` may be games, and are none.
pub fn is_comment(line: Scan) -> bool {
    let mut line = line.trimmed();
    if !line.eat(b'#') {
        return line.eat(b'%');
    }
    let mut error = line;
    let is_error = !error.take_while(|byte| byte.is_ascii_uppercase()).is_empty()
        && matches!(error.byte(), Some(b'/' | b'!' | b'?'));
    let is_id = is_error || { line }.number().is_some();
    !is_id || !numbers_a_move(line, Size::EIGHT) && count_moves(line) < 2
}

pub fn has_content(line: &Scan) -> bool {
    !line.trimmed().is_empty() && !is_comment(*line)
}

/// Whether a line has words, and nothing that a record could need: a move, a side or a bracket.
fn is_title(line: Scan) -> bool {
    let is_word = |part: &[u8]| part.iter().all(|&byte| byte.is_ascii_alphabetic() || byte > 127);
    line.rest().windows(3).any(is_word)
        && !contains(line, &["[", "]", "{", "}", "black", "white"])
        && Size::EIGHT
            .words(line)
            .all(|(look, squares)| squares < if look == Look::Moves { 1 } else { 2 })
}

/// Whether a word or a field of a line is two or more moves.
fn has_game(line: Scan) -> bool {
    let is_game =
        |field| count_moves(field) > 1 && (opens(field) || Size::EIGHT.looks(field) == Look::Moves);
    Size::EIGHT.words(line).any(|(look, squares)| look == Look::Moves && squares > 1)
        || Cells::of_line(line).any(is_game)
}

/// The format whose mark begins a line, or stands in it. A mark may break its line anywhere, so it is
/// looked for in the `text` from the line on.
fn marked(line: Scan, text: Scan, notation: Notation) -> Lexed<Option<Format>> {
    let is_othello = notation == Notation::Othello;
    let mut tags = (0..line.rest().len()).filter_map(|at| opening_of_tag(line.after(at)));
    if let Some(mut game) = ggf::opening(text).filter(|_| is_othello) {
        ggf::check_not_sgf(game.line()).map(|()| Some(Format::Ggf))
    } else if opening_of_tag(text).is_some() || tags.nth(1).is_some() {
        Ok(Some(Format::Pgn))
    } else {
        let is_json = json::is_start(text) || contains(line, &["\"moves\":"]) && !opens(line);
        Ok((is_json && is_othello).then_some(Format::Json))
    }
}

/// What a line has of a transcript, up to its first word that is none of one.
#[derive(Default)]
struct Shape {
    squares: u64,
    /// Whether its first square is one that a game can start with.
    opens: bool,
    /// The number before that, and whether there are more.
    number: u32,
    has_numbers: bool,
    has_result: bool,
    has_fields: bool,
}

impl Shape {
    fn of(line: Scan) -> Self {
        let (mut tokens, mut shape) = (Tokens::new(line), Self::default());
        loop {
            match tokens.next() {
                Ok((Token::Square(cell), place)) => {
                    shape.opens |= shape.squares == 0 && opens(place);
                    shape.squares |= bit(cell);
                }
                Ok((Token::Number { value, .. }, _)) if shape.squares == 0 => shape.number = value,
                Ok((Token::Number { .. }, _)) => shape.has_numbers = true,
                Ok((Token::Result(_), _)) => shape.has_result = true,
                Ok((Token::End, _)) => return shape,
                Ok((Token::Unknown | Token::Tag, _)) | Err(_) => break,
                Ok(_) => {}
            }
        }
        Self { has_fields: true, ..shape }
    }

    /// Whether its number is that of a move, and not of a game in a list.
    fn is_numbered(&self) -> bool {
        (1..=60).contains(&self.number) && (self.has_numbers || self.squares.count_ones() <= 2)
    }
}

/// What the lines so far look like.
#[derive(Default)]
struct Tally {
    /// Rows of a board, and whole boards.
    rows: u8,
    boards: u8,
    /// Lines that go on with the one above, and those that stand alone as PGN's do not.
    joined: u8,
    alone: u8,
    /// Whether a game has begun with `1.`, and whether one has where PGN's cannot.
    is_numbered: bool,
    is_crowded: bool,
    /// Whether the last line was blank, and whether the last one of moves was a game with blanks in it.
    follows_blank: bool,
    is_spaced: bool,
    /// The squares of the last game, each of which it has once, until it ends.
    game: Option<u64>,
}

impl Tally {
    /// Counts a line of a text. `false` if it has no board and no moves.
    fn count(&mut self, line: Scan, want: Want) -> bool {
        let (shown, is_othello) =
            (board::has_row(want.notation(), line), want.notation() == Notation::Othello);
        let shape = Shape::of(if is_othello { line } else { Scan::EMPTY });

        if shown == Shown::Part {
            self.rows += 1;
        } else if shown == Shown::Whole || is_othello && holds_board(line) {
            let last = line.after_last(b" ");
            let has_result =
                last.rest() == b"*" && line.rest().len() > 66 || outcome(last).is_some();
            // No move is d4, so that stands for any that the line has.
            let squares = if count_moves(line) > 0 { bit((3, 3)) } else { 0 };
            self.game = (!has_result).then_some(squares);
            self.boards += 1;
            self.alone += 1;
        } else if shape.squares != 0 {
            self.count_moves(line, &shape, want);
        } else if is_othello && (line.rest() == b"*" || has_game(line)) {
            self.game = None;
            self.is_crowded |= self.alone > 0;
            self.alone += 1;
        } else {
            self.game.take_if(|_| shape.has_result);
            return false;
        }
        true
    }

    fn count_moves(&mut self, line: Scan, shape: &Shape, want: Want) {
        let above = self.game.filter(|squares| squares & shape.squares == 0);
        // What follows a bare board is its moves, unless a reader of games meets a line as it is written.
        let follows_board = above == Some(0) && !(want == Want::Games && line::is_bare(line));
        let starts = shape.opens && !(shape.is_numbered() && shape.number > 1);
        let is_legal = starts && moves::read(line, Start::USUAL).is_ok();
        // One move under spaced ones is the end of their game.
        let is_lone = shape.squares.count_ones() == 1 && shape.number == 0;
        let is_end = is_lone && self.is_spaced && !self.follows_blank;
        let is_game = starts && shape.has_fields || is_legal && !is_end;
        if self.rows > 0 || follows_board || above.is_some() && !is_game {
            self.joined += 1;
        } else if above.is_none() || self.boards > 0 || shape.number > 0 {
            // PGN parts its games by a result, a blank line, or a `1.` after a higher number.
            let is_first = opens_numbered(line);
            let is_apart = self.follows_blank
                || self.game.is_none_or(|game| is_first && game.count_ones() > 2);
            let is_crowded =
                starts && (!is_apart && (above.is_none() || is_first) || shape.number > 1);
            self.is_crowded |= is_crowded;
            self.is_numbered |= is_first && shape.is_numbered();
            self.alone += u8::from(
                is_crowded
                    || shape.has_fields
                    || !is_first && !self.follows_blank
                    || self.boards > 0,
            );
        }
        self.is_spaced = is_legal && !line::is_bare(line) && shape.squares.count_ones() > 1;
        let is_over = shape.has_result || shape.has_fields && !starts && above.is_none();
        self.game = (!is_over).then_some(above.unwrap_or(0) | shape.squares);
    }

    fn is_joined(&self) -> bool {
        self.joined > u8::from(self.is_crowded || self.boards > 1)
            || self.is_numbered && self.alone == 0
    }

    /// Whether more lines cannot matter.
    fn is_decided(&self) -> bool {
        self.rows >= 3 || self.joined >= 2 || self.alone >= 3 && !self.is_joined()
    }

    fn format(&self) -> Option<Format> {
        if self.rows == 0 && self.boards == 0 {
            return Some(if self.is_joined() { Format::Pgn } else { Format::Lines });
        }
        let is_one =
            self.rows >= 3 || self.joined >= 2 || self.alone <= 1 + u8::from(self.is_joined());
        (!is_one).then_some(Format::Lines)
    }
}

/// The layout of a text, in the format that is `named` if one is. `None` if more of it must be seen,
/// which is never when it `is_all`. More text never changes an answer.
pub fn detect(
    text: Scan<'_>,
    is_all: bool,
    named: Option<Format>,
    want: Want,
) -> Option<Lexed<Layout<'_>>> {
    const LINES: usize = 16;
    match named {
        Some(Format::Table) => return named_table(text, is_all),
        Some(_) => return Some(Layout::new(named, text)),
        None => {}
    }
    let (mut tally, mut counted) = (Tally::default(), 0);
    // The first line that is no title, and a line of names before any record.
    let (mut rest, mut top, mut names) = (text, None, None::<Header>);
    while !tally.is_decided() && counted < LINES && !(is_all && rest.is_empty()) {
        let (mut place, whole) = (rest, rest.line());
        let line = whole.trimmed();
        let is_open = matches!(line.rest(), b"[" | b"{" | b"[{" | b"(" | b"(;");
        let needed = if is_open { 1024 } else { whole.rest().len() + 1 };
        (is_all || place.rest().len() >= needed).then_some(())?;
        if line.is_empty() || want.is_comment(line) {
            tally.follows_blank |= line.is_empty();
            continue;
        }
        place.skip_blanks();
        let format = marked(line, place, want.notation()).transpose().filter(|_| tally.rows == 0);
        if let Some(format) = format {
            return Some(format.and_then(|it| Layout::new(Some(it), top.unwrap_or(whole))));
        }
        let (header, above) = (Header::new(whole), names.filter(|it| it.check(whole).is_ok()));
        let is_record = tally.count(line, want);
        let is_row = tally.rows == 0 && (is_record || count_moves(line) > 0);
        match above {
            _ if counted > 0 => {}
            _ if header.names_moves() => return Some(Layout::table(header)),
            Some(names) if is_row => return Some(Layout::table(names)),
            _ if !is_record && header.is_all_names() => {
                names = above.filter(|_| !tally.follows_blank).or(Some(header));
            }
            _ if is_record || !is_title(line) => top = top.or(Some(whole)),
            _ => {}
        }
        counted += usize::from(is_record);
        tally.follows_blank = false;
    }
    let layout = Layout::new(
        tally.format(),
        top.filter(|_| counted > 0 && tally.format().is_some()).unwrap_or(text),
    );
    Some(layout.map(|layout| Layout { is_unknown: counted == 0, ..layout }))
}

/// The header of a text that is said to be a table: the first line that is no comment, unless one of
/// the next names the moves.
fn named_table(text: Scan<'_>, is_all: bool) -> Option<Lexed<Layout<'_>>> {
    let lines = text.lines().filter(has_content).map(Header::new);
    (is_all || lines.clone().nth(4).is_some()).then_some(())?;
    let mut lines = lines.take(4);
    Some(match lines.clone().find(|header| header.names_moves()).or(lines.next()) {
        Some(Header { line, .. }) if count_moves(line) > 1 => {
            line.refuse(Error::Format, "the table has no header: its first line has moves")
        }
        Some(header) => Layout::table(header),
        None => Layout::new(Some(Format::Lines), text),
    })
}
