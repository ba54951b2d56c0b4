//! Counting the leaves of the game tree.
//!
//! The top of the tree is walked depth first. The last few plies hold nearly all the work, so
//! their positions wait on a stack for each ply. Each lane takes one position and plays its first
//! move; those with more moves go back on their stack, and the children go on the next.
//!
//! A position without a move plays none, which is a pass. A finished game thus passes until the
//! depth is reached, and is one leaf there.

use super::discs::{Discs, ManyDiscs};
use super::{Color, bits, to_bits};
use crate::board::{Board, Error, Result, require};
use crate::simd::{Lanes, Simd, Vector, dispatch};
use core::iter::zip;

/// The greatest depth that [`perft`] takes.
pub const MAX_PERFT_DEPTH: u32 = 60;

const STACKED_PLIES: usize = 4;

/// How many positions are taken from a stack at once: a multiple of every backend's width.
const HANDFUL: usize = 64;

/// The number of leaves `depth` plies below a position. A pass is one ply, and a game that ends
/// early is one leaf.
///
/// ```
/// # use boardray_core::othello::{Color, START, perft};
/// assert_eq!(perft(&START, Color::Black, 6), Ok(8200));
/// ```
///
/// # Errors
/// [`Error::Depth`] above [`MAX_PERFT_DEPTH`], and [`Error::Cell`] if a cell is not `.`, `B` or
/// `W`.
pub fn perft(board: &Board, color: Color, depth: u32) -> Result<u64> {
    require(depth <= MAX_PERFT_DEPTH, Error::Depth)?;
    let (player, opponent) = to_bits(board)?;
    let black = Discs { player, opponent };
    let discs = if color == Color::Black { black } else { black.passed() };
    if depth <= 2 {
        // Too small a tree to fill the lanes.
        return Ok(visit(discs, depth as usize, &mut []));
    }
    // The first position is never stacked: alone, it would leave all other lanes idle.
    let mut stacks = [Stack::EMPTY; STACKED_PLIES];
    let stacks = &mut stacks[..(depth as usize - 1).min(STACKED_PLIES)];
    let mut leaves = visit(discs, depth as usize, stacks);
    for plies in (1..=stacks.len()).rev() {
        leaves += work_down(stacks.get_mut(..plies).unwrap_or_default(), 1);
    }
    Ok(leaves)
}

/// Positions, each with the moves that are still to be played. In a slice of stacks, those at
/// index `n` have `n + 1` plies to go. Between steps a stack holds less than a handful, and the
/// first holds nothing.
#[repr(align(64))]
struct Stack {
    /// The players' discs, the opponents', and the moves.
    columns: [[u64; 2 * HANDFUL]; 3],
    length: usize,
}

impl Stack {
    const EMPTY: Self = Self { columns: [[0; 2 * HANDFUL]; 3], length: 0 };

    fn push(&mut self, words: [u64; 3]) {
        zip(&mut self.columns, words)
            .for_each(|(column, word)| column[self.length % HANDFUL] = word);
        self.length += 1;
    }

    /// Room for a handful in each column, from `start` on.
    #[inline(always)]
    fn handful(&mut self, start: usize) -> [&mut [u64]; 3] {
        let [a, b, c] = &mut self.columns;
        let start = start.min(HANDFUL);
        [&mut a[start..][..HANDFUL], &mut b[start..][..HANDFUL], &mut c[start..][..HANDFUL]]
    }
}

/// The leaves below a position, apart from those that are left on the stacks.
fn visit(discs: Discs, depth: usize, stacks: &mut [Stack]) -> u64 {
    let Discs { player, opponent } = discs;
    let moves = bits::legal_moves(player, opponent);
    if depth <= 1 {
        return if depth == 0 { 1 } else { moves.len().max(1).into() };
    }
    if let Some(stacks @ [.., _]) = stacks.get_mut(..depth) {
        stacks[stacks.len() - 1].push([player.0, opponent.0, moves.0]);
        return work_down(stacks, HANDFUL);
    }
    if moves.is_empty() {
        let over = bits::legal_moves(opponent, player).is_empty();
        return if over { 1 } else { visit(discs.passed(), depth - 1, stacks) };
    }
    let child = |square| discs.after(bits::flips(player, opponent, square) | square.bit());
    moves.map(|square| visit(child(square), depth - 1, stacks)).sum()
}

