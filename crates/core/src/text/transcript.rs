//! Square names, and Othello games written as a list of them.

use super::cursor::{Cursor, is_blank, is_quote};
use super::{Game, TextError};
use crate::board::{Board, Error, Square};
use crate::othello::{self, Color};

/// Reads the name of a square, such as `d3`, in either case and with any white space round it.
pub fn parse_square(game: Game, text: &[u8]) -> Result<Square, TextError> {
    let mut cursor = Cursor::open(text)?;
    cursor.eat_while(is_blank);
    let start = cursor;
    let square = eat_square(game, &mut cursor);
    cursor.eat_while(is_blank);
    square.filter(|_| cursor.peek().is_none()).ok_or_else(|| {
        let error = TextError::at(start, Error::Syntax);
        error.say("expected a square: a letter from a to h, then a digit from 1 to 8")
    })
}

fn eat_square(game: Game, cursor: &mut Cursor) -> Option<Square> {
    let mut ahead = *cursor;
    let col = ahead.next()?.to_ascii_lowercase() as i32 - 'a' as i32;
    let digit = ahead.next()?;
    let row = (0..8).position(|row| char::from(game.row_digit(row)) == digit)?;
    let square = Square::new(row as i32, col).ok()?;
    (!ahead.peek().is_some_and(|next| next.is_ascii_digit())).then(|| {
        *cursor = ahead;
        square
    })
}

/// Plays a transcript on `board` with `color` to move, and returns whose turn it is afterwards.
/// On an error the board is unchanged.
///
/// ```
/// # use boardray_core::{othello::{Color, START}, text::replay};
/// let mut board = START;
/// assert_eq!(replay(b"1. f5 d6 2. c3", &mut board, Color::Black), Ok(Some(Color::White)));
///
/// let error = replay(b"a1", &mut board, Color::White).unwrap_err();
/// assert_eq!(&*error.message, "move 1, a1 by White, flips nothing");
/// ```
pub fn replay(text: &[u8], board: &mut Board, color: Color) -> Result<Option<Color>, TextError> {
    let mut cursor = Cursor::open(text)?;
    Game::Othello.check(board)?;
    let mut game = Replay { board: *board, last_mover: color.opponent(), moves: 0 };
    loop {
        skip_between_moves(&mut cursor);
        let place = cursor;
        if eat_tag(&mut cursor) {
            if game.moves > 0 {
                return Err(TextError::at(place, Error::Syntax)
                    .say("a tag follows the moves; give one game at a time"));
            }
        } else if let Some(square) = eat_square(Game::Othello, &mut cursor) {
            game.play(place, square)?;
        } else if eat_pass(&mut cursor) {
            game.pass(place)?;
        } else if cursor.eat("*")
            || (game.moves > 0 && eat_result(&mut cursor))
            || cursor.peek().is_none()
        {
            break;
        } else if !eat_move_number(&mut cursor) {
            let error = TextError::at(place, Error::Syntax).say("move ").number(game.moves + 1);
            let error = error.say(", which starts with ").show(place);
            return Err(error.say(", is neither a square from a1 to h8 nor a pass"));
        }
    }
    cursor.eat_while(|letter| is_blank(letter) || is_punctuation(letter));
    if cursor.peek().is_some() {
        return Err(TextError::at(cursor, Error::Syntax)
            .say("the text goes on after the result; give one game at a time"));
    }
    let next = othello::next_turn(&game.board, game.last_mover)?;
    *board = game.board;
    Ok(next)
}

struct Replay {
    board: Board,
    /// The side that last moved, or whose pass was last written.
    last_mover: Color,
    moves: usize,
}

fn name(color: Color) -> &'static str {
    match color {
        Color::Black => "Black",
        Color::White => "White",
    }
}

