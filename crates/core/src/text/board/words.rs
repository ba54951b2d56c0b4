//! Splits a text into words, and keeps what each is made of and what parted them.

use super::cells::{CELL, DASH, DIGIT, DOT, Grid, Marks, RULE, STROKE, ascii_marks, mark};
use crate::text::Notation;
use crate::text::lex::{self, Lexed, Scan, is_blank, is_quote};

/// A set of kinds of separator. A plain blank is of none, and `=` is a colon.
pub type Gap = u16;
bits! { Gap: LINE OPEN CLOSE COLON COMMA SEMICOLON BAR PLUS QUOTE SLASH TAB }
/// The separators that never stand inside a row of a diagram.
pub const BREAK: Gap = LINE | OPEN | CLOSE | COLON;

/// The class of a character is its marks, or else this bit and its kind of separator.
const PARTS: Marks = 1 << 31;

/// The classes of ASCII in Othello and in chess. That of `/` depends on what follows it.
static CLASSES: [[Marks; 128]; 2] = {
    let (mut classes, mut index) = ([ascii_marks(false), ascii_marks(true)], 0);
    while index < 256 {
        let gap = match (index % 128) as u8 {
            b' ' | 0x0b | 0x0c | 0x1a => Some(0),
            b'\n' | b'\r' => Some(LINE),
            b'\t' => Some(TAB),
            b'[' | b'{' | b'(' => Some(OPEN),
            b']' | b'}' | b')' => Some(CLOSE),
            b':' | b'=' => Some(COLON),
            b',' => Some(COMMA),
            b';' => Some(SEMICOLON),
            b'|' | b'_' | b'\\' => Some(BAR),
            b'+' => Some(PLUS),
            b'"' | b'\'' | b'`' => Some(QUOTE),
            _ => None,
        };
        if let Some(gap) = gap {
            classes[index / 128][index % 128] = PARTS | gap as Marks;
        }
        index += 1;
    }
    classes
};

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

/// The character at an index of some bytes, its class, and the index after it.
#[inline(always)]
fn classed(notation: Notation, bytes: &[u8], at: usize) -> Option<(char, Marks, usize)> {
    let byte = *bytes.get(at)?;
    match CLASSES[usize::from(notation == Notation::Chess)].get(usize::from(byte)) {
        Some(&class) if class != STROKE => Some((byte.into(), class, at + 1)),
        _ => Some(rare_class(notation, bytes, at)),
    }
}

#[cold]
fn rare_class(notation: Notation, bytes: &[u8], at: usize) -> (char, Marks, usize) {
    let mut rest = from(Scan::new(bytes), at);
    let letter = letter(&mut rest).unwrap_or(' ');
    let gap = match letter {
        '/' if rest.peek().is_none_or(is_blank) => Some(SLASH),
        '\u{2500}'..='\u{257f}' => Some(BAR),
        _ => is_quote(letter).then_some(QUOTE).or(is_blank(letter).then_some(0)),
    };
    let ascii = CLASSES[usize::from(notation == Notation::Chess)].get(letter as usize).copied();
    (
        letter,
        gap.map(|gap| PARTS | gap as Marks).or(ascii).unwrap_or(mark(notation, letter)),
        rest.at(),
    )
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
        let (first, mut marks, mut end) =
            classed(notation, scan.rest(), 0).filter(|it| it.1 < PARTS)?;
        let (start, mut length, mut wrong) = (*scan, 1, usize::from(marks & CELL == 0));
        while let Some((_, mark @ ..PARTS, after)) = classed(notation, start.rest(), end)
            && length < limit
        {
            wrong += usize::from(mark & CELL == 0);
            (length, marks, end) = (length + 1, marks | mark, after);
        }
        scan.skip(end);
        Some(Self { start, end: start.at() + end, first, length, wrong, marks, gap: 0 })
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

    /// Moves past so many bytes and an ASCII cell, if that is a whole word. It is only a shortcut.
    #[inline(always)]
    pub fn cell_after(&mut self, skipped: usize, gap: Gap) -> Option<Word<'a>> {
        let start = from(self.scan, self.scan.at() + skipped);
        let &[cell @ ..128, b' ' | b'\n' | b'"' | b'\'', ..] = start.rest() else { return None };
        let (first, marks, end) = (cell.into(), mark(self.notation, cell.into()), start.at() + 1);
        (marks & CELL != 0).then(|| *self = self.from(end))?;
        Some(Word { start, end, first, length: 1, wrong: 0, marks, gap })
    }

    /// The next word, if it is on this line.
    pub fn peek(mut self) -> Option<Word<'a>> {
        self.next_before(LINE)
    }

    /// Moves past a word, or else a separator, or a comment, which counts as a blank.
    #[inline(always)]
    pub fn piece(&mut self) -> Option<Result<Word<'a>, Gap>> {
        let (first, class, width) = classed(self.notation, self.scan.rest(), 0)?;
        let mut ahead = self.scan;
        ahead.skip(width);
        let mut kind = (class >= PARTS).then_some(class as Gap);
        if matches!(first, '#' | '/' | '\\' | '>')
            && let Some((gap, length)) = aside(first, ahead.rest(), self.is_at_line_start)
        {
            kind = Some(gap);
            ahead.skip(length);
        }
        self.is_at_line_start = kind == Some(LINE);
        let Some(kind) = kind else {
            return Word::read(self.notation, &mut self.scan, usize::MAX).map(Ok);
        };
        self.scan = ahead;
        // Brackets round one character only mark it.
        if kind == OPEN
            && let Some(word) = Word::read(self.notation, &mut ahead, 1)
            && let Some((_, class, width)) = classed(self.notation, ahead.rest(), 0)
            && class == PARTS | CLOSE as Marks
        {
            self.scan = from(ahead, word.end + width);
            return Some(Ok(word));
        }
        Some(Err(kind))
    }
}

/// If `first` begins a comment, an escaped line break or the `>` of a reply: the kind of separator
/// that this counts as, and how many bytes of `rest` it takes.
#[inline(never)]
fn aside(first: char, rest: &[u8], is_at_line_start: bool) -> Option<(Gap, usize)> {
    match (first, rest) {
        ('>', _) if is_at_line_start => Some((0, 0)),
        ('\\', [b'n' | b'r', ..]) => Some((LINE, 1)),
        // Before spaced cells it is meant as one.
        ('#', [b' ', b'.' | b'#' | b'O' | b'o', b' ', ..]) if !is_at_line_start => None,
        ('#', [b' ', ..]) | ('/', [b'/', ..]) => Some((0, Scan::new(rest).line().rest().len())),
        ('/', [b'*', inside @ ..]) => {
            Some((0, inside.windows(2).position(|it| it == b"*/").map_or(rest.len(), |at| at + 3)))
        }
        _ => None,
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Word<'a>> {
        let (mut words, mut gap) = (*self, if self.is_at_line_start { LINE } else { 0 });
        loop {
            words.scan.take_while(|byte| byte == b' ');
            match words.piece()? {
                Ok(word) => {
                    *self = words;
                    return Some(Word { gap, ..word });
                }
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
