//! Games as values
//!
//! A game is its start, its moves and the result that was recorded. It is plain data, which
//! boardray_othello_game_play and _undo change. A call that is given one plays every move again, and
//! refuses it as boardray_othello_play would, or with BOARDRAY_ERROR_GAME_OVER.
//!
//! Tags are names and values in turn, each ending in a NUL, such as "Black\0Ann\0White\0Bob" with
//! its sizeof. Notes are listed in the same way. A note's name is the number of moves before it and
//! a letter: c for a comment, v a variation, g a glyph such as !? or $1, e an engine's value and t a
//! time, as in "2c\0as ever". Their bytes are those of their file, in whichever encoding.

// An error holds its message, since nothing may be allocated.
#![allow(clippy::result_large_err)]

use super::library::{BOARDRAY_OK, boardray_status};
use super::pointers::{self as c, out, status};
use super::text::{boardray_text_error, read};
use super::{extras, sink};
use crate::internal::require;
use crate::othello::{Color, Position, Score};
use crate::text::games::{self, Format, Game, Lost, Outcome, Setup};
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
    /// The number of each move's square. Those beyond count need not be set, unless the game has
    /// points and is not over.
    pub moves: [u8; 64],
    /// The recorded winner: 'B', 'W', '=' for a draw, or 0 if there is no result. With points, it
    /// may be left 0.
    pub winner: c_char,
    /// Black's recorded points, which need not be the count on the last board.
    pub black: u8,
    /// White's. Both are 0 if no points were recorded.
    pub white: u8,
}

/// The format of a file: one line for each game, with no tags. Only it and the next two are written.
pub const BOARDRAY_FORMAT_LINES: c_int = 0;
/// PGN, with a blank line after it.
pub const BOARDRAY_FORMAT_PGN: c_int = 1;
/// GGF, on one line.
pub const BOARDRAY_FORMAT_GGF: c_int = 2;
/// The binary files of the French Othello Federation.
pub const BOARDRAY_FORMAT_WTHOR: c_int = 3;
/// Rows of fields under a header, such as CSV.
pub const BOARDRAY_FORMAT_TABLE: c_int = 4;
/// JSON or JSON Lines, with an object for each game.
pub const BOARDRAY_FORMAT_JSON: c_int = 5;
/// One position a line, such as OBF, FEN or EPD.
pub const BOARDRAY_FORMAT_POSITIONS: c_int = 6;

pub(super) fn format(number: c_int) -> Result<Format> {
    Ok(match number {
        BOARDRAY_FORMAT_LINES => Format::Lines,
        BOARDRAY_FORMAT_PGN => Format::Pgn,
        BOARDRAY_FORMAT_GGF => Format::Ggf,
        BOARDRAY_FORMAT_WTHOR => Format::Wthor,
        BOARDRAY_FORMAT_TABLE => Format::Table,
        BOARDRAY_FORMAT_JSON => Format::Json,
        BOARDRAY_FORMAT_POSITIONS => Format::Positions,
        _ => return Err(Error::Format),
    })
}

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
}

/// The game, with every move checked. It is read field by field, since the moves beyond its count
/// may be uninitialised.
pub(super) unsafe fn checked(saved: *const boardray_othello_game) -> Result<Game> {
    const { assert!(align_of::<boardray_othello_game>() == 1) };
    require(!saved.is_null(), Error::Null)?;
    // SAFETY: it is not NULL, and by the contract in pointers.rs these fields are set.
    let (board, color, count, winner, black, white) = unsafe {
        let boardray_othello_game { color, count, winner, black, white, .. } = *saved;
        let board = c::board((&raw const (*saved).start).cast())?;
        (board, color, usize::from(count), c::byte(winner), black, white)
    };
    // SAFETY: it is asked only for the moves that the header requires to be set.
    let square = |index: usize| Square::from_number(unsafe { (*saved).moves[index % 64] }.into());

    let mut game = Game::new(Position::new(board, c::color(color)?)?);
    require(count <= 64, Error::Length)?;
    (0..count).try_for_each(|index| game.play(square(index)?))?;
    let result = match (winner, black.into(), white.into()) {
        (0, 0, 0) => None,
        (b'=', 0, 0) => Some(Outcome::Draw),
        (_, 0, 0) => Some(Outcome::Win(Color::from_letter(winner).or(Err(Error::Score))?)),
        (_, black, white) => Some(Outcome::Score(Score { black, white })),
    };
    require(winner == 0 || winner == winner_letter(result), Error::Score)?;
    game.set_result(result)?;
    // If count was lowered, the moves beyond it lead to the score, which is not this game's.
    if let (Some(Outcome::Score(score)), Some(_)) = (result, game.end().turn()) {
        let mut longer = game;
        let _ = (count..64).try_for_each(|index| longer.play(square(index)?));
        if longer.end().turn().is_none() && longer.end().score() == score {
            game.set_result(None)?;
        }
    }
    Ok(game)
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
    // SAFETY: the contract in pointers.rs.
    let reader = |text: &[u8]| Ok((unsafe { out(game) }?, games::parse_game(text)?));
    // SAFETY: the contract in pointers.rs.
    unsafe {
        read(text, length, error, reader, |(to, game)| to.write(boardray_othello_game::of(&game)))
    }
}

