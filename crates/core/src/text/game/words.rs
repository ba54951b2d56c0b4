//! The words of a game: squares, passes and results, and how to tell them, even damaged, from the
//! text beside them.

use super::value::Outcome;
use crate::othello::Position;
use crate::text::Notation;
use crate::text::board::{self, Shown};
use crate::text::lex::{Scan, count, is, is_blank, is_one_of, is_quote, narrow};

/// A row and a column, from 0.
pub type Cell = (u8, u8);

/// The rows and columns of a board.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: u8,
    pub cols: u8,
}

impl Size {
    pub const EIGHT: Self = Self { rows: 8, cols: 8 };

    /// The last square, as a message takes it.
    pub fn last(self) -> u32 {
        packed((self.rows.saturating_sub(1), self.cols.saturating_sub(1)))
    }

    /// Moves past the name of a square.
    #[inline(always)]
    pub fn square(self, scan: &mut Scan) -> Option<Cell> {
        let (letter, row, length) = match *scan.rest() {
            [_, b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => return None,
            [letter, tens @ b'1'..=b'9', units @ b'0'..=b'9', ..] => {
                (letter, (tens & 15) * 10 + (units & 15), 3)
            }
            [letter, digit @ b'1'..=b'9', ..] => (letter, digit & 15, 2),
            // Full-width letters and digits.
            [0xef, 0xbc, letter @ 0xa1..=0xba, 0xef, 0xbc, digit @ 0x91..=0x99, ..]
            | [0xef, 0xbd, letter @ 0x81..=0x9a, 0xef, 0xbc, digit @ 0x91..=0x99, ..] => {
                (letter & 31 | 0x40, digit & 15, 6)
            }
            _ => return None,
        };
        let cell = (row - 1, (letter | 0x20).wrapping_sub(b'a'));
        (cell.0 < self.rows && cell.1 < self.cols).then(|| {
            scan.skip(length);
            cell
        })
    }
}

/// A square as a message takes it.
pub fn packed((row, col): Cell) -> u32 {
    u32::from(row) << 8 | u32::from(col)
}

pub fn bit((row, col): Cell) -> u64 {
    1 << (row % 8 * 8 + col % 8)
}

/// Whether the text starts with one of the four moves that a game can start with.
pub fn opens(mut text: Scan) -> bool {
    Size::EIGHT.square(&mut text).is_some_and(|it| Position::START.legal_moves().0 & bit(it) != 0)
}

/// Whether the text starts with `1.` or the like, and such a move.
pub fn opens_numbered(text: Scan) -> bool {
    matches!(text.rest(), [b'1', b'.' | b')' | b':', ..]) && opens(text.after(2).take(16).trimmed())
}

/// Moves past a pass that is written as a word.
pub fn pass(scan: &mut Scan) -> bool {
    matches!(scan.byte(), Some(b'p' | b'P'))
        && ["pass", "pa", "ps"].iter().any(|word| scan.eat_word(word))
}

pub fn is_dash(letter: char) -> bool {
    matches!(narrow(letter), '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn is_separator(letter: char) -> bool {
    is_blank(letter)
        || is_quote(letter)
        || matches!(narrow(letter), ',' | ';' | '.' | '|' | '[' | ']' | '…' | '、')
}

/// Moves past a result: `33-31`, `1/2-1/2`, or `*`. It has no outcome if no board can end so. With
/// a colon or a leading zero, as times and dates have, the points must make 64.
pub fn result(scan: &mut Scan) -> Option<Option<Outcome>> {
    if scan.eat(b'*') {
        return Some(None);
    } else if matches!(scan.rest(), [b'1', b'/', ..] | [0xc2, ..])
        && (scan.eat_word("1/2-1/2") || scan.eat_word("½-½"))
    {
        return Some(Some(Outcome::Draw));
    }
    let (mut ahead, mut is_clock) = (*scan, false);
    let mut points = |ahead: &mut Scan| {
        ahead.take_while(|byte| byte == b' ');
        is_clock |= matches!(ahead.rest(), [b'0', b'0'..=b'9', ..]);
        ahead.number()
    };
    let black = points(&mut ahead)?;
    ahead.take_while(|byte| byte == b' ');
    let mark = ahead.letter().filter(|&mark| is_dash(mark) || mark == ':')?;
    let white = points(&mut ahead)?;
    (black.checked_add(white) == Some(64) || !is_clock && mark != ':').then(|| {
        *scan = ahead;
        Outcome::of_points(black, white)
    })
}

/// The outcome that is the whole of a tag or field.
pub fn outcome(text: Scan) -> Option<Outcome> {
    let mut text = text.trimmed();
    result(&mut text).filter(|_| text.is_empty())?
}

/// Whether a tag, column or key of this name holds the moves.
pub fn names_moves(mut name: Scan) -> bool {
    if name.eat_word("game") {
        name.take_while(|byte| b"_ ".contains(&byte));
    }
    let names = ["moves", "transcript", "movelist", "move_list", "move list", "sequence"];
    is_one_of(name.rest(), &names)
}

/// Moves past `Moves:` or `position startpos`.
pub fn label(scan: &mut Scan) -> bool {
    let found = scan.eat_word("moves") || scan.eat_word("position startpos");
    scan.take_while(|byte| found && b" :=".contains(&byte));
    found
}

pub fn contains(text: Scan, words: &[&str]) -> bool {
    words.iter().any(|word| text.rest().windows(word.len().max(1)).any(|part| is(part, word)))
}

/// Whether a text holds a board, even one that has lost cells or has digits for them.
pub fn holds_board(text: Scan) -> bool {
    let has_run = |is_cell: fn(u8) -> bool| {
        let mut runs = text.rest().split(|&byte| !is_cell(byte));
        runs.any(|run| run.len() >= 32 && run.iter().any(|cell| Some(cell) != run.first()))
    };
    let is_cell = |byte: u8| matches!(byte | 0x20, b'.' | b'-' | b'*' | b'x' | b'o' | b'b' | b'w');
    let is_digit = |byte: u8| matches!(byte, b'0'..=b'2');
    // Most texts have too few of a board's characters to need a closer look.
    let marks = count(text.rest(), |it| is_cell(it) | matches!(it, b'"' | b'\'' | b'_' | 128..));
    marks >= 32 && has_run(is_cell)
        || marks >= 48 && board::has_row(Notation::Othello, text) == Shown::Whole
        || count(text.rest(), is_digit) >= 32 && has_run(is_digit)
}

/// What a text looks like. It looks like the last of these that any of its words does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// Numbers and results, or nothing.
    Numbers,
    /// What a slip leaves of a move: its letter, its digit, another letter with a digit, or `l` for 1.
    Scrap,
    /// Squares or passes, with at most the few other characters that a slip leaves.
    Moves,
    Prose,
}

impl Size {
    /// The look of each word, and its number of squares. A point ends no word, as in `0.5`.
    pub fn words(self, mut text: Scan<'_>) -> impl Iterator<Item = (Look, usize)> {
        core::iter::from_fn(move || {
            text.skip_letters(is_separator);
            label(&mut text);
            let start = text;
            text.take_while(|byte| byte.is_ascii_alphanumeric());
            text.skip_letters(|letter| letter == '.' || !is_separator(letter));
            (!start.is_empty()).then(|| word(start.until(text), self))
        })
    }

