//! The side to move: the field after a board, and the phrases that name it anywhere in a text.

use super::rows::Header;
use super::words::{COLON, LINE, SEMICOLON, Word, Words};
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

fn disc(letter: char) -> Option<Color> {
    Color::from_letter(Game::Othello.cell(letter)?).ok()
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
    let is_caption = next.is_some_and(|next| {
        let names_other = words
            .take(2)
            .any(|word| !word.has(LINE | SEMICOLON) && color(word) == Some(side.opponent()));
        let is_prose =
            word.length > 1 && next.all(char::is_alphabetic) || next.is(&["wins", "won"]);
        let is_owner = next.is(&["s"]);
        { words.cursor }
            .find(|&letter| letter != ' ' && !is_quote(letter))
            .is_some_and(|letter| matches!(letter, ':' | '='))
            || is_owner
            || next.gap == 0 && (names_other || is_prose)
    });
    (!is_caption).then_some((Some(side), words))
}

/// Whether a note that starts at `word` is about the sides.
pub fn begins_note(word: Word) -> bool {
    color(word).or_else(|| phrase(word.start)).or_else(|| setting(word.start, None)).is_some()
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
            check_legend(place, found)?;
            let is_after =
                |names: &[&str]| word_before.is_some_and(|mut word| eat_any(&mut word, names));
            let side = match last {
                '*' | '-' | '.' | '\''
                    if !is_name(letter) || letter.is_ascii_lowercase() && last != '*' =>
                {
                    None
                }
                _ if is_after(&["after", "no", "not", "last", "previous", "your", "my"]) => None,
                _ => phrase(place)
                    .or_else(|| setting(place, word_before).filter(|_| depth <= depth_of_board)),
            };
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
        } else if letter != ' ' || last == ' ' {
            word_before = None;
        }
        (last, depth) = (letter, nest(depth, letter));
    }
    Ok(named)
}

