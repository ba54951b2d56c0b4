//! What notes say of the sides: phrases, settings and legends.

use super::cells::{Marks, fault, mark};
use super::tokens::*;
use crate::board::Error;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Lexed, Scan};

/// A side, and whether it is certainly to move. If not, the words may head a list of its moves.
type Claim = Option<(Color, bool)>;

/// Whether a phrase that names a side begins here, as `X to move` does.
#[inline(never)]
pub fn begins_at(mut text: Scan) -> bool {
    matches!(predicate(&Token::next(&mut text), text, 0), Some((_, true)))
}

/// Whether a note that begins here is about the sides.
pub fn is_about_sides(mut text: Scan) -> bool {
    Token::next(&mut text).is(COLOR | TURN | MOVE | TO | SIDE | PLAYER | NOW | LEGAL)
}

/// Reads the known words after a color: `to move`, `'s turn`, `is next`, `moves first`. `before` is
/// the kinds of the token before the color.
fn predicate(subject: &Token, mut text: Scan, before: Kinds) -> Claim {
    let (side, mut all, mut next) = (subject.color()?, *subject, Token::next(&mut text));
    // A disc that stands apart from the words belongs to something else.
    (!subject.is(LETTER) || !next.is(APART)).then_some(())?;
    // A remark or a sign may come first, as in `White (2 discs) to move` and `White, your move`.
    let (is_remark, is_parted) =
        (next.first == '(', next.is(LINK | ASIDE | COMMA) && next.first != '(');
    while is_remark && !next.is(CLOSE | LINE) && next.at < subject.at + 64 {
        next = Token::next(&mut text);
    }
    if next.is(CLOSE) || is_parted && !all.is(TURN | MOVE | TO_MOVE) {
        next = Token::next(&mut text);
    }
    let is_certain = |all: &Token| all.is(TO_MOVE) || all.is_all(OWN | TURN);
    while !is_certain(&all) && !next.is(SIGN | TEXT | NUMBER | COLOR) {
        (all.kinds, next) = (joined(all.kinds, next.kinds & !OWN), Token::next(&mut text));
    }
    let is_linked = next.is(LINK);
    if is_linked || next.first == '(' {
        next = Token::next(&mut text);
    }
    let ends = next.is(SIGN | YES | APART)
        || next.is_all(COLOR | LETTER)
        || next.is(LETTER) && next.first == '1';
    // In the middle of a sentence a letter is a name, as in `Plan B to play safe`.
    let is_name = subject.is(LETTER) && subject.first.is_ascii_alphabetic() && before & TEXT != 0;
    let is_key = is_linked && all.is(TO_MOVE | TURN);
    match all {
        _ if all.is(OTHER | IF) || is_parted && all.kinds != subject.kinds && !all.is(TO_MOVE) => {
            None
        }
        _ if is_key && next.is(NO) && !next.is(OTHER) => Some((side.opponent(), true)),
        _ if is_key && (next.is(NO | COLOR) || next.first == '0') => None,
        _ if is_certain(&all) => (ends || !is_name).then_some((side, true)),
        _ if all.is_all(LEGAL | ACTS) || ends && all.is(FIRST) => Some((side, false)),
        _ if ends && (all.is(TURN | NOW) || all.is(OWN) && all.is(MOVE | ACT)) => {
            Some((side, true))
        }
        _ if all.is(ACTS) && (is_linked || before & (TEXT | NUMBER | LEGAL) != 0) => None,
        _ => (ends && all.is(MOVE | ACTS)).then_some((side, false)),
    }
}

/// The known words before a value, and what links them to it.
#[derive(Default)]
struct Key {
    words: Token,
    link: Token,
}

