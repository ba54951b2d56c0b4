//! The list, in which every item counts: rows of single cells, strings of eight, or 64 cells.

use super::cells::{BLANK, Grid, VACANT, extra_row};
use super::run::Run;
use super::side::is_key;
use super::words::{CLOSE, COLON, COMMA, LINE, OPEN, OUTER, TAB, Word, Words};
use crate::board::Error;
use crate::text::lex::{Fault, Lexed};

/// The items of one pair of brackets, or single cells that have none.
#[derive(Clone)]
struct Items<'a> {
    /// The first item, until it is taken, and the place after the last one that was read.
    first: Option<Word<'a>>,
    words: Words<'a>,
    /// If there are no brackets, the number of cells so far.
    count: Option<usize>,
}

impl<'a> Iterator for Items<'a> {
    type Item = Word<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Word<'a>> {
        if self.first.is_some() {
            return self.first.take();
        }
        let mut ahead = self.words;
        let item = ahead.item(true, OPEN | CLOSE | COLON)?;
        if let Some(count) = &mut self.count {
            let is_past = *count >= 64 && item.has(LINE);
            (item.length == 1 && !item.is_label() && !is_past).then_some(())?;
            *count += 1;
        } else if is_key(ahead.scan) {
            return None;
        }
        self.words = ahead;
        Some(item)
    }
}

impl Items<'_> {
    /// The length of a row, if line breaks mean nothing: in about eight cells, and in 64 that are
    /// not drawn as rows.
    fn wrapped_length(self) -> Option<usize> {
        let (mut lengths, mut line) = ([0; 65], 0);
        for (index, item) in self.filter(|item| !item.is_label()).take(65).enumerate() {
            line += usize::from(index > 0 && item.has(LINE));
            lengths[line % 65] += 1;
        }
        let (cells, is_drawn) = (lengths.iter().sum(), line == 7 && lengths.contains(&8));
        if cells < 10 { Some(cells) } else { (cells == 64 && !is_drawn).then_some(8) }
    }
}

/// What a list's reader keeps from one row to the next.
#[derive(Default)]
pub struct Lists {
    /// The first empty item, and whether one is not even a string.
    empty: Option<usize>,
    has_spare_comma: bool,
    /// If short rows are allowed, the number of cells that each lacks, and the first one's fault.
    pub lacking: Option<[usize; 8]>,
    pub short: Option<Fault>,
}

impl Lists {
    /// Whether a run that is no row is a damaged one: a list of mostly cells before one of eight.
    pub fn is_damaged_row(&self, run: &Run) -> bool {
        let is_cells = |run: &Run| run.all.has(OPEN) && 2 * run.all.wrong <= run.all.length;
        let mut after = run.after;
        let next = is_cells(run).then(|| after.item(true, OUTER | COLON)).flatten();
        let Some(next) = next.filter(|it| it.has(CLOSE) && it.has(COMMA)) else { return false };
        let next = Run::at(None, &next, after);
        is_cells(&next) && (next.all.length >= 8 || self.lacking.is_some())
    }

    /// Reads a list from its first item, and while it is one row, the lists that follow it after
    /// commas. Gives the place after the last item.
    pub fn read<'a>(
        &mut self,
        grid: &mut Grid,
        mut first: Word<'a>,
        mut words: Words<'a>,
    ) -> Lexed<Words<'a>> {
        loop {
            let (rows, count) = (grid.rows + 1, (!first.has(OPEN)).then_some(1));
            let end = self.read_items(grid, Items { first: Some(first), words, count })?;
            words = end;
            let is_one_row = grid.rows == rows && count.is_none();
            let Some(next) = words.item(true, OUTER | COLON).filter(|_| is_one_row) else {
                return Ok(end);
            };
            let is_nothing = next.marks == BLANK || next.is(&["null", "none"]);
            let inner = next.start.fault(Error::RowLength, "a list stands among a row's cells");
            match (next.has(CLOSE), next.has(COMMA), next.has(OPEN)) {
                (true, true, true) => first = next,
                (true, true, false) if is_nothing && rows == 8 => return Err(extra_row(next.at())),
                (true, true, false) if is_nothing => return Err(grid.too_few_rows()),
                (false, _, true) => return Err(inner),
                _ => return Ok(end),
            }
        }
    }

    /// A row ends with its string, at a change of separator, and with its line unless cells wrap.
    fn read_items<'a>(&mut self, grid: &mut Grid, all: Items<'a>) -> Lexed<Words<'a>> {
        let (mut items, mut usual, mut wrapped) = (all.clone(), None, None);
        for item in items.by_ref() {
            if grid.cells == 8 && item.is_label() && !item.has(COMMA) {
                grid.label(item.at(), item.first)?;
                continue;
            } else if grid.cells > 0 && item.length == 1 {
                let mut length = || *wrapped.get_or_insert_with(|| all.clone().wrapped_length());
                let ends = (item.has(LINE) || grid.cells == 8)
                    && length().map_or(item.has(LINE), |it| it == grid.cells);
                let gap = item.gap & !(LINE | TAB);
                if gap != *usual.get_or_insert(gap) || ends {
                    grid.end_row()?;
                }
            }
            self.push(grid, &item)?;
        }
        if let Some(lacking) = self.lacking.as_mut().filter(|_| (1..8).contains(&grid.cells)) {
            self.short.get_or_insert(grid.wrong_length(grid.cells));
            (lacking[grid.rows % 8], grid.cells) = (8 - grid.cells, 8);
        }
        if grid.cells > 0 {
            grid.end_row()?;
        }
        let words = "an empty item could be a free cell or a lost one; write free cells in one way";
        let doubt = self.empty.filter(|_| self.has_spare_comma || grid.marks & VACANT != 0);
        doubt.map_or(Ok(items.words), |at| Err(Fault::new(at, Error::Ambiguous, words)))
    }

    /// Adds a cell, or a string of them as a row.
    fn push(&mut self, grid: &mut Grid, item: &Word) -> Lexed {
        if item.marks == BLANK {
            self.empty.get_or_insert(item.at());
            grid.hole = grid.hole.or((item.end == item.at()).then_some(item.at()));
            self.has_spare_comma |= item.first == ',';
        }
        if item.length == 1 {
            return grid.push(item.at(), if item.marks == BLANK { ' ' } else { item.first });
        }
        let words = "an item of several cells stands among single ones";
        if grid.cells > 0 {
            return item.push_to(grid).and(Err(Fault::new(grid.start, Error::RowLength, words)));
        }
        grid.start = item.at();
        item.push_to(grid).and_then(|()| grid.end_row())
    }
}
