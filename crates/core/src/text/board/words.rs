//! Splits a text into words, and keeps what each is made of and what parted them.

use super::cells::{self, CELL, DASH, DIGIT, DOT, Grid, Marks, RULE};
use crate::text::Notation;
use crate::text::lex::{self, Lexed, Scan, is_blank, is_quote};

/// A set of kinds of separator. A plain blank is of none, and `=` is a colon.
pub type Gap = u16;
bits! { Gap: LINE OPEN CLOSE COLON COMMA SEMICOLON BAR PLUS QUOTE SLASH TAB }
/// The separators that never stand inside a row of a diagram.
pub const BREAK: Gap = LINE | OPEN | CLOSE | COLON;

/// Moves past a character. Full-width ones come as ASCII, and the marks that only choose how an
/// emoji looks are left out.
#[inline]
pub fn letter(scan: &mut Scan) -> Option<char> {
    #[inline(never)]
    fn beyond_ascii(scan: &mut Scan) -> Option<char> {
        let is_mark = |mark| matches!(mark, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}');
        scan.skip_letters(is_mark);
        scan.letter().map(lex::narrow).inspect(|_| scan.skip_letters(is_mark))
    }
    if scan.byte()?.is_ascii() { scan.letter() } else { beyond_ascii(scan) }
}

