//! Knows a damaged row from a note, and says what is wrong with a text that holds no whole board.

use super::cells::{CELL, DASH, DIGIT, DOT, RULE, STAR, STROKE, TEXT, VACANT};
use super::cells::{Grid, Marks, digits, fault, is_one_spelling, mark};
use super::words::{BREAK, LINE, OPEN, PLUS, Word, Words, lines};
use super::{fen, line};
use crate::board::Error;
use crate::text::lex::{self, Fault, Scan};

/// What stands where a row could: a word, or the pieces of a row, without labels.
pub struct Run<'a> {
    /// The pieces as one word, their number, and the words from the first on and after the last.
    pub all: Word<'a>,
    pieces: usize,
    words: Words<'a>,
    after: Words<'a>,
}

impl<'a> Run<'a> {
    #[inline(never)]
    pub fn at(word: &Word<'a>, mut after: Words<'a>) -> Self {
        let has_label = word.is_number() && after.peek().is_some_and(|next| !next.is_number());
        let mut all = if has_label { after.next().unwrap_or(*word) } else { *word };
        all.gap |= word.gap;
        all.take_label(after.notation, true);
        all.take_label(after.notation, false);
        let is_piece = |it: &Word| {
            it.length == 1 || it.length < 8 && it.wrong == 0 && is_one_spelling(it.marks)
        };
        let (mut ahead, mut pieces, is_split) = (after, 1, is_piece(&all));
        let end = if word.has(OPEN) { BREAK & !LINE } else { BREAK };
        while let Some(next) = ahead.next_before(end).filter(|_| is_split) {
            let is_inside = { ahead }.next_before(end).is_some_and(|more| more.length == 1);
            if !is_inside && (!is_piece(&next) || next.is_number() && !all.is_number()) {
                break;
            }
            (all.length, all.wrong) = (all.length + next.length, all.wrong + next.wrong);
            (all.marks, all.end, pieces, after) =
                (all.marks | next.marks, next.end, pieces + 1, ahead);
        }
        Self { all, pieces, words: Words::new(after.notation, all.text()).from(0), after }
    }

    /// Whether it is only dashes, or only stars.
    pub fn is_rule(&self) -> bool {
        matches!(self.all.marks, DASH | STAR | RULE)
    }

    /// Whether one slip makes this of a row: a cell is lost, spare or wrong.
    pub fn is_slip(&self) -> bool {
        let Word { length, wrong, .. } = self.all;
        length.max(8) - (length - wrong).min(8) == 1 && !self.all.has(PLUS)
    }

    /// Whether it is cells with nothing but a label after them, as `Bob` and `X wins` are not.
    pub fn is_bare_cells(&self) -> bool {
        let is_alone = { self.after }.next_before(BREAK).is_none_or(|next| next.is_number());
        self.all.wrong == 0 && !self.is_rule() && is_one_spelling(self.all.marks) && is_alone
    }

    /// Whether this is no note, so that next to a board that is spelt so it is a ninth row.
    #[inline(never)]
    pub fn is_damaged_row(&self, spelling: Marks) -> bool {
        let Word { length, wrong, marks, .. } = self.all;
        let has_shape = match length {
            8 if wrong > 0 => wrong == 1 || marks & (TEXT | DIGIT) == 0,
            8 if self.pieces == 1 => false,
            // Dashes also join letters and mark them, as in `B-W`, `-b` and `-o-`.
            _ => self.is_bare_cells() && (length > 3 || marks & DASH == 0),
        };
        let is_own = marks & VACANT & !(DOT | DASH | spelling) == 0;
        has_shape && marks & VACANT != 0 && is_own && is_one_spelling(marks | spelling)
    }

    /// Whether to blame this where a row is missing. That only chooses the message.
    pub fn is_suspect(&self) -> bool {
        let Word { length, marks, .. } = self.all;
        let is_cell_like = marks & (TEXT | DIGIT) == 0 && is_one_spelling(marks);
        self.is_slip() || marks & VACANT != 0 && (length == 8 || is_cell_like)
    }

    /// What is wrong with this as the next row of a grid.
    #[inline(never)]
    pub fn as_next_row(&self, mut grid: Grid) -> Fault {
        let is_row = self.is_suspect() || self.all.length == 8 || self.is_bare_cells();
        match { self.words }.filter(|_| is_row).try_for_each(|word| word.push_to(&mut grid)) {
            Err(fault) => fault,
            Ok(()) if !is_row || grid.cells == 8 && self.pieces == 1 => grid.too_few_rows(),
            Ok(()) if grid.cells != 8 => grid.wrong_length(grid.cells),
            Ok(()) => {
                fault(grid.start, Error::RowLength, "the cells of row %n are not parted evenly")
                    .with([grid.rows as u32 + 1])
            }
        }
    }
}

