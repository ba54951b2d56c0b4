//! What lies along a line of the board, a line in each lane and without a branch.

use super::{Lanes, Quad, Simd, Vector};
use crate::board::Square;
use crate::board::rays::{RAYS, STEPS};

/// In each lane, the two rays that leave one square along one axis.
#[derive(Clone, Copy)]
pub struct Axis<V> {
    /// The ray towards higher square numbers.
    pub up: V,
    /// The ray towards lower square numbers. It never holds bit 63.
    pub down: V,
    /// The difference between the numbers of neighbours on the rays.
    pub step: V,
}

impl<Q: Quad> Axis<Q> {
    /// All four axes through one square.
    #[inline(always)]
    pub fn all_through(simd: impl Simd<Quad = Q>, square: Square) -> Self {
        let rays = &RAYS[square.index()];
        Self { up: simd.quad(rays.up), down: simd.quad(rays.down), step: simd.quad(STEPS) }
    }
}

impl<L: Lanes> Axis<L> {
    /// One axis through a square in each lane, given by its number. The rays are seven steps long
    /// and wrap round the left and right edges: the caller must stop them there.
    #[inline(always)]
    pub fn wrapping_through(simd: impl Simd<Lanes = L>, squares: L, axis: usize) -> Self {
        let step = STEPS[axis % 4];
        let from_first_square = (1..8).fold(0, |ray: u64, steps| ray | 1 << (steps * step));
        Self {
            up: simd.splat(from_first_square) << squares,
            down: simd.splat(from_first_square.reverse_bits()) >> (squares ^ simd.splat(63)),
            step: simd.splat(step),
        }
    }
}

impl<V: Vector> Axis<V> {
    /// Nonzero where the ray up meets a square of `wanted` before any of `others`. The two sets
    /// must not overlap.
    #[inline(always)]
    pub fn meets_up(self, wanted: V, others: V) -> V {
        // Subtracting one sets the bits below the nearest other, and keeps only others above it.
        (self.up & others).decrement() & self.up & wanted
    }

    /// All ones where the ray down meets a square of `wanted` before any of `others`. The two
    /// sets must not overlap.
    #[inline(always)]
    pub fn meets_down(self, wanted: V, others: V) -> V {
        // The nearest square is the highest bit, so its set is the larger number.
        (self.down & wanted).is_greater(self.down & others)
    }

    /// The ray up as far as its first square in `stops`, that one included.
    #[inline(always)]
    pub fn up_through(self, stops: V) -> V {
        let stops = self.up & stops;
        self.up & (stops ^ stops.decrement())
    }

    /// The squares of the ray down that come before its first square in `stops`.
    #[inline(always)]
    pub fn down_before(self, stops: V) -> V {
        self.down & !(self.down & stops).smear_down(self.step)
    }

    /// The squares of both rays that lie behind a square of `blockers`.
    #[inline(always)]
    pub fn hidden_by(self, blockers: V) -> V {
        let behind = ((self.down & blockers) >> self.step).smear_down(self.step);
        (self.up ^ self.up_through(blockers)) | (self.down & behind)
    }
}

/// The union of `along` over the four axes, unrolled so that its shifts are by constants.
#[inline(always)]
pub fn each_axis<V: Vector>(along: impl Fn(usize) -> V) -> V {
    along(0) | along(1) | along(2) | along(3)
}
