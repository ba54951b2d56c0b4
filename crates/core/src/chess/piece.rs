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
pub fn to_bits(board: &Board) -> Result<[Bitboard; 12]> {
    dispatch!(|simd, board| {
        occupied(simd, board)?;
        let mut sets = [Bitboard(0); 12];
        for (set, piece) in sets.iter_mut().zip(PIECES) {
            *set = simd.find(board, piece);
        }
        Ok(sets)
    })
}

/// The board with each of [`PIECES`] on the given squares. No two sets may overlap.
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
