//! From a question's arguments to what is asked of each record.

use crate::answer::Answer;
use crate::arguments::{Chess, Othello, Style};
use crate::console::{Console, Status, printable};
use crate::input::Input;
use crate::records::{Asking, Refusal, as_game, convert_each};
use boardray_core::othello::{Color, Position};
use boardray_core::text::games::{self, Item, Record, Setup, WthorNames};
use boardray_core::text::{self, Notation};
use boardray_core::{Board, Error, Square};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub fn othello(
    console: &mut Console,
    file: &Path,
    question: Option<Othello>,
    check: bool,
    style: Style,
) {
    let input = Input::new(file, Notation::Othello);
    let asking = Asking { input, style, check, is_slow: false, if_empty: None };
    if let Err(cause) = ask_othello(console, asking, question) {
        console.complain(Status::Bad, &cause);
    }
}

fn ask_othello(
    console: &mut Console,
    asking: Asking,
    question: Option<Othello>,
) -> Result<(), String> {
    match question.unwrap_or(Othello::Move { square: None, color: None }) {
        Othello::Moves { color } => {
            let color = read_color(color)?;
            asking.answer_each(console, |record| {
                let (board, turn) = last_position(record.value);
                Ok(Answer::moves(board, color.or(turn))?)
            });
        }
        Othello::Move { square, color } => {
            let square = square.map(|name| read_square(Notation::Othello, &name)).transpose()?;
            let color = read_color(color)?;
            asking.answer_each(console, |record| {
                let (board, turn) = last_position(record.value);
                let square = square.map_or_else(|| pasted_move(record), Ok)?;
                Ok(Answer::one_move(board, square, color.or(turn).unwrap_or(Color::Black))?)
            });
        }
        Othello::Replay => {
            let if_empty = Some(Answer::replay(games::Game::new(Position::START)));
            Asking { if_empty, ..asking }
                .answer_each(console, |record| Ok(Answer::replay(as_game(record.value)?)));
        }
        Othello::Perft { depth, color } => {
            let color = read_color(color)?;
            Asking { is_slow: true, ..asking }.answer_each(console, |record| {
                let (board, turn) = last_position(record.value);
                Ok(Answer::perft(board, color.or(turn).unwrap_or(Color::Black), depth)?)
            });
        }
        Othello::Convert { to, players, tournaments } => {
            let (players, tournaments) = (read_names(players)?, read_names(tournaments)?);
            let names = WthorNames::new(&players, &tournaments).map_err(|_| {
                "--players takes WTHOR.JOU and --tournaments WTHOR.TRN; this is not such a file"
            })?;
            convert_each(console, &asking.input, to.into(), names, asking.style.json);
        }
    }
    Ok(())
}

pub fn chess(console: &mut Console, file: &Path, question: Option<Chess>, style: Style) {
    let input = Input::new(file, Notation::Chess);
    let asking = Asking { input, style, check: false, is_slow: false, if_empty: None };
    let board = |record: &Record<Item>| last_position(record.value).0;
    match question.unwrap_or(Chess::Rook) {
        Chess::Rook => asking.answer_each(console, |record| rook(board(record))),
        Chess::Attacks { square } => match read_square(Notation::Chess, &square) {
            Ok(square) => {
                asking.answer_each(console, |record| Ok(Answer::attacks(board(record), square)?));
            }
            Err(cause) => console.complain(Status::Bad, &cause),
        },
    }
}

/// The board that a question is about, and the side to move; none after a finished game.
fn last_position(item: Item) -> (Board, Option<Color>) {
    match item {
        Item::Game(game) => (game.end().board(), game.end().turn()),
        Item::Position(Setup { board, color }) => (board, color.or(Some(Color::Black))),
    }
}

fn pasted_move(record: &Record<Item>) -> Result<Square, Refusal> {
    let cause = "there is no rMove and cMove; ask a question, such as `moves` or `move d3`";
    match (text::parse_othello_move(record.text), record.value) {
        (Ok(Some(square)), _) => Ok(square),
        (Err(error), Item::Position(_)) => Err(error.into()),
        // A game that was read has no fault to report, and in WTHOR it is not even a text.
        _ => Err(Refusal::of_record(Status::Unable, cause)),
    }
}

fn rook(board: Board) -> Result<Answer, Refusal> {
    let cause = "the rook question takes only the cells . p B R; for others, ask `attacks SQUARE`";
    Answer::rook(board).map_err(|error| match error {
        Error::Cell => Refusal::of_record(Status::Bad, cause),
        _ => error.into(),
    })
}

fn read_square(game: Notation, name: &OsStr) -> Result<Square, String> {
    text::parse_square(game, name.as_encoded_bytes())
        .map_err(|error| format!("{}: {}", printable(&name.to_string_lossy()), error.message))
}

fn read_color(name: Option<OsString>) -> Result<Option<Color>, String> {
    let Some(name) = name.as_deref().map(OsStr::to_string_lossy) else { return Ok(None) };
    name.parse().map(Some).map_err(|error: Error| format!("{}: {error}", printable(&name)))
}

fn read_names(path: Option<PathBuf>) -> Result<Vec<u8>, String> {
    /// More than any list of names can be, since a game refers to one by a 16-bit number.
    const LIMIT: u64 = 4 << 20;
    let mut bytes = Vec::new();
    if let Some(path) = path {
        File::open(&path)
            .and_then(|file| file.take(LIMIT).read_to_end(&mut bytes))
            .map_err(|error| format!("{}: {error}", printable(&path.to_string_lossy())))?;
    }
    Ok(bytes)
}
