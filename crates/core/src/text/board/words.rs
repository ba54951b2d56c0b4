//! Splits the text of a board into stretches, and each stretch into words.
//!
//! A stretch ends at a line break, an opening bracket, `=` or `:`. One that starts at an opening
//! bracket goes on over line breaks to the closing bracket.

use crate::text::cursor::{Cursor, is_blank, is_quote};

/// Characters with no separator among them.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub start: Cursor<'a>,
    pub length: usize,
    /// The kinds of separator that came before it, a bit for each. Spaces set none.
    pub gap: u8,
}

const LINE_BREAK: u8 = 1;
pub const CORNER: u8 = 2;
pub const SLASH: u8 = 32;

impl<'a> Word<'a> {
    /// Each character, with its place.
    pub fn letters(self) -> impl Iterator<Item = (Cursor<'a>, char)> {
        let mut cursor = self.start;
        (0..self.length).map_while(move |_| Some((cursor, cursor.next()?)))
    }

    /// Whether the word is `expected`, which is lower-case, in either case.
    pub fn is(mut self, expected: &str) -> bool {
        self.length == expected.len() && self.start.eat(expected)
    }
}

/// The words that are left of a stretch.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub cursor: Cursor<'a>,
    bracketed: bool,
    /// The last word was one character long, so a `#` after it is a cell and not a comment.
    among_cells: bool,
}

fn is_opener(letter: char) -> bool {
    matches!(letter, '[' | '{' | '(')
}

fn is_closer(letter: char) -> bool {
    matches!(letter, ']' | '}' | ')')
}

/// The kind of separator that the cursor is at, if it is at one.
fn separator(mut cursor: Cursor) -> Option<u8> {
    match cursor.next()? {
        '\n' => Some(LINE_BREAK),
        '+' => Some(CORNER),
        ',' => Some(4),
        ';' => Some(8),
        '|' | '\u{2500}'..='\u{257f}' | '_' | '\\' | '=' | ':' => Some(16),
        '/' if cursor.next().is_none_or(is_blank) => Some(SLASH),
        letter if is_opener(letter) || is_closer(letter) => Some(64),
        letter if is_quote(letter) => Some(128),
        letter => is_blank(letter).then_some(0),
    }
}

/// Whether the cursor is at brackets round one character, which only mark a cell.
fn at_marked_cell(mut cursor: Cursor) -> bool {
    cursor.next().is_some_and(is_opener)
        && separator(cursor).is_none()
        && cursor.nth(1).is_some_and(is_closer)
}

impl<'a> Stretch<'a> {
    /// The first stretch from the cursor on that has a word.
    pub fn first(cursor: Cursor<'a>) -> Option<Self> {
        Self { cursor, bracketed: false, among_cells: false }.first_with_a_word()
    }

    /// The next stretch that has a word.
    pub fn following(mut self) -> Option<Self> {
        self.by_ref().for_each(drop);
        self.first_with_a_word()
    }

    fn first_with_a_word(mut self) -> Option<Self> {
        loop {
            let start = self;
            if self.next().is_some() {
                return Some(start);
            }
            self.bracketed = is_opener(self.cursor.next()?);
            self.among_cells = false;
        }
    }

    /// The place of the first word.
    pub fn start(mut self) -> Cursor<'a> {
        self.next().map_or(self.cursor, |word| word.start)
    }

    fn at_end(&self) -> bool {
        match self.cursor.peek() {
            None | Some('=' | ':') => true,
            Some('\n') => !self.bracketed,
            Some(letter) if is_opener(letter) => !at_marked_cell(self.cursor),
            Some(letter) => is_closer(letter) && self.bracketed,
        }
    }
}

impl<'a> Iterator for Stretch<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let mut gap = 0;
        while !self.at_end() {
            let mut start = self.cursor;
            if at_marked_cell(start) {
                start.next();
                self.cursor.nth(2);
                self.among_cells = true;
                return Some(Word { start, length: 1, gap });
            }
            let may_comment = !self.among_cells || gap != 0;
            if may_comment && (self.cursor.eat("# ") || self.cursor.eat("//")) {
                self.cursor.skip_line();
            } else if self.cursor.eat("/*") {
                while !self.cursor.eat("*/") && self.cursor.next().is_some() {}
            } else if self.cursor.eat("\\n") || self.cursor.eat("\\r") {
                gap |= LINE_BREAK;
            } else if let Some(kind) = separator(start) {
                gap |= kind;
                self.cursor.next();
            } else {
                let mut length = 0;
                while separator(self.cursor).is_none() && self.cursor.next().is_some() {
                    length += 1;
                }
                self.among_cells = length == 1;
                return Some(Word { start, length, gap });
            }
        }
        None
    }
}
