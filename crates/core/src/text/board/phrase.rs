//! What notes say of the sides: phrases, settings and legends.

use super::cells::{Marks, STAR, fault, mark};
use super::tokens::*;
use crate::board::Error;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Lexed, Scan};

/// What the words round a color say of it.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    /// This side is to move.
    Named(Color),
    /// It may be, or the words may head a list of its moves.
    Hinted(Color),
}

/// Whether a phrase that names a side begins here, as `X to move` does.
#[inline(never)]
pub fn begins_at(start: Scan) -> bool {
    let mut tokens = Tokens(start);
    let subject = tokens.next();
    matches!(predicate(&subject, tokens, 0), Some(Claim::Named(_)))
}

/// Whether a note that begins here is about the sides.
pub fn is_about_sides(start: Scan) -> bool {
    Tokens(start).peek().is(COLOR | TURN | MOVE | TO | SIDE | PLAYER | NOW | LEGAL)
}

/// Reads the known words after a color: `to move`, `'s turn`, `is next`, `moves first`. `before` is
/// the kinds of the word before it.
fn predicate(subject: &Token, mut tokens: Tokens, before: Kinds) -> Option<Claim> {
    let (side, mut kinds) = (subject.color()?, subject.kinds);
    let is_certain = |kinds| kinds & TO_MOVE != 0 || kinds & (OWN | TURN) == OWN | TURN;
    let mut next = tokens.next();
    // A disc that stands apart from the words belongs to something else.
    (subject.disc == 0 || !next.is_apart).then_some(())?;
    while !is_certain(kinds) {
        if next.first == '(' && kinds == subject.kinds {
            // A remark, as in `White (2 discs) to move`.
            next = tokens.next();
            while !next.is(CLOSE | LINE) && next.first != '(' {
                next = tokens.next();
            }
            next.is(CLOSE).then_some(())?;
        } else if next.is(COMMA | CLOSE) && kinds == subject.kinds {
            kinds |= next.kinds & COMMA;
        } else if next.is(SIGN | TEXT | NUMBER | COLOR) || next.is_apart && kinds != subject.kinds {
            break;
        } else {
            kinds = joined(kinds, next.kinds & !OWN);
        }
        next = tokens.next();
    }
    (kinds & (OTHER | IF) == 0 && (kinds & COMMA == 0 || kinds & YOUR != 0)).then_some(())?;
    let is_linked = next.is(LINK);
    if is_linked || next.first == '(' {
        next = tokens.next();
        let is_key = is_linked && kinds & (TO_MOVE | TURN) != 0;
        match next.first {
            'f' | 'F' if is_key && next.is(NO) => return Some(Claim::Named(side.opponent())),
            _ if is_key && (next.is(NO | COLOR) || next.first == '0') => return None,
            _ if is_key && next.first == '1' && next.is_one_letter => next.kinds = YES,
            _ => {}
        }
    }
    let ends = next.is(SIGN | YES) || next.is_apart || next.disc != 0;
    // In the middle of a sentence a letter is a name, as in `Plan B to play safe`.
    let is_name = subject.disc != 0 && subject.first.is_ascii_alphabetic() && before & TEXT != 0;
    let is_heading = !is_linked && before & (TEXT | NUMBER | LEGAL) == 0;
    match kinds {
        _ if is_certain(kinds) => (ends || !is_name).then_some(Claim::Named(side)),
        _ if kinds & (LEGAL | ACTS) == LEGAL | ACTS => Some(Claim::Hinted(side)),
        _ if !ends => None,
        _ if kinds & FIRST != 0 => Some(Claim::Hinted(side)),
        _ if kinds & (TURN | NOW) != 0 => Some(Claim::Named(side)),
        _ if kinds & MOVE != 0 && kinds & OWN != 0 => Some(Claim::Named(side)),
        _ if kinds & MOVE != 0 || kinds & ACTS != 0 && is_heading => Some(Claim::Hinted(side)),
        _ => None,
    }
}

/// The known words before a value, and what links them to it.
#[derive(Clone, Copy, Default)]
struct Key {
    kinds: Kinds,
    link: Kinds,
}

