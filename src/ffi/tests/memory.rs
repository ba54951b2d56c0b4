//! The worst memory that the contract allows.

use std::alloc::{Layout, alloc, dealloc};

/// Bytes at an odd address, which end where their allocation does.
pub struct Memory {
    block: *mut u8,
    layout: Layout,
}

impl Memory {
    /// Bytes that were never written.
    pub fn unset(size: usize) -> Self {
        let layout = Layout::from_size_align(size + 1, 8).unwrap();
        // SAFETY: the size is not 0.
        let block = unsafe { alloc(layout) };
        assert!(!block.is_null());
        Self { block, layout }
    }

    pub fn unset_for<T>() -> Self {
        Self::unset(size_of::<T>())
    }

    pub fn of<T: Copy>(items: &[T]) -> Self {
        let memory = Self::unset(size_of_val(items));
        memory.put(0, items);
        memory
    }

    pub fn size(&self) -> usize {
        self.layout.size() - 1
    }

    pub fn start<T>(&self) -> *mut T {
        self.at(0)
    }

    pub fn at<T>(&self, offset: usize) -> *mut T {
        assert!(offset <= self.size());
        self.block.wrapping_add(1 + offset).cast()
    }

    pub fn put<T: Copy>(&self, offset: usize, items: &[T]) {
        assert!(offset + size_of_val(items) <= self.size());
        // SAFETY: they fit, and no reference to this memory is ever made.
        unsafe { self.at::<u8>(offset).copy_from(items.as_ptr().cast(), size_of_val(items)) };
    }

    /// A `T` must have been written there.
    pub unsafe fn get<T>(&self, offset: usize) -> T {
        assert!(offset + size_of::<T>() <= self.size());
        // SAFETY: it lies within the block, and the caller promises the rest.
        unsafe { self.at::<T>(offset).read_unaligned() }
    }

    /// As `memcpy` makes it: what was never written is not written in the copy.
    pub fn copy(&self) -> Self {
        let copy = Self::unset(self.size());
        // SAFETY: the two blocks have one size.
        unsafe { copy.start::<u8>().copy_from(self.start(), self.size()) };
        copy
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        // SAFETY: `unset` allocated it with this layout.
        unsafe { dealloc(self.block, self.layout) };
    }
}
