//! The rule on bitboards: for one position with an axis in each lane, and for many positions with
//! a position in each. [`super::line`] states the same rule cell by cell.

use super::Color;
use crate::board::rays::{NEIGHBOURS, RANK, STEPS};
use crate::board::{Bitboard, Board, Error, Result, Square, require};
use crate::simd::{Alphabet, Axis, LETTER_BIT, Quad, Simd, Vector, each_axis};
use core::ops::{Add, BitAnd, BitOr, Shl, Shr};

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
fn good_lines<V: Vector>(axis: Axis<V>, closers: V, spoilers: V) -> V {
    axis.meets_up(closers, spoilers) | axis.meets_down(closers, spoilers)
}

// In the next functions, `run` holds the opposing discs that can lie inside a line.

/// The discs in the good lines of a move at the start of the rays.
#[inline(always)]
pub fn flipped<V: Vector>(axis: Axis<V>, player: V, run: V) -> V {
    // Upwards, a line is good if the first square past the run is the player's.
    let line = axis.up_through(!run);
    let up = line & !player;
    // Downwards, if there is a disc of the player, and only the run before it. That disc is a
    // lower bit than anything before it.
    let down = axis.down_before(player);
    (up & !up.is_equal(line)) | (down & (axis.down & player).is_greater(down & !run))
}

/// The runs that start beside a square of `from`: those that lead up, and those that lead down.
/// It follows each for two discs, and two more for each of `strides`.
#[inline(always)]
pub fn runs<Set, Step>(step: Step, from: Set, run: Set, strides: usize) -> [Set; 2]
where
    Step: Copy + Add<Output = Step>,
    Set: Copy + BitAnd<Output = Set> + BitOr<Output = Set>,
    Set: Shl<Step, Output = Set> + Shr<Step, Output = Set>,
{
    let double = step + step;
    let pairs_up = run & run << step;
    let pairs_down = pairs_up >> step;
    let mut up = run & from << step;
    let mut down = run & from >> step;
    up = up | (run & up << step);
    down = down | (run & down >> step);
    for _ in 0..strides {
        up = up | (pairs_up & up << double);
        down = down | (pairs_down & down >> double);
    }
    [up, down]
}

/// A run on an 8x8 board is at most six long.
const STRIDES: usize = 2;

/// The squares one step past a run that starts beside a disc of the player.
#[inline(always)]
fn line_ends<V: Vector>(step: V, player: V, run: V) -> V {
    let [up, down] = runs(step, player, run, STRIDES);
    up << step | down >> step
}

/// The same along a row, with some discs besides.
#[inline(always)]
fn row_ends<V: Vector>(one: V, player: V, run: V) -> V {
    // Adding a run's first disc to the run carries a bit to the square just past its end.
    let [_, down] = runs(one, player, run, STRIDES);
    (run + (run & player << one)) | down >> one
}

/// All discs of a board whose cells are valid, and the white ones.
#[inline(always)]
pub fn discs_and_white(simd: impl Simd, board: &Board) -> [Bitboard; 2] {
    // Of the three characters, only `W` is odd.
    [simd.find_bit::<LETTER_BIT>(board), simd.find_bit::<0>(board)]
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
        let [discs, white] = discs_and_white(simd, board);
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
        good_lines(axes, simd.quad([closers; 4]), simd.quad([spoilers; 4])).any()
            & self.free().contains(square)
    }

    #[inline(always)]
    pub fn flips(self, simd: impl Simd, square: Square) -> Bitboard {
        self.flipped(simd, square).only_if(self.free().contains(square))
    }

    /// The discs in the square's good lines, whether it is free or not.
    #[inline(always)]
    pub fn flipped(self, simd: impl Simd, square: Square) -> Bitboard {
        let (player, run) = (simd.quad([self.player.0; 4]), simd.quad([self.opponent.0; 4]));
        Bitboard(flipped(Axis::all_through(simd, square), player, run).union())
    }

    #[inline(always)]
    pub fn legal_moves(self, simd: impl Simd) -> Bitboard {
        let run = simd.quad([self.opponent.0; 4]) & simd.quad(INSIDE);
        Bitboard(line_ends(simd.quad(STEPS), simd.quad([self.player.0; 4]), run).union())
            & self.free()
    }
}