impl Key {
    fn add(&mut self, token: &Token) {
        let Self { words, link } = self;
        let is_sign = token.is(SIGN & !LINE) && !matches!(token.first, '.' | ';' | '{' | '}')
            || token.is(IS) && !token.is(TURN);
        let is_open = link.is(LINK) && token.is(LINE)
            || link.kinds != 0 && token.is(PLAYER) && !token.is(CODE);
        // The last two are for `Turn: Player 2 (O)`.
        if is_sign && words.is(!(TEXT | SMALL)) && !link.is(COMMA | STOP)
            || is_open
            || link.is(PLAYER) && token.is(NUMBER)
        {
            link.kinds |= token.kinds;
        } else if token.is(SIGN | TEXT | COLOR) || token.is(NUMBER) && link.kinds != 0 {
            (words.kinds, link.kinds) = (token.kinds & TEXT, 0);
        } else {
            let is_new =
                link.kinds != 0 || token.is(APART) || token.is(SMALL) && words.kinds == TEXT;
            // In prose, `Player: X` says who plays which color. Code writes it in lower case.
            let kinds = token.kinds | if token.first == 'p' { CODE } else { 0 };
            (words.kinds, link.kinds) = (joined(if is_new { 0 } else { words.kinds }, kinds), 0);
        }
    }

    /// Whether it can only mean the side to move, given its value.
    fn is_side(&self, value: &Token) -> bool {
        let (words, is_linked) = (self.words, self.link.is(LINK | ASIDE | IS));
        let is_turn = words.is(TURN | TO_MOVE) || words.is(NOW) && words.is(PLAYER | SIDE);
        let is_player = words.is_all(PLAYER | CODE) && value.is(QUOTED);
        let is_name = if words.is(SIDE) { !words.is(PLAYER) } else { is_player };
        let is_plain = !words.is(TEXT | NUMBER | YOUR);
        !words.is(OTHER | FIRST | LEGAL)
            && (is_turn && (is_linked || !words.is(TEXT)) || is_name && is_plain)
    }

    /// Reads a color as its value: `Turn: White`, `color = "W"`, `Legal moves for White`.
    fn claim(&self, value: &Token, after: Scan) -> Claim {
        let (side, words) = (value.color()?, self.words);
        if words.is_all(LEGAL | ACTS) && !words.is(OTHER) && self.link.is(IS | ASIDE) {
            return Some((side, false));
        }
        let is_next =
            words.is(NOW | MOVE) && !words.is(TEXT) || words.is(NOW) && words.is(MOVE | ACTS);
        let is_named = self.is_side(value)
            || is_next && self.link.kinds != 0 && !words.is(OTHER | FIRST | LEGAL);
        let is_whole = !value.is(TURN | MOVE | TO | OWN) && self.ends(value, after);
        (is_whole && (is_named || words.is_all(FIRST | TO_MOVE))).then_some((side, is_named))
    }

    /// Whether a value ends: with its line, its quotes, its column or its item, or at the next key.
    fn ends(&self, value: &Token, mut after: Scan) -> bool {
        let (next, second) = (Token::next(&mut after), Token::next(&mut after));
        match next.first {
            _ if self.link.is(LINE | COMMA | STOP) => {
                next.is(LINE) || next.is(COMMA | STOP) && second.is(LINE)
            }
            _ if next.is(QUOTED) && value.is(QUOTED) || next.is(APART) => true,
            // As in `B. Smith` and `W+2`.
            '.' if value.is(LETTER) => second.is(SIGN),
            '+' | ':' | '=' => false,
            _ => next.is(SIGN) || second.is(LINK),
        }
    }

    /// Whether a value that is no color is meant as the side: one letter, or as code writes it.
    fn is_unknown_side(&self, value: &Token, after: Scan) -> bool {
        let is_code = (self.words.kinds | self.link.kinds) & CODE != 0;
        let is_word = value.is(LETTER) || is_code && value.is(QUOTED) && !self.words.is(PLAYER);
        (value.is(TEXT) && is_word || value.is(NUMBER) && is_code && !self.words.is(TURN))
            && self.link.kinds & (LINK | PLAYER | COMMA | STOP) == LINK
            && self.is_side(value)
            && self.ends(value, after)
    }
}

/// What the notes of a text have said so far.
#[derive(Default)]
pub struct Notes {
    /// How the board's cells are spelt.
    pub spelling: Marks,
    pub named: Option<Color>,
    /// How many more `{` are open than at the board. An inner object's keys are not the board's.
    pub depth: isize,
    /// Whether there has been a hint for Black, and for White.
    pub hints: [bool; 2],
}

impl Notes {
    /// A text may list the legal moves of both sides, or of the side that waits.
    pub fn side(&self) -> Option<Color> {
        let [black, white] = self.hints;
        self.named.or((black != white).then_some(if white { Color::White } else { Color::Black }))
    }

