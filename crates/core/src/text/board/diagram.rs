//! Gathers the eight rows of a drawing, past the labels, rules and notes that stand among them.

use super::cells::{BLANK, DASH, Grid, VACANT, extra_row};
use super::list::Lists;
use super::run::{Run, runs};
use super::words::{BREAK, COLON, COMMA, LINE, OPEN, PLUS, TAB, Word, Words, line_start};
use super::{labels, side};
use crate::board::Error;
use crate::text::lex::{self, Lexed};

/// The place after what has been read, if anything has.
pub type Read<'a> = Lexed<Option<Words<'a>>>;

/// Is shown the words of a text in turn, and reads the rows and lists among them.
pub struct Rows<'a> {
    pub text: Words<'a>,
    pub grid: Grid,
    pub lists: Lists,
    /// Whether eight dashes without a label are a row if they run together, and if they are spaced.
    pub dashes: Option<[bool; 2]>,
    seen: Seen<'a>,
}

/// What has been seen that is no row. Of a line, only the first run past a number is kept.
#[derive(Default)]
struct Seen<'a> {
    /// This line, while it has shown no row and no labels, and the last line above the rows.
    line: Option<Run<'a>>,
    above: Option<Run<'a>>,
    has_note_below: bool,
    /// The last word, and the offset of the end of its run.
    last: Option<Word<'a>>,
    run_end: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: Words<'a>) -> Self {
        let grid = Grid::new(text.notation);
        Self { text, grid, lists: Lists::default(), dashes: None, seen: Seen::default() }
    }

    /// Whether some rows have been read, and not all.
    pub fn is_open(&self) -> bool {
        (1..8).contains(&self.grid.rows)
    }

    /// Reads the row or list that begins with `word`, and gives the place after it.
    #[inline(never)]
    pub fn read(&mut self, gap: Words, word: &Word<'a>, after: Words<'a>) -> Read<'a> {
        if word.has(LINE) {
            self.end_line()?;
        }
        let before = self.seen.last.replace(*word);
        if word.at() < self.seen.run_end {
            return Ok(None);
        }
        let run = Run::at(before, word, after);
        self.seen.run_end = run.all.end;
        if !(run.is_row() && self.admits(&run, gap) || self.lists.is_damaged_row(&run)) {
            let is_after_number = before.is_some_and(|it| it.is_number() && it.has(LINE));
            if word.has(LINE) || is_after_number && !word.is_number() {
                self.seen.line = Some(run);
            }
            return Ok(None);
        } else if self.grid.rows == 0 && run.before.is_some_and(|it| !it.is_number()) {
            // A title on the row's own line parts it from the line above.
            self.end_line()?;
        }
        self.read_before(&run)?;
        let end = if word.has(OPEN) || word.is_cell() && run.is_single_cells() && run.pieces > 8 {
            self.lists.read(&mut self.grid, *word, after)?
        } else {
            self.read_row(&run)?
        };
        self.end_rows().map(|()| Some(end))
    }

    /// Takes this line for one of column labels, which may stand anywhere.
    pub fn pass_line(&mut self) {
        self.seen.line = None;
    }

    /// Takes the rows of a diagram with blanks as the text's own.
    pub fn adopt(&mut self, grid: Grid) -> Lexed {
        if self.grid.rows > 0 {
            return Err(extra_row(grid.spans[0][0]));
        }
        (self.grid, self.seen.above) = (grid, None);
        self.end_rows()
    }

    /// Forgets what stood before the rows just read, and checks the board if they end it.
    fn end_rows(&mut self) -> Lexed {
        (self.seen.line, self.seen.last) = (None, None);
        if self.grid.rows < 8 {
            return Ok(());
        }
        self.grid.finish().and_then(|()| labels::check_numbers(self.text.scan, &self.grid))
    }

    /// A line that had no row must be a rule among the rows, and no damaged row below them.
    fn end_line(&mut self) -> Lexed {
        self.seen.last = None;
        let Some(run) = self.seen.line.take().filter(|_| !self.seen.has_note_below) else {
            return Ok(());
        };
        let is_short_row = self.is_open() && run.is_slip() && self.dashes() != [false; 2];
        match self.grid.rows {
            _ if run.is_rule() && !is_short_row || run.all.marks == BLANK => {}
            0 => self.seen.above = Some(run),
            1..8 => return Err(run.as_next_row(self.grid)),
            _ if run.is_damaged_row(self.grid.marks) => return Err(extra_row(run.all.at())),
            _ => self.seen.has_note_below = true,
        }
        Ok(())
    }

    /// Ends a walk that had this outcome. The line above the rows must be no damaged row. If it is
    /// the first row, it is also why the rest seem few or mislabelled.
    pub fn finish(&mut self, outcome: Lexed) -> Lexed {
        let outcome = outcome.and_then(|()| self.end_line());
        let outcome = outcome.and(if self.is_open() { self.grid.finish() } else { Ok(()) });
        let error = outcome.err().filter(|_| self.grid.rows < 8).map(|fault| fault.error);
        let is_missed = |run: &&Run| match error {
            _ if run.is_damaged_row(self.grid.marks) => true,
            Some(Error::Labels) => run.is_suspect() || run.is_bare_cells(),
            _ => error == Some(Error::RowCount) && run.is_suspect(),
        };
        let has_begun = self.grid.rows + self.grid.cells > 0 || error == Some(Error::Labels);
        let run = self.seen.above.as_ref().filter(|_| has_begun).filter(is_missed);
        run.map_or(outcome, |run| Err(run.as_next_row(Grid::new(self.grid.notation))))
    }

    /// Whether eight cells are a row here, and not a rule or a word of a note.
    fn admits(&mut self, run: &Run<'a>, gap: Words) -> bool {
        let (word, text) = (&run.all, self.text.scan);
        if word.marks == DASH && (run.between | word.gap) & PLUS != 0 {
            return false;
        } else if word.has(OPEN) {
            return true;
        } else if word.marks == DASH {
            // A Markdown table may have an empty header, and then its rule.
            let bars = lex::count(gap.scan.until(word.start).rest(), |byte| byte == b'|');
            let is_rule = self.grid.rows == 0 && bars > 8;
            return !is_rule && (run.has_label() || self.dashes()[usize::from(run.pieces > 1)]);
        }
        // After a word, cells that run together need another row beside, above or below them.
        let is_prose = |before: Word| before.length > 1 && !before.is_label() && !word.has(!TAB);
        let column = |at: usize| at - line_start(text, at).at();
        let is_in_line = |at: usize| column(at) == column(word.at());
        let is_paired =
            |next: Run| next.before.is_none() && !next.all.has(LINE) || is_in_line(next.all.at());
        (self.is_open() || run.is_certain())
            && (run.pieces > 1
                || !run.before.is_some_and(is_prose)
                || self.grid.rows > 0 && is_in_line(self.grid.start)
                || runs(run.after).find(Run::is_row).is_some_and(is_paired))
    }

    /// Dashes are a row if rows without labels are written in the same way, unless those have only
    /// dots for free cells.
    fn dashes(&mut self) -> [bool; 2] {
        *self.dashes.get_or_insert_with(|| {
            let (mut ways, mut marks) = ([false; 2], 0);
            for run in runs(self.text).filter(|run| run.is_row() && run.is_certain()) {
                ways[usize::from(run.pieces > 1)] |= !run.has_label();
                marks |= run.all.marks;
            }
            ways.map(|is_seen| is_seen && (marks & DASH != 0 || marks & VACANT == 0))
        })
    }

    /// Reads the word before a row: a label, spare cells or a note.
    fn read_before(&mut self, run: &Run) -> Lexed {
        let (Some(word), first) = (run.before, &run.all) else { return Ok(()) };
        // As in `Game 7: ...`, where only the first row has anything before it.
        let is_title =
            self.grid.rows == 0 && first.has(COLON | OPEN) && !(word.is_label() && word.has(LINE));
        if word.has(OPEN) && first.gap & (OPEN | COMMA) == COMMA && run.pieces > 1 {
            word.start.refuse(Error::RowLength, "a spare item stands before the cells")
        } else if is_title || word.bytes() == b"-" {
            Ok(())
        } else if word.is_label() {
            self.grid.label(word.at(), word.first)
        } else if word.length == 1 || has_free_cell(&word) {
            word.push_to(&mut self.grid)
        } else if let [b'*', b'*', letter @ b'A'..=b'z', b'*', b'*'] = *word.bytes() {
            self.grid.push(word.at() + 2, letter.into())
        } else {
            Ok(())
        }
    }

    /// Reads a row and what stands on its right, and gives the place after its label.
    fn read_row(&mut self, run: &Run<'a>) -> Lexed<Words<'a>> {
        let (grid, mut after, mut beyond) = (&mut self.grid, run.after, run.after);
        run.push_to(grid)?;
        if let Some(next) = beyond.next_before(LINE) {
            if !next.is_label() {
                is_spare(grid, &next, beyond).then(|| next.push_to(grid)).transpose()?;
            } else if !next.has(OPEN) {
                // The digit may instead begin a note such as `9 discs`, or label the next row.
                let owns_it = |Run { all, .. }: &Run| all.gap == 0 && all.at() == next.end + 1;
                let mut more = runs(beyond).take(1).filter(|more| !more.all.has(LINE));
                match grid.label(next.at(), next.first) {
                    Err(_) if more.any(|more| owns_it(&more) || more.is_row()) => {}
                    outcome => after = outcome.map(|()| beyond)?,
                }
            }
        }
        grid.end_row().map(|()| after)
    }
}

fn has_free_cell(word: &Word) -> bool {
    word.wrong == 0 && word.marks & VACANT != 0
}

/// Whether the word after a row is more cells, and not a note, the side to move or the next row.
fn is_spare(grid: &Grid, word: &Word, after: Words) -> bool {
    let (run, ends_line) = (Run::at(None, word, after), after.peek().is_none_or(|it| it.is_cell()));
    let is_side = grid.rows == 7 && side::of_word(grid.notation, word).is_some();
    let is_drawn = word.is_dashes() && (!ends_line || word.has(PLUS));
    let is_cells = ends_line && word.is_cell() && !is_side || has_free_cell(word);
    !run.is_row() && is_cells && !is_drawn && !word.has(BREAK)
        || word.length == 8 && run.is_damaged_row(grid.marks)
}
