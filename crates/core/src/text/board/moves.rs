//! Where the moves after a board begin. A square in a remark, such as `best d3`, is no move.

use super::cells::{self, CELL, DASH, DIGIT, STROKE};
use super::tokens::{ACT, ACTS, COLOR, FIRST, IF, INITIAL, IS, Kinds, LEGAL, MOVE, NOW, OTHER};
use super::tokens::{SIDE, SMALL, TEXT, TO, TURN, Token};
use super::words::{COLON, COMMA, LINE, OPEN, PLUS, QUOTE, Word, Words, letter};
use crate::text::Notation;
use crate::text::lex::Scan;

pub fn is_square(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
}

/// Whether a word begins with a square in Othello, or is spelt as a move of SAN or UCI in chess.
fn is_move(notation: Notation, word: &[u8]) -> bool {
    let is_san = |byte: &u8| b"abcdefgh12345678KQRBNqrnx-#!?".contains(byte);
    let mut rest = Scan::new(word);
    let mut next = || letter(&mut rest).and_then(|it| u8::try_from(it).ok()).unwrap_or(0);
    match notation {
        Notation::Othello => is_square(&[next(), next()]),
        _ if word.starts_with(b"O-O") => true,
        _ => word.windows(2).any(is_square) && word.len() < 8 && word.iter().all(is_san),
    }
}

/// Is shown each word after a board that is no row and no label.
#[derive(Clone, Copy, Default)]
pub struct Finder<'a> {
    /// The kinds of the words so far on this line, and whether that is below the board's own.
    kinds: Kinds,
    pub is_below: bool,
    /// The number or pass that came last.
    number: Option<Word<'a>>,
    /// The first numbered square that was taken for a remark. If moves follow, it is one of them.
    passed: Option<Scan<'a>>,
}

impl<'a> Finder<'a> {
    /// Whether moves begin with one of the next two words, on this line.
    pub fn finds(mut words: Words<'a>) -> bool {
        let mut finder = Self::default();
        (0..2).any(|_| words.next_before(LINE).is_some_and(|it| finder.see(&it, words).is_some()))
    }

    /// The text from the first move or its number on, if this word is that move.
    #[inline(never)]
    pub fn see(&mut self, word: &Word<'a>, after: Words<'a>) -> Option<Scan<'a>> {
        if word.has(LINE) {
            // A heading that ends its line, such as `Best:`, owns the next.
            let kinds = if word.has(COLON) && self.number.is_none() { self.kinds } else { 0 };
            *self = Self { kinds, is_below: true, number: None, ..*self };
        }
        let (notation, mut rest) = (after.notation, word.text());
        rest.eat(b'#');
        let is_number = rest.number().is_some();
        let has_dot =
            (!rest.take_while(|byte| byte == b'.').is_empty() || rest.eat_word("…")) && is_number;
        rest.take_while(|byte| byte == b'*');
        let is_counted = has_dot || self.number.is_some_and(|it| it.bytes().ends_with(b"."));
        // Only words that name the side may stand before a move that has no number.
        let has = |kinds| self.kinds & kinds != 0;
        let is_phrase = (has(TO) && has(MOVE | ACT) || has(TURN | SIDE)) && !word.has(OPEN);
        let is_bare = !has(TEXT | INITIAL | OTHER | FIRST | LEGAL)
            && (is_phrase || !has(TO | MOVE | ACT | ACTS | TURN | SIDE | NOW | IS | SMALL | IF));
        // On a FEN's own line, a move in SAN is a column of data.
        let is_uci = word.length > 3 && is_move(Notation::Othello, word.bytes());
        let is_next = |next: Word| word.gap | next.gap == 0 && is_move(notation, next.bytes());
        let is_data = notation == Notation::Chess
            && !self.is_below
            && self.kinds == 0
            && !is_uci
            && !after.peek().is_some_and(is_next);
        // After its number, a move of chess may have any language's pieces.
        let is_foreign = notation == Notation::Chess
            && is_counted
            && (rest.rest().windows(2).any(is_square)
                || word.bytes().windows(3).any(|it| it == b"0-0"));
        let is_played =
            is_move(notation, rest.rest()) && (is_bare && !is_data || is_counted) || is_foreign;
        let is_doubtful = is_bare && notation == Notation::Othello && self.is_doubtful(word, after);
        let start = self.number.unwrap_or(*word).start;
        let is_headed = is_counted && is_bare || self.kinds == COLOR;
        if (is_played && self.kinds & LEGAL == 0 || is_doubtful)
            && !is_remark(word, after, is_headed)
        {
            return self.passed.or(Some(start));
        }
        self.passed = self.passed.or((is_played && is_counted).then_some(start));
        let is_number = is_number && rest.is_empty() && !word.has(PLUS) || is_pass(word);
        self.number = self.number.filter(|_| is_pass(word)).or(Some(*word).filter(|_| is_number));
        let begins_clause = self.kinds == 0 || word.has(COMMA) && word.has(QUOTE);
        let more = |part: &Token<'a>| (!part.rest.is_empty()).then(|| part.next());
        let parts = core::iter::successors(Some(Token::of(word.text())), more);
        self.kinds = match after.scan.byte() {
            _ if word.is(&["moves"]) && begins_clause => COLOR,
            Some(b'}') => 0,
            _ if is_number || word.has(QUOTE) && word.is(&["s"]) => self.kinds,
            _ => parts.fold(self.kinds, |kinds, part| kinds | part.kinds),
        };
        None
    }

    /// Whether a word is a result on the board's line, or a square or a run of them with a slip.
    fn is_doubtful(&self, word: &Word, after: Words) -> bool {
        let bytes = word.bytes();
        let is_score = word.marks | STROKE == DIGIT | DASH | STROKE && word.first != '-';
        let is_result = is_score && word.length < 8 || bytes == b"*" && after.peek().is_none();
        let is_short = word.length == 1 || word.marks & DIGIT != 0 && word.length < 4;
        let is_slip = is_short && word.marks & (CELL | DIGIT) != word.marks;
        is_result && !self.is_below
            || matches!(bytes, [b'1'..=b'8', b'a'..=b'h'] | [b'a'..=b'h' | b'A'..=b'H', b'9'])
            || bytes.windows(2).filter(|it| is_square(it)).count() > 1
            || is_slip && after.peek().is_some_and(|next| is_move(after.notation, next.bytes()))
    }
}

fn is_pass(word: &Word) -> bool {
    word.is(&["pass", "pa", "ps", "--"])
}

/// Whether a square is the key of a score, as in `D3:+0`, or `is` something. Unless a move's number
/// or `moves` heads it, it may also be any other key, or begin any sentence.
fn is_remark(word: &Word, mut after: Words, is_headed: bool) -> bool {
    let is_headed = is_headed && !after.peek().is_some_and(|it| it.is(&["is"]));
    let has_score =
        after.peek().is_some_and(|it| it.marks & DIGIT != 0 && it.marks & cells::TEXT == 0);
    let is_key = after.scan.byte() == Some(b':') && (has_score || !is_headed);
    let is_prose = |it: Word| it.bytes().iter().all(u8::is_ascii_alphabetic) && !is_pass(&it);
    is_key
        || !is_headed
            && word.length < 4
            && (0..2).all(|_| after.next_before(LINE | OPEN).is_some_and(is_prose))
}
