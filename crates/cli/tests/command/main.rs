//! Runs the built command. These tests need only a C compiler; `../languages.rs` has the rest.
#![cfg(unix)]

mod collections;
mod converting;
mod endgames;
mod judge;
mod judging;
mod manual;
mod questions;
mod replacing;
mod running;
mod signals;
mod streams;
