//! The side to move: the field after a board, and the phrases that name it anywhere in a text.

use super::legend::{self, name};
use super::phrase::{disc, eat_any, eat_link, is_name, phrase, setting};
use super::rows::Header;
use super::words::{COLON, CORNER, LINE, OPEN, SEMICOLON, Word, Words};
use super::{Found, Result, one_word};
use crate::board::Error;
use crate::othello::Color;
use crate::text::cursor::{Cursor, is_blank, is_quote};
use crate::text::{Game, TextError};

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
pub fn field(game: Game, mut words: Words<'_>) -> Option<(Option<Color>, Words<'_>)> {
    let word = words.next()?;
    let next = { words }.next_before(LINE);
    if word.has(LINE) && next.is_some() {
        return None;
    }
    if word.is(&["-", "."]) || game == Game::Chess && word.is(&["w", "b"]) {
        return Some((None, words));
    }
    let side = color(word).filter(|_| game == Game::Othello && !word.has(LINE))?;
    let mut end = words.cursor;
    let is_part = end.eat("_") || end.eat("+") || eat_any(&mut end, &["'s"]);
    // A disc may have its score after it, which has a sign.
    let is_scored = word.length == 1
        && !end.peek().is_some_and(is_quote)
        && next.is_some_and(|next| next.has(CORNER) || next.first == '-');
    let is_key = eat_link(&mut end) && next.is_some() && !is_scored;
    let is_subject = next.is_some_and(|next| {
        let is_plain = next.all(char::is_alphabetic) || next.all(|letter| letter.is_ascii_digit());
        let is_name = word.length > 1 && is_plain && color(next) != Some(side);
        next.gap & !OPEN == 0
            && (is_name || next.is(&["wins", "won", "played", "passes", "resigned"]))
    });
    let mut line = words.take_while(|word| !word.has(LINE | SEMICOLON)).skip(1);
    let is_pair =
        line.any(|other| other.length == word.length && color(other) == Some(side.opponent()));
    (!(is_part || is_key || is_subject || is_pair)).then_some((Some(side), words))
}

/// Whether a note that starts at `word` is about the sides.
pub fn begins_note(word: Word) -> bool {
    color(word).or_else(|| phrase(word.start)).is_some() || setting(word.start, None, 0).is_some()
}

/// A color that stands alone after a board: on a line of its own, as a last argument, or after a
/// row and a column as in LeetCode's test cases.
fn below(mut words: Words<'_>) -> Option<Word<'_>> {
    let mut numbers = 0;
    loop {
        let word = words.next()?;
        if let Some(header) = Header::read(word, words) {
            words = header.after;
        } else if word.length == 1 && word.first.is_ascii_digit() && !word.has(COLON) {
            numbers += 1;
        } else if !word.is_dashes() {
            let is_alone = words.at_end_of_line() && !word.has(COLON) && !{ words.cursor }.eat(":");
            let is_side = color(word).is_some() && (word.length == 1 || word.has(LINE));
            return (is_side && is_alone && matches!(numbers, 0 | 2)).then_some(word);
        }
    }
}

/// A disc's letter that is all that the text holds above the board and its labels.
fn above<'a>(start: Cursor<'a>, found: &Found) -> Option<Word<'a>> {
    let mut words = Words::from(start);
    let word = words.next().filter(|word| word.length == 1 && word.first.is_alphabetic())?;
    let next = words.next().filter(|next| next.has(LINE) && word.start.line < found.start.line)?;
    (next.start.line >= found.start.line || Header::read(next, words).is_some()).then_some(word)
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

/// The side to move and the place that names it, if there is one. To name both is an error.
pub fn of<'a>(start: Cursor<'a>, found: &Found<'a>) -> Result<Option<(Color, Cursor<'a>)>> {
    let mut named = found.side.map(|side| (side, found.start)).or_else(|| alone(start, found));
    let operations = one_word::skip_operations(found.after).filter(|_| found.side.is_some());
    let depth_of_board = start.take(start.remaining() - found.start.remaining()).fold(0, nest);
    let (mut cursor, mut last, mut word_before, mut depth) = (start, ' ', None, 0);
    let (mut open, mut value_end) = (None, usize::MAX);
    loop {
        if let Some(end) =
            operations.filter(|_| cursor.remaining() == found.after.cursor.remaining())
        {
            cursor = end.cursor;
        }
        let place = cursor;
        let Some(letter) = cursor.next() else { break };
        let begins_word = !is_name(last) && !is_blank(letter);
        if begins_word && (letter.is_alphabetic() || disc(letter).is_some()) {
            // A disc that is a setting's value starts no legend, as in `Turn: X White: 2`.
            if cursor.remaining() != value_end {
                legend::check(&mut open, place, found)?;
            }
            let is_other = word_before.is_some_and(|mut word| {
                eat_any(&mut word, &["after", "no", "not", "last", "previous", "your", "my"])
            });
            let is_inside = matches!(last, '*' | '-' | '.' | '\'') && !letter.is_ascii_uppercase();
            let value = setting(place, word_before, found.start.line);
            value_end = value.map_or(value_end, |(_, end)| end.remaining());
            let side = phrase(place)
                .filter(|_| !is_inside || last == '*' && is_name(letter))
                .or(value.map(|(side, _)| side).filter(|_| depth <= depth_of_board))
                .filter(|_| !is_other);
            match (side, named) {
                (Some(side), Some((other, at))) if side != other => {
                    return Err(both_sides(place, side, at));
                }
                (Some(side), None) => named = Some((side, place)),
                _ => {}
            }
        }
        if is_name(letter) {
            word_before = if begins_word {
                Some(place).filter(|_| letter.is_alphabetic())
            } else {
                word_before
            };
        } else if !matches!(letter, ' ' | '.' | '-') || !is_name(last) {
            word_before = None;
        }
        open = open.filter(|_| !matches!(letter, '\n' | '.' | ',' | ';'));
        (last, depth) = (letter, nest(depth, letter));
    }
    Ok(named)
}

/// Counts curly brackets, so that a key of an inner object is not taken for the board's.
fn nest(depth: usize, letter: char) -> usize {
    (depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'))
}

fn both_sides(place: Cursor, side: Color, other: Cursor) -> TextError {
    let error = TextError::at(place, Error::Ambiguous).say("the side to move is ").say(name(side));
    error.say(" here, but ").say(name(side.opponent())).say(" on line ").number(other.line)
}
