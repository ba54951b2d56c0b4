//! What fixes the columns of a diagram with blanks, and how one line is read by it.

use super::cells::{ABSENT, BLANK, CELL, DASH, DIGIT, Marks, RULE, TEXT, UNDERSCORE, mark};
use super::labels::Header;
use super::words::{Words, letter};
use crate::text::Notation;
use crate::text::lex::{Scan, is_blank};

/// An offset, and the character there.
type Letter = (usize, char);

/// The free cells that only a frame shows.
pub const FREE: Marks = BLANK | UNDERSCORE | ABSENT;

pub fn mark_of(notation: Notation, cell: char) -> Marks {
    match cell {
        ' ' => BLANK,
        '_' => UNDERSCORE,
        '\n' => ABSENT,
        _ => mark(notation, cell),
    }
}

/// Moves past a character. Every upright bar comes as `|`, and any blank but a tab as a space.
#[inline]
fn next(line: &mut Scan) -> Option<Letter> {
    Some(match (line.at(), letter(line)?) {
        (at, '│' | '┃' | '║') => (at, '|'),
        (at, other) => (at, if other > '~' && is_blank(other) { ' ' } else { other }),
    })
}

pub fn letters(mut line: Scan) -> impl Iterator<Item = char> + Clone {
    core::iter::from_fn(move || Some(next(&mut line)?.1))
}

/// Brackets round a cell only mark it.
fn is_padding(letter: char) -> bool {
    matches!(letter, ' ' | '_' | '[' | ']' | '(' | ')')
}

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

impl Frame {
    /// The columns under a line of labels, if those at these offsets stand at equal steps.
    pub fn of_labels(line: Scan, places: [usize; 8]) -> Option<Self> {
        let column = |index: usize| letters(line.until(line.from(places[index]))).count();
        let (first, step) = (column(0), column(1) - column(0));
        let is_even = places.windows(2).all(|pair| pair[1] - pair[0] == places[1] - places[0]);
        let is_tabbed = letters(line.from(places[0])).nth(1) == Some('\t');
        if is_tabbed { Some(Self::Tabs) } else { is_even.then_some(Self::Columns { first, step }) }
    }

    /// The plainest frame in which a line is a first row, and that row.
    pub fn of_row(notation: Notation, line: Scan, labels: Option<Self>) -> Option<(Self, Row)> {
        // Prose is no row. This is only a shortcut.
        let is_prose = |first: u8| mark(notation, first.into()) == TEXT;
        (!matches!(*line.rest(), [first, b'a'..=b'z', ..] if is_prose(first))).then_some(())?;
        // No diagram is wider.
        let head = || letters(line).take(80);
        let boxed = |is_edge: fn(&char) -> bool| {
            let mut marks = head().enumerate().filter(|(_, letter)| *letter != ' ');
            let (left, edge) = marks.by_ref().take(3).find(|(_, letter)| is_edge(letter))?;
            let (right, _) = marks.find(|(_, letter)| is_edge(letter)).filter(|it| it.1 == edge)?;
            filling(right - left - 1)
                .map(|(margin, step)| Self::Columns { first: left + 1 + margin, step })
        };
        let fit = |frame: Option<Self>| Some((frame?, Row::read(notation, line, frame?)?));
        fit(labels.filter(|frame| matches!(frame, Self::Tabs)))
            .or_else(|| {
                fit(head().find(|it| matches!(it, '|' | ',' | ';' | '\t')).map(Self::Fields))
            })
            .or_else(|| fit(labels))
            .or_else(|| fit(boxed(|&it| it == '|').or_else(|| boxed(char::is_ascii_digit))))
            .or_else(|| fit(Some(Self::Width(head().count()))))
    }
}

/// The place of the first of eight cells that fill a width, and their step. They are centered, and
/// leave no room for a ninth.
fn filling(width: usize) -> Option<(usize, usize)> {
    let (step, spare) = (width.checked_sub(1)? / 7, (width - 1) % 7);
    (spare.div_ceil(2) < step).then_some((spare / 2, step))
}

/// Moves past a field and the separator after it, and ends the line if there is none. Gives the
/// field's one character or a blank, unless it has more or a lone quote or bracket, and its width.
#[inline(never)]
fn field(line: &mut Option<Scan>, between: char) -> Option<(Option<Letter>, usize)> {
    let mut rest = line.take()?;
    let (mut held, mut width, mut is_open) = (Some((rest.at(), ' ')), 0, false);
    while let Some((at, letter)) = next(&mut rest) {
        let is_empty = matches!(held, Some((_, ' ' | '_')));
        match letter {
            _ if letter == between => {
                *line = Some(rest);
                break;
            }
            '[' | ']' | '(' | ')' => is_open = !is_open,
            '"' if between != '|' => is_open = !is_open,
            ' ' => {}
            '_' if !is_empty => {}
            _ => held = is_empty.then_some((at, letter)),
        }
        width += usize::from(letter != '"');
    }
    Some((held.filter(|held| !is_open || held.1 != ' '), width))
}

/// One line, read in a frame.
#[derive(Clone, Copy, Default)]
pub struct Row {
    /// The offsets of the line's start and end.
    pub span: [usize; 2],
    pub cells: [Letter; 8],
    pub marks: Marks,
    pub labels: [Option<Letter>; 2],
    /// Where its left and right labels are, and its left and right edges. All rows agree on them.
    pub outline: [Option<usize>; 4],
    /// A bit for the width of each blank field, and of each field.
    pub blank_widths: u64,
    pub widths: u64,
}

