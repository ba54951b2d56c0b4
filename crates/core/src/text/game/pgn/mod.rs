//! PGN: tags, which may be left out, and then a transcript.

mod extras;

pub use extras::{is_held, kept, next_note, next_tag, write};

use super::moves::{self, Played, Start, begins_record, breaks, two_results};
use super::tokens::{LOOKAHEAD, Token, Tokens, opening_of_tag};
use super::value::{Game, Setup};
use super::words::{count_moves, names_moves, opens, outcome};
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
        played.record(recorded, place)?;
    }
    let mut tags = Tokens { tagged: true, ..Tokens::new(tokens.text.until(tokens.scan)) };
    while let Some((name, value)) =
        next_raw_tag(&mut tags).filter(|_| is_odd || played.game.moves().len() == 0)
    {
        check_unread(name, value, &played.game, start.named)?;
    }
    Ok(played)
}

/// Reads the game that starts a text, among others. Gives the tokens at the start of the next.
pub fn read_in_file(text: Scan<'_>, start: Start) -> (Lexed<Played>, Tokens<'_>) {
    let new = |text| Tokens { in_file: true, ..Tokens::new(text) };
    let mut tokens = new(text);
    let fault = match read(&mut tokens, start) {
        Ok(played) => return (Ok(played), tokens),
        Err(fault) => fault,
    };
    // The line of the fault may be the first of the next game, if no number says that it is this one's.
    let before = text.until(text.from(fault.at)).rest();
    let line =
        text.after(before.iter().rposition(|it| b"\n\r".contains(it)).map_or(0, |at| at + 1));
    if begins_record(&tokens, line)
        && { line }.number().is_none_or(|number| number <= 1 && breaks(tokens.before(line)) == 2)
        && let Ok(played) = read(&mut new(text.until(line)), start)
        && played.game.moves().len() > 0
    {
        return (Ok(played), Tokens { scan: line, ..tokens });
    }
    (Err(fault), skip(new(text), fault.at))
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

/// Passes over a bad game, to the start of the next, which is beyond the offset `fault`. What is left
/// of a damaged tag may look like a move or a result, so it takes more than that to end the tags.
fn skip(mut tokens: Tokens<'_>, fault: usize) -> Tokens<'_> {
    let has_no_tag = find({ tokens.scan }.take(LOOKAHEAD).line().rest(), *b"[\"]").is_none();
    let (mut first, mut moves, mut is_closed) = (None, usize::from(has_no_tag), false);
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
                is_closed = moves > 0
                    || tokens.before(place).last() <= Some(&b' ')
                        && tokens.scan.byte() <= Some(b' ')
            }
            _ => {}
        }
    }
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
    if game.moves().len() == 0 && names_moves(name) && count_moves(value) > 0 {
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
