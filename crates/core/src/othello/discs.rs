//! The rule on bitboards: for one position with an axis in each lane, and for four positions
//! with a position in each. [`super::line`] states the same rule cell by cell.

use super::Color;
use crate::board::rays::{NEIGHBOURS, STEPS};
use crate::board::{Bitboard, Board, Error, Result, Square, require};
use crate::simd::{Alphabet, Axis, LETTER_BIT, Quad, Simd, each_axis};

pub const CELLS: Alphabet<3> = Alphabet::new(*b".BW");

/// Where a disc can lie inside a line, for each axis. On the left and right edges only a
/// vertical line can go on, and leaving those discs out keeps the others from wrapping round.
const INSIDE: [u64; 4] = {
    let inner_columns = 0x7e7e_7e7e_7e7e_7e7e;
    [inner_columns, !0, inner_columns, inner_columns]
};

/// Nonzero where a move at the start of the rays has a good line. `closers` are the mover's discs
/// that are at least two steps away, and `spoilers` all else that is not part of a run.
#[inline(always)]
fn good_lines<Q: Quad>(axis: Axis<Q>, closers: Q, spoilers: Q) -> Q {
    axis.meets_up(closers, spoilers) | axis.meets_down(closers, spoilers)
}

// In the next two functions, `run` holds the opposing discs that can lie inside a line.

/// The discs in the good lines of a move at the start of the rays.
#[inline(always)]
fn flipped<Q: Quad>(axis: Axis<Q>, player: Q, run: Q) -> Q {
    let spoilers = !(run | player);
    let up = axis.before_up(!run) & !axis.meets_up(player, spoilers).is_zero();
    let down = axis.before_down(!run) & axis.meets_down(player, spoilers);
    up | down
}

/// The squares one step past a run that starts beside a disc of the player.
#[inline(always)]
fn line_ends<Q: Quad>(step: Q, player: Q, run: Q) -> Q {
    // A run is at most six long: two single steps, then two double steps over pairs of discs.
    let double = step + step;
    let pairs_up = run & run << step;
    let pairs_down = pairs_up >> step;
    let mut up = run & player << step;
    let mut down = run & player >> step;
    up = up | (run & up << step);
    down = down | (run & down >> step);
    for _ in 0..2 {
        up = up | (pairs_up & up << double);
        down = down | (pairs_down & down >> double);
    }
    up << step | down >> step
}

/// The discs of the side to move, and those of the other side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Discs {
    pub player: Bitboard,
    pub opponent: Bitboard,
}

impl Discs {
    /// Reads a board with `color` to move, and checks all its cells.
    #[inline(always)]
    pub fn read(simd: impl Simd, board: &Board, color: Color) -> Result<Self> {
        require(simd.all_in(board, &CELLS), Error::Cell)?;
        Ok(Self::read_valid(simd, board, color))
    }

    /// Reads a board whose cells are already checked.
    #[inline(always)]
    pub fn read_valid(simd: impl Simd, board: &Board, color: Color) -> Self {
        // Of the three characters, only `W` is odd.
        let (discs, white) = (simd.find_bit::<LETTER_BIT>(board), simd.find_bit::<0>(board));
        let player = white ^ discs.only_if(color == Color::Black);
        Self { player, opponent: discs ^ player }
    }

    #[inline(always)]
    pub fn free(self) -> Bitboard {
        !(self.player ^ self.opponent)
    }

    /// The same discs with the other side to move.
    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { player: self.opponent, opponent: self.player }
    }

    /// The position after the player's discs are put on `squares`, with the other side to move.
    #[inline(always)]
    pub fn after(self, squares: Bitboard) -> Self {
        Self { player: self.opponent & !squares, opponent: self.player | squares }
    }

    #[inline(always)]
    pub fn is_legal(self, simd: impl Simd, square: Square) -> bool {
        let closers = self.player.0 & !NEIGHBOURS[square.index()];
        let spoilers = !(self.opponent.0 | closers);
        let axes = Axis::all_through(simd, square);
        good_lines(axes, simd.splat(closers), simd.splat(spoilers)).any()
            & self.free().contains(square)
    }

    #[inline(always)]
    pub fn flips(self, simd: impl Simd, square: Square) -> Bitboard {
        let (player, run) = (simd.splat(self.player.0), simd.splat(self.opponent.0));
        let flips = flipped(Axis::all_through(simd, square), player, run);
        Bitboard(flips.union()).only_if(self.free().contains(square))
    }

    #[inline(always)]
    pub fn legal_moves(self, simd: impl Simd) -> Bitboard {
        let run = simd.splat(self.opponent.0) & simd.quad(INSIDE);
        Bitboard(line_ends(simd.quad(STEPS), simd.splat(self.player.0), run).union()) & self.free()
    }
}

/// Four positions, one in each lane. Squares come as a number in each lane.
#[derive(Clone, Copy)]
pub struct ManyDiscs<S: Simd> {
    pub simd: S,
    pub player: S::Quad,
    pub opponent: S::Quad,
}

impl<S: Simd> ManyDiscs<S> {
    #[inline(always)]
    pub fn new(simd: S, players: [u64; 4], opponents: [u64; 4]) -> Self {
        Self { simd, player: simd.quad(players), opponent: simd.quad(opponents) }
    }

    #[inline(always)]
    pub fn free(self) -> S::Quad {
        !(self.player | self.opponent)
    }

    #[inline(always)]
    fn run(self, axis: usize) -> S::Quad {
        self.opponent & self.simd.splat(INSIDE[axis % 4])
    }

    /// As [`Discs::after`].
    #[inline(always)]
    pub fn after(self, squares: S::Quad) -> Self {
        Self { player: self.opponent & !squares, opponent: self.player | squares, ..self }
    }

    /// Nonzero where the square has a good line, whether it is free or not.
    #[inline(always)]
    pub fn good_lines(self, squares: S::Quad) -> S::Quad {
        each_axis(
            #[inline(always)]
            |axis| {
                let rays = Axis::wrapping_through(self.simd, squares, axis);
                let closers = self.player & (rays.up << rays.step | rays.down >> rays.step);
                good_lines(rays, closers, !(self.run(axis) | closers))
            },
        )
    }

    /// The discs in the square's good lines, whether it is free or not.
    #[inline(always)]
    pub fn flipped(self, squares: S::Quad) -> S::Quad {
        each_axis(
            #[inline(always)]
            |axis| {
                flipped(
                    Axis::wrapping_through(self.simd, squares, axis),
                    self.player,
                    self.run(axis),
                )
            },
        )
    }

    #[inline(always)]
    pub fn legal_moves(self) -> S::Quad {
        let ends = each_axis(
            #[inline(always)]
            |axis| line_ends(self.simd.splat(STEPS[axis % 4]), self.player, self.run(axis)),
        );
        ends & self.free()
    }
}
