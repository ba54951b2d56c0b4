//! The one scanner over bytes, and the faults that readers find with it.

use super::{MAX_LENGTH, Text, TextError};
use crate::board::Error;

/// What a reader gives: its value, or the fault that stopped it.
pub type Lexed<T = ()> = Result<T, Fault>;

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A place in a text. It is cheap to copy, which is how a reader looks ahead.
#[derive(Clone, Copy)]
pub struct Scan<'a> {
    rest: &'a [u8],
    /// The offset of the end of `rest`, so that a step changes only `rest`.
    end: usize,
}

impl<'a> Scan<'a> {
    /// No text. A fault here has no place.
    pub const EMPTY: Self = Self::new(&[]);

    /// The start of some bytes, from which offsets count.
    pub const fn new(text: &'a [u8]) -> Self {
        Self { rest: text, end: text.len() }
    }

    /// The start of a caller's text, past any byte-order mark and without the NULs at its end.
    pub fn open(text: &'a [u8]) -> Lexed<Self> {
        if text.len() > MAX_LENGTH {
            return Err(Fault::plain(Error::TextTooLong));
        }
        let mut scan = Self::new(text).without_nuls();
        if scan.rest.starts_with(BYTE_ORDER_MARK) {
            scan.skip(BYTE_ORDER_MARK.len());
        }
        scan.check_plain().map(|()| scan)
    }

    /// The text without the NULs at its end.
    pub fn without_nuls(mut self) -> Self {
        self.take(self.rest.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1))
    }

    /// Refuses NULs, and color codes: color may be all that tells the two sides apart.
    pub fn check_plain(mut self) -> Lexed {
        let is_odd = |byte: u8| byte == 0 || byte == 0x1b;
        if !self.rest.iter().fold(false, |found, &byte| found | is_odd(byte)) {
            return Ok(());
        }
        self.take_while(|byte| !is_odd(byte));
        let cause = match self.byte() {
            Some(0) => "the text holds a NUL byte, as UTF-16 does; save it as UTF-8",
            _ => "the text holds a terminal's color codes; save it as plain text",
        };
        Err(self.fault(Error::Encoding, cause))
    }

    /// The offset of this place.
    pub const fn at(self) -> usize {
        self.end - self.rest.len()
    }

    pub const fn rest(self) -> &'a [u8] {
        self.rest
    }

    pub const fn is_empty(self) -> bool {
        self.rest.is_empty()
    }

    pub fn byte(self) -> Option<u8> {
        self.rest.first().copied()
    }

    /// Moves on by so many bytes, or to the end.
    pub fn skip(&mut self, count: usize) {
        self.rest = self.rest.get(count..).unwrap_or_default();
    }

    /// The place so many bytes on, or the end.
    pub fn after(mut self, count: usize) -> Self {
        self.skip(count);
        self
    }

    /// The text from an offset on.
    pub fn from(self, at: usize) -> Self {
        self.after(at.saturating_sub(self.at()))
    }

    /// The text after the last of these marks, or all of it.
    pub fn after_last(self, marks: &[u8]) -> Self {
        self.after(self.rest.iter().rposition(|it| marks.contains(it)).map_or(0, |at| at + 1))
    }

    /// Moves on by so many bytes, and gives them as a text of their own, with the same offsets.
    pub fn take(&mut self, count: usize) -> Self {
        let (taken, rest) = self.rest.split_at_checked(count).unwrap_or((self.rest, &[]));
        self.rest = rest;
        Self { rest: taken, end: self.at() }
    }

    /// Moves past the bytes that pass `test`, and gives them.
    pub fn take_while(&mut self, test: impl Fn(u8) -> bool) -> Self {
        self.take(self.rest.iter().position(|&byte| !test(byte)).unwrap_or(self.rest.len()))
    }

    /// The text from here up to a later place.
    pub fn until(mut self, later: Self) -> Self {
        self.take(later.at().saturating_sub(self.at()))
    }

    /// Moves past this byte, if it comes next.
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.byte() == Some(byte);
        self.skip(found.into());
        found
    }

    /// Moves past blanks, and then past this byte if it comes next.
    pub fn eat_mark(&mut self, byte: u8) -> bool {
        self.skip_blanks();
        self.eat(byte)
    }

    /// Moves past `word`, if it comes next in either case.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let found = self.rest.get(..word.len()).is_some_and(|next| is(next, word));
        self.skip(if found { word.len() } else { 0 });
        found
    }

    /// Moves past the digits that come next. A number that is too great gives `u32::MAX`.
    pub fn number(&mut self) -> Option<u32> {
        let digits = self.take_while(|byte| byte.is_ascii_digit()).rest;
        let add = |sum: u32, digit: &u8| sum.saturating_mul(10).saturating_add((digit & 15).into());
        (!digits.is_empty()).then(|| digits.iter().fold(0, add))
    }

    /// Moves past a character. A byte that is not UTF-8 comes as U+FFFD.
    #[inline]
    pub fn letter(&mut self) -> Option<char> {
        let (letter, width) = match self.byte()? {
            ascii @ 0..128 => (char::from(ascii), 1),
            _ => decode(self.rest),
        };
        self.skip(width);
        Some(letter)
    }

    pub fn peek(mut self) -> Option<char> {
        self.letter()
    }

    /// Moves past the characters that pass `test`.
    #[inline]
    pub fn skip_letters(&mut self, test: impl Fn(char) -> bool) {
        while let mut ahead = *self
            && ahead.letter().is_some_and(&test)
        {
            *self = ahead;
        }
    }

    /// Moves past blanks, line breaks too.
    pub fn skip_blanks(&mut self) {
        self.skip_letters(is_blank);
    }

    /// Moves past the blanks on this line.
    pub fn skip_spaces(&mut self) {
        self.skip_letters(|letter| is_blank(letter) && letter != '\n' && letter != '\r');
    }

    /// Moves to the start of the next line, and gives the rest of this one, without its break.
    pub fn line(&mut self) -> Self {
        let line = self.take(find(self.rest, [b'\n', b'\r']).unwrap_or(self.rest.len()));
        self.eat(b'\r');
        self.eat(b'\n');
        line
    }

    /// The lines from here on.
    pub fn lines(mut self) -> impl Iterator<Item = Self> + Clone {
        core::iter::from_fn(move || (!self.is_empty()).then(|| self.line()))
    }

    /// The text without the blanks round it.
    #[inline]
    pub fn trimmed(mut self) -> Self {
        if let [b'!'..=b'~', .., b'!'..=0xff] = self.rest {
            return self;
        }
        self.skip_blanks();
        self.take(self.rest.trim_ascii_end().len())
    }

    /// A fault at this place. [`Fault`] says how its words are written.
    pub const fn fault(self, error: Error, words: &'static str) -> Fault {
        Fault::new(self.at(), error, words)
    }

    pub const fn refuse<T>(self, error: Error, words: &'static str) -> Lexed<T> {
        Err(self.fault(error, words))
    }

    pub const fn refuse_if(self, is_bad: bool, error: Error, words: &'static str) -> Lexed {
        if is_bad { self.refuse(error, words) } else { Ok(()) }
    }
}

