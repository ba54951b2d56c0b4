//! WTHOR, the binary format of the French Othello Federation.

use super::beside::other_size;
use super::player::Player;
use super::tag::{Code, Tag, TagText};
use super::value::{Game, Outcome};
use crate::board::{Error, require};
use crate::othello::{Color, Position};
use crate::text::lex::{Lexed, Scan};

pub const HEADER: usize = 16;
pub const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

/// Whether a file starts as a header does: a century, a year, a month and a day, which no text
/// starts with, and a count whose top byte is zero.
#[inline]
pub fn is_header(bytes: &[u8]) -> bool {
    match *bytes {
        [0 | 19 | 20, 0..=99, 0..=12, 0..=31, _, _, _, top, ..] => top == 0,
        [19 | 20, ..] => true,
        _ => false,
    }
}

/// Whether the header of a joined file stands here. No game has its year's top byte for a move.
pub fn is_next_header(bytes: &[u8]) -> bool {
    is_header(bytes) && matches!(bytes.get(11), Some(7 | 8))
}

/// The number of games and their year, from the header of a file of 8x8 games.
pub fn header(bytes: &[u8]) -> Lexed<(u32, u16)> {
    let [_, _, _, _, a, b, c, d, e, f, g, h, side, puzzles, _, _, ..] = *bytes else {
        return Scan::EMPTY.refuse(Error::Truncated, "the file is cut short in its WTHOR header");
    };
    let (games, has_names) = (u32::from_le_bytes([a, b, c, d]), [e, f] != [0, 0]);
    let cause = match side {
        _ if games == 0 && has_names => "this WTHOR file holds names, not games; give a .wtb file",
        _ if puzzles == 1 => "this WTHOR file holds puzzles, which are not read",
        0 | 8 => return Ok((games, u16::from_le_bytes([g, h]))),
        _ => return Err(other_size(side.into(), Scan::EMPTY)),
    };
    Scan::EMPTY.refuse(Error::Format, cause)
}

/// The square of each `10 * row + column`, and 64 for a byte that is none.
const SQUARES: [u8; 256] = {
    let (mut squares, mut square) = ([64; 256], 0);
    while square < 64 {
        squares[square / 8 * 10 + square % 8 + 11] = square as u8;
        square += 1;
    }
    squares
};

/// Reads a game. Zeros follow its moves, or 92 as Edax has it; a score over 64 is no result.
pub fn read(bytes: &[u8; GAME]) -> Lexed<Game> {
    let [_, _, _, _, _, _, black, _, moves @ ..] = bytes;
    let count = moves.iter().rposition(|&byte| byte != 0 && byte != 92).map_or(0, |last| last + 1);
    let mut player = Player::at(Position::START, Color::Black);
    for &byte in moves.iter().take(count) {
        let square @ ..64 = SQUARES[usize::from(byte)] else {
            let fault = Scan::EMPTY.fault(Error::OffBoard, "move %n is %n, which is no square");
            return Err(fault.with([player.count + 1, byte.into()]));
        };
        player.play((square / 8, square % 8), None, Scan::EMPTY)?;
    }
    let black = u32::from(*black);
    let result = 64_u32.checked_sub(black).and_then(|white| Outcome::of_points(black, white));
    Ok(player.game().with_result(result))
}

/// The number of tags that a game can have.
pub const TAGS: u8 = 8;

/// One of them, if the game has it.
pub fn tag<'a>(game: &[u8], year: u16, names: WthorNames<'a>, index: u8) -> Option<Tag<'a>> {
    let [event, black, white, scores] = game.as_chunks().0.first_chunk()?.map(u16::from_le_bytes);
    let (name, value) = match index {
        0 => ("Event", name::<TOURNAMENT>(names.tournaments, event)?),
        1 => ("Date", TagText::number(year)),
        2 => ("Black", name::<PLAYER>(names.players, black)?),
        3 => ("White", name::<PLAYER>(names.players, white)?),
        4 => ("EventId", TagText::number(event)),
        5 => ("BlackId", TagText::number(black)),
        6 => ("WhiteId", TagText::number(white)),
        _ => ("BestScore", Some(scores >> 8).filter(|&it| it <= 64).map(TagText::number)?),
    };
    Some(Tag { name: name.as_bytes().into(), value })
}

fn name<const WIDTH: usize>(names: &[u8], number: u16) -> Option<TagText<'_>> {
    let name = names.as_chunks::<WIDTH>().0.get(usize::from(number))?;
    Some(TagText::new(name.split(|&byte| byte == 0).next()?.trim_ascii_end(), Code::Latin1))
}

/// The files that give names to the numbers in WTHOR games. The default has neither.
///
/// ```
/// # use boardray_core::text::games::WthorNames;
/// let players = *b"\x14\x19\x01\x01\0\0\0\0\x01\0\0\0\0\0\0\0Ann\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";
/// assert!(WthorNames::new(&players, b"").is_ok());
/// assert!(WthorNames::new(b"", &players).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct WthorNames<'a> {
    players: &'a [u8],
    tournaments: &'a [u8],
}

impl<'a> WthorNames<'a> {
    /// Takes the bytes of `WTHOR.JOU` and of `WTHOR.TRN`. Either may be empty. The type has an example.
    ///
    /// # Errors
    /// [`Error::Format`] if a file is not as long as its header says, as when they are swapped.
    pub fn new(players: &'a [u8], tournaments: &'a [u8]) -> Result<Self, Error> {
        let names = |file: &'a [u8], width: usize| {
            let count = file.as_chunks().0.get(4).map_or(0, |&it| u16::from_le_bytes(it));
            let is_whole = file.is_empty() || file.len() == HEADER + width * usize::from(count);
            require(is_whole, Error::Format).map(|()| file.get(HEADER..).unwrap_or_default())
        };
        Ok(Self { players: names(players, PLAYER)?, tournaments: names(tournaments, TOURNAMENT)? })
    }
}
