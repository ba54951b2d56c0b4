//! Whether dashes are a rule or free Othello cells. A text is first read with them as rules, and
//! again with them as cells if its other rows show that they may be.

use super::damage::Attempt;
use super::diagram::Row;
use super::rows::Rows;
use super::words::{BAR, CORNER, Word};
use crate::text::Notation;
use crate::text::cursor::Cursor;

#[derive(Clone, Copy, Default)]
pub struct Dashes {
    /// Whether eight are a row if they run together, and if they are spaced.
    are_rows: [bool; 2],
    /// Whether 64 are a board, as they are in a text that has no other.
    are_a_board: bool,
    /// The line under a Markdown table's empty header, or 0.
    rule_line: usize,
    /// Whether there have been any dashes, and rows without labels in each of the two ways.
    were_met: bool,
    unlabelled: [bool; 2],
}

impl Dashes {
    pub fn as_rules(start: Cursor) -> Self {
        let top = start.lines().find(|line| line.only_line().any(|letter| letter == '|'));
        let header = top.filter(|line| line.only_line().all(|letter| matches!(letter, '|' | ' ')));
        Self { rule_line: header.map_or(0, |line| line.line + 1), ..Self::default() }
    }

    /// How to read the text again, if it must be. `is_bare` is whether it gave no cell at all.
    pub fn as_cells(self, rows: &Rows, is_bare: bool) -> Option<Self> {
        let is_spelt_so = rows.spelling.dashes || rows.spelling.dots.is_none();
        let are_rows = self.unlabelled.map(|seen| is_bare || seen && is_spelt_so);
        let is_new = self.are_rows == [false; 2] && are_rows != [false; 2];
        let again = Self { are_rows, are_a_board: is_bare, ..self };
        (rows.game == Notation::Othello && self.were_met && is_new).then_some(again)
    }

    /// Whether a word is dashes that cannot be a whole board.
    pub fn is_rule(&mut self, word: Word) -> bool {
        self.were_met |= word.is_dashes();
        word.is_dashes() && !self.are_a_board
    }

    /// Whether eight cells are a row and not a rule.
    pub fn is_row(&mut self, row: &Row) -> bool {
        let (way, first) = (usize::from(row.is_spaced()), row.first());
        let is_markdown = first.start.line == self.rule_line && first.has(BAR);
        let is_row = !row.cells().all(Word::is_dashes)
            || !row.cells().any(|cell| cell.has(CORNER))
                && (row.has_label() || self.are_rows[way] && !is_markdown);
        self.unlabelled[way] |= is_row && !row.has_label();
        is_row
    }

    /// Whether what looks like a rule may be a row of dashes that has lost or gained one.
    pub fn may_be_cells(&self, rule: &Attempt) -> bool {
        rule.is_slip_of(8) && (self.are_rows != [false; 2] || rule.word.is_label())
    }
}
