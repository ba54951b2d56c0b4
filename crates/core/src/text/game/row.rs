//! A game or a position that is made of fields: a table's row, an object of JSON, or a line.

use super::beside::{check_masks, check_tag};
use super::json;
use super::moves::{self, Played, Span, Spans, Start, span};
use super::table::{Cells, Header, unquoted};
use super::tag::Code;
use super::tokens::Tokens;
use super::value::{Outcome, Setup};
use super::words::{self, Look, Size, contains, count_moves, holds_board, names_moves, opens};
use crate::board::Error;
use crate::othello::Score;
use crate::text::Notation;
use crate::text::board::{self, fen, side};
use crate::text::lex::{Lexed, Scan, count, find, is, is_one_of};
use core::cmp::Reverse;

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
                let code = if is_csv { Code::Csv } else { Code::Plain };
                Field { name: unquoted(name).0, value, code }
            }
            Self::Json(rest) => {
                let (name, value, is_string) = json::member(rest)?;
                Field { name, value, code: if is_string { Code::Json } else { Code::Plain } }
            }
        })
    }
}

/// The field with the moves: the first with the best name, unless it only counts them; or else, in a
/// table, the one with the most squares.
pub fn moves_field(fields: Fields<'_>) -> Lexed<Option<Field<'_>>> {
    let is_count =
        |mut value: Scan| value.number().is_some_and(|count| count <= 64) && value.is_empty();
    let rank =
        |field: Field| ["moves", "transcript"].iter().position(|it| is(field.name.rest(), it));
    let mut best = None;
    for field in fields.filter(|it| names_moves(it.name) && !is_count(it.value)) {
        let is_twin = rank(field) == Some(0) && best.map(rank) == Some(Some(0));
        field.value.refuse_if(
            is_twin,
            Error::Ambiguous,
            "two fields are called moves; rename one",
        )?;
        best = best.filter(|&best| rank(best) >= rank(field)).or(Some(field));
    }
    if best.is_some() || matches!(fields, Fields::Json(_)) {
        return Ok(best);
    }
    let best = fields
        .min_by_key(|it| Reverse(count_moves(it.value)))
        .filter(|it| count_moves(it.value) > 0);
    if let Some(Field { value: moves, .. }) = best
        && let Some(next) = fields.map(|field| field.value).find(|value| value.at() > moves.at())
    {
        let is_more =
            Size::EIGHT.looks(next) == Look::Moves && !moves.rest().starts_with(next.rest());
        let cause = "this field may be more of the moves; put them all in a column called moves";
        next.refuse_if(is_more, Error::Ambiguous, cause)?;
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
    let is_list = is_named && value.rest().len() >= 64 && value.byte() == Some(b'[');
    let is_fen = count(value.rest(), |byte| byte == b'/') == 7
        && value.rest().iter().take(16).all(|byte| b"12345678pP/ ".contains(byte));
    let (board, mut color) = if is_fen {
        fen::othello(value)?
    } else if (is_list || holds_board(value))
        && let board::Found { board, side, moves: None } = board::read(Notation::Othello, value)?
    {
        (board, side)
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
            let differs = color == Some(side.opponent()) && !is(field.name.rest(), "start");
            word.refuse_if(
                differs,
                Error::Ambiguous,
                "the row names both Black and White to move",
            )?;
            color = color.or(Some(side));
        }
    }
    Ok(Some(Setup { board, color }))
}

/// The position of a row with no moves, and its field: the first that holds a board.
pub fn position(fields: Fields) -> Lexed<Option<(Setup, Span)>> {
    let is_named = |it: &Field| is_one_of(it.name.rest(), &["board", "position", "state"]);
    let setup = |it: Field| Ok(setup_in(fields, it)?.map(|setup| (setup, span(it.value))));
    fields.filter(is_named).chain(fields).map(setup).find_map(Result::transpose).transpose()
}

/// Whether a field makes its row a game. One square under another name is a note on a position.
pub fn is_game(moves: Field) -> bool {
    names_moves(moves.name) || count_moves(moves.value) > 1
}

/// The game of a row or an object, whose text this is.
pub fn named_game(fields: Fields, moves: Field, text: Scan, start: Start) -> Lexed<Played> {
    let is_bare = moves.code == Code::Plain && moves.value.byte() != Some(b'[');
    let is_wrong = is_bare && matches!(fields, Fields::Json(_));
    moves.value.refuse_if(is_wrong, Error::Syntax, "the moves must be a string or a list")?;
    let played = game(fields, moves, text, start, &play)?;
    // What a transcript takes for a note may here be a move in another form, such as `(4, 5)`.
    let (value, is_empty) = (moves.value, played.game.moves().len() == 0 && !played.closed);
    let has_other =
        is_empty && value.rest().iter().any(u8::is_ascii_alphanumeric) && !holds_board(value)
            || value.byte() == Some(b'[') && find(value.rest(), *b"{(#").is_some();
    let cause = "the moves must be squares such as f5, or a list of numbers from 0 to 63";
    value.refuse_if(has_other, Error::Syntax, cause)?;
    Ok(Played { spans: Spans { moves: span(moves.value), ..played.spans }, ..played })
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

/// The game whose moves are one of the fields of a text. A board in another is its start, unless the
/// first move's square is taken there: then it is one of its positions.
pub fn game(
    fields: Fields,
    moves: Field,
    text: Scan,
    mut start: Start,
    play: &dyn Fn(Field, Start) -> Lexed<Played>,
) -> Lexed<Played> {
    let is_exact = |field: &Field| is(field.name.rest(), "result");
    let is_other = |field: &Field| field.value.at() != moves.value.at();
    let (mut board, mut later, mut has_exact, mut results) = (None, None, false, None);
    let mut rest = fields;
    while let (from_here, Some(field)) = (rest, rest.find(is_other)) {
        has_exact |= is_exact(&field);
        results = results.or_else(|| result_in(field).map(|_| from_here));
        let Some(setup) = setup_in(fields, field)? else {
            check_tag(field.name, field.value)?;
            continue;
        };
        let first = tokens(moves).find_square();
        if first.is_some_and(|(row, col)| setup.board[usize::from(row * 8 + col) % 64] != b'.') {
            later = Some((setup.board, field.value));
        } else if board.is_none() || first.is_some() {
            start = start.replaced(setup, field.value)?;
            board = Some(field);
        }
    }
    let is_list = matches!(fields, Fields::Json(_)) && moves.value.byte() == Some(b'[');
    let is_position = board.is_some_and(|it| is_one_of(it.name.rest(), &["board", "position"]));
    let cause =
        "these may be a game's moves, or those that are legal; if a game's, call its board start";
    moves.value.refuse_if(is_list && is_position, Error::Ambiguous, cause)?;
    let mut played = play(moves, start)?;
    played.spans.board = board.map_or(played.spans.board, |field| span(field.value));
    if let Some((board, place)) = later {
        let mut all = played.game.positions().map(|it| it.0).chain([played.game.end()]);
        let cause = "this board is no position of the game, and not its start";
        place.refuse_if(all.all(|at| at.board() != board), Error::Ambiguous, cause)?;
    }
    for field in results.into_iter().flatten().filter(is_other) {
        let Some(found) = result_in(field) else { continue };
        // Before the moves, `[0-1]` may be a player's wins and losses.
        let is_aside =
            matches!(field.value.rest(), [b'[', .., b']']) && field.value.at() < moves.value.at();
        let is_result = matches!(fields, Fields::Row(_, None)) && !is_aside
            || contains(field.name, &["result", "score"]);
        if is_exact(&field)
            || is_result && !has_exact && !may_be_a_date(found, field.value, &played)
        {
            played.record(found, field.value)?;
            played.spans.result = span(field.value);
        }
    }
    check_masks(text.until(moves.value), &played.game)?;
    check_masks(text.from(span(moves.value)[1]), &played.game).map(|()| played)
}

/// The result that is all of a field, but for the marks of a list, a spreadsheet or Markdown.
fn result_in(Field { mut value, .. }: Field) -> Option<Outcome> {
    let is_mark = |letter| words::is_separator(letter) || matches!(letter, '*' | '=');
    value.skip_letters(is_mark);
    let outcome = words::result(&mut value)?;
    value.skip_letters(is_mark);
    outcome.filter(|_| value.is_empty())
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
