//! The finer points of `docs/formats.md`.

mod forms;
mod notes;
mod sides;
mod texts;
