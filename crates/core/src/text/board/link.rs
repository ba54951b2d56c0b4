//! A FEN in a web address, as the analysis boards of chess sites have it.

use super::quick;
use crate::board::Board;
use crate::text::cursor::Cursor;
use crate::text::{Notation, Text};

/// The board of a text that is one address with one placement in it.
#[inline(never)]
pub fn chess(text: &[u8]) -> Option<Board> {
    let mut cursor = Cursor::open(text.trim_ascii()).ok()?;
    (cursor.eat("http") && cursor.next_line().is_none()).then_some(())?;
    // What has come since the last part of the path that is no row, if this part may be one.
    let (mut placement, mut found) = (None::<Text<80>>, None);
    loop {
        let letter = if cursor.eat("%2f") { Some('/') } else { cursor.next() };
        match (letter, &mut placement) {
            (Some('/'), None) | (Some('='), _) => placement = Some(Text::EMPTY),
            (Some('/'), Some(rows)) if rows.is_empty() => {}
            (None | Some('_' | '+' | '%' | ' ' | '&' | '?' | '#'), _) => {
                if let Some(board) = placement.take().and_then(|rows| quick::chess(rows.as_bytes()))
                {
                    found.replace(board).is_none().then_some(())?;
                }
                if letter.is_none() {
                    return found;
                }
            }
            (Some(letter), Some(rows))
                if matches!(letter, '/' | '0'..='9')
                    || letter.is_ascii() && Notation::Chess.cell(letter).is_some() =>
            {
                rows.push([letter as u8])
            }
            _ => placement = None,
        }
    }
}
