//! A caller's buffer for text, which is written as snprintf writes.

use super::pointers as c;
use crate::internal::require;
use crate::{Error, Result};
use core::ffi::c_char;

pub struct Sink {
    buffer: *mut u8,
    capacity: usize,
    length: usize,
}

impl Sink {
    /// The buffer must have room for `capacity` bytes, or for the whole text and its NUL.
    pub unsafe fn new(buffer: *mut c_char, capacity: usize) -> Result<Self> {
        require(capacity == 0 || !buffer.is_null(), Error::Null)?;
        Ok(Self { buffer: buffer.cast(), capacity, length: 0 })
    }

    pub fn put(&mut self, bytes: &[u8]) {
        let count = bytes.len().min(self.capacity.saturating_sub(self.length + 1));
        if count > 0 {
            unsafe { self.buffer.add(self.length).copy_from(bytes.as_ptr(), count) };
        }
        self.length += bytes.len();
    }

    pub unsafe fn finish(self, length: *mut usize) -> Result<()> {
        if self.capacity > 0 {
            unsafe { self.buffer.add(self.length.min(self.capacity - 1)).write(0) };
        }
        unsafe { c::write_if_wanted(length, self.length) };
        Ok(())
    }
}
