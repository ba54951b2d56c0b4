//! What stands where a row could, and whether it is a row, a damaged one, a rule or a note.

use super::cells::{DASH, DIGIT, DOT, Grid, Marks, RULE, STAR, TEXT, VACANT, is_one_spelling};
use super::words::{BREAK, COLON, Gap, LINE, OPEN, PLUS, Word, Words};
use super::{phrase, side};
use crate::board::Error;
use crate::text::lex::{Fault, Lexed};

/// One word, or the pieces of a row that separators part. Labels are no part of it.
pub struct Run<'a> {
    /// The pieces as one word, their number, and all that parts them.
    pub all: Word<'a>,
    pub pieces: usize,
    pub between: Gap,
    /// The most bytes between two pieces.
    step: usize,
    /// The offset and first character of each of eight pieces.
    cells: [(usize, char); 8],
    /// The word before it on its line, and the place after it.
    pub before: Option<Word<'a>>,
    pub after: Words<'a>,
}

fn is_piece(word: &Word) -> bool {
    let is_cells = word.length < 8 && word.wrong == 0 && is_one_spelling(word.marks);
    is_cells || word.length == 1 && !word.is_number()
}

impl<'a> Run<'a> {
    /// The run that begins with `word`, which has the words `after` it.
    #[inline(never)]
    pub fn at(before: Option<Word<'a>>, word: &Word<'a>, mut after: Words<'a>) -> Self {
        let mut all = *word;
        // The digit of a square such as `b6`, or of a name such as `row1`, is no label of its own.
        let is_name = (all.length == 2 || all.length < 7 && all.marks & TEXT != 0)
            && all.first.is_ascii_alphabetic();
        let before = if is_name { before } else { all.strip_labels(&mut after).or(before) };
        let cells = [(all.at(), all.first); 8];
        let mut run = Self { all, pieces: 1, between: 0, step: 0, cells, before, after };
        // In brackets a row may wrap.
        let end = if all.has(OPEN) { BREAK & !LINE } else { BREAK };
        let is_split = is_piece(&all);
        while is_split
            && let Some(mut next) = after.item(all.has(OPEN), end)
            && next.at() > run.all.end
            && (run.all.length != 7 || next.strip_labels(&mut after).is_none())
            && run.goes_on(&next, after)
        {
            run.cells[run.pieces % 8] = (next.at(), next.first);
            run.step = run.step.max(next.at() - run.all.end);
            run.between |= next.gap;
            run.pieces += 1;
            run.all.length += next.length;
            run.all.wrong += next.wrong;
            run.all.marks |= next.marks;
            (run.all.end, run.after) = (next.end, after);
        }
        run
    }

    /// Whether `next` is one more piece. After eight, only a character in step with them is.
    fn goes_on(&self, next: &Word, after: Words) -> bool {
        let is_in_step = next.at() - self.all.end <= self.step;
        // As in `X to move`, `X: Ann`, or `X Ann` at a distance.
        let begins_note = |more: Word| {
            let is_key = more.has(COLON) && side::of_word(after.notation, next).is_some();
            !more.is_label() && !more.is_cell() && (is_key || !is_in_step)
                || phrase::begins_at(next.start)
        };
        match self.all.length {
            _ if self.pieces >= 8 => {
                let is_like = next.length == 1 && is_in_step && !next.has(!self.between);
                is_like && !next.is_number() && !phrase::begins_at(next.start)
            }
            7 if is_piece(next) && !self.all.has(OPEN) => !after.peek().is_some_and(begins_note),
            _ if is_piece(next) => true,
            // Among cells, anything short is a wrong one.
            _ => {
                let is_inside = || { after }.next_before(BREAK).is_some_and(|it| it.length == 1);
                let has_cells = self.pieces > 1 && self.all.wrong == 0 && !self.is_rule();
                has_cells && next.length < 8 && is_inside()
            }
        }
    }

    /// Whether it is a word of eight cells, or at least eight cells that are parted.
    pub fn is_row(&self) -> bool {
        let Word { length, wrong, .. } = self.all;
        let is_parted = self.pieces.min(length - wrong) >= 8 && length < 2 * self.pieces;
        is_parted || self.pieces == 1 && length == 8 && wrong == 0
    }

    /// Whether each of its pieces is one cell.
    pub fn is_single_cells(&self) -> bool {
        self.all.wrong == 0 && self.all.length == self.pieces
    }

    pub fn has_label(&self) -> bool {
        self.before.is_some_and(|it| it.is_label())
            || self.after.peek().is_some_and(|it| it.is_label())
    }

    /// Whether a row is one whatever the other rows are, as dashes and `Bow-Wow.` are not.
    pub fn is_certain(&self) -> bool {
        let is_spelt = self.pieces > 1 || is_one_spelling(self.all.marks);
        self.all.marks != DASH && is_spelt || self.has_label()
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
        let is_alone = || { self.after }.next_before(BREAK).is_none_or(|next| next.is_number());
        self.all.wrong == 0 && !self.is_rule() && is_one_spelling(self.all.marks) && is_alone()
    }

    /// Whether this is no note, so that next to a board that is spelt so it is a ninth row.
    #[inline(never)]
    pub fn is_damaged_row(&self, spelling: Marks) -> bool {
        let Word { length, wrong, marks, .. } = self.all;
        let has_shape = match length {
            8 if wrong > 0 => wrong == 1 || marks & (TEXT | DIGIT) == 0,
            // Such a word is read, as a row or as a board.
            8 | 64 | 65 if self.pieces == 1 => false,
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

    #[inline(never)]
    pub fn push_to(&self, grid: &mut Grid) -> Lexed {
        if self.pieces == 1 {
            return self.all.push_to(grid);
        } else if self.pieces == 8 && self.all.length == 8 {
            return self.cells.iter().try_for_each(|&(at, letter)| grid.push(at, letter));
        }
        Words::new(grid.notation, self.all.text()).from(0).try_for_each(|word| word.push_to(grid))
    }

    /// What is wrong with this as the next row of a grid.
    #[inline(never)]
    pub fn as_next_row(&self, mut grid: Grid) -> Fault {
        if !self.is_suspect() && self.all.length != 8 && !self.is_bare_cells() {
            return grid.too_few_rows();
        }
        let (row, words) = (grid.rows as u32 + 1, "the cells of row %n are not parted evenly");
        match self.push_to(&mut grid).and_then(|()| { grid }.end_row()) {
            Err(fault) => fault,
            Ok(()) if self.pieces == 1 => grid.too_few_rows(),
            Ok(()) => Fault::new(grid.start, Error::RowLength, words).with([row]),
        }
    }
}

/// The runs from some place on.
pub fn runs(mut words: Words<'_>) -> impl Iterator<Item = Run<'_>> {
    let mut last = None;
    core::iter::from_fn(move || {
        let word = words.next()?;
        let run = Run::at(last.filter(|_| !word.has(LINE)), &word, words);
        (words, last) = (run.after, Some(run.all));
        Some(run)
    })
}
