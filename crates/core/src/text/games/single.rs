//! A text that is one game, in whichever form.

use super::bytes::{
    BYTE_ORDER_MARK, after, before, contains, cut, cut_line, first, is_break, lines, number,
    skip_blanks,
};
use super::fault::{Checked, Fault, refuse};
use super::fields::{self, Header};
use super::moves::{self, Start, Transcript};
use super::tokens::{Size, Token, Tokens, is_cell_error, numbers_a_move};
use super::words::{count_squares, has_moves};
use super::{Game, ggf, pgn, wthor};
use crate::board::{Board, Error};
use crate::othello::Color;
use crate::text::board::{self, Leading};
use crate::text::cursor::Cursor;
use crate::text::{MAX_LENGTH, TextError};

/// Reads one game: a list of moves, PGN, GGF, a board and then moves, or a line with the moves in
/// one of its fields. For its tags, or for many games, use a [`Reader`](super::Reader).
///
/// ```
/// # use boardray_core::text::games::parse_game;
/// assert_eq!(parse_game(b"1. f5 {the usual start} d6 *")?, parse_game(b"1001,f5d6")?);
/// # Ok::<(), boardray_core::text::TextError>(())
/// ```
///
/// # Errors
/// The place and cause, if the text is not one game of legal moves.
pub fn parse_game(text: &[u8]) -> Result<Game, TextError> {
    parse_from(text, Start::USUAL)
}

/// As [`parse_game`], from `start` unless the text names its own.
pub(in crate::text) fn parse_from(text: &[u8], start: Start) -> Result<Game, TextError> {
    if wthor::is_header(text) {
        return Err(binary());
    }
    Cursor::open(text)?;
    let text = plain(text);
    read(text, start).map(|found| found.game).map_err(|fault| fault.within(text))
}

fn binary() -> TextError {
    refuse(Error::Format, "this is a binary WTHOR file, not a text; read it as a file of games")
}

/// The text without a byte-order mark before it and NULs after it.
pub fn plain(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., 0] = text {
        text = rest;
    }
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}

/// Whether a line is a comment from its start.
pub fn is_comment(line: &[u8]) -> bool {
    match skip_blanks(line) {
        [b'#', rest @ ..] => !numbers_a_move(rest, Size::EIGHT),
        line => line.starts_with(b"%"),
    }
}

/// Whether a comment may as well be a game with its number, as `#17 Ann f5d6` may.
pub fn is_numbered_game(line: &[u8]) -> bool {
    let [b'#', rest @ ..] = skip_blanks(line) else { return false };
    (number(rest).is_some() || is_cell_error(rest)) && has_moves(after(rest, 1), Size::EIGHT, 2)
}

/// The lines that are neither blank nor comments.
pub fn full_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    lines(text).filter(|line| !is_comment(line))
}

/// The board that stands before a game's moves. A list of its legal moves is a note on it.
pub fn leading_position(text: &[u8]) -> Result<Option<Leading>, TextError> {
    Ok(board::leading_position(text)?.map(|found| {
        let words =
            first(text, found.end).rsplit(|&byte| is_break(byte)).next().unwrap_or_default();
        let is_list =
            ["legal", "valid", "possible", "available"].iter().any(|word| contains(words, word));
        let list = if is_list { cut_line(after(text, found.end)).0 } else { &[] };
        Leading { end: found.end + list.len(), ..found }
    }))
}

/// The square that is the first token of the text, after any number, and its place.
pub fn first_move(text: &[u8]) -> Option<((u8, u8), &[u8])> {
    let mut tokens = Tokens::new(text, Size::EIGHT);
    let mut next = tokens.next().ok()?;
    if let (Token::Number { .. }, _) = next {
        next = tokens.next().ok()?;
    }
    let (Token::Square(square), place) = next else { return None };
    Some((square, place))
}

/// Whether the first token of the text is a PGN tag.
pub fn is_pgn(text: &[u8]) -> bool {
    matches!(Tokens::new(text, Size::EIGHT).next(), Ok((Token::Tag(_), _)))
        || pgn::tag(skip_blanks(text)).is_err()
}

/// The text from its first line that is no comment.
pub fn skip_comments(mut text: &[u8]) -> &[u8] {
    while is_comment(text) {
        text = cut_line(skip_blanks(text)).1;
    }
    text
}

