//! Grids of up to 16 a side, as one long bitboard with bit `row * cols + col` for each cell.

use super::long::{Cells, Long, Step, WORDS};
use crate::board::{Bitboard, Board, Bytes, Error, FREE, Grid, Result, Shape, require};
use crate::othello::Color;
use crate::othello::discs::{CELLS, Discs, runs};
use crate::simd::{Simd, dispatch};
use core::iter::zip;

const MAX_SIDE: usize = 16;
const _: () = assert!(MAX_SIDE * MAX_SIDE <= 64 * WORDS);

/// For each number of columns, the cells that are not on the left or right edge.
static INNER: [Cells; MAX_SIDE + 1] = {
    let mut table = [Cells([0; WORDS]); MAX_SIDE + 1];
    let mut index = 64 * WORDS;
    while index < (MAX_SIDE + 1) * 64 * WORDS {
        let (cols, cell) = (index / (64 * WORDS), index % (64 * WORDS));
        let inner = cell % cols != 0 && cell % cols != cols - 1;
        table[cols].0[cell / 64] |= (inner as u64) << (cell % 64);
        index += 1;
    }
    table
};

/// A small grid whose cells are all valid, with a side to move.
#[derive(Clone, Copy)]
pub struct Small {
    pub player: Cells,
    pub opponent: Cells,
    rows: usize,
    cols: usize,
}

/// Calls `$function::<words>`, with as few words as hold the grid's cells.
macro_rules! in_words {
    ($cells:expr, $function:ident($($argument:expr),*)) => {
        match $cells {
            ..=64 => $function::<1>($($argument),*),
            65..=128 => $function::<2>($($argument),*),
            _ => $function::<WORDS>($($argument),*),
        }
    };
}

impl Small {
    pub fn fits(shape: Shape) -> bool {
        shape.rows() <= MAX_SIDE && (4..=MAX_SIDE).contains(&shape.cols())
    }

    /// Reads a grid that [fits](Self::fits), and checks all its cells.
    #[inline(always)]
    pub fn read(grid: &Grid<impl Bytes>, color: Color) -> Result<Self> {
        let (rows, cols) = (grid.shape().rows(), grid.shape().cols());
        let mut cells = [[FREE; 64]; WORDS];
        match cols {
            ..8 => join_rows::<4>(grid, cells.as_flattened_mut()),
            _ => join_rows::<8>(grid, cells.as_flattened_mut()),
        }
        let mut small = Self { player: Cells::default(), opponent: Cells::default(), rows, cols };
        let (cells, discs) = (&cells, &mut small);
        dispatch!(find_discs(cells, color, discs))?;
        Ok(small)
    }

    /// The same discs with the other side to move.
    pub fn passed(&self) -> Self {
        Self { player: self.opponent, opponent: self.player, ..*self }
    }

    pub fn has_move(&self) -> bool {
        let small = self;
        dispatch!(has_move(small))
    }

    /// Sets the flag of each cell, and returns the number of legal moves.
    pub fn flag_moves(&self, flags: &mut [bool]) -> usize {
        let small = self;
        dispatch!(flag_moves(small, flags))
    }

    #[inline(always)]
    fn cells(&self) -> usize {
        self.rows * self.cols
    }

    /// The step along each axis, and the runs that lead up and down from the cells of `from`.
    #[inline(always)]
    fn runs<S: Simd, const N: usize>(
        &self,
        simd: S,
        from: Cells,
    ) -> (Step<S::Quad>, [Long<S::Quad, N>; 2]) {
        let cols = self.cols as u64;
        let by = simd.quad([1, cols, cols - 1, cols + 1]);
        let step = Step { by, back: simd.quad([64; 4]) - by };
        let inner = Long::of(simd, INNER[self.cols.min(MAX_SIDE)]);
        let vertical = Long([simd.quad([0, !0, 0, 0]); N]);
        let run = Long::of(simd, self.opponent) & (inner | vertical);
        let strides = self.rows.max(self.cols).saturating_sub(3) / 2;
        (step, runs(step, Long::of(simd, from), run, strides))
    }
}

/// Copies the rows end to end. Each has from `N` to `2 * N` cells, so its first `N` and its last
/// `N` cover it, which is much faster than a call of `memcpy`.
#[inline(always)]
fn join_rows<const N: usize>(grid: &Grid<impl Bytes>, mut joined: &mut [u8]) {
    for row in (0..grid.shape().rows()).map(|row| grid.row(row)) {
        let Some((to, rest)) = joined.split_at_mut_checked(row.len()) else { return };
        if let (Some(to), Some(first)) = (to.first_chunk_mut::<N>(), row.first_chunk()) {
            *to = *first;
        }
        if let (Some(to), Some(last)) = (to.last_chunk_mut::<N>(), row.last_chunk()) {
            *to = *last;
        }
        joined = rest;
    }
}

#[inline(always)]
fn find_discs(
    simd: impl Simd,
    cells: &[Board; WORDS],
    color: Color,
    small: &mut Small,
) -> Result<()> {
    for (word, cells) in cells.iter().enumerate().take(small.cells().div_ceil(64)) {
        require(simd.all_in(cells, &CELLS), Error::Cell)?;
        let Discs { player, opponent } = Discs::read_valid(simd, cells, color);
        (small.player.0[word], small.opponent.0[word]) = (player.0, opponent.0);
    }
    Ok(())
}

#[inline(always)]
fn legal_moves<const N: usize>(simd: impl Simd, small: &Small) -> Cells {
    let (step, [up, down]) = small.runs::<_, N>(simd, small.player);
    let mut moves = (up << step | down >> step).union();
    for word in 0..N {
        let beyond = u64::MAX.unbounded_shl(small.cells().saturating_sub(64 * word) as u32);
        moves.0[word] &= !(small.player.0[word] | small.opponent.0[word] | beyond);
    }
    moves
}

#[inline(always)]
fn has_move(simd: impl Simd, small: &Small) -> bool {
    !in_words!(small.cells(), legal_moves(simd, small)).is_empty()
}

#[inline(always)]
fn flag_moves(simd: impl Simd, small: &Small, flags: &mut [bool]) -> usize {
    let moves = in_words!(small.cells(), legal_moves(simd, small));
    for (flags, word) in zip(flags.chunks_mut(64), moves.0) {
        let mut whole = [false; 64];
        simd.raise(&mut whole, Bitboard(word));
        flags.copy_from_slice(&whole[..flags.len()]);
    }
    moves.len() as usize
}