impl Key {
    fn add(&mut self, token: &Token) {
        let is_player = self.link & PLAYER != 0;
        if token.is(LINK | ASIDE | IS) && self.kinds & !(TEXT | SMALL) != 0 && !token.is(TURN | TO_MOVE)
            || token.is(COMMA) && self.kinds & YOUR != 0 && self.link == 0
            || token.is(LINE) && self.link & LINK != 0
            // As in `Turn: Player 2 (O)`.
            || token.kinds == PLAYER && self.link != 0 && self.link & LINE == 0
            || token.is(NUMBER) && is_player
        {
            self.link |= token.kinds;
        } else if token.is(SIGN | TEXT | COLOR) || token.is(NUMBER) && self.link != 0 {
            *self = Self { kinds: token.kinds & TEXT, link: 0 };
        } else {
            if self.link != 0 || token.is_apart || token.is(SMALL) && self.kinds == TEXT {
                *self = Self::default();
            }
            // In prose, `Player: X` says who plays which color. Code writes it in lower case.
            self.kinds =
                joined(self.kinds, token.kinds | if token.first == 'p' { CODE } else { 0 });
        }
    }

    fn has(&self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    /// Whether it can only mean the side to move, given a value that is quoted or not.
    fn is_side(&self, is_quoted: bool) -> bool {
        let is_plain = !self.has(TEXT | NUMBER | YOUR);
        let is_turn = self.has(TURN | TO_MOVE) || self.has(NOW) && self.has(PLAYER | SIDE);
        let is_name = self.has(SIDE) && !self.has(PLAYER)
            || self.has(PLAYER) && !self.has(SIDE) && self.has(CODE) && is_quoted;
        !self.has(OTHER | FIRST | LEGAL)
            && (is_turn && (self.link != 0 || !self.has(TEXT))
                || is_name && is_plain && self.link != 0)
    }

    /// Reads a color as its value: `Turn: White`, `color = "W"`, `Legal moves for White`.
    fn claim(&self, value: &Token, after: Tokens) -> Option<Claim> {
        let (side, is_linked) = (value.color()?, self.link != 0);
        if self.has(LEGAL)
            && self.has(ACTS)
            && !self.has(OTHER)
            && is_linked
            && self.link & LINK == 0
        {
            return Some(Claim::Hinted(side));
        }
        (value.kinds & (TURN | MOVE | TO | OWN) == 0 && self.ends(value, after)).then_some(())?;
        let is_next = self.has(NOW) && self.has(MOVE | ACTS)
            || self.has(NOW | MOVE) && !self.has(TEXT | YOUR);
        if self.is_side(value.is_quoted) || is_next && is_linked && !self.has(OTHER | FIRST | LEGAL)
        {
            return Some(Claim::Named(side));
        }
        (self.has(FIRST) && self.has(TO_MOVE) && is_linked).then_some(Claim::Hinted(side))
    }

    /// Whether a value ends: with its line, its quotes, its column or its item, or at the next key.
    fn ends(&self, value: &Token, mut after: Tokens) -> bool {
        let next = after.next();
        match next.first {
            _ if self.link & LINE != 0 => {
                next.is(LINE) || next.is(COMMA | STOP) && after.peek().is(LINE)
            }
            _ if next.is_quoted && value.is_quoted || next.is_apart => true,
            // As in `B. Smith`.
            '.' if value.is_one_letter => after.peek().is(SIGN),
            '+' | ':' | '=' => false,
            '-' => next.at > value.at + 5 || !after.peek().is(NUMBER),
            _ => next.is(SIGN) || after.peek().is(LINK),
        }
    }
}

/// What the notes of a text have said so far.
pub struct Notes {
    /// How the board's cells are spelt.
    spelling: Marks,
    named: Option<Color>,
    /// Whether there has been a hint for Black, and for White.
    hints: [bool; 2],
    /// How many `{` are open, and how many are at the board. An inner object's keys are not its.
    depth: usize,
    board_depth: usize,
}

impl Notes {
    pub fn new(named: Option<Color>, spelling: Marks, before_board: Scan) -> Self {
        let board_depth =
            before_board.rest().iter().fold(0, |depth, &byte| nest(depth, byte.into()));
        Self { spelling, named, hints: [false; 2], depth: 0, board_depth }
    }

    /// A text may list the legal moves of both sides, or of the side that waits.
    pub fn side(&self) -> Option<Color> {
        let [black, white] = self.hints;
        self.named.or((black != white).then_some(if white { Color::White } else { Color::Black }))
    }

