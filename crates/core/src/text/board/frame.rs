//! What fixes the columns of a diagram with blanks, and how one line is read by it.

use super::labels::header;
use super::words::{Letter, next_letter};
use crate::text::Notation;
use crate::text::cursor::{Cursor, is_blank};
use core::ops::RangeInclusive;

/// A cell that its line ends before.
pub const ABSENT: char = '\n';

/// The characters of a line. Every upright bar comes as `|`, and `_` and any blank but a tab as a
/// space.
#[derive(Clone, Copy)]
struct Letters<'a>(Cursor<'a>);

impl<'a> Iterator for Letters<'a> {
    type Item = Letter<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Letter<'a>> {
        let mut ahead = self.0;
        let (place, letter) = next_letter(&mut ahead).filter(|next| next.1 != '\n')?;
        self.0 = ahead;
        let is_space = letter == '_' || is_blank(letter) && letter != '\t';
        let is_bar = matches!(letter, '│' | '┃' | '║');
        Some((
            place,
            if is_space {
                ' '
            } else if is_bar {
                '|'
            } else {
                letter
            },
        ))
    }
}

fn letters(line: Cursor) -> impl Iterator<Item = char> {
    Letters(line).map(|(_, letter)| letter)
}

/// Brackets round a cell only mark it.
fn is_padding(letter: char) -> bool {
    matches!(letter, ' ' | '[' | ']' | '(' | ')')
}

/// What fixes the columns.
#[derive(Clone, Copy)]
pub enum Frame {
    /// This character stands between the cells.
    Fields(char),
    /// Tabs do, in labelled rows under column labels. The last tabs of a row may be missing.
    Tabs,
    /// The cells stand at equal steps from a place in the line, which has a label or an edge.
    Columns { first: usize, step: usize },
    /// They fill lines of this width, which hold nothing else.
    Width(usize),
}

/// The place of the first of eight cells that fill a width, and their step. They are centered, and
/// leave no room for a ninth.
fn filling(width: usize) -> Option<(usize, usize)> {
    let (step, spare) = (width.checked_sub(1)? / 7, (width - 1) % 7);
    (spare.div_ceil(2) < step).then_some((spare / 2, step))
}

/// The columns under labels that stand at equal steps.
pub fn labelled_columns(line: Cursor) -> Option<Frame> {
    let places = header(line)?.places;
    if { places[0] }.nth(1) == Some('\t') {
        return Some(Frame::Tabs);
    }
    let places =
        places.map(|label| Letters(line).take_while(|at| at.0.column < label.column).count());
    let (first, step) = (places[0], places[1].saturating_sub(places[0]));
    (0..8).map(|index| first + index * step).eq(places).then_some(Frame::Columns { first, step })
}

/// The columns that fill the room between the first two edges of a line, if those are alike.
#[inline(never)]
fn between_edges(line: Cursor, edge: RangeInclusive<char>) -> Option<Frame> {
    let mut edges = letters(line).enumerate().filter(|(_, letter)| edge.contains(letter));
    let ((left, first), (right, second)) = (edges.next()?, edges.next()?);
    let (margin, step) = filling(right - left - 1).filter(|_| first == second)?;
    Some(Frame::Columns { first: left + 1 + margin, step })
}

/// The frames that a line could be the first row of.
pub fn frames(line: Cursor, labelled: Option<Frame>) -> impl Iterator<Item = Frame> {
    let tabs = labelled.filter(|frame| matches!(frame, Frame::Tabs));
    let between = letters(line).find(|letter| matches!(letter, '|' | ',' | ';' | '\t'));
    let boxed = between_edges(line, '|'..='|').or_else(|| between_edges(line, '0'..='8'));
    let bare = Frame::Width(letters(line).count());
    [tabs, between.map(Frame::Fields), labelled, boxed, Some(bare)].into_iter().flatten()
}

/// What stands between two separators.
#[derive(Clone, Copy)]
struct Field<'a> {
    /// Its one character or a blank; `None` if it has more.
    letter: Option<Letter<'a>>,
    width: usize,
    /// Whether a separator follows it.
    is_closed: bool,
}

#[derive(Clone, Copy)]
struct Fields<'a> {
    rest: Option<Letters<'a>>,
    between: char,
}

impl<'a> Fields<'a> {
    /// Moves past a field of one character or a blank, if that passes `test`.
    fn next_if(&mut self, test: fn(char) -> bool) -> Option<Letter<'a>> {
        let mut ahead = *self;
        let letter = ahead.next()?.letter.filter(|letter| test(letter.1))?;
        *self = ahead;
        Some(letter)
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Field<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Field<'a>> {
        let mut rest = self.rest.take()?;
        let mut field = Field { letter: Some((rest.0, ' ')), width: 0, is_closed: false };
        while let Some((place, letter)) = rest.next() {
            if letter == self.between {
                (self.rest, field.is_closed) = (Some(rest), true);
                break;
            }
            field.width += 1;
            let is_empty = field.letter.is_some_and(|held| held.1 == ' ');
            if !is_padding(letter) && (letter != '"' || self.between == '|') {
                field.letter = is_empty.then_some((place, letter));
            } else if is_empty && place.peek() == Some('_') {
                field.letter = Some((place, ' '));
            }
        }
        Some(field)
    }
}

/// One line, read in a frame.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub cells: [Letter<'a>; 8],
    pub labels: [Option<Letter<'a>>; 2],
    /// Where its left and right labels are, and its left and right edges. All rows of a diagram agree.
    pub outline: [Option<usize>; 4],
    /// Whether its right end is drawn, so that a lost cell would show.
    pub is_closed: bool,
    /// A bit for the width of each blank field, and of each field.
    pub widths: [u64; 2],
}

