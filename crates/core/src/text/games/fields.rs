//! A line whose moves are one field among others, and the header that may name the fields.

use super::bitboards;
use super::bytes::{
    before, contains, cut, is_one_of, number, skip_blanks, skip_while, skip_word, unquoted,
};
use super::fault::{Checked, refuse};
use super::moves::{Start, Transcript, square_at};
use super::pgn::{self, RawTag};
use super::single::{is_comment, leading_position, read_moves};
use super::tokens::{Size, outcome, skip_label};
use super::words::{Look, count_squares, looks, word_looks, words};
use crate::board::{Board, Error};
use crate::othello::{Color, Position};

/// The fields of a line, as they are written.
#[derive(Clone)]
pub struct Fields<'a> {
    rest: Option<&'a [u8]>,
    delimiter: u8,
}

/// What follows the quoted value that starts the text. Two quotes in it stand for one.
pub fn skip_quoted(text: &[u8]) -> Option<&[u8]> {
    let mut text = text.strip_prefix(b"\"")?;
    loop {
        match cut(text, |byte| byte == b'"').1 {
            [_, b'"', rest @ ..] => text = rest,
            [_, rest @ ..] => return Some(rest),
            [] => return None,
        }
    }
}

fn skip_spaces(text: &[u8]) -> &[u8] {
    cut(text, |byte| byte != b' ').1
}

impl<'a> Fields<'a> {
    pub fn new(line: &'a [u8], delimiter: u8) -> Self {
        Self { rest: Some(if delimiter == b' ' { line.trim_ascii() } else { line }), delimiter }
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let start = skip_spaces(self.rest?);
        let end = cut(skip_quoted(start).unwrap_or(start), |byte| byte == self.delimiter).1;
        self.rest = end.get(1..);
        Some(before(start, end).trim_ascii_end())
    }
}

/// The first of a tab, `;`, `|` and a comma that stands outside quotes, or else a space.
pub fn delimiter(line: &[u8]) -> u8 {
    let outside = || line.trim_ascii().split(|&byte| byte == b'"').step_by(2).flatten();
    b"\t;|,".iter().copied().find(|mark| outside().any(|byte| byte == mark)).unwrap_or(b' ')
}

/// A line that names the fields of those below it.
#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub line: &'a [u8],
    pub delimiter: u8,
}

pub fn names_moves(name: &[u8]) -> bool {
    let name = unquoted(name);
    let name = skip_word(name, "game")
        .map_or(name, |rest| skip_while(rest, |letter| "_ ".contains(letter)));
    is_one_of(name, &["moves", "transcript", "movelist", "move_list", "move list", "sequence"])
}

impl<'a> Header<'a> {
    /// The line as a header, if one of its fields is called `moves` or the like, or if it has a
    /// delimiter and every field is a name.
    pub fn of(line: &'a [u8]) -> Option<Self> {
        let header = Self { line, delimiter: delimiter(line) };
        let is_name = |field| {
            let name = unquoted(field);
            let starts_well = name.first().is_none_or(|&byte| byte > b'@' && byte != b'[');
            starts_well
                && name.len() < 60
                && !name.contains(&b'/')
                && words(name).all(|word| word_looks(word, Size::EIGHT) != Look::Moves)
        };
        let is_long = |field: &[u8]| field.len() > 1;
        let named = header.names_moves() && header.fields().all(|field| count_squares(field) < 2);
        let listed = header.delimiter != b' '
            && header.fields().all(is_name)
            && header.fields().filter(|field| is_long(unquoted(field))).count() > 1;
        (named || listed || is_one_of(unquoted(line), &["game", "games"])).then_some(header)
    }

    /// Whether a field is called `moves` or the like.
    pub fn names_moves(self) -> bool {
        self.fields().any(names_moves)
    }

    /// Whether a line of the table is empty, a comment, or the header again.
    pub fn is_no_row(self, line: &[u8]) -> bool {
        line == self.line
            || line.iter().all(|&byte| byte == self.delimiter || matches!(byte, b' ' | b'"'))
            || (is_comment(line) && !line.contains(&self.delimiter))
    }

    pub fn fields(self) -> Fields<'a> {
        Fields::new(self.line, self.delimiter)
    }
}

/// The board that is the whole of a field.
fn board_in(field: &[u8]) -> Checked<'_, Option<(Board, Option<Color>)>> {
    let field = unquoted(field);
    if field.iter().filter(|&&byte| byte == b'/').count() == 7
        && let Some(found) = pgn::edax_fen(field)?
    {
        return Ok(Some(found));
    }
    if field.len() < 60 || count_squares(field) > 0 {
        return Ok(None);
    }
    let found = leading_position(field).map_err(|error| error.on(field))?;
    Ok(found.map(|found| (found.board, found.side)))
}

