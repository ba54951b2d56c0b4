//! The words of a transcript, on a board of any size up to 26 a side. Nothing here plays a move.

use super::Outcome;
use super::bytes::{
    after, before, character, cut, cut_far, cut_line, is_break, lines, number, skip_blanks,
    skip_one, skip_while, skip_word,
};
use super::fault::{Checked, refuse};
use super::pgn::{self, RawTag};
use super::single::first_move;
use super::words::{Look, has_moves, looks};
use crate::board::Error;
use crate::text::cursor::{is_blank, is_quote};

/// The rows and columns of a board.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: u8,
    pub cols: u8,
}

impl Size {
    pub const EIGHT: Self = Self { rows: 8, cols: 8 };

    /// The row and column, from 0, of the square whose name starts the text, and what follows it.
    #[inline(always)]
    pub fn square(self, text: &[u8]) -> Option<((u8, u8), &[u8])> {
        let [letter, digit @ b'1'..=b'9', rest @ ..] = text else { return None };
        let col = (letter | 0x20).wrapping_sub(b'a');
        let (row, rest) = match rest {
            [b'0'..=b'9', b'0'..=b'9', ..] => return None,
            [units @ b'0'..=b'9', rest @ ..] => ((digit - b'0') * 10 + (units - b'0') - 1, rest),
            _ => (digit - b'1', rest),
        };
        (row < self.rows && col < self.cols).then_some(((row, col), rest))
    }
}

