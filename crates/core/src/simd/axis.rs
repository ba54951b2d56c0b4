//! What lies along a line of the board, four lines at a time and without a branch.

use super::{Quad, Simd};
use crate::board::Square;
use crate::board::rays::{RAYS, STEPS};

/// In each lane, the two rays that leave one square along one axis.
#[derive(Clone, Copy)]
pub struct Axis<Q> {
    /// The ray towards higher square numbers.
    pub up: Q,
    /// The ray towards lower square numbers. It never holds bit 63.
    pub down: Q,
    /// The difference between the numbers of neighbours on the rays.
    pub step: Q,
}

impl<Q: Quad> Axis<Q> {
    /// All four axes through one square.
    #[inline(always)]
    pub fn all_through(simd: impl Simd<Quad = Q>, square: Square) -> Self {
        let rays = &RAYS[square.index()];
        Self { up: simd.quad(rays.up), down: simd.quad(rays.down), step: simd.quad(STEPS) }
    }

    /// One axis through four squares, given by their numbers. The rays are seven steps long and
    /// wrap round the left and right edges: the caller must stop them there.
    #[inline(always)]
    pub fn wrapping_through(simd: impl Simd<Quad = Q>, squares: Q, axis: usize) -> Self {
        let step = STEPS[axis % 4];
        let from_first_square = (1..8).fold(0, |ray: u64, steps| ray | 1 << (steps * step));
        Self {
            up: simd.splat(from_first_square) << squares,
            down: simd.splat(from_first_square.reverse_bits()) >> (squares ^ simd.splat(63)),
            step: simd.splat(step),
        }
    }

    /// Nonzero where the ray up meets a square of `wanted` before any of `others`. The two sets
    /// must not overlap.
    #[inline(always)]
    pub fn meets_up(self, wanted: Q, others: Q) -> Q {
        // Subtracting one sets the bits below the nearest other, and keeps only others above it.
        (self.up & others).decrement() & self.up & wanted
    }

    /// All ones where the ray down meets a square of `wanted` before any of `others`. The two
    /// sets must not overlap.
    #[inline(always)]
    pub fn meets_down(self, wanted: Q, others: Q) -> Q {
        // The nearest square is the highest bit, so its set is the larger number.
        (self.down & wanted).is_greater(self.down & others)
    }

    /// The squares of the ray up that come before its first square in `stops`.
    #[inline(always)]
    pub fn before_up(self, stops: Q) -> Q {
        (self.up & stops).decrement() & self.up & !stops
    }

    /// The squares of the ray down that come before its first square in `stops`.
    #[inline(always)]
    pub fn before_down(self, stops: Q) -> Q {
        // Smears each stop along the ray by 1, 2 and 4 steps, which covers all that is behind it.
        let double = self.step + self.step;
        let mut covered = self.down & stops;
        covered = covered | covered >> self.step;
        covered = covered | covered >> double;
        covered = covered | covered >> (double + double);
        self.down & !covered
    }
}

/// The union of `along` over the four axes, unrolled so that its shifts are by constants.
#[inline(always)]
pub fn each_axis<Q: Quad>(along: impl Fn(usize) -> Q) -> Q {
    along(0) | along(1) | along(2) | along(3)
}