pub fn read(text: &[u8], start: Start) -> Checked<'_, Transcript<'_>> {
    let read_ggf = |game| ggf::read(game, start).map(|(game, _)| Transcript::of(game));
    if let Some(game) = ggf::opening(skip_comments(text)) {
        return read_ggf(game);
    }
    read_or(text, start, read_fields).or_else(|fault| {
        // Words may come first, as in NBoard's `set game (;GM[Othello]..`.
        let game = cut(text, |byte| byte == b'(').1;
        let is_ggf = game.starts_with(b"(;GM[") && count_squares(before(text, game)) == 0;
        if is_ggf { read_ggf(game) } else { Err(fault) }
    })
}

/// Reads moves, and the board that may stand before them.
pub fn read_moves(text: &[u8], start: Start) -> Checked<'_, Transcript<'_>> {
    read_or(text, start, |_, _, fault| Err(fault))
}

/// As [`read_moves`]. `rescue` has a try at what is no transcript.
fn read_or<'a>(
    text: &'a [u8],
    start: Start,
    rescue: fn(&'a [u8], Start, Fault<'a>) -> Checked<'a, Transcript<'a>>,
) -> Checked<'a, Transcript<'a>> {
    // No board reads as a transcript, so the usual case need not look for one.
    moves::read(text, start).or_else(|fault| {
        if first_move(text).is_some() || is_pgn(text) {
            return rescue(text, start, fault);
        }
        match leading_position(text) {
            Ok(Some(found)) => {
                let (text, start) =
                    (after(text, found.end), start.replaced((found.board, found.side)));
                moves::read(text, start).or_else(|fault| rescue(text, start, fault))
            }
            Ok(None) => rescue(text, start, fault),
            Err(error) => rescue(text, start, error.on(text)),
        }
    })
}

/// Reads a text that is no transcript as a line of fields, if it is one.
fn read_fields<'a>(text: &'a [u8], start: Start, fault: Fault<'a>) -> Checked<'a, Transcript<'a>> {
    let is_empty_row = |line: &[u8]| line.trim_ascii().iter().all(|byte| b",;".contains(byte));
    let mut lines = full_lines(text).filter(|line| !is_empty_row(line));
    let is_final = fault.error.error == Error::Truncated || fault.place.starts_with(b"{");
    match (lines.next(), lines.next(), lines.next()) {
        (Some(line), None, _) if !is_pgn(line) && !is_final => {
            fields::read_line(line, start).unwrap_or(Err(fault))
        }
        (Some(header), Some(row), more) => match (Header::of(header), more) {
            (Some(header), None) => fields::read_row(row, header, start),
            (Some(_), Some(more)) => {
                Err(refuse(Error::Syntax, "the table has a second row; give one game at a time")
                    .on(more))
            }
            (None, _) => Err(fault),
        },
        _ => Err(fault),
    }
}

/// `Some` if the text is unmistakably the record of a game: its position if it has no moves, and
/// a refusal if it has.
#[inline]
pub(in crate::text) fn position_of_record(
    text: &[u8],
) -> Option<Result<(Board, Option<Color>), TextError>> {
    match text.first()? {
        b'-' | b'.' | b'X' | b'O' | b'*' | b'B' | b'W' => None,
        _ => position_of_possible_record(text),
    }
}

fn position_of_possible_record(text: &[u8]) -> Option<Result<(Board, Option<Color>), TextError>> {
    if wthor::is_header(text) {
        return Some(Err(binary()));
    }
    let text = Some(plain(text)).filter(|text| text.len() <= MAX_LENGTH)?;
    let found = match ggf::opening(text) {
        Some(game) => {
            ggf::read(game, Start::USUAL).map(|(game, start)| (game, (start.board, start.color)))
        }
        None => {
            if !matches!(skip_blanks(text), [b'[' | b'%' | b';' | b'{' | b'#', ..]) {
                return None;
            }
            let mut tokens = Tokens::new(text, Size::EIGHT);
            let fen = loop {
                let (Token::Tag(tag), _) = tokens.next().ok()? else { return None };
                if tag.name.eq_ignore_ascii_case(b"FEN") {
                    break tag.value;
                }
            };
            pgn::start(fen).and_then(|start| Ok((moves::read(text, Start::USUAL)?.game, start)))
        }
    };
    Some(found.map_err(|fault| fault.within(text)).and_then(|(game, start)| {
        match game.count() {
            0 => Ok(start),
            count => Err(refuse(Error::Ambiguous, "this is a game of ")
                .count(count, "move")
                .say(", and its first or its last position may be meant; replay it")),
        }
    }))
}
