//! What fixes the columns of a diagram with blanks, and how one line is read by it.

use super::rows::{Header, Spelling};
use super::words::{COLON, Words, next_letter};
use crate::text::Game;
use crate::text::cursor::{Cursor, is_blank};

type Letter<'a> = (Cursor<'a>, char);

/// The characters of a line. Every upright bar comes as `|`, and `_` and any blank but a tab as a
/// space.
fn letters(mut line: Cursor<'_>) -> impl Iterator<Item = Letter<'_>> + Clone {
    core::iter::from_fn(move || match next_letter(&mut line)? {
        (_, '\n') => None,
        (place, '│' | '┃' | '║') => Some((place, '|')),
        (place, letter) if letter == '_' || is_blank(letter) && letter != '\t' => {
            Some((place, ' '))
        }
        other => Some(other),
    })
    .fuse()
}

fn is_mark(letter: char) -> bool {
    matches!(letter, '[' | ']' | '(' | ')')
}

/// What fixes the columns.
#[derive(Clone, Copy)]
pub enum Frame {
    /// This character stands between the cells.
    Fields(char),
    /// Tabs do, in labelled rows under column labels. The last tabs of a row may be missing.
    Tabs,
    /// The cells stand at equal steps, from a place in the line.
    Columns { first: usize, step: usize },
    /// The same, in lines of one width that hold nothing else.
    Width { width: usize, first: usize, step: usize },
}

/// One line, read in a frame.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub cells: [Letter<'a>; 8],
    pub labels: [Option<Letter<'a>>; 2],
    /// Where its left and right labels are, then its left and right edges. Between separators it
    /// is the first cell's field, and whether there is a label and a right edge. All rows of a diagram agree.
    pub outline: [Option<usize>; 4],
    /// Whether its right end is drawn, so that a lost cell would show.
    pub is_closed: bool,
    /// Whether its last cell is there, if only as a blank.
    pub reaches_end: bool,
    /// The least and greatest width of the blank fields, and of all fields.
    pub widths: [[usize; 2]; 2],
}

pub const NO_WIDTHS: [usize; 2] = [usize::MAX, 0];

pub fn widen([least, most]: [usize; 2], [low, high]: [usize; 2]) -> [usize; 2] {
    [least.min(low), most.max(high)]
}

impl<'a> Row<'a> {
    fn empty(line: Cursor<'a>) -> Self {
        Self {
            cells: [(line, ' '); 8],
            labels: [None; 2],
            outline: [None; 4],
            is_closed: false,
            reaches_end: true,
            widths: [NO_WIDTHS; 2],
        }
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.1 == ' ')
    }

    fn of_fields(line: Cursor<'a>, between: char, may_be_short: bool) -> Option<Self> {
        // The first twelve fields: the character in each, its width, and whether it holds more.
        let (mut fields, mut count) = ([((line, ' '), 0, false); 12], 0);
        for (place, letter) in letters(line) {
            let Some(field) = fields.get_mut(count) else { break };
            if letter == between {
                count += 1;
                continue;
            }
            field.1 += 1;
            if field.0.1 == ' ' && place.peek() == Some('_') {
                field.0.0 = place;
            }
            if letter != ' ' && !is_mark(letter) && !(letter == '"' && between != '|') {
                field.2 |= field.0.1 != ' ';
                field.0 = if field.2 { field.0 } else { (place, letter) };
            }
        }
        let label = |index: usize| {
            fields
                .get(index)
                .filter(|field| field.0.1.is_ascii_digit() && !field.2)
                .map(|field| field.0)
        };
        let has_edge = between == '|' && fields[0].0.1 == ' ' && count >= 8;
        let left = label(usize::from(has_edge));
        let first = usize::from(has_edge) + usize::from(left.is_some());
        let mut row = Self { is_closed: count >= first + 8, ..Self::empty(line) };
        (if may_be_short { left.is_some() } else { count >= first + 7 }).then_some(())?;
        row.reaches_end = row.is_closed
            || first == 0
            || between != '|'
            || fields.get(first + 7).is_some_and(|field| field.1 > 0);
        for (index, (cell, field)) in
            row.cells.iter_mut().zip(fields.iter().skip(first)).enumerate()
        {
            (!field.2).then_some(())?;
            *cell = field.0;
            if first + index > 0 && first + index < count {
                row.widths[1] = widen(row.widths[1], [field.1; 2]);
                row.widths[0] =
                    widen(row.widths[0], if cell.1 == ' ' { [field.1; 2] } else { NO_WIDTHS });
            }
        }
        // After a box comes a label or a note, and after a spreadsheet's cells a label at most.
        let right = label(first + 8);
        let has_more = if between == '|' {
            count > first + 8 + usize::from(right.is_some())
        } else {
            count >= first + 8 + usize::from(right.is_some())
        };
        let is_note = between == '|'
            && count == first + 9
            && fields.get(first + 8).is_some_and(|field| field.2);
        (!has_more || is_note).then_some(())?;
        row.labels = [left, right];
        row.outline = [Some(first), left.map(|_| 0), row.is_closed.then_some(0), None];
        row.is_closed &= between == '|';
        Some(row)
    }

    fn of_columns(game: Game, line: Cursor<'a>, first: usize, step: usize) -> Option<Self> {
        let (mut row, last) = (Self::empty(line), first + 7 * step);
        row.reaches_end = false;
        let mut columns = (first..).step_by(step.max(1)).zip(&mut row.cells).peekable();
        for (at, (place, letter)) in letters(line).enumerate() {
            let side = usize::from(at > last);
            let is_beside =
                at <= last + step + 1 || row.outline[3].is_some_and(|bar| at <= bar + 2);
            // Out of step, a digit with more after it starts a note, such as `4 discs`.
            let is_label = || {
                at <= last + step
                    || row.outline[3].is_some()
                    || letters(place).skip(1).take(2).all(|next| next.1 == ' ')
            };
            if let Some((_, cell)) = columns.next_if(|column| column.0 == at) {
                *cell = (place, letter);
                row.reaches_end = at == last;
            } else if place.peek() == Some('_') && (at + step == first || at == last + step) {
                return None;
            } else if letter == ' ' || at <= last + 1 && is_mark(letter) {
            } else if (first..=last).contains(&at) {
                return None;
            } else if letter == '|' && is_beside && row.outline[2 + side].is_none() {
                row.outline[2 + side] = Some(at);
            } else if letter.is_ascii_digit()
                && is_beside
                && row.labels[side].is_none()
                && is_label()
            {
                (row.labels[side], row.outline[side]) = (Some((place, letter)), Some(at));
            } else if side == 1 {
                // A note starts beyond where a ninth cell would, and is no second board.
                let more_cells = Words::from(place.only_line())
                    .take(2)
                    .filter(|word| {
                        word.is_cells(game)
                            && !word.has(COLON)
                            && Spelling::fits(game, word.letters())
                    })
                    .count()
                    == 2;
                let is_box = letters(place).filter(|letter| letter.1 == '|').nth(1).is_some();
                let is_parted = at > last + step || row.outline[3].is_some();
                (is_parted && !is_box && !more_cells).then_some(())?;
                break;
            } else if !(matches!(letter, '.' | ':')
                && row.labels[0].is_some_and(|label| label.0.column + 1 == place.column)
                && at + 1 < first)
            {
                return None;
            }
        }
        row.is_closed = row.outline[1].or(row.outline[3]).is_some();
        Some(row)
    }

    pub fn read(game: Game, line: Cursor<'a>, frame: Frame) -> Option<Self> {
        let row = match frame {
            Frame::Fields(between) => Self::of_fields(line, between, false)?,
            Frame::Tabs => Self::of_fields(line, '\t', true)?,
            Frame::Columns { first, step } => {
                Self::of_columns(game, line, first, step).filter(|row| row.outline != [None; 4])?
            }
            Frame::Width { width, first, step } => {
                let is_plain = letters(line).all(|(_, letter)| {
                    letter == ' ' || is_mark(letter) || game.cell(letter).is_some()
                });
                Self::of_columns(game, line, first, step)
                    .filter(|_| is_plain && letters(line).count() == width)?
            }
        };
        let is_rule = row.cells.iter().all(|cell| cell.1 == '-');
        (!is_rule && header(line).is_none()).then_some(row)
    }
}

