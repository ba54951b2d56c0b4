//! The diagram whose free cells are blank: eight lines that fit one [`Frame`].

use super::Result;
use super::frame::{
    Frame, NO_WIDTHS, Row, frames, header, is_empty, is_rule, labelled_columns, widen,
};
use super::rows::{Header, Rows, extra_row_error};
use super::words::{LINE, Word, Words};
use crate::board::{Error, FREE};
use crate::text::cursor::Cursor;
use crate::text::{Game, TextError};
use core::iter::successors;

/// The rows of one frame and outline, from `next` on. Rules and empty spacers are passed over.
#[derive(Clone, Copy)]
struct Block<'a> {
    game: Game,
    frame: Frame,
    outline: [Option<usize>; 4],
    next: Option<Cursor<'a>>,
    /// The first label, and the number of labelled rows so far.
    labelled: Option<(char, usize)>,
}

impl<'a> Iterator for Block<'a> {
    type Item = (Cursor<'a>, Row<'a>);

    #[inline(never)]
    fn next(&mut self) -> Option<Self::Item> {
        let mut line = self.next?;
        loop {
            match Row::read(self.game, line, self.frame) {
                Some(row) if row.outline == self.outline => {
                    if let Some((_, label)) = row.labels[0].or(row.labels[1]) {
                        let (first, count) = self.labelled.get_or_insert((label, 0));
                        // After eight labels, a line is a row only if it goes on counting.
                        (*count != 8 || u32::from(label).abs_diff(u32::from(*first)) == 8)
                            .then_some(())?;
                        *count += 1;
                    }
                    self.next = line.next_line();
                    return Some((line, row));
                }
                Some(row)
                    if row.is_blank()
                        && row.labels[0].or(row.labels[1]).is_none()
                        && self.outline[..2] != row.outline[..2] => {}
                None if is_rule(line) => {}
                _ => return None,
            }
            line = line.next_line()?;
        }
    }
}

impl<'a> Block<'a> {
    /// Markdown needs a header, so a table may start with an empty row and the only rule.
    fn skip_empty_header(&mut self) {
        let mut ahead = *self;
        if let Some(top) = ahead.next()
            && top.1.is_blank()
            && let (Some(first), Some(second)) = (ahead.next(), ahead.next())
            && first.0.line > top.0.line + 1
            && second.0.line == first.0.line + 1
        {
            self.next();
        }
    }

    /// Whether these rows are a diagram with blanks, and not one whose cells are all written,
    /// damaged or with empty rows round it.
    fn has_blank_cells(self) -> Result<bool> {
        let (mut whole, mut empty, mut mixed, mut marks, mut pieces) =
            (0, false, false, false, false);
        let (mut is_closed, mut widths) = (true, [NO_WIDTHS; 2]);
        for (_, row) in self {
            let cells = row.cells.map(|cell| self.game.cell(cell.1));
            whole += usize::from(row.cells.iter().all(|cell| cell.1 != ' '));
            empty |= row.is_blank();
            mixed |= row.cells.iter().any(|cell| cell.1 == ' ') && !row.is_blank();
            marks |= cells.contains(&Some(FREE));
            pieces |= cells.iter().flatten().any(|&cell| cell != FREE);
            is_closed &= row.is_closed;
            widths = [widen(widths[0], row.widths[0]), widen(widths[1], row.widths[1])];
        }
        let is_drawn = pieces || is_closed && !mixed && self.count() == 8;
        let has_blanks = if marks { mixed && is_closed } else { mixed || empty && whole < 8 };
        let is_diagram = is_drawn && has_blanks
            // If no last cell is there, eight bars may be seven and a right edge.
            && (!matches!(self.frame, Frame::Fields(_)) || { self }.any(|(_, row)| row.reaches_end));
        // A blank field that is narrower than the others may have lost its letter.
        let [least, most] = widths[usize::from(marks)];
        match { self }.find(|(_, row)| row.widths[0][0] == least) {
            Some((line, _)) if is_diagram && least < most && !marks => {
                let error =
                    TextError::at(line, Error::Ambiguous).say("a blank cell is narrower than ");
                Err(error.say("the others, so it could be free or have lost its letter"))
            }
            _ => Ok(is_diagram && least >= most),
        }
    }

    /// Whether the cells would fit as well one column to the left of their labels.
    fn may_be_shifted(self) -> bool {
        let Frame::Columns { first, step } = self.frame else { return false };
        let label = self.outline[0].map(|at| at + usize::from(step > 1));
        self.outline[2].max(label).is_some_and(|edge| edge + step < first)
            && { self }.all(|(_, row)| row.cells[7].1 == ' ')
            && { self }.any(|(_, row)| !row.reaches_end)
    }