/// Whether a field is a board that has lost or gained cells, or has digits for them.
fn is_unread_board(field: &[u8]) -> bool {
    let cells = cut(unquoted(field), |byte| byte == b' ').0;
    let is_of = |free: &[u8], discs: &[u8]| {
        cells.iter().all(|cell| free.contains(cell) || discs.contains(cell))
            && cells.iter().any(|cell| free.contains(cell))
            && cells.iter().any(|cell| discs.contains(cell))
    };
    cells.len() >= 32 && (is_of(b".-", b"XOBWxobw*") || is_of(b"0", b"12"))
}

pub fn side_in(field: &[u8]) -> Option<Color> {
    let field = unquoted(field);
    let black = is_one_of(field, &["B", "X", "*", "black"]).then_some(Color::Black);
    black.or(is_one_of(field, &["W", "O", "white"]).then_some(Color::White))
}

fn names_result(name: &[u8]) -> bool {
    let name = unquoted(name);
    contains(name, "result") || contains(name, "score")
}

/// The index of the field that the header calls the moves, unless that only counts them.
fn named_moves_field(row: &Fields, header: Header) -> Option<usize> {
    let is_count = |field| matches!(number(unquoted(field)), Some((..=64, [])));
    header.fields().zip(row.clone()).position(|(name, field)| names_moves(name) && !is_count(field))
}

/// Whether a field is the moves of another or their beginning, as an opening is.
fn repeats(field: &[u8], moves: &[u8]) -> bool {
    fn letters(text: &[u8]) -> impl Iterator<Item = u8> {
        text.iter().filter(|byte| byte.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase)
    }
    let mut moves = letters(moves);
    letters(field).all(|letter| moves.next() == Some(letter))
}

/// The index of the field with the moves: that which the header names, or else that with the most
/// squares among those that look like moves.
pub fn moves_field(row: &Fields, header: Option<Header>) -> Option<usize> {
    header.and_then(|header| named_moves_field(row, header)).or_else(|| {
        let starts_as_moves = |field| {
            words(skip_label(field, Size::EIGHT).unwrap_or(field)).take(3).any(|word| {
                Size::EIGHT.square(word).is_some() || word_looks(word, Size::EIGHT) == Look::Moves
            })
        };
        let candidates = row.clone().enumerate().filter(|&(_, field)| starts_as_moves(field));
        let ranked = candidates.map(|(index, field)| (count_squares(field), usize::MAX - index));
        ranked.max().map(|(_, index)| usize::MAX - index)
    })
}

/// Whether a field is no tag, because the game's value holds what it says.
pub fn is_held_by_the_game(name: &[u8], field: &[u8]) -> bool {
    pgn::is_held_by_the_game(unquoted(name))
        || (names_result(name) && outcome(unquoted(field)).is_some())
        || matches!(board_in(field), Ok(Some(_)))
}

/// The fields of a line, if it has those that its header names.
pub fn whole_row<'a>(line: &'a [u8], header: Header) -> Checked<'a, Fields<'a>> {
    let row = Fields::new(line, header.delimiter);
    let (found, wanted) = (row.clone().count(), header.fields().take(line.len() + 2).count());
    if found != wanted {
        let error = if found < wanted { Error::Truncated } else { Error::Syntax };
        let error = refuse(error, "the line has ").count(found, "field");
        let than = if found < wanted { "fewer" } else { "more" };
        return Err(error.say(", which is ").say(than).say(" than its header names").on(line));
    }
    if let Some(open @ [b'"', ..]) = row.clone().last()
        && skip_quoted(open).is_none()
    {
        let cause = "the line is cut short: this quote is never closed";
        return Err(refuse(Error::Truncated, cause).on(open));
    }
    Ok(row)
}

/// The game of a line under a header.
pub fn read_row<'a>(line: &'a [u8], header: Header, start: Start) -> Checked<'a, Transcript<'a>> {
    if header.delimiter == b' ' {
        // Spaces may part the moves as well, so such a header says nothing.
        return super::single::read(line, start);
    }
    let row = whole_row(line, header)?;
    let mut recorded = None;
    for (name, field) in header.fields().zip(row.clone()) {
        let tag = RawTag { name: unquoted(name), value: unquoted(field) };
        pgn::check_rules(tag).map_err(|error| error.on(field))?;
        recorded = recorded.or(outcome(tag.value).filter(|_| names_result(name)));
    }
    let index = moves_field(&row, Some(header))
        .ok_or_else(|| refuse(Error::Syntax, "no field of the line holds moves").on(line))?;
    let found = play_field(&row, index, start)?;
    let mut from_moves = row.clone().skip(index);
    if let (Some(moves), Some(next)) = (from_moves.next(), from_moves.next())
        && named_moves_field(&row, header).is_none()
        && found.game.end().turn().is_some()
        && looks(next, Size::EIGHT) == Look::Moves
        && !repeats(next, moves)
    {
        let cause = "this field may be more of the moves; put them all in a column called moves";
        return Err(refuse(Error::Ambiguous, cause).on(next));
    }
    let game = found.game.with_result(recorded.or(found.game.result()));
    Ok(Transcript { game, headed: true, ..found })
}