/// Works on the last stack until it holds fewer than `limit`. Returns leaves as [`visit`] does.
fn work_down(stacks: &mut [Stack], limit: usize) -> u64 {
    let Some((stack, later)) = stacks.split_last_mut() else { return 0 };
    let mut leaves = 0;
    let is_last = later.len() == 1;
    while stack.length >= limit
        && let Some(next) = later.last_mut()
    {
        let stack = &mut *stack;
        leaves += dispatch!(step(stack, next, is_last)) + work_down(later, HANDFUL);
    }
    leaves
}

/// Plays one move of each of the top handful. The children go on `next`, unless `is_last` says
/// that they are one ply from the end. Then their leaves are returned.
#[inline(always)]
fn step<S: Simd>(simd: S, stack: &mut Stack, next: &mut Stack, is_last: bool) -> u64 {
    // Two loops, since all the work on a group is too long a chain for the CPU to overlap two.
    let count = play_first_moves(simd, stack, next);
    let padded = count.next_multiple_of(S::Lanes::WIDTH).min(HANDFUL);
    let [players, opponents, moves] = next.handful(next.length);
    let mut leaves = simd.splat(0);
    for at in places::<S>(padded) {
        let found = load(simd, players, opponents, at).legal_moves();
        if is_last {
            // Each move is a leaf. So is a pass, a finished game, and each board of the padding.
            leaves = leaves + found.count_ones() - found.is_zero();
        } else {
            store(moves, at, found.to_array());
        }
    }
    if is_last {
        return leaves.to_array().into_iter().sum::<u64>() - (padded - count) as u64;
    }
    next.length += count;
    0
}

/// Writes the children above the top of `next`, then empty boards to fill the last group of lanes.
/// Returns the number of children.
#[inline(always)]
fn play_first_moves<S: Simd>(simd: S, stack: &mut Stack, next: &mut Stack) -> usize {
    let count = stack.length.min(HANDFUL);
    let (start, padded) =
        (stack.length - count, count.next_multiple_of(S::Lanes::WIDTH).min(HANDFUL));
    let [players, opponents, moves] = stack.handful(start);
    let [next_players, next_opponents, _] = next.handful(next.length);
    for index in count..padded {
        (players[index], opponents[index], moves[index]) = (0, 0, 0);
    }

    let mut kept = 0;
    for at in places::<S>(padded) {
        let (many, all) =
            (load(simd, players, opponents, at), simd.load(&moves[at..][..S::Lanes::WIDTH]));
        let rest = all & all.decrement();
        let flips = many.flipped(all.trailing_zeros() & simd.splat(63)) & !all.is_zero();
        let child = many.after(flips | (all ^ rest));
        store(next_players, at, child.player.to_array());
        store(next_opponents, at, child.opponent.to_array());

        let (rests, more) = rest.compress(rest);
        store(players, kept, many.player.compress(rest).0);
        store(opponents, kept, many.opponent.compress(rest).0);
        store(moves, kept, rests);
        kept += more;
    }
    stack.length = start + kept;
    count
}

/// Where each group of lanes starts among `count` positions.
#[inline(always)]
fn places<S: Simd>(count: usize) -> impl Iterator<Item = usize> {
    (0..count / S::Lanes::WIDTH).map(|group| group * S::Lanes::WIDTH % HANDFUL)
}

#[inline(always)]
fn load<S: Simd>(simd: S, players: &[u64], opponents: &[u64], at: usize) -> ManyDiscs<S> {
    let group = at..at + S::Lanes::WIDTH;
    ManyDiscs {
        simd,
        player: simd.load(&players[group.clone()]),
        opponent: simd.load(&opponents[group]),
    }
}

#[inline(always)]
fn store(column: &mut [u64], at: usize, lanes: impl AsRef<[u64]>) {
    let width = lanes.as_ref().len();
    column[at.min(HANDFUL - width)..][..width].copy_from_slice(lanes.as_ref());
}