    fn read(self, start: Cursor<'a>) -> Result<Rows<'a>> {
        if self.may_be_shifted() {
            let error = TextError::at(start, Error::Ambiguous).say("the rows could start under ");
            return Err(error.say("the first column label or left of it; write free cells as dots"));
        }
        let is_underscore = |cell: &(Cursor, char)| cell.0.peek() == Some('_');
        let has_underscores = { self }.any(|(_, row)| row.cells.iter().any(is_underscore));
        let mut rows = Rows::new(self.game, start);
        for (line, row) in self {
            let written = row.cells.iter().filter(|cell| cell.1 != ' ' || is_underscore(cell));
            let cells = written.count();
            if has_underscores && cells < 8 && !row.is_closed {
                (rows.start, rows.cells) = (line, cells);
                return Err(rows.row_length_error());
            }
            add(&mut rows, row)?;
        }
        rows.finish().map(|_| rows)
    }
}

fn add<'a>(rows: &mut Rows<'a>, row: Row<'a>) -> Result {
    for (place, digit) in row.labels.into_iter().flatten() {
        rows.label(place, digit, rows.done)?;
    }
    row.cells.into_iter().try_for_each(|(place, letter)| rows.push_flat(place, letter))
}

/// What is wrong with labelled rows that have blanks, and no other free cells.
pub fn fault(game: Game, start: Cursor) -> Option<TextError> {
    let lines = successors(Some(start), |line| line.next_line());
    let frame = lines.clone().find_map(labelled_columns)?;
    let lines = lines.filter(|&line| {
        Words::from(line.only_line()).next().is_some_and(Word::is_label) && header(line).is_none()
    });
    let mut cells =
        lines.clone().filter_map(|line| Row::read(game, line, frame)).flat_map(|row| row.cells);
    let mut letters = lines.clone().flat_map(Cursor::only_line);
    let has_blanks = cells.any(|cell| cell.1 == ' ') || letters.clone().any(|letter| letter == '_');
    if !has_blanks || letters.any(|letter| game.cell(letter) == Some(FREE)) {
        return None;
    }
    let mut rows = Rows::new(game, start);
    let outcome = lines.take(8).try_for_each(|line| {
        let misfit = TextError::at(line, Error::RowLength).say("row ").number(rows.done + 1);
        let misfit = misfit.say(" does not have 8 cells in line with the column labels");
        add(&mut rows, Row::read(game, line, frame).ok_or(misfit)?)
    });
    outcome.and(rows.finish()).err()
}

/// A diagram with blanks: its rows, its first line, and the end of its last.
pub struct Diagram<'a> {
    pub rows: Rows<'a>,
    pub start: Cursor<'a>,
    pub end: Cursor<'a>,
}

/// Finds the one diagram with blanks in a text, if there is one.
pub fn find(game: Game, start: Cursor<'_>) -> Result<Option<Diagram<'_>>> {
    let header_line =
        successors(Some(start), |line| line.next_line()).find(|&line| header(line).is_some());
    let labelled = header_line.and_then(labelled_columns);
    let (mut found, mut next) = (None, Some(start));
    while let Some(line) = next {
        next = line.next_line();
        let Some(mut block) = frames(line, labelled).find_map(|frame| {
            Row::read(game, line, frame).map(|row| Block {
                game,
                frame,
                outline: row.outline,
                next: Some(line),
                labelled: None,
            })
        }) else {
            continue;
        };
        block.skip_empty_header();
        let (mut end, mut count, mut has_blank) = (line, 0, false);
        for (line, row) in block {
            (end, count) = (line, count + 1);
            has_blank |= row.cells.iter().any(|cell| cell.1 == ' ');
        }
        // The rules below have been looked at, and to start again at each would take quadratic time.
        let rules =
            successors(end.next_line(), |line| line.next_line()).take_while(|&line| is_rule(line));
        next = rules.filter(|&line| !is_empty(line)).last().unwrap_or(end).next_line();
        end.skip_line();
        // Without a box, fewer than eight rows may be a note.
        let is_prose =
            || count < 8 && { block }.any(|(_, row)| !row.is_closed || row.outline[2].is_none());
        if has_blank && !is_prose() && block.has_blank_cells()? {
            let rows = block.read(line)?;
            if found.replace(Diagram { rows, start: line, end }).is_some() {
                return Err(extra_row_error(line));
            }
        }
    }
    // Two sets of labels on one line mean two boards, and only the first has been read.
    let mut words =
        header_line.and_then(header).filter(|_| found.is_some()).map(|header| header.after);
    match words.as_mut().and_then(|words| Header::read(words.next_before(LINE)?, *words)) {
        Some(second) => Err(extra_row_error(second.places[0])),
        None => Ok(found),
    }
}
