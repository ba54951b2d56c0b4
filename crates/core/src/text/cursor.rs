//! Reading a text character by character, knowing the line and column.

use super::{MAX_LENGTH, TextError};
use crate::board::{Error, require};

/// A place in a text. It is cheap to copy, which is how the readers look ahead.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a [u8],
    pub line: usize,
    pub column: usize,
}

impl<'a> Cursor<'a> {
    /// The start of a text, past any byte-order mark. NULs at the end are not part of it.
    #[inline(never)]
    pub fn open(mut text: &'a [u8]) -> Result<Self, TextError> {
        require(text.len() <= MAX_LENGTH, Error::TextTooLong)?;
        while let [rest @ .., 0] = text {
            text = rest;
        }
        let rest = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let start = Self { rest, line: 1, column: 1 };
        if !rest.iter().fold(false, |found, byte| found | matches!(byte, 0 | 0x1b)) {
            return Ok(start);
        }
        let mut stop = start;
        stop.eat_while(|letter| !matches!(letter, '\0' | '\x1b'));
        let error = TextError::at(stop, Error::Encoding);
        match stop.peek() {
            Some('\0') => {
                Err(error.say("the text holds a NUL byte, as UTF-16 does; save it as UTF-8"))
            }
            // They cannot be skipped, since color may be all that tells the two sides apart.
            _ => Err(error.say("the text holds a terminal's color codes; save it as plain text")),
        }
    }

    /// The next byte, which is quicker to look at than the next character.
    pub fn byte(self) -> Option<u8> {
        self.rest.first().copied()
    }

    /// Moves past the next character if it is printable ASCII and more ASCII follows, as is usual.
    #[inline(always)]
    pub fn next_plain(&mut self) -> Option<char> {
        let [letter @ b' '..=b'~', rest @ ..] = self.rest else { return None };
        rest.first().is_some_and(u8::is_ascii).then(|| {
            (self.rest, self.column) = (rest, self.column + 1);
            char::from(*letter)
        })
    }

    /// The number of bytes from here to the end.
    pub fn remaining(self) -> usize {
        self.rest.len()
    }

    pub fn peek(mut self) -> Option<char> {
        self.next()
    }

    /// Moves past `expected`, which is lower-case, if it comes next in either case.
    #[inline(never)]
    pub fn eat(&mut self, expected: &str) -> bool {
        let mut ahead = *self;
        let found = expected
            .chars()
            .all(|letter| ahead.next().map(|next| next.to_ascii_lowercase()) == Some(letter));
        if found {
            *self = ahead;
        }
        found
    }

    /// Moves past the characters that pass `test`, and counts them.
    pub fn eat_while(&mut self, test: impl Fn(char) -> bool) -> usize {
        let mut count = 0;
        while self.peek().is_some_and(&test) {
            self.next();
            count += 1;
        }
        count
    }

    /// The start of the next line, if there is one.
    #[inline(never)]
    pub fn next_line(mut self) -> Option<Self> {
        self.skip_line();
        self.next().map(|_| self)
    }

    /// This place, and the start of each later line.
    pub fn lines(self) -> impl Iterator<Item = Self> + Clone {
        core::iter::successors(Some(self), |line| line.next_line())
    }

    /// The same place, in a text that ends with this line.
    #[inline(never)]
    pub fn only_line(self) -> Self {
        let end = self.rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        Self { rest: end.and_then(|end| self.rest.get(..end)).unwrap_or(self.rest), ..self }
    }

    /// Moves to the end of the line, before its line break.
    #[inline(never)]
    pub fn skip_line(&mut self) {
        let line = self.only_line().rest;
        if line.is_ascii() {
            self.column += line.len();
            self.rest = self.rest.get(line.len()..).unwrap_or_default();
        }
        self.eat_while(|letter| letter != '\n');
    }
}

/// Every line break comes as `\n`, and a byte that is not UTF-8 as U+FFFD.
impl Iterator for Cursor<'_> {
    type Item = char;

    #[inline(never)]
    fn next(&mut self) -> Option<char> {
        let (letter, width) = match self.rest {
            [b'\r', b'\n', ..] => ('\n', 2),
            [b'\r', ..] => ('\n', 1),
            [ascii @ 0..128, ..] => (char::from(*ascii), 1),
            rest => decode(rest)?,
        };
        self.rest = self.rest.get(width..)?;
        (self.line, self.column) = match letter {
            '\n' => (self.line + 1, 1),
            _ => (self.line, self.column + 1),
        };
        Some(letter)
    }
}

/// The first character of some bytes, and its width. It is kept out of the loops over ASCII.
#[inline(never)]
fn decode(bytes: &[u8]) -> Option<(char, usize)> {
    let chunk = bytes.get(..4).unwrap_or(bytes).utf8_chunks().next()?;
    let letter = chunk.valid().chars().next();
    Some(letter.map_or((char::REPLACEMENT_CHARACTER, 1), |letter| (letter, letter.len_utf8())))
}

/// White space, and the marks that take no room: zero-width spaces, a byte-order mark, and the
/// end-of-file mark of DOS.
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
