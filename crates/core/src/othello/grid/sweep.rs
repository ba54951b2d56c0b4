//! Questions about a whole grid, in time that is proportional to its cells.
//!
//! A row is read in blocks of 64 cells, as bit masks. One sweep from the top left carries, for
//! each of four directions, the runs of opposing discs that began beside a disc of the mover; a
//! free cell that such a run arrives at is a legal move. The same sweep over the board turned by
//! half a circle finds the other four directions.

use crate::board::{Bitboard, Board, Bytes, Error, FREE, Grid, Result, Shape, require};
use crate::othello::Color;
use crate::othello::discs::{CELLS, Discs};
use crate::simd::{Simd, Vector, dispatch};
use core::ops::ControlFlow;

const BLOCK: usize = 64;

/// A row as whole blocks. If its last block is short, free cells make up the rest.
struct Blocks<'a> {
    whole: &'a [Board],
    last: &'a Board,
}

impl<'a> Blocks<'a> {
    /// `last` starts as free cells, and serves for every row of a grid.
    #[inline(always)]
    fn of(row: &'a [u8], last: &'a mut Board) -> Self {
        let (whole, rest) = row.as_chunks();
        if !rest.is_empty() {
            last[..rest.len()].copy_from_slice(rest);
        }
        Self { whole, last }
    }

    #[inline(always)]
    fn get(&self, index: usize) -> &Board {
        self.whole.get(index).unwrap_or(self.last)
    }
}

/// Checks every cell.
pub fn check(grid: &Grid<impl Bytes>) -> Result<()> {
    dispatch!(check_with(grid))
}

#[inline(always)]
fn check_with(simd: impl Simd, grid: &Grid<impl Bytes>) -> Result<()> {
    let (mut strangers, mut last) = (simd.splat(0), [FREE; BLOCK]);
    for row in 0..grid.shape().rows() {
        let Blocks { whole, last } = Blocks::of(grid.row(row), &mut last);
        for cells in whole {
            strangers = strangers | simd.strangers(cells, &CELLS);
        }
        require(!(strangers | simd.strangers(last, &CELLS)).any(), Error::Cell)?;
    }
    Ok(())
}

/// Raises the flag of each legal move on a valid grid, and counts them.
pub fn flag_moves(grid: &Grid<impl Bytes>, color: Color, flags: &mut [bool]) -> usize {
    dispatch!(flag_moves_with(grid, color, flags))
}

#[inline(always)]
fn flag_moves_with(
    simd: impl Simd,
    grid: &Grid<impl Bytes>,
    color: Color,
    flags: &mut [bool],
) -> usize {
    let cols = grid.shape().cols();
    let mut count = 0;
    // The first sweep raises no flag twice, and need not ask which are new.
    let _ = sweep::<false>(
        simd,
        grid,
        color,
        #[inline(always)]
        |row, col, moves| {
            raise(simd, flags, row * cols + col, moves);
            count += moves.len() as usize;
            ControlFlow::Continue(())
        },
    );
    let _ = sweep::<true>(
        simd,
        grid,
        color,
        #[inline(always)]
        |row, col, moves| {
            count += raise(simd, flags, row * cols + col, moves).len() as usize;
            ControlFlow::Continue(())
        },
    );
    count
}

/// As [`Simd::raise`], from flag number `first` on.
#[inline(always)]
fn raise(simd: impl Simd, flags: &mut [bool], first: usize, moves: Bitboard) -> Bitboard {
    // A block may reach into the next row, where it has no moves to raise.
    let flags = flags.get_mut(first..).unwrap_or_default();
    match flags.first_chunk_mut() {
        Some(whole) => simd.raise(whole, moves),
        None => raise_near_the_end(flags, moves),
    }
}

/// As [`Simd::raise`], where less than a block of flags is left.
fn raise_near_the_end(flags: &mut [bool], moves: Bitboard) -> Bitboard {
    let mut new = Bitboard(0);
    for square in moves {
        if let Some(flag) = flags.get_mut(square.index()) {
            new |= square.bit().only_if(!core::mem::replace(flag, true));
        }
    }
    new
}

/// Whether `color` has a legal move on a valid grid.
pub fn has_move(grid: &Grid<impl Bytes>, color: Color) -> bool {
    dispatch!(has_move_with(grid, color))
}

#[inline(always)]
fn has_move_with(simd: impl Simd, grid: &Grid<impl Bytes>, color: Color) -> bool {
    let stop = |_, _, moves: Bitboard| match moves.is_empty() {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    sweep::<false>(simd, grid, color, stop).is_break()
        || sweep::<true>(simd, grid, color, stop).is_break()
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

/// The bit that fell off the right end of the block before.
#[derive(Clone, Copy, Default)]
struct Carry(u64);

impl Carry {
    /// Moves the next block of a row one column to the right.
    #[inline(always)]
    fn step_right(&mut self, block: u64) -> u64 {
        block << 1 | core::mem::replace(&mut self.0, block >> 63)
    }
}

/// Reports the moves that it finds in each block, with the block's row and first column.
#[inline(always)]
fn sweep<const TURNED: bool>(
    simd: impl Simd,
    grid: &Grid<impl Bytes>,
    color: Color,
    mut report: impl FnMut(usize, usize, Bitboard) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (rows, cols) = (grid.shape().rows(), grid.shape().cols());
    let blocks = cols.div_ceil(BLOCK).min(Shape::MAX_SIZE / BLOCK);
    let nth = |index: usize, count: usize| if TURNED { count - 1 - index } else { index };
    // One entry more than a row has blocks, so that the last block has an empty neighbour.
    let mut above = [Above::default(); Shape::MAX_SIZE / BLOCK + 1];
    let mut last = [FREE; BLOCK];

    for row in (0..rows).map(|row| nth(row, rows)) {
        let row_cells = Blocks::of(grid.row(row), &mut last);
        let [mut above_runs, mut above_player, mut own_player] = [Carry::default(); 3];
        let mut run_at_left = false;
        for index in 0..blocks {
            let col = nth(index, blocks) * BLOCK;
            let cells = row_cells.get(nth(index, blocks));
            let cells = core::array::from_fn(|cell| cells[nth(cell, BLOCK)]);
            let Discs { player: Bitboard(player), opponent: Bitboard(opponent) } =
                Discs::read_valid(simd, &cells, color);

            let (here, right) = (above[index], above[index + 1]);
            let from_right = |here: u64, right: u64| here >> 1 | right << 63;
            let rightward = above_runs.step_right(here.rightward);
            let leftward = from_right(here.leftward, right.leftward);
            above[index] = Above {
                player,
                leftward: opponent & (leftward | from_right(here.player, right.player)),
                straight: opponent & (here.straight | here.player),
                rightward: opponent & (rightward | above_player.step_right(here.player)),
            };

            // Adding a run's first disc to the run carries a bit to the cell just past its end.
            let firsts = opponent & own_player.step_right(player);
            let along_row;
            (along_row, run_at_left) = opponent.carrying_add(firsts, run_at_left);

            let ends = (along_row | leftward | here.straight | rightward) & !(player | opponent);
            if ends != 0 {
                let on_board = !0 >> BLOCK.saturating_sub(cols - col);
                let ends = if TURNED { ends.reverse_bits() } else { ends };
                report(row, col, Bitboard(ends & on_board))?;
            }
        }
    }
    ControlFlow::Continue(())
}