/// Whether the bytes are this word, in either case.
pub fn is(bytes: &[u8], word: &str) -> bool {
    bytes.eq_ignore_ascii_case(word.as_bytes())
}

pub fn is_one_of(bytes: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| is(bytes, word))
}

/// The offset of the first byte that is one of `wanted`.
#[inline]
pub fn find<const N: usize>(bytes: &[u8], wanted: [u8; N]) -> Option<usize> {
    const ONES: u64 = u64::MAX / 255;
    let (words, rest) = bytes.as_chunks::<8>();
    for (index, &word) in words.iter().enumerate() {
        // Taking 1 from a byte of zero borrows its top bit. Only bytes above that one can seem zero.
        let zeros = |word: u64| word.wrapping_sub(ONES) & !word;
        let word = u64::from_le_bytes(word);
        let found =
            wanted.iter().fold(0, |found, &it| found | zeros(word ^ (ONES * u64::from(it))));
        if found & (ONES << 7) != 0 {
            return Some(8 * index + (found & (ONES << 7)).trailing_zeros() as usize / 8);
        }
    }
    let is_wanted = |byte: &u8| wanted.iter().any(|it| it == byte);
    rest.iter().position(is_wanted).map(|more| 8 * words.len() + more)
}

/// The number of bytes that pass `test`. Sums of bytes compile to vector code.
#[inline]
pub fn count(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let sum = |part: &[u8]| part.iter().fold(0_u8, |sum, &byte| sum + u8::from(test(byte)));
    bytes.chunks(224).map(|part| usize::from(sum(part))).sum()
}

/// The first character of some bytes, and its width. It is kept out of the loops over ASCII.
#[inline(never)]
fn decode(bytes: &[u8]) -> (char, usize) {
    let chunk = bytes.get(..4).unwrap_or(bytes).utf8_chunks().next();
    let letter = chunk.and_then(|chunk| chunk.valid().chars().next());
    letter.map_or((char::REPLACEMENT_CHARACTER, 1), |letter| (letter, letter.len_utf8()))
}