/// Counts curly brackets, so that a key of an inner object is not taken for the board's.
fn nest(depth: usize, letter: char) -> usize {
    (depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'))
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn name(side: Color) -> &'static str {
    if side == Color::Black { "Black" } else { "White" }
}

fn both_sides(place: Cursor, side: Color, other: Cursor) -> TextError {
    let error = TextError::at(place, Error::Ambiguous).say("the side to move is ").say(name(side));
    error.say(" here, but ").say(name(side.opponent())).say(" on line ").number(other.line)
}

/// Moves past one of `phrases`, if it comes next as whole words. A space in it also stands for
/// `_`, `-` or nothing, as in the names of variables.
#[inline(never)]
fn eat_any(cursor: &mut Cursor, phrases: &[&str]) -> bool {
    let first = cursor.byte().map(|byte| byte.to_ascii_lowercase());
    phrases.iter().filter(|phrase| phrase.bytes().next() == first || phrase.starts_with('\'')).any(
        |phrase| {
            let mut ahead = *cursor;
            let found = phrase.bytes().all(|byte| match byte {
                b' ' => {
                    _ = ahead.eat(" ") || ahead.eat("_") || ahead.eat("-");
                    true
                }
                b'\'' => ahead.next().is_some_and(is_quote),
                _ => ahead
                    .next()
                    .is_some_and(|letter| letter.to_ascii_lowercase() == char::from(byte)),
            }) && !ahead.peek().is_some_and(is_name);
            if found {
                *cursor = ahead;
            }
            found
        },
    )
}

fn eat_color(cursor: &mut Cursor) -> Option<Color> {
    if eat_any(cursor, &["black"]) {
        return Some(Color::Black);
    }
    if eat_any(cursor, &["white"]) {
        return Some(Color::White);
    }
    let side = disc(super::words::next_letter(cursor)?.1)?;
    (!cursor.peek().is_some_and(|next| is_name(next) || next == '*')).then_some(side)
}

/// `White (o) to play`, `X's turn`, `Legal moves for White`.
pub fn phrase(mut cursor: Cursor) -> Option<Color> {
    if eat_any(
        &mut cursor,
        &["legal moves for", "valid moves for", "possible moves for", "turn for", "turn of"],
    ) {
        cursor.eat(" ");
        eat_any(&mut cursor, &["player"]).then(|| cursor.eat(" "));
        return eat_color(&mut cursor);
    }
    let side = eat_color(&mut cursor)?;
    cursor.eat("**");
    cursor.eat(")");
    if cursor.eat(" (") {
        cursor.eat_while(|letter| !matches!(letter, '(' | ')' | '\n'));
        cursor.eat(")").then_some(())?;
    }
    if eat_any(&mut cursor, &["'s move"]) {
        // With more after it, this tells of a move that was made.
        cursor.eat_while(|letter| matches!(letter, ' ' | '.' | ':' | '?' | '!'));
        return (!cursor.peek().is_some_and(is_name)).then_some(side);
    }
    let is_turn = eat_any(&mut cursor, &["'s turn"])
        || cursor.eat(" ")
            && eat_any(
                &mut cursor,
                &[
                    "to move",
                    "to play",
                    "to go",
                    "is to move",
                    "is to play",
                    "turn",
                    "moves next",
                    "plays next",
                ],
            );
    is_turn.then_some(side)
}

/// `color = "W"`, `"turn": "white"`, `Side to move: X`.
fn setting(mut cursor: Cursor, word_before: Option<Cursor>) -> Option<Color> {
    const TURNS: [&str; 12] = [
        "turn",
        "to move",
        "to play",
        "side to move",
        "player to move",
        "color to move",
        "next move",
        "next player",
        "current player",
        "active player",
        "current turn",
        "current color",
    ];
    // These mean something else after another word, as in `winning color`.
    const NAMES: [&str; 5] = ["color", "colour", "side", "next", "mover"];
    const TYPES: [&str; 8] = ["char", "string", "str", "let", "const", "var", "next", "active"];
    let is_plain = word_before.is_none_or(|mut word| eat_any(&mut word, &TYPES));
    let is_key = eat_any(&mut cursor, &TURNS) || is_plain && eat_any(&mut cursor, &NAMES);
    // In prose, `Player: X` says who plays which color.
    let is_player = !is_key && is_plain && eat_any(&mut cursor, &["player"]);
    let is_padding = |letter| matches!(letter, ' ' | '\t' | '\\') || is_quote(letter);
    (is_key || is_player).then(|| cursor.eat_while(is_padding))?;
    (cursor.eat(":") || cursor.eat("=")).then(|| cursor.eat("**"))?;
    // LeetCode's result panel has each value, in quotes, on the line below its name.
    let mut below = cursor;
    below.eat_while(is_blank);
    if below.peek().is_some_and(is_quote) && { below }.nth(2).is_some_and(is_quote) {
        cursor = below;
    }
    cursor.eat_while(|letter| letter == ' ');
    let is_quoted = cursor.eat_while(is_padding) > 0;
    eat_any(&mut cursor, &["player"]).then(|| cursor.eat(" "));
    let is_letter = { cursor }.nth(1) == Some('.');
    let side = eat_color(&mut cursor).filter(|_| is_quoted || !is_player)?;
    // `Turn: B. Smith` names a person.
    (!(is_letter && cursor.eat(". "))).then_some(side)
}

/// Refuses a legend such as `Black (O)` or `X = White`, which swaps the colors of the board.
fn check_legend(place: Cursor, found: &Found) -> Result {
    let pair = || {
        let mut cursor = place;
        let one = (cursor, eat_color(&mut cursor)?);
        cursor.eat_while(|letter| letter == ' ' || is_quote(letter));
        let link = cursor.next().filter(|link| matches!(link, '(' | ':' | '='))?;
        cursor.eat_while(|letter| letter == ' ' || is_quote(letter));
        let other = (cursor, eat_color(&mut cursor)?);
        let is_whole = if link == '(' {
            cursor.eat(")")
        } else {
            !cursor.eat(".") && !cursor.eat("'") && !cursor.eat(" to ")
        };
        (is_whole && one.1 != other.1).then_some([(one, other), (other, one)])
    };
    for ((mark, color), (word, side)) in pair().into_iter().flatten() {
        let letter =
            mark.peek().filter(|letter| !matches!(letter.to_ascii_lowercase(), 'b' | 'w' | '*'));
        let is_used = letter.is_some() && found.spelling.discs.contains(&letter);
        if is_used && eat_any(&mut { word }, &["black", "white"]) {
            let error =
                TextError::at(place, Error::Ambiguous).show(mark).say(" is ").say(name(side));
            return Err(error
                .say(" by this note, but ")
                .say(name(color))
                .say(" as a cell; write the board with B and W"));
        }
    }
    Ok(())
}
