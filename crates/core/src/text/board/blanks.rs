//! The diagram whose free cells are blank: eight lines that fit one [`Frame`].

use super::Result;
use super::frame::{ABSENT, Frame, Row, frames, is_empty, is_rule, labelled_columns};
use super::labels::{Header, header};
use super::rows::{Rows, extra_row_error};
use super::words::{LINE, Letter, Word, Words};
use crate::board::{Error, FREE};
use crate::text::cursor::Cursor;
use crate::text::{Notation, TextError};

/// A diagram with blanks: its rows, its first line, and the end of its last.
pub struct Diagram<'a> {
    pub rows: Rows<'a>,
    pub start: Cursor<'a>,
    pub end: Cursor<'a>,
}

/// Finds the one diagram with blanks in a text, if there is one.
pub fn find(game: Notation, start: Cursor<'_>) -> Result<Option<Diagram<'_>>> {
    let header_line = start.lines().find(|&line| header(line).is_some());
    let labelled = header_line.and_then(labelled_columns);
    let (mut found, mut next) = (None, Some(start));
    while let Some(line) = next {
        next = line.next_line();
        let Some(block) = frames(line, labelled).find_map(|frame| Block::at(game, line, frame))
        else {
            continue;
        };
        let survey = Survey::of(block);
        let mut end = survey.last.unwrap_or(line);
        // The rules below have been looked at, and to start again at each would take quadratic time.
        let rules = end.lines().skip(1).take_while(|&line| is_rule(line));
        next = rules.filter(|&line| !is_empty(line)).last().unwrap_or(end).next_line();
        end.skip_line();
        if survey.has_blank_cells(block) {
            let rows = block.read(line, &survey)?;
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

/// The rows of one frame and outline, from `next` on. Rules and empty spacers are passed over.
#[derive(Clone, Copy)]
struct Block<'a> {
    game: Notation,
    frame: Frame,
    outline: [Option<usize>; 4],
    next: Option<Cursor<'a>>,
    /// The number of rows so far, and the label of the last.
    count: usize,
    label: Option<char>,
}

impl<'a> Iterator for Block<'a> {
    type Item = (Cursor<'a>, Row<'a>);

    #[inline(never)]
    fn next(&mut self) -> Option<Self::Item> {
        for line in self.next?.lines() {
            match Row::read(self.game, line, self.frame) {
                Some(row) if row.outline == self.outline || self.is_ragged(&row) => {
                    // After eight labels, a line is a row only if it goes on counting.
                    let labels = self.label.zip(row.label()).filter(|_| self.count == 8);
                    let counts_on = |pair| matches!(pair, ('8', '9') | ('7', '8') | ('1', '0'));
                    labels.is_none_or(counts_on).then_some(())?;
                    (self.next, self.label) = (line.next_line(), row.label());
                    self.count += 1;
                    return Some((line, row));
                }
                Some(row) if row.blanks() == 8 && row.label().is_none() && self.is_spacer(&row) => {
                }
                None if is_rule(line) => {}
                _ => return None,
            }
        }
        None
    }
}

impl<'a> Block<'a> {
    fn at(game: Notation, line: Cursor<'a>, frame: Frame) -> Option<Self> {
        let outline = Row::read(game, line, frame)?.outline;
        let mut block = Self { game, frame, outline, next: Some(line), count: 0, label: None };
        // Markdown needs a header, so a table may start with an empty row and the only rule.
        let mut rows = block;
        if let Some(top) = rows.next().filter(|top| top.1.blanks() == 8)
            && let Some(first) = rows.next().filter(|first| first.0.line > top.0.line + 1)
            && rows.next().is_some_and(|second| second.0.line == first.0.line + 1)
        {
            block.next = Some(first.0);
        }
        Some(block)
    }

    /// Whether a row of a box has the left edge of the others, and not the right.
    fn is_ragged(&self, row: &Row) -> bool {
        self.outline[2].is_some()
            && self.outline[..3] == row.outline[..3]
            && row.outline[3].is_some()
    }

    /// Whether an empty row only lacks the label that the others have.
    fn is_spacer(&self, row: &Row) -> bool {
        self.outline[..2] != row.outline[..2]
    }

    /// Whether the cells would fit as well one column to the left of their labels.
    fn may_be_shifted(self) -> bool {
        let Frame::Columns { first, step } = self.frame else { return false };
        let label = self.outline[0].map(|at| at + usize::from(step > 1));
        self.outline[2].max(label).is_some_and(|edge| edge + step < first)
            && { self }.all(|(_, row)| matches!(row.cells[7].1, ' ' | ABSENT))
            && { self }.any(|(_, row)| row.cells[7].1 == ABSENT)
    }

    fn read(self, start: Cursor<'a>, survey: &Survey) -> Result<Rows<'a>> {
        let narrowest = survey.widths[0] & survey.widths[0].wrapping_neg();
        if narrowest != survey.widths[0] {
            let narrow = { self }.find(|(_, row)| row.widths[0] & narrowest != 0);
            let error = TextError::at(narrow.map_or(start, |(line, _)| line), Error::Ambiguous);
            let error = error.say("a blank cell is narrower than the others, ");
            return Err(error.say("so it could be free or have lost its letter"));
        }
        if self.may_be_shifted() {
            let error = TextError::at(start, Error::Ambiguous).say("the rows could start under ");
            return Err(error.say("the first column label or left of it; write free cells as dots"));
        }
        let mut rows = Rows::new(self.game, start);
        for (line, row) in self {
            if row.outline != self.outline {
                return Err(misfit(line, &rows, "the other rows"));
            }
            let written = row.cells.iter().filter(|cell| is_written(cell)).count();
            if survey.has_underscores && written < 8 && !row.is_closed {
                (rows.start, rows.cells) = (line, written);
                return Err(rows.row_length_error());
            }
            if row.blanks() > 0 && survey.widths[1].count_ones() > 1 {
                rows.hole = Some(line);
            }
            add(&mut rows, row)?;
        }
        rows.finish().map(|_| rows)
    }
}

/// What the rows of a block hold, taken together.
#[derive(Default)]
struct Survey<'a> {
    last: Option<Cursor<'a>>,
    /// The numbers of rows: all, those with no blank, with nothing else, and with a right end.
    rows: usize,
    full: usize,
    empty: usize,
    closed: usize,
    has_pieces: bool,
    has_text: bool,
    /// Whether any free cell is a dot or dash, a blank that its line reaches, or `_`.
    has_marks: bool,
    has_blanks: bool,
    has_underscores: bool,
    /// Whether any line reaches its last cell.
    has_last_column: bool,
    widths: [u64; 2],
}

impl<'a> Survey<'a> {
    fn of(block: Block<'a>) -> Self {
        let mut all = Self::default();
        for (line, row) in block {
            (all.last, all.rows) = (Some(line), all.rows + 1);
            all.full += usize::from(row.blanks() == 0);
            all.empty += usize::from(row.blanks() == 8);
            all.closed += usize::from(row.is_closed);
            all.has_last_column |= row.cells[7].1 != ABSENT;
            all.widths = [all.widths[0] | row.widths[0], all.widths[1] | row.widths[1]];
            for (place, letter) in row.cells {
                let cell = block.game.cell(letter);
                all.has_pieces |= cell.is_some_and(|cell| cell != FREE);
                all.has_text |= cell.is_none() && letter.is_alphanumeric();
                all.has_marks |= cell == Some(FREE);
                all.has_blanks |= letter == ' ';
                all.has_underscores |= letter == ' ' && place.peek() == Some('_');
            }
        }
        all
    }

    /// Whether this is a diagram with blanks, and not a note, or a diagram whose cells are all
    /// written and that is damaged or has empty rows round it.
    fn has_blank_cells(&self, block: Block) -> bool {
        let (is_closed, is_mixed) = (self.closed == self.rows, self.full + self.empty < self.rows);
        let is_boxed = is_closed && block.outline[3].is_some();
        let is_drawn = match self.rows {
            8 => self.has_pieces || is_closed && !is_mixed,
            rows => self.has_pieces && (rows > 8 || is_boxed && !self.has_text),
        };
        let shows_lost_cells = is_closed && self.widths[1].count_ones() <= 1;
        is_drawn
            && self.has_blanks
            && if self.has_marks { is_mixed && shows_lost_cells } else { is_mixed || self.full < 8 }
            && (self.has_last_column || !matches!(block.frame, Frame::Fields(_)))
    }
}

fn misfit(line: Cursor, rows: &Rows, guide: &str) -> TextError {
    let error = TextError::at(line, Error::RowLength).say("row ").number(rows.done + 1);
    error.say(" does not have 8 cells in line with ").say(guide)
}

fn is_written(&(place, letter): &Letter) -> bool {
    letter != ABSENT && (letter != ' ' || place.peek() == Some('_'))
}

fn add<'a>(rows: &mut Rows<'a>, row: Row<'a>) -> Result {
    for (place, digit) in row.labels.into_iter().flatten() {
        rows.label(place, digit)?;
    }
    row.cells.into_iter().try_for_each(|(place, letter)| {
        rows.push_flat(place, if letter == ABSENT { ' ' } else { letter })
    })
}

/// What is wrong with labelled rows that have blanks, and no other free cells.
pub fn fault(game: Notation, start: Cursor) -> Option<TextError> {
    let frame = start.lines().find_map(labelled_columns)?;
    let lines = start.lines().filter(|&line| {
        Words::from(line.only_line()).next().is_some_and(Word::is_label) && header(line).is_none()
    });
    let mut rows = lines.clone().filter_map(|line| Row::read(game, line, frame));
    let mut letters = lines.clone().flat_map(Cursor::only_line);
    let has_blanks = rows.any(|row| row.blanks() > 0) || letters.clone().any(|it| it == '_');
    if !has_blanks || letters.any(|letter| game.cell(letter) == Some(FREE)) {
        return None;
    }
    let mut rows = Rows::new(game, start);
    let outcome = lines.take(8).try_for_each(|line| {
        let row = Row::read(game, line, frame).ok_or(misfit(line, &rows, "the column labels"))?;
        add(&mut rows, row)
    });
    outcome.err().or_else(|| (rows.done < 8).then(|| rows.row_count_error()))
}
