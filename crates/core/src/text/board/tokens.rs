//! The words and signs of a note, sorted by what they can say about the side to move.

use super::cells::{color, mark};
use super::words::letter;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Scan, is_blank, is_quote};

/// A set of kinds of token.
pub type Kinds = u64;
bits! { Kinds:
    // Signs: `:` or `=`, and that as only code writes it; a dash or an arrow; round and square
    // brackets; `,`; `.`; `;` or a brace; `+`; a line's end; a tab or two blanks; any other.
    LINK CODE DASH OPEN CLOSE COMMA DOT BREAK PLUS LINE GAP STOP
    // A disc, and one that is a letter; any other letter alone; an unknown word; a number; `'s`; the
    // `.` or `::` within a name.
    DISC LETTER INITIAL TEXT NUMBER OWN JOINT
    // The vocabulary. `FIELD` is `player`, unless it is written as in prose.
    NAME WHITE TURN MOVE ACT ACTS TO SIDE PLAYER FIELD NOW FIRST IS SMALL LEGAL OTHER IF YES NO FALSE
    // What words of other kinds may be too: those of a legend, and those of a turn that is past.
    MEANS OF ENDING OVER
    // A word may be closed by a quote, or by Markdown's stars.
    QUOTED
    // A step of a pattern takes one token of its kinds, or with `ANY` as many as it can. From a
    // step with `AHEAD` on, the tokens must fit but are not taken.
    ANY AHEAD
}
pub const COLOR: Kinds = DISC | NAME;
pub const SIGN: Kinds = LINK | DASH | OPEN | CLOSE | COMMA | DOT | BREAK | PLUS | LINE | GAP | STOP;
pub type Pattern<'a> = &'a [Kinds];

/// A word is known if it is made of these, as `whiteToMove` and `side-to-move` are. Each part is
/// then a token.
#[inline(always)]
fn vocabulary(word: &[u8]) -> Option<Kinds> {
    Some(match word {
        b"black" => NAME,
        b"white" => NAME | WHITE,
        b"turn" | b"stm" => TURN,
        b"move" => MOVE,
        b"play" | b"go" | b"start" => ACT,
        b"moves" | b"plays" | b"goes" | b"starts" | b"begins" | b"playing" | b"moving" => ACTS,
        b"to" | b"must" | b"on" | b"has" | b"will" | b"should" | b"your" => TO,
        b"color" | b"colour" | b"side" | b"mover" => SIDE,
        b"player" => PLAYER | FIELD,
        b"next" | b"current" | b"active" | b"now" | b"whose" => NOW,
        b"first" => FIRST,
        b"is" | b"for" => IS,
        b"of" => IS | OF,
        b"it" | b"the" | b"up" | b"enter" | b"make" | b"and" | b"wins" => SMALL,
        b"char" | b"string" | b"str" | b"let" | b"const" | b"var" | b"self" | b"this" => SMALL,
        b"more" | b"any" => SMALL,
        b"none" | b"null" | b"nobody" => SMALL | NO,
        b"legal" | b"valid" | b"possible" | b"available" => LEGAL,
        b"after" | b"last" | b"previous" | b"prev" | b"prior" | b"my" => OTHER,
        b"end" | b"result" => TEXT | ENDING,
        b"over" | b"ended" => TEXT | OVER,
        b"not" | b"no" | b"isn't" => OTHER | NO,
        b"if" | b"when" | b"unless" | b"whether" => IF,
        b"disc" | b"discs" | b"stone" | b"stones" | b"piece" | b"pieces" => TEXT | MEANS,
        b"are" | b"means" | b"uses" | b"shown" | b"as" | b"stands" | b"represents" => TEXT | MEANS,
        b"true" | b"yes" => YES,
        b"false" => NO | FALSE,
        _ => return None,
    })
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kinds: Kinds,
    pub first: char,
    pub at: usize,
    /// The text after it.
    pub rest: Scan<'a>,
}

