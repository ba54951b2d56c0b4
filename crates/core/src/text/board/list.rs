//! The list: brackets that hold rows of single cells, strings of eight, or 64 cells.

use super::cells::{Grid, VACANT, extra_row, fault};
use super::words::{BAR, BREAK, CLOSE, COLON, COMMA, Gap, LINE, OPEN, PLUS, QUOTE, TAB};
use super::words::{Word, Words, letter};
use crate::board::Error;
use crate::text::lex::{Fault, Lexed, Scan, is_quote};

/// The items of one pair of brackets, and whether a quote is open. An empty item has no marks. They
/// end before a bracket, or a name with `=` or `:` after it.
struct Items<'a>(Words<'a>, bool);

impl<'a> Iterator for Items<'a> {
    type Item = Word<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Word<'a>> {
        // Most items are a quoted cell after another.
        if let [b'"' | b'\'', b',', rest @ ..] = self.0.scan.rest()
            && let blanks = usize::from(rest.starts_with(b" "))
            && let Some([b'"' | b'\'', _, b'"' | b'\'', b',' | b']' | b'}', ..]) =
                rest.get(blanks..)
            && let Some(word) =
                self.1.then(|| self.0.cell_after(3 + blanks, QUOTE | COMMA)).flatten()
        {
            return Some(word);
        }
        let (mut words, mut gap) = (self.0, 0);
        let word = loop {
            let start = words.scan;
            match words.piece()? {
                Ok(word) if !super::side::is_key(words.scan) => break word,
                Ok(_) | Err(OPEN | CLOSE | COLON) => return None,
                Err(COMMA) if gap & COMMA != 0 && !self.1 => break Word::empty(start, ',', 1),
                Err(QUOTE) if words.scan.eat_word("\"\"") || words.scan.eat_word("''") => {}
                Err(QUOTE) => {
                    gap |= QUOTE;
                    match if self.1 { None } else { string_with_blanks(&mut words.scan) } {
                        Some(word) => break word,
                        None => self.1 = !self.1,
                    }
                }
                Err(kind) => gap |= kind,
            }
        };
        self.0 = words;
        Some(Word { gap, ..word })
    }
}

/// Just inside a string of blanks, or of eight characters with a blank: moves on and gives it.
fn string_with_blanks<'a>(scan: &mut Scan<'a>) -> Option<Word<'a>> {
    let (start, mut ahead, mut length, mut blanks) = (*scan, *scan, 0, 0);
    while let next = letter(&mut ahead)?
        && !is_quote(next)
    {
        (length < 8 && next != ',' && next != '\\').then_some(())?;
        (length, blanks) = (length + 1, blanks + usize::from(next == ' '));
    }
    (blanks == length || length == 8 && blanks > 0).then(|| *scan = ahead)?;
    Some(Word::empty(start, ' ', if length == 8 { 8 } else { 1 }))
}

/// Moves past blanks, comments, the separators `skipped`, and the separator after them, if any.
#[inline(never)]
fn skip(words: &mut Words, skipped: Gap) -> Option<Gap> {
    loop {
        let mut ahead = *words;
        let kind = ahead.piece()?.err()?;
        *words = ahead;
        if kind & !(skipped | LINE | TAB) != 0 {
            return Some(kind);
        }
    }
}

/// If the text goes on as `],` does, the separator after that and the place after the separator.
fn next_item(mut words: Words<'_>) -> Option<(Option<Gap>, Words<'_>)> {
    (skip(&mut words, QUOTE | COMMA | BAR)? == CLOSE && skip(&mut words, 0)? == COMMA)
        .then(|| (skip(&mut words, 0), words))
}

/// What a list's reader keeps from one row to the next.
#[derive(Default)]
pub struct Lists {
    /// The first empty item.
    empty: Option<usize>,
    /// If short rows are allowed, the number of cells that each lacks, and the first one's fault.
    pub lacking: Option<[usize; 8]>,
    pub short: Option<Fault>,
}

