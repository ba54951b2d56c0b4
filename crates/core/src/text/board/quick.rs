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
            let [black, white, _] = masks(*letter);
            Some(Color::from_letter(black & b'B' | white & b'W').ok()?)
        }
        _ => return None,
    };
    // Masks take the place of branches, so that this is done in vectors. A color is spelt in one
    // way if the bits that some of its letters have are the bits that all of them have.
    let mut board = [0; 64];
    let (mut known, mut some, mut all) = (0xff, [0; 2], [0xff; 2]);
    for (cell, &letter) in board.iter_mut().zip(cells) {
        let [black, white, free] = masks(letter);
        *cell = black & b'B' | white & b'W' | free & FREE;
        known &= black | white | free;
        some = [some[0] | letter & black, some[1] | letter & white];
        all = [all[0] & (letter | !black), all[1] & (letter | !white)];
    }
    (known != 0 && (some[0] & !all[0] | some[1] & !all[1]) == 0).then_some((board, side))
}

/// All ones or all zeros for each of Black, White and free, as an ASCII character is that or not.
#[inline(always)]
fn masks(letter: u8) -> [u8; 3] {
    let (mask, lower) = (|holds: bool| u8::from(holds).wrapping_neg(), letter | 0x20);
    [
        mask(lower == b'b') | mask(lower == b'x') | mask(letter == b'*'),
        mask(lower == b'w') | mask(lower == b'o'),
        mask(letter == b'.') | mask(letter == b'-'),
    ]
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
