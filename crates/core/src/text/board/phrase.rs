//! What notes say of the sides: phrases, settings and legends. In each table of patterns, the first
//! row that fits decides.

use super::cells::{Marks, mark};
use super::tokens::{ACT, ACTS, AHEAD, ANY, BREAK, CLOSE, CODE, COLOR, COMMA, DASH, DISC, DOT};
use super::tokens::{ENDING, MEANS, OF, OVER};
use super::tokens::{FALSE, FIELD, FIRST, GAP, IF, INITIAL, IS, JOINT, LEGAL, LETTER, LINE, LINK};
use super::tokens::{Kinds, Pattern, SIDE, SIGN, SMALL, STOP, TEXT, TO, TURN, Token, WHITE, YES};
use super::tokens::{MOVE, NAME, NO, NOW, NUMBER, OPEN, OTHER, OWN, PLAYER, PLUS, QUOTED};
use crate::board::Error;
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Fault, Lexed, Scan};
use Meaning::{Hint, Mover, Note, Setting, Waiter};

/// What some words make of a color.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Note,
    Mover,
    /// The side that is not to move.
    Waiter,
    /// The side to move. Any other letter is refused here, and so is such a link to such a value.
    Setting(Kinds, Kinds),
    /// The side to move, if nothing else names one.
    Hint,
}

/// Any words that change nothing, any words about a turn, and any that end no clause.
const FILLER: Kinds = ANY | IS | PLAYER | SIDE | SMALL | GAP;
const WORDS: Kinds = FILLER & !GAP | TO | NOW | FIRST | LEGAL | OWN | TURN | MOVE | ACT | ACTS;
const CLAUSE: Kinds = WORDS | TEXT | INITIAL | NUMBER | OTHER | LINKS | GAP | STOP;
/// What may come before a key, what links it to its value, and any token.
const START: Kinds = SIGN | COLOR | SMALL | NUMBER | JOINT;
const LINKS: Kinds = LINK | DASH | OPEN | IS;
const ALL: Kinds = !0;
/// Two steps that end a phrase, as `: d3` and `(d3)` do not.
const ASIDE: Kinds = AHEAD | ANY | LINK | OPEN;
const END: Kinds = SIGN | DISC | YES | FALSE;

/// The words after a color.
const PHRASES: [(Pattern, Meaning); 9] = [
    // `White to move`; `O, enter your move`; `X's turn`; `White's legal moves`; `White goes first`
    (&[FILLER | NOW | FIRST, TO, FILLER | TO | NOW | FIRST, MOVE | ACT | TURN], Mover),
    (&[COMMA | LINK | DASH, FILLER | NOW | OWN, TO, ANY | SMALL, MOVE | ACT | TURN], Mover),
    (&[FILLER, OWN, FILLER | NOW, TURN], Mover),
    (&[FILLER | OWN | TO, LEGAL, ACTS], Hint),
    (&[WORDS & !FIRST, FIRST, WORDS, ASIDE, END], Hint),
    // `White is next`; `White's move`; `White moves: 4`, which is a count; `White moves`
    (&[FILLER | OWN | ACTS, TURN | NOW, WORDS, ASIDE, END], Mover),
    (&[FILLER, OWN, MOVE | ACT, WORDS, ASIDE, END], Mover),
    (&[FILLER, ACTS, FILLER, LINK], Note),
    (&[FILLER, MOVE | ACTS, WORDS, ASIDE, END], Hint),
];

/// The kinds of the token before some words, those words, and what they make of the color after
/// them. No phrase or key begins within the words of a row.
const KEYS: [(Kinds, Pattern, Meaning); 18] = [
    (ALL, &[LEGAL, ACTS, ANY | GAP, AHEAD | IS | OPEN | DASH], Hint),
    (ALL, &[FIRST, FILLER, TO, MOVE | ACT], Hint),
    // `If it is White's turn`; `End of X's turn`; `Last turn: X`; `not White's turn`
    (ALL, &[IF, CLAUSE | COLOR | CLOSE], Note),
    (ENDING, &[OF, COLOR], Note),
    (ALL, &[OTHER | FIRST | LEGAL, WORDS | JOINT], Note),
    (OTHER, &[COLOR], Note),
    // `Plan B to play safe`
    (TEXT, &[LETTER, TO, WORDS, ASIDE, TEXT | NUMBER], Note),
    // `3 white moves`; `I like to play White`; `Player 1 color: X`; `white_to_move = 1`
    (TEXT | NUMBER | LEGAL, &[COLOR, ACTS, ASIDE, END], Note),
    (TEXT, &[TO | TURN, ANY | MOVE | ACT | COMMA | STOP, AHEAD | COLOR], Note),
    (TEXT | PLAYER, &[NUMBER | JOINT, SIDE | FIELD], Note),
    (COLOR, &[WORDS, CODE, AHEAD | YES | NO | CODE], Note),
    (ALL, &[TURN, ANY | PLAYER | SIDE | NOW | NUMBER], Setting(CODE, TEXT)),
    (ALL, &[TO, ANY | NOW | SMALL, MOVE | ACT, ANY | NOW | NUMBER], Setting(CODE, TEXT | NUMBER)),
    (ALL, &[NOW, PLAYER, ANY | NUMBER], Setting(LINK, NUMBER)),
    (ALL, &[NOW, MOVE | ACTS, AHEAD | SIGN | IS], Mover),
    // After other words, as in `Your color` and `Good move`, these are no keys.
    (START | NOW, &[SIDE, AHEAD | SIGN | IS | COLOR], Setting(CODE, TEXT | NUMBER)),
    (START, &[FIELD, AHEAD | LINK, ANY | LINE, QUOTED], Setting(LINK, NUMBER)),
    (START | SIDE | PLAYER, &[NOW | MOVE, ANY | SMALL | NUMBER, AHEAD | SIGN | IS], Mover),
];

