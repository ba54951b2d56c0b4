//! The diagram whose free cells are blank: eight lines that fit one [`Frame`].

use super::cells::{CELL, DIGIT, Grid, Marks, TEXT, VACANT, extra_row, fault, mark};
use super::frame::{ABSENT, Frame, Row, letters};
use super::labels::Header;
use super::words::{Words, from, lines};
use crate::board::Error;
use crate::text::Notation;
use crate::text::lex::{Lexed, Scan};

/// Finds the one diagram with blanks in a text, if there is one, and the end of its last row.
pub fn find(Words { scan: mut rest, notation, .. }: Words) -> Lexed<Option<(Grid, usize)>> {
    let header = |line| Some((line, Header::of_line(Words::new(notation, line))?));
    let (header, mut found) = (lines(rest).find_map(header), None);
    let labelled = header.as_ref().and_then(|(line, header)| Frame::of_labels(*line, header.0));
    while !rest.is_empty() {
        let (top, line) = (rest, rest.line());
        let is_header = header.as_ref().is_some_and(|(labels, _)| labels.at() == line.at());
        let first = if is_header { None } else { Frame::of_row(notation, line, labelled) };
        let Some((frame, row)) = first else { continue };
        // If a row writes all its cells, so do the lines below it that have as many blanks.
        let shape = |line: Scan| {
            (
                line.rest().len(),
                line.rest().iter().filter(|&&it| matches!(it, b' ' | b'_' | 128..)).count(),
            )
        };
        let (first, mut below) = (shape(line), rest);
        let has_dot = row.cells.iter().any(|cell| matches!(cell.1, '.' | '-'));
        if has_dot && row.blanks() == 0 && (1..8).all(|_| shape(below.line()) == first) {
            rest = below;
            continue;
        }
        let mut block = Block {
            frame,
            outline: row.outline,
            grid: Grid::new(notation),
            outcome: Ok(()),
            all: Survey::default(),
        };
        rest = from(rest, block.read(top, row.blanks() == 8));
        if block.is_meant() && found.replace((block.finish()?, block.all.end)).is_some() {
            return Err(extra_row(top.at()));
        }
    }
    // Two sets of labels on one line mean two boards, and only the first has been read.
    let second = header.filter(|_| found.is_some()).and_then(|(_, it)| Header::of_line(it.1.ok()?));
    second.map_or(Ok(found), |header| Err(extra_row(header.0[0])))
}

/// Whether a line could be a row of such a diagram, by its own bars, commas or labels.
pub fn is_row(notation: Notation, line: Scan) -> bool {
    Frame::of_row(notation, line, None).is_some_and(|(_, row)| {
        let cells = row.cells.iter().filter(|cell| mark(notation, cell.1) & CELL != 0).count();
        cells + row.blanks() == 8 && (cells > 0 || row.is_closed)
    })
}

/// The rows of one frame and outline, and what they hold.
struct Block {
    frame: Frame,
    outline: [Option<usize>; 4],
    /// The cells, and the first fault. It counts only if the block turns out to be a diagram.
    grid: Grid,
    outcome: Lexed,
    all: Survey,
}

#[derive(Default)]
struct Survey {
    /// The numbers of rows: all, those with no blank, with nothing else, and with a right end.
    rows: usize,
    full: usize,
    empty: usize,
    closed: usize,
    marks: Marks,
    /// The kinds of blank in all cells and in the last column; see [`blank`].
    blanks: u8,
    last_column: u8,
    widths: [u64; 2],
    /// Whether the rows end at a labelled line that does not fit.
    is_broken: bool,
    /// The offset of the end of the last row.
    end: usize,
}

/// A bit for a blank that its line reaches, for `_`, for a cell that is absent, or for any other.
fn blank(letter: char) -> u8 {
    1 << [' ', '_', ABSENT].iter().position(|&it| it == letter).unwrap_or(3)
}

impl Block {
    /// Reads the rows, past rules and empty spacers, and gives the offset after what is theirs.
    fn read(&mut self, text: Scan, is_top_empty: bool) -> usize {
        let (notation, frame, outline) = (self.grid.notation, self.frame, self.outline);
        let row = |line| Row::read(notation, line, frame);
        // Markdown needs a header, so a table may start with an empty row and the only rule.
        let is_markdown = is_top_empty
            && lines(text).take(4).map(|it| row(it).is_some()).eq([true, false, true, true]);
        let (mut passed, mut label, mut has_spacer) = (0, None, false);
        for line in lines(text).skip(is_markdown.into()) {
            let mut marks = letters(line).filter(|letter| !matches!(letter, ' ' | '_'));
            let (end, first) = (line.at() + line.rest().len(), marks.clone().next());
            let Some(row) = row(line) else {
                let is_rule =
                    marks.find(|it| !matches!(it, '|' | '+' | ':')).is_some_and(is_across);
                passed = if is_rule && !has_spacer { end } else { passed };
                if is_rule || first.is_none() {
                    continue;
                } else if self.all.rows < 8
                    && label.and(first).is_some_and(|it| it.is_ascii_digit())
                {
                    (self.all.is_broken, self.outcome) =
                        (true, self.outcome.and(self.misfit(line)));
                }
                break;
            };
            // A row of a box may have the left edge of the others, and not the right.
            let sides = if outline[2].and(row.outline[3]).is_some() { 3 } else { 4 };
            // After eight labels, a line is a row only if it goes on counting.
            let counts_on = |pair| matches!(pair, ('8', '9') | ('7', '8') | ('1', '0'));
            let is_past = self.all.rows == 8 && !label.zip(row.label()).is_none_or(counts_on);
            has_spacer = row.outline[..sides] != outline[..sides] || is_past;
            if !has_spacer {
                (passed, self.all.end, label) = (end, end, row.label());
                self.add(line, &row);
            } else if row.blanks() < 8 || row.label().is_some() || row.outline[..2] == outline[..2]
            {
                break;
            }
        }
        passed
    }

