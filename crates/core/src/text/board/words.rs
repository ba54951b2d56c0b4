//! Splits a text into words, and keeps what each is made of and what parted them.

use super::cells::{BLANK, CELL, DASH, DIGIT, DOT, Grid, Marks, RULE, SPACE, STROKE, mark};
pub use super::cells::{CLOSE, COLON, COMMA, LINE, OPEN, OUTER, PLUS, QUOTE};
pub use super::cells::{SEMICOLON, SLASH, TAB};
use crate::text::Notation;
use crate::text::lex::{self, Lexed, Scan, is_blank, is_quote};

/// The marks of the separators between two words, but for plain blanks.
pub type Gap = Marks;
/// The separators that never stand inside a row of a diagram.
pub const BREAK: Gap = LINE | OPEN | CLOSE | COLON;

/// Moves past a character. Full-width ones come as ASCII, and the marks that only choose how an
/// emoji looks are left out.
#[inline(always)]
pub fn letter(scan: &mut Scan) -> Option<char> {
    let first = scan.byte()?;
    let (letter, width) = if first.is_ascii() { (first.into(), 1) } else { wide(scan.rest()) };
    scan.skip(width);
    Some(letter)
}

#[inline(never)]
fn wide(bytes: &[u8]) -> (char, usize) {
    let (mut scan, is_mark) =
        (Scan::new(bytes), |it| matches!(it, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}'));
    scan.skip_letters(is_mark);
    let letter = scan.letter().map_or(' ', lex::narrow);
    scan.skip_letters(is_mark);
    (letter, scan.at())
}

/// The mark of the character that some bytes begin with, and its width. A `/` before a blank parts
/// rows.
#[inline(always)]
fn first_mark(notation: Notation, bytes: &[u8]) -> Option<(Marks, usize)> {
    let byte = *bytes.first()?;
    if byte.is_ascii() && byte != b'/' {
        return Some((mark(notation, byte.into()), 1));
    }
    let mut rest = Scan::new(bytes);
    let mark = mark(notation, letter(&mut rest)?);
    Some((if mark == STROKE && rest.peek().is_none_or(is_blank) { SLASH } else { mark }, rest.at()))
}

/// Characters with no separator among them.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// The text from the word on, and the offset of the word's end.
    pub start: Scan<'a>,
    pub end: usize,
    pub first: char,
    /// The number of characters, and of those that are no cells.
    pub length: usize,
    pub wrong: usize,
    pub marks: Marks,
    /// What came before it.
    pub gap: Gap,
}

impl<'a> Word<'a> {
    /// An empty item of a list, which stands for so many blank cells.
    fn empty(start: Scan<'a>, first: char, length: usize) -> Self {
        Self { start, end: start.at(), first, length, wrong: 0, marks: BLANK, gap: 0 }
    }

    /// Moves past the word that comes next, or at most `limit` characters of it.
    #[inline(always)]
    fn read(notation: Notation, scan: &mut Scan<'a>, limit: usize) -> Option<Self> {
        let mut word = Self { marks: 0, ..Self::empty(*scan, letter(&mut { *scan })?, 0) };
        while let Some((mark @ ..SPACE, width)) = first_mark(notation, scan.rest())
            && word.length < limit
        {
            word.length += 1;
            word.wrong += usize::from(mark & CELL == 0);
            word.marks |= mark;
            scan.skip(width);
        }
        (word.length > 0).then_some(Self { end: scan.at(), ..word })
    }

    /// Takes off a digit that touches either end, as in `1...XO...1`. It gives the left one, and
    /// leaves the right one to the words `after`.
    #[inline]
    pub fn strip_labels(&mut self, after: &mut Words<'a>) -> Option<Self> {
        let has_digit = self.marks & (DIGIT | STROKE) == DIGIT;
        (has_digit && self.marks & CELL != 0 && !self.is_number()).then_some(())?;
        let left = usize::from(self.first.is_ascii_digit());
        let right = usize::from(self.letters().last()?.1.is_ascii_digit());
        let (gap, mut rest) = (self.gap, self.start);
        let label = Self::read(after.notation, &mut rest, left);
        *self = Self { gap, ..Self::read(after.notation, &mut rest, self.length - left - right)? };
        after.scan = rest;
        Some(Self { gap, ..label? })
    }

