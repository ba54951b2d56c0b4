//! The contract in `pointers.rs`, tried through the exports. No C takes part and the inputs are
//! small, so that a checker of memory can follow every access.

mod faults;
mod memory;
mod pointers;
mod reader;

use super::library::boardray_status;
use crate::Error;

#[track_caller]
fn ok(status: boardray_status) {
    assert_eq!(Error::from_number(status), None);
    assert_eq!(status, 0);
}

#[track_caller]
fn refused(status: boardray_status, cause: Error) {
    assert_eq!(Error::from_number(status), Some(cause));
}
