//! How a text is parted into records, judged once from its first lines.

use super::bytes::{before, first, skip_blanks};
use super::fault::refuse;
use super::fields::{self, Header};
use super::item::{Found, Want};
use super::moves::{self, Start, square_at};
use super::single::{first_move, full_lines, is_pgn, leading_position, skip_comments};
use super::split::{Form, tag_name};
use super::words::count_squares;
use super::{ggf, table};
use crate::board::Error;
use crate::othello::Position;
use crate::text::{MAX_LENGTH, Notation, TextError, parse_chess};

/// The number of lines that are looked at.
const LINES: usize = 16;

/// The longest header, in bytes.
pub const MAX_HEADER: usize = 8192;

pub enum Layout<'a> {
    /// Records of this form, and any that evidently have another.
    Each(Form),
    /// Rows, from the line after the header on.
    Table(Header<'a>),
    /// The whole text is one record.
    Whole,
    Refused(TextError),
}

/// How much of the input a head is.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// More can be waited for.
    Part,
    /// More than a record can be.
    Plenty,
    All,
}

/// The layout of an input that starts with these whole lines; `None` if more must be seen. More
/// lines never change an answer.
pub fn of(head: &[u8], extent: Extent, want: Want) -> Option<Layout<'_>> {
    let start = skip_comments(head);
    if let Some(game) = ggf::opening(start).filter(|_| want.takes_games()) {
        let is_sgf = ggf::is_sgf(first(game, 1024).split(|&byte| byte == b'\n').next()?);
        return Some(if is_sgf { Layout::Refused(ggf::sgf()) } else { Layout::Each(Form::Ggf) });
    }
    if want.takes_games() && tag_name(skip_blanks(start)).is_some() {
        return Some(Layout::Each(Form::Pgn));
    }
    let lines = full_lines(head).take(LINES);
    let alone = |line| want.read(line).ok().filter(|found| !found.is_blank());
    let through = |line: &[u8]| first(head, before(head, line).len() + line.len());
    let is_one_game =
        |text| matches!(want.read(text), Ok(Found::Game(found)) if found.game.count() > 0);
    if let (Some(one), Some(two)) = (lines.clone().next(), lines.clone().nth(1))
        && alone(one).and(alone(two)).is_some()
        && !is_one_game(through(two))
    {
        return Some(Layout::Each(Form::Line));
    }
    let header = header(lines.clone(), want);
    if let Some(header) = header
        .filter(|header| header.delimiter != b' ' && header.names_moves() && want.takes_games())
    {
        return Some(Layout::Table(header));
    }
    if extent == Extent::Part {
        return None;
    }
    if is_pgn(head) && want.takes_games() {
        return Some(Layout::Each(Form::Pgn));
    }
    let fits = extent == Extent::All && head.len() <= MAX_LENGTH;
    let good = lines.clone().filter(|line| alone(line).is_some()).count();
    let count = lines.clone().count();
    let is_position = |line, header| {
        table::board_column(line, header, want)
            .is_some_and(|column| table::position(line, header, column).is_ok())
    };
    if let Some(header) = header
        && lines.clone().any(|line| match want.takes_games() {
            _ if is_position(line, header) => true,
            true => fields::read_row(line, header, Start::USUAL)
                .is_ok_and(|found| found.game.count() > 0),
            false => good > 1 || (good, count) == (1, 2),
        })
    {
        return Some(Layout::Table(header));
    }
    if fits && let Ok(whole) = want.read(head) {
        let adds_to_its_lines = || {
            count > 0
                && !lines.clone().any(|line| alone(line).map(Found::item) == Some(whole.item()))
        };
        let is_whole = match (want, whole) {
            // Lines that are each a game, and together one too, are what `write_game` makes.
            (Want::Games, _) => good < count,
            (Want::Any(_), Found::Game(_)) => true,
            (Want::Any(_), Found::Position(_)) => good < count || adds_to_its_lines(),
            // A line that adds nothing to a one-line board is a bad record, not a note.
            (Want::Positions(_), _) => adds_to_its_lines(),
        };
        if is_whole {
            return Some(Layout::Whole);
        }
    }
    // One chess position that is refused for the moves after it must not be answered without them.
    if fits
        && matches!(want, Want::Any(Notation::Chess))
        && want.read(head).is_err()
        && parse_chess(head).is_ok()
    {
        return Some(Layout::Whole);
    }
    if is_pgn(head) && good == 0 {
        let cause = "the text is PGN, which holds games; give positions, one a line";
        return Some(Layout::Refused(refuse(Error::Format, cause)));
    }
    let sample = through(lines.clone().last().unwrap_or(head));
    let is_numbered = lines.clone().next().is_some_and(|line| skip_blanks(line).starts_with(b"1."));
    if want.takes_games() && (is_numbered || 2 * good < count + 1) && runs_over_lines(sample) {
        return Some(Layout::Each(Form::Pgn));
    }
    let is_damaged_board = good == 0
        && lines.clone().next().is_some_and(|line| count_squares(line) < 2)
        && match want {
            Want::Games => !matches!(leading_position(sample), Ok(None)),
            Want::Positions(_) => false,
            Want::Any(_) => true,
        };
    Some(if fits && is_damaged_board { Layout::Whole } else { Layout::Each(Form::Line) })
}

/// The header among the lines that come before any moves or board: the first that names the moves,
/// or else the last. The lines above it are a title.
fn header<'a>(lines: impl Iterator<Item = &'a [u8]> + Clone, want: Want) -> Option<Header<'a>> {
    let is_data = |line: &[u8]| {
        Header::of(line).is_none()
            && (count_squares(line) > 1 || want.read(line).is_ok_and(|found| !found.is_blank()))
    };
    let headers = lines
        .take_while(move |line| line.len() <= MAX_HEADER && !is_data(line))
        .filter_map(Header::of);
    headers
        .clone()
        .find(|header| header.delimiter != b' ' && header.names_moves())
        .or_else(|| headers.last())
}

/// Whether a later line starts with a move that no game starts with, and that goes on with the
/// game of the lines before it.
fn runs_over_lines(text: &[u8]) -> bool {
    let played =
        moves::read(text, Start::USUAL).map_or_else(|fault| before(text, fault.place), |_| text);
    let goes_on = |(square, _)| !Position::START.legal_moves().contains(square_at(square));
    full_lines(played).skip(1).filter_map(first_move).any(goes_on)
}
