//! The squares that lie in a straight line from each square.

use super::Direction;

/// The four axes of the board, each as its direction towards higher square numbers.
pub const AXES: [Direction; 4] =
    [Direction::new(0, 1), Direction::new(1, 0), Direction::new(1, -1), Direction::new(1, 1)];

/// The positions in [`AXES`] of the two that a rook moves along.
pub const RANK: usize = 0;
pub const FILE: usize = 1;

/// What one step along each axis adds to a square's number.
pub const STEPS: [u64; 4] = [1, 8, 7, 9];

/// The rays from one square to the edge, without the square itself: one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Rays {
    /// Towards higher square numbers, along each axis.
    pub up: [u64; 4],
    /// Towards lower square numbers.
    pub down: [u64; 4],
}

/// The rays from each square.
pub static RAYS: [Rays; 64] = {
    let mut table = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, axis) = (index / 4, index % 4);
        let Direction { row_step, col_step } = AXES[axis];
        table[square].up[axis] = ray(square, AXES[axis], 7);
        table[square].down[axis] = ray(square, Direction::new(-row_step, -col_step), 7);
        index += 1;
    }
    table
};

/// The numbers of the squares on the eight rays from one square, for [`Simd::permute`]. Each ray
/// is a row of eight, nearest first, in the order of [`Direction::ALL`]. The square itself fills
/// the rest of each row, so it is always the last.
///
/// [`Simd::permute`]: crate::simd::Simd::permute
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct RaysAsRows(pub [u8; 64]);

/// The first cell of each row of [`RaysAsRows`]. Adding it to the cells of some kind carries a
/// bit along each ray to the first cell that is not of that kind.
pub const NEAREST: u64 = 0x0101_0101_0101_0101;

pub static RAYS_AS_ROWS: [RaysAsRows; 64] = {
    let mut table = [RaysAsRows([0; 64]); 64];
    let mut index = 0;
    while index < 64 * 64 {
        let (square, direction, steps) = (index / 64, Direction::ALL[index / 8 % 8], index % 8 + 1);
        let reached = direction.advance((square as i32 / 8, square as i32 % 8), steps as i32);
        table[square].0[index % 64] = match reached {
            (row @ 0..8, col @ 0..8) => (row * 8 + col) as u8,
            _ => square as u8,
        };
        index += 1;
    }
    table
};

/// The squares that touch each square.
pub static NEIGHBOURS: [u64; 64] = {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 * 8 {
        table[index / 8] |= ray(index / 8, Direction::ALL[index % 8], 1);
        index += 1;
    }
    table
};

/// The squares of the board that lie 1 to `steps` steps from `square`.
pub const fn ray(square: usize, direction: Direction, steps: i32) -> u64 {
    if steps == 0 {
        return 0;
    }
    let nearer = ray(square, direction, steps - 1);
    match direction.advance((square as i32 / 8, square as i32 % 8), steps) {
        (row @ 0..8, col @ 0..8) => nearer | 1 << (row * 8 + col),
        _ => nearer,
    }
}
