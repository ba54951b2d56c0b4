//! What a tag or a field beside the moves may say of its game, and so must not be passed over.

use super::value::Game;
use super::words::{count_moves, names_moves};
use crate::board::Error;
use crate::othello::Position;
use crate::text::board::{fen, line};
use crate::text::lex::{Fault, Lexed, Scan, is, is_one_of};

/// The tags in which other programs may write a start.
pub const STARTS: &[&str] =
    &["Position", "Board", "SetUp", "Start", "StartPosition", "InitialPosition"];

pub fn names_start(name: Scan, value: Scan) -> bool {
    is(name.rest(), "FEN")
        && !is_one_of(value.trimmed().rest(), &["", "?", "-", "null", "startpos"])
}

/// Refuses a tag that is not read, if it names a start, another size or other rules.
pub fn check_tag(name: Scan, value: Scan) -> Lexed {
    let cause =
        "this may be the game's start, but it is not read as one; give 64 cells and the side";
    value.refuse_if(names_start(name, value), Error::Ambiguous, cause)?;
    let is_anti =
        |word| ["anti", "misere", "reversed"].iter().any(|it| Scan::new(word).eat_word(it));
    let mut words = value.rest().split(|byte| !byte.is_ascii_alphabetic());
    if is_one_of(name.rest(), &["Variant", "GameType", "Rules"]) && words.any(is_anti) {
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
        let is_other =
            board.is_ok_and(|it| it.0 != game.start().board() && it.0 != game.end().board());
        let cause = "this tag's board may be the game's start; if it is, call the tag FEN";
        name.refuse_if(is_other, Error::Ambiguous, cause)?;
    }
    let has_moves = game.moves().len() == 0 && names_moves(name) && count_moves(value) > 0;
    let cause = "the only moves stand in a tag; if they are the game, put them after the tags";
    name.refuse_if(has_moves, Error::Ambiguous, cause)
}

/// Refuses two hexadecimal masks that are a position, unless the game starts or ends with as many
/// discs. They are not read, since programs differ in the order of the bits and of the sides.
pub fn check_masks(mut text: Scan, game: &Game) -> Lexed {
    /// The four middle squares, which are the same bits in every order.
    const MIDDLE: u64 = 0x0000_0018_1800_0000;
    let add =
        |mask: u64, &it| Some(mask.checked_mul(16)? | u64::from(char::from(it).to_digit(16)?));
    let (mut last, count) = (None, |at: Position| (at.player() | at.opponent()).len());
    while !text.is_empty() {
        let (place, mut word) = (text, text.take_while(|byte| byte.is_ascii_alphanumeric()));
        text.skip(1);
        let mut digits = (word.eat_word("0x") || word.rest().len() == 16)
            .then(|| word.rest().iter().take_while(|byte| !b"uUlL".contains(byte)));
        if let Some(discs) = digits.as_mut().and_then(|digits| digits.try_fold(0, add))
            && let Some((place, others)) = last.replace((place, discs))
            && discs & others == 0
            && (discs | others) & MIDDLE == MIDDLE
            && ![game.start(), game.end()].map(count).contains(&(discs | others).count_ones())
        {
            let cause = "these bitboards may be the game's start, and are not read; give 64 cells";
            return place.refuse(Error::Ambiguous, cause);
        }
    }
    Ok(())
}