#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// A row and a column.
    Square((u8, u8)),
    Pass,
    /// It is marked if a `.`, `)` or `:` follows it, or a `#` comes before it.
    Number {
        value: u32,
        marked: bool,
    },
    /// `None` for `*`, and for points that no 8x8 game can end on.
    Result(Option<Outcome>),
    Tag(RawTag<'a>),
    /// What stands between a pair of round brackets.
    Variation(&'a [u8]),
    /// None of the others. The reader does not move past it.
    Unknown,
    End,
}

/// Reads tokens, and skips separators, comments and notes.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    text: &'a [u8],
    rest: &'a [u8],
    size: Size,
    /// While more than this is left, a `;` is known to be a separator.
    separators_end: usize,
    /// The last comment that may be a game.
    moves_in_comment: Option<&'a [u8]>,
    numbered_by_hash: Option<bool>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a [u8], size: Size) -> Self {
        Self {
            text,
            rest: text,
            size,
            separators_end: usize::MAX,
            moves_in_comment: None,
            numbered_by_hash: None,
        }
    }

    /// Refuses a text that has played no move, if a comment in it may have been the game.
    pub fn check_comments(&self) -> Checked<'a, ()> {
        let Some(place) = self.moves_in_comment else { return Ok(()) };
        let is_json = matches!(place, [b'{', rest @ ..] if is_json_key(skip_blanks(rest)));
        Err(if is_json {
            refuse(Error::Format, "this is a JSON object, which is not read; give its moves alone")
        } else {
            let cause = "the only moves stand in a comment: they may be the game, or a note on it";
            refuse(Error::Ambiguous, cause)
        }
        .on(place))
    }

    /// The next token, and its place.
    #[inline(always)]
    pub fn next(&mut self) -> Checked<'a, (Token<'a>, &'a [u8])> {
        // Nearly all of a file of games is what this loop knows.
        let mut place = self.rest;
        loop {
            if let Some((square, rest)) = self.size.square(place) {
                self.rest = rest;
                return Ok((Token::Square(square), place));
            } else if let [b' ' | b'\n' | b'\r', rest @ ..] = place {
                place = rest;
            } else if let Some((value, [b'.', rest @ ..])) = number(place) {
                self.rest = rest;
                return Ok((Token::Number { value, marked: true }, place));
            } else {
                self.rest = place;
                return self.next_of_any_kind();
            }
        }
    }

    #[inline(never)]
    fn next_of_any_kind(&mut self) -> Checked<'a, (Token<'a>, &'a [u8])> {
        loop {
            let place = self.rest;
            let (token, rest) = if let Some((tag, rest)) = pgn::tag(place)? {
                (Token::Tag(tag), rest)
            } else if let Some(rest) = self.skip(place)? {
                self.rest = rest;
                continue;
            } else if let Some((square, rest)) = self.size.square(place) {
                (Token::Square(square), rest)
            } else if let Some(rest) = pass(place) {
                (Token::Pass, rest)
            } else if let Some((outcome, rest)) = result(place) {
                (Token::Result(outcome), rest)
            } else if let Some((value, rest)) = number(place) {
                let marked = matches!(rest, [b'.' | b')' | b':', ..]);
                let rest = after(rest, usize::from(marked));
                (
                    Token::Number {
                        value,
                        marked: marked || before(self.text, place).ends_with(b"#"),
                    },
                    rest,
                )
            } else if let [b'(', inside @ ..] = place {
                let rest = variation_end(inside).ok_or_else(|| unclosed("variation", place))?;
                (Token::Variation(before(inside, rest)), after(rest, 1))
            } else {
                (if place.is_empty() { Token::End } else { Token::Unknown }, place)
            };
            self.rest = rest;
            return Ok((token, place));
        }
    }

    /// What follows the separator, comment or note at `place`, if there is one.
    fn skip(&mut self, place: &'a [u8]) -> Checked<'a, Option<&'a [u8]>> {
        let Some((letter, rest)) = character(place) else { return Ok(None) };
        let previous = before(self.text, place).last().copied();
        let (comment, rest) = match letter {
            '{' => match cut_far(rest, |byte| byte == b'}') {
                (comment, [_, rest @ ..]) => (comment, rest),
                _ => return Err(unclosed("comment", place)),
            },
            '#' if numbers_a_move(rest, self.size) && self.is_numbered_by_hash(rest) => {
                return Ok(Some(rest));
            }
            ';' if self.separates(place)? => return Ok(Some(rest)),
            '#' | ';' => cut_line(rest),
            '%' if previous.is_none_or(is_break) => cut_line(rest),
            '$' => return Ok(number(rest).map(|(_, rest)| rest)),
            // Only on a move: alone it may stand for a move that is not known.
            '!' | '?' if previous.is_some_and(|byte| byte.is_ascii_digit()) => {
                return Ok(Some(skip_while(rest, |letter| matches!(letter, '!' | '?'))));
            }
            // Two dashes are a pass; one, or a line of them, only parts.
            _ if is_dash(letter) => {
                let end = skip_while(rest, is_dash);
                return Ok(
                    (skip_one(rest, is_dash).map(<[u8]>::len) != Some(end.len())).then_some(end)
                );
            }
            '>' | '\u{2192}' => return Ok(Some(rest)),
            'm' | 'M' => return Ok(skip_label(place, self.size)),
            _ => return Ok(is_separator(letter).then_some(rest)),
        };
        if may_be_a_game(letter, comment, self.size) {
            self.moves_in_comment = Some(place);
        }
        Ok(Some(rest))
    }

    /// Whether `#1` and the like are the numbers of this game's moves. Beside lines of moves that
    /// have no `#`, they begin comments, unless two stand on one line. `rest` follows such a `#`.
    #[inline(never)]
    fn is_numbered_by_hash(&mut self, rest: &[u8]) -> bool {
        let to_hash = |text| cut(text, |byte| byte == b'#' || is_break(byte));
        if matches!(to_hash(rest).1, [b'#', next @ ..] if numbers_a_move(next, self.size)) {
            self.numbered_by_hash = Some(true);
        }
        *self.numbered_by_hash.get_or_insert_with(|| {
            lines(self.text).all(|line| first_move(to_hash(line).0).is_none())
        })
    }

    /// Whether the `;` at `place` parts moves, and so begins no comment.
    fn separates(&mut self, place: &'a [u8]) -> Checked<'a, bool> {
        if place.len() > self.separators_end {
            return Ok(true);
        }
        let (line, rest) =
            cut(after(place, 1), |byte| is_break(byte) || matches!(byte, b'#' | b'{'));
        let separates = match looks(line, self.size) {
            Look::Moves | Look::Scrap => true,
            Look::Numbers => result(skip_while(line, is_separator)).is_some(),
            Look::Prose
                if line
                    .split(|&byte| byte == b';')
                    .any(|part| looks(part, self.size) == Look::Moves) =>
            {
                let cause = "this ';' may part two moves or begin a comment; put comments in { }";
                return Err(refuse(Error::Ambiguous, cause).on(place));
            }
            Look::Prose => false,
        };
        if separates {
            self.separators_end = rest.len();
        }
        Ok(separates)
    }
}

/// Whether a comment that begins with `mark` is all moves, or has moves and is not prose: it is
/// numbered, or is a record of some other form. `# f5d6` is a game that was put aside.
fn may_be_a_game(mark: char, comment: &[u8], size: Size) -> bool {
    let is_for_data = matches!(mark, '{' | ';');
    let is_record = is_cell_error(comment)
        || number(skip_blanks(comment)).is_some()
        || (is_for_data && comment.iter().any(|byte| matches!(byte, b'"' | b'\'' | b'[')));
    let is_put_aside = mark == '#' && comment.starts_with(b" ");
    (!is_put_aside && looks(comment, size) == Look::Moves)
        || (is_record && has_moves(comment, size, 1))
        || (is_for_data && has_moves(comment, size, 2))
}