/// Plays a field, from the board that another one holds.
fn play_field<'a>(row: &Fields<'a>, index: usize, mut start: Start) -> Checked<'a, Transcript<'a>> {
    let mut fields = row.clone().enumerate().peekable();
    let mut moves = row.rest.unwrap_or_default();
    while let Some((at, field)) = fields.next() {
        if at == index {
            moves = field;
        } else if at < index
            && let Some((board, side)) = board_in(field)?
        {
            let color = side.or_else(|| side_in(fields.peek()?.1));
            start = Start { board, color, named: true };
        } else if at < index && is_unread_board(field) {
            let cause = "this field may be the game's start, but it is not 64 cells of X, O and -";
            return Err(refuse(Error::Ambiguous, cause).on(field));
        } else if at > index
            && !start.named
            && let Some(found) = board_in(field)?
        {
            // After the moves, a board is their start unless they lead to it.
            let played = read_moves(unquoted_moves(moves), start);
            if !played.is_ok_and(|played| played.game.end().board() == found.0) {
                let color = found.1.or_else(|| side_in(fields.peek()?.1));
                start = Start { board: found.0, color, named: true };
            }
            break;
        }
    }
    let found = read_moves(unquoted_moves(moves), start)?;
    bitboards::check(row.rest.unwrap_or_default(), &found.game)?;
    Ok(found)
}

fn unquoted_moves(field: &[u8]) -> &[u8] {
    field.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(field)
}

/// The game of a line with no header; `None` if no one field of it holds the moves.
pub fn read_line(line: &[u8], start: Start) -> Option<Checked<'_, Transcript<'_>>> {
    let row = Fields::new(skip_blanks(line), delimiter(line));
    let index = moves_field(&row, None)?;
    let moves = row.clone().nth(index)?;
    let squares = count_squares(moves);
    if squares < 2 || row.clone().nth(1).is_none() {
        return None;
    }
    let played = play_field(&row, index, start);
    let others = || row.clone().enumerate().filter(|&(at, _)| at != index);
    let opens = |field| {
        let start = played.map_or(Position::START, |played| played.game.start());
        let square = Size::EIGHT.square(field);
        square.is_some_and(|(square, _)| start.legal_moves().contains(square_at(square)))
    };
    if played.is_ok_and(|played| played.game.end().turn().is_none()) {
        // A whole game lacks nothing, but a move too many or another game may stand beside it.
        let is_more = |(at, field)| {
            let is_game = count_squares(field) > 1 && opens(unquoted(field));
            let follows = row.delimiter == b' ' && at == index + 1;
            let is_opening = is_game && count_squares(field) < squares && repeats(field, moves);
            (is_game || follows) && !is_opening && looks(field, Size::EIGHT) == Look::Moves
        };
        if others().any(is_more) {
            return None;
        }
    } else {
        // A field that is moves, or what is left of them, makes the line a damaged transcript.
        // Where moves stand apart as fields do, a scrap next to them is enough.
        let apart = row.delimiter == b' ' || squares == 2;
        let is_numbered = matches!(number(line), Some((_, [b'.' | b')' | b':', ..])));
        let goes_on_numbering = |at, field| {
            is_numbered && at > index && number(field).is_some() && outcome(field).is_none()
        };
        let is_stray = |(at, field)| {
            opens(field)
                || goes_on_numbering(at, field)
                || words(field).any(|word| match word_looks(word, Size::EIGHT) {
                    Look::Moves => at > index || squares == 2 || count_squares(field) > 1,
                    Look::Scrap => apart && at == index + 1,
                    Look::Numbers | Look::Prose => false,
                })
        };
        if others().any(is_stray) {
            return None;
        }
    }
    let mut results = others().filter_map(|(_, field)| outcome(unquoted(field)));
    let recorded = results.next().filter(|_| results.next().is_none());
    Some(played.map(|found| Transcript {
        game: found.game.with_result(found.game.result().or(recorded)),
        ..found
    }))
}