/// Writes the tags of the game that boardray_othello_parse_game reads, as boardray_reader_tags does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_parse_tags(
    text: *const c_char,
    length: usize,
    buffer: *mut c_char,
    capacity: usize,
    tags_length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, tags_length, |sink| {
            extras::put_tags(sink, games::parse_record(extras::list(text, length)?)?.tags());
            Ok(())
        })
    }
}

/// As boardray_othello_parse_tags, for its notes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_parse_notes(
    text: *const c_char,
    length: usize,
    buffer: *mut c_char,
    capacity: usize,
    notes_length: *mut usize,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    unsafe {
        sink::write(buffer, capacity, notes_length, |sink| {
            extras::put_notes(sink, games::parse_record(extras::list(text, length)?)?.notes());
            Ok(())
        })
    }
}

/// Changes a game in place, if `change` succeeds.
unsafe fn edit<T>(
    game: *mut boardray_othello_game,
    change: impl FnOnce(&mut Game) -> Result<T>,
) -> Result<T> {
    // SAFETY: the contract in pointers.rs.
    let mut value = unsafe { checked(game) }?;
    let answer = change(&mut value)?;
    // SAFETY: the contract in pointers.rs.
    unsafe { out(game) }?.write(boardray_othello_game::of(&value)).map(|()| answer)
}

/// Adds the move on the square with this number, and drops the recorded result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_game_play(
    game: *mut boardray_othello_game,
    square: c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe { edit(game, |game| game.play(Square::from_number(square)?)) })
}

/// Takes the last move back, and drops the recorded result. BOARDRAY_ERROR_UNDO if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_game_undo(
    game: *mut boardray_othello_game,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe { edit(game, |game| game.undo().map(drop).ok_or(Error::Undo)) })
}

/// Turns a game into the one form that it shares with its seven images. From the usual start it then
/// begins with f5. *symmetry, which may be NULL, is the one that was applied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_game_normalize(
    game: *mut boardray_othello_game,
    symmetry: *mut c_int,
) -> boardray_status {
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let applied = edit(game, |game| {
            let applied;
            (*game, applied) = game.normalize();
            Ok(applied)
        })?;
        c::write_if_wanted(symmetry, applied.number().into());
        Ok(())
    })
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
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        let (board, color) = (out(board.cast())?, out(color.cast())?);
        let game = checked(game)?;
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
            // SAFETY: by the contract the array has an entry for each position of the game.
            unsafe { array.add(index).write_unaligned(value) };
        }
    }
    // SAFETY: the contract in pointers.rs.
    status(|| unsafe {
        require(!players.is_null() && !opponents.is_null(), Error::Null)?;
        let game = checked(game)?;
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

/// Writes a game as lines, PGN or GGF, as under "Writing text", but in up to
/// BOARDRAY_MAX_TEXT_LENGTH bytes. It ends with a line break, so games written one after another
/// make a file. tags may be NULL if tags_length is 0. The game's own result and start take the place
/// of tags called Result, FEN and SetUp. A finished game with no result gets its score.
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
    let (notes, lost) = (core::ptr::null(), core::ptr::null_mut());
    // SAFETY: the contract in pointers.rs.
    unsafe {
        boardray_othello_write_annotated(
            game,
            format,
            tags,
            tags_length,
            notes,
            0,
            buffer,
            capacity,
            length,
            lost,
        )
    }
}

/// As boardray_othello_write_game, with notes in the order of their moves. *lost, which may be NULL,
/// counts what is left out: the tags and notes of a line, and notes on moves that the game lacks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardray_othello_write_annotated(
    game: *const boardray_othello_game,
    format: c_int,
    tags: *const c_char,
    tags_length: usize,
    notes: *const c_char,
    notes_length: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    lost: *mut usize,
) -> boardray_status {
    let mut left_out = Lost::default();
    // SAFETY: the contract in pointers.rs.
    let outcome = unsafe {
        sink::write(buffer, capacity, length, |sink| {
            let (format, game) = (self::format(format)?, checked(game)?);
            let tags = extras::tags(extras::list(tags, tags_length)?)?;
            let notes = extras::notes(extras::list(notes, notes_length)?)?;
            left_out = games::write_annotated(&game, tags, notes, format, |piece| sink.put(piece))?;
            Ok(())
        })
    };
    if outcome == BOARDRAY_OK {
        // SAFETY: the contract in pointers.rs.
        unsafe { c::write_if_wanted(lost, left_out.tags + left_out.notes) };
    }
    outcome
}
