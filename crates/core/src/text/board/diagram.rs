//! A row of a diagram in which every cell is written, with its labels and the notes beside it.

use super::rows::{Rows, Spelling};
use super::words::{BREAK, CLOSE, COLON, COMMA, CORNER, Gap, LINE, OPEN, Word, Words};
use super::{Result, list, side};
use crate::text::Game;

/// Eight cells: one word, or eight words of one character.
pub struct Row<'a> {
    cells: [Word<'a>; 8],
    words: usize,
    /// The labels that touch the cells.
    glued: [Option<Word<'a>>; 2],
    pub after: Words<'a>,
}

impl<'a> Row<'a> {
    /// The row that starts at `word`, if one does.
    pub fn at(game: Game, mut word: Word<'a>, mut after: Words<'a>) -> Option<Self> {
        let mut glued = [word.take_left_label(), None];
        game.cell(word.first)?;
        let (mut cells, mut words, mut length) = ([word; 8], 0, 0);
        for cell in &mut cells {
            if words > 0 {
                *cell = after.next_before(BREAK)?;
            }
            if length + cell.length == 9 {
                glued[1] = cell.take_right_label();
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
        is_regular.then_some(Self { cells, words, glued, after })
    }

    /// The row that starts at the next word, if one does.
    pub fn after(game: Game, mut words: Words<'a>) -> Option<Self> {
        Self::at(game, words.next()?, words)
    }

    /// Whether these are the first of 64 single cells on a line.
    pub fn is_flat(&self) -> bool {
        let rest = self.after.take(56).take_while(|word| word.length == 1 && !word.has(CORNER));
        let goes_on = !self.after.at_end_of_line();
        self.is_spaced()
            && goes_on
            && rest.filter(|word| !word.has(LINE) || word.has(COMMA)).count() == 56
    }

    fn cells(&self) -> impl Iterator<Item = &Word<'a>> {
        self.cells.iter().take(self.words)
    }

    pub fn is_spaced(&self) -> bool {
        self.words > 1
    }

    pub fn is_dashes(&self) -> bool {
        self.cells().all(|cell| cell.is_dashes())
    }

    /// Whether this is a word such as `Bow-Wow.`, which spells a color in two ways.
    pub fn is_prose(&self, game: Game) -> bool {
        !self.is_spaced() && !Spelling::fits(game, self.cells[0].letters())
    }

    pub fn has_corner(&self) -> bool {
        self.cells().any(|cell| cell.has(CORNER))
    }

    pub fn has_label(&self, before: Option<Word>) -> bool {
        let next = { self.after }.next_before(LINE);
        self.glued.iter().any(Option::is_some)
            || [before, next].iter().flatten().any(|word| word.is_label())
    }

    /// The room between each cell and the next. It is the same whether or not a cell is marked.
    fn steps(&self) -> impl Iterator<Item = usize> {
        self.cells().zip(self.cells().skip(1)).map(|(left, right)| step(*left, *right))
    }

    fn separators(&self) -> Gap {
        self.cells().skip(1).fold(0, |all, cell| all | cell.gap)
    }

    /// Whether `next` follows `last` as the cells of this row follow each other.
    fn goes_on(&self, last: Word, next: Word) -> bool {
        next.gap & !self.separators() == 0 && self.steps().any(|inside| step(last, next) <= inside)
    }

    /// Reads the row, and the word before it on its line. Returns the place after its label.
    pub fn read(&self, rows: &mut Rows<'a>, before: Option<Word<'a>>) -> Result<Words<'a>> {
        let (game, first, last) = (rows.game, self.cells[0], self.cells[(self.words - 1) % 8]);
        let mut after = self.after;
        let next = { after }.next_before(LINE);
        if self.is_spaced()
            && next.is_some_and(|next| {
                next.length == 1 && next.is_cells(game) && self.goes_on(last, next)
            })
        {
            // A comma at the end of a line carries a flat list on.
            let wraps = self.separators() & COMMA != 0
                && Words::from(first.start)
                    .skip(1)
                    .find(|word| word.has(LINE))
                    .is_some_and(|word| word.has(COMMA));
            read_before(rows, before, first)?;
            return list::read_cells(
                rows,
                Words::from(first.start),
                if wraps { OPEN | CLOSE | COLON } else { BREAK },
            );
        }
        read_before(rows, self.glued[0].or(before), first)?;
        self.cells().try_for_each(|&cell| rows.push_word(cell))?;

        let row = rows.done;
        if let Some(label) = self.glued[1] {
            rows.label(label.start, label.first, row)?;
        } else if let Some(next) = next {
            let mut beyond = after;
            beyond.next();
            let more = beyond.next_before(LINE);
            let row_follows = more.is_some_and(|more| Row::at(game, more, beyond).is_some());
            let starts_note =
                more.is_some_and(|more| more.gap == 0 && more.distance == 1) && !row_follows;
            if next.is_label() && !next.has(OPEN) {
                match rows.label(next.start, next.first, row) {
                    Ok(()) => _ = after.next(),
                    Err(error) if !starts_note && !row_follows => return Err(error),
                    Err(_) => {}
                }
            } else if self.has_spare(
                game,
                next,
                more.is_none_or(|more| more.length == 1 && more.is_cells(game)),
                row == 7,
            ) {
                rows.push_word(next)?;
            } else if self.borrows_from_note(last, next) {
                rows.cells -= 1;
            }
        }
        rows.end_row()?;
        Ok(after)
    }

    /// Whether `next` is more cells, and neither a note, the next row nor the side to move.
    fn has_spare(&self, game: Game, next: Word<'a>, ends_line: bool, is_last_row: bool) -> bool {
        let mut beyond = self.after;
        beyond.next();
        let last = self.cells[(self.words - 1) % 8];
        let goes_on = self.goes_on(last, next);
        let is_side =
            is_last_row && !goes_on && game == Game::Othello && side::color(next).is_some();
        let is_cells = next.is_cells(game)
            && (ends_line && next.length == 1
                || next.letters().any(|cell| matches!(cell.1, '.' | '-')));
        let is_note =
            next.has(BREAK) || next.is_dashes() && (!ends_line || next.has(CORNER)) && !goes_on;
        (goes_on && next.length == 1 || is_cells && !is_note)
            && !is_side
            && Row::at(game, next, beyond).is_none()
    }

    /// Whether the last cell may be the first word of the note, as the `X` of `X to move` is.
    fn borrows_from_note(&self, last: Word, next: Word) -> bool {
        let stands_apart = self.steps().take(6).all(|inside| inside < step(self.cells[6], last));
        let is_joined = next.gap == 0 && next.distance == 1 && next.first.is_ascii_lowercase()
            || next.has(COLON);
        self.is_spaced() && side::color(last).is_some() && (stands_apart || is_joined)
    }
}

fn step(left: Word, right: Word) -> usize {
    right.start.column.saturating_sub(left.start.column + left.length)
}

/// Reads the word before a row: a label, or a note. One character is neither, but a spare cell.
pub fn read_before<'a>(rows: &mut Rows<'a>, before: Option<Word<'a>>, first: Word) -> Result {
    let Some(mut word) = before else { return Ok(()) };
    // What is left of `4B` is a cell of this row.
    let mut unlabelled = word;
    if unlabelled.take_left_label().is_some() && unlabelled.is_cells(rows.game) {
        word = unlabelled;
    }
    // As in `Game 7: ...`, where only the first row has anything before it.
    let is_title =
        rows.done == 0 && first.has(COLON | OPEN) && !(word.is_label() && word.has(LINE));
    let is_bullet = word.first == '-' && word.length == 1 && (first.length > 1 || first.has(OPEN));
    // As in `[null, "B", ...]`.
    let is_item = word.has(OPEN) && first.has(COMMA) && !first.has(OPEN) && first.length == 1;
    if is_title || is_bullet {
        Ok(())
    } else if word.is_label() {
        rows.label(word.start, word.first, rows.done)
    } else if word.length == 1
        || word.length == 2 && first.length == 1 && word.is_cells(rows.game)
        || is_item
        || word.is_cells(rows.game) && word.letters().any(|cell| matches!(cell.1, '.' | '-'))
    {
        rows.push_word(word)
    } else {
        Ok(())
    }
}
