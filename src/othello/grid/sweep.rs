//! Questions about a whole grid, in time that is proportional to its cells.
//!
//! A row is read in blocks of 64 cells, as bit masks. One sweep from the top left carries, for
//! each of four directions, the runs of opposing discs that began beside a disc of the mover; a
//! free cell that such a run arrives at is a legal move. The same sweep over the board turned by
//! half a circle finds the other four directions.

use crate::board::{Bitboard, Board, FREE, Grid, Result, Shape};
use crate::othello::{Color, Position, Score};
use crate::simd::{Simd, dispatch};
use core::ops::ControlFlow;

const BLOCK: usize = 64;

/// The cells of a row from `start` on, made up to a block with free cells.
#[inline(always)]
fn block<'a>(row: &'a [u8], start: usize, spare: &'a mut Board) -> &'a Board {
    let cells = row.get(start..).unwrap_or_default();
    match cells.first_chunk() {
        Some(whole) => whole,
        None => {
            *spare = [FREE; BLOCK];
            copy(spare, cells);
            spare
        }
    }
}

/// Copies as much as both slices hold.
#[inline(always)]
fn copy<T: Copy>(to: &mut [T], from: &[T]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to = *from;
    }
}

/// Checks every cell, and counts the discs.
pub fn count_discs(grid: &Grid<&[u8]>) -> Result<Score> {
    dispatch!(|simd, grid| {
        let mut discs = Score { black: 0, white: 0 };
        for row in 0..grid.shape().rows() {
            for index in 0..grid.shape().cols().div_ceil(BLOCK) {
                let mut spare = [FREE; BLOCK];
                let cells = block(grid.row(row), index * BLOCK, &mut spare);
                let position = Position::read(simd, cells, Color::Black)?;
                discs.black += position.player.len();
                discs.white += position.opponent.len();
            }
        }
        Ok(discs)
    })
}

/// Raises the flag of each legal move on a valid grid, and counts them.
pub fn flag_moves(grid: &Grid<&[u8]>, color: Color, flags: &mut [bool]) -> usize {
    dispatch!(|simd, grid, color, flags| {
        let cols = grid.shape().cols();
        let mut count = 0;
        let _ = both_sweeps(
            simd,
            grid,
            color,
            #[inline(always)]
            |row, col, moves| {
                // A block may reach into the next row, where it has no moves to raise.
                let flags = flags.get_mut(row * cols + col..).unwrap_or_default();
                let new = match flags.first_chunk_mut() {
                    Some(whole) => simd.raise(whole, moves),
                    None => raise_near_the_end(flags, moves),
                };
                count += new.len() as usize;
                ControlFlow::Continue(())
            },
        );
        count
    })
}

/// As [`Simd::raise`], where less than a block of flags is left.
fn raise_near_the_end(flags: &mut [bool], moves: Bitboard) -> Bitboard {
    let mut new = Bitboard(0);
    for square in moves {
        if let Some(flag) = flags.get_mut(square.index()) {
            new = new | square.bit().only_if(!core::mem::replace(flag, true));
        }
    }
    new
}

/// Whether `color` has a legal move on a valid grid.
pub fn has_move(grid: &Grid<&[u8]>, color: Color) -> bool {
    dispatch!(|simd, grid, color| {
        both_sweeps(simd, grid, color, |_, _, moves| match moves.is_empty() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        })
        .is_break()
    })
}

/// Reports the moves of each block twice, once from each sweep, with its row and first column.
#[inline(always)]
fn both_sweeps(
    simd: impl Simd,
    grid: &Grid<&[u8]>,
    color: Color,
    mut report: impl FnMut(usize, usize, Bitboard) -> ControlFlow<()>,
) -> ControlFlow<()> {
    sweep::<false>(simd, grid, color, &mut report)?;
    sweep::<true>(simd, grid, color, &mut report)
}

/// What a block hands to the row below: the mover's discs, and the opposing discs that are part
/// of a run heading down to the left, straight down, and down to the right.
#[derive(Clone, Copy, Default)]
struct Above {
    player: u64,
    leftward: u64,
    straight: u64,
    rightward: u64,
}

#[inline(always)]
fn sweep<const TURNED: bool>(
    simd: impl Simd,
    grid: &Grid<&[u8]>,
    color: Color,
    report: &mut impl FnMut(usize, usize, Bitboard) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (rows, cols) = (grid.shape().rows(), grid.shape().cols());
    let blocks = cols.div_ceil(BLOCK).min(Shape::MAX_SIDE / BLOCK);
    let nth = |index: usize, count: usize| if TURNED { count - 1 - index } else { index };
    let turn = |bits: u64| if TURNED { bits.reverse_bits() } else { bits };
    // One entry more than a row has blocks, so that the last block has an empty neighbour.
    let mut above = [Above::default(); Shape::MAX_SIDE / BLOCK + 1];

    for row in (0..rows).map(|row| nth(row, rows)) {
        let mut above_left = Above::default();
        let (mut player_at_left, mut run_at_left) = (0, false);
        for index in 0..blocks {
            let col = nth(index, blocks) * BLOCK;
            let mut spare = [FREE; BLOCK];
            let cells = block(grid.row(row), col, &mut spare);
            let player = turn(simd.find(cells, color.letter()).0);
            let opponent = turn(simd.find(cells, color.opponent().letter()).0);

            let (here, right) = (above[index], above[index + 1]);
            let from_left = |here: u64, left: u64| here << 1 | left >> 63;
            let from_right = |here: u64, right: u64| here >> 1 | right << 63;
            let rightward = from_left(here.rightward, above_left.rightward);
            let leftward = from_right(here.leftward, right.leftward);
            above[index] = Above {
                player,
                leftward: opponent & (leftward | from_right(here.player, right.player)),
                straight: opponent & (here.straight | here.player),
                rightward: opponent & (rightward | from_left(here.player, above_left.player)),
            };
            above_left = here;

            // Adding a run's first disc to the run carries a bit to the cell just past its end.
            let firsts = opponent & from_left(player, player_at_left);
            let along_row;
            (along_row, run_at_left) = opponent.carrying_add(firsts, run_at_left);
            player_at_left = player;

            let ends = (along_row | leftward | here.straight | rightward) & !(player | opponent);
            let on_board = !0 >> BLOCK.saturating_sub(cols - col);
            report(row, col, Bitboard(turn(ends) & on_board))?;
        }
    }
    ControlFlow::Continue(())
}
