//! Whole games of random moves, a game in each lane.

use super::discs::{ManyDiscs, ManyGames};
use super::{MAX_MOVES, Position};
use crate::board::random::{advanced, scaled, split_mix};
use crate::board::{Bitboard, NO_SQUARE, Slot};
use crate::simd::{BLOCK, Column, Group, Lanes, Simd, Vector, dispatch, groups};
use core::iter::zip;

/// Plays a game from the start for each item of `games`, and stores the numbers of its squares,
/// then [`NO_SQUARE`]. Each move is as likely as any other that is legal; a pass takes no place.
///
/// Every game takes 60 numbers from `seed`, and draws its moves with them as
/// [`random_square_batch`](crate::random_square_batch) does. So a seed gives the same games on
/// every CPU, however they are split into calls.
///
/// ```
/// # use boardray_core::othello::{self, MAX_MOVES};
/// let mut games = [[0; MAX_MOVES]; 100];
/// othello::random_games(&mut 2026, &mut games);
/// assert!(games.iter().all(|game| matches!(game[0], 19 | 26 | 37 | 44)));
/// ```
pub fn random_games(seed: &mut u64, games: &mut [impl Slot<[u8; MAX_MOVES]>]) {
    let mut played = [Column::ZERO; MAX_MOVES.div_ceil(8)];
    for games in games.chunks_mut(BLOCK) {
        let mut block = Block::new(Position::START.player(), Position::START.opponent(), *seed);
        block.finish(games.len(), Some(&mut played));
        for (game, slot) in games.iter_mut().enumerate() {
            let words = played.each_ref().map(|eight| eight[game % BLOCK].to_le_bytes());
            slot.set(*words.as_flattened().first_chunk().unwrap_or(&[NO_SQUARE; MAX_MOVES]));
        }
        *seed = advanced(*seed, (games.len() * MAX_MOVES) as u64);
    }
}

/// How many games a side won, drew and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Playouts {
    /// The games that it ended with more discs.
    pub wins: u64,
    /// Those with as many.
    pub draws: u64,
    /// Those with fewer.
    pub losses: u64,
}

/// Plays a position to its end `count` times, as [`random_games`](super::random_games) would, and
/// counts the results for the owner of `player`, who moves or passes first. Every game takes 60
/// numbers from `seed`, or one for each free square if those are more. A square that is in both
/// sets is the player's.
///
/// ```
/// # use boardray_core::{Bitboard, othello::bits};
/// let found = bits::playouts(Bitboard(0b01), Bitboard(0b10), 1000, &mut 2026);
/// assert_eq!((found.wins, found.draws, found.losses), (1000, 0, 0));
/// ```
pub fn playouts(player: Bitboard, opponent: Bitboard, count: u64, seed: &mut u64) -> Playouts {
    let (mut found, mut left) = (Playouts::default(), count);
    while left > 0 {
        let games = left.min(BLOCK as u64);
        let mut block = Block::new(player, opponent - player, *seed);
        block.finish(games as usize, None);
        for (&lead, _) in zip(&*block.leads, 0..games) {
            found.wins += u64::from(lead.cast_signed() > 0);
            found.losses += u64::from(lead.cast_signed() < 0);
        }
        *seed = advanced(*seed, games * block.numbers);
        left -= games;
    }
    Playouts { draws: count - found.wins - found.losses, ..found }
}

/// The squares of a block's games, eight to a word.
type Played = [Column; MAX_MOVES.div_ceil(8)];

/// A block of games from one position.
struct Block {
    players: Column,
    opponents: Column,
    moves: Column,
    swapped: Column,
    /// The state of each game's generator.
    seeds: Column,
    /// How many of the generator's numbers each game takes.
    numbers: u64,
    /// At the end, the discs of the first player less those of the other.
    leads: Column,
}

impl Block {
    #[inline(always)]
    fn new(player: Bitboard, opponent: Bitboard, seed: u64) -> Self {
        let numbers = u64::from((!(player | opponent)).len()).max(MAX_MOVES as u64);
        let mut seeds = Column::ZERO;
        zip(&mut *seeds, 0..).for_each(|(state, game)| *state = advanced(seed, game * numbers));
        let (players, opponents) = (Column::of(player.0), Column::of(opponent.0));
        let [moves, swapped, leads] = [Column::ZERO; 3];
        Self { players, opponents, moves, swapped, seeds, numbers, leads }
    }