/// A value ends with its quotes, line, column or item, or at the next key. `B. Smith` goes on.
const WHOLE_VALUES: [Pattern; 5] = [
    &[QUOTED],
    &[COLOR, SIGN & !(LINK | PLUS | DOT)],
    &[COLOR, DOT, SIGN],
    &[NAME, DOT],
    &[COLOR, TEXT | INITIAL | OTHER | COLOR | WORDS & !ANY, LINK],
];

/// What may take a phrase back: `? No`, `| false |`, `is over.`, `: bool = false`.
const DENIALS: [Pattern; 5] = [
    &[ANY | IS, OVER],
    &[ANY | SIGN & !(COMMA | LINE) | IS, OTHER | FALSE, COMMA | BREAK | CLOSE | STOP | LINE],
    &[ANY | SIGN & !(COMMA | LINE) | IS, OTHER | FALSE, DOT, LINE | TEXT | COLOR | WORDS & !ANY],
    &[LINK, TEXT, CODE, NO],
    &[LINK, LINE, FALSE],
];

/// What the words after a color make of it. A disc that stands apart from them is not theirs.
fn predicate(color: Token) -> Option<Meaning> {
    let next = color.past(&[COLOR]).filter(|next| color.is(NAME) || !next.is(GAP))?;
    // A remark may come between, as in `White (2 discs) to move` and `(O) to move`.
    let remark = next.past_one_of(&[&[OPEN, CLAUSE | COLOR | COMMA | DOT, CLOSE], &[CLOSE]]);
    let words = remark.unwrap_or(next);
    let (end, meaning) = PHRASES.iter().find_map(|row| Some((words.past(row.0)?, row.1)))?;
    // The words may be a key: `"blackToMove": false`, or `"winner": "X", "to_move": "O"`.
    match end.past(&[LINK, AHEAD | NO | COLOR]) {
        Some(answer) => (meaning == Mover && answer.is(FALSE)).then_some(Waiter),
        None => end.past_one_of(&DENIALS).is_none().then_some(meaning),
    }
}

/// Whether a phrase that names a side begins here, as `X to move` does. Any cell may be asked
/// about, and a token may be long, so this looks only so far.
#[inline(never)]
pub fn begins_at(mut text: Scan) -> bool {
    matches!(predicate(Token::of(text.take(128))), Some(Mover | Waiter))
}

/// The color after a key, if it is the whole value or `heads_list`. On the next line, or after a
/// sign that is no link, as in `Whose turn? White`, it must end its line.
fn value(link: Token, heads_list: bool) -> Option<Token> {
    let next = link.past(&[ANY | LINKS | CLOSE | GAP])?;
    let below = next.past(&[LINE, ANY | LINE]).filter(|_| link.is(LINK));
    let apart = below.or(next.past(&[COMMA | STOP]));
    let of_player = next.past(&[PLAYER, ANY | LINKS | NUMBER | JOINT]).filter(|_| link.is(LINKS));
    let value = apart.or(of_player).unwrap_or(next);
    // The type in `Color.WHITE` says nothing.
    let value = value.past(&[TEXT | SIDE | PLAYER | TURN, JOINT]).unwrap_or(value);
    let line_end: &[Pattern] = &[&[COLOR, ANY | GAP | COMMA | DOT | BREAK | STOP, LINE]];
    let end = value.past_one_of(if apart.is_some() { line_end } else { &WHOLE_VALUES });
    (value.is(COLOR) && (heads_list || end.is_some())).then_some(value)
}

/// Refuses a setting with no color, if its value is cut off or is meant as a side.
fn check_setting(link: Token, [links, values]: [Kinds; 2], is_last: bool) -> Lexed {
    let found = link.past_one_of(&[
        &[links, AHEAD | values | INITIAL],
        &[LINK, AHEAD | INITIAL, SIGN & !DOT],
        &[links, LINE, AHEAD | values, LINE],
        &[LINK, LINE, AHEAD | INITIAL, LINE],
        &[CODE, ANY | LINE, AHEAD | LINE],
    ]);
    let words = "the side to move must be black, white, B, X, W or O, but found %@";
    let cut = "the text ends where the side to move should be";
    match found {
        Some(end) if end.is(LINE) => end.rest.refuse_if(is_last, Error::Truncated, cut),
        _ => found.map_or(Ok(()), |value| Err(Fault::new(value.at, Error::Color, words))),
    }
}

