//! Games, and files of games and of positions.

// An error holds its message.
#![allow(clippy::result_large_err)]

mod damage;
mod edges;
mod files;
mod json;
mod known;
mod laws;
mod notes;
mod one_game;
mod positions;
mod writing;
