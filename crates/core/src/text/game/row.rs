//! A game or a position that is made of fields: a table's row, an object of JSON, or a line.

use super::moves::{self, Played, Span, Start, span};
use super::table::{Cells, Header, unquoted};
use super::tag::Code;
use super::tokens::{Token, Tokens};
use super::value::{Game, Outcome, Setup};
use super::words::{
    Cell, Look, Size, contains, count_moves, holds_board, names_moves, opens, outcome,
};
use super::{json, pgn};
use crate::board::Error;
use crate::othello::Score;
use crate::text::Notation;
use crate::text::board::{self, fen, side};
use crate::text::lex::{Lexed, Scan, is, is_one_of};

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// Empty in a line with no header.
    pub name: Scan<'a>,
    pub value: Scan<'a>,
    pub code: Code,
}

#[derive(Clone, Copy)]
pub enum Fields<'a> {
    Row(Cells<'a>, Option<Cells<'a>>),
    Json(Scan<'a>),
}

impl<'a> Fields<'a> {
    pub fn under(header: Header<'a>, row: Scan<'a>) -> Self {
        Self::Row(Cells::new(row, header.delimiter), Some(header.names()))
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Field<'a>;

    fn next(&mut self) -> Option<Field<'a>> {
        Some(match self {
            Self::Row(cells, names) => {
                let (value, is_csv) = unquoted(cells.next()?);
                let name = names.as_mut().and_then(Cells::next).unwrap_or(Scan::EMPTY);
                Field {
                    name: unquoted(name).0,
                    value,
                    code: if is_csv { Code::Csv } else { Code::Plain },
                }
            }
            Self::Json(rest) => {
                let (name, value, is_string) = json::member(rest)?;
                Field { name, value, code: if is_string { Code::Json } else { Code::Plain } }
            }
        })
    }
}

/// The field with the moves: the first that is named so, unless it only counts them; or else, in a
/// table, the one with the most squares.
pub fn moves_field(fields: Fields<'_>) -> Lexed<Option<Field<'_>>> {
    let is_count =
        |mut value: Scan| value.number().is_some_and(|count| count <= 64) && value.is_empty();
    let named = fields.filter(|it| names_moves(it.name) && !is_count(it.value));
    let rank =
        |field: &Field| ["moves", "transcript"].iter().position(|it| is(field.name.rest(), it));
    let (mut best, mut twin) = (None::<Field>, None);
    for field in named {
        match best {
            Some(it) if is(field.name.rest(), "moves") && it.name.rest() == field.name.rest() => {
                twin = Some(field)
            }
            Some(it) if rank(&it) >= rank(&field) => {}
            _ => best = Some(field),
        }
    }
    if let Some(twin) = twin {
        return Err(twin.value.fault(Error::Ambiguous, "two fields are called moves; rename one"));
    } else if best.is_some() || matches!(fields, Fields::Json(_)) {
        return Ok(best);
    }
    let counted = fields.map(|field| (count_moves(field.value), field));
    let best = counted.filter(|it| it.0 > 0).min_by_key(|it| usize::MAX - it.0).map(|it| it.1);
    if let Some(best) = best
        && let Some(next) = fields.into_iter().find(|field| field.value.at() > best.value.at())
        && Size::EIGHT.looks(next.value) == Look::Moves
        && !best.value.rest().starts_with(next.value.rest())
    {
        let cause = "this field may be more of the moves; put them all in a column called moves";
        return Err(next.value.fault(Error::Ambiguous, cause));
    }
    Ok(best)
}

/// The position that is the whole of a field, with the side that it or another field names.
fn setup_in(fields: Fields, field: Field) -> Lexed<Option<Setup>> {
    let value = field.value;
    if value.rest().len() < 15 {
        return Ok(None);
    }
    let is_named = contains(field.name, &["board", "position", "state", "start"]);
    let is_fen = value.rest().iter().filter(|&&byte| byte == b'/').count() == 7
        && value.rest().iter().take(16).all(|byte| b"12345678pP/ ".contains(byte));
    let (board, mut color) = if is_fen {
        fen::othello(value)?
    } else if holds_board(value)
        || is_named && value.rest().len() >= 64 && value.byte() == Some(b'[')
    {
        match board::read(Notation::Othello, value)? {
            found if found.moves.is_some() => return Ok(None),
            found => (found.board, found.side),
        }
    } else {
        return Ok(None);
    };
    let mut follows = false;
    for Field { name, value: word, .. } in fields {
        let names_side = core::mem::replace(&mut follows, word.at() == value.at())
            || contains(name, &["turn", "side", "colo", "player", "move", "stm", "next"]);
        if let Some(side) = side::color(word.rest())
            && names_side
            && !contains(name, &["win", "result", "last", "prev"])
        {
            if color == Some(side.opponent()) && !is(field.name.rest(), "start") {
                let cause = "the row names both Black and White as the side to move";
                return Err(word.fault(Error::Ambiguous, cause));
            }
            color = color.or(Some(side));
        }
    }
    Ok(Some(Setup { board, color }))
}

/// The position of a row with no moves, and its field: the first that holds a board.
pub fn position(fields: Fields) -> Lexed<Option<(Setup, Span)>> {
    let is_named = |it: &Field| is_one_of(it.name.rest(), &["board", "position", "state"]);
    let first = fields.filter(is_named).chain(fields);
    first
        .map(|it| Ok(setup_in(fields, it)?.map(|setup| (setup, span(it.value)))))
        .find_map(Result::transpose)
        .transpose()
}

/// Whether a field makes its row a game. One square under another name is a note on a position.
pub fn is_game(moves: Field) -> bool {
    names_moves(moves.name) || count_moves(moves.value) > 1
}

/// The game of a row or an object, whose text this is.
pub fn named_game<'a>(
    fields: Fields<'a>,
    moves: Field<'a>,
    text: Scan,
    start: Start,
) -> Lexed<Played> {
    if matches!(fields, Fields::Json(_))
        && moves.code == Code::Plain
        && moves.value.byte() != Some(b'[')
    {
        return Err(moves.value.fault(Error::Syntax, "the moves must be a string or a list"));
    }
    let mut played = game(fields, moves, start, &play)?;
    played.spans.moves = span(moves.value);
    check_masks(text, moves, &played.game).map(|()| played)
}

