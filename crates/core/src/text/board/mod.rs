//! Reading a board. The text is walked a word at a time. What a word shows says which form begins
//! there, that form's reader takes over, and its fault is final. All else is notes.

/// Declares constants of a type, a bit for each.
macro_rules! bits {
    ($set:ty: $($name:ident)*) => { bits!($set, 1, $($name)*); };
    ($set:ty, $bit:expr, $($name:ident $($more:ident)*)?) => {
        $(pub const $name: $set = $bit; bits!($set, $name << 1, $($more)*);)?
    };
}

mod blanks;
mod cells;
mod damage;
mod diagram;
pub mod fen;
mod frame;
mod labels;
mod leetcode;
pub mod line;
mod list;
mod moves;
mod phrase;
mod run;
pub mod side;
mod tokens;
mod walk;
mod words;

pub use leetcode::{asked, rook_input};

use super::Notation;
use super::lex::{Lexed, Scan};
use crate::board::{Board, Error};
use crate::othello::Color;
use labels::Header;
use walk::Walk;
use words::Words;

pub struct Found<'a> {
    pub board: Board,
    pub side: Option<Color>,
    /// If moves follow the board, the rest of the text from the first, or from its number.
    pub moves: Option<Scan<'a>>,
}

/// Reads a text that holds one board in any form, with its notes and its side to move.
#[inline]
pub fn read(notation: Notation, text: Scan<'_>) -> Lexed<Found<'_>> {
    let found =
        plain(notation, text.rest()).map(|(board, side)| Found { board, side, moves: None });
    found.map_or_else(|| read_with_notes(notation, text), Ok)
}

/// What [`read`] gives for a line of a data file: clean ASCII, with one word and its fields.
#[inline]
pub fn plain(notation: Notation, text: &[u8]) -> Option<(Board, Option<Color>)> {
    let line = Some(text).filter(|text| text.len() <= super::MAX_LENGTH)?.trim_ascii_end();
    if notation == Notation::Othello { line::plain(line) } else { Some((fen::plain(line)?, None)) }
}

#[inline(never)]
fn read_with_notes(notation: Notation, text: Scan<'_>) -> Lexed<Found<'_>> {
    let mut address = text.trimmed();
    let is_address = address.eat_word("https://") || address.eat_word("http://");
    if is_address && notation == Notation::Chess && address.lines().count() == 1 {
        let mut places = (0..address.rest().len()).map(|at| address.after(at));
        let moves = places.find(|&(mut it)| it.eat_word("&moves=") && it.byte() > Some(b'9'));
        let found = fen::in_address(address).map(|board| Found { board, side: None, moves });
        return found
            .ok_or(text.fault(Error::NoBoard, "the address does not hold exactly one FEN"));
    }
    Walk::new(notation, text).read()
}

/// What one line shows of a board. Eight dashes may be a rule, so they show nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Nothing,
    /// A row or the column labels of a board over several lines.
    Part,
    /// A whole board, or one with a slip.
    Whole,
}

/// A look at one line, which reads no board.
pub fn has_row(notation: Notation, line: Scan) -> Shown {
    let words = Words::new(notation, line);
    let (mut cells, mut others, mut is_part) = (0, 0, Header::of_line(words).is_some());
    for run in run::runs(words) {
        let word = &run.all;
        let is_digits = word.length == 64 && word.bytes().iter().all(|it| b"012".contains(it));
        let is_rule = word.is_dashes() && run.pieces == 1 && run.after.peek().is_none();
        if is_digits || line::is_meant(word) && !is_rule || fen::is_meant(word, run.after) {
            return Shown::Whole;
        }
        is_part |= run.is_row() && run.is_certain();
        let is_cells = run.is_row() || run.is_single_cells();
        cells += if is_cells { word.length } else { 0 };
        others += usize::from(if run.is_row() { !is_part } else { !is_cells && !word.is_label() });
    }
    match cells {
        56.. => Shown::Whole,
        2.. if others == 0 => Shown::Part,
        _ if is_part || blanks::is_row(notation, line) => Shown::Part,
        _ => Shown::Nothing,
    }
}
