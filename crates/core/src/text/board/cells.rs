//! What each character is, and the grid in which every reader gathers them.

use crate::board::{Board, Error, FREE};
use crate::othello::Color;
use crate::text::Notation;
use crate::text::lex::{Fault, Lexed, is_blank, is_quote};

/// A set of kinds of character. Each of [`SPELLINGS`] has a bit of its own.
pub type Marks = u64;

/// Othello's cells. Colors go by the Unicode names. Chess has the first four free cells too.
const SPELLINGS: [char; 25] = [
    'B', 'b', 'X', 'x', '*', '●', '⚫', '⬤', '⏺', 'W', 'w', 'O', 'o', '○', '◯', '⚪', '.', '·',
    '⋅', '⭘', '-', '・', '□', '🟩', '🟢',
];
const BLACK: Marks = 0x1ff;
const WHITE: Marks = 0x7f << 9;
pub const VACANT: Marks = 0x1ff << 16;
pub const STAR: Marks = 1 << 4;
pub const DOT: Marks = 1 << 16;
pub const DASH: Marks = 1 << 20;
// A chess piece, and what is no cell: a digit, a letter, `/`, chess's `-` and `*`, and the rest.
// Only a reader can tell that a blank is a cell, or that a line ends before one.
bits! { Marks, 1 << 25, PIECE DIGIT TEXT STROKE RULE SIGN BLANK UNDERSCORE ABSENT }
pub const CELL: Marks = BLACK | WHITE | VACANT | PIECE;
// The separators, from `SPACE` up. `=` is a colon, and `OUTER` is a second closing bracket.
bits! { Marks, 1 << 34, SPACE LINE OPEN CLOSE OUTER COLON COMMA SEMICOLON BAR PLUS QUOTE SLASH TAB }

#[inline]
pub fn mark(notation: Notation, letter: char) -> Marks {
    static ASCII: [[Marks; 128]; 2] = {
        let (mut marks, mut byte) = ([[0; 128]; 2], 0_u8);
        while byte < 128 {
            marks[0][byte as usize] = find_mark(false, byte as char);
            marks[1][byte as usize] = find_mark(true, byte as char);
            byte += 1;
        }
        marks
    };
    let is_chess = notation == Notation::Chess;
    let ascii = ASCII[usize::from(is_chess)].get(letter as usize).copied();
    ascii.unwrap_or_else(|| beyond_ascii(is_chess, letter))
}

#[inline(never)]
fn beyond_ascii(is_chess: bool, letter: char) -> Marks {
    let other = if is_quote(letter) { QUOTE } else { find_mark(is_chess, letter) };
    if is_blank(letter) { SPACE } else { other }
}

const fn find_mark(is_chess: bool, letter: char) -> Marks {
    let mut index = 0;
    while index < SPELLINGS.len() && SPELLINGS[index] != letter {
        index += 1;
    }
    match letter {
        _ if matches!((is_chess, index), (false, ..25) | (true, 16..20)) => 1 << index,
        'p' | 'n' | 'b' | 'r' | 'q' | 'k' | '♚'..='♟' if is_chess => PIECE,
        'P' | 'N' | 'B' | 'R' | 'Q' | 'K' | '♔'..='♙' if is_chess => PIECE,
        '0'..='9' => DIGIT,
        'A'..='Z' | 'a'..='z' => TEXT,
        '/' => STROKE,
        '-' | '*' => RULE,
        ' ' | '\x0b' | '\x0c' | '\x1a' => SPACE,
        '\n' | '\r' => LINE,
        '\t' => TAB,
        '[' | '{' | '(' => OPEN,
        ']' | '}' | ')' => CLOSE,
        ':' | '=' => COLON,
        ',' => COMMA,
        ';' => SEMICOLON,
        '|' | '_' | '\\' | '\u{2500}'..='\u{257f}' => BAR,
        '+' => PLUS,
        '"' | '\'' | '`' => QUOTE,
        _ => SIGN,
    }
}

pub fn color(mark: Marks) -> Option<Color> {
    let color = if mark & BLACK != 0 { Color::Black } else { Color::White };
    (mark & (BLACK | WHITE) != 0).then_some(color)
}

/// Whether each color is spelt in one way, as it is not in `Bob`.
pub fn is_one_spelling(marks: Marks) -> bool {
    [marks & BLACK, marks & WHITE].iter().all(|color| color & color.wrapping_sub(1) == 0)
}

pub fn extra_row(at: usize) -> Fault {
    Fault::new(at, Error::RowCount, "the board has more than 8 rows, or a second board follows it")
}

pub fn digits(notation: Notation, at: usize) -> Fault {
    Fault::new(at, Error::Digits, "digits for cells are ambiguous; %t").naming(notation.spelling())
}

