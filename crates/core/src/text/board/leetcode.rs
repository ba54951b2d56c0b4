//! What a pasted LeetCode input has besides a board: the move of 1958, and the short row of 999.

use super::walk::Walk;
use super::{Found, side};
use crate::board::{Error, Square};
use crate::chess::rook::{rook_captures, rook_captures_in_rows};
use crate::text::Notation;
use crate::text::lex::{Lexed, Scan, is_blank, is_quote};

/// The move that an input asks about: its `rMove` and `cMove`, or the two bare numbers between its
/// board and its color.
pub fn asked(text: Scan) -> Lexed<Option<Square>> {
    let places = match [named(text, "rMove")?, named(text, "cMove")?] {
        [Some(row), Some(col)] => Some([row, col]),
        [Some(row), None] => return row.refuse(Error::Syntax, "the move has no cMove"),
        [None, Some(col)] => return col.refuse(Error::Syntax, "the move has no rMove"),
        [None, None] => bare(text),
    };
    let Some([row, col]) = places else { return Ok(None) };
    Ok(Some(Square::new(index(row, "rMove")?, index(col, "cMove")?)?))
}

/// The place of the value after `rMove =` or `"r_move":`.
fn named<'a>(mut text: Scan<'a>, name: &'static str) -> Lexed<Option<Scan<'a>>> {
    let is_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let (is_padding, mut found) = (|it| is_blank(it) || is_quote(it) || it == '\\', None);
    while !text.is_empty() {
        text.take_while(|byte| !is_name(byte));
        let letters = text.take_while(is_name).rest().iter().filter(|&&byte| byte != b'_');
        text.skip_letters(is_padding);
        let is_key = letters.map(|it| it | 0x20).eq(name.bytes().map(|it| it | 0x20));
        if is_key && (text.eat(b':') | text.eat(b'=')) {
            text.skip_letters(is_padding);
            if index(*found.get_or_insert(text), name)? != index(text, name)? {
                let words = "%t is given twice, with different values";
                return Err(text.fault(Error::Ambiguous, words).naming(name));
            }
        }
    }
    Ok(found)
}

/// The places of the row and the column in a test case, which has no names.
fn bare(text: Scan<'_>) -> Option<[Scan<'_>; 2]> {
    let mut walk = Walk::new(Notation::Othello, text);
    let mut words = walk.find().ok().map(|()| walk.rows.text.from(walk.span[1]))?;
    let mut number =
        || words.next().filter(|it| it.bytes().iter().all(|it| b"-0123456789".contains(it)));
    let places = [number()?.start, number()?.start];
    side::color(words.next()?.bytes()).map(|_| places)
}

fn index(place: Scan, name: &'static str) -> Lexed<i32> {
    let mut rest = place;
    let digit = rest.number().filter(|&digit| digit < 8 && rest.at() == place.at() + 1);
    let goes_on = matches!(rest.rest(), [b'.', b'0'..=b'9', ..] | [b'a'..=b'z' | b'A'..=b'Z', ..]);
    let fault = place.fault(Error::OffBoard, "%t must be from 0 to 7").naming(name);
    digit.filter(|_| !goes_on).map(|digit| digit as i32).ok_or(fault)
}

/// As [`read`](super::read) for chess, but the rows of `board = [[...]]` may be short. Gives the
/// index of the first that is. To `numRookCaptures` a missing cell is off the board, so it is free
/// here, or a bishop if the rook would otherwise take a pawn beyond it.
pub fn rook_input(text: Scan<'_>) -> Lexed<(Found<'_>, Option<usize>)> {
    let is_input = |mut line: Scan| {
        line.skip_blanks();
        line.eat_word("input");
        line.skip_letters(|letter| letter == ':' || is_blank(letter));
        line.eat_word("board") && line.eat_mark(b'=')
    };
    if !text.lines().any(is_input) {
        return Ok((super::read(Notation::Chess, text)?, None));
    }
    let mut walk = Walk::new(Notation::Chess, text);
    walk.rows.lists.lacking = Some([0; 8]);
    let (mut found, lacking) = (walk.read()?, walk.rows.lists.lacking.unwrap_or_default());
    let Some(short) = walk.rows.lists.short else { return Ok((found, None)) };
    let cells = |row: usize| found.board.chunks(8).nth(row)?.get(..8 - lacking[row % 8]);
    let count = rook_captures_in_rows(8, |row| cells(row).unwrap_or_default()).or(Err(short))?;
    let col = found.board.iter().position(|&cell| cell == b'R').unwrap_or(0) % 8;
    let is_blocked = rook_captures(&found.board) != Ok(count);
    for row in (0..8).filter(|&row| is_blocked && col + lacking[row] >= 8) {
        found.board[(8 * row + col) % 64] = b'B';
    }
    Ok((found, lacking.iter().position(|&cells| cells > 0)))
}
