//! The diagram whose free cells are blank: eight lines that fit one [`Frame`].

use super::cells::{ABSENT, BLANK, CELL, DIGIT, Grid, Marks, TEXT, UNDERSCORE, VACANT, extra_row};
use super::frame::{FREE, Frame, Row, letters, mark_of};
use super::labels::Header;
use super::words::Words;
use crate::board::Error;
use crate::text::Notation;
use crate::text::lex::{self, Fault, Lexed, Scan};

/// Finds the one diagram with blanks in a text, if there is one, and the end of its last row.
pub fn find(Words { scan: mut rest, notation, .. }: Words) -> Lexed<Option<(Grid, usize)>> {
    let header = |line| Some((line, Header::of_line(Words::new(notation, line))?));
    let (header, mut found) = (rest.lines().find_map(header), None);
    let labelled = header.as_ref().and_then(|(line, header)| Frame::of_labels(*line, header.0));
    while !rest.is_empty() {
        let (line, mut below) = (rest.line(), rest);
        let is_header = header.as_ref().is_some_and(|(labels, _)| labels.at() == line.at());
        let first = if is_header { None } else { Frame::of_row(notation, line, labelled) };
        let Some((frame, first)) = first else { continue };
        // If a row writes all its cells, so do the lines below it that have as many blanks.
        let shape = |it: &[u8]| (it.len(), lex::count(it, |it| matches!(it, b' ' | b'_' | 128..)));
        let is_written = first.marks & VACANT != 0 && first.marks & FREE == 0;
        // Markdown needs a header, so a table may start with an empty row and the only rule.
        let fits = rest.lines().take(3).map(|line| Row::read(notation, line, frame).is_some());
        if is_written && (1..8).all(|_| shape(below.line().rest()) == shape(line.rest())) {
            rest = below;
        } else if !first.is_empty() || !fits.eq([false, true, true]) {
            let mut block = Block { notation, frame, rows: [first; 9], count: 1, misfit: None };
            block.gather(&mut rest);
            if block.is_meant() && found.replace((block.read()?, block.rows[7].span[1])).is_some() {
                return Err(extra_row(line.at()));
            }
        }
    }
    // Two sets of labels on one line mean two boards, and only the first has been read.
    let second = header.filter(|_| found.is_some()).and_then(|(_, it)| Header::of_line(it.1.ok()?));
    second.map_or(Ok(found), |header| Err(extra_row(header.0[0])))
}

/// Whether a line could be a row of such a diagram, by its own bars, commas or labels.
pub fn is_row(notation: Notation, line: Scan) -> bool {
    let is_row = |row: Row| row.marks & !(CELL | FREE) == 0 && (!row.is_empty() || row.is_closed());
    Frame::of_row(notation, line, None).is_some_and(|(_, row)| is_row(row))
}

/// Lines that are rows in one frame. Of more than eight, the first eight and the last are kept.
struct Block {
    notation: Notation,
    frame: Frame,
    rows: [Row; 9],
    count: usize,
    /// The labelled line that is no row and ends them too early.
    misfit: Option<usize>,
}

impl Block {
    /// Moves past the rows after the first. Up to eight rules, empty lines and spacers part two.
    fn gather(&mut self, text: &mut Scan) {
        let (first, mut ahead, mut passed) = (self.rows[0], *text, 0);
        while passed <= 8 && !ahead.is_empty() {
            let line = ahead.line();
            passed += 1;
            let Some(row) = Row::read(self.notation, line, self.frame) else {
                let mut marks = letters(line).filter(|letter| !matches!(letter, ' ' | '_'));
                let Some(start) = marks.clone().next() else { continue };
                let stroke = marks.find(|letter| !matches!(letter, '|' | '+' | ':'));
                if matches!(stroke, Some('-' | '=' | '\u{2500}'..='\u{257f}')) {
                    continue;
                }
                let is_labelled = first.label().is_some() && start.is_ascii_digit();
                self.misfit = Some(line.at()).filter(|_| is_labelled && self.count < 8);
                break;
            };
            // A row of a box may have the left edge of the others, and not the right.
            let sides = if first.outline[2].and(row.outline[3]).is_some() { 3 } else { 4 };
            // After eight labels, a line is a row only if it goes on counting.
            let counts_on = |(first, ninth): (u32, u32)| first.abs_diff(ninth) == 8;
            let is_past = self.count == 8 && !first.label().zip(row.label()).is_none_or(counts_on);
            if row.outline[..sides] == first.outline[..sides] && !is_past {
                self.rows[self.count.min(8)] = row;
                (self.count, *text, passed) = ((self.count + 1).min(9), ahead, 0);
            } else if !row.is_empty() || row.label().is_some() || first.label().is_none() {
                break;
            }
        }
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().take(self.count)
    }