/// Refuses bitboards in the text before and after the moves, if they may be the game's start.
pub fn check_masks(mut text: Scan, moves: Field, game: &Game) -> Lexed {
    pgn::check_masks(text.take(moves.value.at() - text.at()), game)?;
    text.skip(moves.value.rest().len());
    pgn::check_masks(text, game)
}

/// Plays a field's moves, which may follow a board, or be a list of the squares' numbers.
fn play(field: Field, start: Start) -> Lexed<Played> {
    if !opens(field.value) && holds_board(field.value) {
        let found = board::read(Notation::Othello, field.value)?;
        let start = start.replaced(Setup { board: found.board, color: found.side }, field.value)?;
        return moves::read(found.moves.unwrap_or(Scan::EMPTY), start);
    }
    moves::read_from(&mut tokens(field), start)
}

fn tokens(field: Field<'_>) -> Tokens<'_> {
    let is_number = |byte: &u8| !byte.is_ascii_alphabetic() && !b"\"'".contains(byte);
    let by_number = matches!(field.value.rest(), [b'[', list @ ..] if list.iter().all(is_number));
    Tokens { by_number, ..Tokens::new(field.value) }
}

fn first_square(moves: Field) -> Option<Cell> {
    let mut tokens = tokens(moves);
    loop {
        match tokens.next().ok()?.0 {
            Token::Square(cell) => return Some(cell),
            Token::End | Token::Tag => return None,
            _ => {}
        }
    }
}

/// The game whose moves are one of the fields. A board in another is its start, unless the first
/// move's square is taken there: then it is the last position.
pub fn game<'a>(
    fields: Fields<'a>,
    moves: Field<'a>,
    mut start: Start,
    play: &dyn Fn(Field<'a>, Start) -> Lexed<Played>,
) -> Lexed<Played> {
    let first = first_square(moves);
    let is_exact = |field: &Field| is(field.name.rest(), "result");
    let (mut board, mut last, mut has_exact, mut results) = (None, None, false, None);
    let mut rest = fields;
    while let (from_here, Some(field)) = (rest, rest.next()) {
        if field.value.at() == moves.value.at() {
            continue;
        }
        pgn::check_rules(field.name, field.value)?;
        has_exact |= is_exact(&field);
        results = results.or_else(|| outcome(field.value).map(|_| from_here));
        let Some(setup) = setup_in(fields, field)? else {
            pgn::check_no_start(field.name, field.value)?;
            continue;
        };
        let is_taken = |(row, col)| setup.board[usize::from(row * 8 + col) % 64] != b'.';
        if first.is_some_and(is_taken) {
            last = Some((setup.board, field.value));
        } else if board.is_none() || first.is_some() {
            (start, board) = (start.replaced(setup, field.value)?, Some(field));
        }
    }
    let is_list = matches!(fields, Fields::Json(_)) && moves.value.byte() == Some(b'[');
    if is_list && board.is_some_and(|it| is_one_of(it.name.rest(), &["board", "position"])) {
        let cause = "these may be a game's moves, or those that are legal; if a game's, call its board start";
        return Err(moves.value.fault(Error::Ambiguous, cause));
    }
    let mut played = play(moves, start)?;
    played.spans.board = board.map_or(played.spans.board, |field| span(field.value));
    if let Some((_, place)) = last.filter(|it| {
        played.game.positions().all(|(at, _)| at.board() != it.0)
            && it.0 != played.game.end().board()
    }) {
        return Err(place
            .fault(Error::Ambiguous, "this board is no position of the game, and not its start"));
    }
    for field in results.into_iter().flatten().filter(|it| it.value.at() != moves.value.at()) {
        let Some(found) = outcome(field.value) else { continue };
        let is_result = field.name.is_empty() && matches!(fields, Fields::Row(_, None))
            || contains(field.name, &["result", "score"]);
        if is_exact(&field)
            || is_result && !has_exact && !may_be_a_date(found, field.value, &played)
        {
            played.record(found, field.value)?;
            played.spans.result = span(field.value);
        }
    }
    Ok(played)
}

/// Whether a field such as `3-12` or `12:52` may be a date or a time, and so is no result.
fn may_be_a_date(outcome: Outcome, text: Scan, played: &Played) -> bool {
    let Outcome::Score(score @ Score { black, white }) = outcome else { return false };
    let end = played.game.end();
    let (blacks, whites) = end.to_bits();
    let is_true = end.turn().is_none()
        && (score == end.score() || (black, white) == (blacks.len(), whites.len()));
    let is_day = (1..=12).contains(&black.min(white)) && black.max(white) <= 31;
    !is_true && (is_day || text.rest().contains(&b':') && black <= 24 && white < 60)
}
