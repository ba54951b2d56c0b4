//! The one position of a text, which no moves may follow.

use super::game::moves::{self, Played, Start};
use super::game::tokens::{Tokens, opening_of_tag};
use super::game::value::Setup;
use super::game::words::{self, holds_board};
use super::game::{ggf, pgn};
use super::lex::{Fault, Lexed, Scan, find, is};
use super::{Notation, board};
use crate::board::Error;
use crate::othello::Color;

/// The position of a text. One with GGF's `(;` or PGN's `FEN` tag is a game, and must have no moves.
#[inline]
pub fn position(notation: Notation, text: Scan) -> Lexed<Setup> {
    let (mut rest, start) = (text, Start { default: Some(Color::Black), ..Start::USUAL });
    while notation == Notation::Othello
        && let Some(at) = find(rest.rest(), [b'(', b'F'])
    {
        rest.skip(at);
        let tag = text.from(rest.at().saturating_sub(1));
        let is_fen = opening_of_tag(tag).is_some_and(|(name, _)| is(name.rest(), "FEN"));
        if !is_fen && !ggf::is_opening(rest) {
            rest.skip(1);
        } else if text.until(rest).lines().any(holds_board) {
            return rest.refuse(Error::RowCount, "a second board begins here; give one at a time");
        } else if is_fen {
            let read = |start| pgn::read(&mut Tokens::new(tag), start);
            return of_game(&read(start).or_else(|_| read(Start::USUAL))?, tag);
        } else {
            let mut properties = ggf::Properties::new(rest);
            let setup = of_game(&ggf::read(&mut properties, start)?, rest)?;
            return moves::check_alone(properties.rest).map(|()| setup);
        }
    }
    let is_game = |fault: &Fault| fault.error == Error::NoBoard && ggf::is_opening(text.trimmed());
    let name = |fault| ggf::check_not_sgf(text).err().filter(|_| is_game(&fault)).unwrap_or(fault);
    board::read(notation, text).map_err(name).and_then(still)
}

/// The position of a game that has no moves.
pub fn of_game(played: &Played, place: Scan) -> Lexed<Setup> {
    let setup = Setup { board: played.start.board, color: played.start.side };
    if played.game.moves().len() == 0 { Ok(setup) } else { Err(moves_follow(place)) }
}

/// The position of a board that no moves follow. A result alone is none.
pub fn still(found: board::Found) -> Lexed<Setup> {
    let is_result =
        |mut rest: Scan| words::result(&mut rest).is_some() && rest.trimmed().is_empty();
    match found.moves.filter(|&moves| !is_result(moves)) {
        Some(moves) => Err(moves_follow(moves)),
        None => Ok(Setup { board: found.board, color: found.side }),
    }
}

fn moves_follow(place: Scan) -> Fault {
    let cause = "moves follow the board, so its first or last position may be meant; give that alone, or in Othello replay it";
    place.fault(Error::Ambiguous, cause)
}
