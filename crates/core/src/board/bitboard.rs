//! Sets of squares.

use super::{Board, FREE, Square};
use core::fmt::{self, Write};
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use core::ops::{Not, Sub, SubAssign};

/// A set of squares, with bit `row * 8 + col` for each. Iterating yields them in that order.
///
/// `&`, `|`, `^`, `-` and `!` are the set operators. `{:x}` prints the mask, and `{:?}` draws it.
///
/// ```
/// use boardray_core::{Bitboard, Square};
///
/// let mut top: Bitboard = Bitboard::FULL.filter(|square| square.row() == 0).collect();
/// top -= Square::new(0, 0)?.bit();
/// assert_eq!(format!("{top:#x}"), "0xfe");
/// assert_eq!(format!("{top:?}").lines().nth(1), Some(". X X X X X X X"));
/// # Ok::<(), boardray_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);

    /// All 64 squares.
    pub const FULL: Self = Self(!0);

    /// Whether `square` is in the set.
    ///
    /// ```
    /// # use boardray_core::{Bitboard, Square};
    /// assert!(Bitboard(0b100).contains(Square::new(0, 2)?));
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit().0 != 0
    }

    /// Whether the set has no square.
    ///
    /// ```
    /// # use boardray_core::Bitboard;
    /// assert!((Bitboard(0b01) & Bitboard(0b10)).is_empty());
    /// ```
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of squares in the set.
    ///
    /// ```
    /// # use boardray_core::Bitboard;
    /// assert_eq!(Bitboard(0b1011).len(), 3);
    /// ```
    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The set itself if `condition` holds, and the empty set if not. It takes no branch.
    #[inline(always)]
    pub(crate) fn only_if(self, condition: bool) -> Self {
        core::hint::select_unpredictable(condition, self, Self::EMPTY)
    }
}

// Not an `ExactSizeIterator`, whose `len` would take the place of the one above on a reference.
impl Iterator for Bitboard {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.is_empty() {
            return None;
        }
        let square = Square(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(square)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len() as usize, Some(self.len() as usize))
    }
}

impl DoubleEndedIterator for Bitboard {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let square = Square(self.0.checked_ilog2()? as u8);
        *self -= square.bit();
        Some(square)
    }
}

impl FusedIterator for Bitboard {}

impl Extend<Square> for Bitboard {
    fn extend<Squares: IntoIterator<Item = Square>>(&mut self, squares: Squares) {
        squares.into_iter().for_each(|square| *self |= square.bit());
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<Squares: IntoIterator<Item = Square>>(squares: Squares) -> Self {
        let mut set = Self::EMPTY;
        set.extend(squares);
        set
    }
}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        square.bit()
    }
}

impl From<u64> for Bitboard {
    #[inline(always)]
    fn from(mask: u64) -> Self {
        Self(mask)
    }
}

impl From<Bitboard> for u64 {
    #[inline(always)]
    fn from(set: Bitboard) -> u64 {
        set.0
    }
}

macro_rules! set_operators {
    ($($operator:ident $method:ident $assign:ident $update:ident |$a:ident, $b:ident| $mask:expr;)*) => {$(
        impl $operator for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($mask)
            }
        }

        impl $assign for Bitboard {
            #[inline(always)]
            fn $update(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )*};
}

set_operators! {
    BitAnd bitand BitAndAssign bitand_assign |a, b| a & b;
    BitOr bitor BitOrAssign bitor_assign |a, b| a | b;
    BitXor bitxor BitXorAssign bitxor_assign |a, b| a ^ b;
    Sub sub SubAssign sub_assign |a, b| a & !b;
}

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! print_as_the_mask {
    ($($style:ident)*) => {$(
        impl fmt::$style for Bitboard {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::$style::fmt(&self.0, f)
            }
        }
    )*};
}

print_as_the_mask!(LowerHex UpperHex Binary);

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitboard({self:#018x})")?;
        draw_rows(f, core::array::from_fn(|bit| if self.0 >> bit & 1 == 0 { FREE } else { b'X' }))
    }
}

/// Writes each row on a new line.
pub fn draw_rows(f: &mut fmt::Formatter<'_>, board: Board) -> fmt::Result {
    board.into_iter().enumerate().try_for_each(|(index, cell)| {
        f.write_char(if index % 8 == 0 { '\n' } else { ' ' })?;
        f.write_char(cell.into())
    })
}
