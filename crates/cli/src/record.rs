//! A record as a question gets it, and the question's refusal.

use crate::arguments::Side;
use crate::console::{Status, file_name};
use boardray_core::othello::{Color, Position};
use boardray_core::text::TextError;
use boardray_core::text::games::{Game, Item, Record, Setup, Tags, WthorNames};
use boardray_core::{Board, Error};
use std::path::Path;

/// A record that was selected.
pub struct Picked<'a> {
    pub record: &'a Record<'a, Item>,
    /// Its value, up to `--ply`.
    pub item: &'a Item,
    pub names: WthorNames<'a>,
    pub file: usize,
    pub number: u64,
}

impl<'a> Picked<'a> {
    pub fn tags(&self) -> Tags<'a> {
        self.record.tags_with(self.names)
    }

    pub fn board(&self) -> Board {
        match self.item {
            Item::Game(game) => game.end().board(),
            Item::Position(setup) => setup.board,
        }
    }

    /// The last board, and the side that is asked about; none once the game is over.
    pub fn position(&self, side: Side) -> Result<(Board, Option<Color>), Refusal> {
        let color = match (side.color, self.item) {
            (Some(color), _) | (None, &Item::Position(Setup { color: Some(color), .. })) => {
                Some(color)
            }
            (None, Item::Game(game)) => game.end().turn(),
            (None, Item::Position(setup)) => evident_side(&setup.board)?,
        };
        Ok((self.board(), color))
    }

    /// A board is a game with no moves yet.
    pub fn game(&self, side: Side) -> Result<Game, Refusal> {
        if let Item::Game(game) = self.item {
            return Ok(*game);
        }
        let (board, color) = self.position(side)?;
        Ok(Game::new(Position::new(&board, color.unwrap_or(Color::Black))?))
    }
}

/// The side to move on a board that names none, where the rules leave no doubt.
fn evident_side(board: &Board) -> Result<Option<Color>, Refusal> {
    let (black, white) = (Position::new(board, Color::Black)?, Position::new(board, Color::White)?);
    if black == white || black.canonical().0 == Position::START.canonical().0 {
        return Ok(black.turn());
    }
    let cause = "both sides can move, and the text names neither; add B or W after the question";
    Err(Refusal::new(Status::Unable, cause))
}

/// Why a record that was read has no answer.
pub struct Refusal {
    pub status: Status,
    pub cause: String,
    /// From the record's start.
    pub place: (usize, usize),
    pub ends_the_run: bool,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::new(Status::Bad, error)
    }
}

impl From<TextError> for Refusal {
    fn from(TextError { line, column, message, .. }: TextError) -> Self {
        Self { place: (line, column), ..Self::new(Status::Bad, message) }
    }
}

impl Refusal {
    /// Blames the record as a whole.
    pub fn new(status: Status, cause: impl ToString) -> Self {
        Self { status, cause: cause.to_string(), place: (1, 1), ends_the_run: false }
    }

    /// For a cause that the records after it would only repeat.
    pub fn ending_the_run(self, ends_the_run: bool) -> Self {
        Self { ends_the_run, ..self }
    }
}

/// A message about a record. A binary file has only one line, so there the number tells which.
pub fn located(path: &Path, (line, column): (usize, usize), number: u64, words: &str) -> String {
    let record = if number > 1 { format!(" (record {number})") } else { String::new() };
    format!("{}:{line}:{column}: {words}{record}", file_name(path))
}
