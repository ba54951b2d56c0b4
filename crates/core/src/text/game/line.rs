//! One game or position a line. The line is a transcript, or a board and then one, unless just one
//! of its fields looks like moves: then the other fields are notes, a start and a result.

use super::moves::{self, Played, Spans, Start, no_move, span};
use super::row::{self, Field, Fields};
use super::table::Cells;
use super::tokens::numbers_a_move;
use super::value::{Game, Setup};
use super::words::{self, Look, Size, count_moves, holds_board};
use super::write::{Writer, first_mover};
use crate::board::Error;
use crate::othello::{Position, START};
use crate::text::lex::{Lexed, Scan, find};
use crate::text::output::format_othello;
use crate::text::{Notation, board};

/// What a record holds.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant)]
pub enum Found {
    Game(Played),
    Position(Setup, Spans),
}

pub fn read(line: Scan, start: Start) -> Lexed<Found> {
    let is_cell = |byte: &u8| b"-.XOBW*".contains(byte);
    match line.rest().first_chunk::<16>() {
        Some(cells) if cells.iter().all(is_cell) => with_board(line, start),
        _ => read_within(line, start, 2),
    }
}

/// Reads a text that has a board, and perhaps moves after it.
pub fn with_board(text: Scan, start: Start) -> Lexed<Found> {
    let found = board::read(Notation::Othello, text)?;
    let setup = Setup { board: found.board, color: found.side };
    // What follows a one-line board is its game, if that is nothing but moves or a result.
    let is_game = |rest: &Scan| {
        !rest.is_empty()
            && !matches!(rest.rest(), [b';', b' ', _, _, b':', ..])
            && Size::EIGHT.words(*rest).all(|word| word.0 != Look::Prose)
            && (count_moves(*rest) > 1 || words::outcome(*rest).is_some())
    };
    let Some(moves) = found.moves.or_else(|| Some(after_board(setup, text)).filter(is_game)) else {
        return Ok(of_position(setup, text));
    };
    let start = start.replaced(setup, text)?;
    let mut played = match find(moves.trimmed().rest(), [b'\n', b'\r']) {
        None => game(moves, start, 2)?,
        Some(_) => moves::read(moves, start)?,
    };
    played.spans.board = span(text.until(moves));
    Ok(Found::Game(played))
}