fn runs(mut words: Words<'_>) -> impl Iterator<Item = Run<'_>> {
    core::iter::from_fn(move || Some(Run::at(&words.next()?, words)).inspect(|it| words = it.after))
}

/// The fault of a text with no board and no whole row.
#[cold]
pub fn no_board(words: Words) -> Fault {
    let (notation, mut grid) = (words.notation, Grid::new(words.notation));
    let blame = |run: Run| {
        let Word { marks, length, .. } = run.all;
        // Eight digits with nothing but signs and points among them.
        let numbers = words.from(run.all.at()).take(8).enumerate().take_while(|(index, word)| {
            word.marks & !(DIGIT | DASH | RULE | DOT) == 0 && (*index == 0 || !word.has(BREAK))
        });
        let is_row =
            length >= 8 && run.is_suspect() || run.all.has(LINE | OPEN) && run.is_bare_cells();
        if marks & (STROKE | TEXT) == STROKE && length > 14 {
            fen::read(&mut grid, run.all.text(), true).err()
        } else if is_row && length > 1 && !run.is_rule() {
            let is_line = length > 36 && run.pieces == 1;
            if is_line {
                line::read(&mut grid, run.all.text(), false).err()
            } else {
                Some(run.as_next_row(grid))
            }
        } else {
            let count =
                numbers.flat_map(|(_, word)| word.bytes()).filter(|it| it.is_ascii_digit()).count();
            (count >= 8).then(|| digits(notation, run.all.at()))
        }
    };
    let fault = words.scan.fault(Error::NoBoard, "no board found; %t").naming(notation.spelling());
    runs(words).find_map(blame).unwrap_or(fault)
}

/// The fault of a row that has `+` for some of its cells. It is a separator, so no reader meets it.
#[cold]
pub fn plus_for_cell(Words { scan, notation, .. }: Words) -> Option<Fault> {
    let is_cell = |&byte: &u8| byte == b'+' || mark(notation, byte.into()) & CELL & !DASH != 0;
    lines(scan).find_map(|line| {
        let mut marks = line.rest().iter().filter(|&&byte| byte != b' ' && !byte.is_ascii_digit());
        (marks.clone().count() == 8 && marks.all(is_cell)).then_some(())?;
        Grid::new(notation).push(line.at() + lex::find(line.rest(), [b'+'])?, '+').err()
    })
}

/// The fault of a text with no row of eight that shows another size: by as many rows as each has
/// cells, by its column labels, by rows parted by `/`, or by a square number of cells in one piece.
#[cold]
pub fn other_size(words: Words) -> Option<Fault> {
    let (mut rows, mut found) = ([0; 3], None);
    let is_one_piece =
        runs(words).filter(|run| run.all.wrong == 0 && run.all.length > 1).count() == 1;
    for run in runs(words).filter(|run| !run.all.has(PLUS)) {
        let (at, length, bytes) = (run.all.at(), run.all.length, run.all.bytes());
        let is_row = run.all.wrong == 0 && (rows[1] == length || !run.is_rule() || rows[2] < 2);
        (length != 8 || !is_row || run.is_rule()).then_some(())?;
        if is_row {
            rows = if rows[1] == length { [rows[0], length, rows[2] + 1] } else { [at, length, 1] };
        }
        let labels = bytes.iter().filter(|byte| byte.is_ascii_alphabetic());
        let size = match length.isqrt() {
            _ if is_row && rows[1] == rows[2] => rows,
            side if is_row && is_one_piece && !run.is_rule() && side * side == length => {
                [at, side, side]
            }
            _ if labels.map(|byte| byte | 0x20).eq((b'a'..=b'z').take(length)) => {
                [at, length, length]
            }
            _ => size_of_placement(run.all.text()),
        };
        // No board that is played on is smaller than 4x4.
        found = found.or(Some(size).filter(|size| size[1] != 8 && size[1].min(size[2]) >= 4));
    }
    let words = "the board is %nx%n; only an 8x8 board is read from text";
    found.map(|[at, width, height]| {
        fault(at, Error::Format, words).with([width as u32, height as u32])
    })
}

/// The offset and width of rows that are parted by `/`, and their number if all are as wide.
fn size_of_placement(word: Scan) -> [usize; 3] {
    let mut widths = word.rest().split(|&byte| byte == b'/').map(Scan::new).map(|mut row| {
        let cells = core::iter::from_fn(|| row.number().or_else(|| row.letter().map(|_| 1)));
        cells.fold(0, u32::saturating_add) as usize
    });
    let (height, width) = (widths.clone().count(), widths.next().unwrap_or(0));
    [word.at(), width, if widths.all(|other| other == width) { height } else { 0 }]
}
