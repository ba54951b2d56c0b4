//! The side to move: the field after a board, and the phrases that name it anywhere in a text.

use super::labels::Header;
use super::legend::{self, Mention, name};
use super::phrase::{disc, eat_any, eat_link, heading, is_name, list_of_moves, phrase, setting};
use super::words::{COLON, CORNER, LINE, OPEN, SEMICOLON, Word, Words};
use super::{Found, Result, one_word};
use crate::board::Error;
use crate::othello::Color;
use crate::text::cursor::{Cursor, is_quote};
use crate::text::{Notation, TextError};

/// The color that a word names: `black`, `white` or a disc.
pub fn color(word: Word) -> Option<Color> {
    match word.length {
        1 => disc(word.first),
        _ if word.is(&["black"]) => Some(Color::Black),
        _ => word.is(&["white"]).then_some(Color::White),
    }
}

/// The field after a one-word board, and the place after it. It is a side, or `-` or `.` for
/// nobody. A color that starts a caption, as in `Black: 4` or `X 4, O 1`, is no field.
pub fn field(game: Notation, mut words: Words<'_>) -> Option<(Option<Color>, Words<'_>)> {
    let word = words.next()?;
    let next = { words }.next_before(LINE);
    if word.has(LINE) && next.is_some() {
        return None;
    }
    if word.is(&["-", "."]) || game == Notation::Chess && word.is(&["w", "b"]) {
        return Some((None, words));
    }
    let side = color(word).filter(|_| game == Notation::Othello && !word.has(LINE))?;
    let mut end = words.cursor;
    let is_part = end.eat("_") || end.eat("+") || eat_any(&mut end, &["'s"]);
    // A disc may have its score after it, which has a sign, or a `:` that touches it and not the disc.
    let is_scored = word.length == 1
        && !end.peek().is_some_and(is_quote)
        && next.is_some_and(|next| {
            next.has(CORNER) || next.first == '-' || next.distance == 2 && { end }.eat(" :")
        });
    let is_key = eat_link(&mut end) && next.is_some() && !is_scored;
    // In data, as in `white best d3`, a move may follow the side.
    let has_move = word.first.is_ascii_lowercase()
        && words.take_while(|word| !word.has(LINE)).any(Word::is_square);
    let is_subject = next.is_some_and(|next| {
        let is_plain = next.all(char::is_alphabetic) || next.all(|letter| letter.is_ascii_digit());
        let is_name = word.length > 1 && is_plain && color(next) != Some(side) && !has_move;
        next.gap & !OPEN == 0
            && (is_name || next.is(&["wins", "won", "played", "passes", "resigned"]))
    });
    // Each of a pair has a count or a name after it.
    let is_value =
        |value: Word| !value.is_square() && (word.length > 1 || !value.first.is_ascii_lowercase());
    let mut line = words.take_while(|word| !word.has(LINE | SEMICOLON)).skip(1);
    let is_pair = !is_scored
        && line.any(|other| other.length == word.length && color(other) == Some(side.opponent()))
        && next.zip(line.next()).is_some_and(|(own, other)| {
            is_value(own) && is_value(other) && own.is_number() == other.is_number()
        });
    (!(is_part || is_key || is_subject || is_pair)).then_some((Some(side), words))
}

/// Whether a note that starts at `word` is about the sides.
pub fn begins_note(word: Word) -> bool {
    color(word).or(phrase(word.start, None)).or(list_of_moves(word.start)).is_some()
        || setting(word.start, None, 0).is_some()
}

/// A color that stands alone after a board: on a line of its own, as a last argument, or after a
/// row and a column as in LeetCode's test cases.
fn below(mut words: Words<'_>) -> Option<Word<'_>> {
    let (mut numbers, mut after_dashes) = (0, false);
    loop {
        let word = words.next()?;
        if let Some(header) = Header::read(word, words) {
            words = header.after;
        } else if word.length == 1 && word.first.is_ascii_digit() && !word.has(COLON) {
            numbers += 1;
        } else if !word.is_dashes() {
            let is_alone =
                words.at_end_of_line() && !word.has(COLON) && !eat_link(&mut { words.cursor });
            let is_side =
                color(word).is_some() && (word.length == 1 && !after_dashes || word.has(LINE));
            return (is_side && is_alone && matches!(numbers, 0 | 2)).then_some(word);
        }
        after_dashes = word.is_dashes();
    }
}

/// A disc's letter that is all that the text holds above the board and its labels, or a capital
/// that is all before a board of one word.
fn above<'a>(start: Cursor<'a>, found: &Found) -> Option<Word<'a>> {
    let mut words = Words::from(start);
    let word = words.next().filter(|word| word.length == 1 && word.first.is_alphabetic())?;
    let next = words.next().filter(|next| {
        next.has(LINE) && word.start.line < found.start.line
            || word.first.is_ascii_uppercase() && next.length == 64
    })?;
    let is_next = next.start.line >= found.start.line || Header::read(next, words).is_some();
    // As in `b = [`, it may be the name of the board.
    (is_next && !next.has(COLON)).then_some(word)
}