impl Lists {
    /// If a list opens before the next word, the place just inside its bracket. It begins with a
    /// string of eight cells or with eight single ones. In a list of lists, five quoted will do.
    #[inline(never)]
    pub fn start<'a>(&self, mut words: Words<'a>) -> Option<Words<'a>> {
        let mut least = 8;
        loop {
            if skip(&mut words, 0)? != OPEN {
                least = 8;
                continue;
            }
            // An empty list before a row is an empty row.
            let (kind, row) = next_item(words).filter(|_| least < 8).unwrap_or((None, words));
            let (mut cells, mut quoted) = (0, 0);
            for (index, item) in Items(row, kind == Some(QUOTE)).take(9).enumerate() {
                let is_row = index == 0 && item.length == 8;
                let is_cells = item.wrong == 0 && !item.has(PLUS) && (is_row || item.length == 1);
                let count = if is_cells { item.length } else { 0 };
                (cells, quoted) = (cells + count, quoted + count * usize::from(item.has(QUOTE)));
            }
            if cells >= 8 || quoted >= least {
                return Some(words);
            }
            least = if self.lacking.is_some() { 1 } else { 5 };
        }
    }

    /// Reads a list, and while it is one row, the lists that follow it after commas. Gives the
    /// place after the last item.
    pub fn read<'a>(&mut self, grid: &mut Grid, mut inside: Words<'a>) -> Lexed<Words<'a>> {
        loop {
            let (rows, after) = (grid.rows + 1, self.read_items(grid, inside)?);
            let mut end = after;
            if grid.rows == rows && skip(&mut end, QUOTE | COMMA) == Some(OPEN) {
                let words = "a list stands among the cells of row %n";
                return Err(fault(end.scan.at() - 1, Error::RowLength, words).with([rows as u32]));
            }
            let Some((kind, item)) = next_item(after).filter(|_| grid.rows == rows) else {
                return Ok(after);
            };
            let is_empty = kind == Some(QUOTE) && item.scan.peek().is_some_and(is_quote);
            if is_empty
                || kind.is_none() && { item }.next().is_some_and(|it| it.is(&["null", "none"]))
            {
                return Err(if rows == 8 {
                    extra_row(item.scan.at())
                } else {
                    grid.too_few_rows()
                });
            } else if kind != Some(OPEN) {
                return Ok(after);
            }
            inside = item;
        }
    }

    /// Reads what one pair of brackets holds.
    fn read_items<'a>(&mut self, grid: &mut Grid, inside: Words<'a>) -> Lexed<Words<'a>> {
        let (mut items, mut flat, rows) = (Items(inside, false), Flat::default(), grid.rows);
        let mut is_lost = skip(&mut { inside }, 0) == Some(COMMA);
        grid.start = inside.scan.at();
        for item in items.by_ref() {
            if item.marks == 0 {
                (self.empty, is_lost) =
                    (self.empty.or(Some(item.at())), is_lost || item.first == ',');
                let is_hole = item.length == 1 && item.start.byte() != Some(b' ');
                grid.hole = grid.hole.or(is_hole.then_some(item.at()));
            }
            if grid.cells == 8 && item.is_label() && !item.has(COMMA) {
                grid.label(item.at(), item.first)?;
            } else if item.length == 1 {
                flat.push(grid, &item, if item.marks == 0 { ' ' } else { item.first })?;
            } else {
                let is_row = grid.cells == 0;
                item.push_to(grid)?;
                let words = "an item of several cells stands among single ones";
                if is_row {
                    grid.end_row()
                } else {
                    Err(fault(grid.start, Error::RowLength, words))
                }?;
            }
        }
        if let Some(lacking) = self.lacking.as_mut().filter(|_| (1..8).contains(&grid.cells)) {
            self.short.get_or_insert(grid.wrong_length(grid.cells));
            (lacking[grid.rows % 8], grid.cells) = (8 - grid.cells, 8);
        }
        if rows == 8 {
            return Err(extra_row(grid.start));
        } else if grid.cells > 0 || grid.rows == rows {
            flat.finish(grid)?;
        }
        let words = "an empty item could be a free cell or a lost one; write free cells in one way";
        if is_lost || self.empty.is_some() && grid.marks & VACANT != 0 {
            return Err(fault(self.empty.unwrap_or(inside.scan.at()), Error::Ambiguous, words));
        }
        Ok(items.0)
    }
}

/// Single cells: a row, several that a change of separator parts, or 64 that may wrap.
#[derive(Default)]
struct Flat {
    /// What parts the first two cells.
    usual: Option<Gap>,
    /// The number of lines that have ended, and the offset and cells of this one.
    lines: usize,
    start: usize,
    cells: usize,
    /// Whether a line has had eight cells, and the fault of the first that has not, as a row.
    has_row: bool,
    uneven: Option<Fault>,
}

impl Flat {
    fn push(&mut self, grid: &mut Grid, item: &Word, cell: char) -> Lexed {
        let gap = item.gap & !(LINE | TAB);
        if self.cells > 0 && gap != *self.usual.get_or_insert(gap) && grid.cells > 0 {
            let fault = fault(item.at(), Error::RowLength, "the cells are not parted evenly");
            if grid.cells > 16 { Err(fault) } else { grid.end_row() }?;
        }
        if self.cells > 0 && item.has(LINE) {
            self.end_line();
        }
        self.start = if self.cells == 0 { item.at() } else { self.start };
        self.cells += 1;
        grid.push(item.at(), cell)
    }

    fn end_line(&mut self) {
        let fault = fault(self.start, Error::RowLength, "row %n has %n cell%s; a row needs 8");
        let fault = fault.with([self.lines as u32 + 1, self.cells as u32]);
        self.uneven = self.uneven.or((self.cells != 8).then_some(fault));
        (self.has_row, self.lines, self.cells) =
            (self.has_row || self.cells == 8, self.lines + 1, 0);
    }

    /// Lines are rows, unless they wrap one row, or 64 cells in some other way than eight would.
    fn finish(&mut self, grid: &mut Grid) -> Lexed {
        self.end_line();
        let wraps = grid.cells == 64 && !(self.has_row && self.lines == 8);
        match self.uneven.filter(|_| !wraps) {
            _ if grid.cells < 10 || !grid.cells.is_multiple_of(8) && self.lines == 1 => {
                return grid.end_row();
            }
            Some(fault) => return Err(fault),
            None if 8 * grid.rows + grid.cells > 64 => return Err(extra_row(self.start)),
            None if !grid.cells.is_multiple_of(8) => return grid.end_row(),
            None => (grid.rows, grid.cells) = (grid.rows + grid.cells / 8, 0),
        }
        Ok(())
    }
}

/// Reads more than eight single cells without brackets, from the first. Gives the place after them.
pub fn read_spaced<'a>(grid: &mut Grid, mut words: Words<'a>) -> Lexed<Words<'a>> {
    let (mut flat, mut ahead) = (Flat::default(), words);
    while let end = if flat.cells == 64 { BREAK } else { BREAK & !LINE }
        && let Some(word) = ahead.next_before(end).filter(|it| it.length == 1 && !it.is_label())
    {
        words = flat.push(grid, &word, word.first).map(|()| ahead)?;
    }
    flat.finish(grid).map(|()| words)
}
