//! A caller's bytes, of any alignment and perhaps never written, as lines of the CPU's cache.

use core::mem::MaybeUninit;

/// Eight words that the CPU fetches as one.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct CacheLine(pub [u64; 8]);

/// A list of lines that grows within borrowed memory. Nothing that was there before can be read.
#[expect(dead_code)]
pub struct Scratch<'a> {
    room: &'a mut [MaybeUninit<CacheLine>],
    /// This many lines at the start of `room` have been written.
    length: usize,
}

impl<'a> Scratch<'a> {
    pub fn new(bytes: &'a mut [u8]) -> Self {
        // SAFETY: the layouts are equal, and only lines, which have no padding, are ever written.
        Self::new_uninit(unsafe { &mut *(core::ptr::from_mut(bytes) as *mut [MaybeUninit<u8>]) })
    }

    pub fn new_uninit(bytes: &'a mut [MaybeUninit<u8>]) -> Self {
        // SAFETY: any bytes are a `MaybeUninit`.
        let (_, room, _) = unsafe { bytes.align_to_mut() };
        Self { room, length: 0 }
    }
}