impl Row {
    #[inline(never)]
    pub fn read(notation: Notation, line: Scan, frame: Frame) -> Option<Self> {
        let end = line.at() + line.rest().len();
        let mut row = Self { span: [line.at(), end], cells: [(end, '\n'); 8], ..Self::default() };
        match frame {
            Frame::Fields(between) => (row.read_fields(line, between)? == 8).then_some(())?,
            Frame::Tabs => row.read_fields(line, '\t').and(row.labels[0]).map(drop)?,
            Frame::Columns { first, step } => {
                row.read_columns(line, first, step).filter(|()| row.outline != [None; 4])?
            }
            Frame::Width(width) => {
                let (first, step) = filling(width)?;
                let is_plain = |letter| is_padding(letter) || mark(notation, letter) & CELL != 0;
                (letters(line).all(is_plain) && letters(line).count() == width).then_some(())?;
                row.read_columns(line, first, step)?;
            }
        }
        row.marks = row.cells.iter().fold(0, |marks, cell| marks | mark_of(notation, cell.1));
        let is_header = row.marks & (TEXT | DIGIT) != 0
            && Header::of_line(Words::new(notation, line)).is_some();
        (!matches!(row.marks, DASH | RULE) && !is_header).then_some(row)
    }

    pub fn label(&self) -> Option<u32> {
        self.labels[0].or(self.labels[1]).map(|(_, digit)| digit.into())
    }

    pub fn is_empty(&self) -> bool {
        self.marks & !FREE == 0
    }

    /// Whether its right end is drawn, so that a lost cell would show.
    pub fn is_closed(&self) -> bool {
        self.outline[1].or(self.outline[3]).is_some()
    }

    /// Reads an edge, a label, eight cells, and a label or a note. Gives the number of cells.
    fn read_fields(&mut self, line: Scan, between: char) -> Option<usize> {
        let (is_box, mut rest) = (between == '|', Some(line));
        let mut next_if = |test: fn(&char) -> bool| {
            let mut ahead = rest;
            field(&mut ahead, between)?.0.filter(|it| test(&it.1)).inspect(|_| rest = ahead)
        };
        // Seven bars only part the cells.
        let bars = letters(line).filter(|&letter| letter == '|');
        let has_edge = is_box && bars.count() > 7 && next_if(|&letter| letter == ' ').is_some();
        self.labels[0] = next_if(char::is_ascii_digit);
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let Some((letter, width)) = field(&mut rest, between) else { return Some(index) };
            let is_opened = index > 0 || has_edge || self.labels[0].is_some();
            // A last bar may as well be the right edge.
            *cell =
                if is_box && is_opened && rest.is_none() && width == 0 { *cell } else { letter? };
            // A field at the end of a line may be narrower, but not empty.
            let inner = u64::from(is_opened && rest.is_some()) << (width % 64);
            self.blank_widths |= if matches!(cell.1, ' ' | '_') { inner } else { 0 };
            self.widths |= inner | u64::from(width == 0);
        }
        let beyond = field(&mut rest, between).map(|(letter, _)| letter);
        let is_note = beyond.is_none_or(|letter| is_box && (rest.is_none() || letter.is_none()));
        self.labels[1] = beyond.flatten().filter(|label| label.1.is_ascii_digit());
        let outline = [self.labels[0].is_some(), false, has_edge, beyond.is_some()];
        self.outline = outline.map(|has| has.then_some(0));
        let ends = field(&mut rest, between).is_none() || is_box && rest.is_none();
        (ends && (self.labels[1].is_some() || is_note)).then_some(8)
    }

    /// Reads a label and an edge, eight cells, an edge and a label, and a note.
    fn read_columns(&mut self, line: Scan, first: usize, step: usize) -> Option<()> {
        let (last, mut count, mut rest) = (first + 7 * step, 0, line);
        for column in 0.. {
            let Some((at, letter)) = next(&mut rest) else { break };
            let side = usize::from(column > last);
            // Beyond the place of a ninth cell, or beyond the edge, a note may start.
            let is_beyond = column > last + step || self.outline[3].is_some();
            // There a digit starts a note, unless it stands apart and is the row's label.
            let is_label = || {
                let is_apart = letters(rest).take(2).all(is_blank);
                let is_own = self.labels[0].is_none_or(|left| left.1 == letter);
                !is_beyond || is_apart && is_own && self.outline[3].is_none()
            };
            if let Some(cell) = self.cells.get_mut(count).filter(|_| column == first + count * step)
            {
                (*cell, count) = ((at, letter), count + 1);
            } else if is_padding(letter) {
                (letter != '_' || column != last + step || is_beyond).then_some(())?;
            } else if (first..=last).contains(&column) {
                return None;
            } else if letter == '|' && self.outline[2 + side].is_none() {
                self.outline[2 + side] = Some(column);
            } else if letter.is_ascii_digit() && self.labels[side].is_none() && is_label() {
                (self.labels[side], self.outline[side]) = (Some((at, letter)), Some(column));
            } else if side == 1 {
                // Two more bars would be a second board.
                let bars = letters(line.from(at)).filter(|&letter| letter == '|');
                (is_beyond && bars.count() < 2).then_some(())?;
                break;
            } else if !(matches!(letter, '.' | ':') && self.outline[0] == column.checked_sub(1)) {
                return None;
            }
        }
        Some(())
    }
}
