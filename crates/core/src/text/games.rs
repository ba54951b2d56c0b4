//! Othello games as values, and files of games or of positions. `docs/games.md` states the formats.
//!
//! ```
//! use boardray_core::text::games::{Format, Reader, write_game};
//!
//! let mut file = &b"[Black \"Ann\"]\n1. f5 d6 *\n\n[Black \"Bob\"]\n1. d3 0-1\n"[..];
//! let (mut reader, mut lines) = (Reader::games(), Vec::<u8>::new());
//! while let Some(record) = reader.read(&mut file, true) {
//!     let record = record?;
//!     write_game(&record.value, record.tags(), Format::Lines, |piece| lines.extend(piece))?;
//! }
//! assert_eq!(lines, b"f5d6\nd3 0-1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use super::format::Format;
pub use super::game::tag::{Note, NoteKind, Tag, TagText};
pub use super::game::value::{Game, Outcome, Setup};
pub use super::game::wthor::WthorNames;
pub use super::parse::{parse_game, parse_record};
pub use super::read::{Reader, Value};
pub use super::record::{Item, Lost, Record, RecordError, Tags, write_annotated, write_game};

/// For the C interface, which keeps a reader in the caller's bytes. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::text::{format::Want, stream::Stream, window::Buffer};
}
