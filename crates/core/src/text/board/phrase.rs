//! The words of a note that speak of a color: phrases and settings.

use super::words::{Words, next_letter};
use crate::othello::Color;
use crate::text::Notation;
use crate::text::cursor::{Cursor, is_blank, is_quote};

pub fn disc(letter: char) -> Option<Color> {
    Color::from_letter(Notation::Othello.cell(letter)?).ok()
}

pub fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub fn is_space(letter: char) -> bool {
    is_blank(letter) && letter != '\n'
}

/// Moves past one of `phrases`, if it comes next as whole words. A space in it stands for any
/// blanks, or for `_`, `-` or nothing, as in the names of variables.
#[inline(never)]
pub fn eat_any(cursor: &mut Cursor, phrases: &[&str]) -> bool {
    let first = cursor.byte().map(|byte| byte.to_ascii_lowercase());
    let mut phrases = phrases.iter().filter(|phrase| {
        phrase.bytes().next().is_some_and(|byte| !byte.is_ascii_alphabetic() || Some(byte) == first)
    });
    phrases.any(|phrase| {
        let mut ahead = *cursor;
        let found = phrase.bytes().all(|byte| match byte {
            b' ' => {
                _ = ahead.eat_while(is_space) > 0 || ahead.eat("_") || ahead.eat("-");
                true
            }
            b'\'' => ahead.next().is_some_and(is_quote),
            _ => ahead.next().is_some_and(|letter| letter.to_ascii_lowercase() == char::from(byte)),
        }) && !ahead.peek().is_some_and(is_name);
        if found {
            *cursor = ahead;
        }
        found
    })
}

/// Moves past a color. Gives it, and its character if it is a disc and not a name.
#[inline(never)]
pub fn eat_color(cursor: &mut Cursor) -> Option<(Color, Option<char>)> {
    if eat_any(cursor, &["black"]) {
        return Some((Color::Black, None));
    }
    if eat_any(cursor, &["white"]) {
        return Some((Color::White, None));
    }
    let letter = next_letter(cursor)?.1;
    let is_whole = !cursor.peek().is_some_and(is_name) && (letter != '*' || !cursor.eat("*"));
    Some((disc(letter).filter(|_| is_whole)?, Some(letter)))
}

/// Moves past blanks, quotes and Markdown's bold. Tells whether there was a quote.
#[inline(never)]
fn eat_padding(cursor: &mut Cursor) -> bool {
    let mut is_quoted = false;
    loop {
        if cursor.eat_while(is_quote) > 0 {
            is_quoted = true;
        } else if cursor.eat_while(is_space) == 0 && !cursor.eat("**") && !cursor.eat("\\") {
            return is_quoted;
        }
    }
}

/// Moves past the `:` or `=` that makes a key of what stands before it.
#[inline(never)]
pub fn eat_link(cursor: &mut Cursor) -> bool {
    eat_padding(cursor);
    cursor.eat(":") || cursor.eat("=")
}

/// `Legal moves for White`, `Valid moves (O)`, `White's legal moves`.
#[inline(never)]
pub fn list_of_moves(mut cursor: Cursor) -> Option<Color> {
    const LISTS: [&str; 4] = ["legal moves", "valid moves", "possible moves", "available moves"];
    if eat_any(&mut cursor, &LISTS) {
        (eat_any(&mut cursor, &[" for"]) || cursor.eat(" (")).then_some(())?;
        return eat_player(&mut cursor);
    }
    let side = eat_color(&mut cursor)?.0;
    (cursor.next().is_some_and(is_quote) && cursor.eat("s ") && eat_any(&mut cursor, &LISTS))
        .then_some(side)
}

/// `White moves` or `White (O) plays`, as a whole sentence. It may as well head a list of moves.
/// `before` is the word before it in its clause.
#[inline(never)]
pub fn heading(mut cursor: Cursor, before: Option<Cursor>) -> Option<Color> {
    (!follows_word(before) && !cursor.peek()?.is_ascii_lowercase()).then_some(())?;
    let side = eat_subject(&mut cursor)?.0;
    (eat_any(&mut cursor, &[" moves", " plays"]) && !eat_link(&mut cursor)).then_some(())?;
    cursor.peek().is_none_or(|next| matches!(next, '\n' | '.' | '!' | ',' | '|')).then_some(side)
}

/// Whether there is a word before a color, other than `player`.
fn follows_word(before: Option<Cursor>) -> bool {
    before.is_some_and(|mut word| !eat_any(&mut word, &["player"]))
}

/// As [`eat_color`], and past what belongs to it in `White (o)` and `White player`.
#[inline(never)]
fn eat_subject(cursor: &mut Cursor) -> Option<(Color, Option<char>)> {
    let subject = eat_color(cursor)?;
    cursor.eat("**");
    cursor.eat(")");
    if cursor.eat(" (") {
        cursor.eat_while(|letter| !matches!(letter, '(' | ')' | '\n'));
        cursor.eat(")").then_some(())?;
    }
    eat_any(cursor, &[" player"]);
    Some(subject)
}

/// `white_to_move = true`, `"isBlackTurn": false`.
#[inline(never)]
fn flag(mut cursor: Cursor) -> Option<Color> {
    _ = cursor.eat("is") && cursor.eat("_");
    let side = if cursor.eat("black") {
        Color::Black
    } else {
        cursor.eat("white").then_some(Color::White)?
    };
    (eat_any(&mut cursor, &[" to move", " to play", " turn"]) && eat_link(&mut cursor))
        .then_some(())?;
    if eat_any(&mut cursor, &[" true"]) {
        return Some(side);
    }
    eat_any(&mut cursor, &[" false"]).then_some(side.opponent())
}

