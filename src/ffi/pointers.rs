//! From C's arguments to Rust's values, and from Rust's errors to C's statuses.
//!
//! # The contract
//!
//! It holds for every unsafe function in `ffi`. The caller promises what the header asks:
//!
//! 1. A pointer is NULL, or points to as many items as the call says, at any alignment.
//! 2. What the call reads is initialised. What it only writes need not be.
//! 3. An array that the call writes, and a board, grid or reader that it changes, overlaps no other
//!    argument. Nothing that the call uses is written by another thread meanwhile.
//!
//! A block that cites the contract keeps these rules in return:
//!
//! 4. It reaches the caller's memory through helpers such as those here. They refuse NULL and a
//!    length that no object can have, and lend only types whose alignment is 1.
//! 5. It borrows an array for answers as [`RawSlot`]s or `MaybeUninit`s, and an output of fixed size
//!    not at all: that is an [`Out`], which it writes after its last use of any borrowed input.
//! 6. It keeps no pointer or reference beyond the call, whatever lifetime a helper gives it.

use super::library::{BOARDRAY_OK, boardray_status};
use crate::internal::or_fail;
use crate::othello::Color;
use crate::{BatchError, Bitboard, Board, Error, Result, Slot};
use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ptr::NonNull;
use core::slice;

#[inline(always)]
pub fn status(call: impl FnOnce() -> Result<()>) -> boardray_status {
    match call() {
        Ok(()) => BOARDRAY_OK,
        Err(error) => error as boardray_status,
    }
}

/// The status of a batch. An empty one succeeds whatever its other arguments.
#[inline(always)]
pub unsafe fn batch_status(
    count: usize,
    failed_at: *mut usize,
    call: impl FnOnce() -> Result<(), BatchError>,
) -> boardray_status {
    if count == 0 {
        return BOARDRAY_OK;
    }
    status(|| {
        call().map_err(|failure| {
            if let Some(item) = failure.item {
                // SAFETY: the contract; `call` has returned, so no input is borrowed.
                unsafe { write_if_wanted(failed_at, item) };
            }
            failure.error
        })
    })
}

/// C's `char` is signed on some targets and unsigned on others.
#[inline(always)]
pub fn byte(letter: c_char) -> u8 {
    u8::from_ne_bytes(letter.to_ne_bytes())
}

#[inline(always)]
pub fn color(letter: c_char) -> Result<Color> {
    Color::from_letter(byte(letter))
}

#[inline(always)]
fn non_null<T>(pointer: *const T) -> Result<NonNull<T>> {
    or_fail(NonNull::new(pointer.cast_mut()), Error::Null)
}

#[inline(always)]
pub unsafe fn read<T>(pointer: *const T) -> Result<T> {
    // SAFETY: it is not NULL, so by the contract it points to an initialised `T`.
    Ok(unsafe { non_null(pointer)?.read_unaligned() })
}

#[inline(always)]
pub unsafe fn board<'a>(rows: *const [c_char; 8]) -> Result<&'a Board> {
    // SAFETY: it is not NULL, so by the contract it points to 64 initialised bytes.
    Ok(unsafe { non_null(rows)?.cast().as_ref() })
}

#[inline(always)]
pub unsafe fn board_mut<'a>(rows: *mut [c_char; 8]) -> Result<&'a mut Board> {
    // SAFETY: as in `board`, and by the contract nothing else uses them.
    Ok(unsafe { non_null(rows)?.cast().as_mut() })
}

/// The discs of `color`, and those of its opponent.
pub unsafe fn discs(rows: *const [c_char; 8], letter: c_char) -> Result<(Bitboard, Bitboard)> {
    // SAFETY: the contract; the board is not borrowed beyond this function.
    let (board, color) = (unsafe { board(rows)? }, color(letter)?);
    let (black, white) = crate::othello::to_bits(board)?;
    Ok(if color == Color::Black { (black, white) } else { (white, black) })
}