/// The column labels on a line, if they begin it.
pub fn header(line: Cursor<'_>) -> Option<Header<'_>> {
    let start = letters(line).find(|(_, letter)| letter.is_alphanumeric())?.0;
    let mut words = Words::from(start.only_line());
    Header::read(words.next()?, words)
}

/// The columns under labels that stand at equal steps.
pub fn labelled_columns(line: Cursor) -> Option<Frame> {
    let places = header(line)?.places;
    if { places[0] }.nth(1) == Some('\t') {
        return Some(Frame::Tabs);
    }
    let places = places
        .map(|label| letters(line).take_while(|letter| letter.0.column < label.column).count());
    let (first, step) = (places[0], places[1].saturating_sub(places[0]));
    places
        .into_iter()
        .enumerate()
        .all(|(index, at)| at == first + index * step)
        .then_some(Frame::Columns { first, step })
}

/// The frames that a line could be the first row of.
pub fn frames(line: Cursor, labelled: Option<Frame>) -> impl Iterator<Item = Frame> {
    let between = letters(line)
        .map(|letter| letter.1)
        .find(|letter| matches!(letter, '|' | ',' | ';' | '\t'));
    let mut bars = letters(line).enumerate().filter(|(_, letter)| letter.1 == '|').map(|bar| bar.0);
    // For each width that eight cells can fill, the margin before them and their step.
    let fit = |width| match width {
        8 => Some((0, 1)),
        15 | 16 => Some((0, 2)),
        17 => Some((1, 2)),
        24 => Some((1, 3)),
        _ => None,
    };
    let boxed = bars.next().zip(bars.next()).and_then(|(left, right)| {
        fit(right - left - 1)
            .map(|(margin, step)| Frame::Columns { first: left + 1 + margin, step })
    });
    let width = letters(line).count();
    let bare = fit(width).map(|(first, step)| Frame::Width { width, first, step });
    // Eight cells in a box of 16 may have their margin on either side, so labels decide.
    let (one, other) = if letters(line).filter(|letter| letter.1 == '|').count() == 2 {
        (labelled, boxed)
    } else {
        (boxed, labelled)
    };
    let tabs = labelled.filter(|frame| matches!(frame, Frame::Tabs));
    [tabs, between.map(Frame::Fields), one, other, bare].into_iter().flatten()
}

/// Whether a line only parts rows: it is empty, or starts with a rule.
pub fn is_rule(line: Cursor) -> bool {
    let is_across = |letter| matches!(letter, '-' | '=' | '\u{2500}'..='\u{257f}');
    let mut drawn = letters(line)
        .map(|letter| letter.1)
        .take_while(|&letter| is_across(letter) || matches!(letter, ' ' | '|' | '+' | ':'));
    is_empty(line) || drawn.any(is_across)
}

pub fn is_empty(line: Cursor) -> bool {
    letters(line).all(|letter| letter.1 == ' ')
}
