//! Runs the built command. These tests need only a C compiler; `../languages.rs` has the rest.
#![cfg(unix)]

mod judge;
mod judging;
mod manual;
mod questions;
mod running;
mod streams;
