//! A caller's bytes, of any alignment and perhaps never written, as lines of the CPU's cache.

use core::mem::MaybeUninit;

/// The 64 bytes that the CPU fetches as one, laid out for a hash table.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct CacheLine {
    pub keys: [[u64; 2]; 3],
    pub values: [u32; 4],
}

/// A list of lines that grows within borrowed memory. Nothing that was there before can be read.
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

    /// Starts again with `count` lines of zeros, or as many as there is room for.
    pub fn reset(&mut self, count: usize) {
        self.length = count.min(self.room.len());
        for line in self.room.iter_mut().take(count) {
            line.write(CacheLine { keys: [[0; 2]; 3], values: [0; 4] });
        }
    }

    /// Appends a line, if there is room.
    pub fn push(&mut self, line: CacheLine) {
        if let Some(place) = self.room.get_mut(self.length) {
            place.write(line);
            self.length += 1;
        }
    }

    pub fn capacity(&self) -> usize {
        self.room.len()
    }

    #[inline(always)]
    pub fn lines(&mut self) -> &mut [CacheLine] {
        // SAFETY: that many lines of `room` have been written.
        unsafe { core::slice::from_raw_parts_mut(self.room.as_mut_ptr().cast(), self.length) }
    }

    /// Asks the CPU to fetch a line that will soon be read.
    #[inline(always)]
    #[allow(unused_variables, reason = "not every target can")]
    pub fn prefetch(&self, index: usize) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE, and a prefetch may name any address.
        unsafe {
            use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.room.as_ptr().wrapping_add(index).cast());
        }
    }
}
