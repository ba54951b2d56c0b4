//! One move in each of many games that are kept as bitboards.

use super::discs::ManyDiscs;
use super::{Size, bits};
#[cfg(doc)]
use crate::board::Error;
use crate::board::{Bitboard, Mask, NO_SQUARE, Result, Slot, same_lengths};
use crate::simd::{BLOCK, Column, Simd, Vector, dispatch, groups};
use core::hint::select_unpredictable;
use core::iter::zip;

/// What a step did to one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Step {
    /// The move was played, and the other side is now the player.
    #[default]
    Next = 0,
    /// The move was played, and the other side must pass, so the player moves again.
    Again = 1,
    /// The move was played, and ended the game. The player is the side that made it.
    Over = 2,
    /// The square was [`NO_SQUARE`], and the game is unchanged.
    SatOut = 3,
    /// The move is not legal, and the game is unchanged.
    Illegal = 4,
}

/// Plays `squares[i]` for the player of each game, and stores what came of it and the legal moves
/// of the side that is then the player. The two masks change places only on [`Step::Next`].
///
/// ```
/// # use boardray_core::{NO_SQUARE, othello::{Position, Size, bits::{self, Step}}};
/// let (mut players, mut opponents) = ([Position::START.player(); 3], [Position::START.opponent(); 3]);
/// let (mut moves, mut steps) = ([0u64; 3], [Step::Next; 3]);
/// let squares = [19, 0, NO_SQUARE];
/// bits::play_batch(&mut players, &mut opponents, &squares, Size::Six, &mut moves, &mut steps)?;
/// assert_eq!(steps, [Step::Next, Step::Illegal, Step::SatOut]);
/// assert_eq!(moves.map(u64::count_ones), [3, 4, 4]);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Length`] if the slices differ in length, [`Error::Overlap`] if the two sets of a game
/// share a square, and [`Error::OffBoard`] if a disc is outside `size`. Nothing is then changed.
pub fn play_batch<M: Mask>(
    players: &mut [M],
    opponents: &mut [M],
    squares: &[u8],
    size: Size,
    next_moves: &mut [impl Slot<Bitboard>],
    steps: &mut [impl Slot<Step>],
) -> Result<()> {
    same_lengths(players.len(), [opponents.len(), squares.len(), next_moves.len(), steps.len()])?;
    bits::check_positions(players, opponents, size)?;
    let mut block = Games::EMPTY;
    let games = zip(players.chunks_mut(BLOCK), opponents.chunks_mut(BLOCK));
    let answers = zip(next_moves.chunks_mut(BLOCK), steps.chunks_mut(BLOCK));
    for (((players, opponents), squares), (next_moves, steps)) in
        zip(zip(games, squares.chunks(BLOCK)), answers)
    {
        block.players.read(players);
        block.opponents.read(opponents);
        let taken = block.play(squares, size);
        block.players.write(players);
        block.opponents.write(opponents);
        zip(next_moves, &*block.moves).for_each(|(slot, &moves)| slot.set(Bitboard(moves)));
        zip(steps, taken).for_each(|(slot, step)| slot.set(step));
    }
    Ok(())
}

/// A block of games.
struct Games {
    players: Column,
    opponents: Column,
    moves: Column,
    /// The squares to play, and then all ones where no move was made.
    refused: Column,
}

impl Games {
    const EMPTY: Self = Self {
        players: Column::ZERO,
        opponents: Column::ZERO,
        moves: Column::ZERO,
        refused: Column::ZERO,
    };

    #[inline(never)]
    fn play(&mut self, squares: &[u8], size: Size) -> [Step; BLOCK] {
        let (games, area) = (&mut *self, size.squares());
        let someone_is_stuck = dispatch!(play_in_lanes(games, squares, area));
        let mut steps = [Step::Next; BLOCK];
        for (step, (&refused, &square)) in zip(&mut steps, zip(&*self.refused, squares)) {
            let cause = select_unpredictable(square == NO_SQUARE, Step::SatOut, Step::Illegal);
            *step = select_unpredictable(refused as u8 == 0, Step::Next, cause);
        }
        if someone_is_stuck {
            for (item, step) in steps.iter_mut().enumerate().take(squares.len()) {
                if self.moves[item] | self.refused[item] == 0 {
                    *step = self.hand_back(item, area);
                }
            }
        }
        steps
    }

    /// Gives the turn back to the side that has just moved.
    #[inline(always)]
    fn hand_back(&mut self, item: usize, area: Bitboard) -> Step {
        core::mem::swap(&mut self.players[item], &mut self.opponents[item]);
        let moves = bits::legal_moves(self.players[item].into(), self.opponents[item].into());
        self.moves[item] = (moves & area).0;
        if self.moves[item] == 0 { Step::Over } else { Step::Again }
    }
}

/// Plays the legal moves, and says whether one of them may have left the other side without one.
#[inline(always)]
fn play_in_lanes(simd: impl Simd, games: &mut Games, squares: &[u8], area: Bitboard) -> bool {
    let (area, mut stuck) = (simd.splat(area.0), simd.splat(0));
    games.refused.fill_from(squares);
    for group in groups(simd, squares.len()) {
        let (player, opponent) = (games.players.get(simd, group), games.opponents.get(simd, group));
        let (many, number) = (ManyDiscs { simd, player, opponent }, games.refused.get(simd, group));
        let square = number & simd.splat(63);
        let placed = (simd.splat(1) << square) & square.is_equal(number) & many.free() & area;
        let flips = many.flipped(square);
        let refused = placed.is_zero() | flips.is_zero();
        let after = many.after((placed | flips) & !refused);
        let swap_back = (player ^ opponent) & refused;
        games.players.set(group, after.player ^ swap_back);
        games.opponents.set(group, after.opponent ^ swap_back);
        games.refused.set(group, refused);
    }
    for group in groups(simd, squares.len()) {
        let (player, opponent) = (games.players.get(simd, group), games.opponents.get(simd, group));
        let moves = ManyDiscs { simd, player, opponent }.legal_moves() & area;
        stuck = stuck | (moves | games.refused.get(simd, group)).is_zero();
        games.moves.set(group, moves);
    }
    stuck.any()
}
