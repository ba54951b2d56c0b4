//! Refuses a legend such as `Black (O)` or `X is White`, which swaps the colors of the board.

use super::phrase::{eat_any, eat_color, is_space, phrase};
use super::{Found, Result};
use crate::board::Error;
use crate::othello::Color;
use crate::text::TextError;
use crate::text::cursor::{Cursor, is_quote};

/// A color in a note: its name, or one of the board's discs.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    color: Color,
    mark: Option<char>,
    start: Cursor<'a>,
    end: Cursor<'a>,
}

pub fn name(side: Color) -> &'static str {
    if side == Color::Black { "Black" } else { "White" }
}

/// Looks at the word at `start`. Names and discs pair off from the left, as in `Black X White O`,
/// and `open` is the last that has no partner.
pub fn check<'a>(open: &mut Option<Mention<'a>>, start: Cursor<'a>, found: &Found) -> Result {
    let mut end = start;
    let Some((color, mark)) = eat_color(&mut end) else { return Ok(()) };
    // Among the rows, a disc is a cell unless a name in a note on their right comes before it.
    let span = found.after.cursor.remaining()..=found.start.remaining();
    let is_cell = span.contains(&start.remaining())
        && open.is_none_or(|name| {
            !span.contains(&name.start.remaining()) || name.start.column <= found.start.column
        });
    let is_disc = |letter: char| {
        !matches!(letter.to_ascii_lowercase(), 'b' | 'w' | '*')
            && found.spelling.discs.iter().flatten().any(|disc| disc.eq_ignore_ascii_case(&letter))
    };
    if mark.is_some_and(|letter| is_cell || !is_disc(letter)) {
        return Ok(());
    }
    let this = Mention { color, mark, start, end };
    let Some(last) = open.replace(this).filter(|last| last.mark.is_some() != mark.is_some()) else {
        return Ok(());
    };
    if last.color == color {
        *open = None;
    } else if are_linked(last, this) {
        let (disc, word) = if mark.is_some() { (this, last) } else { (last, this) };
        let error = TextError::at(last.start, Error::Ambiguous).show(disc.start);
        let error = error.say(" is ").say(name(word.color)).say(" by this note, but ");
        return Err(error.say(name(disc.color)).say(" as a cell; write the board with B and W"));
    }
    Ok(())
}

/// Whether two colors are joined as a legend joins them, and the second starts no name or sentence.
fn are_linked(first: Mention, second: Mention) -> bool {
    let is_padding = |letter| is_space(letter) || is_quote(letter);
    let (mut link, mut rest) = (first.end, second.end);
    let is_next = link.eat(" ") && link.remaining() == second.start.remaining();
    link.eat_while(is_padding);
    let is_joined = eat_any(&mut link, &["is", "plays"])
        || link.eat_while(|letter| matches!(letter, ':' | '=' | '-' | '>' | '–' | '(' | '[')) > 0;
    link.eat_while(is_padding);
    rest.eat_while(|letter| is_padding(letter) || matches!(letter, '.' | '-'));
    let ends = !rest.peek().is_some_and(char::is_alphabetic) || eat_color(&mut rest).is_some();
    is_next && (ends || phrase(second.start, None).is_some())
        || is_joined && ends && link.remaining() == second.start.remaining()
}
