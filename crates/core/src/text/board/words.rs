//! Splits a text into words, and keeps what parted them.

use crate::text::Notation;
use crate::text::cursor::{Cursor, is_blank, is_quote};

/// The kinds of separator, a bit for each. Blanks and comments have none.
pub type Gap = u16;
pub const LINE: Gap = 1;
pub const OPEN: Gap = 2;
pub const CLOSE: Gap = 4;
/// `:` or `=`.
pub const COLON: Gap = 8;
pub const COMMA: Gap = 16;
pub const SEMICOLON: Gap = 32;
pub const BAR: Gap = 64;
pub const CORNER: Gap = 128;
pub const QUOTE: Gap = 256;
pub const SLASH: Gap = 512;
/// The separators that never stand inside a row of a diagram.
pub const BREAK: Gap = LINE | OPEN | CLOSE | COLON;

/// A character, and its place.
pub type Letter<'a> = (Cursor<'a>, char);

/// Characters with no separator among them. An empty item of a list is a word of one blank.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub start: Cursor<'a>,
    pub first: char,
    pub length: usize,
    /// What came before it, and how many characters that took.
    pub gap: Gap,
    pub distance: usize,
}

/// The next character with its place. Full-width letters and digits come as ASCII, and the marks
/// that only choose how an emoji looks are left out.
#[inline(never)]
pub fn next_letter<'a>(cursor: &mut Cursor<'a>) -> Option<Letter<'a>> {
    let place = *cursor;
    if let Some(letter) = cursor.next_plain() {
        return Some((place, letter));
    }
    let letter = match cursor.next()? {
        wide @ '\u{ff01}'..='\u{ff5e}' => char::from((wide as u32 - 0xfee0) as u8),
        letter => letter,
    };
    if cursor.byte().is_some_and(|byte| !byte.is_ascii()) {
        skip_emoji_marks(cursor);
    }
    Some((place, letter))
}

#[inline(never)]
fn skip_emoji_marks(cursor: &mut Cursor) {
    cursor.eat_while(|mark| matches!(mark, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}'));
}

impl<'a> Word<'a> {
    /// Each character, with its place.
    pub fn letters(self) -> impl Iterator<Item = Letter<'a>> {
        let mut cursor = self.start;
        (0..self.length).map_while(move |index| {
            next_letter(&mut cursor)
                .map(|(at, next)| (at, if index == 0 { self.first } else { next }))
        })
    }

    pub fn all(self, test: impl Fn(char) -> bool) -> bool {
        self.letters().all(|(_, letter)| test(letter))
    }

    /// The one character of the word, which may be in Markdown's bold or italics.
    pub fn only_letter(self) -> Option<Letter<'a>> {
        let mut letters = self.letters().filter(|letter| letter.1 != '*');
        letters.next().filter(|_| self.length != 8 && letters.next().is_none())
    }

    pub fn has(self, gap: Gap) -> bool {
        self.gap & gap != 0
    }

    /// Whether the word is one of `names`, which are lower-case, in either case.
    #[inline(never)]
    pub fn is(self, names: &[&str]) -> bool {
        names.iter().any(|name| self.length == name.len() && { self.start }.eat(name))
    }

    #[inline(never)]
    pub fn is_cells(self, game: Notation) -> bool {
        self.all(|letter| game.cell(letter).is_some())
    }

    #[inline(never)]
    pub fn is_dashes(self) -> bool {
        self.all(|letter| letter == '-')
    }

    /// Whether this is a digit, with or without a dot after it.
    #[inline(never)]
    pub fn is_label(self) -> bool {
        self.first.is_ascii_digit()
            && self.length <= 2
            && self.letters().skip(1).all(|(_, letter)| letter == '.')
    }

    pub fn is_square(mut self) -> bool {
        self.length == 2
            && matches!((self.first, self.start.nth(1)), ('a'..='h' | 'A'..='H', Some('1'..='8')))
    }

    /// Whether this is digits, with at most one point among or after them.
    #[inline(never)]
    pub fn is_number(self) -> bool {
        let mut others = self.letters().filter(|(_, letter)| !letter.is_ascii_digit());
        self.first.is_ascii_digit()
            && others.next().is_none_or(|(_, letter)| letter == '.')
            && others.next().is_none()
    }

    /// Takes off a digit that touches the front of other characters, as in `1...XO...`.
    #[inline(never)]
    pub fn take_left_label(&mut self) -> Option<Self> {
        let label = Self { length: 1, ..*self };
        let (start, first) = self.first.is_ascii_digit().then(|| self.letters().nth(1))??;
        if first.is_ascii_digit() || self.is_label() {
            return None;
        }
        *self = Self { start, first, length: self.length - 1, ..*self };
        Some(label)
    }

    /// Takes off a digit that touches the end of other characters.
    #[inline(never)]
    pub fn take_right_label(&mut self) -> Option<Self> {
        let mut last_two = self.letters().skip(self.length.checked_sub(2)?);
        let ((_, before), (start, first)) = (last_two.next()?, last_two.next()?);
        if !first.is_ascii_digit() || before.is_ascii_digit() {
            return None;
        }
        self.length -= 1;
        Some(Self { start, first, length: 1, gap: 0, distance: 0 })
    }
}

/// The words from some place on. It is cheap to copy, which is how the readers look ahead.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub cursor: Cursor<'a>,
    /// The last word was one character long, so a `#` after it may be meant as a cell.
    among_cells: bool,
    /// In a list, whether the cursor is between quotes. Only there are empty items words.
    quoted: Option<bool>,
}

/// The kind of separator that the cursor is at, if it is at one.
#[inline(never)]
pub fn separator(mut cursor: Cursor) -> Option<Gap> {
    kind_of(next_letter(&mut cursor)?.1, cursor)
}

