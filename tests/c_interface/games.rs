//! The examples and the manual for files of games.
