//! The pieces, their sides, and the bitboards that hold them.

use crate::board::{Bitboard, Board, Error, FREE, Result, require};
use crate::simd::{Alphabet, LETTER_BIT, Simd, dispatch};

/// The letters of the pieces, as in FEN: White's, then Black's.
pub const PIECES: [u8; 12] = *b"PNBRQKpnbrqk";

pub const CELLS: Alphabet<13> = Alphabet::new(*b".PNBRQKpnbrqk");

/// The owner of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The upper-case pieces, whose pawns head for row 0.
    White,
    /// The lower-case pieces.
    Black,
}

impl Side {
    /// The side of the letter `w` or `b`, as in FEN.
    ///
    /// ```
    /// # use boardray_core::{chess::{self, Side}};
    /// assert_eq!(Side::from_letter(b'w'), Ok(Side::White));
    /// ```
    ///
    /// # Errors
    /// [`Error::Side`] for any other byte.
    pub fn from_letter(letter: u8) -> Result<Self> {
        match letter {
            b'w' => Ok(Self::White),
            b'b' => Ok(Self::Black),
            _ => Err(Error::Side),
        }
    }
}

/// Checks all cells, and returns those that hold a piece.
#[inline(always)]
pub fn occupied(simd: impl Simd, board: &Board) -> Result<Bitboard> {
    require(simd.all_in(board, &CELLS), Error::Cell)?;
    Ok(simd.find_bit::<LETTER_BIT>(board))
}

/// The squares of each of [`PIECES`].
///
/// ```
/// # use boardray_core::{chess};
/// let mut board = [b'.'; 64];
/// board[..8].copy_from_slice(b"PP.....k");
/// let [white_pawns, .., black_kings] = chess::to_bits(&board)?;
/// assert_eq!((white_pawns.0, black_kings.0), (0x03, 0x80));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.` or one of them.
pub fn to_bits(board: &Board) -> Result<[Bitboard; 12]> {
    dispatch!(to_bits_with(board))
}

#[inline(always)]
fn to_bits_with(simd: impl Simd, board: &Board) -> Result<[Bitboard; 12]> {
    occupied(simd, board)?;
    let mut sets = [Bitboard::EMPTY; 12];
    for (set, piece) in sets.iter_mut().zip(PIECES) {
        *set = simd.find(board, piece);
    }
    Ok(sets)
}

/// The board with each of [`PIECES`] on the given squares. No two sets may overlap.
///
/// ```
/// # use boardray_core::{Bitboard, chess};
/// let mut sets = [Bitboard::EMPTY; 12];
/// sets[3] = Bitboard(0b101);
/// assert!(chess::from_bits(&sets)?.starts_with(b"R.R."));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Overlap`] if two do.
pub fn from_bits(sets: &[Bitboard; 12]) -> Result<Board> {
    let mut board = [FREE; 64];
    for (&set, piece) in sets.iter().zip(PIECES) {
        for square in set {
            require(board[square.index()] == FREE, Error::Overlap)?;
            board[square.index()] = piece;
        }
    }
    Ok(board)
}
