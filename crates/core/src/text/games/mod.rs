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
//!
//! A file goes through `layout`, which judges how it is parted, and `split`, which finds the end of
//! each record. `single` reads one game, by handing it to the module of its format.

mod bitboards;
mod bytes;
mod ending;
mod fault;
mod fields;
mod game;
mod ggf;
#[doc(hidden)]
pub mod grid;
mod item;
mod kept;
mod kind;
mod layout;
mod moves;
mod numbering;
mod pgn;
mod player;
mod reader;
mod single;
mod split;
mod stream;
mod table;
mod tags;
mod tokens;
mod window;
mod words;
mod write;
mod wthor;

pub use game::{Game, Outcome};
pub use item::{Item, Setup};
pub use reader::{Reader, Record, RecordError, Value};
pub use single::parse_game;
pub use tags::{Tag, TagText, Tags};
pub use write::{Format, write_game};
pub use wthor::WthorNames;

pub(super) use single::position_of_record;
pub(super) use {moves::Start, single::parse_from};

/// For the C interface, which keeps a reader in the caller's bytes. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use super::{item::Want, stream::Stream, window::Buffer};
}
