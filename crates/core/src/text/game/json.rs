//! JSON and JSON Lines: objects, alone, in a list, or in an object's list called `games`. Python's
//! single quotes are read too.

use super::beside::{STARTS, check_tag};
use super::table::unquoted;
use super::words::{count_moves, holds_board, names_moves};
use crate::board::Error;
use crate::text::lex::{Lexed, Scan, count, find, is, is_blank, is_one_of};

/// The most brackets that may be open at a time.
const DEPTH: u8 = 127;

fn is_quote(byte: &u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

/// Moves past a string, and gives what stands between its quotes. It ends on its line.
#[inline(always)]
fn string<'a>(scan: &mut Scan<'a>) -> Option<Scan<'a>> {
    let quote = scan.byte().filter(is_quote)?;
    scan.skip(1);
    let inside = *scan;
    loop {
        scan.skip(find(scan.rest(), [quote, b'\\', b'\n', b'\r']).unwrap_or(usize::MAX));
        match scan.rest() {
            [b'\\', b'\n' | b'\r', ..] => return None,
            [b'\\', ..] => scan.skip(2),
            _ => return Some(inside.until(*scan)).filter(|_| scan.eat(quote)),
        }
    }
}

fn key<'a>(scan: &mut Scan<'a>) -> Option<Scan<'a>> {
    scan.skip_blanks();
    string(scan).filter(|_| scan.eat(b':') || scan.eat_mark(b':')).inspect(|_| scan.skip_blanks())
}

fn is_object(place: Scan) -> bool {
    let mut near = { place }.take(512);
    near.eat(b'{') && key(&mut near).is_some()
}

/// Whether a text starts as a file of JSON does.
pub fn is_start(mut text: Scan) -> bool {
    text.eat_mark(b'[');
    text.skip_blanks();
    is_object(text)
}

/// Moves past what stands between games: blanks, commas, brackets, and what an object has round its
/// list of `games`. `lists` counts the lists that are open, and `remarks` the other keys.
pub fn skip_gap(text: &mut Scan, lists: &mut u32, remarks: &mut u64) {
    loop {
        text.skip_blanks();
        match text.byte() {
            Some(b'[') => *lists = lists.saturating_add(1),
            Some(b']') => *lists = lists.saturating_sub(1),
            Some(b',' | b'}') => {}
            Some(b'{') if has_games(*text) => {}
            _ if skip_remark(text, remarks).is_some() => continue,
            _ => return,
        }
        text.skip(1);
    }
}

/// Whether an object is sound as far as a list called `games`. It is asked of every game, so it looks
/// for that by the brackets alone: if a string has an odd brace, the object is refused as a game.
fn has_games(object: Scan) -> bool {
    let (mut rest, mut depth) = (object.after(1), 1);
    while let (1..8, Some(at)) = (depth, find(rest.rest(), *b"{}[")) {
        match rest.take(at + 1).rest() {
            [.., b'{'] => depth += 1,
            [.., b'}'] => depth -= 1,
            before if depth == 1 && before.rsplit(is_quote).nth(1) == Some(b"games") => {
                let mut head = object.until(rest);
                return value(&mut head, DEPTH).is_none() && head.is_empty();
            }
            _ => {}
        }
    }
    false
}

/// Moves past the key `games`, or past a whole member that has nothing that a game would use.
fn skip_remark(text: &mut Scan, remarks: &mut u64) -> Option<()> {
    let mut end = *text;
    let (name, start) = (key(&mut end)?, end);
    if name.rest() != b"games" || start.byte() != Some(b'[') {
        value(&mut end, DEPTH).filter(|()| !end.is_empty())?;
    }
    let value = unquoted(start.until(end)).0;
    let mut words = text.until(end).rest().split(is_quote);
    let matters = words.any(|word| names_moves(Scan::new(word)) || is_one_of(word, STARTS))
        || is(name.rest(), "result")
        || holds_board(value)
        || count_moves(value) > 1
        || check_tag(name, value).is_err();
    *remarks += u64::from(!matters && !value.is_empty());
    (!matters).then(|| *text = end)
}

/// Moves past a value, with up to `depth` brackets open.
fn value(scan: &mut Scan, depth: u8) -> Option<()> {
    let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.');
    let close = match scan.byte()? {
        b'[' => b']',
        b'{' => b'}',
        b'"' | b'\'' => return string(scan).map(drop),
        _ => return scan.take_while(is_bare).byte().map(drop),
    };
    scan.skip(1);
    while !scan.eat_mark(close) {
        if close == b'}' {
            key(scan)?;
        }
        value(scan, depth.checked_sub(1)?)?;
        if !scan.eat_mark(b',') {
            return scan.eat(close).then_some(());
        }
    }
    Some(())
}

/// Moves past an object, and gives it. After a fault the text is where that is.
pub fn object<'a>(text: &mut Scan<'a>) -> Lexed<Scan<'a>> {
    let start = *text;
    let is_member = key(&mut { start }).is_some() && key(text).is_some();
    let is_sound = (is_member || start.byte() == Some(b'{')) && value(text, DEPTH).is_some();
    if is_sound && !is_member {
        Ok(start.until(*text))
    } else if text.trimmed().is_empty() {
        start.refuse(Error::Truncated, "the file is cut short: this object is never closed")
    } else if is_sound {
        let cause = "this key is outside any game, and may matter; put it in each, or take it out";
        start.refuse(Error::Syntax, cause)
    } else {
        text.refuse(Error::Syntax, "this is no sound JSON object, from %@ on")
    }
}

/// The next object after the start of a bad one: one at the very start of a line; one that does not
/// stand within the bad one, in a list or after a key; or one with a first key that only records have.
pub fn skip(mut text: Scan<'_>) -> Option<Scan<'_>> {
    fn first_key(object: Scan<'_>) -> Option<&[u8]> {
        key(&mut object.after(1).take(512)).map(Scan::rest)
    }
    let (mut own, mut lists) = (first_key(text), 0_isize);
    loop {
        let before = text.take(1 + find(text.rest().get(1..)?, [b'{'])?).rest();
        lists += count(before, |byte| byte == b'[') as isize
            - count(before, |byte| byte == b']') as isize;
        let starts_line = matches!(before, [.., b'\n' | b'\r']);
        let is_inner = matches!(before.trim_ascii_end(), [_, .., b':' | b'[']) && !starts_line;
        own.take_if(|own| is_inner && first_key(text) == Some(own));
        let is_like = own.is_some() && first_key(text) == own;
        if is_object(text) && !is_inner && (starts_line || lists <= 0 || is_like) {
            return Some(text);
        }
    }
}

/// The next key and value of a sound object, and whether that is a string. The members of `tags`
/// count as the object's own.
pub fn member<'a>(rest: &mut Scan<'a>) -> Option<(Scan<'a>, Scan<'a>, bool)> {
    loop {
        rest.skip_letters(|letter| matches!(letter, '{' | '}' | ',') || is_blank(letter));
        let (name, start) = (key(rest)?, *rest);
        if let Some(inside) = string(rest) {
            return Some((name, inside, true));
        } else if name.rest() != b"tags" || start.byte() != Some(b'{') {
            value(rest, DEPTH)?;
            return Some((name, start.until(*rest), false));
        }
    }
}
