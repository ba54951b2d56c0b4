//! The board on one line: a word of 64 cells, and the side to move.

use super::cells::{CELL, Grid, VACANT, color, is_one_spelling, mark};
use super::side;
use super::words::{Word, field, letter};
use crate::board::{Board, Error, FREE};
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Lexed, Scan};

/// Reads a text that is 64 Othello cells, with or without the side to move, and nothing else.
pub fn strict(mut text: Scan) -> Lexed<(Board, Option<Color>)> {
    let mut grid = Grid::new(Notation::Othello);
    let glued = read(&mut grid, field(&mut text), true)?;
    let word = if glued.is_none() { field(&mut text) } else { text.take(0) };
    let side = glued.or(side::color(word.rest()));
    if side.is_none() && !matches!(word.rest(), b"" | b"-" | b".") {
        return Err(side::not_a_side(Notation::Othello, word));
    }
    let (rest, words) = (field(&mut text), "expected nothing after the side to move, but found %@");
    if rest.is_empty() { Ok((grid.board, side)) } else { Err(rest.fault(Error::Syntax, words)) }
}

/// Whether a word is meant as a board: 64 cells, or over half as many with at most one wrong.
pub fn is_meant(word: &Word) -> bool {
    let is_mixed = word.marks & VACANT != 0 && word.marks & CELL & !VACANT != 0;
    word.wrong == 0 && matches!(word.length, 64 | 65)
        || word.length > 36 && word.wrong <= 1 && is_mixed && is_one_spelling(word.marks)
}

/// Reads 64 cells. Gives the side to move, if that may be a 65th and is.
#[inline(never)]
pub fn read(grid: &mut Grid, cells: Scan, may_name_side: bool) -> Lexed<Option<Color>> {
    let (mut rest, mut length, mut side) = (cells, 0, None);
    while let (at, Some(next)) = (rest.at(), letter(&mut rest)) {
        length += 1;
        if length <= 64 || mark(grid.notation, next) & CELL == 0 {
            grid.push(at, next)?;
        } else if may_name_side {
            side = color(mark(grid.notation, next));
        }
    }
    let words = "the line has %n cell%s; a board on one line needs 64";
    let is_whole = length == 64 + u32::from(side.is_some());
    if is_whole { Ok(side) } else { Err(cells.fault(Error::RowLength, words).with([length])) }
}

/// The position of a line as data files have it: 64 ASCII cells, and perhaps a disc with a score
/// or OBF's scores after it. No note can be in such a line, so none is looked for.
#[inline]
pub fn plain(line: &[u8]) -> Option<(Board, Option<Color>)> {
    let (cells, rest) = line.split_first_chunk()?;
    let is_plain = match rest {
        [] | [b' ', _] | [b' ', _, b';'] => true,
        [b' ', _, b';', b' ', _, _, b':', more @ ..] => is_operations(more),
        [b' ', _, b' ', b'+' | b'-' | b'0'..=b'9', score @ ..] => {
            score.len() < 4 && score.iter().all(u8::is_ascii_digit)
        }
        _ => false,
    };
    let disc = rest.get(1).map(|&disc| masks(disc)).map(|it| it[0] & b'B' | it[1] & b'W');
    let side = disc.map(Color::from_letter).transpose().ok().filter(|_| is_plain)?;
    Some((ascii_cells(cells)?, side))
}

/// Whether the rest of a line is plain ASCII that ends in `;`, as the operations of EPD and OBF do.
#[inline]
pub fn is_operations(rest: &[u8]) -> bool {
    // With no early exit, this is done in vectors.
    rest.ends_with(b";") && rest.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'))
}

/// Masks take the place of branches, so that this is done in vectors. A color is spelt in one way
/// if the bits that some of its letters have are the bits that all of them have.
#[inline]
fn ascii_cells(cells: &[u8; 64]) -> Option<Board> {
    let mut board = [0; 64];
    let (mut known, mut some, mut all) = (0xff, [0; 2], [0xff; 2]);
    for (cell, &letter) in board.iter_mut().zip(cells) {
        let [black, white, free] = masks(letter);
        *cell = black & b'B' | white & b'W' | free & FREE;
        known &= black | white | free;
        some = [some[0] | letter & black, some[1] | letter & white];
        all = [all[0] & (letter | !black), all[1] & (letter | !white)];
    }
    (known != 0 && (some[0] & !all[0] | some[1] & !all[1]) == 0).then_some(board)
}

/// All ones or all zeros for each of Black, White and free, as an ASCII character is that or not.
#[inline(always)]
fn masks(letter: u8) -> [u8; 3] {
    let (mask, lower) = (|holds: bool| u8::from(holds).wrapping_neg(), letter | 0x20);
    [
        mask(lower == b'b') | mask(lower == b'x') | mask(letter == b'*'),
        mask(lower == b'w') | mask(lower == b'o'),
        mask(letter == b'.') | mask(letter == b'-'),
    ]
}
