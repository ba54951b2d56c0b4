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

const STACKED_PLIES: usize = 3;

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
    match depth {
        0 => return Ok(1),
        1 => return Ok(bits::legal_moves(discs.player, discs.opponent).len().max(1).into()),
        _ => {}
    }
    let mut stacks = [Stack::EMPTY; STACKED_PLIES];
    let mut leaves = visit(discs, depth as usize, &mut stacks);
    for plies in (1..=STACKED_PLIES).rev() {
        leaves += work_down(stacks.get_mut(..plies).unwrap_or_default(), 1);
    }
    Ok(leaves)
}

/// Positions, each with the moves that are still to be played. In a slice of stacks, those at
/// index `n` have `n + 2` plies to go. Between steps a stack holds less than a handful.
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

/// The leaves below a position with two plies or more to go, apart from those that are left on
/// the stacks.
fn visit(discs: Discs, depth: usize, stacks: &mut [Stack]) -> u64 {
    let Discs { player, opponent } = discs;
    let moves = bits::legal_moves(player, opponent);
    if let Some(stacks @ [.., _]) = stacks.get_mut(..depth - 1) {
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
    while stack.length >= limit {
        let (stack, next) = (&mut *stack, later.last_mut());
        leaves += dispatch!(step(stack, next)) + work_down(later, HANDFUL);
    }
    leaves
}

/// Plays one move of each of the top handful. The children go on `next`; if there is none, they
/// are one ply from the end, and their leaves are returned.
#[inline(always)]
fn step<S: Simd>(simd: S, stack: &mut Stack, next: Option<&mut Stack>) -> u64 {
    let width = S::Lanes::WIDTH;
    let count = stack.length.min(HANDFUL);
    let (start, padded) = (stack.length - count, count.next_multiple_of(width).min(HANDFUL));
    let [players, opponents, moves] = stack.handful(start);
    for index in count..padded {
        (players[index], opponents[index], moves[index]) = (0, 0, 0);
    }

    // Two loops, since the work on one group is too long a chain for the CPU to overlap two.
    let mut children = [[0; HANDFUL]; 2];
    let mut kept = 0;
    for at in (0..padded / width).map(|group| group * width % HANDFUL) {
        let (player, opponent) =
            (simd.load(&players[at..][..width]), simd.load(&opponents[at..][..width]));
        let (many, all) = (ManyDiscs { simd, player, opponent }, simd.load(&moves[at..][..width]));
        let rest = all & all.decrement();
        let flips = many.flipped(all.trailing_zeros() & simd.splat(63)) & !all.is_zero();
        let child = many.after(flips | (all ^ rest));
        children[0][at..][..width].copy_from_slice(child.player.to_array().as_ref());
        children[1][at..][..width].copy_from_slice(child.opponent.to_array().as_ref());

        let to = kept.min(HANDFUL - width);
        players[to..][..width].copy_from_slice(player.compress(rest).0.as_ref());
        opponents[to..][..width].copy_from_slice(opponent.compress(rest).0.as_ref());
        let (rest, more) = rest.compress(rest);
        moves[to..][..width].copy_from_slice(rest.as_ref());
        kept += more;
    }
    stack.length = start + kept;

    let groups = zip(children[0][..padded].chunks_exact(width), children[1].chunks_exact(width));
    let Some(next) = next else {
        // Each move is a leaf. So is a pass, a finished game, and each empty board of the padding.
        let mut leaves = simd.splat(0);
        for (players, opponents) in groups {
            let moves = legal_moves(simd, players, opponents);
            leaves = leaves + moves.count_ones() - moves.is_zero();
        }
        return leaves.to_array().into_iter().sum::<u64>() - (padded - count) as u64;
    };
    let [players, opponents, moves] = next.handful(next.length);
    players.copy_from_slice(&children[0]);
    opponents.copy_from_slice(&children[1]);
    for ((players, opponents), moves) in zip(groups, moves.chunks_exact_mut(width)) {
        moves.copy_from_slice(legal_moves(simd, players, opponents).to_array().as_ref());
    }
    next.length += count;
    0
}

#[inline(always)]
fn legal_moves<S: Simd>(simd: S, players: &[u64], opponents: &[u64]) -> S::Lanes {
    ManyDiscs { simd, player: simd.load(players), opponent: simd.load(opponents) }.legal_moves()
}
