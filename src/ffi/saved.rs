//! Games as values
//!
//! A game is its start, its moves and the result that was recorded. It is plain data: to take a
//! move back, lower its count. A call that is given one plays every move again, and refuses it as
//! boardray_othello_play would, or with BOARDRAY_ERROR_GAME_OVER.

// An error holds its message, since nothing may be allocated.
#![allow(clippy::result_large_err)]

use super::library::boardray_status;
use super::pointers::{self as c, items, out, status};
use super::sink;
use super::text::{boardray_text_error, read};
use crate::internal::require;
use crate::othello::{Color, Position, Score};
use crate::text::games::{self, Format, Game, Outcome, Setup, Tag};
use crate::{Error, Result, Square};
use core::ffi::{c_char, c_int};

/// An 8x8 Othello game, which may stop before its end.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct boardray_othello_game {
    /// The board before the first move.
    pub start: [[c_char; 8]; 8],
    /// The side to move on it, or to pass: 'B' or 'W'.
    pub color: c_char,
    /// The number of moves. Passes are no moves: they are made when they are forced.
    pub count: u8,
    /// The number of each move's square.
    pub moves: [u8; 64],
    /// The recorded winner: 'B', 'W', '=' for a draw, or 0 if there is no result. With points, it
    /// may be left 0.
    pub winner: c_char,
    /// Black's recorded points, which need not be the count on the last board.
    pub black: u8,
    /// White's. Both are 0 if no points were recorded.
    pub white: u8,
}

/// A format of boardray_othello_write_game: one line for each game, with no tags.
pub const BOARDRAY_FORMAT_LINES: c_int = 0;
/// PGN, with a blank line after it.
pub const BOARDRAY_FORMAT_PGN: c_int = 1;
/// GGF, on one line.
pub const BOARDRAY_FORMAT_GGF: c_int = 2;

fn winner_letter(result: Option<Outcome>) -> u8 {
    result.map_or(0, |result| result.winner().map_or(b'=', Color::letter))
}

impl boardray_othello_game {
    pub(super) fn of_setup(Setup { board, color }: Setup) -> Self {
        let mut start = [[0; 8]; 8];
        start.as_flattened_mut().iter_mut().zip(board).for_each(|(to, cell)| *to = cell as c_char);
        let color = Color::turn_letter(color) as c_char;
        Self { start, color, count: 0, moves: [0; 64], winner: 0, black: 0, white: 0 }
    }

    pub(super) fn of(game: &Game) -> Self {
        let color = game.start().turn().or(Some(Color::Black));
        let mut saved = Self::of_setup(Setup { board: game.start().board(), color });
        saved
            .moves
            .iter_mut()
            .zip(game.moves())
            .for_each(|(to, square)| *to = square.index() as u8);
        (saved.count, saved.winner) =
            (game.moves().len() as u8, winner_letter(game.result()) as c_char);
        if let Some(Outcome::Score(score)) = game.result() {
            (saved.black, saved.white) = (score.black as u8, score.white as u8);
        }
        saved
    }

    pub(super) fn checked(&self) -> Result<Game> {
        let board = unsafe { c::board(self.start.as_ptr()) }?;
        let mut game = Game::new(Position::new(board, c::color(self.color)?)?);
        for &square in self.moves.get(..self.count.into()).ok_or(Error::Length)? {
            game.play(Square::from_number(square.into())?)?;
        }
        let winner = c::byte(self.winner);
        let result = match (winner, self.black.into(), self.white.into()) {
            (0, 0, 0) => None,
            (b'=', 0, 0) => Some(Outcome::Draw),
            (_, 0, 0) => Some(Outcome::Win(Color::from_letter(winner).or(Err(Error::Score))?)),
            (_, black, white) => Some(Outcome::Score(Score { black, white })),
        };
        require(winner == 0 || winner == winner_letter(result), Error::Score)?;
        game.set_result(result)?;
        Ok(game)
    }
}

