//! The words of a note, sorted by what they can say about the side to move.

use super::cells::{Marks, color, mark};
use super::words::letter;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Scan, is_blank, is_quote};

/// A set of kinds of token.
pub type Kinds = u32;
/// Any word that the vocabulary lacks.
pub const TEXT: Kinds = 1;
pub const NUMBER: Kinds = 1 << 1;
/// `:` or `=`. The second is also [`CODE`], as is a word in quotes.
pub const LINK: Kinds = 1 << 2;
pub const CODE: Kinds = 1 << 3;
/// `-`, `>` or `(`.
pub const ASIDE: Kinds = 1 << 4;
pub const CLOSE: Kinds = 1 << 5;
pub const COMMA: Kinds = 1 << 6;
/// Any other sign, and the end of a line.
pub const STOP: Kinds = 1 << 7;
pub const LINE: Kinds = 1 << 8;
/// A word with `'s`.
pub const OWN: Kinds = 1 << 9;
pub const TURN: Kinds = 1 << 10;
pub const MOVE: Kinds = 1 << 11;
pub const ACT: Kinds = 1 << 12;
pub const ACTS: Kinds = 1 << 13;
/// What makes a move one that is still to come, and the two together, as in `to play`.
pub const TO: Kinds = 1 << 14;
pub const TO_MOVE: Kinds = 1 << 15;
pub const SIDE: Kinds = 1 << 16;
pub const PLAYER: Kinds = 1 << 17;
pub const NOW: Kinds = 1 << 18;
pub const FIRST: Kinds = 1 << 19;
pub const YOUR: Kinds = 1 << 20;
pub const IS: Kinds = 1 << 21;
pub const SMALL: Kinds = 1 << 22;
pub const LEGAL: Kinds = 1 << 23;
/// What makes a phrase about something else, or a mere supposition.
pub const OTHER: Kinds = 1 << 24;
pub const IF: Kinds = 1 << 25;
pub const YES: Kinds = 1 << 26;
pub const NO: Kinds = 1 << 27;
pub const NOBODY: Kinds = 1 << 28;
/// A color, which the token also holds.
pub const COLOR: Kinds = 1 << 29;
const IS_WHITE: Kinds = 1 << 30;
pub const SIGN: Kinds = LINK | ASIDE | CLOSE | COMMA | STOP | LINE;

/// A word is known if it is made of these, as `whiteToMove` and `side_to_move` are.
const VOCABULARY: [(Kinds, &str); 21] = [
    (COLOR, "black"),
    (COLOR | IS_WHITE, "white"),
    (TURN, "turn stm"),
    (MOVE, "move"),
    (ACT, "play go start"),
    (ACTS, "moves plays goes starts begins playing"),
    (TO, "to must on has"),
    (SIDE, "color colour side mover"),
    (PLAYER, "player"),
    (NOW, "next current active now whose"),
    (FIRST, "first"),
    (YOUR | TO, "your"),
    (IS, "is for of"),
    (SMALL, "it the enter char string str let const var self this"),
    (LEGAL, "legal valid possible available"),
    (OTHER, "after not last previous my"),
    (IF, "if when unless whether"),
    (YES, "true yes"),
    (NO, "false"),
    (NO | OTHER, "no"),
    (NOBODY, "none null nil nobody"),
];

/// The vocabulary as numbers, a letter to five bits, so that a word is found without a search
/// through text. Each is beside the index of its kinds.
const CODES: [u64; 65] = {
    let (mut codes, mut count, mut entry) = ([0; 65], 0, 0);
    while entry < VOCABULARY.len() {
        let (words, mut at) = (VOCABULARY[entry].1.as_bytes(), 0);
        while at <= words.len() {
            if at == words.len() || words[at] == b' ' {
                (codes[count], count) = (codes[count] << 5 | entry as u64, count + 1);
            } else {
                codes[count] = codes[count] << 5 | (words[at] & 31) as u64;
            }
            at += 1;
        }
        entry += 1;
    }
    assert!(count == codes.len());
    codes
};

/// The kinds of a word of ASCII letters and `_`, taking the longest known part each time.
fn kinds_of(mut word: &[u8]) -> Option<Kinds> {
    let mut kinds = 0;
    while let [first, rest @ ..] = word {
        if *first == b'_' {
            word = rest;
            continue;
        }
        let letters = word.iter().take(9).take_while(|byte| byte.is_ascii_alphabetic());
        let (all, count) =
            letters.fold((0, 0), |(all, count), byte| (all << 5 | u64::from(byte & 31), count + 1));
        let (length, code) = (2..=count).rev().find_map(|length| {
            let part = all >> (5 * (count - length));
            CODES.iter().find(|&code| code >> 5 == part).map(|code| (length, code))
        })?;
        let part = VOCABULARY.get((code & 31) as usize)?.0;
        (kinds & part & COLOR == 0).then_some(())?;
        (kinds, word) = (joined(kinds, part), word.get(length..)?);
    }
    (kinds != 0).then_some(kinds)
}

/// The kinds of some words and the next.
pub fn joined(kinds: Kinds, next: Kinds) -> Kinds {
    let is_to_come = kinds & TO != 0 && next & (MOVE | ACT | TURN) != 0;
    kinds | next | if is_to_come { TO_MOVE } else { 0 }
}