/// A position in each lane. Squares come as a number in each lane.
#[derive(Clone, Copy)]
pub struct ManyDiscs<S: Simd> {
    pub simd: S,
    pub player: S::Lanes,
    pub opponent: S::Lanes,
}

impl<S: Simd> ManyDiscs<S> {
    #[inline(always)]
    pub fn free(self) -> S::Lanes {
        !(self.player | self.opponent)
    }

    #[inline(always)]
    fn run(self, axis: usize) -> S::Lanes {
        self.opponent & self.simd.splat(INSIDE[axis % 4])
    }

    /// As [`Discs::after`].
    #[inline(always)]
    pub fn after(self, squares: S::Lanes) -> Self {
        Self { player: self.opponent & !squares, opponent: self.player | squares, ..self }
    }

    /// Nonzero where the square has a good line, whether it is free or not.
    #[inline(always)]
    pub fn good_lines(self, squares: S::Lanes) -> S::Lanes {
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
    pub fn flipped(self, squares: S::Lanes) -> S::Lanes {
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
    pub fn legal_moves(self) -> S::Lanes {
        let ends = each_axis(
            #[inline(always)]
            |axis| {
                let step = self.simd.splat(STEPS[axis % 4]);
                match axis {
                    RANK => row_ends(step, self.player, self.run(axis)),
                    _ => line_ends(step, self.player, self.run(axis)),
                }
            },
        );
        ends & self.free()
    }
}

/// A game in each lane, as [`Position`](super::Position) is one.
#[derive(Clone, Copy)]
pub struct ManyGames<S: Simd> {
    pub discs: ManyDiscs<S>,
    /// The player's moves. There are none once the game is over.
    pub moves: S::Lanes,
    /// All ones where the player is not the side that it was at first.
    pub swapped: S::Lanes,
}

impl<S: Simd> ManyGames<S> {
    /// The games in which the player moves or passes next.
    #[inline(always)]
    pub fn new(discs: ManyDiscs<S>) -> Self {
        Self { discs, moves: discs.simd.splat(!0), swapped: discs.simd.splat(0) }.settled()
    }

    /// The discs of the side that was the player at first, and those of the other.
    #[inline(always)]
    pub fn sides(self) -> [S::Lanes; 2] {
        let discs = self.passed_where(self.swapped).discs;
        [discs.player, discs.opponent]
    }

    #[inline(always)]
    fn passed_where(self, lanes: S::Lanes) -> Self {
        let ManyDiscs { simd, player, opponent } = self.discs;
        let change = (player ^ opponent) & lanes;
        let discs = ManyDiscs { simd, player: player ^ change, opponent: opponent ^ change };
        Self { discs, swapped: self.swapped ^ lanes, ..self }
    }

    /// Plays the squares that are among the moves, and returns the flips too. The other games stay
    /// as they are. [`Self::settled`] must follow.
    #[inline(always)]
    pub fn placed(self, squares: S::Lanes) -> (Self, S::Lanes) {
        let ManyDiscs { simd, player, opponent } = self.discs;
        let placed = simd.splat(1) << squares & self.moves;
        let played = !placed.is_zero();
        let flips = self.discs.flipped(squares) & played;
        let discs = ManyDiscs { simd, player: player | placed | flips, opponent: opponent ^ flips };
        (Self { discs, ..self }.passed_where(played), flips)
    }

    /// Finds the moves, and makes the pass where a game that was not over now has none.
    #[inline(always)]
    pub fn settled(self) -> Self {
        let moves = self.discs.legal_moves();
        let stuck = moves.is_zero() & !self.moves.is_zero();
        if !stuck.any() {
            return Self { moves, ..self };
        }
        let passed = self.passed_where(stuck);
        Self { moves: passed.discs.legal_moves(), ..passed }
    }
}