    /// Plays the first `count` games to their ends.
    #[inline(never)]
    fn finish(&mut self, count: usize, played: Option<&mut Played>) {
        let block = self;
        dispatch!(finish_in_lanes(block, count, played));
    }

    #[inline(always)]
    fn get<S: Simd>(&self, simd: S, group: Group) -> ManyGames<S> {
        let (player, opponent) = (self.players.get(simd, group), self.opponents.get(simd, group));
        let (moves, swapped) = (self.moves.get(simd, group), self.swapped.get(simd, group));
        ManyGames { discs: ManyDiscs { simd, player, opponent }, moves, swapped }
    }

    #[inline(always)]
    fn set<S: Simd>(&mut self, group: Group, games: ManyGames<S>) {
        self.players.set(group, games.discs.player);
        self.opponents.set(group, games.discs.opponent);
        self.moves.set(group, games.moves);
        self.swapped.set(group, games.swapped);
    }
}

/// Each step of a ply is a loop of its own, so that the groups' long chains overlap.
#[inline(always)]
fn finish_in_lanes(
    simd: impl Simd,
    block: &mut Block,
    count: usize,
    mut played: Option<&mut Played>,
) {
    for group in groups(simd, count) {
        block.set(group, ManyGames::new(block.get(simd, group).discs));
    }
    if let Some(played) = &mut played {
        played.fill(Column::of(u64::from_ne_bytes([NO_SQUARE; 8])));
    }
    let mut drawn = Column::ZERO;
    for ply in 0..64 {
        let mut playing = simd.splat(0);
        for group in groups(simd, count) {
            let moves = block.moves.get(simd, group);
            playing = playing | moves;
            drawn.set(group, moves.count_ones());
        }
        if !playing.any() {
            break;
        }
        for (choices, seed) in zip(&mut *drawn, &mut *block.seeds) {
            *choices = scaled(split_mix(seed), *choices as u32);
        }
        for group in groups(simd, count) {
            let moves = block.moves.get(simd, group);
            let square = square_after(simd, moves, drawn.get(simd, group));
            drawn.set(group, square);
            if let Some(played) = &mut played {
                let (eight, shift) = (&mut played[ply / 8], simd.splat(ply as u64 % 8 * 8));
                let change = (square ^ simd.splat(NO_SQUARE.into())) & !moves.is_zero();
                eight.set(group, eight.get(simd, group) ^ change << shift);
            }
        }
        for group in groups(simd, count) {
            block.set(group, block.get(simd, group).placed(drawn.get(simd, group)).0);
        }
        for group in groups(simd, count) {
            block.set(group, block.get(simd, group).settled());
        }
    }
    for group in groups(simd, count) {
        let [first, second] = block.get(simd, group).sides();
        block.leads.set(group, first.count_ones() - second.count_ones());
    }
}

/// The square of each mask that has `before` of its squares before it, or 63 if there is none.
#[inline(always)]
fn square_after<S: Simd>(simd: S, masks: S::Lanes, mut before: S::Lanes) -> S::Lanes {
    // The number of squares in every span of 2, 4, 8, 16 and 32, at the span's lowest bit.
    let (pairs, nibbles) = (simd.splat(0x3333_3333_3333_3333), simd.splat(0x0f0f_0f0f_0f0f_0f0f));
    let twos = masks - (masks >> simd.splat(1) & simd.splat(0x5555_5555_5555_5555));
    let fours = (twos & pairs) + (twos >> simd.splat(2) & pairs);
    let rows = (fours + (fours >> simd.splat(4))) & nibbles;
    let quarters = rows + (rows >> simd.splat(8));
    let halves = quarters + (quarters >> simd.splat(16));
    // A binary search: step over each span that does not hold the square.
    let mut square = simd.splat(0);
    for (span, counts, field) in [
        (32, halves, 63),
        (16, quarters, 63),
        (8, rows, 63),
        (4, fours, 7),
        (2, twos, 3),
        (1, masks, 1),
    ] {
        let inside = counts >> square & simd.splat(field);
        let beyond = !inside.is_greater(before);
        before = before - (inside & beyond);
        square = square | (simd.splat(span) & beyond);
    }
    square
}