/// The color that stands alone next to the board. If both colors stand alone, they are captions.
fn alone<'a>(start: Cursor<'a>, found: &Found<'a>) -> Option<(Color, Cursor<'a>)> {
    let word = below(found.after).or_else(|| above(start, found))?;
    let side = color(word)?;
    let mut words = Words::from(start);
    while let Some(other) = words.next() {
        let is_outside = other.start.line < found.start.line
            || other.start.remaining() <= found.after.cursor.remaining();
        if is_outside
            && other.has(LINE)
            && color(other) == Some(side.opponent())
            && words.at_end_of_line()
        {
            return None;
        }
    }
    Some((side, word.start))
}

/// What a note has said so far in its clause.
#[derive(Default)]
struct Clause<'a> {
    /// The last word, if only a space, a point or a hyphen has come since.
    word: Option<Cursor<'a>>,
    /// Whether it only supposes, as in `If it is White's turn`.
    is_condition: bool,
    legend: Option<Mention<'a>>,
}

impl<'a> Clause<'a> {
    /// Whether a phrase that comes next is about another position, or another person.
    fn is_about_another(&self) -> bool {
        const WORDS: [&str; 8] = ["after", "no", "not", "first", "last", "previous", "your", "my"];
        self.is_condition || self.word.is_some_and(|mut word| eat_any(&mut word, &WORDS))
    }

    /// Takes in the character at `place`, which follows `last`.
    fn add(&mut self, last: char, letter: char, mut place: Cursor<'a>) {
        if is_name(letter) && !is_name(last) {
            self.word = Some(place).filter(|_| letter.is_alphabetic());
            self.is_condition |= eat_any(&mut place, &["if", "when", "unless", "whether"]);
        } else if !(is_name(letter) || is_name(last) && matches!(letter, ' ' | '.' | '-')) {
            self.word = None;
        }
        if matches!(letter, '\n' | '.' | ',' | ';') {
            (self.is_condition, self.legend) = (false, None);
        }
    }
}

/// The side to move and the place that names it, if there is one. To name both is an error, but
/// a text may list the legal moves of both, or of the side that waits.
pub fn of<'a>(start: Cursor<'a>, found: &Found<'a>) -> Result<Option<(Color, Cursor<'a>)>> {
    let mut named = found.side.map(|side| (side, found.start)).or_else(|| alone(start, found));
    let operations = one_word::skip_operations(found.after).filter(|_| found.side.is_some());
    // A key of an inner JSON object is not the board's.
    let depth_of_board = start.take(start.remaining() - found.start.remaining()).fold(0, nest);
    let (mut cursor, mut last, mut depth, mut value_end) = (start, ' ', 0, usize::MAX);
    let (mut clause, mut listed) = (Clause::default(), [None; 2]);
    loop {
        if cursor.remaining() == found.after.cursor.remaining() {
            cursor = operations.map_or(cursor, |end| end.cursor);
        }
        let place = cursor;
        let Some(letter) = cursor.next() else {
            return Ok(named.or(listed[0].xor(listed[1])));
        };
        if !is_name(last) && (letter.is_alphabetic() || disc(letter).is_some()) {
            // A disc that is a setting's value starts no legend, as in `Turn: X White: 2`.
            if cursor.remaining() != value_end {
                legend::check(&mut clause.legend, place, found)?;
            }
            let is_inside = matches!(last, '*' | '-' | '.' | '\'') && !letter.is_ascii_uppercase();
            let value = setting(place, clause.word, found.start.line);
            value_end = value.map_or(value_end, |(_, end)| end.remaining());
            let side = phrase(place, clause.word)
                .filter(|_| !is_inside || last == '*' && is_name(letter))
                .or(value.map(|(side, _)| side).filter(|_| depth <= depth_of_board))
                .filter(|_| !clause.is_about_another());
            let hinted = list_of_moves(place).or_else(|| heading(place, clause.word));
            if let Some(side) = hinted.filter(|_| !is_inside && !clause.is_about_another()) {
                listed[usize::from(side == Color::White)].get_or_insert((side, place));
            }
            match (side, named) {
                (Some(side), Some((other, at))) if side != other => {
                    return Err(both_sides(place, side, at));
                }
                (Some(side), None) => named = Some((side, place)),
                _ => {}
            }
        }
        clause.add(last, letter, place);
        (last, depth) = (letter, nest(depth, letter));
    }
}

fn nest(depth: usize, letter: char) -> usize {
    (depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'))
}

fn both_sides(place: Cursor, side: Color, other: Cursor) -> TextError {
    let error = TextError::at(place, Error::Ambiguous).say("the side to move is ").say(name(side));
    error.say(" here, but ").say(name(side.opponent())).say(" on line ").number(other.line)
}
