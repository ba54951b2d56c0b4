//! The side to move: the field after a board, a color alone next to it, and what its notes say.

use super::cells::{self, DASH, DIGIT, DOT, mark};
use super::labels::Header;
use super::moves::{Finder, is_square};
use super::tokens::{COLOR, LEGAL, MOVE, NOW, PLAYER, SIDE, TO, TURN, Token, is_own};
use super::words::{CLOSE, COLON, LINE, OPEN, PLUS, QUOTE, SEMICOLON, SLASH, TAB};
use super::words::{Word, Words, letter};
use crate::board::Error;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{self, Fault, Lexed, Scan, is_quote};

/// The color that a whole word names: a disc, `black` or `white`.
#[inline(never)]
pub fn color(word: &[u8]) -> Option<Color> {
    let mut rest = Scan::new(word);
    match (letter(&mut rest)?, rest.is_empty()) {
        (first, true) => cells::color(mark(Notation::Othello, first)),
        _ if lex::is(word, "black") => Some(Color::Black),
        _ => lex::is(word, "white").then_some(Color::White),
    }
}

pub fn of_word(notation: Notation, word: &Word) -> Option<Color> {
    color(word.bytes()).filter(|_| notation == Notation::Othello)
}

pub fn not_a_side(notation: Notation, place: Scan) -> Fault {
    let sides = if notation == Notation::Chess { "w or b" } else { "X or O" };
    place.fault(Error::Syntax, "expected the side to move, %t, but found %@").naming(sides)
}

/// Whether a `:` or `=` makes a key of what stands before this place.
#[inline]
pub fn is_key(mut end: Scan) -> bool {
    end.take_while(|byte| matches!(byte, b' ' | b'\\' | b'"' | b'\''));
    matches!(end.byte(), Some(b':' | b'='))
}

/// The field after a board of one word, and the place after it. It is a side, or `-` or `.` for
/// nobody. A color that is a key, a caption's first word or one of a pair is no field.
#[inline(never)]
pub fn field(mut words: Words<'_>) -> Option<(Option<Color>, Words<'_>)> {
    let (notation, word, next, end) = (words.notation, words.next()?, words.peek(), words.scan);
    if word.is(&["-", "."]) || notation == Notation::Chess && word.is(&["w", "b"]) {
        return (!word.has(LINE) || next.is_none()).then_some((None, words));
    }
    let side = of_word(notation, &word).filter(|_| !word.has(LINE))?;
    let Some(next) = next else { return Some((Some(side), words)) };
    // A disc may have its score after it, which has a sign, or a `:` that touches only that.
    let is_score = next.has(PLUS) || next.first == '-' || end.until(next.start).rest() == b" :";
    let is_scored = word.length == 1 && !end.peek().is_some_and(is_quote) && is_score;
    let is_note = !is_scored && (is_key(end) || is_pair(&word, &next, words));
    (!is_note && !is_caption(&word, &next, words)).then_some((Some(side), words))
}

/// Whether a color begins a name or a caption: `white_score`, `W+2`, `X's`, `O wins` or `Black 9`.
/// In data, as in `white best d3`, a move may follow the side.
fn is_caption(word: &Word, next: &Word, after: Words) -> bool {
    let mut line = after.take_while(|word| !word.has(LINE | SEMICOLON));
    let is_data = word.first.is_ascii_lowercase() && line.any(|it| is_square(it.bytes()));
    let is_name = word.length > 1 && next.first.is_ascii_alphanumeric() && !is_data;
    let is_sentence = next.is(&["wins", "won", "loses", "lost", "leads", "resigns", "resigned"])
        || next.is(&["just", "played", "moved", "passes", "passed"])
        || is_name && color(next.bytes()) != color(word.bytes()) && !Finder::finds(after);
    let is_joined = matches!(after.scan.rest(), [b'_' | b'+', ..]) || is_own(after.scan);
    is_joined || is_sentence && !next.has(!(OPEN | TAB))
}

/// Whether the other color follows, and each has a count or else a name after it: `X,4,O,1`.
fn is_pair(word: &Word, next: &Word, after: Words) -> bool {
    let other = color(word.bytes()).map(Color::opponent);
    let is_name = |it: &Word| word.length > 1 || !it.first.is_ascii_lowercase();
    let is_value = |it: Word| is_name(&it) && !is_square(it.bytes());
    let mut line = after.take_while(|word| !word.has(LINE | SEMICOLON));
    line.next().is_some_and(is_value)
        && line.any(|it| it.length == word.length && color(it.bytes()) == other)
        && line.next().is_some_and(|it| is_value(it) && it.is_number() == next.is_number())
}

