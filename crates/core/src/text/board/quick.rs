//! Shortcuts for a text that is one clean FEN, EPD or one-line board, as each line of a data file
//! is. They give what [`super::one_word`] would, or nothing.

use crate::board::{Board, FREE};
use crate::chess::PIECES;
use crate::othello::Color;
use crate::text::MAX_LENGTH;

fn without_line_break(text: &[u8]) -> &[u8] {
    let text = text.strip_suffix(b"\n").unwrap_or(text);
    text.strip_suffix(b"\r").unwrap_or(text)
}

/// As [`Iterator::all`], but with no early exit, so that it is done in vectors.
fn every(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(true, |all, &byte| all & test(byte))
}

fn is_operations(rest: &[u8]) -> bool {
    rest.ends_with(b";")
        && rest.len() < MAX_LENGTH / 2
        && every(rest, |byte| matches!(byte, b' '..=b'~'))
}

pub fn othello(text: &[u8]) -> Option<(Board, Option<Color>)> {
    let (cells, rest) = without_line_break(text).split_first_chunk::<64>()?;
    let side = match rest {
        [] => None,
        [b' ', letter, more @ ..]
            if more.is_empty() || more.starts_with(b";") && is_operations(more) =>
        {
            Some(Color::from_letter(disc(*letter)).ok()?)
        }
        _ => return None,
    };
    let board = cells.map(disc);
    // A color is spelt in one way if none of its cells differs from the greatest.
    let spelt_once = |color: u8| {
        let pairs = || cells.iter().zip(&board).map(|(&letter, &cell)| (letter, cell == color));
        let greatest = pairs().fold(0, |most, (letter, is)| most.max(if is { letter } else { 0 }));
        pairs().fold(true, |all, (letter, is)| all & (!is | (letter == greatest)))
    };
    (every(&board, |cell| cell != 0) & spelt_once(b'B') & spelt_once(b'W')).then_some((board, side))
}

/// The cell of an ASCII character, or 0. It takes no branch.
#[inline(always)]
fn disc(letter: u8) -> u8 {
    let only_if = |holds: bool, cell: u8| u8::from(holds).wrapping_neg() & cell;
    let lower = letter | 0x20;
    only_if((lower == b'b') | (lower == b'x') | (letter == b'*'), b'B')
        | only_if((lower == b'w') | (lower == b'o'), b'W')
        | only_if((letter == b'.') | (letter == b'-'), FREE)
}

/// What a byte of a placement does.
#[derive(Clone, Copy)]
struct Step {
    cell: u8,
    width: u8,
    is_digit: bool,
    is_slash: bool,
}

const STEPS: [Step; 256] = {
    let nothing = Step { cell: FREE, width: 0, is_digit: false, is_slash: false };
    let (mut steps, mut index) = ([nothing; 256], 0);
    while index < 12 {
        steps[PIECES[index] as usize] = Step { cell: PIECES[index], width: 1, ..nothing };
        let width = index as u8 % 8 + 1;
        steps[(b'0' + width) as usize] = Step { width, is_digit: true, ..nothing };
        index += 1;
    }
    steps[b'/' as usize].is_slash = true;
    steps
};

pub fn chess(text: &[u8]) -> Option<Board> {
    let text = without_line_break(text);
    // The spare cell takes what a faulty placement writes past the end.
    let mut board = [FREE; 65];
    let (mut square, mut row_end, mut after_digit, mut faulty) = (0, 8, false, false);
    let mut rest = text;
    // Pieces, digits and slashes come in no order that can be predicted, so none takes a branch.
    while let [byte, more @ ..] = rest {
        let step = STEPS[usize::from(*byte)];
        if (step.width | u8::from(step.is_slash)) == 0 {
            break;
        }
        board[square.min(64)] = step.cell;
        faulty |= (step.is_slash & (square != row_end)) | (step.is_digit & after_digit);
        square += usize::from(step.width);
        row_end += 8 * usize::from(step.is_slash);
        (after_digit, rest) = (step.is_digit, more);
    }
    let is_field = |byte: u8| byte.is_ascii_alphanumeric() | (byte == b' ') | (byte == b'-');
    let fields_are_plain = match rest {
        [] | [b' ', b'w' | b'b'] => true,
        // Fewer than 64 such bytes cannot hold a second board.
        [b' ', b'w' | b'b', b' ', more @ ..] => {
            is_operations(more) || more.len() < 64 && every(more, is_field)
        }
        _ => false,
    };
    board
        .first_chunk()
        .copied()
        .filter(|_| !faulty && square == 64 && row_end == 64 && fields_are_plain)
}
