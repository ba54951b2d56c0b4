//! JSON and JSON Lines: objects, alone or in a list. Python's single quotes are read too.

use crate::board::Error;
use crate::text::lex::{Lexed, Scan, count, find, is_blank};

const DEPTH: u8 = 127;

/// Moves past a string, and gives what stands between its quotes. It ends on its line.
fn string<'a>(scan: &mut Scan<'a>) -> Option<Scan<'a>> {
    let quote = scan.byte().filter(|byte| b"\"'".contains(byte))?;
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
    string(scan).filter(|_| scan.eat_mark(b':')).inspect(|_| scan.skip_blanks())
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

/// Moves past what stands between objects: blanks, commas, brackets and `{"games":`. `lists` counts
/// the lists that are open.
pub fn skip_gap(text: &mut Scan, lists: &mut u32) {
    loop {
        text.skip_blanks();
        let mut ahead = *text;
        if ahead.eat(b'{')
            && key(&mut ahead).is_some_and(|key| key.rest() == b"games")
            && ahead.byte() == Some(b'[')
        {
            *text = ahead;
        }
        match text.byte() {
            Some(b'[') => *lists = lists.saturating_add(1),
            Some(b']') => *lists = lists.saturating_sub(1),
            Some(b',' | b'}') => {}
            _ => return,
        }
        text.skip(1);
    }
}

/// Moves past a value, in which up to `depth` brackets may be open at a time.
fn value(scan: &mut Scan, depth: u8) -> Option<()> {
    let close = match scan.byte()? {
        b'[' => b']',
        b'{' => b'}',
        b'"' | b'\'' => return string(scan).map(drop),
        _ => {
            let word = scan.take_while(|it| it.is_ascii_alphanumeric() || b"+-.".contains(&it));
            return word.byte().map(drop);
        }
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
    if start.byte() == Some(b'{') && value(text, DEPTH).is_some() {
        return Ok(start.until(*text));
    }
    Err(match text.trimmed().is_empty() {
        true => start.fault(Error::Truncated, "the file is cut short: this object is never closed"),
        false => text.fault(Error::Syntax, "this is no sound JSON object, from %@ on"),
    })
}

/// The next object after the start of a bad one: one with the same first key, or one that does not
/// stand within the bad one, in a list or after a key.
pub fn skip(mut text: Scan<'_>) -> Option<Scan<'_>> {
    fn first_key(object: Scan<'_>) -> Option<&[u8]> {
        key(&mut object.after(1).take(512)).map(Scan::rest)
    }
    let (own, mut lists) = (first_key(text), 0_isize);
    loop {
        let before = text.take(1 + find(text.rest().get(1..)?, [b'{'])?).rest();
        lists += count(before, |byte| byte == b'[') as isize
            - count(before, |byte| byte == b']') as isize;
        let starts_line = matches!(before, [.., b'\n' | b'\r']);
        let is_inner = matches!(before.trim_ascii_end(), [_, .., b':' | b'[']) && !starts_line;
        if is_object(text) && !is_inner && (lists <= 0 || first_key(text) == own) {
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