impl Replay {
    fn play(&mut self, place: Cursor, square: Square) -> Result<(), TextError> {
        self.moves += 1;
        let blame = |error| {
            let error = TextError::at(place, error).say("move ").number(self.moves);
            error.say(", ").say(Game::Othello.square_name(square))
        };
        let turn = othello::next_turn(&self.board, self.last_mover)?;
        let color =
            turn.ok_or_else(|| blame(Error::GameOver).say(", comes after the end of the game"))?;
        othello::play(&mut self.board, square, color).map_err(|error| {
            let cause = if error == Error::Occupied {
                ", is on an occupied cell"
            } else {
                ", flips nothing"
            };
            blame(error).say(" by ").say(name(color)).say(cause)
        })?;
        self.last_mover = color;
        Ok(())
    }

    fn pass(&mut self, place: Cursor) -> Result<(), TextError> {
        let color = self.last_mover.opponent();
        if let Some(square) = othello::legal_moves(&self.board, color)?.next() {
            let error = TextError::at(place, Error::UnforcedPass).say(name(color));
            let error = error.say(" passes at move ").number(self.moves + 1);
            return Err(error
                .say(" although it has a move, such as ")
                .say(Game::Othello.square_name(square)));
        }
        self.last_mover = color;
        Ok(())
    }
}

fn is_punctuation(letter: char) -> bool {
    is_quote(letter) || matches!(letter, ',' | ';' | '.' | '|' | '[' | ']' | '\u{2026}')
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}')
}

/// Skips separators and `#` comments. Two dashes are a pass; one, or a line of them, only parts.
fn skip_between_moves(cursor: &mut Cursor) {
    while let Some(letter) = cursor.peek() {
        let mut after_dashes = *cursor;
        if letter == '#' {
            cursor.skip_line();
        } else if is_blank(letter) || (is_punctuation(letter) && !eat_tag(&mut { *cursor })) {
            cursor.next();
        } else if matches!(after_dashes.eat_while(is_dash), 1 | 3..) {
            *cursor = after_dashes;
        } else {
            break;
        }
    }
}

/// Moves past a PGN tag, `[Name "value"]`, as far as the end of its value or of its line. A list
/// of moves in brackets is no tag.
fn eat_tag(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let found = ahead.eat("[")
        && eat_square(Game::Othello, &mut { ahead }).is_none()
        && ahead.eat_while(|letter| letter.is_ascii_alphanumeric() || letter == '_') > 0
        && ahead.eat_while(is_blank) > 0
        && ahead.next().is_some_and(is_quote);
    if found {
        while let Some(letter) = ahead.next().filter(|&letter| letter != '\n') {
            if is_quote(letter) && ahead.eat("]") {
                break;
            }
        }
        *cursor = ahead;
    }
    found
}

fn eat_pass(cursor: &mut Cursor) -> bool {
    ["pass", "pa", "ps", "--"].into_iter().any(|spelling| cursor.eat(spelling))
}

fn eat_digits(cursor: &mut Cursor) -> bool {
    cursor.eat_while(|letter| letter.is_ascii_digit()) > 0
}

/// Moves past a result such as `33-31` or `1/2-1/2`.
fn eat_result(cursor: &mut Cursor) -> bool {
    if cursor.eat("1/2-1/2") {
        return true;
    }
    let mut ahead = *cursor;
    let mut found = eat_digits(&mut ahead);
    ahead.eat_while(|letter| letter == ' ');
    found &= ahead.next().is_some_and(|letter| is_dash(letter) || letter == ':');
    ahead.eat_while(|letter| letter == ' ');
    found &= eat_digits(&mut ahead);
    if found {
        *cursor = ahead;
    }
    found
}

/// Moves past a number that a move follows. A number alone may be a square in another notation.
fn eat_move_number(cursor: &mut Cursor) -> bool {
    if !eat_digits(cursor) {
        return false;
    }
    let _ = cursor.eat(")") || cursor.eat(":");
    skip_between_moves(cursor);
    cursor.peek().is_some_and(|letter| letter.is_ascii_alphabetic() || letter == '-')
}