impl<'a> Token<'a> {
    /// The first token of a text. The end of the text comes as the end of a line.
    #[inline(never)]
    pub fn of(mut rest: Scan<'a>) -> Self {
        loop {
            let (start, first) = (rest, letter(&mut rest).unwrap_or('\n'));
            let mut kinds = match first {
                '0'..='9' => match (first, rest.take_while(|it| it.is_ascii_alphanumeric()).rest())
                {
                    ('0', []) => NUMBER | NO,
                    ('1', []) => NUMBER | YES,
                    _ => NUMBER,
                },
                _ if is_name(first) => word(start, &mut rest),
                '\n' | '\r' => LINE,
                '\\' if rest.eat(b'n') || rest.eat(b'r') => LINE,
                '.' if rest.peek().is_some_and(char::is_alphabetic) => JOINT,
                ':' if rest.eat(b':') && rest.peek().is_some_and(char::is_alphabetic) => JOINT,
                ':' if !rest.eat(b'=') => LINK,
                ':' | '=' => LINK | CODE,
                '"' | '\'' if rest.eat(b':') => LINK | CODE,
                '-' | '–' | '>' | '→' => DASH,
                '(' | '[' => OPEN,
                ')' | ']' => CLOSE,
                ',' => COMMA,
                '.' => DOT,
                ';' | '{' | '}' => BREAK,
                '+' => PLUS,
                ' ' | '\t' => {
                    let is_wide = !rest.take_while(|it| it == b' ' || it == b'\t').is_empty();
                    let is_padding = matches!(rest.byte(), Some(b':' | b'=' | b'('));
                    if (is_wide || first == '\t') && !is_padding { GAP } else { continue }
                }
                _ if is_own(start) && rest.eat_word("s") => OWN,
                _ if is_blank(first) || is_quote(first) || matches!(first, '#' | '\\') => continue,
                // A star that touches another or a word is Markdown's, and no disc.
                '*' if !rest.take_while(|byte| byte == b'*').is_empty() => continue,
                '*' if rest.peek().is_some_and(is_name) => continue,
                _ => of_disc(first).unwrap_or(STOP),
            };
            match rest.peek() {
                _ if kinds == LINE => rest.skip_blanks(),
                _ if kinds & SIGN != 0 => rest.skip_spaces(),
                Some(next) if is_quote(next) && !is_own(rest) || next == '\\' || rest.eat(b'*') => {
                    kinds |= QUOTED;
                    rest.take_while(|byte| byte == b'*');
                }
                _ => {}
            }
            return Self { kinds, first, at: start.at(), rest };
        }
    }

    pub fn next(self) -> Self {
        Self::of(self.rest)
    }

    pub fn is(&self, any: Kinds) -> bool {
        self.kinds & any != 0
    }

    pub fn color(&self) -> Option<Color> {
        self.is(COLOR).then_some(if self.is(WHITE) { Color::White } else { Color::Black })
    }

    /// If a pattern fits from this token on, the token after it. No step takes more than a long
    /// sentence, so that time stays linear.
    #[inline]
    pub fn past(mut self, pattern: Pattern) -> Option<Self> {
        let mut end = None;
        for &step in pattern {
            end = if step & AHEAD == 0 { end } else { Some(self) };
            let mut left = if step & ANY == 0 { self.is(step).then_some(1)? } else { 32 };
            while left > 0 && self.is(step) {
                (self, left) = (self.next(), left - 1);
            }
        }
        end.or(Some(self))
    }

    /// As [`Self::past`], for the first of some patterns that fits.
    pub fn past_one_of(self, patterns: &[Pattern]) -> Option<Self> {
        patterns.iter().find_map(|pattern| self.past(pattern))
    }
}

/// Moves `rest` past the word at `start`, or past its first part if all of them are known. A hyphen
/// or an apostrophe makes one word of `X-Man`, `anti-white` and `O'Neill`.
fn word<'a>(start: Scan<'a>, rest: &mut Scan<'a>) -> Kinds {
    let second = rest.at();
    rest.take_while(|byte| byte.is_ascii_alphabetic());
    while let mut ahead = *rest
        && let Some(next) = ahead.letter()
        && let joins = (next == '-' || is_quote(next) && !is_own(*rest))
        && (is_name(next) || joins && ahead.peek().is_some_and(char::is_alphabetic))
    {
        *rest = ahead;
    }
    let mut word = start.until(*rest);
    let (first, mut others) = (part(&mut word, true), word);
    while first.is_some() && word.rest().len() < 32 && part(&mut others, false).is_some() {}
    let Some(kinds) = first.filter(|_| others.is_empty()) else {
        return if rest.at() == second { INITIAL } else { TEXT };
    };
    word.take_while(is_joint);
    *rest = start.from(word.at());
    if start.rest().starts_with(b"Player:") { PLAYER } else { kinds }
}

/// Moves past a part of a word, if it is in the vocabulary or is a disc that touches no letter.
fn part(word: &mut Scan, is_first: bool) -> Option<Kinds> {
    let is_apart = !word.take_while(is_joint).is_empty() || is_first;
    let (mut rest, mut lower) = (*word, [0; 10]);
    let first = letter(&mut rest)?;
    if is_apart && rest.byte().is_none_or(is_joint) {
        return of_disc(first).map(|disc| disc | LETTER).inspect(|_| *word = rest);
    }
    lower.iter_mut().zip(word.rest()).for_each(|(to, byte)| *to = byte | 0x20);
    let known = |length| Some((length, vocabulary(lower.get(..length)?)?));
    let (length, kinds) = (2..11).rev().find_map(known)?;
    word.skip(length);
    Some(kinds)
}

fn is_joint(byte: u8) -> bool {
    byte == b'_' || byte == b'-'
}

fn of_disc(letter: char) -> Option<Kinds> {
    Some(if color(mark(Notation::Othello, letter))? == Color::White { DISC | WHITE } else { DISC })
}

fn is_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || ('\u{c0}'..'\u{2000}').contains(&letter)
}

/// Whether `'s` comes next.
pub fn is_own(mut text: Scan) -> bool {
    text.letter().is_some_and(is_quote) && text.eat_word("s") && !text.peek().is_some_and(is_name)
}