    /// Reads some text that holds no row. `is_last` is whether the whole text ends with it.
    pub fn read(&mut self, text: Scan, is_last: bool) -> Lexed {
        let (mut tokens, mut key, mut before, mut is_supposed) =
            (Tokens(text), Key::default(), 0, false);
        let mut legend = Legend::default();
        while !tokens.0.is_empty() {
            let token = tokens.next();
            let is_own = !is_supposed && self.depth <= self.board_depth;
            let as_value = key.claim(&token, tokens).filter(|_| is_own);
            let is_said = !is_supposed && before & OTHER == 0 && token.is(COLOR);
            let as_subject = is_said.then(|| predicate(&token, tokens, before)).flatten();
            for claim in [as_value, as_subject].into_iter().flatten() {
                self.add(claim, token.at)?;
            }
            let is_code = (key.kinds | key.link) & CODE != 0;
            if is_own
                && token.is(TEXT | NUMBER)
                && key.link & (LINK | PLAYER) == LINK
                && key.is_side(token.is_quoted)
            {
                let is_value = match token.is(NUMBER) {
                    true => is_code && !key.has(TURN),
                    false => token.is_one_letter || is_code && token.is_quoted && !key.has(PLAYER),
                };
                if is_value && key.ends(&token, tokens) {
                    let words = "the side to move must be Black or White, or B, X, W or O, but it begins with %@";
                    return Err(fault(token.at, Error::Color, words));
                }
            }
            // A disc that is a setting's value starts no legend, as in `Turn: X White: 2`.
            if as_value.is_none() || token.disc == 0 {
                legend.add(&token, tokens, self.spelling)?;
            }
            key.add(&token);
            let ends_clause = token.is(LINE | COMMA) || matches!(token.first, '.' | ';');
            is_supposed = is_supposed && !ends_clause || token.is(IF);
            (before, self.depth) = (token.kinds, nest(self.depth, token.first));
        }
        if is_last && key.link & (LINK | CODE) == LINK | CODE && key.is_side(true) {
            return Err(tokens
                .0
                .fault(Error::Truncated, "the text ends where the side to move should be"));
        }
        Ok(())
    }

    fn add(&mut self, claim: Claim, at: usize) -> Lexed {
        match claim {
            Claim::Hinted(side) => self.hints[usize::from(side == Color::White)] = true,
            Claim::Named(side) if *self.named.get_or_insert(side) != side => {
                let words = "the side to move is %k here, but %k elsewhere in the text";
                let sides = [side, side.opponent()].map(|side| side.letter().into());
                return Err(fault(at, Error::Ambiguous, words).with(sides));
            }
            Claim::Named(_) => {}
        }
        Ok(())
    }
}

fn nest(depth: usize, letter: char) -> usize {
    (depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'))
}

/// Refuses a note such as `Black (O)` or `X is White`, which swaps the colors of the board. Names
/// and discs pair off from the left, as in `Black X White O`.
#[derive(Default)]
struct Legend {
    /// The last that has no partner, and the kinds of what has come since.
    open: Option<Token>,
    since: Kinds,
}

impl Legend {
    fn add(&mut self, token: &Token, after: Tokens, spelling: Marks) -> Lexed {
        // `B`, `W` and `*` say for themselves what they are. A letter may be in either case.
        let other_case = mark(Notation::Othello, (token.first as u8 ^ 0x20).into());
        let is_disc = token.disc & !STAR != 0
            && !matches!(token.first, 'B' | 'b' | 'W' | 'w')
            && (token.disc | if token.first.is_ascii() { other_case } else { 0 }) & spelling != 0;
        if !token.is(COLOR) || token.disc != 0 && !is_disc {
            self.open =
                self.open.filter(|_| !token.is(LINE | COMMA) && !matches!(token.first, '.' | ';'));
            self.since |= token.kinds & !CODE;
            return Ok(());
        }
        let since = core::mem::take(&mut self.since);
        let Some(last) = self.open.replace(*token).filter(|last| (last.disc != 0) != is_disc)
        else {
            return Ok(());
        };
        let next = after.peek();
        let ends = next.is(SIGN | NUMBER | COLOR) || next.is_apart;
        let is_linked = match since {
            0 => {
                !token.is_quoted
                    && !token.is_apart
                    && (ends || predicate(token, after, 0).is_some())
            }
            _ => since & !(LINK | ASIDE | IS | ACTS) == 0 && ends,
        };
        let (disc, name) = if is_disc { (token, &last) } else { (&last, token) };
        match (disc.color(), name.color()) {
            (Some(as_cell), Some(named)) if as_cell != named && is_linked => {
                let words = "%c is %k by this note, but %k as a cell; write the board with B and W";
                let values = [disc.first.into(), named.letter().into(), as_cell.letter().into()];
                return Err(fault(last.at, Error::Ambiguous, words).with(values));
            }
            (as_cell, named) if as_cell == named => self.open = None,
            _ => {}
        }
        Ok(())
    }
}
