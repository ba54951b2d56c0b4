//! Games, and files of games and of positions.

mod damage;
mod files;
mod known;
mod one_game;
mod positions;
mod writing;
