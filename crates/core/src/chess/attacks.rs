//! What a piece attacks: its reach on an empty board, less the squares hidden behind a piece.

use super::piece::{Side, occupied};
#[cfg(doc)]
use crate::board::Error;
use crate::board::rays::ray;
use crate::board::{Bitboard, Board, Direction, Result, Square};
use crate::simd::{Axis, Quad, Simd, dispatch};
use core::hint::select_unpredictable;

/// The letter that stands for each row of [`REACH`]. Only pawns differ by side.
const KINDS: [u8; 8] = *b".PpNBRQK";

/// The row of [`REACH`] for each letter.
static KIND_OF: [u8; 256] = {
    let mut table = [0; 256];
    let mut kind = 0;
    while kind < KINDS.len() {
        table[KINDS[kind].to_ascii_lowercase() as usize] = kind as u8;
        table[KINDS[kind] as usize] = kind as u8;
        kind += 1;
    }
    table
};

/// What each kind of piece attacks from each square of an empty board.
static REACH: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 * 25 {
        let (kind, square, step) = (index / 25 / 64, index / 25 % 64, index as i32 % 25);
        let direction = Direction::new(step / 5 - 2, step % 5 - 2);
        table[kind][square] |= ray(square, direction, range(KINDS[kind], direction));
        index += 1;
    }
    table
};

/// How many times a piece may take a step.
const fn range(piece: u8, step: Direction) -> i32 {
    match (piece, step.row_step, step.col_step.abs()) {
        (b'P', -1, 1) | (b'p', 1, 1) => 1,
        (b'N', -2 | 2, 1) | (b'N', -1 | 1, 2) => 1,
        (b'K', -1 | 1, 0 | 1) | (b'K', 0, 1) => 1,
        (b'B' | b'Q', -1 | 1, 1) => 7,
        (b'R' | b'Q', -1 | 1, 0) | (b'R' | b'Q', 0, 1) => 7,
        _ => 0,
    }
}

#[inline(always)]
pub fn reach(piece: u8, square: Square) -> Bitboard {
    Bitboard(REACH[usize::from(KIND_OF[usize::from(piece)] % 8)][square.index()])
}

/// The squares that no piece hides from `square`.
#[inline(always)]
pub fn visible(simd: impl Simd, square: Square, occupied: Bitboard) -> Bitboard {
    !Bitboard(Axis::all_through(simd, square).hidden_by(simd.quad([occupied.0; 4])).union())
}

#[inline(always)]
fn attacks_among(simd: impl Simd, board: &Board, square: Square, occupied: Bitboard) -> Bitboard {
    visible(simd, square, occupied) & reach(board[square.index()], square)
}

/// [`captures`] on a given backend.
#[doc(hidden)]
#[inline(always)]
pub fn captures_with(simd: impl Simd, board: &Board, square: Square) -> Result<Bitboard> {
    let occupied = occupied(simd, board)?;
    // Bit 5 tells a lower-case letter, and so Black, from an upper-case one.
    let lower_case = simd.find_bit::<5>(board);
    let others = select_unpredictable(board[square.index()] < b'a', lower_case, !lower_case);
    Ok(attacks_among(simd, board, square, occupied) & occupied & others)
}

/// The squares that the piece on `square` attacks, the first blocker of either side included.
/// A free square attacks nothing.
///
/// ```
/// # use boardray_core::{Square, Bitboard, chess};
/// let mut board = [b'.'; 64];
/// board[..8].copy_from_slice(b".r.R.P..");
/// let attacked = chess::attacks(&board, Square::new(0, 3)?)?;
/// assert_eq!(attacked & Bitboard(0xff), Bitboard(0b0011_0110));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.` or one of [`PIECES`](super::PIECES).
pub fn attacks(board: &Board, square: Square) -> Result<Bitboard> {
    dispatch!(attacks_with(board, square))
}

#[inline(always)]
fn attacks_with(simd: impl Simd, board: &Board, square: Square) -> Result<Bitboard> {
    Ok(attacks_among(simd, board, square, occupied(simd, board)?))
}

/// The attacked squares that hold an enemy piece.
///
/// ```
/// # use boardray_core::{Square, chess::captures};
/// let board = b"\
///     ...r....\
///     ...p....\
///     ........\
///     .P.Q....\
///     ........\
///     .....n..\
///     ........\
///     ........";
/// let captured: Vec<_> = captures(board, Square::new(3, 3)?)?.collect();
/// assert_eq!(captured, [Square::new(1, 3)?, Square::new(5, 5)?]);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.` or one of [`PIECES`](super::PIECES).
pub fn captures(board: &Board, square: Square) -> Result<Bitboard> {
    dispatch!(captures_with(board, square))
}

/// The pieces of `side` that attack `square`, whatever stands on it.
///
/// ```
/// # use boardray_core::{Square, Bitboard, chess::{self, Side}};
/// let mut board = [b'.'; 64];
/// board[..8].copy_from_slice(b"r..K.qr.");
/// let attackers = chess::attackers(&board, Square::new(0, 3)?, Side::Black)?;
/// assert_eq!(attackers, Bitboard(0b0010_0001));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`] if a cell is not `.` or one of [`PIECES`](super::PIECES).
pub fn attackers(board: &Board, square: Square, side: Side) -> Result<Bitboard> {
    dispatch!(attackers_with(board, square, side))
}

#[inline(always)]
fn attackers_with(simd: impl Simd, board: &Board, square: Square, side: Side) -> Result<Bitboard> {
    Ok(visible(simd, square, occupied(simd, board)?) & aimed_at(simd, board, square, side))
}

/// The pieces of `side` that would attack `square` if nothing stood in their way.
#[inline(always)]
pub fn aimed_at(simd: impl Simd, board: &Board, square: Square, side: Side) -> Bitboard {
    let mut found = Bitboard(0);
    for piece in match side {
        Side::White => *b"PNBRQK",
        Side::Black => *b"pnbrqk",
    } {
        // A piece attacks a square if its twin of the other side, put there, would attack it.
        let twin = piece ^ b'a' ^ b'A';
        found |= simd.find(board, piece) & reach(twin, square);
    }
    found
}
