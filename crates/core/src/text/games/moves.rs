//! Playing a transcript: a list of moves, with or without PGN's tags before it.

use super::bytes::is_one_of;
use super::fault::{Checked, refuse};
use super::numbering::{Numbering, Progress};
use super::player::Player;
use super::tokens::{Size, Token, Tokens, outcome};
use super::{Game, Outcome, pgn};
use crate::board::{Board, Error, Square};
use crate::othello::{Color, Position, START};

/// Where a game begins.
#[derive(Clone, Copy)]
pub struct Start {
    pub board: Board,
    /// If nothing names it, the moves decide.
    pub color: Option<Color>,
    /// Whether the text itself named the board.
    pub named: bool,
}

impl Start {
    pub const USUAL: Self = Self { board: START, color: None, named: false };

    /// The start that the text names, in place of this one.
    pub fn replaced(self, (board, side): (Board, Option<Color>)) -> Self {
        Self { board, color: side.or(self.color), named: true }
    }
}

/// A game, and how its text was written.
#[derive(Clone, Copy)]
pub struct Transcript<'a> {
    pub game: Game,
    /// Whether it has tags, or names its start.
    pub headed: bool,
    /// Whether a result or `*` follows the moves.
    pub closed: bool,
    /// The place of such a result, if it contradicts the `Result` tag.
    pub contradiction: Option<&'a [u8]>,
}

impl Transcript<'_> {
    pub fn of(game: Game) -> Self {
        Self { game, headed: true, closed: true, contradiction: None }
    }

    /// Whether the text had nothing but comments and separators.
    pub fn is_blank(&self) -> bool {
        self.game.count() == 0 && !self.headed && !self.closed
    }
}

pub fn read(text: &[u8], mut start: Start) -> Checked<'_, Transcript<'_>> {
    let mut tokens = Tokens::new(text, Size::EIGHT);
    let (mut headed, mut recorded) = (start.named, None);
    let mut may_start = false;
    let mut next = tokens.next()?;
    while let (Token::Tag(tag), place) = next {
        pgn::check_rules(tag).map_err(|error| error.on(place))?;
        if is_one_of(tag.name, &["FEN"]) && !pgn::names_no_start(tag.value) {
            let named = start.replaced(pgn::start(tag.value)?);
            if start.named && (named.board, named.color) != (start.board, start.color) {
                let cause = "the game may start from this FEN or from the board before it";
                return Err(refuse(Error::Ambiguous, cause).on(place));
            }
            start = named;
        } else if is_one_of(tag.name, &["Result"]) {
            recorded = outcome(tag.value);
        }
        may_start |= pgn::may_name_start(tag.name);
        headed = true;
        next = tokens.next()?;
    }
    let play = |color| {
        let player = Player::new(&start.board, color).map_err(|error| error.on(text))?;
        play(text, tokens, next, player, headed)
    };
    let (game, ending) = match start.color {
        Some(color) => play(color)?,
        None if start.board == START && !start.named => play(Color::Black)?,
        None => match (play(Color::Black), play(Color::White)) {
            (Ok(black), Ok(white)) if black.0 != white.0 && black.0.count() > 0 => {
                let cause = "Black or White may have made the first move; name the side to move";
                return Err(refuse(Error::Ambiguous, cause).on(next.1));
            }
            (Ok(found), _) | (_, Ok(found)) => found,
            (Err(black), Err(white)) => {
                return Err(if white.place.len() < black.place.len() { white } else { black });
            }
        },
    };
    let mut tags = Tokens::new(text, Size::EIGHT);
    while (may_start || game.count() == 0)
        && let (Token::Tag(tag), _) = tags.next()?
    {
        pgn::check_unread(tag, &game, start.named)?;
    }
    let (last, place) = ending.unwrap_or((None, text));
    let (result, agreed) = match (recorded, last) {
        (Some(Outcome::Score(a)), Some(Outcome::Score(b))) => (recorded, a == b),
        (Some(a), Some(b @ Outcome::Score(_))) => (last, a.winner() == b.winner()),
        (Some(a), Some(b)) => (recorded, a.winner() == b.winner()),
        _ => (recorded.or(last), true),
    };
    let (game, closed) = (game.with_result(result), ending.is_some());
    Ok(Transcript { game, headed, closed, contradiction: (!agreed).then_some(place) })
}

