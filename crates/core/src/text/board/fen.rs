//! Eight rows parted by `/`: FEN and EPD, and Othello's cells written in the same way.

use super::cells::{CELL, Grid, STROKE, mark};
use super::words::{LINE, Word, Words, field, letter};
use super::{line, side};
use crate::board::{Board, Error, FREE};
use crate::chess::PIECES;
use crate::othello::Color;
use crate::text::lex::{self, Fault, Lexed, Scan};
use crate::text::{Notation, Text};

/// Reads a text that is a chess placement, with or without FEN's other fields, and nothing else.
pub fn strict(mut text: Scan) -> Lexed<Board> {
    let (mut grid, mut word) = (Grid::new(Notation::Chess), field(&mut text));
    read(&mut grid, word.take_while(|byte| byte != b'['), true)?;
    skip_pocket(&mut word);
    let side = if word.is_empty() { field(&mut text) } else { word };
    if !matches!(side.rest(), b"" | b"w" | b"b") {
        return Err(side::not_a_side(Notation::Chess, side));
    }
    skip_fields(&mut text);
    let (rest, words) = (field(&mut text), "expected a field of FEN or nothing, but found %@");
    rest.refuse_if(!rest.is_empty(), Error::Syntax, words).map(|()| grid.board)
}

/// Reads the value of an Othello PGN's `FEN` tag as Edax writes it, with row 8 first and `p` for
/// Black. A board on one line may stand in its place.
pub fn othello(mut text: Scan) -> Lexed<(Board, Option<Color>)> {
    let (mut value, mut rows, side) = (text, field(&mut text), field(&mut text));
    let count = lex::count(rows.rest(), |byte| byte == b'/') as u32 + 1;
    if count == 1 {
        return line::strict(value.take_while(|byte| byte != b';'));
    } else if count != 8 {
        let words = "the FEN has %n rows; only 8x8 games are read";
        return Err(rows.fault(Error::Format, words).with([count]));
    }
    let cells = rows.take_while(|byte| matches!(byte, b'/'..=b'9' | b'p' | b'P'));
    let words = "%@ is no cell of an Othello FEN, which has p for Black and P for White";
    rows.refuse_if(!rows.is_empty(), Error::Cell, words)?;
    let is_side = matches!(side.rest(), b"" | b"-" | b"b" | b"B" | b"w" | b"W");
    side.refuse_if(!is_side, Error::Syntax, "the FEN's side to move is neither b nor w")?;
    let mut grid = Grid::new(Notation::Chess);
    read(&mut grid, cells, false)?;
    grid.board.as_chunks_mut::<8>().0.reverse();
    for cell in grid.board.iter_mut().filter(|cell| **cell != FREE) {
        *cell = if *cell == b'p' { b'B' } else { b'W' };
    }
    Ok((grid.board, side::color(side.rest())))
}

/// Whether a word is meant as a board, as a path, a date or a score such as `8/8` is not. It has a
/// whole row, and eight rows or a side to move; or it starts as a board and stops short.
pub fn is_meant(word: &Word, after: Words) -> bool {
    let (mut rows, mut whole, mut leading, mut is_cut, mut width) = (0, 0, 0, true, Some(0));
    let letters = word.letters().map(|(_, next)| next).chain(['/']);
    for next in letters.take_while(|_| word.marks & STROKE != 0) {
        if next == '/' {
            is_cut &= width.is_some() || leading < rows;
            leading += usize::from(width == Some(8) && leading == rows);
            (rows, whole, width) = (rows + 1, whole + usize::from(width == Some(8)), Some(0));
        } else {
            let cells = next.to_digit(10).or((mark(after.notation, next) & CELL != 0).then_some(1));
            width = width.zip(cells).map(|(width, cells)| width + cells);
        }
    }
    let is_alone = || word.has(LINE) && after.peek().is_none() && leading + 1 >= rows;
    whole > 0 && (rows >= 8 || word.length > 8 && side::field(after).is_some())
        || leading > 0 && is_cut && (word.marks & CELL != 0 || is_alone())
}

/// Reads rows that `/` parts. In chess a digit is that many free cells, and Crazyhouse marks a
/// promoted piece with `~` and may have its pocket as a last row. `has_one_digit` is whether a gap
/// must be one digit.
#[inline(never)]
pub fn read(grid: &mut Grid, mut rows: Scan, has_one_digit: bool) -> Lexed {
    let (is_chess, mut last) = (grid.notation == Notation::Chess, '/');
    let is_pocket =
        |rest: &[u8]| rest.len() != 8 && rest.iter().all(|it| b"pnbrqPNBRQ".contains(it));
    while let (at, Some(next)) = (rows.at(), letter(&mut rows)) {
        grid.start = if grid.cells == 0 { at } else { grid.start };
        match next {
            '/' if is_chess && grid.rows == 7 && is_pocket(rows.rest()) => break,
            '/' => grid.end_row()?,
            '0'..='9' if is_chess && (next == '0' || last.is_ascii_digit() && has_one_digit) => {
                let words = "FEN writes a gap between pieces as one digit from 1 to 8";
                return Err(Fault::new(at, Error::Digits, words));
            }
            '1'..='9' if is_chess => ('0'..next).try_for_each(|_| grid.push(at, '.'))?,
            '~' if is_chess && last.is_ascii_alphabetic() => {}
            _ => grid.push(at, next)?,
        }
        last = next;
    }
    grid.end_row().and_then(|()| grid.finish())
}

