//! PGN's tags. Its moves are a transcript like any other.

use super::bytes::{
    after, before, character, contains, cut, cut_line, is_break, is_one_of, number, skip_blanks,
    skip_one, skip_while, skip_word,
};
use super::fault::{Checked, anti_othello, other_size, refuse, unexpected};
use super::fields::names_moves;
use super::single::leading_position;
use super::tokens::{Size, pass};
use super::words::{Look, has_moves, word_looks, words};
use super::{Game, bitboards};
use crate::board::{Board, Error, FREE};
use crate::othello::Color;
use crate::text::TextError;
use crate::text::cursor::{is_blank, is_quote};

/// A tag as it is written.
#[derive(Clone, Copy)]
pub struct RawTag<'a> {
    pub name: &'a [u8],
    pub value: &'a [u8],
}

pub fn is_name_character(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || letter == '_'
        || (letter > '\u{bf}' && !is_quote(letter) && !is_blank(letter))
}

/// The name of a tag that starts the text, and what follows it. A list of moves has none.
#[inline]
pub fn name(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let rest = skip_while(text, is_name_character);
    let (name, mut moves) = (before(text, rest), before(text, rest));
    while let Some(rest) = Size::EIGHT.square(moves).map(|(_, rest)| rest).or_else(|| pass(moves)) {
        moves = rest;
    }
    let has_value = matches!(pass(name), Some([])) && rest.starts_with(b" \"");
    (!moves.is_empty() || has_value).then_some((name, rest))
}

/// The tag that starts the text, `[Name "value"]`, and what follows it.
#[inline]
pub fn tag(text: &[u8]) -> Checked<'_, Option<(RawTag<'_>, &[u8])>> {
    let [b'[', rest @ ..] = text else { return Ok(None) };
    let Some((name, rest)) = name(skip_blanks(rest)) else { return Ok(None) };
    let Some((quote, start)) = character(skip_blanks(rest)).filter(|found| is_quote(found.0))
    else {
        return Ok(None);
    };
    let found = if quote == '"' { legal_value(start) } else { None };
    let (value, rest) = found.or_else(|| loose_value(start)).ok_or_else(|| {
        refuse(Error::Truncated, "the game is cut short: this tag is never closed by \"]").on(text)
    })?;
    Ok(Some((RawTag { name, value }, rest)))
}

fn skip_close(text: &[u8]) -> Option<&[u8]> {
    skip_blanks(text).strip_prefix(b"]")
}

/// A value as the standard has it: up to the first quote that no backslash escapes.
fn legal_value(start: &[u8]) -> Option<(&[u8], &[u8])> {
    let mut text = start;
    loop {
        match cut(text, |byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r')).1 {
            end @ [b'"', rest @ ..] => return Some((before(start, end), skip_close(rest)?)),
            [b'\\', b'"' | b'\\', rest @ ..] | [b'\\', rest @ ..] => text = rest,
            _ => return None,
        }
    }
}

/// A value as people type it: up to the first quote of any kind that a `]` follows, or else to the
/// end of its line, if no start or move may be lost in it and it does not go on in the next.
fn loose_value(start: &[u8]) -> Option<(&[u8], &[u8])> {
    let mut text = start;
    while !is_break(*text.first()?) {
        if let Some(rest) = skip_one(text, is_quote).and_then(skip_close) {
            let value = before(start, text);
            return (!contains(value, "[FEN \"")).then_some((value, rest));
        }
        text = after(text, 1);
    }
    let value = before(start, text);
    let hides_moves = words(value).skip(1).any(|word| word_looks(word, Size::EIGHT) == Look::Moves);
    let goes_on = cut(text, |byte| matches!(byte, b'[' | b']')).1.starts_with(b"]");
    let value = value.trim_ascii_end();
    let value = value.strip_suffix(b"]").or_else(|| value.strip_suffix(b"\"")).unwrap_or(value);
    (!hides_moves && !goes_on).then_some((value, text))
}

/// Whether a game's value holds what this tag says.
pub fn is_held_by_the_game(name: &[u8]) -> bool {
    is_one_of(name, &["Result", "FEN", "SetUp"])
}

/// Whether a `FEN` tag only stands in for one.
pub fn names_no_start(value: &[u8]) -> bool {
    is_one_of(value.trim_ascii(), &["", "?", "-", "startpos"])
}

pub fn may_name_start(name: &[u8]) -> bool {
    is_one_of(name, &["Position", "Board", "SetUp", "Start", "StartPosition", "InitialPosition"])
}