/// Whether what follows a `#` is a spreadsheet's error in place of an id, as `#N/A` and `#REF!` are.
pub fn is_cell_error(text: &[u8]) -> bool {
    let (name, rest) = cut(text, |byte| !byte.is_ascii_uppercase());
    !name.is_empty() && matches!(rest, [b'/' | b'!' | b'?', ..])
}

fn is_json_key(text: &[u8]) -> bool {
    skip_one(text, is_quote)
        .and_then(|key| skip_one(skip_while(key, |letter| !is_quote(letter)), is_quote))
        .is_some_and(|rest| skip_blanks(rest).starts_with(b":"))
}

/// What follows the word `moves`, if the moves begin there, as in `Moves: f5 d6`.
pub fn skip_label(text: &[u8], size: Size) -> Option<&[u8]> {
    let rest = skip_while(skip_word(text, "moves")?, |letter| matches!(letter, ' ' | ':' | '='));
    (size.square(rest).is_some() || rest.starts_with(b"1.")).then_some(rest)
}

fn unclosed<'a>(what: &str, place: &'a [u8]) -> super::fault::Fault<'a> {
    refuse(Error::Truncated, "the game is cut short: this ")
        .say(what)
        .say(" is never closed")
        .on(place)
}

/// Whether what follows a `#` is the number of a move, as in `#1. f5`.
pub fn numbers_a_move(text: &[u8], size: Size) -> bool {
    number(text).is_some_and(|(_, rest)| {
        let rest = skip_while(rest, |letter| matches!(letter, ' ' | '\t' | '.' | ')' | ':' | ','));
        let (word, rest) = cut(rest, |byte| !byte.is_ascii_alphanumeric() && byte != b'-');
        let stands_alone =
            matches!(cut(rest, |byte| byte != b' ').1, [] | [b'#' | b'\n' | b'\r', ..]);
        // What a slip makes of a move, as against a short name.
        let is_slip = match word {
            [_] | [b'a'..=b'h' | b'A'..=b'H', _] => true,
            _ => word.len() <= 3 && !word.iter().all(u8::is_ascii_alphabetic),
        };
        matches!(looks(word, size), Look::Moves | Look::Scrap) || (stands_alone && is_slip)
    })
}

/// The place of the `)` that closes a variation.
fn variation_end(mut text: &[u8]) -> Option<&[u8]> {
    let mut depth = 0_usize;
    loop {
        text = match cut(text, |byte| matches!(byte, b'(' | b')' | b'{' | b';')).1 {
            [] => return None,
            end @ [b')', ..] if depth == 0 => return Some(end),
            [b'{', rest @ ..] => cut(rest, |byte| byte == b'}').1,
            [b';', rest @ ..] => cut_line(rest).1,
            [bracket, rest @ ..] => {
                depth = if *bracket == b'(' { depth + 1 } else { depth - 1 };
                rest
            }
        };
    }
}

pub fn is_separator(letter: char) -> bool {
    is_blank(letter)
        || is_quote(letter)
        || matches!(letter, ',' | ';' | '.' | '|' | '[' | ']' | '\u{2026}')
}

pub fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}')
}

/// What follows the pass that starts the text.
pub fn pass(text: &[u8]) -> Option<&[u8]> {
    ["pass", "pa", "ps", "--"].into_iter().find_map(|spelling| skip_word(text, spelling))
}

/// The result that starts the text, such as `33-31`, `1/2-1/2` or `*`, and what follows it.
pub fn result(text: &[u8]) -> Option<(Option<Outcome>, &[u8])> {
    if let [b'*', rest @ ..] = text {
        return Some((None, rest));
    }
    if let Some(rest) = skip_word(text, "1/2-1/2").or_else(|| skip_word(text, "\u{bd}-\u{bd}")) {
        return Some((Some(Outcome::Draw), rest));
    }
    let spaces = |text| skip_while(text, |letter| letter == ' ');
    let (black, rest) = number(text)?;
    // `3: 6` is a numbered move that has lost its letter.
    let is_numbered = rest.starts_with(b": ");
    let rest = skip_one(spaces(rest), |letter| is_dash(letter) || letter == ':')?;
    let (white, rest) = number(spaces(rest))?;
    (!is_numbered || !matches!(white, 1..=8) || black == 64 - white)
        .then(|| (Outcome::of_points(black, white), rest))
}

/// The outcome that is the whole of a tag or field.
pub fn outcome(text: &[u8]) -> Option<Outcome> {
    result(text.trim_ascii()).filter(|(_, rest)| rest.is_empty())?.0
}
