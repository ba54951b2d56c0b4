//! The words of a note, sorted by what they can say about the side to move.

use super::cells::{color, mark};
use super::words::letter;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Scan, is_blank, is_quote};

/// A set of kinds of token.
pub type Kinds = u64;
bits! { Kinds:
    // An unknown word, and signs: `:` or `=`; `-`, `>` or `(`; `)`; `,`; a line's end; any other.
    TEXT NUMBER LINK ASIDE CLOSE COMMA LINE STOP
    // A token may be one character; follow a quote, or a tab or two blanks; be `=` or end in a
    // quote; or end in `'s`.
    LETTER QUOTED APART CODE OWN
    // The vocabulary. `TO_MOVE` is a `TO` and then a move, and `OTHER` is about something else.
    COLOR WHITE TURN MOVE ACT ACTS TO TO_MOVE SIDE PLAYER NOW FIRST YOUR IS SMALL LEGAL OTHER IF YES NO
}
pub const SIGN: Kinds = LINK | ASIDE | CLOSE | COMMA | LINE | STOP;

/// A word is known if it is made of these, as `whiteToMove` and `side_to_move` are.
const VOCABULARY: [(Kinds, &[&str]); 20] = [
    (COLOR, &["black"]),
    (COLOR | WHITE, &["white"]),
    (ACTS, &["moves", "plays", "goes", "starts", "begins", "playing", "moving"]),
    (SIDE, &["color", "colour", "side", "mover"]),
    (PLAYER, &["player"]),
    (TURN, &["turn", "stm"]),
    (MOVE, &["move"]),
    (ACT, &["play", "go", "start"]),
    (TO, &["to", "must", "on", "has", "will", "should"]),
    (NOW, &["next", "current", "active", "now", "whose"]),
    (FIRST, &["first"]),
    (YOUR | TO, &["your"]),
    (IS, &["is", "for", "of"]),
    (SMALL, &["it", "the", "up", "enter", "make", "and", "wins", "none", "null", "nobody"]),
    (SMALL, &["char", "string", "str", "let", "const", "var", "self", "this"]),
    (LEGAL, &["legal", "valid", "possible", "available"]),
    (OTHER | NO, &["not", "no", "after", "last", "previous", "my"]),
    (IF, &["if", "when", "unless", "whether"]),
    (YES, &["true", "yes"]),
    (NO, &["false"]),
];

/// Moves past a word, and gives its kinds.
#[inline(never)]
fn kinds_of_word(text: &mut Scan) -> Kinds {
    let (start, mut kinds) = (*text, 0);
    text.skip_letters(is_name);
    let mut word = start.until(*text);
    if word.rest().len() == 1 {
        return of_letter(word.letter().unwrap_or(' '));
    }
    while let (_, Some(first)) = (word.take_while(|byte| byte == b'_'), word.byte()) {
        let mut eat =
            |part: &&str| part.as_bytes().first() == Some(&(first | 0x20)) && word.eat_word(part);
        match VOCABULARY.iter().find(|(_, parts)| parts.iter().any(&mut eat)) {
            Some(&(part, _)) if kinds & part & COLOR == 0 => kinds = joined(kinds, part),
            _ => return TEXT,
        }
    }
    kinds.max(TEXT)
}

fn of_letter(letter: char) -> Kinds {
    let of_disc = |color| if color == Color::White { COLOR | WHITE } else { COLOR };
    LETTER | color(mark(Notation::Othello, letter)).map_or(TEXT, of_disc)
}

/// The kinds of some words and the next.
pub fn joined(kinds: Kinds, next: Kinds) -> Kinds {
    kinds | next | if kinds & TO != 0 && next & (MOVE | ACT | TURN) != 0 { TO_MOVE } else { 0 }
}

fn is_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || ('\u{c0}'..'\u{2000}').contains(&letter)
}

#[derive(Clone, Copy, Default)]
pub struct Token {
    pub at: usize,
    pub first: char,
    pub kinds: Kinds,
}

