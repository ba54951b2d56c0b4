//! Boards and transcripts to and from text. `docs/formats.md` states the rules.
//!
//! ```
//! use boardray_core::text::{self, Notation};
//!
//! let board = text::parse_chess(b"8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8 w - - 0 1")?;
//! let diagram = text::draw(Notation::Chess, &board, Default::default())?;
//! assert_eq!(text::parse_chess(diagram.as_bytes())?, board);
//!
//! let error = text::parse_chess(b"8/3p3/8/8/8/8/8/8").unwrap_err();
//! assert_eq!(error.to_string(), "line 1, column 3: row 2 has 7 cells; a row needs 8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// An error holds its message, since nothing may be allocated.
#![allow(clippy::result_large_err)]

mod board;
mod buffer;
mod detect;
mod ending;
mod error;
mod file;
mod format;
mod game;
pub mod games;
pub mod grid;
mod lex;
mod names;
mod notation;
mod output;
mod parse;
mod position;
mod read;
mod record;
mod stream;
pub mod svg;
mod tally;
mod window;

pub use buffer::Text;
pub use error::TextError;
pub use notation::Notation;
pub use output::{draw, format_chess, format_othello, format_square};
pub use parse::{
    parse_chess, parse_fen, parse_line, parse_othello, parse_othello_move, parse_rook_input,
    parse_square, replay,
};

/// The longest text that is read, in bytes.
pub const MAX_LENGTH: usize = 64 * 1024;

/// A buffer of this size holds any text that is written, with a NUL after it.
pub const CAPACITY: usize = 256;