/// What follows the cells and the side of a one-line board.
fn after_board(setup: Setup, mut line: Scan<'_>) -> Scan<'_> {
    line.skip(if setup.color.is_some() { 66 } else { 64 });
    line.take_while(|byte| !b" ;,\t".contains(&byte));
    line
}

/// A position, whose line may have notes after its board.
pub fn of_position(setup: Setup, line: Scan) -> Found {
    let board = span(line.until(after_board(setup, line)));
    Found::Position(setup, Spans { board, ..Spans::NONE })
}

/// Whether a line is as it is written here: squares that run together, and perhaps a result.
pub fn is_bare(mut line: Scan) -> bool {
    // Of a square, in either case, this leaves three bits of each byte.
    let stray = |&pair: &[u8; 2]| (u16::from_le_bytes(pair) | 0x20).wrapping_sub(0x3161) & !0x0707;
    let word = line.take(find(line.rest(), [b' ']).unwrap_or(usize::MAX)).rest();
    let (pairs @ [_, ..], []) = word.as_chunks() else { return false };
    line.skip(1);
    pairs.iter().fold(0, |all, pair| all | stray(pair)) == 0
        && (line.is_empty() || words::result(&mut line).is_some() && line.is_empty())
}

/// Whether a line is evidently all one transcript: it is bare or signed, or a first move stands alone.
fn is_transcript(line: Scan) -> bool {
    let mut rest = line;
    let is_signed = rest.eat(b'+');
    rest.eat_word("1.");
    rest.eat(b' ');
    match rest.rest().get(2).filter(|_| words::opens(rest)) {
        Some(_) if is_signed => true,
        Some(b' ') => find(line.rest(), *b"\t;|,").is_none(),
        Some(b',') => find(line.rest(), *b"\t;|").is_none(),
        _ => is_bare(line),
    }
}

/// `depth` is how often a field may still be parted into fields of its own.
fn read_within(line: Scan, start: Start, depth: u8) -> Lexed<Found> {
    if depth == 0 || is_transcript(line) {
        return moves::read(line, start).map(Found::Game);
    }
    let mut rest = line;
    let cause =
        "this may be a comment, or a game with its id; put a space after the # or take it out";
    line.refuse_if(rest.eat(b'#') && !numbers_a_move(rest, Size::EIGHT), Error::Ambiguous, cause)?;
    let (cells, has_board) = (Cells::of_line(line), holds_board(line));
    let is_usual = start.board == START && !has_board;
    match moves_field(cells, is_usual).filter(|_| !(has_board && cells.delimiter == b' ')) {
        Some(moves) => {
            let play = |moves: Field, start| game(moves.value, start, depth - 1);
            let played = row::game(Fields::Row(cells, None), moves, line, start, &play)?;
            check_beside(cells, moves.value, &played.game).map(|()| Found::Game(played))
        }
        None if has_board && !start.named => with_board(line, start),
        None => moves::read(line, start).map(Found::Game),
    }
}

/// The one field among others that has two or more moves, unless another may have more of them. One
/// that repeats their opening has none. Nor has an id before them, such as `g17`, if the start
/// `is_usual`: no game's second move is legal there, so a first one that is damaged will show. Before
/// ten moves, which a game's tail is unlikely to have by luck, an id may look like several, as a hash does.
fn moves_field(cells: Cells<'_>, is_usual: bool) -> Option<Field<'_>> {
    let count = |field: &Field| match field.value.rest() {
        [b'{', .., b'}'] | [b'#', b' ', ..] => 0,
        _ => count_moves(field.value),
    };
    let fields = Fields::Row(cells, None);
    let counted = fields.map(|field| (count(&field), field));
    let (most, moves) = counted.min_by_key(|it| usize::MAX - it.0).filter(|it| it.0 > 1)?;
    let is_long = most >= 10;
    let is_more = |field @ Field { value, .. }| {
        let first = Size::EIGHT.words(value).map(|it| it.0).find(|&it| it != Look::Numbers);
        let is_word = value.rest().iter().all(|&it| it.is_ascii_alphanumeric() || it == b'-');
        let is_id = is_usual && is_word && value.at() < moves.value.at() && !words::opens(value);
        let rest = moves.value.rest().strip_prefix(value.rest()).unwrap_or_default();
        match count(&field) {
            _ if is_long && (is_id || !rest.is_empty() && cells.delimiter != b' ') => false,
            0 | 1 => {
                (first == Some(Look::Moves) || Size::EIGHT.looks(value) == Look::Moves)
                    && !is_id
                    && value.byte() != Some(b'{')
            }
            _ => rest.is_empty() || cells.delimiter == b' ',
        }
    };
    let mut others = fields.filter(|field| field.value.at() != moves.value.at()).peekable();
    let is_note = |it: &Field| {
        cells.delimiter == b' ' && matches!(it.value.rest(), [b'{', ..] | [b'#', b' ', ..])
    };
    (others.peek().is_some_and(|first| !is_note(first)) && !others.any(is_more)).then_some(moves)
}

fn game(text: Scan, start: Start, depth: u8) -> Lexed<Played> {
    match read_within(text, start, depth)? {
        Found::Game(played) => Ok(played),
        Found::Position(..) => Err(no_move(0, Size::EIGHT, text)),
    }
}

/// Refuses the fields beside the moves if they show that those are not the whole game: what is left
/// of a further move, a comment that is not closed, or a sentence such as `Notes: f5d6 next time`.
fn check_beside(cells: Cells, moves: Scan, game: &Game) -> Lexed {
    let mut later = cells.filter(|field| field.at() > moves.at()).peekable();
    let is_spaced = cells.delimiter == b' ';
    if let Some(&next) = later.peek()
        && game.end().turn().is_some()
        && (is_spaced || game.moves().len() == 2)
        && (Size::EIGHT.looks(next) == Look::Scrap || is_number(next))
    {
        return Err(no_move(game.moves().len() as u32, Size::EIGHT, next));
    }
    let is_label = |it: Scan| it.at() < moves.at() && it.rest().ends_with(b":") && !is_number(it);
    let has_label = is_spaced && cells.into_iter().any(is_label);
    for field in later.filter(|_| is_spaced) {
        let is_open =
            matches!(field.rest(), [b'{' | b'(', ..]) && !words::contains(field, &["}", ")"]);
        field.refuse_if(
            is_open,
            Error::Truncated,
            "the game is cut short: this %@ is never closed",
        )?;
        let is_word = field.byte().is_some_and(|it| it.is_ascii_alphabetic() || it > 127);
        let cause = "these moves stand in a sentence, so they may be a note and no game";
        moves.refuse_if(has_label && is_word, Error::Ambiguous, cause)?;
    }
    Ok(())
}

/// Whether a field is a move's number.
fn is_number(mut field: Scan) -> bool {
    field.number().is_some() && matches!(field.rest(), b"." | b")" | b":")
}

/// The next text of a line that is none of its game's: a field, or words between spaces.
pub fn next_note<'a>(line: &mut Scan<'a>, spans: Spans, delimiter: u8) -> Option<Scan<'a>> {
    let spans = [spans.moves, spans.board, spans.result];
    while !line.is_empty() {
        let at = line.at();
        if let Some(used) = spans.iter().find(|used| (used[0]..used[1]).contains(&at)) {
            line.skip(used[1] - at);
            continue;
        }
        let next = spans.iter().map(|used| used[0]).filter(|&start| start > at).min();
        let part = { *line }.take(next.map_or(usize::MAX, |next| next - at));
        let field = Cells::new(part, if delimiter == b' ' { b'\n' } else { delimiter }).next()?;
        line.skip((span(field)[1].saturating_sub(at)).max(1));
        let note = super::table::unquoted(field).0;
        let is_side = spans[1] != [0; 2] && board::side::color(note.rest()).is_some();
        if note.rest().iter().any(|&byte| byte.is_ascii_alphanumeric() || byte > 127) && !is_side {
            return Some(note);
        }
    }
    None
}

/// Writes a game: the start unless it is the usual one, the moves, and the result.
pub fn write(out: &mut Writer, game: &Game) {
    let (start, is_empty) = (game.start(), game.moves().len() == 0);
    // A result with nothing before it would not be read.
    if start != Position::START || is_empty && game.result().is_some() {
        let board = format_othello(&start.board(), Some(first_mover(game)));
        out.put(board.as_deref().unwrap_or_default()).put(" ");
    }
    game.moves().fold(&mut *out, Writer::square);
    if is_empty || game.result().is_some() {
        out.put(if is_empty { "" } else { " " }).result(game.result());
    }
    out.put("\n");
}
