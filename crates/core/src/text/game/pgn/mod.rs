//! PGN: tags, which may be left out, and then a transcript.

mod extras;

pub use extras::{is_held, kept, next_note, next_tag, write};

use super::moves::{self, Played, Start, begins_record, breaks, two_results};
use super::tokens::{LOOKAHEAD, Token, Tokens, opening_of_tag};
use super::value::{Game, Setup};
use super::words::{Size, contains, count_moves, names_moves, opens, outcome};
use crate::board::Error;
use crate::text::board::{fen, line};
use crate::text::lex::{Fault, Lexed, Scan, find, is, is_one_of};

/// Reads a game, and leaves the tokens at its end.
pub fn read(tokens: &mut Tokens, mut start: Start) -> Lexed<Played> {
    let (mut recorded, mut first, mut notes, mut is_odd) = (None, None, None, false);
    loop {
        let before = *tokens;
        match tokens.next()? {
            (Token::Tag, place)
                if !(tokens.in_file
                    && repeats(first, place)
                    && breaks(tokens.before(place)) == 2) =>
            {
                tokens.tagged = true;
                let (name, value) = tokens.tag()?;
                first = first.or(Some(name));
                if is(name.rest(), "Result") {
                    let (one, other) = (recorded, outcome(value));
                    if one.zip(other).is_some_and(|(one, other)| one != other) {
                        return Err(two_results(place));
                    }
                    recorded = other.or(one);
                } else if is(name.rest(), "FEN") && !is_one_of(value.trimmed().rest(), NO_START) {
                    let (board, color) = fen::othello(value)?;
                    start = start.replaced(Setup { board, color }, place)?;
                }
                check_rules(name, value)?;
                is_odd |= is_one_of(name.rest(), STARTS);
            }
            (Token::Note(..), place) if tokens.tagged || has_tags(*tokens) => {
                (tokens.tagged, notes) = (true, notes.or(Some(place.at())));
            }
            _ => break *tokens = before,
        }
    }
    let mut played = moves::read_from(tokens, start)?;
    played.spans.moves[0] = notes.unwrap_or(played.spans.moves[0]);
    if let Some(recorded) = recorded {
        let mut place = tokens.text.until(tokens.scan).trimmed();
        place.skip(place.rest().iter().rposition(u8::is_ascii_whitespace).map_or(0, |at| at + 1));
        played.record(recorded, place);
    }
    let mut tags =
        Tokens { tagged: true, ..Tokens::new(tokens.text.until(tokens.scan), Size::EIGHT) };
    while let Some((name, value)) =
        next_raw_tag(&mut tags).filter(|_| is_odd || played.game.moves().len() == 0)
    {
        check_unread(name, value, &played.game, start.named)?;
    }
    Ok(played)
}

/// Reads the game that starts a text, among others. Gives the tokens at the start of the next.
pub fn read_in_file(text: Scan<'_>, start: Start) -> (Lexed<Played>, Tokens<'_>) {
    let new = |text| Tokens { in_file: true, ..Tokens::new(text, Size::EIGHT) };
    let mut tokens = new(text);
    let fault = match read(&mut tokens, start) {
        Ok(played) => return (Ok(played), tokens),
        Err(fault) => fault,
    };
    // The line of the fault may be the first of the next game, if no number says that it is this one's.
    let (mut line, mut passed) = (text, new(text));
    let before = { text }.take(fault.at.saturating_sub(text.at())).rest();
    let mut head =
        new(line.take(before.iter().rposition(|it| b"\n\r".contains(it)).map_or(0, |at| at + 1)));
    passed.tagged = tokens.tagged;
    if begins_record(&passed, line)
        && { line }.number().is_none_or(|number| number <= 1 && breaks(passed.before(line)) == 2)
        && let Ok(played) = read(&mut head, start)
        && played.game.moves().len() > 0
    {
        return (Ok(played), Tokens { scan: line, ..passed });
    }
    let mut tokens = new(text);
    tokens.scan = skip(&mut tokens, &mut Passed::Nothing, fault.at).unwrap_or(tokens.scan);
    (Err(fault), tokens)
}

const NO_START: &[&str] = &["", "?", "-", "null", "startpos"];
const STARTS: &[&str] =
    &["Position", "Board", "SetUp", "Start", "StartPosition", "InitialPosition"];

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

/// How far a bad game has been passed over.
#[derive(Clone, Copy, PartialEq)]
pub enum Passed {
    Nothing,
    /// Into a tag's value.
    Value,
    Tags,
    Moves,
    Result,
}

