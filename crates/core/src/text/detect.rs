//! Telling a text's format, once, from the look of its first lines.
//!
//! Blank lines, comments and a title are passed over. A line that starts a game of GGF, a tag of PGN
//! or an object of JSON decides at once, and so does a header that names the moves. Other lines are
//! counted, so that one damaged line cannot decide: three rows of a board make one record; numbered
//! games, or two lines that go on with the moves above, make PGN; three that stand alone make lines.

use super::Notation;
use super::board::{self, Shown};
use super::game::player::{Bits, Player};
use super::game::table::{Header, MAX_HEADER};
use super::game::tokens::{Token, Tokens, numbers_a_move, opening_of_tag};
use super::game::words::{
    Look, Size, bit, contains, count_moves, holds_board, opens, outcome, words,
};
use super::game::{ggf, json, line, wthor};
use super::lex::{Lexed, Scan};
use crate::board::Error;
use crate::othello::{Color, Position};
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

    /// The format of a file that shows no other.
    pub(super) fn lines(self) -> Format {
        if self.takes_games() { Format::Lines } else { Format::Positions }
    }

    pub(super) fn takes_games(self) -> bool {
        matches!(self, Self::Games | Self::Any(Notation::Othello))
    }
}

/// How a text is parted into records.
#[derive(Clone, Copy)]
pub enum Layout<'a> {
    /// Records of a format, from this place on.
    Each(Format, Scan<'a>),
    Table(Header<'a>),
    /// It is all one record, with a board.
    One,
    /// No line has a board or moves.
    Unknown,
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
    let name = error.take_while(|byte| byte.is_ascii_uppercase());
    let is_id = matches!(
        (name.byte(), error.byte()),
        (None, Some(b'0'..=b'9')) | (Some(_), Some(b'/' | b'!' | b'?'))
    );
    !is_id || !numbers_a_move(line, Size::EIGHT) && count_moves(line, Size::EIGHT) < 2
}

/// Whether a line has words, and nothing that a record could need: a move, a side or a bracket.
fn is_title(line: Scan) -> bool {
    let is_word = |part: &[u8]| part.iter().all(|&byte| byte.is_ascii_alphabetic() || byte > 127);
    line.rest().windows(3).any(is_word)
        && !contains(line, &["[", "]", "{", "}", "black", "white"])
        && words(line, Size::EIGHT).all(|word| word.0 != Look::Moves || word.1 == 0)
        && !holds_board(line)
}

/// The number of PGN's tags in a line.
fn count_tags(line: Scan) -> usize {
    let brackets = line.rest().iter().enumerate().filter(|it| *it.1 == b'[');
    brackets.filter_map(|(at, _)| opening_of_tag(line.after(at))).count()
}

/// What the lines so far look like.
#[derive(Default)]
struct Tally {
    /// Rows of a board.
    rows: u8,
    /// Lines that stand alone, and those of them that have a board.
    alone: u8,
    boards: u8,
    /// Lines that go on with the one above.
    joined: u8,
    /// Whether a game has begun where PGN's cannot: with no `1.`, result or blank line before it.
    is_crowded: bool,
    follows_blank: bool,
    /// Whether a line that stands alone has the look of PGN, with `1.`, and whether of no PGN.
    is_numbered: bool,
    is_line: bool,
    /// How many numbers the last line had.
    numbers: u32,
    /// The squares of the game so far, each of which it has once; `None` if it has ended.
    squares: Option<u64>,
    /// That game, if it is legal from the usual start.
    game: Option<Player<Bits>>,
}

impl Tally {
    /// Counts a line. `false` if it has no board and no moves.
    fn count(&mut self, line: Scan, want: Want) -> bool {
        let shown = board::has_row(want.notation(), line);
        let is_othello = want.notation() == Notation::Othello;
        if matches!(shown, Shown::Part) {
            self.rows += 1;
        } else if matches!(shown, Shown::Whole) || is_othello && holds_board(line) {
            (self.alone, self.boards) = (self.alone + 1, self.boards + 1);
            let last = line.rest().rsplit(|&byte| byte == b' ').next().unwrap_or_default();
            let is_ended =
                line.rest().len() > 66 && (last == b"*" || outcome(Scan::new(last)).is_some());
            self.squares = (!is_ended).then_some(0);
        } else {
            return is_othello && self.count_moves(line, want);
        }
        true
    }

    fn count_moves(&mut self, line: Scan, want: Want) -> bool {
        let mut tokens = Tokens::new(line, Size::EIGHT);
        let (mut first, mut number, mut numbers, mut squares) = (None, 0, 0, 0);
        // The line as a game of its own and as more of the one above, as long as it can be that.
        let (mut own, mut more, mut is_ended) =
            (Some(Player::at(Position::START, Color::Black)), self.game, false);
        let mut is_pure = false;
        while let Ok((token, place)) = tokens.next() {
            match token {
                Token::Square(cell) => {
                    (first, squares) = (first.or(Some(place)), squares | bit(cell));
                    for game in [&mut own, &mut more] {
                        game.take_if(|player| player.play(cell, None, place).is_err());
                    }
                }
                Token::Number { value, .. } if first.is_none() => (number, numbers) = (value, 1),
                Token::Number { .. } => numbers += 1,
                Token::Result(_) => is_ended = true,
                Token::Unknown | Token::Tag | Token::End => {
                    is_pure = place.is_empty();
                    break;
                }
                _ => {}
            }
        }
        let Some(first) = first else {
            let has_game = |(look, squares)| look == Look::Moves && squares > 1;
            let is_alone = words(line, Size::EIGHT).any(has_game) || line.rest() == b"*";
            self.alone += u8::from(is_alone);
            self.is_crowded |= is_alone && self.alone > 2;
            self.is_line |= is_alone;
            self.squares = self.squares.filter(|_| !is_alone && !is_ended);
            return is_alone;
        };
        let is_pair = (2..=60).contains(&number) && (squares.count_ones() <= 2 || numbers > 1);
        let is_new = opens(first) && !is_pair && (own.is_some() || more.is_none());
        // What follows a board is its moves, unless a reader of games meets a line as it is written.
        let is_written = want == Want::Games && line::is_bare(line);
        let follows_board = self.boards == self.alone && self.squares == Some(0) && !is_written;
        self.game = more;
        match self.squares.filter(|before| before & squares == 0) {
            _ if self.rows > 0 || follows_board => self.joined += 1,
            Some(_) if !is_new => self.joined += 1,
            Some(before) if before != 0 => {}
            _ => {
                let follows_open_game = self.squares.take().is_some() && !self.follows_blank;
                self.is_crowded |= is_new && follows_open_game && (number != 1 || self.numbers < 2);
                self.is_numbered |=
                    is_pure && number == 1 && (numbers > 1 || squares.count_ones() <= 2);
                self.is_line |= !is_pure || line::is_bare(line);
                (self.alone, self.game) = (self.alone + u8::from(is_new || self.alone == 0), own);
            }
        }
        (self.squares, self.numbers) =
            ((!is_ended).then_some(self.squares.unwrap_or(0) | squares), numbers);
        true
    }

    fn may_be_pgn(&self) -> bool {
        !self.is_line && !self.is_crowded && self.boards == 0
    }

    fn is_joined(&self) -> bool {
        self.joined > u8::from(self.is_crowded || self.boards > 1)
            || self.is_numbered && self.may_be_pgn()
    }

    /// Whether more lines cannot matter.
    fn is_decided(&self) -> bool {
        self.rows >= 3
            || self.joined >= 2
            || self.alone >= 3 && !self.is_joined() && !self.may_be_pgn()
    }
}

/// The layout of a text; `None` if more of it must be seen, which is never when it `is_all`. More
/// text never changes an answer.
pub fn detect(text: Scan<'_>, is_all: bool, want: Want) -> Option<Lexed<Layout<'_>>> {
    const LINES: usize = 16;
    let (mut rest, mut start, mut tally, mut counted) = (text, None, Tally::default(), 0);
    // The last line of names before any record, and whether the first record has as many fields.
    let (mut names, mut is_table) = (None::<Header>, false);
    while !tally.is_decided() && counted < LINES {
        let (place, line) = (rest, rest.line());
        if place.is_empty() || line.rest().len() == place.rest().len() {
            is_all.then_some(())?;
            if place.is_empty() {
                break;
            }
        }
        let (line, whole, from) = (line.trimmed(), line, start.unwrap_or(place));
        if line.is_empty() || want.is_comment(line) {
            tally.follows_blank |= line.is_empty();
            continue;
        }
        // GGF, a tag and JSON may break their line anywhere, so they are looked for beyond it.
        let mut ahead = place;
        ahead.skip_blanks();
        if matches!(line.rest(), b"[" | b"{" | b"[{" | b"(" | b"(;") && ahead.rest().len() < 1024 {
            is_all.then_some(())?;
        }
        let is_othello = want.notation() == Notation::Othello && tally.rows == 0;
        if let Some(game) = ggf::opening(ahead).filter(|_| is_othello) {
            return Some(
                ggf::check_not_sgf({ game }.line()).map(|()| Layout::Each(Format::Ggf, from)),
            );
        } else if (opening_of_tag(ahead).is_some() || count_tags(line) > 1) && tally.rows == 0 {
            return Some(Ok(Layout::Each(Format::Pgn, from)));
        } else if (json::is_start(ahead) || contains(line, &["\"moves\":"]) && !opens(line))
            && is_othello
        {
            return Some(Ok(Layout::Each(Format::Json, from)));
        }
        let header = Header::new(whole);
        if counted == 0 && header.names_moves() {
            return Some(table(header));
        } else if tally.count(line, want) {
            is_table |= counted == 0 && names.is_some_and(|names| names.check(whole).is_ok());
            (counted, start, tally.follows_blank) = (counted + 1, Some(from), false);
        } else if counted == 0 && header.is_all_names() {
            let is_row = |above: &Header| !tally.follows_blank && above.check(whole).is_ok();
            (names, tally.follows_blank) = (names.filter(is_row).or(Some(header)), false);
        } else if let Some(names) = names.filter(|it| {
            counted == 0 && count_moves(line, Size::EIGHT) > 0 && it.check(whole).is_ok()
        }) {
            return Some(table(names));
        } else if counted == 0 && start.is_none() && !is_title(line) {
            start = Some(place);
        }
    }
    let has_board = tally.rows > 0 || tally.boards > 0;
    let is_joined = tally.is_joined();

    let from = start.filter(|_| counted > 0).unwrap_or(text);
    Some(match names.filter(|_| is_table && tally.rows == 0) {
        Some(header) => table(header),
        None if tally.rows >= 3
            || has_board
                && (is_joined && tally.alone <= 2 || tally.joined > 1 || tally.alone <= 1) =>
        {
            Ok(Layout::One)
        }
        None if is_joined && !has_board => Ok(Layout::Each(Format::Pgn, from)),
        None if counted == 0 => Ok(Layout::Unknown),
        None => Ok(Layout::Each(want.lines(), from)),
    })
}

/// The header of a text that is said to be a table: the first line that is no comment, unless one of
/// the next names the moves.
pub fn header(text: Scan<'_>, is_all: bool) -> Option<Lexed<Layout<'_>>> {
    let lines = text.lines().filter(|line| !line.trimmed().is_empty() && !is_comment(*line));
    (is_all || lines.clone().nth(4).is_some()).then_some(())?;
    let mut lines = lines.map(Header::new).take(4);
    let found = lines.clone().find(|header| header.names_moves()).or(lines.next());
    Some(match found {
        Some(header) if count_moves(header.line, Size::EIGHT) > 1 => Err(header
            .line
            .fault(Error::Format, "the table has no header: its first line has moves")),
        _ => found.map_or(Ok(Layout::Each(Format::Lines, text)), table),
    })
}

fn table(header: Header<'_>) -> Lexed<Layout<'_>> {
    if header.line.rest().len() > MAX_HEADER {
        let cause = "the table's header is longer than %n bytes";
        return Err(header.line.fault(Error::TextTooLong, cause).with([MAX_HEADER as u32]));
    }
    Ok(Layout::Table(header))
}