    /// Reads some text that holds no row. `is_last` is whether the whole text ends with it.
    pub fn read(&mut self, mut text: Scan, is_last: bool) -> Lexed {
        let (mut key, mut legend, mut before, mut is_supposed) =
            (Key::default(), Legend::default(), 0, false);
        // Labels and rules have no word of two letters, and so say nothing.
        let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
        if !text.rest().windows(2).any(is_word) && !text.rest().iter().any(|it| b"{}".contains(it))
        {
            return Ok(());
        }
        while !text.is_empty() {
            let token = Token::next(&mut text);
            let is_own = !is_supposed && self.depth <= 0;
            let as_value = key.claim(&token, text).filter(|_| is_own);
            // A disc that is a setting's value starts no legend, as in `Turn: X White: 2`.
            if as_value.is_none() || !token.is(LETTER) {
                legend.add(&token, text, self.spelling)?;
            }
            let as_subject =
                predicate(&token, text, before).filter(|_| !is_supposed && before & OTHER == 0);
            for (side, is_certain) in [as_value, as_subject].into_iter().flatten() {
                self.hints[usize::from(side == Color::White)] = true;
                if is_certain && *self.named.get_or_insert(side) != side {
                    let words = "the side to move is %k here, but %k elsewhere in the text";
                    let sides = [side, side.opponent()].map(|side| side.letter().into());
                    return Err(fault(token.at, Error::Ambiguous, words).with(sides));
                }
            }
            if is_own && key.is_unknown_side(&token, text) {
                let words = "the side to move must be black, white, B, X, W or O, but found %@";
                return Err(fault(token.at, Error::Color, words));
            }

            key.add(&token);
            if token.is(LINE | COMMA) || matches!(token.first, '.' | ';') {
                (is_supposed, legend) = (false, Legend::default());
            }
            (before, is_supposed) = (token.kinds, is_supposed || token.is(IF));
            self.depth += isize::from(token.first == '{') - isize::from(token.first == '}');
        }
        let is_cut = is_last
            && key.link.is_all(LINK | CODE)
            && !key.link.is(COMMA | STOP)
            && key.is_side(&key.link);
        let fault = text.fault(Error::Truncated, "the text ends where the side to move should be");
        if is_cut { Err(fault) } else { Ok(()) }
    }
}

/// Refuses a note such as `Black (O)` or `X is White`, which swaps the colors of the board. Names
/// and discs pair off from the left. This is the last with no partner, and what has come since.
#[derive(Default)]
struct Legend(Token, Kinds);

impl Legend {
    fn add(&mut self, token: &Token, after: Scan, spelling: Marks) -> Lexed {
        // `B`, `W` and `*` say for themselves what they are.
        let cases = [token.first.to_ascii_lowercase(), token.first.to_ascii_uppercase()];
        let is_disc = || {
            !matches!(cases[0], 'b' | 'w' | '*')
                && cases.iter().any(|&it| mark(Notation::Othello, it) & spelling != 0)
        };
        if !token.is(COLOR) || token.is(LETTER) && !is_disc() {
            self.1 |= token.kinds & !(CODE | QUOTED | APART);
            return Ok(());
        }
        let Self(last, since) = core::mem::replace(self, Self(*token, 0));
        let (disc, name) = if token.is(LETTER) { (*token, last) } else { (last, *token) };
        let (Some(as_cell), Some(named)) = (disc.color(), name.color()) else { return Ok(()) };
        let ends = Token::next(&mut { after }).is(SIGN | NUMBER | COLOR | APART);
        let is_linked = match since {
            _ if name.is(LETTER) || !disc.is(LETTER) => return Ok(()),
            0 => !token.is(QUOTED | APART) && (ends || predicate(token, after, 0).is_some()),
            _ => since & !(LINK | ASIDE | IS | ACTS) == 0 && ends,
        };
        self.0.kinds = if as_cell == named { 0 } else { token.kinds };
        let words = "%c is %k by this note, but %k as a cell; write the board with B and W";
        let values = [disc.first.into(), named.letter().into(), as_cell.letter().into()];
        if is_linked && as_cell != named {
            Err(fault(last.at, Error::Ambiguous, words).with(values))
        } else {
            Ok(())
        }
    }
}
