//! The diagram in which every cell is written: eight rows, with labels, rules and notes.

use super::cells::{DASH, Grid, Marks, VACANT, is_one_spelling};
use super::damage::Run;
use super::labels::Header;
use super::list::{self, Lists};
use super::words::{BAR, BREAK, COLON, COMMA, Gap, LINE, OPEN, PLUS, TAB};
use super::words::{Word, Words, line_start, lines};
use super::{phrase, side};
use crate::text::lex::Lexed;

/// Eight cells: one word, or eight.
pub struct Row<'a> {
    cells: [(usize, char); 8],
    first: Word<'a>,
    last: Word<'a>,
    marks: Marks,
    /// All that parts the cells, and the widths of the widest gap before the last, and of the last.
    gap: Gap,
    widths: [usize; 2],
    /// The word before the cells on their line, and a label that touches the last.
    before: Option<Word<'a>>,
    label: Option<Word<'a>>,
    pub after: Words<'a>,
}

impl<'a> Row<'a> {
    /// The row that starts at `word`, if one does.
    #[inline(never)]
    pub fn at(before: Option<Word<'a>>, word: &Word<'a>, mut after: Words<'a>) -> Option<Self> {
        let (notation, mut first) = (after.notation, *word);
        let before = first.take_label(notation, true).or(before);
        let mut label = first.take_label(notation, false);
        (first.wrong == 0 && (first.length == 8 || first.length == 1 && label.is_none()))
            .then_some(())?;
        let (mut cells, mut last, mut marks, mut gap, mut widths) =
            ([(0, ' '); 8], first, first.marks, 0, [0; 2]);
        cells.iter_mut().zip(first.letters()).for_each(|(cell, letter)| *cell = letter);
        for (index, cell) in cells.iter_mut().enumerate().skip(first.length) {
            let (end, blanks) = (last.end, { after.scan }.take_while(|it| it == b' ').rest().len());
            last = after.cell_after(blanks, 0).or_else(|| after.next())?;
            label = if index == 7 { last.take_label(notation, false) } else { None };
            (last.is_cell() && !last.has(BREAK)).then_some(())?;
            widths = [widths[0].max(widths[1]), last.at() - end];
            (*cell, gap, marks) = ((last.at(), last.first), gap | last.gap, marks | last.marks);
        }
        Some(Self { cells, first, last, marks, gap, widths, before, label, after })
    }

    fn is_spaced(&self) -> bool {
        self.first.length == 1
    }

    fn has_label(&self) -> bool {
        [self.before, self.label.or_else(|| self.after.peek())].iter().flatten().any(Word::is_label)
    }

    /// Whether this is a row whatever the other rows are, as dashes and `Bow-Wow.` are not.
    pub fn is_certain(&self) -> bool {
        self.marks != DASH && is_one_spelling(self.first.marks) || self.has_label()
    }

    /// Whether `next` is one character that follows as the cells of this row follow each other.
    fn goes_on(&self, next: &Word) -> bool {
        let is_in_step = next.at() - self.last.end <= self.widths[0].max(self.widths[1]);
        is_in_step && next.length == 1 && !next.has(!self.gap) && !phrase::begins_at(next.start)
    }