    pub fn at(&self) -> usize {
        self.start.at()
    }

    pub fn text(&self) -> Scan<'a> {
        { self.start }.take(self.end - self.at())
    }

    pub fn bytes(&self) -> &'a [u8] {
        self.text().rest()
    }

    /// Each character, with its offset.
    pub fn letters(&self) -> impl Iterator<Item = (usize, char)> + use<'a> {
        let mut scan = self.start;
        (0..self.length).map_while(move |_| Some((scan.at(), letter(&mut scan)?)))
    }

    #[inline(never)]
    pub fn push_to(&self, grid: &mut Grid) -> Lexed {
        self.letters().try_for_each(|(at, letter)| grid.push(at, letter))
    }

    pub fn has(&self, gap: Gap) -> bool {
        self.gap & gap != 0
    }

    #[inline(never)]
    pub fn is(&self, words: &[&str]) -> bool {
        lex::is_one_of(self.bytes(), words)
    }

    pub fn is_cell(&self) -> bool {
        self.length == 1 && self.wrong == 0
    }

    pub fn is_dashes(&self) -> bool {
        matches!(self.marks, DASH | RULE)
    }

    /// Whether this is digits, with at most one point among or after them.
    pub fn is_number(&self) -> bool {
        self.first.is_ascii_digit()
            && self.marks | DOT == DIGIT | DOT
            && self.length - self.wrong < 2
    }

    pub fn is_label(&self) -> bool {
        self.is_number() && self.wrong == 1
    }
}

/// The words from some place on. It is cheap to copy, which is how the readers look ahead.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub scan: Scan<'a>,
    pub notation: Notation,
    pub is_at_line_start: bool,
}

impl<'a> Words<'a> {
    pub fn new(notation: Notation, scan: Scan<'a>) -> Self {
        Self { scan, notation, is_at_line_start: true }
    }

    /// The words from an offset within a line on.
    pub fn from(self, at: usize) -> Self {
        Self { scan: self.scan.from(at), is_at_line_start: false, ..self }
    }

    /// The next word, unless one of these separators comes first.
    #[inline(never)]
    pub fn next_before(&mut self, gap: Gap) -> Option<Word<'a>> {
        self.item(false, gap)
    }

    /// The next word, if it is on this line.
    pub fn peek(mut self) -> Option<Word<'a>> {
        self.next_before(LINE)
    }

    /// As [`Self::next_before`]. In a list, as after an opening bracket, an empty item is a word.
    #[inline(always)]
    pub fn item(&mut self, is_listed: bool, end: Gap) -> Option<Word<'a>> {
        // Most are one ASCII character after another. This is only a shortcut.
        let (skipped, gap) = match self.scan.rest() {
            [b'"' | b'\'', b',', b'"' | b'\'', _, b'"' | b'\'', ..] => (3, QUOTE | COMMA),
            [b'"' | b'\'', b',', b' ', b'"' | b'\'', _, b'"' | b'\'', ..] => (4, QUOTE | COMMA),
            rest => (rest.iter().take_while(|&&byte| byte == b' ').count(), 0),
        };
        let start = self.scan.after(skipped);
        if let &[cell @ ..128, b' ' | b'\n' | b'"' | b'\'', ..] = start.rest()
            && let marks @ ..STROKE = mark(self.notation, cell.into())
            && !self.is_at_line_start
            && gap & end == 0
        {
            self.scan = start.after(1);
            let (end, wrong) = (self.scan.at(), usize::from(marks & CELL == 0));
            return Some(Word { start, end, first: cell.into(), length: 1, wrong, marks, gap });
        }
        self.any_item(is_listed, end)
    }

    #[inline(never)]
    fn any_item(&mut self, is_listed: bool, end: Gap) -> Option<Word<'a>> {
        let (mut scan, mut starts_line, mut may_open) = (self.scan, self.is_at_line_start, false);
        let mut gap = if starts_line { LINE } else { 0 };
        let word = loop {
            (gap & end == 0).then_some(())?;
            may_open |= !scan.take_while(|byte| byte == b' ').is_empty();
            let (start, bytes) = (scan, scan.rest());
            let (kind, width) =
                aside(bytes, starts_line).or_else(|| first_mark(self.notation, bytes))?;
            scan.skip(if kind < SPACE { 0 } else { width });
            let is_listed = is_listed || gap & OPEN != 0;
            let word = match kind {
                ..SPACE => Word::read(self.notation, &mut scan, usize::MAX),
                OPEN => marked(self.notation, &mut scan),
                QUOTE if is_listed && may_open => string_with_blanks(self.notation, &mut scan),
                COMMA if is_listed && gap & (OPEN | COMMA) != 0 => Some(Word::empty(start, ',', 1)),
                CLOSE if gap & OPEN != 0 => {
                    scan = start;
                    Some(Word::empty(start, ' ', 0))
                }
                _ => None,
            };
            if let Some(word) = word {
                break Word { gap: gap & !SPACE | kind & QUOTE, ..word };
            }
            gap = match kind {
                // A corner tells of a rule, and only on its own line.
                LINE => gap & !PLUS | LINE,
                CLOSE if gap & CLOSE != 0 => gap | OUTER,
                _ => gap | kind,
            };
            (starts_line, may_open) = (kind == LINE, kind != QUOTE && !bytes.starts_with(b"\\"));
        };
        (self.scan, self.is_at_line_start) = (scan, false);
        Some(word)
    }
}

