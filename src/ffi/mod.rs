//! boardray: Othello and chess rule questions, answered straight from a char[8][8].
//!
//! This header is the reference manual. These conventions hold for every function in it.
//!
//! Boards.  Row 0 is the top row. A square's number, and its bit in a uint64_t mask, is
//! row * 8 + col; square 0 is a1 in Othello and a8 in chess. A free cell is '.'. Othello's discs,
//! and its colors, are 'B' and 'W'.
//!
//! Errors.  A function that can fail returns BOARDRAY_OK or the number of the cause. Answers go
//! through pointers, and are written only on success. Every argument is checked: pointers for
//! NULL, coordinates, colors, and all 64 cells. Nothing aborts.
//!
//! Memory.  The caller owns it all, and no pointer is kept. Buffers need no alignment and no NUL,
//! and nothing outside them is touched. Every call fits a thread whose stack has 128 KiB.
//!
//! Overlap.  What a call only reads may overlap freely. An output of fixed size is written last,
//! and may overlap any input. An array that a call writes, or a board, grid or reader that it
//! changes in place, must not overlap any other argument.
//!
//! Threads.  There is no init call, heap allocation, I/O or state, apart from the cached choice of
//! CPU code. Any function may be called from any thread, and after fork. To use more cores, split
//! a batch over your own threads.
//!
//! Stability.  A program that follows this manual keeps working with later releases. One breaks
//! that only where users gain from it, and its CHANGELOG.md then gives the step to upgrade. A wrong
//! answer may be corrected, and the wording of messages, and whatever is not stated here, may
//! change.

// The doc comments are the header and the names are C's. The safety contract is in pointers.rs.
#![allow(clippy::missing_safety_doc, non_camel_case_types)]

mod batch;
mod bits;
mod bits_batch;
mod chess;
mod explain;
mod extras;
mod game;
mod grid;
mod grid_text;
mod leetcode;
mod library;
mod output;
mod piece;
mod pointers;
mod raw_grid;
mod records;
mod saved;
mod single;
mod sink;
mod solve;
mod svg;
mod symmetry;
#[cfg(test)]
mod tests;
mod text;
mod whole_games;
