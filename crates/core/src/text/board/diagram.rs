//! A row of a diagram in which every cell is written, with its labels and the notes beside it.

use super::phrase::phrase;
use super::rows::{Rows, Spelling};
use super::words::{BREAK, COLON, COMMA, CORNER, LINE, OPEN, Word, Words};
use super::{Result, list, side};
use crate::board::FREE;
use crate::text::Notation;

/// Eight cells: one word, or spaced.
pub struct Row<'a> {
    cells: [Word<'a>; 8],
    words: usize,
    /// The word before the cells on their line, and a label that touches the last.
    before: Option<Word<'a>>,
    glued: Option<Word<'a>>,
    pub after: Words<'a>,
}

impl<'a> Row<'a> {
    /// The row that starts at `word`, if one does.
    #[inline(never)]
    pub fn at(
        game: Notation,
        before: Option<Word<'a>>,
        mut word: Word<'a>,
        mut after: Words<'a>,
    ) -> Option<Self> {
        let (before, mut glued) = (word.take_left_label().or(before), None);
        game.cell(word.first)?;
        let (mut cells, mut words, mut length) = ([word; 8], 0, 0);
        for cell in &mut cells {
            if words > 0 {
                *cell = after.next_before(BREAK)?;
            }
            if length + cell.length == 9 {
                glued = cell.take_right_label();
            }
            (words, length) = (words + 1, length + cell.length);
            // Spaced cells may have lost a space, but not at the start, where a bullet may stand.
            let fits = match words {
                1 => matches!(length, 1 | 8),
                2 => length < 8,
                _ => length <= 8,
            };
            (fits && cell.is_cells(game)).then_some(())?;
            if length == 8 {
                break;
            }
        }
        let is_regular =
            matches!(words, 1 | 8) || { after }.next_before(LINE).is_none_or(Word::is_label);
        is_regular.then_some(Self { cells, words, before, glued, after })
    }

    /// The row that starts at the next word, if one does.
    fn after(game: Notation, mut words: Words<'a>) -> Option<Self> {
        Self::at(game, None, words.next()?, words)
    }