/// White space, and the marks that take no room: zero-width spaces, a byte-order mark, and the
/// end-of-file mark of DOS.
#[inline]
pub fn is_blank(letter: char) -> bool {
    #[inline(never)]
    fn beyond_ascii(letter: char) -> bool {
        letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}')
    }

    if letter.is_ascii() {
        matches!(letter, ' ' | '\t'..='\r' | '\u{1a}')
    } else {
        beyond_ascii(letter)
    }
}

/// Straight and curly quotes, and backticks.
pub fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '\'' | '`' | '\u{2018}'..='\u{201f}')
}

/// The ASCII character that a full-width one stands for, as Japanese keyboards type them.
pub fn narrow(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        _ => letter,
    }
}

/// A kind of error, its offset, and what its message needs. The message is built only if the fault
/// is reported. In the words, which are always ours, each of the first four takes the next value:
///
/// | Mark | Stands for |
/// |---|---|
/// | `%n` | A number |
/// | `%c` | A character, in a way that is safe to print |
/// | `%q` | An Othello square, as `row << 8 \| col` |
/// | `%k` | A color, by its letter |
/// | `%s` | An `s`, unless the last number was 1 |
/// | `%@` | The character at the offset |
/// | `%t` | The words given to [`Self::naming`] |
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub error: Error,
    pub at: usize,
    words: &'static str,
    values: [u32; 4],
    text: &'static str,
}

impl Fault {
    pub const fn new(at: usize, error: Error, words: &'static str) -> Self {
        Self { error, at, words, values: [0; 4], text: "" }
    }

    /// A fault with no place, and with the status's own message.
    pub const fn plain(error: Error) -> Self {
        Self::new(0, error, "")
    }

    pub fn with<const N: usize>(mut self, values: [u32; N]) -> Self {
        self.values.iter_mut().zip(values).for_each(|(to, value)| *to = value);
        self
    }

    pub const fn naming(self, text: &'static str) -> Self {
        Self { text, ..self }
    }

    /// The error for a caller. `text` is that from which the offset counts.
    #[inline(never)]
    pub fn report(self, text: &[u8]) -> TextError {
        let mut place = Scan::new(text);
        let before = place.take(self.at).rest;
        let (line, column) =
            advanced((1, 1), before.strip_prefix(BYTE_ORDER_MARK).unwrap_or(before));
        let mut message = Text::EMPTY;
        if self.words.is_empty() {
            message.push(self.error.message().to_bytes());
        }
        let (mut words, mut values, mut last) = (Scan::new(self.words.as_bytes()), self.values, 0);
        while !words.is_empty() {
            message.push(words.take_while(|byte| byte != b'%').rest);
            let [_, mark] = *words.take(2).rest else { break };
            if b"ncqk".contains(&mark) {
                let [value, second, third, fourth] = values;
                (last, values) = (value, [second, third, fourth, 0]);
            }
            match mark {
                b'n' => message.push_number::<10>(last as usize, 1),
                b'c' => show(&mut message, char::from_u32(last)),
                b'q' => {
                    message.push([b'a'.wrapping_add(last as u8)]);
                    message.push_number::<10>((last >> 8) as usize + 1, 1);
                }
                b'k' => message.push(if last == b'B'.into() { "Black" } else { "White" }),
                b's' => message.push(if last == 1 { "" } else { "s" }),
                b'@' => show(&mut message, place.peek()),
                b't' => message.push(self.text),
                _ => message.push([mark]),
            }
        }
        TextError { error: self.error, line, column, message }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::plain(error)
    }
}

fn show(message: &mut Text<128>, letter: Option<char>) {
    match letter {
        None => message.push("the end of the text"),
        Some('\n' | '\r') => message.push("the end of the line"),
        Some(char::REPLACEMENT_CHARACTER) => message.push("a byte that is not UTF-8"),
        Some(letter @ ' '..='~') => message.push([b'\'', letter as u8, b'\'']),
        Some(letter) => {
            message.push("U+");
            message.push_number::<16>(letter as usize, 4);
        }
    }
}

/// The line and column after some bytes. A column counts characters.
pub fn advanced((line, column): (usize, usize), bytes: &[u8]) -> (usize, usize) {
    let (feeds, returns) = (count(bytes, |byte| byte == b'\n'), count(bytes, |byte| byte == b'\r'));
    let width = |line: &[u8]| count(line, |byte| byte & 0xc0 != 0x80);
    if feeds + returns == 0 {
        return (line, column.saturating_add(width(bytes)));
    }
    let pairs = bytes.windows(2).take(if returns > 0 { usize::MAX } else { 0 });
    let breaks = feeds + returns - pairs.filter(|pair| matches!(*pair, b"\r\n")).count();
    (line.saturating_add(breaks), 1 + width(Scan::new(bytes).after_last(b"\n\r").rest))
}