    /// The marks of all cells and of the last column, and whether the fields differ in width.
    fn survey(&self) -> (Marks, Marks, bool) {
        let all = |of_row: &dyn Fn(&Row) -> u64| self.rows().fold(0, |all, row| all | of_row(row));
        let last_column = all(&|row| mark_of(self.notation, row.cells[7].1));
        (all(&|row| row.marks), last_column, all(&|row| row.widths).count_ones() > 1)
    }

    /// Whether this is a diagram with blanks, and not a note, or a diagram whose cells are all
    /// written and that is damaged or has empty rows round it.
    fn is_meant(&self) -> bool {
        let (outline, is_closed, rows) =
            (self.rows[0].outline, self.rows[0].is_closed(), self.count);
        let (marks, last_column, is_uneven) = self.survey();
        let full = self.rows().filter(|row| row.marks & FREE == 0).count();
        let is_mixed = self.rows().any(|row| row.marks & FREE != 0 && !row.is_empty());
        let is_boxed = is_closed && outline[3].is_some() && marks & (TEXT | DIGIT) == 0;
        let is_shaped = rows >= 8 || is_boxed || rows > 2 && outline[0].is_some();
        let is_broken = self.misfit.is_some() && rows > 1;
        let has_pieces = marks & CELL & !VACANT != 0;
        let is_drawn = has_pieces && is_shaped || rows == 8 && is_closed && !is_mixed || is_broken;
        let has_blank = marks & (BLANK | UNDERSCORE) != 0 || is_broken && marks == ABSENT;
        let shows_lost_cells = is_mixed && is_closed && !is_uneven;
        let is_free = if marks & VACANT != 0 { shows_lost_cells } else { is_mixed || full < 8 };
        let has_seven = last_column == ABSENT && matches!(self.frame, Frame::Fields(_));
        is_drawn && has_blank && is_free && !has_seven
    }

    fn read(&self) -> Lexed<Grid> {
        let (mut grid, first, mut blank_widths) = (Grid::new(self.notation), &self.rows[0], 0);
        let (marks, last_column, is_uneven) = self.survey();
        for row in self.rows().take_while(|row| row.outline == first.outline) {
            blank_widths |= row.blank_widths;
            if blank_widths.count_ones() > 1 {
                let words =
                    "a blank cell is narrower than the others, so it may have lost its letter";
                return Err(Fault::new(row.span[0], Error::Ambiguous, words));
            }
            row.labels.into_iter().flatten().try_for_each(|(at, digit)| grid.label(at, digit))?;
            for (at, letter) in row.cells {
                grid.hole = grid.hole.or((letter == ' ' && is_uneven).then_some(at));
                grid.push(at, if matches!(letter, '_' | '\n') { ' ' } else { letter })?;
            }
            grid.end_row()?;
        }
        if let Some(at) = self.rows().nth(grid.rows).map(|row| row.span[0]).or(self.misfit) {
            let words = "row %n does not have 8 cells in line with the labels and the other rows";
            return Err(Fault::new(at, Error::RowLength, words).with([grid.rows as u32 + 1]));
        }
        let is_mixed = marks & UNDERSCORE != 0 && marks & (BLANK | ABSENT) != 0;
        let doubt = if last_column & (ABSENT | !FREE) == ABSENT && self.has_room_on_left() {
            "the rows could start under the first label or left of it; write free cells as dots"
        } else if is_mixed && !first.is_closed() {
            "a blank among cells written as _ could be free or lost; write free cells in one way"
        } else {
            return grid.finish().map(|()| grid);
        };
        Err(Fault::new(grid.spans[0][0], Error::Ambiguous, doubt))
    }

    /// Whether one more column would fit between the first and the label or edge on its left.
    fn has_room_on_left(&self) -> bool {
        let Frame::Columns { first, step } = self.frame else { return false };
        let [label, _, edge, _] = self.rows[0].outline;
        edge.max(label.map(|at| at + usize::from(step > 1))).is_some_and(|edge| edge + step < first)
    }
}