/// The most objects round a board that are told from others.
const MAX_DEPTH: usize = 32;

/// The offset of the brace that closes the one that starts a text.
fn closing(text: Scan) -> Option<usize> {
    let mut depth = 0;
    let is_closed = |&byte: &u8| {
        depth += isize::from(byte == b'{') - isize::from(byte == b'}');
        depth == 0
    };
    text.rest().iter().position(is_closed).map(|at| text.at() + at)
}

/// What the notes of a text have said so far.
#[derive(Default)]
pub struct Notes {
    /// How the board's cells are spelt.
    pub spelling: Marks,
    pub named: Option<Color>,
    /// Whether each name has stood with the other's disc.
    pub crossed: [bool; 2],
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
    pub fn read(&mut self, text: Scan, is_last: bool) -> Lexed {
        // Labels and rules have no word of two letters, and so say nothing.
        let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
        if !text.rest().windows(2).any(is_word) {
            return Ok(());
        }
        let (mut token, mut last, mut key_end, mut legend_end) = (Token::of(text), LINE, 0, 0);
        // The keys of an object that does not hold the board are not the board's.
        let (mut object_end, mut open) = (0, 0);
        while !token.is(LINE) || !token.rest.is_empty() {
            if token.first == '{' && token.at >= object_end && open < MAX_DEPTH {
                let end = closing(text.from(token.at));
                open += usize::from(end.is_none());
                object_end = end.unwrap_or(if is_last { usize::MAX } else { 0 });
            }
            if token.at >= legend_end {
                legend_end = self.check_legend(token)?;
            }
            let is_free = token.at >= key_end && !token.is(SIGN | TEXT);
            let mut rows = KEYS.iter().filter(|row| is_free && last & row.0 != 0);
            if let Some((link, meaning)) = rows.find_map(|row| Some((token.past(row.1)?, row.2))) {
                let meaning = if token.at < object_end { Note } else { meaning };
                if let Some(value) = value(link, token.is(LEGAL)).filter(|_| meaning != Note) {
                    self.claim(value, meaning)?;
                    // A disc that is a value starts no legend, as in `Turn: X White: 2`.
                    legend_end = if value.is(DISC) { value.rest.at() } else { legend_end };
                } else if let Setting(links, values) = meaning {
                    check_setting(link, [links, values], is_last)?;
                }
                key_end = link.at;
            } else if let Some(meaning) = predicate(token).filter(|_| is_free) {
                self.claim(token, meaning)?;
            }
            (last, token) = (token.kinds, token.next());
        }
        Ok(())
    }

    /// Refuses a legend that begins here and swaps the colors of the board, as `Black (O)` and
    /// `X is White` do, or as any two pairs do that cross. Names and discs pair off from the left, so
    /// this gives the end of a pair.
    fn check_legend(&mut self, first: Token) -> Lexed<usize> {
        let Some(second) = first.past(&[COLOR, CLAUSE | CLOSE, AHEAD | COLOR]) else {
            return Ok(0);
        };
        let (name, disc) = if first.is(NAME) { (first, second) } else { (second, first) };
        // `B`, `W` and `*` say for themselves what they are.
        let cases = [disc.first.to_ascii_lowercase(), disc.first.to_ascii_uppercase()];
        let is_cell = cases.iter().any(|&it| mark(Notation::Othello, it) & self.spelling != 0);
        let is_pair = name.is(NAME) && is_cell && !matches!(cases[0], 'b' | 'w' | '*');
        let end = if is_pair { second.rest.at() } else { 0 };
        if !is_pair || name.color() == disc.color() {
            return Ok(end);
        }
        self.crossed[usize::from(name.is(WHITE))] |=
            first.past(&[COLOR, CLAUSE & !NUMBER, COLOR]).is_some();
        let links = if first.is(NAME) { WORDS } else { ANY | ACTS | OWN };
        let ends = first
            .past(&[COLOR, links | LINKS | MEANS, COLOR])
            .map(|next| next.is(SIGN | NUMBER | COLOR | MEANS | PLAYER));
        let is_legend = ends.is_some_and(|ends| ends || predicate(second).is_some())
            || self.crossed == [true; 2];
        let [named, drawn] = [name, disc].map(|it| if it.is(WHITE) { 'W' } else { 'B' });
        let words = "%c is %k by this note, but %k as a cell; write the board with B and W";
        let fault = Fault::new(first.at, Error::Ambiguous, words);
        if is_legend { Err(fault.with([disc.first, named, drawn].map(u32::from))) } else { Ok(end) }
    }

    fn claim(&mut self, color: Token, meaning: Meaning) -> Lexed {
        let Some(side) = color.color().filter(|_| meaning != Note) else { return Ok(()) };
        let side = if meaning == Waiter { side.opponent() } else { side };
        self.hints[usize::from(side == Color::White)] = true;
        if meaning != Hint && *self.named.get_or_insert(side) != side {
            let words = "the side to move is %k here, but %k elsewhere in the text";
            let sides = [side, side.opponent()].map(|side| side.letter().into());
            return Err(Fault::new(color.at, Error::Ambiguous, words).with(sides));
        }
        Ok(())
    }
}