    /// Reads the row and what stands on its right, and gives the place after its label.
    fn read(&self, grid: &mut Grid) -> Lexed<Words<'a>> {
        let (mut after, mut beyond) = (self.after, self.after);
        let next = self.label.or_else(|| beyond.next_before(LINE));
        if grid.cells == 0 && next.is_some_and(|next| next.is_cell() && self.goes_on(&next)) {
            return list::read_spaced(grid, Words { scan: self.first.start, ..after });
        }
        self.cells.iter().try_for_each(|&(at, letter)| grid.push(at, letter))?;
        if let Some(next) = next.filter(|next| next.is_label() && !next.has(OPEN)) {
            // The digit may instead begin a note such as `9 discs`, or label the next row.
            let mut rest = beyond.from(if self.label.is_some() { usize::MAX } else { 0 });
            let is_joined = |more: Word<'a>, rest| {
                more.gap == 0 && more.at() == next.end + 1 || Row::at(None, &more, rest).is_some()
            };
            match grid.label(next.at(), next.first) {
                Err(_) if rest.next_before(LINE).is_some_and(|more| is_joined(more, rest)) => {}
                outcome => after = outcome.map(|()| beyond)?,
            }
        } else if let Some(next) = next.filter(|next| Row::at(None, next, beyond).is_none()) {
            self.read_note(grid, &next, beyond)?;
        }
        grid.end_row().map(|()| after)
    }

    /// Looks at the word after the cells. It may be spare cells, or own the last of the eight.
    fn read_note(&self, grid: &mut Grid, next: &Word<'a>, beyond: Words<'a>) -> Lexed {
        let ends_line = beyond.peek().is_none_or(|more| more.is_cell());
        let is_side = grid.rows == 7 && side::of_word(grid.notation, next).is_some();
        let is_drawn = next.is_dashes() && (!ends_line || next.has(PLUS));
        let is_stray = ends_line && next.is_cell() && !is_side || has_free_cell(next);
        let is_damaged = next.length == 8 && Run::at(next, beyond).is_damaged_row(grid.marks);
        if self.goes_on(next) || is_stray && !is_drawn && !next.has(BREAK) || is_damaged {
            return next.push_to(grid);
        }
        let is_key = next.has(COLON) && side::of_word(grid.notation, &self.last).is_some();
        let is_owned =
            self.widths[1] > self.widths[0] || is_key || phrase::begins_at(self.last.start);
        grid.cells -= usize::from(self.is_spaced() && is_owned);
        Ok(())
    }
}

fn has_free_cell(word: &Word) -> bool {
    word.wrong == 0 && word.marks & VACANT != 0
}

/// Reads the word before a row: a label, spare cells or a note.
#[inline(never)]
fn read_before(grid: &mut Grid, mut word: Word, first: &Word) -> Lexed {
    // As in `Game 7: ...`, where only the first row has anything before it.
    let is_title =
        grid.rows == 0 && first.has(COLON | OPEN) && !(word.is_label() && word.has(LINE));
    if is_title || word.bytes() == b"-" && (first.length > 1 || first.has(OPEN)) {
        return Ok(());
    } else if word.is_label() {
        return grid.label(word.at(), word.first);
    } else if word.wrong == 1 {
        word.take_label(grid.notation, true);
    }
    let is_spare = word.wrong == 0 && first.length == 1 && is_one_spelling(word.marks);
    if word.length == 1 || is_spare || has_free_cell(&word) { word.push_to(grid) } else { Ok(()) }
}

/// What is known of the place where a row or a list may begin.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    /// The last word on this line, the place after it, the next word, and the place after that.
    pub before: Option<Word<'a>>,
    pub gap: Words<'a>,
    pub word: Option<Word<'a>>,
    pub after: Words<'a>,
}

impl<'a> Spot<'a> {
    pub fn at(before: Option<Word<'a>>, gap: Words<'a>) -> Self {
        let mut after = gap;
        let word = after.next();
        Self { before: before.filter(|_| word.is_some_and(|it| !it.has(LINE))), gap, word, after }
    }
}

/// Finds and reads the rows of a text.
pub struct Rows<'a> {
    pub text: Words<'a>,
    pub lists: Lists,
    /// Whether eight dashes without a label are a row if they run together, and if they are spaced.
    pub dashes: Option<[bool; 2]>,
}

