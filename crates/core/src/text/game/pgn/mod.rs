//! PGN: tags, which may be left out, and then a transcript.

mod extras;

pub use extras::{is_held, kept, next_note, next_tag, write};

use super::beside::{STARTS, check_tag, check_unread, names_start};
use super::moves::{self, Played, Start, begins_record, two_results};
use super::tokens::{LOOKAHEAD, Token, Tokens, breaks, opening_of_tag};
use super::value::Setup;
use super::words::{opens, outcome};
use crate::text::board::fen;
use crate::text::lex::{Lexed, Scan, find, is, is_one_of};

/// Reads a game, and leaves the tokens at its end.
pub fn read(tokens: &mut Tokens, mut start: Start) -> Lexed<Played> {
    let (mut recorded, mut first, mut notes, mut may_name_start) = (None, None, None, false);
    loop {
        let before = *tokens;
        let (token, place) = tokens.next()?;
        let is_next =
            || tokens.in_file && breaks(tokens.before(place)) == 2 && repeats_soon(first, *tokens);
        match token {
            Token::Tag if !is_next() => tokens.tagged = true,
            Token::Note(..) if tokens.tagged || has_tags(*tokens) => {
                tokens.tagged = true;
                notes = notes.or(Some(place.at()));
                continue;
            }
            _ => break *tokens = before,
        }
        let (name, value) = tokens.tag()?;
        if is(name.rest(), "Result")
            && let Some(result) = outcome(value)
            && recorded.replace(result).is_some_and(|other| other != result)
        {
            return Err(two_results(place));
        } else if names_start(name, value) {
            let (board, color) = fen::othello(value)?;
            start = start.replaced(Setup { board, color }, place)?;
        } else {
            check_tag(name, value)?;
        }
        first = first.or(Some(name));
        may_name_start |= is_one_of(name.rest(), STARTS);
    }
    let mut played = moves::read_from(tokens, start)?;
    played.spans.moves[0] = notes.unwrap_or(played.spans.moves[0]);
    let text = tokens.text.until(tokens.scan).trimmed();
    if let Some(recorded) = recorded {
        played.record(recorded, text.after_last(b" \t\n\r"))?;
    }
    let mut tags = Tokens { tagged: true, ..Tokens::new(text) };
    while (may_name_start || played.game.moves().len() == 0)
        && let Some((name, value)) = next_raw_tag(&mut tags)
    {
        check_unread(name, value, &played.game, start.named)?;
    }
    Ok(played)
}

/// Reads the game that starts a text, among others. Gives the tokens at the start of the next.
pub fn read_in_file<'a>(text: Scan<'a>, start: Start) -> (Lexed<Played>, Tokens<'a>) {
    let new = |text| Tokens { in_file: true, ..Tokens::new(text) };
    let mut tokens = new(text);
    let fault = match read(&mut tokens, start) {
        Ok(played) => return (Ok(played), tokens),
        Err(fault) => fault,
    };
    // The line of the fault may be the first of the next game, if no number says that it is this one's.
    let before = text.until(text.from(fault.at));
    let is_next = |&line: &Scan| {
        begins_record(&tokens, line) && { line }
            .number()
            .is_none_or(|it| it <= 1 && breaks(tokens.before(line)) == 2)
    };
    // So may one after a blank line, whose moves were legal in this game too, if they lead further alone.
    let starts = before.lines().skip(1).map(|line| text.from(line.at()));
    let earlier = starts
        .filter(|&line| !tokens.tagged && opens(line) && breaks(tokens.before(line)) == 2)
        .last();
    let is_further =
        |&line: &Scan<'a>| read(&mut new(line), start).err().is_none_or(|it| it.at > fault.at);
    let line = Some(text.from(before.after_last(b"\n\r").at())).filter(is_next);
    if let Some(line) = line.or_else(|| earlier.filter(is_further)) {
        let found = read(&mut new(text.until(line)), start);
        let is_apart = || !tokens.tagged && opens(line) && line.at() > text.at();
        if found.map_or_else(|_| is_apart(), |played| played.game.moves().len() > 0) {
            return (found, Tokens { scan: line, ..tokens });
        }
    }
    (Err(fault), skip(new(text), fault.at))
}

/// Whether a tag follows the notes that come next.
pub fn has_tags(mut tokens: Tokens) -> bool {
    tokens.tagged = true;
    let first = core::iter::repeat_with(|| tokens.next())
        .find(|it| !matches!(it, Ok((Token::Note(..), _))));
    matches!(first, Some(Ok((Token::Tag, _))))
}

/// Whether a game's first tag comes again. After a blank line or a fault, it begins the next game.
fn repeats(first: Option<Scan>, place: Scan) -> bool {
    first.is_some_and(|first| opening_of_tag(place).is_some_and(|it| it.0.rest() == first.rest()))
}

/// Whether a game's first tag is among those from here to the next blank line.
fn repeats_soon(first: Option<Scan>, mut tokens: Tokens) -> bool {
    let mut place = tokens.scan;
    while first.is_some() && !repeats(first, place) && tokens.tag().is_ok() {
        match tokens.next() {
            Ok((Token::Tag, next)) if breaks(tokens.before(next)) < 2 => place = next,
            _ => return false,
        }
    }
    repeats(first, place)
}

/// Passes over a bad game, to the start of the next, which is beyond the offset `fault`. What is left
/// of a damaged tag may look like a move or a result, so it takes more than that to end the tags.
fn skip(mut tokens: Tokens<'_>, fault: usize) -> Tokens<'_> {
    let has_no_tag = find({ tokens.scan }.take(LOOKAHEAD).line().rest(), *b"[\"]").is_none();
    let (mut first, mut moves, mut is_closed) = (None, 2 * usize::from(has_no_tag), false);
    loop {
        let Ok((token, place)) = tokens.next() else {
            moves += 2 * usize::from(moves > 0);
            continue;
        };
        let is_next = match token {
            Token::End => return tokens,
            Token::Note(..) => false,
            Token::Tag => moves > 1 || is_closed || repeats(first, place),
            Token::Number { value: 1, marked: true } if is_closed => true,
            _ if is_closed && opens(place) => breaks(tokens.before(place)) > 0,
            _ => moves > 0 && begins_record(&tokens, place),
        };
        match token {
            _ if is_next && place.at() > fault => return Tokens { scan: place, ..tokens },
            Token::Tag => {
                (moves, is_closed, tokens.tagged) = (0, false, true);
                match tokens.tag() {
                    Ok((name, _)) => first = first.or(Some(name)),
                    // On one line, a tag that is left open runs over its game's moves.
                    Err(_) if !tokens.scan.is_empty() => tokens.scan = place.after(1),
                    Err(_) => {}
                }
            }
            Token::Square(_) => moves += 1,
            Token::Result(_) => {
                is_closed =
                    moves > 0 || place.byte() == Some(b'*') || breaks(tokens.before(place)) > 0
            }
            _ => {}
        }
    }
}

fn next_raw_tag<'a>(tokens: &mut Tokens<'a>) -> Option<(Scan<'a>, Scan<'a>)> {
    loop {
        match tokens.next().ok()?.0 {
            Token::Tag => return tokens.tag().ok(),
            Token::Note(..) => {}
            _ => return None,
        }
    }
}