/// Moves past `White`, `player O` or `Player 2 (O`.
#[inline(never)]
fn eat_player(cursor: &mut Cursor) -> Option<Color> {
    if eat_any(cursor, &[" player"]) && cursor.eat_while(is_number) > 1 {
        cursor.eat("(");
    }
    eat_padding(cursor);
    Some(eat_color(cursor)?.0)
}

fn is_number(letter: char) -> bool {
    letter == ' ' || letter.is_ascii_digit()
}

/// `White (o) to play`, `X's turn`, `white_to_move = true`.
/// `before` is the word before it in its clause.
#[inline(never)]
pub fn phrase(mut cursor: Cursor, before: Option<Cursor>) -> Option<Color> {
    const ENDINGS: [&str; 16] = [
        "'s turn",
        " to move",
        " to play",
        " to go",
        " is to move",
        " is to play",
        " has to move",
        " must move",
        " on turn",
        " on move",
        " is on move",
        " has the move",
        ", your move",
        ", your turn",
        ", it's your turn",
        ", enter your move",
    ];
    if eat_any(&mut cursor, &["turn for", "turn of"]) {
        return eat_player(&mut cursor);
    }
    if let Some(side) = flag(cursor) {
        return Some(side);
    }
    let (side, mark) = eat_subject(&mut cursor)?;
    // A disc that stands apart from the words is the last cell of a row.
    (mark.is_none() || !{ cursor }.eat("\t") && !{ cursor }.eat("  ")).then_some(())?;
    let may_go_on = eat_any(&mut cursor, &ENDINGS);
    // With more after them, these tell of a move that was made, a count or a place.
    const LAST: [&str; 5] = ["'s move", " turn", " moves next", " plays next", " is next"];
    (may_go_on || eat_any(&mut cursor, &LAST)).then_some(())?;
    if eat_link(&mut cursor) {
        eat_padding(&mut cursor);
        if eat_any(&mut cursor, &["false", "no", "0", "black", "white"]) {
            return None;
        }
    }
    cursor.eat("(");
    _ = eat_any(&mut cursor, &["true", "yes", "x", "o", "b", "w"]);
    // In the middle of a sentence a letter is a name, as in `Plan B to play safe`.
    let is_inside = mark.is_some_and(char::is_alphabetic) && follows_word(before);
    (may_go_on && !is_inside || !cursor.peek().is_some_and(is_name)).then_some(side)
}

/// `color = "W"`, `"turn": "white"`, `Side to move: X`: the color, and the place after it.
/// `before` is the word before the key, and `board_line` the first line of the board.
pub fn setting<'a>(
    mut cursor: Cursor<'a>,
    before: Option<Cursor>,
    board_line: usize,
) -> Option<(Color, Cursor<'a>)> {
    const TURNS: [&str; 19] = [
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
        "active color",
        "next turn",
        "player turn",
        "whose turn",
        "on move",
        "now playing",
        "stm",
    ];
    // These mean something else after another word, as in `winning color`.
    const NAMES: [&str; 5] = ["color", "colour", "side", "next", "mover"];
    const TYPES: [&str; 10] =
        ["char", "string", "str", "let", "const", "var", "self", "this", "next", "active"];
    let is_plain = before.is_none_or(|mut word| eat_any(&mut word, &TYPES));
    // In prose, `Player: X` says who plays which color. In code, the key is lower-case or quoted.
    let mut is_code = cursor.byte() == Some(b'p');
    let is_turn = eat_any(&mut cursor, &TURNS);
    let is_key = is_turn || is_plain && eat_any(&mut cursor, &NAMES);
    (is_key || is_plain && eat_any(&mut cursor, &["player"])).then_some(())?;
    is_code |= cursor.peek().is_some_and(is_quote);
    cursor.eat_while(|letter| is_turn && (is_number(letter) || letter == '#'));
    if !(is_turn && (cursor.eat("- ") || cursor.eat("("))) {
        (eat_link(&mut cursor) || is_turn && eat_any(&mut cursor, &["is"])).then_some(())?;
    }
    let mut is_quoted = eat_padding(&mut cursor);
    let is_below = cursor.eat_while(is_blank) > 0;
    is_quoted |= eat_padding(&mut cursor);
    // The value may be one of an enumeration, as `Color.WHITE` is.
    let mut value = cursor;
    if value.eat_while(is_name) > 1
        && (value.eat(".") || value.eat("::"))
        && eat_color(&mut { value }).is_some()
    {
        cursor = value;
    }
    let side = eat_player(&mut cursor)?;
    let is_whole = if is_below {
        cursor.line != board_line && Words::from(cursor).at_end_of_line()
    } else {
        ends_value(cursor)
    };
    (is_whole && (is_key || is_code && is_quoted)).then_some((side, cursor))
}

/// Whether a value ends here: with its line, its quotes, its column or its item, or at the next key.
fn ends_value(mut cursor: Cursor) -> bool {
    let is_closed = cursor.eat_while(|letter| is_quote(letter) || letter == '*') > 0;
    if is_closed && !cursor.peek().is_some_and(is_name) || cursor.eat("\t") || cursor.eat("  ") {
        return true;
    }
    cursor.eat(".");
    if cursor.eat_while(is_space) > 0 && cursor.eat_while(is_name) > 0 {
        return eat_link(&mut cursor);
    }
    cursor.peek().is_none_or(|next| !is_name(next) && !matches!(next, '-' | '+' | ':' | '=' | '.'))
}
