//! Games, with a reader and a writer for each format. Each module imports only those before it in
//! this order: `value`, `tag`, `words`, `tokens`, `player`, `numbering`, `moves`, `beside`,
//! `write`, the formats `pgn`, `ggf`, `wthor`, `table` and `json`, then `row` and `line`.

pub mod beside;
pub mod ggf;
pub mod json;
pub mod line;
pub mod moves;
mod numbering;
pub mod pgn;
pub mod player;
pub mod row;
pub mod table;
pub mod tag;
pub mod tokens;
pub mod value;
pub mod words;
pub mod write;
pub mod wthor;
