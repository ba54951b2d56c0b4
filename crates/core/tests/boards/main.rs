//! The finer points of `docs/formats.md`.

mod forms;
mod leetcode;
mod moves;
mod notes;
mod sides;
mod strict;
mod texts;