    pub fn cells(&self) -> impl Iterator<Item = Word<'a>> {
        self.cells.iter().copied().take(self.words)
    }

    pub fn first(&self) -> Word<'a> {
        self.cells[0]
    }

    fn last(&self) -> Word<'a> {
        self.cells[(self.words - 1) % 8]
    }

    pub fn is_spaced(&self) -> bool {
        self.words > 1
    }

    pub fn has_label(&self) -> bool {
        let next = self.glued.or_else(|| { self.after }.next_before(LINE));
        self.before.is_some_and(Word::is_label) || next.is_some_and(Word::is_label)
    }

    /// Whether this is a word of a note. `Bow-Wow.` spells a color in two ways, and the dots of
    /// `Loading ........` have no row beside, above or below them.
    pub fn is_prose(&self, rows: &Rows) -> bool {
        let (game, word) = (rows.game, self.first());
        if self.is_spaced() {
            return false;
        }
        if !rows.is_partial() && !Spelling::fits(game, word) && !self.has_label() {
            return true;
        }
        let follows_prose = word.gap == 0
            && self.before.is_some_and(|before| before.length > 1 && !before.is_label());
        if !follows_prose || rows.start.column == word.start.column {
            return false;
        }
        // The next row must be the next word of eight, so that no word is passed twice.
        let (mut words, mut is_next) = (self.after, true);
        while let Some(other) = words.next()
            && other.start.line <= word.start.line + 1
        {
            if other.length == 8 && other.is_cells(game) {
                let is_beside = other.start.line == word.start.line;
                return !if is_beside { is_next } else { other.start.column == word.start.column };
            }
            is_next = false;
        }
        true
    }

    /// The distance from each cell to the next. It is the same whether or not a cell is marked.
    fn steps(&self) -> impl Iterator<Item = usize> {
        self.cells().zip(self.cells().skip(1)).map(|(left, right)| step(left, right))
    }

    /// Whether `next` is one character that follows as the cells of this row follow each other.
    fn goes_on(&self, next: Word) -> bool {
        let separators = self.cells().skip(1).fold(0, |all, cell| all | cell.gap);
        next.length == 1
            && next.gap & !separators == 0
            && (is_tabbed(self.first()) || !is_tabbed(self.last()))
            && self.steps().any(|inside| step(self.last(), next) <= inside)
            && phrase(next.start, None).is_none()
    }

    /// Reads the row, and the words next to it on its line. Returns the place after its label.
    pub fn read(&self, rows: &mut Rows<'a>) -> Result<Words<'a>> {
        read_before(rows, self.before, self.first())?;
        let next = { self.after }.next_before(LINE);
        if let Some(next) = next.filter(|&next| self.goes_on(next) && next.is_cells(rows.game)) {
            // A flat list goes on past a line that ends in a comma, or to make exactly 64.
            let cells = Words::from(self.first().start);
            let singles = cells.take(65).take_while(|word| word.length == 1).count();
            let next_line = cells.skip(1).find(|word| word.has(LINE));
            let wraps =
                singles == 64 || next.has(COMMA) && next_line.is_some_and(|word| word.has(COMMA));
            return list::read_cells(rows, cells, if wraps { BREAK & !LINE } else { BREAK });
        }
        self.cells().try_for_each(|cell| rows.push_word(cell))?;
        let after = self.read_after(rows)?;
        rows.end_row().map(|()| after)
    }

    /// Reads what follows the cells on their line: a label, spare cells, the next row or a note.
    fn read_after(&self, rows: &mut Rows<'a>) -> Result<Words<'a>> {
        let (game, mut beyond) = (rows.game, self.after);
        if let Some(label) = self.glued {
            return rows.label(label.start, label.first).map(|()| self.after);
        }
        let Some(next) = beyond.next_before(LINE) else { return Ok(self.after) };
        let more = { beyond }.next_before(LINE);
        if next.is_label() && !next.has(OPEN) {
            // The digit may instead label the next row, or begin a note such as `9 discs`.
            let is_joined = |more: Word| {
                more.gap == 0 && more.distance == 1 || Row::after(game, beyond).is_some()
            };
            return match rows.label(next.start, next.first) {
                Err(_) if more.is_some_and(is_joined) => Ok(self.after),
                outcome => outcome.map(|()| beyond),
            };
        }
        let is_side = rows.done == 7 && game == Notation::Othello && side::color(next).is_some();
        let is_spare = self.goes_on(next) || !is_side && is_stray(game, next, more);
        if is_spare && Row::at(game, None, next, beyond).is_none() {
            rows.push_word(next)?;
        } else if self.borrows_from_note(next) {
            rows.cells -= 1;
        }
        Ok(self.after)
    }

    /// Whether the last cell is the first word of the note, as the `X` of `X to move` is.
    fn borrows_from_note(&self, next: Word) -> bool {
        let last = self.last();
        let stands_apart = self.steps().take(6).all(|inside| inside < step(self.cells[6], last));
        let names_side =
            side::color(last).is_some() && next.has(COLON) || phrase(last.start, None).is_some();
        self.is_spaced() && (stands_apart || names_side)
    }
}

/// Whether a word beside a row is cells and not a note. `more` is the word after it on the line.
fn is_stray(game: Notation, word: Word, more: Option<Word>) -> bool {
    let ends_line = more.is_none_or(|more| more.length == 1 && more.is_cells(game));
    let is_drawn = word.is_dashes() && (!ends_line || word.has(CORNER));
    (ends_line && word.length == 1 && word.is_cells(game) || has_free_cell(game, word))
        && !is_drawn
        && !word.has(BREAK)
}

fn has_free_cell(game: Notation, word: Word) -> bool {
    word.is_cells(game) && word.letters().any(|(_, letter)| game.cell(letter) == Some(FREE))
}

fn is_tabbed(mut word: Word) -> bool {
    word.start.nth(word.length) == Some('\t')
}

fn step(left: Word, right: Word) -> usize {
    right.start.column.saturating_sub(left.start.column)
}

/// Reads the word before a row: a label, spare cells or a note.
#[inline(never)]
pub fn read_before<'a>(rows: &mut Rows<'a>, before: Option<Word<'a>>, first: Word) -> Result {
    let Some(mut word) = before else { return Ok(()) };
    let game = rows.game;
    // What is left of `4B` is a cell of this row.
    let mut unlabelled = word;
    if unlabelled.take_left_label().is_some() && unlabelled.is_cells(game) {
        word = unlabelled;
    }
    // As in `Game 7: ...`, where only the first row has anything before it.
    let is_title =
        rows.done == 0 && first.has(COLON | OPEN) && !(word.is_label() && word.has(LINE));
    let is_bullet = word.first == '-' && word.length == 1 && (first.length > 1 || first.has(OPEN));
    // As in `[null, "B", ...]`.
    let is_item = word.has(OPEN) && first.has(COMMA) && !first.has(OPEN) && first.length == 1;
    let lost_a_space = first.length == 1 && Spelling::fits(game, word);
    if is_title || is_bullet {
        Ok(())
    } else if word.is_label() {
        rows.item_label = rows.item_label.or(is_item.then_some(word.start));
        rows.label(word.start, word.first)
    } else if word.length == 1 || is_item || lost_a_space || has_free_cell(game, word) {
        rows.push_word(word)
    } else {
        Ok(())
    }
}