/// The kind of separator that a character is, given the text after it.
#[inline]
fn separator(letter: char, after: Scan) -> Option<Gap> {
    Some(match letter {
        ' ' => 0,
        '.' | '-' | '0'..='9' | 'A'..='Z' | 'a'..='z' => return None,
        '\n' | '\r' => LINE,
        '\t' => TAB,
        '[' | '{' | '(' => OPEN,
        ']' | '}' | ')' => CLOSE,
        ':' | '=' => COLON,
        ',' => COMMA,
        ';' => SEMICOLON,
        '|' | '_' | '\\' | '\u{2500}'..='\u{257f}' => BAR,
        '+' => PLUS,
        '/' if after.peek().is_none_or(is_blank) => SLASH,
        _ if is_quote(letter) => QUOTE,
        _ => return is_blank(letter).then_some(0),
    })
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
    pub fn empty(start: Scan<'a>, first: char, length: usize) -> Self {
        Self { start, end: start.at(), first, length, wrong: 0, marks: 0, gap: 0 }
    }

    /// Moves past the word that comes next, or at most `limit` characters of it.
    #[inline(always)]
    fn read(notation: Notation, scan: &mut Scan<'a>, limit: usize) -> Option<Self> {
        let mut word = Self::empty(*scan, letter(&mut { *scan })?, 0);
        while let mut ahead = *scan
            && let Some(next) = letter(&mut ahead)
            && separator(next, ahead).is_none()
            && word.length < limit
        {
            let mark = cells::mark(notation, next);
            word.wrong += usize::from(mark & CELL == 0);
            (word.length, word.marks, *scan) = (word.length + 1, word.marks | mark, ahead);
        }
        (word.length > 0).then_some(Self { end: scan.at(), ..word })
    }

    /// Takes off the first character or the last, and gives it, if it is a digit that touches
    /// other characters, as in `1...XO...`.
    #[inline(never)]
    pub fn take_label(&mut self, notation: Notation, is_left: bool) -> Option<Self> {
        (self.marks & DIGIT != 0 && !self.is_number()).then_some(())?;
        let mut rest = self.start;
        let head = Self::read(notation, &mut rest, if is_left { 1 } else { self.length - 1 })?;
        let tail = Self::read(notation, &mut rest, self.length - head.length)?;
        let (label, word) = if is_left { (head, tail) } else { (tail, head) };
        (label.marks == DIGIT).then(|| *self = Self { gap: self.gap, ..word })?;
        Some(Self { gap: self.gap, ..label })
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
        Self { scan: from(self.scan, at), is_at_line_start: false, ..self }
    }

    /// The next word, unless one of these separators comes first.
    #[inline(never)]
    pub fn next_before(&mut self, gap: Gap) -> Option<Word<'a>> {
        let mut ahead = *self;
        ahead.next().filter(|word| !word.has(gap)).inspect(|_| *self = ahead)
    }

    /// The next word, if it is on this line.
    pub fn peek(mut self) -> Option<Word<'a>> {
        self.next_before(LINE)
    }

    /// Moves past a word, or else a separator, or a comment, which counts as a blank.
    #[inline(always)]
    pub fn piece(&mut self) -> Option<Result<Word<'a>, Gap>> {
        let mut ahead = self.scan;
        let first = letter(&mut ahead)?;
        let mut kind = separator(first, ahead);
        if matches!(first, '#' | '/' | '\\' | '>') {
            kind = self.aside(first, &mut ahead).or(kind);
        }
        self.is_at_line_start = kind == Some(LINE);
        let Some(kind) = kind else {
            return Word::read(self.notation, &mut self.scan, usize::MAX).map(Ok);
        };
        self.scan = ahead;
        Some(if kind == OPEN { self.marked().ok_or(OPEN) } else { Err(kind) })
    }

    /// Moves past a comment, an escaped line break or the `>` of a reply, if `first` begins one.
    #[inline(never)]
    fn aside(&self, first: char, after: &mut Scan) -> Option<Gap> {
        match (first, after.rest()) {
            ('>', _) if self.is_at_line_start => {}
            ('\\', [b'n' | b'r', ..]) => return after.letter().map(|_| LINE),
            // Before spaced cells it is meant as one.
            ('#', [b' ', b'.' | b'#' | b'O' | b'o', b' ', ..]) if !self.is_at_line_start => {
                return None;
            }
            ('#', [b' ', ..]) | ('/', [b'/', ..]) => after.skip({ *after }.line().rest().len()),
            ('/', [b'*', rest @ ..]) => after
                .skip(rest.windows(2).position(|it| it == b"*/").map_or(usize::MAX, |at| at + 3)),
            _ => return None,
        }
        Some(0)
    }

    /// Brackets round one character only mark it. Just inside them, moves on and gives it.
    #[inline(never)]
    fn marked(&mut self) -> Option<Word<'a>> {
        let mut ahead = self.scan;
        let word = Word::read(self.notation, &mut ahead, 1)?;
        (separator(letter(&mut ahead)?, ahead)? == CLOSE).then(|| self.scan = ahead)?;
        Some(word)
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Word<'a>> {
        let mut gap = if self.is_at_line_start { LINE } else { 0 };
        loop {
            match self.piece()? {
                Ok(word) => return Some(Word { gap, ..word }),
                // A corner tells of a rule, and only on its own line.
                Err(LINE) => gap = gap & !PLUS | LINE,
                Err(kind) => gap |= kind,
            }
        }
    }
}

/// The text from an offset on.
pub fn from(mut text: Scan, at: usize) -> Scan {
    text.skip(at.saturating_sub(text.at()));
    text
}

/// The text from the start of the line that an offset is on, or from 256 bytes before it.
#[inline(never)]
pub fn line_start(text: Scan, at: usize) -> Scan {
    let text = from(text, at.saturating_sub(256));
    let start = text.until(from(text, at)).rest().iter().rposition(|byte| b"\n\r".contains(byte));
    from(text, text.at() + start.map_or(0, |index| index + 1))
}

pub fn lines(mut text: Scan) -> impl Iterator<Item = Scan> + Clone {
    core::iter::from_fn(move || (!text.is_empty()).then(|| text.line()))
}

/// Moves past blanks and then past what has none, which it gives.
#[inline(never)]
pub fn field<'a>(text: &mut Scan<'a>) -> Scan<'a> {
    text.skip_blanks();
    let start = *text;
    text.skip_letters(|letter| !is_blank(letter));
    start.until(*text)
}
