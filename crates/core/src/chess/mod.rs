//! Lines of attack on a chess board.
//!
//! This is geometry, not the list of legal moves: checks, castling, en passant, pawn pushes and the
//! side to move play no part, and a board needs no kings. A pinned piece attacks as any other does;
//! [`pinned`] says which those are.

pub(crate) mod attacks;
mod exchange;
mod map;
mod piece;
pub(crate) mod rook;

pub use attacks::{attackers, attacks, captures};
pub use exchange::{pinned, xray_attackers};
pub use map::attacks_batch;

pub use piece::{PIECES, Side, from_bits, to_bits};
pub use rook::{rook_captures, rook_captures_batch};