/// Crazyhouse writes the pieces in hand in square brackets, right after the placement.
pub fn skip_pocket(text: &mut Scan) {
    let mut ahead = *text;
    if ahead.eat(b'[') {
        ahead.take_while(|byte| byte == b'-' || PIECES.contains(&byte));
        *text = if ahead.eat(b']') { ahead } else { *text };
    }
}

/// Moves past the fields after the side to move: castling, en passant and two counts.
pub fn skip_fields(text: &mut Scan) {
    for field in 0..4 {
        let mut ahead = *text;
        ahead.take_while(|byte| byte == b' ' || byte == b'\t');
        let word = ahead.take_while(|byte| byte.is_ascii_alphanumeric() || b"-./".contains(&byte));
        let fits = match (field, word.rest()) {
            (_, []) => return,
            (0 | 1, b"-") | (1, [b'a'..=b'h', b'3' | b'6']) => true,
            (0, word) => word.iter().all(|byte| matches!(byte | 0x20, b'k' | b'q' | b'a'..=b'h')),
            (_, word) => field > 1 && word.iter().all(u8::is_ascii_digit),
        };
        *text = if fits { ahead } else { *text };
    }
}

/// For each byte of a placement, the places that it takes in rows of nine, and whether it is a digit.
const STEPS: [(u8, bool); 256] = {
    let (mut steps, mut index) = ([(0, false); 256], 0);
    steps[b'/' as usize] = (1, false);
    while index < 12 {
        steps[PIECES[index] as usize] = (1, false);
        steps[b'1' as usize + index % 8] = (index as u8 % 8 + 1, true);
        index += 1;
    }
    steps
};

/// The board of a line as data files have it: a whole FEN or EPD in ASCII, with no moves.
#[inline]
pub fn plain(mut line: &[u8]) -> Option<Board> {
    // Pieces, digits and slashes come in no order that can be predicted, so none takes a branch.
    // Each is put in its place, and the rows are checked afterwards.
    let (mut rows, mut at, mut after_digit, mut has_two_digits) = ([[FREE; 9]; 8], 0, false, false);
    while let [byte, more @ ..] = line
        && let (width @ 1.., is_digit) = STEPS[usize::from(*byte)]
    {
        *rows.as_flattened_mut().get_mut(at)? = *byte;
        has_two_digits |= is_digit & after_digit;
        (at, after_digit, line) = (at + usize::from(width), is_digit, more);
    }
    let slashes = lex::count(rows.as_flattened(), |byte| byte == b'/');
    let is_whole = at == 71 && slashes == 7 && rows[..7].iter().all(|row| row[8] == b'/');
    let cells = rows.map(|[cells @ .., _]| cells);
    let board = cells.as_flattened().first_chunk()?.map(|it| if it > b'9' { it } else { FREE });
    let is_plain = match line {
        [b' ', b'w' | b'b', b' ', fields @ ..] => {
            let mut rest = Scan::new(fields);
            skip_fields(&mut rest);
            let has_code = matches!(rest.rest(), [b' ', b'a'..=b'z', b'a'..=b'z' | b'0', b' ', ..]);
            rest.is_empty() || has_code && line::is_operations(rest.rest())
        }
        _ => matches!(line, [] | [b' ', b'w' | b'b']),
    };
    (is_whole && !has_two_digits && is_plain).then_some(board)
}

/// The board of a web address with one placement: at the end of its path, or as a query's value.
#[inline(never)]
pub fn in_address(mut text: Scan) -> Option<Board> {
    // What has come since the last part of the path that is no row, if this part may be one.
    let (mut rows, mut found) = (None::<Text<80>>, None);
    for _ in 0..=text.rest().len() {
        let next = if text.eat_word("%2f") { b'/' } else { text.take(1).byte().unwrap_or(b' ') };
        match (next, &mut rows) {
            (b'/', None) | (b'=', _) => rows = Some(Text::EMPTY),
            (b'/', Some(rows)) if rows.is_empty() => {}
            (b'_' | b'+' | b'%' | b' ' | b'&' | b'?' | b'#', _) => {
                let board = rows.take().and_then(|rows| plain(rows.as_bytes()));
                found = if board.is_some() { Some(board.xor(found)?) } else { found };
            }
            (_, Some(rows)) if matches!(next, b'/'..=b'9') || PIECES.contains(&next) => {
                rows.push([next])
            }
            _ => rows = None,
        }
    }
    found
}
