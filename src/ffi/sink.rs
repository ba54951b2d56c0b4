//! A caller's buffer for text, which is written as snprintf writes.

use super::library::boardray_status;
use super::pointers::{self as c, status};
use crate::internal::require;
use crate::{Error, Result};
use core::ffi::c_char;

pub struct Sink {
    buffer: *mut u8,
    capacity: usize,
    length: usize,
}

impl Sink {
    pub fn put(&mut self, bytes: &[u8]) {
        let count = bytes.len().min(self.capacity.saturating_sub(self.length + 1));
        if count > 0 {
            // SAFETY: it ends within both the capacity and the text, which `write` has room for.
            unsafe { self.buffer.add(self.length).copy_from(bytes.as_ptr(), count) };
        }
        self.length += bytes.len();
    }
}

/// Runs `writer`, which must put nothing if it fails, and ends its text. The buffer must have room
/// for `capacity` bytes, or for the whole text and its NUL.
pub unsafe fn write(
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    writer: impl FnOnce(&mut Sink) -> Result<()>,
) -> boardray_status {
    status(|| {
        // The writer's own refusal comes before that of a NULL buffer.
        let room = if buffer.is_null() { 0 } else { capacity };
        let mut sink = Sink { buffer: buffer.cast(), capacity: room, length: 0 };
        writer(&mut sink)?;
        require(room == capacity, Error::Null)?;
        if room > 0 {
            // SAFETY: that byte too is within both the capacity and the text with its NUL.
            unsafe { sink.buffer.add(sink.length.min(room - 1)).write(0) };
        }
        // SAFETY: the contract in pointers.rs.
        unsafe { c::write_if_wanted(length, sink.length) };
        Ok(())
    })
}
