//! A block of a batch's boards, as bitboards.

use super::discs::{CELLS, ManyDiscs, discs_and_white};
use crate::board::{Board, FREE};
use crate::simd::{Column, Group, Simd, Vector};
use core::borrow::Borrow;
use core::iter::zip;

/// Nothing here is refused. Whatever may be wrong sets a bit in some lane of the *doubts*.
pub struct Block {
    discs: Column,
    white: Column,
    colors: Column,
}

impl Block {
    /// Empty boards with Black to move.
    pub const EMPTY: Self = Self::of(b'B');
    /// Games that are over.
    pub const FINISHED: Self = Self::of(FREE);

    const fn of(color: u8) -> Self {
        Self { discs: Column::ZERO, white: Column::ZERO, colors: Column::of(color as u64) }
    }

    /// Reads up to a block of boards, each with its color, and returns the doubts about cells.
    #[inline(always)]
    pub fn read<S: Simd>(&mut self, simd: S, boards: &[Board], colors: &[u8]) -> S::Lanes {
        self.read_each(simd, boards.iter(), colors)
    }

    /// As [`Self::read`], with an empty board in place of each whose color is `.`.
    #[inline(always)]
    pub fn read_unfinished<S: Simd>(
        &mut self,
        simd: S,
        boards: &[impl Borrow<Board>],
        colors: &[u8],
    ) -> S::Lanes {
        let boards = zip(boards, colors).map(|(board, &color)| match color {
            FREE => &[FREE; 64],
            _ => board.borrow(),
        });
        self.read_each(simd, boards, colors)
    }

    #[inline(always)]
    fn read_each<'a, S: Simd>(
        &mut self,
        simd: S,
        boards: impl Iterator<Item = &'a Board>,
        colors: &[u8],
    ) -> S::Lanes {
        self.colors.fill_from(colors);
        let mut doubts = simd.splat(0);
        for (board, (discs, white)) in zip(boards, zip(&mut *self.discs, &mut *self.white)) {
            doubts = doubts | simd.strangers(board, &CELLS);
            [*discs, *white] = discs_and_white(simd, board).map(u64::from);
        }
        doubts
    }

    /// The positions of a group, each with its color to move. Adds the doubts about the colors.
    #[inline(always)]
    pub fn discs<S: Simd>(&self, simd: S, group: Group, doubts: &mut S::Lanes) -> ManyDiscs<S> {
        let (color, discs) = (self.colors.get(simd, group), self.discs.get(simd, group));
        let is_black = color.is_equal(simd.splat(b'B'.into()));
        *doubts = *doubts | !(is_black | color.is_equal(simd.splat(b'W'.into())));
        let player = self.white.get(simd, group) ^ (discs & is_black);
        ManyDiscs { simd, player, opponent: discs ^ player }
    }

    /// All ones where the color is `.`.
    #[inline(always)]
    pub fn is_over<S: Simd>(&self, simd: S, group: Group) -> S::Lanes {
        self.colors.get(simd, group).is_equal(simd.splat(FREE.into()))
    }
}