/// Refuses a tag that may say of this game what is read only from `FEN` or from the moves: another
/// start, or the moves of a game that has none.
pub fn check_unread<'a>(
    RawTag { name, value }: RawTag<'a>,
    game: &Game,
    is_start_named: bool,
) -> Checked<'a, ()> {
    if !is_start_named && may_name_start(name) {
        bitboards::check(value, game)?;
        let is_other = |board| board != game.start().board() && board != game.end().board();
        if start(value).is_ok_and(|(board, _)| is_other(board)) {
            let cause = "this tag's board may be the game's start; if it is, call the tag FEN";
            return Err(refuse(Error::Ambiguous, cause).on(name));
        }
    }
    let may_hold_moves = || names_moves(name) || pass(name).is_some_and(<[u8]>::is_empty);
    if game.count() == 0 && may_hold_moves() && has_moves(value, Size::EIGHT, 1) {
        let cause = "the only moves stand in a tag; if they are the game, put them after the tags";
        return Err(refuse(Error::Ambiguous, cause).on(name));
    }
    Ok(())
}

/// Refuses a tag that names another size or other rules.
pub fn check_rules(RawTag { name, value }: RawTag) -> Result<(), TextError> {
    if is_one_of(name, &["Variant", "GameType", "Rules"])
        && value.split(|byte| !byte.is_ascii_alphabetic()).any(|word| {
            ["anti", "misere", "reversed"].iter().any(|start| skip_word(word, start).is_some())
        })
    {
        return Err(anti_othello());
    }
    match number(value) {
        Some((side @ ..=26, _)) if side != 8 && is_one_of(name, &["BoardSize", "Size"]) => {
            Err(other_size(side as usize))
        }
        _ => Ok(()),
    }
}

/// The start that a `FEN` tag names, as Edax writes it: row 8 first, and `p` for Black. A one-line
/// board may stand in its place.
pub fn start(value: &[u8]) -> Checked<'_, (Board, Option<Color>)> {
    let value = skip_blanks(value);
    if let Some(found) = edax_fen(value)? {
        return Ok(found);
    }
    match leading_position(cut_line(value).0).map_err(|error| error.on(value))? {
        Some(found) => Ok((found.board, found.side)),
        None => Err(refuse(Error::NoBoard, "the FEN tag holds no Othello board").on(value)),
    }
}

/// The position of a FEN of pawns; `None` if the text is no FEN at all.
pub fn edax_fen(text: &[u8]) -> Checked<'_, Option<(Board, Option<Color>)>> {
    let (placement, rest) = cut(text, |byte| byte == b' ');
    let rows = placement.split(|&byte| byte == b'/');
    let count = rows.clone().count();
    if count < 4 || !placement.iter().any(|byte| matches!(byte, b'1'..=b'9' | b'p' | b'P')) {
        return Ok(None);
    }
    if count != 8 {
        let error = refuse(Error::Format, "the FEN has ").count(count, "row");
        return Err(error.say("; only 8x8 games are read").on(text));
    }
    let mut board = [FREE; 64];
    for (cells, row) in board.as_chunks_mut::<8>().0.iter_mut().rev().zip(rows) {
        let mut col = 0;
        for (at, &letter) in row.iter().enumerate() {
            let (cell, width) = match letter {
                b'p' => (Color::Black.letter(), 1),
                b'P' => (Color::White.letter(), 1),
                b'1'..=b'8' => (FREE, usize::from(letter - b'0')),
                _ => {
                    let end =
                        " is no cell of an Othello FEN, which has p for Black and P for White";
                    return Err(unexpected(refuse(Error::Cell, ""), after(row, at), end));
                }
            };
            if let Some(to) = cells.get_mut(col) {
                *to = cell;
            }
            col += width;
        }
        if col != 8 {
            let error = refuse(Error::RowLength, "a row of the FEN has ").count(col, "cell");
            return Err(error.say("; a row needs 8").on(row));
        }
    }
    let rest = skip_blanks(rest);
    let side = match cut(rest, |byte| byte == b' ').0 {
        b"b" | b"B" => Some(Color::Black),
        b"w" | b"W" => Some(Color::White),
        b"" | b"-" => None,
        _ => {
            return Err(refuse(Error::Syntax, "the FEN's side to move is neither b nor w").on(rest));
        }
    };
    Ok(Some((board, side)))
}
