//! boardray's C interface, whose manual is `include/boardray.h`, and all of [`boardray_core`].
//!
//! ```
//! use boardray::Square;
//! use boardray::othello::{self, Color};
//!
//! assert!(othello::check_move(&othello::START, Square::new(2, 3)?, Color::Black)?);
//! # Ok::<(), boardray::Error>(())
//! ```
//!
//! A Rust program that does not want the C symbols depends on `boardray-core` instead.

#![cfg_attr(all(feature = "standalone", panic = "abort"), no_std)]

#[allow(unsafe_code)]
mod ffi;
#[cfg(all(feature = "standalone", panic = "abort"))]
#[allow(unsafe_code)]
mod runtime;

#[cfg(all(test, feature = "harness"))]
#[allow(unsafe_code)]
#[path = "../c_tests/runner.rs"]
mod c_tests;

pub use boardray_core::*;
