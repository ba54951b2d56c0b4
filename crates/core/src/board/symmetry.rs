//! The eight ways to turn and mirror a board.

use super::{Bitboard, Board, Error, Result, Square, refuse};
use core::hint::select_unpredictable;

/// A way to turn or mirror the board, numbered from 0 to 7. Bit 0 mirrors left and right, then
/// bit 1 top and bottom, then bit 2 swaps rows with columns. Edax has the same numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, in the order of their numbers. The first changes nothing.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The symmetry with this number, from 0 to 7.
    ///
    /// ```
    /// # use boardray_core::Symmetry;
    /// assert_eq!(Symmetry::from_number(5), Ok(Symmetry::ALL[5]));
    /// assert!(Symmetry::from_number(8).is_err());
    /// ```
    ///
    /// # Errors
    /// [`Error::Symmetry`] for any other number.
    #[inline(always)]
    pub const fn from_number(number: i32) -> Result<Self> {
        match number {
            0..8 => Ok(Self(number as u8)),
            _ => refuse(Error::Symmetry),
        }
    }

    /// The symmetry of a number that is already checked.
    #[inline(always)]
    pub(crate) const fn of(number: u8) -> Self {
        Self(number % 8)
    }

    /// Its number.
    ///
    /// ```
    /// assert_eq!(boardray_core::Symmetry::ALL[3].number(), 3);
    /// ```
    #[inline(always)]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The symmetry that undoes this one. The quarter turns, 5 and 6, undo each other, and each
    /// of the rest undoes itself.
    ///
    /// ```
    /// # use boardray_core::Symmetry;
    /// assert_eq!(Symmetry::ALL.map(|it| it.inverse().number()), [0, 1, 2, 3, 4, 6, 5, 7]);
    /// ```
    #[inline]
    pub const fn inverse(self) -> Self {
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }

    /// `changed` if this symmetry has the `step`, and `same` if not. It takes no branch.
    #[inline(always)]
    fn pick<T>(self, step: u8, changed: T, same: T) -> T {
        select_unpredictable(self.0 & step != 0, changed, same)
    }

    /// Where a square goes.
    ///
    /// ```
    /// # use boardray_core::Symmetry;
    /// assert_eq!(Symmetry::ALL[1].square("b1".parse()?), "g1".parse()?);
    /// assert_eq!(Symmetry::ALL[4].square("b1".parse()?), "a2".parse()?);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    #[inline(always)]
    pub fn square(self, square: Square) -> Square {
        let number = square.index() as u8 ^ self.pick(MIRROR, 7, 0) ^ self.pick(FLIP, 56, 0);
        Square(self.pick(TRANSPOSE, number % 8 * 8 + number / 8, number))
    }

    /// Where a set of squares goes.
    ///
    /// ```
    /// # use boardray_core::{Bitboard, Symmetry};
    /// assert_eq!(Symmetry::ALL[1].mask(Bitboard(0b11)), Bitboard(0b1100_0000));
    /// ```
    #[inline(always)]
    pub fn mask(self, Bitboard(mask): Bitboard) -> Bitboard {
        let mask = self.pick(MIRROR, mirrored(mask), mask);
        let mask = self.pick(FLIP, mask.swap_bytes(), mask);
        Bitboard(self.pick(TRANSPOSE, transposed(mask), mask))
    }

    /// The board with each cell moved, whatever it holds.
    ///
    /// ```
    /// # use boardray_core::{Symmetry, othello::START};
    /// assert_eq!(&Symmetry::ALL[1].board(&START)[24..32], b"...BW...");
    /// ```
    pub fn board(self, board: &Board) -> Board {
        let mut rows: [u64; 8] = core::array::from_fn(|row| {
            let cells = u64::from_le_bytes(board.as_chunks().0[row ^ self.pick(FLIP, 7, 0)]);
            self.pick(MIRROR, cells.swap_bytes(), cells)
        });
        // As in `transposed`, with a byte for each cell.
        for (side, left) in [(4, 0xffff_ffff), (2, 0xffff_0000_ffff), (1, 0xff_00ff_00ff_00ff)] {
            for pair in 0..4 {
                let top = pair + pair / side * side;
                let differ = (rows[top] >> (8 * side) ^ rows[top + side]) & left;
                let differ = differ & self.pick(TRANSPOSE, !0, 0);
                rows[top] ^= differ << (8 * side);
                rows[top + side] ^= differ;
            }
        }
        let mut moved = [0; 64];
        moved.copy_from_slice(rows.map(u64::to_le_bytes).as_flattened());
        moved
    }

    /// What [`Self::mask`] gives for each of [`Self::ALL`], with the work shared.
    #[inline(always)]
    pub(crate) fn images(mask: u64) -> [u64; 8] {
        // To mirror before transposing is to flip after it, and the other way round.
        let across = transposed(mask);
        let (turned, both) = (mask.reverse_bits(), across.reverse_bits());
        let flip = u64::swap_bytes;
        [mask, flip(turned), flip(mask), turned, across, flip(across), flip(both), both]
    }
}

const MIRROR: u8 = 1;
const FLIP: u8 = 2;
const TRANSPOSE: u8 = 4;

#[inline(always)]
fn mirrored(mask: u64) -> u64 {
    mask.reverse_bits().swap_bytes()
}

/// Swaps the top right and bottom left quarters of the board, then of each quarter, then of each
/// quarter of those.
#[inline(always)]
fn transposed(mut mask: u64) -> u64 {
    for (side, top_right) in [(4, 0xf0f0_f0f0), (2, 0xcccc_0000_cccc), (1, 0xaa_00aa_00aa_00aa)] {
        let differ = (mask ^ mask >> (7 * side)) & top_right;
        mask ^= differ ^ differ << (7 * side);
    }
    mask
}
