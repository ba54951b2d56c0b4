//! Reading a text that is one board, one square or one game.

use super::detect::{detect, has_content};
use super::file::{Cut, File, Gap};
use super::format::{Format, Want};
use super::game::moves::{self, Played, Start};
use super::game::table::Header;
use super::game::value::Game;
use super::game::words::Size;
use super::game::wthor;
use super::lex::{Lexed, Scan};
use super::position::{position, still};
use super::record::Record;
use super::{Notation, TextError, board};
use crate::board::{Board, Error, Square};
use crate::othello::Color;

/// Runs a reader on a caller's text.
pub(super) fn read<'a, T>(
    text: &'a [u8],
    reader: impl FnOnce(Scan<'a>) -> Lexed<T>,
) -> Result<T, TextError> {
    let cause = "this is a binary WTHOR file, not a text; read it as a file of games";
    let scan = if wthor::is_header(text) {
        Err(Scan::EMPTY.fault(Error::Format, cause))
    } else {
        Scan::open(text)
    };
    scan.and_then(reader).map_err(|fault| fault.report(text))
}

/// Reads an Othello board in any form, and the side to move if the text names it.
///
/// ```
/// use boardray_core::othello::{Color, START};
/// use boardray_core::text::parse_othello;
///
/// let line = b"---------------------------OX------XO--------------------------- X";
/// assert_eq!(parse_othello(line), Ok((START, Some(Color::Black))));
/// ```
///
/// # Errors
/// The place and cause, if the text does not hold exactly one whole 8x8 board, has two readings, or
/// has moves after the board.
pub fn parse_othello(text: &[u8]) -> Result<(Board, Option<Color>), TextError> {
    parse_board(Notation::Othello, text)
}

/// Reads a chess board in any form.
///
/// # Errors
/// As [`parse_othello`].
pub fn parse_chess(text: &[u8]) -> Result<Board, TextError> {
    parse_board(Notation::Chess, text).map(|found| found.0)
}

#[inline]
fn parse_board(notation: Notation, text: &[u8]) -> Result<(Board, Option<Color>), TextError> {
    let read = || read(text, |text| position(notation, text)).map(|it| (it.board, it.color));
    board::plain(notation, text).map_or_else(read, Ok)
}

/// Reads 64 cells on one line and any side to move, with nothing else but white space.
///
/// # Errors
/// The place and cause, for any other text.
pub fn parse_line(text: &[u8]) -> Result<(Board, Option<Color>), TextError> {
    read(text, board::line::strict)
}

/// Reads a FEN, with nothing else but white space.
///
/// # Errors
/// The place and cause, for any other text.
pub fn parse_fen(text: &[u8]) -> Result<Board, TextError> {
    read(text, board::fen::strict)
}

/// As [`parse_chess`], but a pasted input of LeetCode 999 may have a short row, whose index it gives.
/// The board then has the answer that `numRookCaptures` gives for the rows as they are.
///
/// # Errors
/// As [`parse_othello`].
pub fn parse_rook_input(text: &[u8]) -> Result<(Board, Option<usize>), TextError> {
    read(text, |text| {
        board::rook_input(text).and_then(|(found, row)| Ok((still(found)?.board, row)))
    })
}

/// Reads the move that a LeetCode input asks about: its `rMove` and `cMove`, or the two bare
/// numbers between its board and its color. `None` if it has no move. [`parse_othello`] reads the
/// board and the color of the same text.
///
/// # Errors
/// One of the two is missing, is not from 0 to 7, or has two values.
pub fn parse_othello_move(text: &[u8]) -> Result<Option<Square>, TextError> {
    read(text, board::asked)
}

/// Reads the name of a square, such as `d3`, in either case and with any white space round it.
///
/// # Errors
/// [`Error::Syntax`] for any other text.
pub fn parse_square(notation: Notation, text: &[u8]) -> Result<Square, TextError> {
    let (row, col) = read(text, |text| square(Size::EIGHT, text))?;
    let row = if notation == Notation::Chess { 7 - row } else { row };
    Ok(Square::new(row, col)?)
}