impl<'a> Row<'a> {
    #[inline(never)]
    pub fn read(game: Notation, line: Cursor<'a>, frame: Frame) -> Option<Self> {
        let (cells, labels, outline) = ([(line, ABSENT); 8], [None; 2], [None; 4]);
        let mut row = Self { cells, labels, outline, is_closed: false, widths: [0; 2] };
        match frame {
            Frame::Fields(between) => (row.read_fields(line, between)? == 8).then_some(())?,
            Frame::Tabs => row.read_fields(line, '\t').and(row.labels[0]).map(drop)?,
            Frame::Columns { first, step } => {
                row.read_columns(line, first, step).filter(|()| row.outline != [None; 4])?
            }
            Frame::Width(width) => {
                let (first, step) = filling(width)?;
                let is_plain = |letter| is_padding(letter) || game.cell(letter).is_some();
                (letters(line).all(is_plain) && letters(line).count() == width).then_some(())?;
                row.read_columns(line, first, step)?;
            }
        }
        let is_rule = row.cells.iter().all(|cell| cell.1 == '-');
        (!is_rule && header(line).is_none()).then_some(row)
    }

    pub fn label(&self) -> Option<char> {
        self.labels[0].or(self.labels[1]).map(|(_, digit)| digit)
    }

    pub fn blanks(&self) -> usize {
        self.cells.iter().filter(|cell| matches!(cell.1, ' ' | ABSENT)).count()
    }

    /// Reads an edge, a label, eight cells, and a label or a note. Returns the number of cells.
    fn read_fields(&mut self, line: Cursor<'a>, between: char) -> Option<usize> {
        let is_box = between == '|';
        let mut fields = Fields { rest: Some(Letters(line)), between };
        // Seven bars only part the cells.
        let has_edge = is_box
            && letters(line).filter(|&letter| letter == '|').count() > 7
            && fields.next_if(|letter| letter == ' ').is_some();
        self.labels[0] = fields.next_if(|letter| letter.is_ascii_digit());
        let (mut count, mut is_opened) = (0, has_edge || self.labels[0].is_some());
        for (cell, field) in self.cells.iter_mut().zip(&mut fields) {
            *cell = field.letter?;
            if is_opened && field.is_closed {
                let width = 1 << (field.width % 64);
                self.widths[0] |= if cell.1 == ' ' { width } else { 0 };
                self.widths[1] |= width;
            } else if is_box && is_opened && field.width == 0 {
                // The bar before it may as well be the right edge.
                cell.1 = ABSENT;
            }
            (count, is_opened) = (count + 1, true);
        }
        let beyond = fields.next();
        self.labels[1] = beyond.and_then(|field| field.letter).filter(|it| it.1.is_ascii_digit());
        self.is_closed = is_box && beyond.is_some();
        self.outline = [self.labels[0].is_some(), false, has_edge, beyond.is_some()]
            .map(|has| has.then_some(0));
        let is_note = |field: Field| is_box && (!field.is_closed || field.letter.is_none());
        let ends = fields.next().is_none_or(|field| is_box && !field.is_closed);
        (ends && (self.labels[1].is_some() || beyond.is_none_or(is_note))).then_some(count)
    }

    /// Reads a label and an edge, eight cells, an edge and a label, and a note.
    fn read_columns(&mut self, line: Cursor<'a>, first: usize, step: usize) -> Option<()> {
        let last = first + 7 * step;
        let mut column = 0;
        for (at, (place, letter)) in Letters(line).enumerate() {
            let side = usize::from(at > last);
            // Beyond the place of a ninth cell, or beyond the edge, a note may start.
            let is_beyond = at > last + step || self.outline[3].is_some();
            // There a digit starts a note, unless it stands apart and is the label that ends the row.
            let is_label = || {
                let is_apart = letters(place).skip(1).take(2).all(is_blank);
                let is_own = self.labels[0].is_none_or(|left| left.1 == letter);
                !is_beyond || is_apart && is_own && self.outline[3].is_none()
            };
            if let Some(cell) = self.cells.get_mut(column).filter(|_| at == first + column * step) {
                (*cell, column) = ((place, letter), column + 1);
            } else if at == last + step && !is_beyond && place.peek() == Some('_') {
                return None;
            } else if is_padding(letter) {
            } else if (first..=last).contains(&at) {
                return None;
            } else if letter == '|' && self.outline[2 + side].is_none() {
                self.outline[2 + side] = Some(at);
            } else if letter.is_ascii_digit() && self.labels[side].is_none() && is_label() {
                (self.labels[side], self.outline[side]) = (Some((place, letter)), Some(at));
            } else if side == 1 {
                // Two more bars would be a second board.
                let bars = letters(place).filter(|&letter| letter == '|');
                (is_beyond && bars.count() < 2).then_some(())?;
                break;
            } else if !(matches!(letter, '.' | ':') && self.outline[0] == at.checked_sub(1)) {
                return None;
            }
        }
        self.is_closed = self.labels[1].is_some() || self.outline[3].is_some();
        Some(())
    }
}

/// Whether a line only parts rows: it is empty, or starts with a rule.
#[inline(never)]
pub fn is_rule(line: Cursor) -> bool {
    let is_across = |letter| matches!(letter, '-' | '=' | '\u{2500}'..='\u{257f}');
    let first = letters(line).find(|letter| !matches!(letter, ' ' | '|' | '+' | ':'));
    is_empty(line) || first.is_some_and(is_across)
}

#[inline(never)]
pub fn is_empty(line: Cursor) -> bool {
    letters(line).all(|letter| letter == ' ')
}