/// Just inside brackets round one character, which only mark it: moves on and gives it.
fn marked<'a>(notation: Notation, scan: &mut Scan<'a>) -> Option<Word<'a>> {
    let mut ahead = *scan;
    let word = Word::read(notation, &mut ahead, 1)?;
    matches!(letter(&mut ahead)?, ']' | '}' | ')').then(|| *scan = ahead).and(Some(word))
}

/// Just inside a string of blanks, or of eight cells with a blank: moves on and gives it.
fn string_with_blanks<'a>(notation: Notation, scan: &mut Scan<'a>) -> Option<Word<'a>> {
    let (start, mut ahead, mut length, mut blanks) = (*scan, *scan, 0, 0);
    while let next = letter(&mut ahead)?
        && !is_quote(next)
    {
        (length < 8 && (next == ' ' || mark(notation, next) & CELL != 0)).then_some(())?;
        (length, blanks) = (length + 1, blanks + usize::from(next == ' '));
    }
    let is_blank = blanks == length && !ahead.peek().is_some_and(is_quote);
    (is_blank || length == 8 && blanks > 0).then(|| *scan = ahead)?;
    let word = Word::empty(start, ' ', if length == 8 { 8 } else { 1 });
    Some(Word { end: start.at() + length, ..word })
}

/// If a comment, an escaped line break or the `>` of a reply comes next: the kind of separator that
/// it counts as, and its width.
#[inline(always)]
fn aside(bytes: &[u8], is_at_line_start: bool) -> Option<(Gap, usize)> {
    match bytes {
        [b'>', ..] if is_at_line_start => Some((SPACE, 1)),
        [b'\\', b'n' | b'r', ..] => Some((LINE, 2)),
        // Before spaced cells it is meant as one.
        [b'#', b' ', b'.' | b'#' | b'O' | b'o', b' ', ..] if !is_at_line_start => None,
        [b'#', b' ', ..] | [b'/', b'/', ..] => Some((SPACE, Scan::new(bytes).line().rest().len())),
        [b'/', b'*', inside @ ..] => {
            let end = inside.windows(2).position(|it| it == b"*/");
            Some((SPACE, end.map_or(bytes.len(), |at| at + 4)))
        }
        _ => None,
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        self.any_item(false, 0)
    }
}

/// The text from the start of the line that an offset is on, or from 256 bytes before it.
#[inline(never)]
pub fn line_start(text: Scan, at: usize) -> Scan {
    let text = text.from(at.saturating_sub(256));
    let start = text.until(text.from(at)).rest().iter().rposition(|byte| b"\n\r".contains(byte));
    text.after(start.map_or(0, |index| index + 1))
}

/// Moves past blanks and then past what has none, which it gives.
#[inline(never)]
pub fn field<'a>(text: &mut Scan<'a>) -> Scan<'a> {
    text.skip_blanks();
    let start = *text;
    text.skip_letters(|letter| !is_blank(letter));
    start.until(*text)
}