/// Reads one game, in any form that boardray_othello_replay takes. Unless it names its own start,
/// it has the usual one; so an empty text gives a new game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_parse_game(
    text: *const c_char,
    length: usize,
    game: *mut boardray_othello_game,
    error: *mut boardray_text_error,
) -> boardray_status {
    let reader = |text: &[u8]| Ok((unsafe { out(game) }?, games::parse_game(text)?));
    unsafe {
        read(text, length, error, reader, |(to, game)| to.write(boardray_othello_game::of(&game)))
    }
}

/// The board after the first `played` moves, from 0 to game->count, and the side to move on it, or
/// '.' if the game is over. A larger `played` gives BOARDRAY_ERROR_LENGTH.
/// cbindgen:ptrs-as-arrays=[[board;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_game_board(
    game: *const boardray_othello_game,
    played: usize,
    board: *mut [c_char; 8],
    color: *mut c_char,
) -> boardray_status {
    status(|| unsafe {
        let (board, color) = (out(board.cast())?, out(color.cast())?);
        let game = c::read(game)?.checked()?;
        require(played <= game.moves().len(), Error::Length)?;
        let position = game.positions().nth(played).map_or(game.end(), |(position, _)| position);
        board.write(position.board())?;
        color.write(Color::turn_letter(position.turn()))
    })
}

/// Every position of a game, as bitboards: entry i is that in which game->moves[i] was played, and
/// one more follows the last move, so 65 entries are always enough. colors[i] is the side to move,
/// players[i] its discs and legal[i] its moves; once the game is over they are '.', Black's discs
/// and 0. legal and colors may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_game_positions(
    game: *const boardray_othello_game,
    players: *mut u64,
    opponents: *mut u64,
    legal: *mut u64,
    colors: *mut c_char,
) -> boardray_status {
    unsafe fn set<T>(array: *mut T, index: usize, value: T) {
        if !array.is_null() {
            unsafe { array.add(index).write_unaligned(value) };
        }
    }
    status(|| unsafe {
        require(!players.is_null() && !opponents.is_null(), Error::Null)?;
        let game = c::read(game)?.checked()?;
        let positions = game.positions().map(|(position, _)| position).chain([game.end()]);
        for (index, position) in positions.enumerate() {
            set(players, index, position.player().0);
            set(opponents, index, position.opponent().0);
            set(legal, index, position.legal_moves().0);
            set(colors.cast(), index, Color::turn_letter(position.turn()));
        }
        Ok(())
    })
}

/// Writes a game in one of BOARDRAY_FORMAT_*, as under "Writing text", but in up to
/// BOARDRAY_MAX_TEXT_LENGTH bytes. It ends with a line break, so games written one after another
/// make a file. tags is tags_length bytes of names and values in turn, each ending in a NUL, such
/// as "Black\0Ann\0White\0Bob" with its sizeof; it may be NULL if tags_length is 0. The game's own
/// result and start take the place of tags called Result, FEN and SetUp.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_write_game(
    game: *const boardray_othello_game,
    format: c_int,
    tags: *const c_char,
    tags_length: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> boardray_status {
    unsafe {
        sink::write(buffer, capacity, length, |sink| {
            let format = match format {
                BOARDRAY_FORMAT_LINES => Format::Lines,
                BOARDRAY_FORMAT_PGN => Format::Pgn,
                BOARDRAY_FORMAT_GGF => Format::Ggf,
                _ => return Err(Error::Format),
            };
            let game = c::read(game)?.checked()?;
            require(tags_length <= crate::text::MAX_LENGTH, Error::TextTooLong)?;
            let tags: &[u8] = if tags_length == 0 { &[] } else { items(tags, tags_length)? };
            let mut texts = tags.split(|&byte| byte == 0);
            require(
                tags.last().is_none_or(|&byte| byte == 0) && texts.clone().count() % 2 == 1,
                Error::Tag,
            )?;
            let tags =
                core::iter::from_fn(move || Some(Tag::from_bytes(texts.next()?, texts.next()?)));
            games::write_game(&game, tags, format, |piece| sink.put(piece))
        })
    }
}