/// Checks that `count` items could lie at `items`, and views them as `U`.
pub fn array<T, U>(items: *const T, count: usize) -> Result<*mut U> {
    const { assert!(size_of::<T>() == size_of::<U>() && align_of::<U>() == 1) };
    let start = non_null(items)?;
    let bytes = isize::try_from(count.saturating_mul(size_of::<T>())).or(Err(Error::Length))?;
    start.addr().get().checked_add_signed(bytes).ok_or(Error::Length)?;
    Ok(start.as_ptr().cast())
}

/// The bytes of each `T` must be a valid `U`.
pub unsafe fn items<'a, T, U>(items: *const T, count: usize) -> Result<&'a [U]> {
    // SAFETY: `array` checks NULL, the length and the layout, and the contract gives the rest.
    Ok(unsafe { slice::from_raw_parts(array(items, count)?, count) })
}

/// As [`items`] of bytes, but NULL will do for none.
pub unsafe fn bytes<'a>(start: *const c_char, length: usize) -> Result<&'a [u8]> {
    // SAFETY: the contract.
    if length == 0 { Ok(&[]) } else { unsafe { items(start, length) } }
}

/// As [`items`], for an array that is changed.
pub unsafe fn items_mut<'a, T, U>(items: *mut T, count: usize) -> Result<&'a mut [U]> {
    // SAFETY: as in `items`, and by the contract nothing else uses them.
    Ok(unsafe { slice::from_raw_parts_mut(array(items, count)?, count) })
}

/// An array for answers, which may be unaligned and uninitialised.
pub unsafe fn slots<'a, T, U>(items: *mut T, count: usize) -> Result<&'a mut [RawSlot<U>]> {
    // SAFETY: the contract; any bytes, written or not, are a valid slot.
    unsafe { items_mut(items, count) }
}

/// As [`slots`], and empty for NULL.
pub unsafe fn slots_if_wanted<'a, T, U>(
    items: *mut T,
    count: usize,
) -> Result<&'a mut [RawSlot<U>]> {
    // SAFETY: the contract.
    if items.is_null() { Ok(&mut []) } else { unsafe { slots(items, count) } }
}

#[repr(C, packed)]
pub struct RawSlot<T>(MaybeUninit<T>);

impl<T> Slot<T> for RawSlot<T> {
    #[inline(always)]
    fn set(&mut self, value: T) {
        *self = Self(MaybeUninit::new(value));
    }
}

/// Sets all the flags to false, which makes them safe to read.
pub fn cleared(flags: &mut [RawSlot<bool>]) -> &mut [bool] {
    flags.iter_mut().for_each(|flag| flag.set(false));
    // SAFETY: a slot has the layout of its `bool`, and each has just been set.
    unsafe { slice::from_raw_parts_mut(flags.as_mut_ptr().cast(), flags.len()) }
}

/// A `uint64_t` that may be unaligned.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct RawMask(Bitboard);

impl From<u64> for RawMask {
    #[inline(always)]
    fn from(mask: u64) -> Self {
        Self(Bitboard(mask))
    }
}

impl From<RawMask> for u64 {
    #[inline(always)]
    fn from(mask: RawMask) -> u64 {
        mask.0.0
    }
}

/// An out-pointer that is not NULL. It never becomes a reference, since it may be unaligned,
/// uninitialised, or inside an input.
pub struct Out<T>(NonNull<T>);

/// The pointer must be NULL or writable.
#[inline(always)]
pub unsafe fn out<T>(pointer: *mut T) -> Result<Out<T>> {
    non_null(pointer).map(Out)
}

impl<T> Out<T> {
    /// Always succeeds, so that it can end a call.
    #[inline(always)]
    pub fn write(self, value: T) -> Result<()> {
        // SAFETY: the caller of `out` promised that it is writable.
        unsafe { self.0.write_unaligned(value) };
        Ok(())
    }
}

/// Writes an optional output.
#[inline(always)]
pub unsafe fn write_if_wanted<T>(pointer: *mut T, value: T) {
    if !pointer.is_null() {
        // SAFETY: it is not NULL, so by the contract it is writable.
        unsafe { pointer.write_unaligned(value) };
    }
}