fn kind_of(letter: char, after: Cursor) -> Option<Gap> {
    match letter {
        '.' | '-' | 'A'..='Z' | 'a'..='z' => None,
        ' ' => Some(0),
        '\n' => Some(LINE),
        '[' | '{' | '(' => Some(OPEN),
        ']' | '}' | ')' => Some(CLOSE),
        ':' | '=' => Some(COLON),
        ',' => Some(COMMA),
        ';' => Some(SEMICOLON),
        '|' | '\u{2500}'..='\u{257f}' | '_' | '\\' => Some(BAR),
        '+' => Some(CORNER),
        '/' if after.peek().is_none_or(is_blank) => Some(SLASH),
        letter if is_quote(letter) => Some(QUOTE),
        letter => is_blank(letter).then_some(0),
    }
}

fn ends_word(cursor: Cursor) -> bool {
    cursor.byte().is_none() || separator(cursor).is_some()
}

impl<'a> Words<'a> {
    pub fn from(cursor: Cursor<'a>) -> Self {
        Self { cursor, among_cells: false, quoted: None }
    }

    /// The items of a list, from just inside its bracket to the next bracket.
    pub fn of_list(cursor: Cursor<'a>) -> Self {
        Self { quoted: Some(false), ..Self::from(cursor) }
    }

    pub fn peek(mut self) -> Option<Word<'a>> {
        self.next()
    }

    /// The next word, unless one of these separators comes first.
    #[inline(never)]
    pub fn next_before(&mut self, gap: Gap) -> Option<Word<'a>> {
        let mut ahead = *self;
        let word = ahead.next().filter(|word| !word.has(gap))?;
        *self = ahead;
        Some(word)
    }

    pub fn at_end_of_line(mut self) -> bool {
        self.next_before(LINE).is_none()
    }

    /// Moves past a comment, if one comes next.
    pub fn skip_comment(&mut self) -> bool {
        if !matches!(self.cursor.byte(), Some(b'#' | b'/')) {
            return false;
        }
        let mut ahead = self.cursor;
        let is_hash =
            ahead.eat("# ") && !(self.among_cells && ahead.next().is_some() && ends_word(ahead));
        if is_hash || self.cursor.eat("//") {
            self.cursor.skip_line();
        } else if self.cursor.eat("/*") {
            while !self.cursor.eat("*/") && self.cursor.next().is_some() {}
        } else {
            return false;
        }
        true
    }

    /// Brackets round one character only mark it. Moves past them, and gives that character.
    fn marked(&mut self) -> Option<Letter<'a>> {
        let mut ahead = self.cursor;
        ahead.next();
        let inside = next_letter(&mut ahead)?;
        let is_marked = separator(inside.0).is_none() && separator(ahead) == Some(CLOSE);
        is_marked.then(|| self.cursor = ahead)?;
        self.cursor.next();
        Some(inside)
    }

    /// At a quote that opens a string of blanks, or of eight characters with a blank among them:
    /// moves past the string, and gives its place and its number of cells.
    fn string_with_blanks(&mut self) -> Option<(Cursor<'a>, usize)> {
        let mut ahead = self.cursor;
        ahead.next();
        let (start, mut length, mut blanks) = (ahead, 0, 0);
        while separator(ahead).is_none_or(|gap| gap == 0) && length <= 8 {
            blanks += usize::from(next_letter(&mut ahead)?.1 == ' ');
            length += 1;
        }
        let is_closed = ahead.next().is_some_and(is_quote);
        let cells = match length {
            8 if blanks > 0 => 8,
            _ if blanks == length => 1,
            _ => return None,
        };
        is_closed.then(|| self.cursor = ahead)?;
        Some((start, cells))
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Word<'a>> {
        let begins_line = self.cursor.column == 1;
        let (mut gap, mut distance) = (if begins_line { LINE } else { 0 }, 0);
        let (start, first, length) = loop {
            let start = self.cursor;
            let mut ahead = start;
            let first = next_letter(&mut ahead)?.1;
            if self.skip_comment() {
                continue;
            }
            if first == '\\' && (self.cursor.eat("\\n") || self.cursor.eat("\\r")) {
                gap |= LINE;
                continue;
            }
            let is_reply = first == '>' && start.column == 1;
            let Some(kind) = kind_of(first, ahead).or(is_reply.then_some(0)) else {
                let mut length = 1;
                self.cursor = ahead;
                while !ends_word(self.cursor) {
                    next_letter(&mut self.cursor);
                    length += 1;
                }
                break (start, first, length);
            };
            if kind == OPEN
                && let Some((start, first)) = self.marked()
            {
                break (start, first, 1);
            }
            match (kind, self.quoted) {
                (OPEN | CLOSE, Some(_)) => return None,
                (COMMA, Some(false)) if gap & COMMA != 0 => {
                    break (start, ' ', 1);
                }
                (QUOTE, Some(_)) if self.cursor.eat("\"\"\"") || self.cursor.eat("'''") => continue,
                (QUOTE, Some(quoted)) => {
                    if !quoted && let Some((start, length)) = self.string_with_blanks() {
                        gap |= QUOTE;
                        break (start, start.peek().filter(|_| length > 1).unwrap_or(' '), length);
                    }
                    self.quoted = Some(!quoted);
                }
                _ => {}
            }
            self.cursor = ahead;
            self.among_cells &= kind == 0;
            // A corner tells of a rule, and only on its own line.
            gap &= if kind == LINE { !CORNER } else { !0 };
            (gap, distance) = (gap | kind, distance + 1);
        };
        self.among_cells = length == 1;
        Some(Word { start, first, length, gap, distance })
    }
}
