//! Says what is wrong with a text that holds no whole board.

use super::cells::{CELL, DASH, DIGIT, DOT, Grid, RULE, STROKE, TEXT, digits, mark};
use super::run::{Run, runs};
use super::words::{BREAK, LINE, OPEN, PLUS, Word, Words};
use super::{fen, line};
use crate::board::Error;
use crate::text::lex::{self, Fault, Scan};

/// The fault of a text with no board and no whole row.
#[cold]
pub fn no_board(words: Words) -> Fault {
    let (notation, mut grid) = (words.notation, Grid::new(words.notation));
    let blame = |run: Run| {
        let Word { marks, length, .. } = run.all;
        let is_first =
            run.all.has(LINE | OPEN) || run.before.is_some_and(|it| it.is_label() && it.has(LINE));
        let is_row = length >= 8 && run.is_suspect() || is_first && run.is_bare_cells();
        if marks & (STROKE | TEXT) == STROKE && length > 14 {
            fen::read(&mut grid, run.all.text(), true).err()
        } else if !is_row || length < 2 || run.is_rule() {
            has_eight_digits(&run).then(|| digits(notation, run.all.at()))
        } else if length > 36 && run.pieces == 1 {
            line::read(&mut grid, run.all.text(), false).err()
        } else {
            Some(run.as_next_row(grid))
        }
    };
    let fault = words.scan.fault(Error::NoBoard, "no board found; %t").naming(notation.spelling());
    runs(words).find_map(blame).unwrap_or(fault)
}

/// Whether numbers of eight digits in all begin here.
fn has_eight_digits(run: &Run) -> bool {
    let words = [run.all].into_iter().chain(run.after.take(7).take_while(|it| !it.has(BREAK)));
    let is_number = |it: &Word| {
        it.marks & !(DIGIT | DASH | RULE | DOT) == 0
            && !it.bytes().iter().skip(1).any(|&byte| byte == b'-')
    };
    let digits = words.take_while(is_number).flat_map(|word| word.bytes());
    digits.filter(|byte| byte.is_ascii_digit()).count() >= 8
}

/// The fault of a row that has `+` for some of its cells. It is a separator, so no reader meets it.
#[cold]
pub fn plus_for_cell(Words { scan, notation, .. }: Words) -> Option<Fault> {
    let is_cell = |&byte: &u8| byte == b'+' || mark(notation, byte.into()) & CELL & !DASH != 0;
    scan.lines().find_map(|line| {
        let mut marks = line.rest().iter().filter(|&&byte| byte != b' ' && !byte.is_ascii_digit());
        (marks.clone().count() == 8 && marks.all(is_cell)).then_some(())?;
        Grid::new(notation).push(line.at() + lex::find(line.rest(), [b'+'])?, '+').err()
    })
}

/// The fault of a text with no row of eight that shows another size: by as many rows as each has
/// cells, by a square number of cells in one piece, by its column labels, or by rows parted by `/`.
#[cold]
pub fn other_size(words: Words) -> Option<Fault> {
    let is_cells = |run: &Run| run.all.wrong == 0 && run.all.length > 1 && !run.all.has(PLUS);
    // How many rows there are of each length.
    let mut rows = [0; 32];
    for run in runs(words).filter(is_cells) {
        (run.all.length != 8 || run.is_rule()).then_some(())?;
        rows[run.all.length.min(31)] += 1;
    }
    let is_one_piece = rows.iter().sum::<usize>() == 1;
    runs(words).find_map(|run| {
        let (length, side) = (run.all.length, run.all.length.isqrt());
        let labels = run.all.bytes().iter().filter(|byte| byte.is_ascii_alphabetic());
        let [width, height] = match is_cells(&run) {
            true if rows[length.min(31)] >= length => [length, length],
            true if is_one_piece && !run.is_rule() && side * side == length => [side, side],
            _ if labels.map(|byte| byte | 0x20).eq((b'a'..=b'z').take(length)) => [length, length],
            _ => size_of_placement(run.all.text()),
        };
        let words = "the board is %nx%n; only an 8x8 board is read from text";
        let fault = run.all.start.fault(Error::Format, words).with([width as u32, height as u32]);
        // No board that is played on is smaller than 4x4.
        (width != 8 && width.min(height) >= 4).then_some(fault)
    })
}

/// The width of rows that are parted by `/`, and their number if all are as wide.
fn size_of_placement(word: Scan) -> [usize; 2] {
    let mut widths = word.rest().split(|&byte| byte == b'/').map(Scan::new).map(|mut row| {
        let cells = core::iter::from_fn(|| row.number().or_else(|| row.letter().map(|_| 1)));
        cells.fold(0, u32::saturating_add) as usize
    });
    let (height, width) = (widths.clone().count(), widths.next().unwrap_or(0));
    [width, if widths.all(|other| other == width) { height } else { 0 }]
}
