//! Ctrl-C, for work that runs without the GIL.

use pyo3::prelude::*;
use std::cell::Cell;
use std::time::{Duration, Instant};

/// Taking the GIL can mean a wait for another thread, so it is done only this often.
pub const INTERVAL: Duration = Duration::from_millis(50);

/// Gives a function that runs Python's signal handlers, and costs little however often it is called.
pub fn watcher() -> impl Fn() -> PyResult<()> {
    let last_look = Cell::new(Instant::now());
    move || {
        if last_look.get().elapsed() >= INTERVAL {
            Python::attach(|py| py.check_signals())?;
            last_look.set(Instant::now());
        }
        Ok(())
    }
}