pub(super) fn square(size: Size, text: Scan) -> Lexed<(i32, i32)> {
    let (place, mut rest) = (text.trimmed(), text.trimmed());
    let cell = size.square(&mut rest).filter(|_| rest.trimmed().is_empty());
    let fault = place.fault(Error::Syntax, "expected a square from a1 to %q").with([size.last()]);
    cell.map(|(row, col)| (row.into(), col.into())).ok_or(fault)
}

/// Plays one game on `board` with `color` to move, and returns whose turn it is afterwards. A game
/// that names its own start is played from that. It reads the same texts as
/// [`parse_game`](super::games::parse_game).
///
/// ```
/// # use boardray_core::{othello::{Color, START}, text::replay};
/// let mut board = START;
/// assert_eq!(replay(b"1. f5 d6 2. c3", &mut board, Color::Black), Ok(Some(Color::White)));
///
/// let error = replay(b"a1", &mut board, Color::White).unwrap_err();
/// assert_eq!(&*error.message, "move 1, a1 by White, flips nothing");
/// ```
///
/// # Errors
/// The place and cause, if the text is not one game of legal moves. The board is then unchanged.
pub fn replay(text: &[u8], board: &mut Board, color: Color) -> Result<Option<Color>, TextError> {
    Notation::Othello.check(board)?;
    let start = Start { board: *board, default: Some(color), ..Start::USUAL };
    let end = read(text, |text| one_game(text, start))?.0.game.end();
    *board = end.board();
    Ok(end.turn())
}

/// Reads one game, in any format of text. For many, use a [`Reader`](super::games::Reader).
///
/// ```
/// # use boardray_core::text::games::parse_game;
/// assert_eq!(parse_game(b"1. f5 {the usual start} d6 *")?, parse_game(b"1001,f5d6")?);
/// # Ok::<(), boardray_core::text::TextError>(())
/// ```
///
/// # Errors
/// The place and cause, if the text is not one game of legal moves.
pub fn parse_game(text: &[u8]) -> Result<Game, TextError> {
    parse_record(text).map(|record| record.value)
}

/// As [`parse_game`], with the game's tags and notes.
///
/// # Errors
/// As [`parse_game`].
pub fn parse_record(text: &[u8]) -> Result<Record<'_, Game>, TextError> {
    read(text, |text| {
        let (played, Cut { text, source, .. }, header) = one_game(text, Start::USUAL)?;
        let (value, spans) = (played.game, played.spans.within(text));
        Ok(Record { value, number: 1, line: 1, text: text.rest(), source, spans, header })
    })
}

/// The game of a whole text, with the record that it is and the header above that.
fn one_game(text: Scan<'_>, start: Start) -> Lexed<(Played, Cut<'_>, Header<'_>)> {
    let no_game = text.fault(Error::Syntax, "the text holds no game");
    let layout = detect(text, true, None, Want::Any(Notation::Othello)).ok_or(no_game)??;
    let file = File { format: layout.format, header: layout.header, want: Want::Games, start };
    let mut gap = Gap::NEW;
    let mut rest = gap.pass_top(text, &layout);
    let cut = if matches!(file.format, Some(Format::Ggf | Format::Json | Format::Table)) {
        file.skip_gap(&mut rest, true, &mut gap);
        let cut = file.cut(rest, true).filter(|_| !rest.is_empty()).ok_or(no_game)?;
        rest = rest.from(cut.end);
        file.skip_gap(&mut rest, true, &mut { gap });
        cut.found.and(moves::check_alone(rest)).map(|()| cut)?
    } else {
        // A comment at the top may be all that there is of the game.
        let has_title = text.until(rest).lines().any(|line| has_content(&line));
        file.whole(if has_title { rest } else { text })
    };
    Ok((file.game(&cut, &gap)?, cut, file.header))
}