impl Token {
    pub fn is(&self, any: Kinds) -> bool {
        self.kinds & any != 0
    }

    pub fn is_all(&self, all: Kinds) -> bool {
        self.kinds & all == all
    }

    pub fn color(&self) -> Option<Color> {
        self.is(COLOR).then_some(if self.is(WHITE) { Color::White } else { Color::Black })
    }

    /// Moves past the next token of a note. The end of the text comes as the end of a line.
    #[inline(never)]
    pub fn next(text: &mut Scan) -> Self {
        let (mut before, mut blanks, mut last) = (0, 0, ' ');
        loop {
            let (start, first) = (*text, letter(text).unwrap_or('\n'));
            let is_inside = text.peek().is_some_and(is_name);
            let kinds = match first {
                '\n' | '\r' => LINE,
                '\\' if text.eat(b'n') || text.eat(b'r') => LINE,
                ':' => LINK,
                '=' => LINK | CODE,
                '-' | '–' | '>' | '→' | '(' | '[' => ASIDE,
                ')' | ']' => CLOSE,
                ',' => COMMA,
                '0'..='9' => text
                    .take_while(|it| it.is_ascii_alphanumeric())
                    .byte()
                    .map_or(NUMBER | LETTER, |_| NUMBER),
                _ if is_name(first) => Self::word(start, text),
                '*' if is_inside || last == '*' || text.byte() == Some(b'*') => 0,
                '#' | '\\' | '.' if is_inside || first != '.' => 0,
                _ if is_blank(first) || is_quote(first) => 0,
                _ => Some(of_letter(first)).filter(|kinds| kinds & COLOR != 0).unwrap_or(STOP),
            };
            if kinds != 0 {
                return Self { at: start.at(), first, kinds: kinds | before };
            }
            (last, blanks) =
                (first, blanks + u32::from(is_blank(first)) + u32::from(first == '\t'));
            before |= if first == '*' || is_quote(first) { QUOTED } else { 0 }
                | if blanks > 1 { APART } else { 0 };
        }
    }

    /// Moves `text` past the word at `start`, with what is joined to it, and gives its kinds.
    fn word<'a>(start: Scan<'a>, text: &mut Scan<'a>) -> Kinds {
        let mut end = start;
        let kinds = if start.peek().is_some_and(is_name) {
            kinds_of_word(&mut end)
        } else {
            of_letter(letter(&mut end).unwrap_or(' '))
        };
        let (mut inside, mut sign) = (end, ' ');
        if end.peek().is_some_and(|it| is_quote(it) || matches!(it, '-' | '.' | '*'))
            || inside.eat(b':') && inside.byte() == Some(b':')
        {
            sign = inside.letter().unwrap_or(' ');
        }
        let mut beyond = inside;
        let more = if sign != ' ' && inside.peek().is_some_and(is_name) {
            kinds_of_word(&mut beyond)
        } else {
            0
        };
        let (kinds, end) = match sign {
            // The type of an enumeration, as in `Color.WHITE`, says nothing.
            '.' | ':' if kinds & LETTER == 0 && more & COLOR != 0 => (0, inside),
            // A hyphen makes one word of `X-Man` and `anti-white`, and parts `side-to-move`.
            '-' if more != 0 && inside.number().is_none() && (kinds | more) & TEXT != 0 => {
                (TEXT, beyond)
            }
            '-' if more & TEXT == 0 && more != 0 && kinds & more & COLOR == 0 => (kinds, inside),
            '*' if inside.byte() != Some(b'*') => (kinds, inside),
            ' ' | '.' | ':' | '-' | '*' => (kinds, end),
            _ if more == 0 => (kinds | CODE, end),
            _ => (
                if matches!(inside.until(beyond).rest(), b"s" | b"S") { kinds | OWN } else { TEXT },
                beyond,
            ),
        };
        *text = end;
        kinds
    }
}
