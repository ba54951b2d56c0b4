//! Counting the leaves of the game tree.
//!
//! The top of the tree is walked depth first. The last few plies hold nearly all the work, so
//! their moves wait in queues and are played four at a time.

use super::Color;
use super::discs::{Discs, ManyDiscs};
use crate::board::{Bitboard, Board, Error, Result, require};
use crate::simd::{Quad, Simd, dispatch};
use core::iter::zip;

/// The greatest depth that [`perft`] takes.
pub const MAX_PERFT_DEPTH: u32 = 60;

const QUEUED_PLIES: usize = 3;
const QUEUE_LENGTH: usize = 128;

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
    dispatch!(|simd, board, color, depth| {
        let position = Discs::read(simd, board, color)?;
        let mut queues = [Queue::EMPTY; QUEUED_PLIES];
        let mut leaves = visit(simd, position, depth as usize, &mut queues);
        for plies in (1..=QUEUED_PLIES).rev() {
            leaves += flush(simd, queues.get_mut(..plies).unwrap_or_default());
        }
        Ok(leaves)
    })
}

/// Moves that wait to be played. In a slice of queues, those at index `n` lead to positions
/// with `n + 1` plies to go.
struct Queue {
    players: [u64; QUEUE_LENGTH],
    opponents: [u64; QUEUE_LENGTH],
    squares: [u8; QUEUE_LENGTH],
    length: usize,
}

impl Queue {
    const EMPTY: Self = Self {
        players: [0; QUEUE_LENGTH],
        opponents: [0; QUEUE_LENGTH],
        squares: [0; QUEUE_LENGTH],
        length: 0,
    };

    #[inline(always)]
    fn has_room_for(&self, moves: Bitboard) -> bool {
        self.length + moves.len() as usize <= QUEUE_LENGTH
    }

    #[inline(always)]
    fn push(&mut self, position: Discs, moves: Bitboard) {
        let mut length = self.length;
        for square in moves {
            let index = length % QUEUE_LENGTH;
            self.players[index] = position.player.0;
            self.opponents[index] = position.opponent.0;
            self.squares[index] = square.index() as u8;
            length += 1;
        }
        self.length = length;
    }
}

/// One ply from the end, each move is a leaf. So is a pass, and so is a finished game.
#[inline(always)]
fn last_ply(moves: Bitboard) -> u64 {
    moves.len().max(1).into()
}

/// The leaves below a position, apart from those that are left in the queues.
fn visit(simd: impl Simd, position: Discs, depth: usize, queues: &mut [Queue]) -> u64 {
    simd.call(
        (position, depth, queues, (), (), ()),
        #[inline(always)]
        |simd, (position, depth, queues, ..)| match depth {
            0 => 1,
            1 => last_ply(position.legal_moves(simd)),
            _ => expand(simd, position, position.legal_moves(simd), depth, queues),
        },
    )
}

/// As [`visit`], for a position whose moves are known and that has two plies or more to go.
#[inline(always)]
fn expand(
    simd: impl Simd,
    position: Discs,
    moves: Bitboard,
    depth: usize,
    queues: &mut [Queue],
) -> u64 {
    let mut leaves = 0;
    if moves.is_empty() {
        let over = position.passed().legal_moves(simd).is_empty();
        leaves = if over { 1 } else { visit(simd, position.passed(), depth - 1, queues) };
    } else if let Some(queues) = queues.get_mut(..depth - 1) {
        if queues.last().is_some_and(|queue| !queue.has_room_for(moves)) {
            leaves = flush(simd, queues);
        }
        if let Some(queue) = queues.last_mut() {
            queue.push(position, moves);
        }
    } else {
        for square in moves {
            let child = position.after(position.flips(simd, square) | square.bit());
            leaves += visit(simd, child, depth - 1, queues);
        }
    }
    leaves
}

/// Plays the moves in the last queue, and empties it. Returns leaves as [`visit`] does.
fn flush(simd: impl Simd, queues: &mut [Queue]) -> u64 {
    simd.call(
        (queues, (), (), (), (), ()),
        #[inline(always)]
        |simd, (queues, ..)| {
            let depth = queues.len();
            let Some((queue, later)) = queues.split_last_mut() else { return 0 };
            let length = core::mem::take(&mut queue.length);
            let mut moves = [0; QUEUE_LENGTH];
            play_all(simd, queue, length, &mut moves);

            let mut leaves = 0;
            let children = zip(zip(&queue.players, &queue.opponents), &moves).take(length);
            if later.is_empty() {
                return children.map(|(_, &moves)| last_ply(Bitboard(moves))).sum();
            }
            for ((&player, &opponent), &moves) in children {
                let child = Discs { player: Bitboard(player), opponent: Bitboard(opponent) };
                leaves += expand(simd, child, Bitboard(moves), depth, later);
            }
            leaves
        },
    )
}

/// Replaces the first `length` positions with their children, and finds their moves. Up to
/// three stale entries are worked on too, to no effect.
#[inline(always)]
fn play_all(simd: impl Simd, queue: &mut Queue, length: usize, moves: &mut [u64; QUEUE_LENGTH]) {
    let positions = zip(queue.players.as_chunks_mut().0, queue.opponents.as_chunks_mut().0);
    let groups = zip(positions, zip(queue.squares.as_chunks().0, moves.as_chunks_mut().0));
    for ((players, opponents), (squares, moves)) in groups.take(length.div_ceil(4)) {
        let four = ManyDiscs::new(simd, *players, *opponents);
        let squares = simd.quad(squares.map(u64::from));
        let children = four.after(four.flipped(squares) | simd.splat(1) << squares);
        (*players, *opponents) = (children.player.lanes(), children.opponent.lanes());
        *moves = children.legal_moves().lanes();
    }
}