#[derive(Clone, Copy)]
pub struct Token {
    pub at: usize,
    pub kinds: Kinds,
    /// Its first character, and how a disc is spelt.
    pub first: char,
    pub disc: Marks,
    pub is_one_letter: bool,
    /// Whether a quote or Markdown's emphasis comes before it, and a tab or two blanks.
    pub is_quoted: bool,
    pub is_apart: bool,
}

impl Token {
    pub fn is(&self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    pub fn color(&self) -> Option<Color> {
        self.is(COLOR).then_some(if self.is(IS_WHITE) { Color::White } else { Color::Black })
    }
}

fn is_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || letter > '\u{bf}' && letter < '\u{2000}'
}

/// The tokens of a note. The end of the text comes as the end of a line, for ever.
#[derive(Clone, Copy)]
pub struct Tokens<'a>(pub Scan<'a>);

impl Tokens<'_> {
    pub fn peek(mut self) -> Token {
        self.next()
    }

    #[inline(never)]
    pub fn next(&mut self) -> Token {
        let (mut is_quoted, mut blanks, mut is_after_star) = (false, 0, false);
        loop {
            let start = self.0;
            let first = letter(&mut self.0).unwrap_or('\n');
            let disc =
                Some(mark(Notation::Othello, first)).filter(|&it| color(it).is_some()).unwrap_or(0);
            let kinds = match first {
                '\n' | '\r' => LINE,
                '\\' if self.0.eat(b'n') || self.0.eat(b'r') => LINE,
                ':' => LINK,
                '=' => LINK | CODE,
                '-' | '–' | '>' | '(' | '[' => ASIDE,
                ')' | ']' => CLOSE,
                ',' => COMMA,
                '0'..='9' => {
                    self.0.skip_letters(is_name);
                    NUMBER
                }
                _ if is_name(first) => self.word(start),
                '*' if is_after_star
                    || self.0.peek().is_some_and(|next| next == '*' || is_name(next)) =>
                {
                    0
                }
                _ if disc != 0 => color_of(disc),
                '#' | '\\' => 0,
                '.' if self.0.peek().is_some_and(is_name) => 0,
                _ if is_blank(first) || is_quote(first) => 0,
                _ => STOP,
            };
            if kinds != 0 {
                let is_one_letter = !start.rest().get(1).is_some_and(u8::is_ascii_alphanumeric)
                    && (kinds & TEXT == 0 || self.0.at() == start.at() + 1);
                let disc = if is_one_letter && kinds & COLOR != 0 { disc } else { 0 };
                return Token {
                    at: start.at(),
                    kinds,
                    first,
                    disc,
                    is_one_letter,
                    is_quoted,
                    is_apart: blanks > 1,
                };
            }
            (is_quoted, is_after_star) =
                (is_quoted || first == '*' || is_quote(first), first == '*');
            blanks += usize::from(is_blank(first)) + usize::from(first == '\t');
        }
    }

    /// Moves past the rest of the word that begins at `start`, and gives its kinds.
    fn word(&mut self, start: Scan) -> Kinds {
        let mut kinds = self.part(start);
        let mut ahead = self.0;
        match ahead.letter() {
            // The type of an enumeration, as in `Color.WHITE`, says nothing.
            Some(sign @ ('.' | ':')) if sign == '.' || ahead.eat(b':') => {
                let is_long = start.until(self.0).rest().len() > 1;
                if is_long && Self(ahead).part(ahead) & COLOR != 0 {
                    self.0 = ahead;
                    return 0;
                }
            }
            // A hyphen makes one word of `X-Man` and `anti-white`, but not of `side-to-move`.
            Some('-') if ahead.peek().is_some_and(char::is_alphabetic) => {
                let mut rest = Self(ahead);
                if (kinds | rest.part(ahead)) & TEXT != 0 {
                    (kinds, *self) = (TEXT, rest);
                } else if kinds & COLOR == 0 || Self(ahead).part(ahead) & COLOR == 0 {
                    self.0 = ahead;
                }
            }
            Some(quote) if is_quote(quote) => {
                let name = ahead.take_while(|byte| is_name(byte.into())).rest();
                (kinds, self.0) = match name {
                    [] => (kinds | CODE, self.0),
                    b"s" | b"S" => (kinds | OWN, ahead),
                    _ => (TEXT, ahead),
                };
            }
            Some('*') if ahead.peek().is_none_or(|next| next != '*') => self.0 = ahead,
            _ => {}
        }
        kinds
    }

    #[inline(never)]
    fn part(&mut self, start: Scan) -> Kinds {
        self.0.skip_letters(is_name);
        let mut word = start.until(self.0);
        let bytes = word.rest();
        match (letter(&mut word), word.is_empty()) {
            (Some(first), true) => color_of(mark(Notation::Othello, first)),
            _ => kinds_of(bytes).unwrap_or(TEXT),
        }
    }
}

fn color_of(mark: Marks) -> Kinds {
    color(mark).map_or(TEXT, |color| if color == Color::White { COLOR | IS_WHITE } else { COLOR })
}
