//! Telling a text's format, once, from the look of its first lines.
//!
//! Blank lines, comments and a title are passed over. A line that starts a game of GGF, a tag of PGN
//! or an object of JSON decides at once, and so does a header. Other lines go to a [`Tally`].

use super::Notation;
use super::format::{Format, Want};
use super::game::table::{Header, MAX_HEADER};
use super::game::tokens::{numbers_a_move, opening_of_tag};
use super::game::words::{Look, Size, contains, count_moves, opens, outcome};
use super::game::{ggf, json, wthor};
use super::lex::{Lexed, Scan, find, is};
use super::tally::Tally;
use crate::board::Error;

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

/// The same, to a reader that may want no games.
pub fn is_comment_to(want: Want, line: Scan) -> bool {
    is_comment(line) || !want.takes_games() && line.trimmed().byte() == Some(b'#')
}

pub fn has_content(line: &Scan) -> bool {
    !line.trimmed().is_empty() && !is_comment(*line)
}

/// Whether a line has words, and nothing that a record could need: a move, three numbers in a row, a
/// score, one side alone, other rules or a bracket.
fn is_title(line: Scan) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || *byte > 127;
    let (mut numbers, words) = (0, line.rest().split(|byte| !is_letter(byte)));
    let is_data = |(look, squares)| {
        numbers = if look <= Look::Scrap { numbers + 1 } else { 0 };
        numbers > 2 || squares > usize::from(look != Look::Moves)
    };
    let mut parts = line.rest().split(|byte| b" \t,;|".contains(byte));
    let has = |name| words.clone().any(|word| is(word, name));
    words.clone().any(|word| word.len() > 2)
        && has("black") == has("white")
        && !has("anti")
        && !Size::EIGHT.words(line).any(is_data)
        && !parts.any(|part| outcome(Scan::new(part)).is_some())
        && find(line.rest(), *b"[]{}").is_none()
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
        if line.is_empty() || is_comment_to(want, line) {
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
    let (format, is_unknown) = (tally.format(), counted == 0);
    let top = top.filter(|_| format.is_some() && !is_unknown).unwrap_or(text);
    Some(Layout::new(format, top).map(|layout| Layout { is_unknown, ..layout }))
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