/// The cells read so far, and where they are. It refuses all but eight rows in one spelling.
#[derive(Clone, Copy)]
pub struct Grid {
    pub notation: Notation,
    pub board: Board,
    pub marks: Marks,
    /// The number of whole rows, of the cells after them, and the offset of the last row begun.
    pub rows: usize,
    pub cells: usize,
    pub start: usize,
    /// The offsets of each row's first and last cell.
    pub spans: [[usize; 2]; 8],
    /// A free cell that is nothing at all, or is narrower than the other cells.
    pub hole: Option<usize>,
    /// A bit for each numbering that the labels so far contradict: the game's own, and from 0.
    pub unfit: u8,
}

impl Grid {
    #[inline(never)]
    pub fn new(notation: Notation) -> Self {
        let (board, spans) = ([FREE; 64], [[0; 2]; 8]);
        Self { notation, board, marks: 0, rows: 0, cells: 0, start: 0, spans, hole: None, unfit: 0 }
    }

    /// Adds a cell. A blank is a free one: readers pass it only where it can be nothing else.
    #[inline(never)]
    pub fn push(&mut self, at: usize, letter: char) -> Lexed {
        let mark = if letter == ' ' { 0 } else { mark(self.notation, letter) };
        if mark & !self.marks != 0 || self.rows == 8 {
            self.admit(at, letter, mark)?;
        }
        let square = 8 * self.rows + self.cells;
        self.board[square % 64] = match letter {
            _ if mark != PIECE => color(mark).map_or(FREE, Color::letter),
            '♔'..='♟' => b"KQRBNPkqrbnp"[letter as usize - '♔' as usize],
            _ => letter as u8,
        };
        if self.cells == 0 {
            self.start = at;
        }
        self.spans[self.rows % 8] = [self.start, at];
        self.cells += 1;
        Ok(())
    }

    /// Checks a character that the board has not had yet.
    #[cold]
    fn admit(&mut self, at: usize, letter: char, mark: Marks) -> Lexed {
        let spelling = self.notation.spelling();
        if self.rows == 8 {
            return Err(extra_row(at));
        } else if mark == DIGIT {
            return Err(digits(self.notation, at));
        } else if mark & CELL == 0 {
            return Err(Fault::new(at, Error::Cell, "%@ is not a cell; %t").naming(spelling));
        } else if !is_one_spelling(self.marks | mark) {
            let (marks, color) = if mark & BLACK != 0 { (BLACK, 'B') } else { (WHITE, 'W') };
            let other = SPELLINGS[(self.marks & marks).trailing_zeros() as usize % 25];
            let words = "%c and %c could both be %k, or one a mark on a free cell; \
                write each color in one way";
            let values = [other, letter, color].map(u32::from);
            return Err(Fault::new(at, Error::Ambiguous, words).with(values));
        }
        self.marks |= mark;
        Ok(())
    }

    #[inline(never)]
    pub fn end_row(&mut self) -> Lexed {
        if self.rows == 8 {
            return Err(extra_row(self.start));
        } else if self.cells != 8 {
            return Err(self.wrong_length(self.cells));
        }
        (self.rows, self.cells) = (self.rows + 1, 0);
        Ok(())
    }

    /// Checks that a digit can label the row that is being read, given the labels before it.
    #[inline(never)]
    pub fn label(&mut self, at: usize, digit: char) -> Lexed {
        let (own, digit) = (|row| self.notation.row_digit(row) & 15, digit as u8 & 15);
        let unfit = u8::from(digit != own(self.rows)) | u8::from(digit != self.rows as u8) << 1;
        let words =
            "the row label %@ is out of order; from the top, rows are labelled %n to %n, or 0 to 7";
        if self.rows == 8 {
            return Err(extra_row(at));
        } else if self.unfit | unfit == 3 {
            return Err(Fault::new(at, Error::Labels, words).with([own(0).into(), own(7).into()]));
        }
        self.unfit |= unfit;
        Ok(())
    }

    #[inline(never)]
    pub fn finish(&self) -> Lexed {
        // No other cell shows that this is how the board writes a free one.
        let words =
            "the only empty cell could be free or have lost its letter; write a free cell as a dot";
        match self.hole.filter(|_| self.board.iter().filter(|&&cell| cell == FREE).count() == 1) {
            _ if self.rows != 8 => Err(self.too_few_rows()),
            Some(at) => Err(Fault::new(at, Error::Ambiguous, words)),
            None => Ok(()),
        }
    }

    #[inline(never)]
    pub fn wrong_length(&self, cells: usize) -> Fault {
        let fault = Fault::new(self.start, Error::RowLength, "row %n has %n cell%s; a row needs 8");
        fault.with([self.rows as u32 + 1, cells as u32])
    }

    pub fn too_few_rows(&self) -> Fault {
        let words = "the board ends after %n row%s; it needs 8";
        Fault::new(self.start, Error::RowCount, words).with([self.rows as u32])
    }
}