impl<'a> Rows<'a> {
    /// Reads the row or list that begins at a spot, if one does, and gives the place after it.
    /// Eight cells that are a rule or part of a note only move the spot's end on.
    #[inline(never)]
    pub fn read(&mut self, grid: &mut Grid, spot: &mut Spot<'a>) -> Lexed<Option<Words<'a>>> {
        let is_open = spot.word.is_none_or(|word| word.has(OPEN));
        if let Some(inside) = is_open.then(|| self.lists.start(spot.gap)).flatten() {
            spot.before
                .zip(spot.word)
                .map_or(Ok(()), |(it, first)| read_before(grid, it, &first))?;
            return self.lists.read(grid, inside).map(Some);
        }
        let Some(row) = spot.word.and_then(|it| Row::at(spot.before, &it, spot.after)) else {
            return Ok(None);
        };
        if !self.is_row(&row, grid) {
            spot.after = row.after;
            return Ok(None);
        }
        row.before.map_or(Ok(()), |word| read_before(grid, word, &row.first))?;
        row.read(grid).map(Some)
    }

    /// Reads the rows after the first, past notes beside them, rules and column labels.
    pub fn read_rest(&mut self, grid: &mut Grid, after: Words<'a>) -> Lexed<Words<'a>> {
        // The first word of this line or list, until that turns out to hold a row.
        let (mut spot, mut stray) = (Spot::at(None, after), None);
        while grid.rows < 8 {
            if let Some((word, after)) = stray.take_if(|_| spot.word.is_none_or(|it| it.has(LINE)))
                && let run = Run::at(&word, after)
                && (!run.is_rule() || run.is_slip() && self.dashes() != [false; 2])
            {
                return Err(run.as_next_row(*grid));
            }
            let after = spot.after;
            if let Some(after) = self.read(grid, &mut spot)? {
                (spot, stray) = (Spot::at(None, after), None);
                continue;
            }
            let word = spot.word.ok_or_else(|| grid.too_few_rows())?;
            if let Some(Header(_, after)) = Header::read(&word, after) {
                (spot.after, stray) = (after?, None);
            } else if word.has(LINE) || word.has(OPEN) && word.has(COMMA) {
                stray = Some((word, after));
            }
            spot = Spot::at(spot.word, spot.after);
        }
        grid.finish().map(|()| spot.gap)
    }

    /// Whether eight cells are a row, and not a rule or a word of a note.
    fn is_row(&mut self, row: &Row<'a>, grid: &Grid) -> bool {
        let (word, text) = (&row.first, self.text.scan);
        if row.marks == DASH {
            // A Markdown table may have an empty header, and then its rule.
            let mut table = lines(text).skip_while(|line| !line.rest().contains(&b'|'));
            let mut is_rule = || {
                table.next().is_some_and(|top| top.rest().iter().all(|byte| b"| ".contains(byte)))
                    && table.next().is_some_and(|rule| word.at() < rule.at() + rule.rest().len())
            };
            let mut is_row =
                || self.dashes()[usize::from(row.is_spaced())] && !(word.has(BAR) && is_rule());
            return (row.gap | word.gap) & PLUS == 0 && (row.has_label() || is_row());
        }
        let is_prose = |before: Word| before.length > 1 && !before.is_label() && !word.has(!TAB);
        let column = |at: usize| at - line_start(text, at).at();
        // After a word, cells that run together need another row beside, above or below them.
        let is_in_line = || {
            let mut breaks = 0;
            let mut next = row.after.enumerate().find(|(_, word)| {
                breaks += usize::from(word.has(LINE));
                breaks > 1 || word.length == 8 && word.wrong == 0
            });
            next.take_if(|(index, _)| breaks > 1 || breaks == 0 && *index > 0);
            grid.rows > 0 && column(grid.start) == column(word.at())
                || next.is_some_and(|(_, it)| breaks == 0 || column(it.at()) == column(word.at()))
        };
        ((1..8).contains(&grid.rows) || row.is_certain())
            && (row.is_spaced() || !row.before.is_some_and(is_prose) || is_in_line())
    }

    /// Dashes are a row if rows without labels are written in the same way, unless those have only
    /// dots for free cells.
    fn dashes(&mut self) -> [bool; 2] {
        *self.dashes.get_or_insert_with(|| {
            let (mut spot, mut ways, mut marks) = (Spot::at(None, self.text), [false; 2], 0);
            while let Some(word) = spot.word {
                let row = Row::at(spot.before, &word, spot.after);
                if let Some(row) = row.as_ref().filter(|row| row.is_certain()) {
                    ways[usize::from(row.is_spaced())] |= !row.has_label();
                    marks |= row.marks;
                }
                spot = Spot::at(spot.word, row.map_or(spot.after, |row| row.after));
            }
            ways.map(|is_seen| is_seen && (marks & DASH != 0 || marks & VACANT == 0))
        })
    }
}