    pub fn looks(self, text: Scan) -> Look {
        self.words(text).map(|word| word.0).max().unwrap_or(Look::Numbers)
    }

    /// The number of squares in the words that look like moves.
    pub fn count_moves(self, text: Scan) -> usize {
        self.words(text).filter(|word| word.0 == Look::Moves).map(|word| word.1).sum()
    }
}

pub fn count_moves(text: Scan) -> usize {
    Size::EIGHT.count_moves(text)
}

fn word(mut word: Scan, size: Size) -> (Look, usize) {
    let mut unnumbered = word;
    if unnumbered.number().is_some() && unnumbered.eat(b'.') && unnumbered.byte() > Some(b'9') {
        word = unnumbered;
    }
    let whole = word.rest();
    let is_column = |letter: u8| (letter | 0x20).wrapping_sub(b'a') < size.cols;
    match *whole {
        [digit @ b'1'..=b'9'] if digit & 15 <= size.rows => return (Look::Scrap, 0),
        [letter] | [letter, b'l' | b'I'] if is_column(letter) => return (Look::Scrap, 0),
        _ => {}
    }
    let (mut squares, mut passes, mut digits, mut letters) = (0, 0, 0, 0);
    while let (mut ahead, Some(letter)) = (word, word.peek()) {
        while size.square(&mut word).is_some() {
            squares += 1;
        }
        if word.at() > ahead.at() {
            continue;
        }
        // A square counts even with a digit after it, which may be all that is left of the next.
        if size.square(&mut { word }.take(2)).is_some() {
            word.skip(2);
            squares += 1;
        } else if pass(&mut ahead) && (squares > 0 || ahead.byte().is_none_or(|it| it < b'A')) {
            (word, passes) = (ahead, passes + 1);
        } else {
            let is_mark =
                is_dash(letter) || matches!(letter, '.' | ':' | '(' | ')' | '/' | '*' | '!' | '?');
            digits += usize::from(letter.is_ascii_digit());
            letters += usize::from(!letter.is_ascii_digit() && !is_mark);
            word.letter();
        }
    }
    let has_value = whole.iter().rev().skip(1).any(|byte| b":=".contains(byte));
    let look = match (squares + passes, letters, digits) {
        // A move with its value, as in `G8:+18`, is a note on a position.
        (1, ..) if has_value => Look::Prose,
        (0, 0, _) => Look::Numbers,
        (0, 1, 1) if whole.len() == 2 => Look::Scrap,
        (1.., 0, _) | (1.., 1, ..=1) | (2.., 2, 0) => Look::Moves,
        (1, 2, 0) if whole.len() == 4 => Look::Moves,
        _ if squares > 2 * (letters + digits) => Look::Moves,
        _ => Look::Prose,
    };
    (look, squares)
}
