//! Games as the bytes that pickles hold. Every later release must read this layout.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 8, 8, 1 | The start: its player's discs, its opponent's, and the player's letter |
//! | 2 | Black's points and White's; 1 and 0 or 0 and 1 for a win, 0 and 0 for a draw, or 255 twice |
//! | 1, then so many | The moves |
//! | 4, then so many | The annotations |
//!
//! Numbers have their low byte first.

use crate::errors::Result;
use boardray_core::othello::{Color, Position, Score};
use boardray_core::text::games::{Game, Outcome};
use boardray_core::{Bitboard, Square};
use pyo3::exceptions::PyValueError;

const NO_RESULT: [u8; 2] = [255; 2];

pub fn write(to: &mut Vec<u8>, game: &Game, annotations: &[u8]) {
    let start = game.start();
    to.extend(start.player().0.to_le_bytes());
    to.extend(start.opponent().0.to_le_bytes());
    to.push(start.turn().unwrap_or(Color::Black).letter());
    to.extend(match game.result() {
        Some(Outcome::Score(Score { black, white })) => [black as u8, white as u8],
        Some(Outcome::Win(Color::Black)) => [1, 0],
        Some(Outcome::Win(Color::White)) => [0, 1],
        Some(Outcome::Draw) => [0, 0],
        None => NO_RESULT,
    });
    to.push(game.moves().len() as u8);
    to.extend(game.moves().map(|square| square.index() as u8));
    to.extend((annotations.len() as u32).to_le_bytes());
    to.extend(annotations);
}

/// Takes a game and its annotations off the front of `rest`, and checks every move.
pub fn read<'a>(rest: &mut &'a [u8]) -> Result<(Game, &'a [u8])> {
    parts(rest).ok_or_else(|| PyValueError::new_err("the pickle of a game is damaged").into())
}

fn parts<'a>(rest: &mut &'a [u8]) -> Option<(Game, &'a [u8])> {
    let player = Bitboard(u64::from_le_bytes(take(rest)?));
    let opponent = Bitboard(u64::from_le_bytes(take(rest)?));
    let [color, black, white, count] = take(rest)?;
    let color = Color::from_letter(color).ok()?;
    let mut game = Game::new(Position::from_mover(player, opponent, color).ok()?);
    for &square in rest.split_off(..usize::from(count))? {
        game.play(Square::from_number(square.into()).ok()?).ok()?;
    }
    let result = match [black, white] {
        NO_RESULT => None,
        [1, 0] => Some(Outcome::Win(Color::Black)),
        [0, 1] => Some(Outcome::Win(Color::White)),
        [0, 0] => Some(Outcome::Draw),
        _ => Some(Outcome::Score(Score { black: black.into(), white: white.into() })),
    };
    game.set_result(result).ok()?;
    let length = u32::from_le_bytes(take(rest)?);
    Some((game, rest.split_off(..length as usize)?))
}

fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    rest.split_off(..N)?.try_into().ok()
}
