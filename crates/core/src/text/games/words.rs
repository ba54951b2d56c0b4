//! Telling moves, even damaged ones, from the text beside them. Whatever a reader would skip as a
//! comment or as another field is looked at here first, so that no move vanishes.

use super::bytes::{after, before, character, number, skip_while};
use super::tokens::{Size, is_dash, is_separator, pass};

/// What a text looks like. It looks like the last of these that any of its words does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// Numbers and results, or nothing.
    Numbers,
    /// What a slip leaves of a move: its letter, its digit, another letter with a digit, or `l` for 1.
    Scrap,
    /// Squares or passes, with at most the two other characters that one slip leaves.
    Moves,
    Prose,
}

pub fn looks(text: &[u8], size: Size) -> Look {
    let mut look = Look::Numbers;
    for word in words(text) {
        look = look.max(word_looks(word, size));
        if look == Look::Prose {
            break;
        }
    }
    look
}

/// The runs of characters between separators. A point does not end a word, as in `0.5`.
pub fn words(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    core::iter::from_fn(move || {
        let start = skip_while(text, is_separator);
        text = skip_while(start, |letter| letter == '.' || !is_separator(letter));
        (!start.is_empty()).then(|| before(start, text))
    })
}

pub fn word_looks(word: &[u8], size: Size) -> Look {
    let is_column = |letter: u8| (letter | 0x20).wrapping_sub(b'a') < size.cols;
    let word = match number(word) {
        Some((_, [b'.', rest @ ..])) if rest.iter().any(u8::is_ascii_alphabetic) => rest,
        _ => word,
    };
    match *word {
        [digit @ b'1'..=b'9'] if digit - b'0' <= size.rows => return Look::Scrap,
        [letter] | [letter, b'l' | b'I'] if is_column(letter) => return Look::Scrap,
        _ => {}
    }
    let starts_a_word = |text: &[u8]| {
        text.first().is_some_and(u8::is_ascii_alphabetic) && size.square(text).is_none()
    };
    let (mut moves, mut digits, mut letters, mut rest) = (0, 0, 0, word);
    while let Some((letter, next)) = character(rest) {
        // A square counts even with a digit after it, which may be all that is left of the next.
        if let Some((_, next)) = size.square(rest).or_else(|| size.square(rest.get(..2)?)) {
            (moves, rest) = (moves + 1, after(rest, before(rest, next).len()));
        } else if let Some(next) = pass(rest).filter(|next| moves > 0 || !starts_a_word(next)) {
            (moves, rest) = (moves + 1, next);
        } else if moves > 0 && matches!(letter, ':' | '+' | '=') {
            // A move with its value, as in `G8:+18`, is a note on a position.
            return Look::Prose;
        } else {
            digits += usize::from(letter.is_ascii_digit());
            let is_mark =
                is_dash(letter) || matches!(letter, '.' | ':' | ')' | '/' | '*' | '!' | '?');
            letters += usize::from(!letter.is_ascii_digit() && !is_mark);
            rest = next;
        }
    }
    match (moves, letters, digits) {
        (0, 0, _) => Look::Numbers,
        (0, 1, 1) if word.iter().all(u8::is_ascii_alphanumeric) => Look::Scrap,
        (1.., 0, _) | (1.., 1, ..=1) | (2.., 2, 0) => Look::Moves,
        (1, 2, 0) if word.len() == 4 => Look::Moves,
        _ => Look::Prose,
    }
}

/// Whether a word of the text is moves, with at least this many squares.
pub fn has_moves(text: &[u8], size: Size, squares: usize) -> bool {
    words(text).any(|word| count_squares(word) >= squares && word_looks(word, size) == Look::Moves)
}

/// The number of squares in a text, wherever they stand.
pub fn count_squares(text: &[u8]) -> usize {
    let is_square = |pair: &(&u8, &u8)| Size::EIGHT.square(&[*pair.0, *pair.1]).is_some();
    text.iter().zip(after(text, 1)).filter(is_square).count()
}

/// Whether a text is one or more squares, with nothing but blanks among them.
pub fn is_only_squares(text: &[u8]) -> bool {
    let written = text.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
    written > 0 && written == 2 * count_squares(text)
}