    fn add(&mut self, line: Scan, row: &Row) {
        let (all, blanks) = (&mut self.all, row.blanks());
        (all.rows, all.closed) = (all.rows + 1, all.closed + usize::from(row.is_closed));
        (all.full, all.empty) =
            (all.full + usize::from(blanks == 0), all.empty + usize::from(blanks == 8));
        all.widths = [all.widths[0] | row.widths[0], all.widths[1] | row.widths[1]];
        all.last_column |= blank(row.cells[7].1);
        for (_, letter) in row.cells {
            (all.marks, all.blanks) =
                (all.marks | mark(self.grid.notation, letter), all.blanks | blank(letter));
        }
        let words = "a blank cell is narrower than the others, so it may have lost its letter";
        if all.widths[0].count_ones() > 1 {
            self.outcome = self.outcome.and(Err(line.fault(Error::Ambiguous, words)));
        }
        if self.outcome.is_ok() {
            self.outcome =
                if row.outline == self.outline { self.push(line, row) } else { self.misfit(line) };
        }
    }

    fn push(&mut self, line: Scan, row: &Row) -> Lexed {
        let grid = &mut self.grid;
        row.labels.into_iter().flatten().try_for_each(|(at, digit)| grid.label(at, digit))?;
        for (at, letter) in row.cells {
            // An empty field has nothing at its place, or only the quote that closes it.
            let is_hole =
                letter == ' ' && !matches!(letters(from(line, at)).next(), Some(' ' | '[' | '('));
            grid.hole = grid.hole.or(is_hole.then_some(at));
            grid.push(at, if matches!(letter, '_' | ABSENT) { ' ' } else { letter })?;
        }
        grid.end_row()
    }

    fn misfit(&self, line: Scan) -> Lexed {
        let words = "row %n does not have 8 cells in line with the labels and the other rows";
        Err(line.fault(Error::RowLength, words).with([self.grid.rows as u32 + 1]))
    }

    /// Whether this is a diagram with blanks, and not a note, or a diagram whose cells are all
    /// written and that is damaged or has empty rows round it.
    fn is_meant(&self) -> bool {
        let Survey { rows, full, empty, closed, marks, blanks, last_column, widths, .. } = self.all;
        let (has_pieces, is_mixed) = (marks & CELL & !VACANT != 0, full + empty < rows);
        let is_boxed = closed == rows && self.outline[3].is_some() && marks & (TEXT | DIGIT) == 0;
        let is_broken = self.all.is_broken && rows > 1;
        let is_shaped = rows >= 8 || is_boxed || rows > 2 && self.outline[0].is_some();
        let is_drawn =
            has_pieces && is_shaped || rows == 8 && closed == 8 && !is_mixed || is_broken;
        let shows_lost_cells = closed == rows && widths[1].count_ones() <= 1;
        is_drawn
            && (blanks & (blank(' ') | blank('_')) != 0 || is_broken && empty == rows)
            && if marks & VACANT != 0 { is_mixed && shows_lost_cells } else { is_mixed || full < 8 }
            && (last_column != blank(ABSENT) || !matches!(self.frame, Frame::Fields(_)))
    }

    fn finish(&mut self) -> Lexed<Grid> {
        let Survey { rows, closed, blanks, last_column, widths, .. } = self.all;
        let (first, step) =
            if let Frame::Columns { first, step } = self.frame { (first, step) } else { (0, 0) };
        let edge = self.outline[2].max(self.outline[0].map(|at| at + usize::from(step > 1)));
        let is_shifted = edge.is_some_and(|edge| edge + step < first);
        let is_blank = blanks & (blank(' ') | blank(ABSENT)) != 0;
        let (start, mut grid) = (self.grid.spans[0][0], self.outcome.map(|()| self.grid)?);
        let doubt = if is_shifted && last_column & (blank(ABSENT) | blank('.')) == blank(ABSENT) {
            "the rows could start under the first label or left of it; write free cells as dots"
        } else if blanks & blank('_') != 0 && is_blank && closed < rows {
            "a blank among cells written as _ could be free or lost; write free cells in one way"
        } else {
            grid.hole = grid.hole.or((widths[1].count_ones() > 1).then_some(start));
            return grid.finish().map(|()| grid);
        };
        Err(fault(start, Error::Ambiguous, doubt))
    }
}

fn is_across(letter: char) -> bool {
    matches!(letter, '-' | '=' | '\u{2500}'..='\u{257f}')
}
