//! What one record holds, by what its reader wants.

use super::bytes::{after, before, cut_line, lines, number, skip_word};
use super::fault::{Checked, refuse};
use super::moves::{Start, Transcript};
use super::single::{self, first_move, is_pgn, leading_position};
use super::tokens::Size;
use super::words::{count_squares, is_only_squares, words};
use super::{Game, ggf};
use crate::board::{Board, Error};
use crate::othello::Color;
use crate::text::board::after_chess;
use crate::text::{Notation, parse_chess, parse_othello};

/// A position as a text gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The cells.
    pub board: Board,
    /// The side to move in Othello, if the text names one. It may have no move.
    pub color: Option<Color>,
}

/// A record of a file that may hold games or positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// An Othello game. A board that moves follow is one.
    Game(Game),
    /// A board with no moves.
    Position(Setup),
}

/// What a reader takes its records for.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Games,
    Positions(Notation),
    Any(Notation),
}

/// A record, as it was found.
#[derive(Clone, Copy)]
pub enum Found<'a> {
    Game(Transcript<'a>),
    Position(Setup),
}

impl Found<'_> {
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Game(found) if found.is_blank())
    }

    pub fn item(self) -> Item {
        match self {
            Self::Game(found) => Item::Game(found.game),
            Self::Position(setup) => Item::Position(setup),
        }
    }
}

impl Want {
    pub(super) fn takes_games(self) -> bool {
        matches!(self, Self::Games | Self::Any(Notation::Othello))
    }

    pub(super) fn read(self, text: &[u8]) -> Checked<'_, Found<'_>> {
        match self {
            Self::Games => single::read(text, Start::USUAL).map(Found::Game),
            Self::Any(Notation::Othello) => game_or_position(text),
            Self::Any(Notation::Chess) => {
                let found = position(Notation::Chess, text)?;
                let cause = "moves follow the position, and chess moves are not played; give the last position";
                chess_moves(text)
                    .map_or(Ok(found), |place| Err(refuse(Error::Format, cause).on(place)))
            }
            Self::Positions(notation) => position(notation, text),
        }
    }
}

fn position(notation: Notation, text: &[u8]) -> Checked<'_, Found<'_>> {
    let found = match notation {
        Notation::Othello => parse_othello(text),
        Notation::Chess => parse_chess(text).map(|board| (board, None)),
    };
    found
        .map(|(board, color)| Found::Position(Setup { board, color }))
        .map_err(|error| error.on(text))
}

fn game_or_position(text: &[u8]) -> Checked<'_, Found<'_>> {
    let is_record = || is_pgn(text) || ggf::opening(text).is_some();
    match single::read(text, Start::USUAL) {
        Ok(found) if found.game.count() > 0 || found.game.result().is_some() || is_record() => {
            Ok(Found::Game(found))
        }
        Ok(found) => position(Notation::Othello, text).or(Ok(Found::Game(found))),
        Err(fault) => {
            let moves_follow = || matches!(leading_position(text), Ok(Some(board)) if first_move(after(text, board.end)).is_some());
            // Looking for a board costs forty times what reading a game does.
            if is_only_squares(text) || is_record() || moves_follow() {
                return Err(fault);
            }
            position(Notation::Othello, text).map_err(|other| {
                let has_moves = other.error.error == Error::NoBoard && count_squares(text) > 0;
                if has_moves || first_move(text).is_some() { fault } else { other }
            })
        }
    }
}

/// The place of the moves after a chess position: UCI's `moves e2e4`, a `1.` and a move, or a
/// later line of moves alone. EPD's operations, which end in `;`, are notes.
fn chess_moves(text: &[u8]) -> Option<&[u8]> {
    let is_uci =
        |word| Size::EIGHT.square(word).and_then(|(_, rest)| Size::EIGHT.square(rest)).is_some();
    let is_move = |word: &[u8]| {
        word.len() < 8 && (count_squares(word) > 0 || skip_word(word, "O-O").is_some())
    };
    let fen = words(text).find(|word| word.iter().filter(|&&byte| byte == b'/').count() >= 7);
    let rest = match fen {
        Some(fen) => after(text, before(text, fen).len() + fen.len()),
        None => after_chess(text)?,
    };
    let line = cut_line(rest).0;
    let has_operations = line.trim_ascii_end().ends_with(b";");
    let searched = if has_operations { after(rest, line.len()) } else { rest };
    let followers = words(searched).skip(1).chain([&b""[..]]);
    let announced = words(searched).zip(followers).find_map(|(word, next)| {
        let numbered = match number(word) {
            Some((_, rest @ [b'.', ..])) => is_move(rest) || is_move(next),
            _ => false,
        };
        let counted = word.iter().all(u8::is_ascii_digit) && is_uci(next);
        (numbered || counted || (word == b"moves" && is_move(next))).then_some(word)
    });
    announced.or_else(|| {
        lines(rest)
            .skip(1)
            .find(|line| words(line).next().is_some() && words(line).all(is_chess_move))
    })
}

/// Whether a word is spelt as a move of SAN or UCI.
fn is_chess_move(word: &[u8]) -> bool {
    let has_square = word.windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    let is_spelt_so =
        |byte: &u8| matches!(byte, b'a'..=b'h' | b'1'..=b'8') || b"KQRBNqrnx-=+#".contains(byte);
    word.starts_with(b"O-O") || (has_square && word.len() < 8 && word.iter().all(is_spelt_so))
}