/// Passes over a bad game, and gives the place of the next, which is beyond the offset `fault`.
pub fn skip<'a>(tokens: &mut Tokens<'a>, passed: &mut Passed, fault: usize) -> Option<Scan<'a>> {
    let mut first = None;
    if *passed == Passed::Value {
        tokens.scan.skip(find(tokens.scan.rest(), [b']', b'\n', b'\r'])? + 1);
        *passed = Passed::Tags;
    }
    loop {
        tokens.tagged |= *passed == Passed::Tags;
        let Ok((token, place)) = tokens.next() else {
            *passed = if *passed == Passed::Nothing { Passed::Moves } else { *passed };
            continue;
        };
        let has_moves = matches!(passed, Passed::Moves | Passed::Result);
        let is_next = match token {
            Token::End => return None,
            Token::Tag => has_moves || repeats(first, place),
            Token::Note(..) => false,
            Token::Number { value: 1, marked: true } if *passed == Passed::Result => true,
            _ if *passed == Passed::Result && opens(place) => breaks(tokens.before(place)) > 0,
            _ => has_moves && begins_record(tokens, place),
        };
        if is_next && place.at() > fault {
            return Some(place);
        }

        *passed = match token {
            Token::Tag => match tokens.tag() {
                Ok((name, _)) => {
                    first = first.or(Some(name));
                    Passed::Tags
                }
                Err(_) if tokens.scan.is_empty() => Passed::Value,
                // On one line, a tag that is left open runs over its game's moves.
                Err(_) if is_game(place.until(tokens.scan)) => Passed::Moves,
                Err(_) => Passed::Tags,
            },
            Token::Square(_) | Token::Pass if !has_moves => Passed::Moves,
            Token::Result(_) => Passed::Result,
            // What is left of a tag, whose value may look like moves or a result.
            Token::Unknown if !has_moves => {
                let mut ahead = { tokens.scan }.take(LOOKAHEAD);
                let rest = ahead.take_while(|byte| !b"[]\n\r".contains(&byte));
                let is_tag = tokens.before(place).ends_with(b"[")
                    || matches!(ahead.byte(), Some(b']'))
                    || matches!(ahead.rest(), [b'[', b'"', ..])
                    || contains(rest, &["\""]);
                tokens.scan.skip(if is_tag { rest.rest().len() } else { 0 });
                let has_tags = is_tag || *passed == Passed::Tags;
                if has_tags && !(is_tag && is_game(rest)) { Passed::Tags } else { Passed::Moves }
            }
            _ => *passed,
        };
    }
}

fn is_game(text: Scan) -> bool {
    count_moves(text, Size::EIGHT) > 1 || text.trimmed().rest().ends_with(b" *")
}

/// Refuses a field or a property called `FEN` that is not read as the start.
pub fn check_no_start(name: Scan, value: Scan) -> Lexed {
    let is_start = is(name.rest(), "FEN") && !is_one_of(value.trimmed().rest(), NO_START);
    let cause =
        "this may be the game's start, but it is not read as one; give 64 cells and the side";
    if is_start { Err(value.fault(Error::Ambiguous, cause)) } else { Ok(()) }
}

/// Refuses a tag that names another size or other rules.
pub fn check_rules(name: Scan, value: Scan) -> Lexed {
    let is_anti =
        |word| ["anti", "misere", "reversed"].iter().any(|it| Scan::new(word).eat_word(it));
    if is_one_of(name.rest(), &["Variant", "GameType", "Rules"])
        && value.rest().split(|byte| !byte.is_ascii_alphabetic()).any(is_anti)
    {
        return Err(anti_othello(value));
    }
    match is_one_of(name.rest(), &["BoardSize", "board_size", "Size"]).then(|| { value }.number()) {
        Some(Some(side @ ..=26)) if side != 8 => Err(other_size(side, value)),
        _ => Ok(()),
    }
}

pub fn other_size(side: u32, place: Scan) -> Fault {
    let cause = "the game is on a %nx%n board; only 8x8 games are read";
    place.fault(Error::Format, cause).with([side, side])
}

pub fn anti_othello(place: Scan) -> Fault {
    place.fault(Error::Format, "the game is anti-Othello, in which fewer discs win; it is not read")
}

/// Refuses a tag that may say of this game what is read only from `FEN` or from the moves: another
/// start, or the moves of a game that has none.
pub fn check_unread(name: Scan, value: Scan, game: &Game, is_start_named: bool) -> Lexed {
    if !is_start_named && is_one_of(name.rest(), STARTS) {
        check_masks(value, game)?;
        let board = line::strict(value).or_else(|_| fen::othello(value));
        if board.is_ok_and(|it| it.0 != game.start().board() && it.0 != game.end().board()) {
            let cause = "this tag's board may be the game's start; if it is, call the tag FEN";
            return Err(name.fault(Error::Ambiguous, cause));
        }
    }
    if game.moves().len() == 0 && names_moves(name) && count_moves(value, Size::EIGHT) > 0 {
        let cause = "the only moves stand in a tag; if they are the game, put them after the tags";
        return Err(name.fault(Error::Ambiguous, cause));
    }
    Ok(())
}

/// Refuses two hexadecimal masks that are a position, unless the game starts or ends with as many
/// discs. They are not read, since programs differ in the order of the bits and of the sides.
pub fn check_masks(mut text: Scan, game: &Game) -> Lexed {
    /// The four middle squares, which are the same bits in every order.
    const MIDDLE: u64 = 0x0000_0018_1800_0000;
    let mut last = None;
    while !text.is_empty() {
        let (place, mut word) = (text, text.take_while(|byte| byte.is_ascii_alphanumeric()));
        text.skip(1);
        let is_mask = word.eat_word("0x") || word.rest().len() == 16;
        let add =
            |mask: u64, &it| Some(mask.checked_mul(16)? | u64::from(char::from(it).to_digit(16)?));
        let mut digits = word.rest().iter().take_while(|byte| !b"uUlL".contains(byte));
        let Some(discs) = is_mask.then(|| digits.try_fold(0, add)).flatten() else { continue };
        if let Some((place, others)) = last.replace((place, discs))
            && discs & others == 0
            && (discs | others) & MIDDLE == MIDDLE
            && [game.start(), game.end()].iter().all(|position| {
                (position.player() | position.opponent()).len() != (discs | others).count_ones()
            })
        {
            let cause = "these bitboards may be the game's start, and are not read; give 64 cells";
            return Err(place.fault(Error::Ambiguous, cause));
        }
    }
    Ok(())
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
