//! WTHOR, the binary format of the French Othello Federation.

use super::bytes::{after, cut};
use super::fault::{other_size, refuse};
use super::player::Player;
use super::{Game, Outcome};
use crate::board::{Error, Square};
use crate::othello::{Color, Position};
use crate::text::TextError;

pub const HEADER: usize = 16;
pub const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

/// Whether the bytes start as a header does: a century, a year, a month and a day, which no text
/// starts with, and a count whose top byte is zero.
#[inline]
pub fn is_header(bytes: &[u8]) -> bool {
    match *bytes {
        [0 | 19 | 20, 0..=99, 0..=12, 0..=31, _, _, _, top, ..] => top == 0,
        [19 | 20, ..] => true,
        _ => false,
    }
}

/// The number of games and their year, from the header of a file of 8x8 games.
pub fn header(bytes: &[u8]) -> Result<(u32, u16), TextError> {
    let Some(&[_, _, _, _, a, b, c, d, names_low, names_high, low, high, side, puzzles, _, _]) =
        bytes.first_chunk::<HEADER>()
    else {
        return Err(refuse(Error::Truncated, "the file is cut short in its WTHOR header"));
    };
    let games = u32::from_le_bytes([a, b, c, d]);
    if games == 0 && (names_low, names_high) != (0, 0) {
        Err(refuse(Error::Format, "this WTHOR file holds names, not games; give a .wtb file"))
    } else if puzzles == 1 {
        Err(refuse(Error::Format, "this WTHOR file holds puzzles, which are not read"))
    } else if side != 0 && side != 8 {
        Err(other_size(side.into()))
    } else {
        Ok((games, u16::from_le_bytes([low, high])))
    }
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

pub fn read(bytes: &[u8; GAME]) -> Result<Game, TextError> {
    let [_, _, _, _, _, _, black, _, moves @ ..] = bytes;
    let count = moves.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let mut player = Player::at(Position::START, Color::Black);
    for &byte in moves.iter().take(count) {
        let Ok(square) = Square::from_number(SQUARES[usize::from(byte)].into()) else {
            let error = refuse(Error::OffBoard, "move ").number(player.count() + 1);
            return Err(error.say(" is ").number(byte.into()).say(", which is no square"));
        };
        player.play(square)?;
    }
    let white = 64_u32.checked_sub((*black).into()).ok_or_else(|| {
        refuse(Error::Score, "Black's score is ").number((*black).into()).say(", which is over 64")
    })?;
    Ok(player.game().with_result(Outcome::of_points((*black).into(), white)))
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
        let names = |file: &'a [u8], width: usize| match *file {
            [] => Ok(file),
            [_, _, _, _, _, _, _, _, low, high, ..]
                if file.len() == HEADER + width * usize::from(u16::from_le_bytes([low, high])) =>
            {
                Ok(after(file, HEADER))
            }
            _ => Err(Error::Format),
        };
        Ok(Self { players: names(players, PLAYER)?, tournaments: names(tournaments, TOURNAMENT)? })
    }

    pub(super) fn player(self, number: u16) -> Option<&'a [u8]> {
        name::<PLAYER>(self.players, number)
    }

    pub(super) fn tournament(self, number: u16) -> Option<&'a [u8]> {
        name::<TOURNAMENT>(self.tournaments, number)
    }
}

fn name<const WIDTH: usize>(names: &[u8], number: u16) -> Option<&[u8]> {
    let name = names.as_chunks::<WIDTH>().0.get(usize::from(number))?;
    Some(cut(name, |byte| byte == 0).0.trim_ascii_end())
}
