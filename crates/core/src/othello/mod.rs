//! The rules of Othello.
//!
//! Cells are `.`, `B` and `W`. A move on a free cell is legal if, in at least one direction, it
//! is followed at once by one or more opposing discs and then by a disc of the mover: a *good
//! line*. Every function checks the cells that it is given.

mod batch;
pub mod bits;
mod block;
mod canonical;
mod color;
mod convert;
mod discs;
mod game;
pub mod grid;
pub(crate) mod line;
pub(crate) mod moves;
mod perft;
mod perft_parts;
mod position;
mod random;
mod replay;
mod scores;
mod size;
pub mod solve;
mod step;
mod verdict;

pub use batch::{check_move_batch, check_moves, legal_moves_batch, play_batch, play_batch_on};
pub use canonical::{canonical, canonical_batch};
pub use color::Color;
pub use convert::{from_bits_batch, to_bits_batch};
pub(crate) use discs::Discs;
pub use game::{START, Score, from_bits, next_turn, play, score, to_bits, undo};
pub use line::{Explanation, Line, explain_move};
pub use moves::{check_move, flips, legal_moves};
pub use perft::{MAX_PERFT_DEPTH, perft};
#[doc(hidden)]
pub use perft_parts::perft_in_parts;
pub use position::Position;
pub use random::{Playouts, random_games};
pub use replay::{MAX_MOVES, PLIES, Plies, ReplayError, replay_batch};
pub use scores::score_batch;
pub use size::Size;
pub use verdict::Verdict;
