//! The bracketed list: rows of single cells, strings of eight, or 64 cells in a row.

use super::Result;
use super::rows::{Rows, digits_error, extra_row_error};
use super::words::{CLOSE, COLON, COMMA, CORNER, Gap, LINE, OPEN, QUOTE, Word, Words, separator};
use crate::board::Error;
use crate::text::cursor::Cursor;
use crate::text::{Notation, TextError};

/// The items of one pair of brackets. A name before `=` or `:` ends them too.
#[derive(Clone, Copy)]
struct Items<'a>(Words<'a>);

impl<'a> Iterator for Items<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let mut ahead = self.0;
        let word = ahead.next_before(COLON)?;
        let mut end = ahead.cursor;
        end.eat_while(|letter| matches!(letter, ' ' | '"' | '\''));
        (separator(end) != Some(COLON)).then(|| self.0 = ahead)?;
        Some(word)
    }
}

/// If a list opens between `from` and `word`, the place just inside its bracket. A list is known
/// by its first eight cells.
pub fn start<'a>(game: Notation, from: Cursor<'a>, word: Option<Word>) -> Option<Cursor<'a>> {
    let mut gap = Words::from(from);
    while gap.cursor.remaining() > word.map_or(0, |word| word.start.remaining()) {
        if gap.skip_comment() {
            continue;
        }
        let is_open = separator(gap.cursor) == Some(OPEN);
        gap.cursor.next();
        // An empty list before a row or its cells is an empty row.
        let after_empty = || {
            let mut item = next_item(gap.cursor)?;
            (separator(item) == Some(OPEN)).then(|| item.next());
            Some(item)
        };
        if is_open && opens_list(game, after_empty().unwrap_or(gap.cursor)) {
            return Some(gap.cursor);
        }
    }
    None
}

/// Moves past blanks, comments and the separators `skipped`, and gives the separator after them.
#[inline(never)]
fn skip(cursor: &mut Cursor, skipped: Gap) -> Option<Gap> {
    let mut gap = Words::from(*cursor);
    loop {
        while gap.skip_comment() {}
        *cursor = gap.cursor;
        match separator(*cursor)? {
            kind if kind & !skipped == 0 => gap.cursor.next(),
            kind => return Some(kind),
        };
    }
}

fn opens_list(game: Notation, inside: Cursor) -> bool {
    let mut first = inside;
    if skip(&mut first, LINE | COMMA).is_some_and(|kind| kind != QUOTE && !first.eat("\\")) {
        return false;
    }
    let is_cells = |word: Word| {
        !word.has(CORNER) && word.all(|letter| letter == ' ' || game.cell(letter).is_some())
    };
    let items = Items(Words::of_list(inside));
    { items }.next().is_some_and(|word| word.length == 8 && is_cells(word))
        || items.take(8).filter(|&word| word.length == 1 && is_cells(word)).count() == 8
}

/// Reads a list, and while it is one row, the lists that follow it after commas. Returns the place
/// after the last item.
pub fn read<'a>(rows: &mut Rows<'a>, mut inside: Cursor<'a>) -> Result<Words<'a>> {
    if let Some(place) = rows.item_label {
        return Err(digits_error(rows.game, place));
    }
    loop {
        let before = rows.done;
        let mut end = read_items(rows, inside)?;
        let after = Words::from(end);
        if rows.done != before + 1 {
            return Ok(after);
        }
        if skip(&mut end, LINE | QUOTE | COMMA) == Some(OPEN)
            && after.peek().is_none_or(|word| !word.has(LINE) || word.has(CLOSE))
        {
            return Err(TextError::at(end, Error::RowLength)
                .say("a list stands among the cells of row ")
                .number(rows.done));
        }
        let Some(mut item) = next_item(end) else { return Ok(after) };
        if separator(item) == Some(OPEN) {
            item.next();
            inside = item;
        } else if ["\"\"", "''", "null", "none"].iter().any(|empty| { item }.eat(empty)) {
            return Err(if rows.done == 8 {
                extra_row_error(item)
            } else {
                rows.row_count_error()
            });
        } else {
            return Ok(after);
        }
    }
}

/// Reads what one pair of brackets holds, and returns the place after it.
fn read_items<'a>(rows: &mut Rows<'a>, inside: Cursor<'a>) -> Result<Cursor<'a>> {
    let mut items = Items(Words::of_list(inside));
    let first_blank = items.flat_map(Word::letters).find(|cell| cell.1 == ' ').map(|cell| cell.0);
    let mut first = inside;
    let hole = (skip(&mut first, LINE) == Some(COMMA)).then_some(first);
    rows.empty_item = hole.or(rows.empty_item).or(first_blank);
    if { items }.next().is_none() {
        rows.start = inside;
        return Err(if rows.done == 8 { extra_row_error(inside) } else { rows.row_length_error() });
    }
    while let Some(word) = { items }.next() {
        if word.length == 1 {
            items.0 = read_cells(rows, items.0, COLON)?;
        } else {
            items.next();
            rows.push_word(word)?;
            rows.end_row()?;
        }
    }
    let has_marks = rows.spelling.dots.is_some() || rows.spelling.dashes;
    match rows.empty_item.filter(|place| has_marks || place.peek() == Some(',')) {
        Some(place) => Err(TextError::at(place, Error::Ambiguous)
            .say("an empty item could be a free cell or a lost one; write free cells in one way")),
        None => Ok(items.0.cursor),
    }
}

/// The place of the next item, if the text goes on as `], ` does.
fn next_item(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    for wanted in [CLOSE, COMMA] {
        (skip(&mut cursor, LINE)? == wanted).then(|| cursor.next())?;
    }
    skip(&mut cursor, LINE);
    Some(cursor)
}

/// Reads single cells up to one of the separators `until`: a row, or several that a change of
/// separator parts, or a flat 64. Line breaks part rows unless they only wrap the 64.
#[inline(never)]
pub fn read_cells<'a>(rows: &mut Rows<'a>, mut words: Words<'a>, until: Gap) -> Result<Words<'a>> {
    let next_cell = |words: &mut Words<'a>, index: usize| {
        let mut ahead = *words;
        let word = ahead
            .next_before(if index == 0 { 0 } else { until })
            .filter(|word| word.length == 1)?;
        *words = ahead;
        Some(word)
    };
    let (mut ahead, mut count, mut lines, mut in_line, mut has_row_line) = (words, 0, 0, 0, false);
    let mut usual = None;
    while let Some(word) = next_cell(&mut ahead, count) {
        if count == 0 || word.has(LINE) {
            (lines, has_row_line, in_line) = (lines + 1, has_row_line || in_line == 8, 0);
        }
        if count == 1 {
            usual = Some(word.gap & !LINE);
        }
        (count, in_line) = (count + 1, in_line + 1);
    }
    let lines_are_rows = has_row_line && (count != 64 || lines == 8);

    for index in 0..count {
        let Some(word) = next_cell(&mut words, index) else { break };
        let is_boundary = Some(word.gap & !LINE) != usual || lines_are_rows && word.has(LINE);
        if rows.cells > 0 && is_boundary && count != 8 || rows.cells == 8 && count == 64 {
            rows.end_row()?;
        }
        if rows.cells >= 8 && word.first.is_ascii_digit() && !word.has(COMMA) {
            if rows.cells > 8 {
                break;
            }
            rows.label(word.start, word.first)?;
        } else {
            rows.push(word.start, word.first)?;
        }
    }
    rows.end_row()?;
    Ok(words)
}
