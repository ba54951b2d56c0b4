//! What the readers of games do with bytes. A place in a text is the slice that starts there.

use crate::text::cursor::{is_blank, is_quote};

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The bytes from `start` on; none if there are fewer.
#[inline(always)]
pub fn after(text: &[u8], start: usize) -> &[u8] {
    text.split_at(start.min(text.len())).1
}

/// The first `count` bytes; all if there are fewer.
#[inline(always)]
pub fn first(text: &[u8], count: usize) -> &[u8] {
    text.split_at(count.min(text.len())).0
}

/// What lies between `text` and a later place in it.
pub fn before<'a>(text: &'a [u8], place: &[u8]) -> &'a [u8] {
    first(text, place.as_ptr().addr().saturating_sub(text.as_ptr().addr()))
}

/// Cuts the text before the first byte that passes `test`, or at its end.
#[inline(always)]
pub fn cut(text: &[u8], test: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    let at = text.iter().position(|&byte| test(byte)).unwrap_or(text.len());
    (first(text, at), after(text, at))
}

/// As [`cut`], for long stretches: a block with no early exit becomes a few vector instructions.
#[inline(always)]
pub fn cut_far(text: &[u8], test: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    let is_clear = |block: &&[u8; 16]| !block.iter().fold(false, |found, &byte| found | test(byte));
    let clear = 16 * text.as_chunks().0.iter().take_while(is_clear).count();
    let at = clear + cut(after(text, clear), &test).0.len();
    (first(text, at), after(text, at))
}

#[inline(always)]
pub fn is_break(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}

/// The first line, and the rest from its line break on.
pub fn cut_line(text: &[u8]) -> (&[u8], &[u8]) {
    cut_far(text, is_break)
}

/// The lines that are not blank.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|&byte| is_break(byte)).filter(|line| !skip_blanks(line).is_empty())
}

/// Counts LF, CRLF and CR.
pub fn count_breaks(text: &[u8]) -> usize {
    let mut count = usize::from(text.first().is_some_and(|&byte| is_break(byte)));
    // Sums of a byte each fill a vector best.
    for (block, previous) in after(text, 1).chunks(128).zip(text.chunks(128)) {
        let starts_break = |(&byte, &previous): (&u8, &u8)| {
            u8::from((byte == b'\r') | ((byte == b'\n') & (previous != b'\r')))
        };
        count +=
            usize::from(block.iter().zip(previous).map(starts_break).fold(0, u8::wrapping_add));
    }
    count
}

/// The next character and what follows it. A byte that is not UTF-8 comes as U+FFFD.
#[inline]
pub fn character(text: &[u8]) -> Option<(char, &[u8])> {
    match text {
        [ascii @ 0..128, rest @ ..] => Some((char::from(*ascii), rest)),
        _ => Some(match first(text, 4).utf8_chunks().next()?.valid().chars().next() {
            Some(letter) => (letter, after(text, letter.len_utf8())),
            None => (char::REPLACEMENT_CHARACTER, after(text, 1)),
        }),
    }
}

/// What follows the next character, if that passes `test`.
#[inline]
pub fn skip_one(text: &[u8], test: impl Fn(char) -> bool) -> Option<&[u8]> {
    character(text).filter(|&(letter, _)| test(letter)).map(|(_, rest)| rest)
}

#[inline]
pub fn skip_while(mut text: &[u8], test: impl Fn(char) -> bool) -> &[u8] {
    while let Some(rest) = skip_one(text, &test) {
        text = rest;
    }
    text
}

#[inline]
pub fn skip_blanks(text: &[u8]) -> &[u8] {
    skip_while(text, is_blank)
}

/// The text without the white space and quotes round it.
pub fn unquoted(text: &[u8]) -> &[u8] {
    let mut text = skip_while(text, |letter| is_blank(letter) || is_quote(letter));
    while let [rest @ .., b' ' | b'\t' | b'"' | b'\''] = text {
        text = rest;
    }
    text
}

/// What follows `word`, if that comes next in either case.
#[inline]
pub fn skip_word<'a>(text: &'a [u8], word: &str) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word.as_bytes()).then_some(rest)
}

/// Whether the text is one of the words, in either case.
#[inline]
pub fn is_one_of(text: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether the text has `word` in it, in either case.
pub fn contains(text: &[u8], word: &str) -> bool {
    (0..text.len()).any(|at| skip_word(after(text, at), word).is_some())
}

/// The number that the text starts with, held to the largest `u32`, and what follows it.
#[inline(always)]
pub fn number(text: &[u8]) -> Option<(u32, &[u8])> {
    let [digit @ b'0'..=b'9', rest @ ..] = text else { return None };
    let (mut value, mut text) = (u32::from(digit - b'0'), rest);
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        (value, text) = (value.saturating_mul(10).saturating_add(u32::from(digit - b'0')), rest);
    }
    Some((value, text))
}