/// What follows a board after blanks alone must be moves, or in Othello a score or about the sides.
pub fn check_note(after: Words) -> Lexed {
    let Some(next) = after.peek().filter(|next| !next.has(!(SLASH | TAB))) else { return Ok(()) };
    let is_number = next.marks | DASH | DOT == DIGIT | DASH | DOT && next.length < 8;
    let is_note = is_number && after.from(next.end).peek().is_none()
        || Token::of(next.text()).is(COLOR | TURN | MOVE | TO | SIDE | PLAYER | NOW | LEGAL);
    let is_known = is_note && after.notation == Notation::Othello || Finder::finds(after);
    if is_known { Ok(()) } else { Err(not_a_side(after.notation, next.start)) }
}

/// A color that stands alone after a board: on a line of its own, as a last argument, or after a
/// row and a column as in LeetCode's test cases.
fn below(mut words: Words<'_>) -> Lexed<Option<Word<'_>>> {
    let (mut numbers, mut is_after_dashes, mut is_test_case) = (0, false, true);
    while let Some(word) = words.next() {
        if let Some(Header(_, after)) = Header::read(&word, words) {
            words = after?;
        } else if word.length == 1 && word.marks == DIGIT && !word.has(COLON) {
            is_test_case &= word.has(LINE) && (numbers > 0 || word.has(CLOSE));
            numbers += 1;
        } else if !word.is_dashes() {
            let is_alone = words.peek().is_none() && !word.has(COLON) && !is_key(words.scan);
            if is_alone && numbers == 2 && word.has(QUOTE) && color(word.bytes()).is_none() {
                return Err(not_a_side(Notation::Othello, word.start));
            }
            let is_placed = word.length == 1 && !is_after_dashes || word.has(LINE);
            return Ok((is_alone && is_placed && matches!(numbers, 0 | 2)).then_some(word));
        }
        is_after_dashes = word.is_dashes();
    }
    let fault = words.scan.fault(Error::Truncated, "the test case ends before its color");
    if numbers == 2 && is_test_case { Err(fault) } else { Ok(None) }
}

/// A disc's letter that is all that stands above the board and its labels, or a capital that is
/// all before its one line. As in `b = [`, it may instead be the name of the board.
fn above(mut words: Words<'_>, start: usize) -> Option<Word<'_>> {
    let word = words.next().filter(|word| word.is_cell() && word.first.is_ascii_alphabetic())?;
    let next = words.next().filter(|next| word.at() < start && !next.has(COLON))?;
    let is_placed = next.has(LINE) || word.first.is_ascii_uppercase() && next.length == 64;
    let is_on_board = next.at() + { next.start }.line().rest().len() >= start;
    (is_placed && (is_on_board || Header::read(&next, words).is_some())).then_some(word)
}

/// The color that stands alone next to a board. If both colors stand alone, they are captions.
pub fn alone(text: Words, [start, end]: [usize; 2]) -> Lexed<Option<Color>> {
    let color_of = |word: Option<Word>| color(word?.bytes());
    let side = color_of(below(text.from(end))?).or_else(|| color_of(above(text, start)));
    let before = text.scan.until(text.scan.from(start));
    let mut outside = before.lines().chain(text.scan.from(end).lines());
    Ok(side.filter(|side| outside.all(|it| color(it.trimmed().rest()) != Some(side.opponent()))))
}

/// Refuses a LeetCode input that ends among the settings after its board. It may leave out the last.
pub fn check_whole(rest: Scan) -> Lexed {
    let mut wanted = Scan::new(b"rmove0cmove0color");
    let mut letters = rest.rest().iter().filter(|byte| byte.is_ascii_alphanumeric());
    let fits = letters.all(|it| wanted.eat(if it.is_ascii_digit() { b'0' } else { it | 0x20 }));
    let is_whole = wanted.rest() == b"color" && !matches!(rest.trimmed().rest(), [.., b',' | b'"']);
    let is_cut = fits && wanted.at() > 0 && !is_whole && lex::find(rest.rest(), *b",]").is_some();
    let words = "the input is cut short; after the board it needs rMove, cMove and color";
    rest.after(usize::MAX).refuse_if(is_cut, Error::Truncated, words)
}