/// The result after a game's moves, and its place.
type Ending<'a> = Option<(Option<Outcome>, &'a [u8])>;

/// Plays the token `next` and those after it.
fn play<'a>(
    text: &'a [u8],
    mut tokens: Tokens<'a>,
    (mut token, mut place): (Token<'a>, &'a [u8]),
    mut player: Player,
    headed: bool,
) -> Checked<'a, (Game, Ending<'a>)> {
    let mut numbering = Numbering::new(text, player.start() == Position::START);
    // A number that no move has followed yet.
    let mut number = None;
    let ending = loop {
        match token {
            Token::Square(_) | Token::Pass => {
                let moves = player.progress().moves;
                let has_move_in_row = matches!(number, Some(((row @ 1..=8, false), _))
                    if player.position().legal_moves().any(|square| square.row() as u32 + 1 == row));
                let played = match token {
                    Token::Square(square) => player.play(square_at(square)),
                    _ => player.pass(),
                };
                if let Some((number, place)) = number.take() {
                    // The pass that came with the move may lie on either side of the number.
                    let at = Progress { moves, ..player.progress() };
                    numbering.take(number, place, at, has_move_in_row)?;
                }
                played.map_err(|error| error.on(place))?;
            }
            Token::Number { value, marked } if number.is_none() => {
                number = Some(((value, marked), place));
            }
            Token::Variation(inside) => check_variation(&player, inside)?,
            Token::Tag(_) => {
                let cause = "a tag follows the moves; give one game at a time";
                return Err(refuse(Error::Syntax, cause).on(place));
            }
            // With no move before it, `56-64` may be two moves in another notation.
            Token::Result(outcome)
                if number.is_none_or(|((_, marked), _)| marked)
                    && (player.count() > 0
                        || place.starts_with(b"*")
                        || (headed && outcome.is_some())) =>
            {
                break Some((outcome, place));
            }
            Token::End if number.is_none() => break None,
            Token::Unknown => return Err(player.no_move(place)),
            _ => return Err(player.no_move(number.map_or(place, |(_, place)| place))),
        }
        (token, place) = tokens.next()?;
    };
    if ending.is_some()
        && let (token, place) = tokens.next()?
        && !matches!(token, Token::End)
    {
        let cause = "the text goes on after the result; give one game at a time";
        return Err(refuse(Error::Syntax, cause).on(place));
    }
    let game = player.game();
    numbering.finish(&game)?;
    if game.count() == 0 && !headed {
        tokens.check_comments()?;
    }
    Ok((game, ending))
}

#[inline(always)]
pub fn square_at((row, col): (u8, u8)) -> Square {
    Square::wrapping(row.wrapping_mul(8).wrapping_add(col))
}

/// A variation takes the place of the last move. One that can only follow it may be the game.
fn check_variation<'a>(player: &Player, inside: &'a [u8]) -> Checked<'a, ()> {
    let mut tokens = Tokens::new(inside, Size::EIGHT);
    let mut next = tokens.next();
    if let Ok((Token::Number { .. }, _)) = next {
        next = tokens.next();
    }
    let Ok((Token::Square(square), place)) = next else { return Ok(()) };
    let square = square_at(square);
    let game = player.game();
    let replaces =
        game.positions().last().is_some_and(|(before, _)| before.legal_moves().contains(square));
    let is_prose = matches!(tokens.next(), Ok((Token::Unknown, _)));
    if replaces || is_prose || !game.end().legal_moves().contains(square) {
        return Ok(());
    }
    let error = refuse(Error::Ambiguous, "").say_square(square).say(" in brackets may be move ");
    Err(error.number(game.count() + 1).say(" or a variation").on(place))
}
